"""The results of the runs that are finished."""

from operator import itemgetter
from pathlib import Path

from nl2fol.studies.connectives.plan import RUNS, Run
from nl2fol.studies.storage import Result, Storage

OURS = Path(__file__).with_name("recorded.jsonl")
"""The results that the docs report. To add some, append what `nl2fol connectives report --json` prints."""
_SCORES = {"validation", "unmatched", "patterns", "positive", "negative"}
_FIELDS = {"samples": {"shares"}, "symbols": {"known", "novel"}, "network": {*_SCORES, "long", "evans"}}
STORAGE = Storage(
    "connectives",
    version=1,
    fields={run.name: {"settings", *_FIELDS.get(run.part, _SCORES)} for run in RUNS},
    name=itemgetter("run"),
)


def read_results(path: Path) -> dict[Run, Result]:
    """In the plan's order."""
    found = STORAGE.read(path)
    return {run: found[run.name] for run in RUNS if run.name in found}
