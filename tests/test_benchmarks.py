import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks import inputs
from benchmarks.plan import Plan
from benchmarks.score import edit_distance
from benchmarks.table import Baseline, Row
from benchmarks.timing import Timing, command, python
from nl2fol.machine import Unavailable


def test_a_sampled_baseline_is_scaled_and_says_so():
    row = Row("work", "command", 3000, Timing(2, 80), Baseline("peer", 5, sample=100), least_ratio=100)
    assert str(row) == (
        "| work | command | 3,000 | 2.00 | 1,500 | 80.0 | peer; scaled from 100 | 150 | 75.0 | 100×: missed |"
    )


@pytest.mark.parametrize(("megabytes", "outcome"), [(499, "met"), (500, "missed")])
def test_a_memory_target(megabytes, outcome):
    row = Row("work", "command", 1, Timing(1, megabytes), Baseline("peer", 1), most_megabytes=500)
    assert str(row).endswith(f"| under 500 MB: {outcome} |")


def test_peak_memory_is_the_commands_own():
    held = b"x" * (200 << 20)
    assert python("-c", "pass").megabytes < 100 < python("-c", f"b'x' * {len(held)}").megabytes


def test_a_command_that_fails_gives_no_time():
    with pytest.raises(Unavailable, match="absent"):
        command("convert", "-i", "absent.txt", "--to", "tptp")


def test_sizes_are_cut_unless_the_run_is_full():
    cut, full = (Plan([1, 1000, 100_000], [], ["python"], each, 0, Path()) for each in (False, True))
    assert (cut.counts("python", 200), full.counts("python", 200)) == ([1, 200], [1, 1000, 100_000])
    assert cut.counts("command") == []


@pytest.mark.parametrize("model", ["english", "definitions"])
def test_sentences_are_distinct_and_follow_the_seed(model):
    drawn = inputs.sentences(model, 50, 1)
    assert len(set(drawn)) == 50
    assert drawn[:5] == inputs.sentences(model, 5, 1) != inputs.sentences(model, 5, 2)


def test_the_plain_edit_distance():
    assert edit_distance("kitten", "sitting") == 3


def test_a_run_prints_a_row_for_each_interface():
    arguments = sys.executable, "-m", "benchmarks", "convert", "prove", "--sizes", "3"
    printed = subprocess.check_output(arguments, cwd=Path(__file__).parents[1], encoding="utf-8")
    assert [line[2:].split(" | ")[:3] for line in printed.splitlines() if line.startswith("|")][2:] == [
        ["convert to tptp", "command", "3"],
        ["convert to clingo", "command", "3"],
        ["convert to tptp", "python", "3"],
        ["prove from formulas", "command", "3"],
        ["prove from formulas", "python", "3"],
    ]
