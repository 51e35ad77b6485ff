"""`prepare` beside `datasets` alone on the same generated rows, as whole commands with empty caches."""

import os

from benchmarks.table import Baseline, Row
from benchmarks.timing import command, python

_DATASETS_ALONE = """
import sys, datasets
from nl2fol.corpora.configs import CONFIGS
for name, split in CONFIGS["definitions"].splits.items():
    rows = datasets.Dataset.from_list(list(split.rows()))
    rows.to_parquet(f"{sys.argv[1]}/{name}.parquet")
    print(len(rows))
"""


def rows(plan):
    if "command" in plan.interfaces:
        caches = ("HF_DATASETS_CACHE", "HF_MODULES_CACHE", "HF_HOME")
        empty = os.environ | {name: str(plan.folder / name) for name in caches}
        ours = command("prepare", "definitions", env=empty)
        theirs = python("-c", _DATASETS_ALONE, plan.folder, env=empty)
        baseline = Baseline("generating the rows and writing Parquet with `datasets`", theirs.seconds)
        yield Row("prepare `definitions`", "command", sum(map(int, theirs.result)), ours, baseline)
