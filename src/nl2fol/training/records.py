"""A run's record, `run.json`: its recipe, how far it got, what it scored and what it cost."""

import hashlib
import json
import platform
import shutil
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path

from nl2fol.machine import replacing
from nl2fol.models.record import FORMAT_VERSION, OWN_PAIRS, RECORD, Record, read_record
from nl2fol.training.recipes import Recipe

CHECKPOINTS = "checkpoints"
_CHANGES = {
    "pairs": "on other pairs: the file has changed, or is another",
    "notation": "with another --notation",
    "held_out": "with another --held-out",
    "start": "that started from other weights (--init)",
}


def open_record(folder: Path, name: str, recipe: Recipe, origins: Record | None = None) -> Record:
    """The folder's record, or a new one. Refuses a folder that holds anything but this same run.

    `origins` are the pairs and the weights that it was made from. Even a finished run must have had the same.
    """
    if not (folder / RECORD).exists():
        if folder.exists() and any(path.suffix != ".part" for path in folder.iterdir()):
            raise ValueError(f"{folder} holds other files; give an empty or new folder with -o")
    elif (record := read_record(folder))["finished"] or record.get("saved_step"):
        for origin, value in (origins or {}).items():
            if record.get(origin) != value:
                raise ValueError(
                    f"{folder} holds a run {_CHANGES[origin]}. "
                    "Give the same as then, or another folder with -o"
                )
        for setting, value in record["settings"].items():
            if (now := getattr(recipe, setting, None)) != value:
                raise ValueError(
                    f"{folder} holds a run with {setting} {value}, not {now}. "
                    "Give the same settings to resume it, or another folder with -o"
                )
        return record
    return {
        "format": FORMAT_VERSION if recipe.config == OWN_PAIRS else 1,
        "nl2fol": version("nl2fol"),
        "recipe": name,
        "settings": asdict(recipe),
        "finished": False,
        "saved_step": 0,
        "cpu_seconds": 0.0,
        "validation": [],
        "processor": platform.machine(),
        **(origins or {}),
    }


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


def settle(folder: Path, record: Record, facts: Record) -> None:
    """Add what a run works out as it starts. A resumed run must work out the same."""
    for name, value in facts.items():
        if record.setdefault(name, value) != value:
            raise ValueError(
                f"{folder} holds a run with {name} {record[name]}, not {value}. "
                "Resume it with the same data and processes, or give another folder with -o"
            )


def write(folder: Path, record: Record) -> None:
    folder.mkdir(parents=True, exist_ok=True)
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
