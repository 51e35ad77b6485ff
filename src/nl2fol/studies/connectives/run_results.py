"""Recorded results: one small JSON file for each run that is finished."""

from pathlib import Path
from typing import Any

from nl2fol.models.record import read_result
from nl2fol.studies.connectives.plan import RUNS, Run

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
            fields = {"settings", *_FIELDS.get(run.part, _SCORES)}
            results[run] = read_result(path, FORMAT_VERSION, fields, "connectives")
    return results
