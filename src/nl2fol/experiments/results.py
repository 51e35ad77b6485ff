"""Recorded results: one small JSON file for each cell that has been run."""

import json
from pathlib import Path
from typing import Any

from nl2fol.experiments.grid import GRID_RECIPES, Cell, cells

FORMAT_VERSION = 1
OURS = Path(__file__).with_name("recorded")
"""The results that the docs report."""
Result = dict[str, Any]


def read_results(folder: Path) -> dict[Cell, Result]:
    """In the grid's order."""
    results = {}
    for cell in (cell for recipe in GRID_RECIPES for cell in cells(recipe)):
        if (path := folder / f"{cell.name}.json").exists():
            try:
                result = json.loads(path.read_bytes())
                version = result["format"]
            except (ValueError, KeyError, TypeError):
                raise ValueError(f"{path} is not a result of nl2fol reproduce") from None
            if version > FORMAT_VERSION:
                raise ValueError(f"{path} has format version {version}, which needs a newer nl2fol")
            results[cell] = result
    return results
