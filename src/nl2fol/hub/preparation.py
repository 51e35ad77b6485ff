"""The data set as a folder of Parquet files with a card: what `load_dataset` reads and the Hub takes."""

import hashlib
import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import datasets
from filelock import FileLock

from nl2fol.corpora.configs import CONFIGS
from nl2fol.hub.dataset import Builder
from nl2fol.machine import cache_folder, replacing

FORMAT_VERSION = 1
_MANIFEST = "manifest.json"


def data_folder(parent: Path | None = None) -> Path:
    """The folder is named `nl2fol` because `datasets` caches it under its name."""
    folder = (parent or cache_folder() / "prepared") / "nl2fol"
    if folder.exists() and not (folder / _MANIFEST).exists() and any(folder.iterdir()):
        raise ValueError(f"{folder} holds other files; choose another folder with -o")
    return folder


def prepare(name: str, folder: Path) -> dict[str, Any]:
    """Build one config and load it once, after which its bare name loads it from any directory."""
    with TemporaryDirectory() as scratch:
        builder = Builder(config_name=name, cache_dir=scratch)
        CONFIGS[name].available_splits()  # fail here, where the builder does not wrap the reason
        builder.download_and_prepare()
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


def _lock_file() -> Path:
    cache_folder().mkdir(parents=True, exist_ok=True)
    return cache_folder() / "prepare.lock"


def read_manifest(folder: Path) -> dict[str, Any]:
    if not (folder / _MANIFEST).exists():
        return {}
    manifest = json.loads((folder / _MANIFEST).read_bytes())
    if manifest["format"] > FORMAT_VERSION:
        raise ValueError(f"{folder} has format version {manifest['format']}, which needs a newer nl2fol")
    return dict(manifest["configs"])


def _write_config(name: str, splits: datasets.DatasetDict, folder: Path) -> dict[str, Any]:
    (folder / name).mkdir(exist_ok=True)
    config, digest = CONFIGS[name], hashlib.sha256()
    for split, rows in splits.items():
        with replacing(folder / name / f"{split}.parquet") as scratch:
            rows.to_parquet(scratch)
            digest.update(scratch.read_bytes())
    return {
        "summary": f"{config.summary}; {config.credit}.",
        "rows": {str(split): len(rows) for split, rows in splits.items()},
        "notes": config.notes(),
        "sha256": digest.hexdigest(),
    }


def _write_index(folder: Path, configs: dict[str, Any]) -> None:
    manifest = json.dumps({"format": FORMAT_VERSION, "configs": configs}, indent=1)
    for name, text in ((_MANIFEST, manifest), ("README.md", _card(configs))):
        with replacing(folder / name) as scratch:
            scratch.write_text(text + "\n", encoding="utf-8")


def _card(configs: dict[str, Any]) -> str:
    from huggingface_hub import DatasetCardData

    listed = [
        {
            "config_name": name,
            # datasets serves its cached rows until the description changes.
            "description": f"{entry['summary']} Content: {entry['sha256'][:16]}",
            "data_files": [{"split": split, "path": f"{name}/{split}.parquet"} for split in entry["rows"]],
        }
        for name, entry in configs.items()
    ]
    header = DatasetCardData(language="en", pretty_name="nl2fol", configs=listed)
    lines = [f"---\n{header.to_yaml()}\n---", "# nl2fol"]
    lines.append("English in `text`, logic in `formula`. Programs made the formulas, except where a config says.")
    for name, entry in configs.items():
        counts = ", ".join(f"{split} {count:,}" for split, count in entry["rows"].items())
        lines += [f"## {name}", f"{entry['summary']} Rows: {counts}.", *entry["notes"]]
    return "\n\n".join(lines)
