import errno
import hashlib
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Barrier, Thread
from types import SimpleNamespace

import pytest

from nl2fol.downloads import Download, PublicFile
from nl2fol.machine import Unavailable


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A loopback server with data.tar.gz and data.zip, each holding inner/rows.tsv, and an empty cache."""
    for name in ("NL2FOL_DATA", "HF_HUB_OFFLINE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("HF_HOME", str(tmp_path / "home"))
    served, requests, alter = tmp_path / "served", [], []
    (served / "inner").mkdir(parents=True)
    (served / "inner/rows.tsv").write_bytes("\ufeffone\r\ntwo\r\n".encode())
    for kind in ("gztar", "zip"):
        shutil.make_archive(served / "data", kind, served, "inner")

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            requests.append(self.path)

        def copyfile(self, source, target):
            target.write(alter.pop()(source.read()) if alter else source.read())

    def download(*names, sha256=None):
        sha256 = sha256 or hashlib.sha256((served / names[-1]).read_bytes()).hexdigest()
        return Download(tuple(f"http://127.0.0.1:{server.server_port}/{name}" for name in names), sha256)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=served)) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield SimpleNamespace(download=download, requests=requests, alter=alter, cache=tmp_path / "home")
        server.shutdown()


@pytest.mark.parametrize("archive", ["data.tar.gz", "data.zip"])
def test_a_file_is_downloaded_once(site, archive):
    file = PublicFile(("corpus/rows.tsv",), site.download(archive), "rows.tsv")
    assert file.lines() == file.lines() == ["one", "two"]
    assert site.requests == [f"/{archive}"]
    assert file.path().is_relative_to(site.cache)
    assert file.stand_in() is None


def test_a_wrong_checksum_keeps_nothing(site):
    with pytest.raises(Unavailable, match=r"checksum is [0-9a-f]{64}, not 0{64}"):
        site.download("data.zip", sha256="0" * 64).path()
    assert not [path for path in site.cache.rglob("*") if path.is_file()]


def test_the_next_address_is_tried(site):
    assert site.download("gone.tsv", "inner/rows.tsv").path().read_text("utf-8-sig") == "one\ntwo\n"
    assert site.requests == ["/gone.tsv", "/inner/rows.tsv"]


def test_a_failure_names_the_address_and_the_variable(site):
    with pytest.raises(Unavailable, match=r"127\.0\.0\.1:\d+/gone\.zip \(HTTP Error 404.*NL2FOL_DATA"):
        site.download("gone.zip", sha256="0" * 64).path()


def test_offline_nothing_is_asked_but_the_cache_serves(site, monkeypatch):
    cached = site.download("data.tar.gz").path()
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert site.download("data.tar.gz").path() == cached
    with pytest.raises(Unavailable, match=r"/data\.zip \(HF_HUB_OFFLINE is set\).*NL2FOL_DATA"):
        site.download("data.zip").path()
    assert site.requests == ["/data.tar.gz"]


def test_an_archive_without_the_file(site):
    with pytest.raises(Unavailable, match=r"holds no other\.tsv"):
        PublicFile(("other.tsv",), site.download("data.zip"), "other.tsv").path()


def test_the_local_folder_replaces_downloads(site, tmp_path, monkeypatch):
    monkeypatch.setenv("NL2FOL_DATA", str(tmp_path))
    file = PublicFile(("rows.tsv", "sample.tsv"), site.download("data.zip"), "rows.tsv")
    with pytest.raises(Unavailable, match=r"has no rows\.tsv\. Add it from http"):
        file.path()
    (tmp_path / "sample.tsv").write_text("sample\n")
    assert (file.lines(), file.stand_in()) == (["sample"], "sample.tsv")
    (tmp_path / "rows.tsv").write_text("whole\n")
    assert (file.lines(), file.stand_in()) == (["whole"], None)
    assert site.requests == []


def test_a_download_that_breaks_off_keeps_nothing_and_can_be_repeated(site):
    download = replace(site.download("inner/rows.tsv"), sha256=None)
    site.alter.append(lambda body: body[:5])
    with pytest.raises(Unavailable, match=r"could not download .*rows\.tsv \(IncompleteRead"):
        download.path()
    assert not [path for path in site.cache.rglob("*") if path.is_file()]
    assert download.path().read_text("utf-8-sig") == "one\ntwo\n"


def test_a_full_disk_is_not_blamed_on_the_server(site, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    download = site.download("data.zip")
    monkeypatch.setattr(Path, "write_bytes", fail)
    with pytest.raises(OSError, match=r"No space left on device: .*data\.zip"):
        download.path()
    assert not [path for path in site.cache.rglob("*") if path.is_file()]


@pytest.mark.parametrize("archive", ["data.tar.gz", "data.zip"])
def test_an_archive_damaged_in_the_cache(site, archive):
    path = site.download(archive).path()
    path.write_bytes(path.read_bytes()[:60])
    with pytest.raises(Unavailable, match=r"is damaged .* delete it"):
        PublicFile(("rows.tsv",), site.download(archive), "rows.tsv").path()


def test_two_downloads_at_once(site):
    both = Barrier(2, timeout=20)

    def together(body):
        both.wait()
        return body

    site.alter += [together] * 2
    file = PublicFile(("rows.tsv",), site.download("data.zip"), "rows.tsv")
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(PublicFile.lines, [file] * 2)) == [["one", "two"]] * 2
    assert sorted(path.name for path in site.cache.rglob("*") if path.is_file()) == ["data.zip", "rows.tsv"]
