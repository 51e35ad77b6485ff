"""CPU time of a whole `small` run on ATOMIC's 2k rows, beside one epoch of the recipe `thesis` on them."""

import sys
import time
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import torch

from nl2fol.experiments.grid import Cell
from nl2fol.training.recipes import Recipe
from nl2fol.training.run import Rows, train


def cpu_seconds(name: str, recipe: Recipe, rows: Rows) -> float:
    with TemporaryDirectory() as folder, redirect_stdout(sys.stderr):
        started = time.process_time()
        train(name, recipe, Path(folder), "cpu", rows)
        return time.process_time() - started


def main() -> None:
    torch.set_num_threads(1)
    small, thesis = Cell("small", "atomic", "2k"), Cell("thesis", "atomic", "2k")
    rows = Rows(small.split(seed=0)[0], validation=[])
    ours = cpu_seconds("small", small.settings(seed=0), rows)
    epoch = cpu_seconds("thesis", replace(thesis.settings(seed=0), epochs=1), rows)
    print(f"small, whole run: {ours:.0f} s; thesis, one epoch: {epoch:.0f} s; {epoch / ours:.2f}x")


if __name__ == "__main__":
    main()
