"""The data set as a folder of Parquet files with a card: what `load_dataset` reads and the Hub takes."""

import hashlib
import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import datasets
from datasets.exceptions import DatasetGenerationError
from filelock import FileLock

from nl2fol.corpora.configs import CONFIGS
from nl2fol.hub.cards import dataset_card
from nl2fol.hub.dataset import Builder
from nl2fol.machine import Unavailable, cache_folder, replacing

FORMAT_VERSION = 1
_MANIFEST = "manifest.json"


def data_folder(parent: Path | None = None) -> Path:
    """The folder is named `nl2fol` because `datasets` caches it under its name."""
    folder = (parent or cache_folder() / "prepared") / "nl2fol"
    if folder.exists() and not (folder / _MANIFEST).exists() and any(folder.iterdir()):
        raise ValueError(f"{folder} holds other files; choose another folder with -o")
    read_manifest(folder)  # refuse a newer format before any work
    return folder


def prepare(name: str, folder: Path) -> dict[str, Any]:
    """Build one config and load it once, after which its bare name loads it from any directory."""
    with TemporaryDirectory() as scratch:
        builder = _built(name, scratch)
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(_lock_file()):
            configs = read_manifest(folder)
            _write_index(folder, configs)  # claims the folder, should what follows be cut short
            entry = configs[name] = _write_config(name, builder.as_dataset(), folder)
            _write_index(folder, configs)
            loaded = datasets.load_dataset(str(folder), name)
    # Of several cached copies, the bare name gets the newest.
    os.utime(Path(next(iter(loaded.values())).cache_files[0]["filename"]).parent)
    return entry


def _built(name: str, cache: str) -> Builder:
    """Raises Unavailable with the reason, which `datasets` would bury in an error of its own."""
    CONFIGS[name].available_splits()
    builder = Builder(config_name=name, cache_dir=cache)
    try:
        builder.download_and_prepare()
    except DatasetGenerationError as error:
        if isinstance(error.__cause__, Unavailable | OSError | ValueError):
            raise Unavailable(str(error.__cause__)) from None
        raise
    return builder


def _lock_file() -> Path:
    cache_folder().mkdir(parents=True, exist_ok=True)
    return cache_folder() / "prepare.lock"


def read_manifest(folder: Path) -> dict[str, Any]:
    if not (folder / _MANIFEST).exists():
        return {}
    try:
        manifest = json.loads((folder / _MANIFEST).read_bytes())
        if manifest["format"] <= FORMAT_VERSION:
            return dict(manifest["configs"])
    except (ValueError, KeyError, TypeError):
        raise ValueError(f"{folder / _MANIFEST} is damaged, or not a manifest of nl2fol's") from None
    raise ValueError(f"{folder} has format version {manifest['format']}, which needs a newer nl2fol")


def _write_config(name: str, splits: datasets.DatasetDict, folder: Path) -> dict[str, Any]:
    (folder / name).mkdir(exist_ok=True)
    config, digest = CONFIGS[name], hashlib.sha256()
    for split, rows in splits.items():
        with replacing(folder / name / f"{split}.parquet") as scratch:
            rows.to_parquet(scratch)
            digest.update(scratch.read_bytes())
    for split in config.splits.keys() - splits.keys():
        (folder / name / f"{split}.parquet").unlink(missing_ok=True)
    return {
        "summary": f"{config.summary}; {config.credit}.",
        "rows": {str(split): len(rows) for split, rows in splits.items()},
        "notes": config.notes(),
        "sha256": digest.hexdigest(),
    }


def _write_index(folder: Path, configs: dict[str, Any]) -> None:
    manifest = json.dumps({"format": FORMAT_VERSION, "configs": configs}, indent=1)
    for name, text in ((_MANIFEST, manifest), ("README.md", dataset_card(configs))):
        with replacing(folder / name) as scratch:
            scratch.write_text(text.rstrip() + "\n", encoding="utf-8")
