"""Public data: read from the folder that `NL2FOL_DATA` names, else downloaded once and checked."""

import gzip
import hashlib
import os
import shutil
import tarfile
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from nl2fol.machine import Unavailable, cache_folder, replacing

_TIMEOUT_SECONDS = 30


def local_folder() -> str | None:
    return os.environ.get("NL2FOL_DATA") or None


def check_online() -> None:
    """Hugging Face's switch for working offline also stops our own downloads."""
    if os.environ.get("HF_HUB_OFFLINE", "").lower() in ("1", "true", "yes", "on"):
        raise OSError("HF_HUB_OFFLINE is set")


@dataclass(frozen=True)
class Download:
    addresses: tuple[str, ...]
    """Tried in order."""
    sha256: str | None
    """None only where the address itself names a commit."""

    def path(self) -> Path:
        key = self.sha256 or hashlib.sha256(self.addresses[0].encode()).hexdigest()
        path = cache_folder() / "downloads" / key[:16] / PurePosixPath(self.addresses[0]).name
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._fetch(path)
        return path

    def _fetch(self, path: Path) -> None:
        from http.client import HTTPException

        failures = []
        for address in self.addresses:
            try:
                return self._fetch_from(address, path)
            except (OSError, HTTPException) as error:
                if isinstance(error, OSError) and error.filename == str(path.resolve()):
                    raise  # the fault is the disk's, so another address would not help
                failures.append(f"{address} ({error})")
        raise Unavailable(
            f"could not download {' or '.join(failures)}. "
            "To work offline, set NL2FOL_DATA to a folder that holds the data"
        )

    def _fetch_from(self, address: str, path: Path) -> None:
        from urllib.request import urlopen

        check_online()
        with replacing(path) as scratch, urlopen(address, timeout=_TIMEOUT_SECONDS) as response:
            scratch.write_bytes(content := response.read())
            if self.sha256 and (found := hashlib.sha256(content).hexdigest()) != self.sha256:
                raise OSError(f"its sha256 checksum is {found}, not {self.sha256}")


@dataclass(frozen=True)
class PublicFile:
    local: tuple[str, ...]
    """Paths under `NL2FOL_DATA`: the file itself, then any that may stand in for it."""
    download: Download
    member: str | None = None
    """The file's name, where the download is an archive."""

    def path(self) -> Path:
        return self.paths()[0]

    def paths(self) -> list[Path]:
        """The file, or those of its stand-ins that are there. Raises Unavailable if none is."""
        if not (folder := local_folder()):
            return [self._extracted() if self.member else self.download.path()]
        if paths := [path for name in self.local if (path := Path(folder, name).expanduser()).is_file()]:
            return paths
        raise Unavailable(
            f"NL2FOL_DATA is {folder}, which has no {self.local[0]}. "
            f"Add it from {self.download.addresses[0]}, or unset NL2FOL_DATA to download it"
        )

    def lines(self) -> list[str]:
        try:
            return self.path().read_text(encoding="utf-8-sig").removesuffix("\n").split("\n")
        except UnicodeError:
            raise Unavailable(f"{self.path()} is not UTF-8 text") from None

    def stand_in(self) -> str | None:
        """The file that is read in place of the official one, if any."""
        path = self.path().as_posix()
        return next((name for name in self.local[1:] if path.endswith(name)), None)

    def _extracted(self) -> Path:
        archive = self.download.path()
        path = archive.with_name(str(self.member))
        if not path.exists():
            try:
                with replacing(path) as scratch, scratch.open("wb") as target:
                    self._extract(archive, target)
            except (zipfile.BadZipFile, tarfile.TarError, zlib.error, gzip.BadGzipFile, EOFError) as error:
                raise Unavailable(f"{archive} is damaged ({error}); delete it to download it again") from None
        return path

    def _extract(self, archive: Path, target: BinaryIO) -> None:
        if archive.suffix == ".zip":
            with zipfile.ZipFile(archive) as zipped:
                shutil.copyfileobj(zipped.open(self._find(zipped.namelist())), target)
        else:
            with tarfile.open(archive) as tarred:
                source = tarred.extractfile(self._find(tarred.getnames()))
                assert source, "the member is a file"
                shutil.copyfileobj(source, target)

    def _find(self, names: list[str]) -> str:
        for name in names:
            if PurePosixPath(name).name == self.member:
                return name
        raise Unavailable(f"{self.download.addresses[0]} holds no {self.member}")
