"""Recorded results: one small JSON file for each run that is finished."""

import json
from pathlib import Path
from typing import Any

from nl2fol.connectives.grid import RUNS, Run

FORMAT_VERSION = 1
OURS = Path(__file__).with_name("recorded")
"""The results that the docs report."""
Result = dict[str, Any]
_SCORES = {"validation", "unmatched", "patterns", "positive", "negative"}
_FIELDS = {"samples": {"shares"}, "symbols": {"known", "novel"}, "network": {*_SCORES, "long", "evans"}}


def read_results(folder: Path) -> dict[Run, Result]:
    """In the grid's order."""
    results = {}
    for run in RUNS:
        if (path := folder / f"{run.name}.json").exists():
            try:
                result = results[run] = json.loads(path.read_bytes())
                version = result["format"]
                if (
                    version <= FORMAT_VERSION
                    and {"settings", *_FIELDS.get(run.part, _SCORES)} - result.keys()
                ):
                    raise KeyError
            except (ValueError, KeyError, TypeError):
                raise ValueError(f"{path} is not a result of nl2fol connectives") from None
            if version > FORMAT_VERSION:
                raise ValueError(f"{path} has format version {version}, which needs a newer nl2fol")
    return results
