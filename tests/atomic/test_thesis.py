import gzip
import re
from pathlib import Path

import pytest

from nl2fol.atomic.rules import RuleMaker
from nl2fol.atomic.statement import Statement, read_statement
from nl2fol.logic.formula import Formula, free_variables, without_quantifiers
from nl2fol.logic.notations import render

pytestmark = pytest.mark.usefixtures("tagger_data")

PAGE = (Path(__file__).parents[2] / "docs/thesis-rules.md").read_text("utf-8")
DOCUMENTED = re.findall(r"^\| (PersonX [^|]+) \| `([^`]+)` \|", PAGE, re.MULTILINE)


def test_the_documented_rules():
    rules = RuleMaker("thesis")([read_statement(line) for line, _ in DOCUMENTED])
    assert len(rules) >= 8
    assert [render(rule, "thesis") for rule in rules] == [expected for _, expected in DOCUMENTED]


def test_the_thesis_data_is_reproduced(public_data, record_property):
    rows = []
    for split in ("dev", "tst"):
        path = public_data / f"atomic/thesis_rules_{split}.tsv.gz"
        if not path.exists():
            pytest.skip(f"needs {path.name} in NL2FOL_DATA")
        rows += [line.split("\t") for line in gzip.decompress(path.read_bytes()).decode().split("\n")[1:-1]]
    rules = RuleMaker("thesis")([Statement(*row[:3]) for row in rows])
    made = [(rule, row) for rule, row in zip(rules, rows, strict=True) if isinstance(rule, Formula)]
    same = [(rule, row) for rule, row in made if render(rule, "thesis") == row[4]]
    record_property("reproduced", f"{len(same)} of {len(rows)}")
    assert len(rows) == 108_269
    assert len(same) / len(rows) >= 0.995
    assert all(render(without_quantifiers(rule), "thesis") == row[5] for rule, row in same[::10])
    assert not any(free_variables(rule) for rule, _ in made[::10])
