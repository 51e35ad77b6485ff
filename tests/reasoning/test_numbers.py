import operator
import random
from fractions import Fraction

import pytest

from nl2fol import parse
from nl2fol.reasoning import check, equivalent, prove, solver
from nl2fol.reasoning.deadline import Deadline
from nl2fol.reasoning.scripts import Scripts
from nl2fol.reasoning.signature import sorts_of, symbols_of
from nl2fol.reasoning.z3_calls import Session, structure
from tests.logic.random_formulas import random_formula
from tests.reasoning.number_problems import ADULT, COUNTS, COUSINS, NUMBERS
from tests.reasoning.oracle import holds, satisfiable

SIGNS = {
    "<": operator.lt,
    "≤": operator.le,
    "=": operator.eq,
    "≠": operator.ne,
    "≥": operator.ge,
    ">": operator.gt,
}
OPERATORS = {"+": operator.add, "-": operator.sub, "×": operator.mul, "/": operator.truediv}


@pytest.mark.parametrize("problem", NUMBERS + COUNTS, ids=lambda problem: problem.name)
def test_known_answers(problem):
    assert prove(problem.premises, problem.conclusion, timeout=30).label == problem.label


def test_verdicts_agree_with_plain_arithmetic():
    rng = random.Random(0)
    for _ in range(100):
        a, b = (Fraction(rng.choice([-7, -1, 1, 2, 30]), rng.choice([1, 3, 10])) for _ in "ab")
        sign, calculation = rng.choice(list(SIGNS)), rng.choice(list(OPERATORS))
        result = OPERATORS[calculation](a, b)
        bound = result + Fraction(rng.randint(-1, 1), 10**20)
        verdict = prove([f"f(a) = {a}", f"f(b) = {b}"], f"f(a) {calculation} f(b) {sign} {bound}")
        assert verdict.label == ("true" if SIGNS[sign](result, bound) else "false")


@pytest.mark.parametrize(
    ("template", "least"),
    [("age(ann) {} {}".format, None), (lambda sign, n: COUSINS(f"{sign}{n}"), 0)],
    ids=["values", "counts"],
)
def test_bounds_agree_with_trying_every_value(template, least):
    rng = random.Random(1)
    signs, step = (list(SIGNS), Fraction(1, 2)) if least is None else ("≤=≥", 1)
    for _ in range(15):
        base = rng.choice([18, 5000])
        (one, m), (other, n) = [(rng.choice(signs), base + rng.randint(-1, 1)) for _ in range(2)]
        values = [base + step * k for k in range(-4, 5)]
        outcomes = {SIGNS[other](value, n) for value in values if SIGNS[one](value, m)}
        label = "unknown" if len(outcomes) > 1 else str(outcomes.pop()).lower()
        assert prove([template(one, m)], template(other, n), timeout=30).label == label, (one, m, other, n)


def test_sizes_and_small_worlds_agree_with_counts_spelt_out():
    never, seen = Deadline(float("inf")), set()
    for seed in range(80):
        rng = random.Random(seed)
        formulas = [random_formula(rng, ["p", "q"], 3, variables="xy") for _ in range(3)]
        scripts, chosen = Scripts(formulas, symbols_of(formulas, never), None), range(3)
        if any(
            isinstance(Session(each).check(chosen, 0.02), list)
            for each in scripts.with_sizes(chosen, never)[:1]
        ):
            seen.add("clash")
            assert satisfiable(formulas) is not True, seed
        answer = Session(scripts.small_worlds(chosen, never)(2)[0]).check(chosen, 1)
        if answer is not None and not isinstance(answer, list):
            seen.add("model")
            model = solver.Model(lambda limit: structure(answer, scripts, 2, limit), formulas).describe(never)  # noqa: B023
            assert all(holds(formula, model) for formula in formulas), seed
    assert seen == {"clash", "model"}


def test_a_counter_model_shows_values():
    model = prove(
        [ADULT, "age(ann) = 17.5", "father(ann) = bob", "age(bob) = 50"], "Adult(ann)"
    ).counter_model
    assert set(map(str, model.facts)) == {
        "Adult(bob)",
        "age(ann) = 17.5",
        "age(bob) = 50",
        "father(ann) = bob",
    }


def test_a_counter_model_has_all_the_things_counted():
    premise, conclusion = parse(COUSINS("≥120")), parse(COUSINS("≥121"))
    model = prove([premise], conclusion).counter_model
    assert holds(premise, model) and not holds(conclusion, model)


def test_a_variable_ranges_over_all_the_numbers():
    assert (
        check(["∀n P(n)", "∀n ∀m (P(n) ∧ P(m) → n = m)", "∀n (Q(n) ∧ P(n) → n > 0)"]).label == "inconsistent"
    )


@pytest.mark.parametrize(
    ("formulas", "culprit"),
    [
        (["Person(ann)", "∀x (Person(x) ∧ x ≥ 18 → Adult(x))"], "the variable x"),
        (["Old(ann)", "Old(father(ann))", "father(bob) > 3"], "the value of father"),
        (["∃≥2 n (n > 0)"], "the variable n"),
    ],
)
def test_what_cannot_be_sorted_is_refused(formulas, culprit):
    with pytest.raises(ValueError, match=f"{culprit} is used both as a thing and as a number"):
        check(formulas)


@pytest.mark.parametrize(
    ("a", "b", "same", "renamed"),
    [
        ("age(ann) ≥ 18", "¬(2 × age(ann) < 36)", "true", "true"),
        ("age(ann) ≥ 18", "size(box) ≥ 18", "false", "true"),
        ("age(ann) ≥ 18", "size(box) > 18", "false", "false"),
        ("Old(father(ann)) ∧ age(ann) > 3", "size(box) > 3 ∧ Red(lid(box))", "false", "true"),
        ("f(a) > g(a)", "f(a) < g(a)", "false", "true"),
        ("∀n (n > 3 → P(n)) ∧ P(1)", "∀n (n > 3 → P(n)) ∧ P(2)", "false", "false"),
    ],
)
def test_equivalence(a, b, same, renamed):
    assert (equivalent(a, b).label, equivalent(a, b, rename=True).label) == (same, renamed)


@pytest.mark.parametrize(
    "rest",
    [
        ["∀w (w = now)"],
        ["∀w Ideal(w)", "∃≤3 w Ideal(w)"],
        ["∀x ∀w (Ideal(w) → Knows(w, x))", "∀x (Knows(now, x) → age(x) < 4)", "Ideal(now)"],
    ],
)
def test_no_small_world_overlooks_a_thing_with_a_value(rest):
    never, formulas = Deadline(float("inf")), list(map(parse, [f"age(p{n}) = {n}" for n in range(5)] + rest))
    scripts, chosen = (
        Scripts(formulas, symbols_of(formulas, never), sorts_of(formulas, never)),
        range(len(formulas)),
    )
    for size in (1, 2, 3):
        assert isinstance(Session(scripts.small_worlds(chosen, never)(size)[0]).check(chosen, 30), list)
