"""Recorded results: one small JSON file for each cell that has been run."""

from pathlib import Path
from typing import Any

from nl2fol.corpora.configs import CONFIGS
from nl2fol.models.record import read_result
from nl2fol.studies.thesis.grid import GRID_RECIPES, Cell, cells

FORMAT_VERSION = 1
OURS = Path(__file__).with_name("recorded")
"""The results that the docs report."""
Result = dict[str, Any]
_FIELDS = {"fa", "ed", "ta", "train_rows", "test_rows", "settings", "data"}


def read_results(folder: Path) -> dict[Cell, Result]:
    """In the grid's order."""
    results = {}
    for cell in (cell for recipe in GRID_RECIPES for cell in cells(recipe)):
        if (path := folder / f"{cell.name}.json").exists():
            results[cell] = read_result(path, FORMAT_VERSION, _FIELDS, "reproduce")
    return results


def changed_since(result: Result, cell: Cell, seed: int) -> str | None:
    """What the result was run with, where running its cell now would be another experiment."""
    for setting, value in result["settings"].items():
        if getattr(cell.settings(seed), setting, None) != value:
            return f"{setting} {value}"
    return "other data files" if result["data"] != CONFIGS[cell.config].notes() else None
