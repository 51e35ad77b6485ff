"""The sound rules of ATOMIC's whole dev file."""

import pytest

from nl2fol.atomic.rules import RuleMaker
from nl2fol.atomic.statement_files import open_statements
from nl2fol.atomic.style import Dropped
from nl2fol.logic.notations import open_theory
from tests.logic.engines import clingo_model, run


@pytest.fixture(scope="module")
def usable(public_data):
    """Every statement whose inference is not empty or "none"."""
    read, lines = open_statements(
        (public_data / "atomic" / "v4_atomic_dev.csv").read_text("utf-8").splitlines()
    )
    return [statement for _, line in lines for statement in read(line) if not statement.says_nothing]


@pytest.fixture(scope="module")
def rules(usable):
    labelled = zip(RuleMaker("sound")(usable), usable, strict=True)
    return [(rule, statement.text) for rule, statement in labelled if not isinstance(rule, Dropped)]


def export(to, rules):
    theory = open_theory(to)
    return "".join([theory.add(rule, source) for rule, source in rules]) + theory.close()


def test_nearly_every_usable_statement_gets_a_rule(usable, rules):
    assert len(usable) > 60_000
    assert len(rules) >= 0.995 * len(usable)


def test_the_rules_load_in_e_as_one_theory(rules):
    """With `--prune`, E reads the theory, checks its symbols, prints it and stops."""
    result = run("eprover", "eprover", "--prune", input=export("tptp", rules))
    assert (result.returncode, result.stderr) == (0, "")
    assert sum(line.startswith("fof(") for line in result.stdout.splitlines()) == len(rules)


def test_the_rules_load_in_clingo_as_one_theory(rules):
    assert clingo_model(export("clingo", rules)) is not None
