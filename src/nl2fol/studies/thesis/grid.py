"""The 44 cells of the grid, and the rows that each trains and is tested on."""

import hashlib
from dataclasses import dataclass
from functools import lru_cache

from nl2fol.corpora.configs import CONFIGS, Row
from nl2fol.training.recipes import Recipe, recipe_with

SIZES = ("2k", "5k", "10k", "20k", "all")
GRID_CONFIGS = ("dket", *(name for name, config in CONFIGS.items() if config.task.startswith("thesis-rules")))
GRID_RECIPES = ("small", "thesis")

_MOST_TEST_ROWS = 30_000
_SHARE_FOR_ALL = 0.85
# How long `small` trains at each size. `thesis` counts epochs.
_ATOMIC_STEPS = {"2k": 300, "5k": 400, "10k": 600, "20k": 800, "all": 1600}
_DKET_STEPS = {"2k": 1500, "5k": 2000, "10k": 2500, "20k": 3000}


@dataclass(frozen=True)
class Cell:
    recipe: str
    config: str
    size: str

    @property
    def name(self) -> str:
        return f"{self.recipe}-{self.config}-{self.size}"

    def settings(self, seed: int) -> Recipe:
        length = _length(self) if self.recipe == "small" else {}
        return recipe_with(self.recipe, config=self.config, seed=seed, **length)

    def split(self, seed: int) -> tuple[list[Row], list[Row], list[Row]]:
        """Training rows, spare rows on which to choose settings, and test rows. No row is in two of them."""
        rows = _rows(self.config, seed)
        count = round(_SHARE_FOR_ALL * len(rows)) if self.size == "all" else int(self.size[:-1]) * 1000
        if count + (self.config != "dket") > len(rows):
            raise ValueError(f"{self.config} has only {len(rows):,} rows here")
        if self.config == "dket":
            return rows[:count], rows[count:], list(CONFIGS["dket"].splits["test"].rows())
        first_test = count if self.size == "all" else max(count, len(rows) - _MOST_TEST_ROWS)
        return rows[:count], rows[count:first_test], rows[first_test:]


def _length(cell: Cell) -> dict[str, int]:
    if cell.config == "dket":
        return {"steps": _DKET_STEPS[cell.size], "batch_size": 64}
    return {"steps": _ATOMIC_STEPS[cell.size]}


def cells(recipe: str) -> list[Cell]:
    return [
        Cell(recipe, config, size)
        for config in GRID_CONFIGS
        for size in SIZES
        if (config, size) != ("dket", "all")
    ]


@lru_cache(maxsize=1)
def _rows(config: str, seed: int) -> list[Row]:
    """DKET's training rows in their order. ATOMIC's splits pooled, as in the thesis, and shuffled."""
    splits = CONFIGS[config].splits
    if config == "dket":
        return list(splits["train"].rows())
    distinct = {row["text"]: row for split in splits.values() for row in split.rows()}
    # Ordering by a hash gives a sentence the same place in every config that has it.
    return sorted(
        distinct.values(), key=lambda row: hashlib.sha256(f"{seed} {row['text']}".encode()).digest()
    )
