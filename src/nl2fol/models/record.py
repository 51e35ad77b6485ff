"""Reading what runs record: `run.json` beside a model, and the results of experiments."""

import json
from collections.abc import Set
from pathlib import Path
from typing import Any

FORMAT_VERSION = 2
"""Version 2 added runs on a user's own pairs. Other runs are still written as version 1."""
OWN_PAIRS = "pairs"
"""In place of a config's name, in the settings of such a run."""
RECORD = "run.json"
Record = dict[str, Any]


def read_record(folder: Path) -> Record:
    path = folder / RECORD
    try:
        record: Record = json.loads(path.read_bytes())
        if record["format"] <= FORMAT_VERSION:
            if "finished" not in record or "config" not in record["settings"]:
                raise ValueError("nl2fol did not write it")
            return record
    except (ValueError, KeyError, TypeError) as error:
        raise unreadable(path, error) from None
    raise ValueError(f"{path} has format version {record['format']}; it needs a newer nl2fol")


def unreadable(path: Path, error: Exception) -> ValueError:
    return ValueError(f"cannot read {path}: {error}{' is missing' if isinstance(error, KeyError) else ''}")


def read_result(path: Path, newest: int, fields: Set[str], command: str) -> dict[str, Any]:
    """One recorded result of an experiment, in a format version up to `newest`."""
    try:
        result: dict[str, Any] = json.loads(path.read_bytes())
        version = result["format"]
        if version <= newest and not result.keys() >= fields:
            raise KeyError
    except (ValueError, KeyError, TypeError):
        raise ValueError(f"{path} is not a result of nl2fol {command}") from None
    if version > newest:
        raise ValueError(f"{path} has format version {version}, which needs a newer nl2fol")
    return result
