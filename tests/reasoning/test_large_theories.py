"""Thousands of rules and a few facts. The limits here are generous: these check answers, not speed."""

import random

import pytest

from nl2fol import Verdict, check, parse, prove
from nl2fol.reasoning.deadline import Deadline
from nl2fol.reasoning.relevance import relevant

RULE = "∀x ∀a (Person(x) ∧ Do{}(x, a) → ∃b (Do{}(x, b) ∧ Kind{}(b)))"


@pytest.fixture(scope="module")
def theory():
    """Rules shaped like ATOMIC's, whose heads set off hundreds of others, in cycles."""
    rng = random.Random(0)
    rules = [RULE.format(rng.randrange(1500), rng.randrange(1500), n) for n in range(2000)]
    ours = [RULE.format("Paint", n, "Gift") for n in range(5)]
    ours += ["∀x ∀a (Person(x) ∧ DoPaint(x, a) → Proud(x))", "Person(ann)", "DoPaint(ann, mona)"]
    return list(map(parse, rules + ours))


def test_a_proof(theory):
    assert prove(theory, "Proud(ann)", timeout=60) == Verdict("true", (2005, 2006, 2007), minimal=True)


def test_a_counter_model(theory):
    verdict = prove([*theory, "Tea(ann) ∨ Coffee(ann)"], "Tea(ann)", timeout=60)
    facts = set(map(str, verdict.counter_model.facts))
    assert verdict.label == "unknown"
    assert len(facts) > 200
    assert {"Coffee(ann)", "Proud(ann)"} < facts
    assert "Tea(ann)" not in facts


def test_a_clash_far_from_the_conclusion(theory):
    verdict = prove([*theory, "Rain", "¬∃x Proud(x)"], "Rain", timeout=60)
    assert verdict == Verdict("inconsistent", (2005, 2006, 2007, 2009), minimal=True)


def test_names_that_are_declared_equal(theory):
    verdict = prove([*theory, "ann = annie"], "Proud(annie)", timeout=60)
    assert verdict == Verdict("true", (2005, 2006, 2007, 2008), minimal=True)


def test_a_long_chain_of_rules():
    chain = ["P0(ann)", *[f"∀x (P{n}(x) → P{n + 1}(x))" for n in range(100)]]
    assert prove(["Rain", *chain], "P100(ann)", timeout=60) == Verdict(
        "true", tuple(range(1, 102)), minimal=True
    )


def test_too_little_time(theory):
    assert check(theory, timeout=0.001).label == "timeout"


def test_atomic_rules(cli, public_data):
    rows = (public_data / "atomic" / "v4_atomic_dev.csv").read_text("utf-8").splitlines(keepends=True)
    rules = cli("rules", "-", stdin="".join(rows[:1000])).out.splitlines()
    ours = ["∀x (Person(x) ∧ Yodel(x) → Hoarse(x))", "Person(ann)", "Yodel(ann)"]
    assert len(rules) > 2000
    assert prove(ours + rules, "Hoarse(ann)", timeout=60) == Verdict("true", (0, 1, 2), minimal=True)
    assert prove(ours + rules, "Hoarse(bob)", timeout=60).label == "unknown"


def test_only_rules_that_can_fire_are_relevant():
    texts = [
        "∀x (Pet(x) → Fed(x))",
        "∀x (Dog(x) → Pet(x))",
        "∀x (Cat(x) → Pet(x))",
        "Cat(tom)",
        "∀x (¬Fox(x) → Tame(x))",
        "∃≤2 x Wolf(x)",
    ]
    assert relevant(dict(enumerate(map(parse, texts))), Deadline.after(60)) == [0, 2, 3, 4]
