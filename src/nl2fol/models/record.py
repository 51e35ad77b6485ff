"""Reading `run.json`, which records how a model was trained."""

import json
from pathlib import Path
from typing import Any

FORMAT_VERSION = 2
"""Version 2 added runs on a user's own pairs. Other runs are still written as version 1."""
OWN_PAIRS = "pairs"
"""In place of a config's name, in the settings of such a run."""
NOT_FOR_PARSERS = (
    *("rows", "tokenizer", "vocabulary", "variation", "width", "heads", "decoder_layers", "feed_forward"),
    *("max_tokens", "optimizer", "label_smoothing"),
)
"""The settings that a parser's run records and does not use."""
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
