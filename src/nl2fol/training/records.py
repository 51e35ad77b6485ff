"""A run's record, `run.json`: its recipe, how far it got, what it scored and what it cost."""

import json
import platform
import shutil
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any

from nl2fol.machine import replacing
from nl2fol.training.recipes import Recipe

FORMAT_VERSION = 1
RECORD = "run.json"
CHECKPOINTS = "checkpoints"
Record = dict[str, Any]


def open_record(folder: Path, name: str, recipe: Recipe) -> Record:
    """The folder's record, or a new one. Refuses a folder that holds anything but this same run."""
    if (folder / RECORD).exists():
        record: Record = json.loads((folder / RECORD).read_text(encoding="utf-8"))
        if record["format"] > FORMAT_VERSION:
            raise ValueError(
                f"{folder / RECORD} has format version {record['format']}; it needs a newer nl2fol"
            )
        for setting, value in record["settings"].items():
            if getattr(recipe, setting) != value:
                raise ValueError(
                    f"{folder} holds a run with {setting} {value}, not {getattr(recipe, setting)}. "
                    "Give the same settings to resume it, or another folder with -o"
                )
        return record
    if folder.exists() and any(
        path.name != CHECKPOINTS and path.suffix != ".part" for path in folder.iterdir()
    ):
        raise ValueError(f"{folder} holds other files; give an empty or new folder with -o")
    return {
        "format": FORMAT_VERSION,
        "nl2fol": version("nl2fol"),
        "recipe": name,
        "settings": asdict(recipe),
        "finished": False,
        "saved_step": 0,
        "cpu_seconds": 0.0,
        "validation": [],
        "processor": platform.machine(),
    }


def write(folder: Path, record: Record) -> None:
    with replacing(folder / RECORD) as scratch:
        scratch.write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")


def last_checkpoint(folder: Path, record: Record) -> str | None:
    """The record names a checkpoint only once it is whole, so a kill while saving does no harm."""
    step = record["saved_step"]
    return str(folder / CHECKPOINTS / f"checkpoint-{step}") if step else None


def finish(folder: Path, record: Record) -> None:
    record["finished"] = True
    write(folder, record)
    shutil.rmtree(folder / CHECKPOINTS)
