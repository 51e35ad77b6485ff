"""Thousands of rules and a few facts. The limits here are generous: these check answers, not speed."""

import random
from itertools import count

import pytest

from nl2fol import Verdict, check, parse, prove
from nl2fol.logic.formula import Atom, ForAll, Iff, Variable
from nl2fol.logic.sorts import Sorts
from nl2fol.reasoning.deadline import Deadline
from nl2fol.reasoning.purity import core_of, filled
from nl2fol.reasoning.relevance import relevant
from nl2fol.reasoning.signature import symbols_of
from nl2fol.reasoning.solver import Model, Solver
from tests.logic.random_formulas import random_formula

X = Variable("x")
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


def test_a_core_has_a_model_only_if_its_theory_has():
    never, shrunk = Deadline(float("inf")), 0
    for seed in range(200):
        rng = random.Random(seed)
        formulas = [random_formula(rng, rng.sample("pqrst", 2), 2, variables="xy") for _ in range(4)]
        meanings = [random_formula(rng, list("pqr"), 2, variables="y", bound=(X,)) for _ in "st"]
        formulas += [
            ForAll((X,), Iff(Atom(name, (X,)), each)) for name, each in zip("st", meanings, strict=True)
        ]
        core = core_of(dict(enumerate(formulas)), never)
        with Solver(core.parts, symbols_of(core.parts, never), None) as solver:
            answer = solver.solve(range(len(core.parts)), Deadline.after(30))
        if isinstance(answer, Model):
            shrunk += bool(core.fixed and core.defined and core.parts)
            world = filled(answer.world(never), core, symbols_of(formulas, never), Sorts())
            assert all(world.value(formula, {}) for formula in formulas), seed
    assert shrunk > 10


def varied_rules(number):
    """Rules about everything, definitions over events and worlds, counts, and people with different ages."""
    rng = random.Random(0)
    shapes = [
        "∀x ∃y (Kind{a}(y) ∧ Has(x, y))",
        "∀x (Kind{a}(x) → ∃≥{k} y (Kind{b}(y) ∧ Has(x, y)))",
        "∀w ∀x (Name{n}(w, x) ↔ ∃e (Verb{k}(w, e) ∧ Agent(w, e, x)))",
        "∀x (Kind{a}(x) → ∀w (Ideal(w) → Name{b}(w, x)))",
        "∀x (age(x) ≥ {k} → Kind{a}(x))",
        "∀x (Kind{a}(x) ∧ age(x) < {k} → ¬Allowed{b}(x))",
        "∀x (Allowed{a}(x) → age(x) > {k})",
        "Kind{a}(name{n}) ∧ age(name{n}) = {k}",
    ]
    blanks = (
        {"a": rng.randrange(number), "b": rng.randrange(number), "k": rng.randrange(2, 90)} for _ in count()
    )
    return [parse(shapes[n % len(shapes)].format(n=n, **next(blanks))) for n in range(number)]


def test_a_thousand_varied_rules():
    rules = varied_rules(1000)
    assert check(rules, timeout=60).label == "consistent"
    assert check([*rules, "age(name7) > 90"], timeout=60) == Verdict("inconsistent", (7, 1000), minimal=True)
