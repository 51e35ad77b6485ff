"""The results of the cells that have been run."""

from pathlib import Path

from nl2fol.corpora.configs import CONFIGS
from nl2fol.studies.storage import Result, Storage
from nl2fol.studies.thesis.grid import GRID_RECIPES, Cell, cells

OURS = Path(__file__).with_name("recorded.jsonl")
"""The results that the docs report. To add some, append what `nl2fol reproduce --report --json` prints."""
_CELLS = [cell for recipe in GRID_RECIPES for cell in cells(recipe)]
STORAGE = Storage(
    "reproduce",
    version=1,
    fields={cell.name: {"fa", "ed", "ta", "train_rows", "test_rows", "settings", "data"} for cell in _CELLS},
    name=lambda result: Cell(result["recipe"], result["config"], result["size"]).name,
)


def read_results(path: Path) -> dict[Cell, Result]:
    """In the grid's order."""
    found = STORAGE.read(path)
    return {cell: found[cell.name] for cell in _CELLS if cell.name in found}


def changed_since(result: Result, cell: Cell, seed: int) -> str | None:
    """What the result was run with, where running its cell now would be another experiment."""
    for setting, value in result["settings"].items():
        if getattr(cell.settings(seed), setting, None) != value:
            return f"{setting} {value}"
    return "other data files" if result["data"] != CONFIGS[cell.config].notes() else None
