"""A whole run of the recipe `small` beside one epoch of `thesis`, and the connectives study's data."""

import math
import re

from benchmarks.table import Baseline, Row
from benchmarks.timing import Timing, command, python
from nl2fol.studies.thesis.grid import Cell

_ROWS = 2000


def rows(plan):
    """At 2,000 rows, `small` takes the steps that it does in `nl2fol reproduce`."""
    for count in plan.counts("command")[-1:]:
        count = min(count, _ROWS)
        steps = math.ceil(Cell("small", "atomic", "2k").settings(seed=0).steps * count / _ROWS)
        ours = _train(plan, "small", count, "--steps", steps)
        epoch = _train(plan, "thesis", count, "--epochs", 1)
        baseline = Baseline("one of the 30 epochs of `thesis`", epoch.seconds)
        yield Row(f"train `small`, {steps} steps", "command", count, ours, baseline)


def _train(plan, recipe, count, *length):
    options = "--rows", count, "--evaluations", 1, "--validation-rows", 1, "--device", "cpu"
    return command("train", recipe, *length, *options, "--seed", plan.seed, "-o", plan.folder / recipe)


def connectives(plan):
    """That script measures CPU time on one core."""
    if "python" in plan.interfaces:
        *_, report = python("-m", "benchmarks.connectives").result
        data, epoch = map(float, re.findall(r"([\d.]+) s\b", report))
        baseline = Baseline("one epoch of its LSTM; scaled from a tenth", epoch)
        yield Row("all the connectives study's data, in CPU time", "python", None, Timing(data), baseline)
