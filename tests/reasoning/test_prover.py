import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest

from nl2fol import Verdict, check, equivalent, parse, prove
from nl2fol.logic.formula import Atom, Constant, Not
from nl2fol.logic.limits import MAX_DEPTH
from nl2fol.reasoning import solver
from tests.logic.random_formulas import ODD_NAMES, random_formula
from tests.reasoning.oracle import holds, satisfiable
from tests.reasoning.problems import MORTAL, OWNERS, PENGUIN, PROBLEMS, UNENDING

LABELS = {
    (True, True): "unknown",
    (True, False): "true",
    (False, True): "false",
    (False, False): "inconsistent",
}


@pytest.fixture(params=["with the chase", "on Z3 alone"])
def either_search(request, monkeypatch):
    """The chase finds most models first, and would hide a fault in reading Z3's."""
    if request.param == "on Z3 alone":
        monkeypatch.setattr(solver, "_chased", lambda chase, deadline: None)


def assert_evidence(verdict, premises, conclusion):
    if verdict.label == "unknown":
        assert verdict.used == ()
        assert all(holds(formula, verdict.counter_model) for formula in [*premises, Not(conclusion)])
        return
    goal = {"true": [Not(conclusion)], "false": [conclusion], "inconsistent": []}[verdict.label]
    used = [premises[position] for position in verdict.used]
    assert verdict.counter_model is None
    assert verdict.minimal
    assert satisfiable(used + goal) is not True
    assert all(satisfiable(used[:n] + used[n + 1 :] + goal) is not False for n in range(len(used)))


@pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.name)
def test_known_answers(problem, either_search):
    verdict = prove(problem.premises, problem.conclusion)
    assert verdict.label == problem.label
    assert_evidence(verdict, list(map(parse, problem.premises)), parse(problem.conclusion))
    assert check(problem.premises).label == (
        "inconsistent" if problem.label == "inconsistent" else "consistent"
    )


def test_random_problems_agree_with_a_plain_export(either_search):
    seen = Counter()
    for seed in range(120):
        rng = random.Random(seed)
        *premises, goal = [
            random_formula(rng, ["p", "q"], 3, variables="xy") for _ in range(rng.randint(2, 4))
        ]
        if expected := LABELS.get((satisfiable([*premises, goal]), satisfiable([*premises, Not(goal)]))):
            verdict = prove(premises, goal)
            assert verdict.label == expected, seed
            assert_evidence(verdict, premises, goal)
            seen[expected] += 1
    assert min(seen[label] for label in LABELS.values()) >= 3


def test_a_proof_lists_only_the_premises_it_needs():
    premises = ["Cat(tom)", MORTAL[0], "∀x (Cat(x) → Mortal(x))", MORTAL[1], "Human(plato)"]
    assert prove(premises, "Mortal(socrates)") == Verdict("true", (1, 3), minimal=True)
    assert prove(premises, "¬Mortal(tom)") == Verdict("false", (0, 2), minimal=True)
    assert prove(premises, "Cat(tom) ∨ ¬Cat(tom)") == Verdict("true", (), minimal=True)


@pytest.mark.parametrize(
    "conclusion", ["Flies(pingu)", "¬Flies(pingu)", "Flies(tweety)", "Rain ∨ ¬Rain", "Rain"]
)
def test_inconsistent_premises_prove_nothing(conclusion):
    premises = [*PENGUIN, "Flies(pingu)"]
    assert prove(premises, conclusion) == check(premises) == Verdict("inconsistent", (0, 1, 3), minimal=True)


def test_a_counter_model_has_only_the_facts_it_needs():
    model = prove(MORTAL, "Mortal(zeus)").counter_model
    assert str(model) == "things: socrates, zeus\nfacts: Human(socrates), Mortal(socrates)"


def test_a_counter_model_gives_each_owner_a_witness_with_a_new_name():
    model = prove([*OWNERS, "Cat(thing1)"], "Dog(thing1)").counter_model
    assert model.things == (("ann",), ("bob",), ("thing1",), ("thing2",), ("thing3",))
    assert {"Owns(ann, thing2)", "Owns(bob, thing3)"} < set(map(str, model.facts))


def test_a_counter_model_shows_two_names_for_one_thing():
    model = prove(["clark = superman", "Flies(superman)"], "Rain").counter_model
    assert str(model) == "things: clark = superman\nfacts: Flies(clark)"


def test_unknown_points_at_names_that_no_premise_has():
    assert prove(MORTAL, "mortal(Socrates)").reason == "no premise mentions mortal/1, Socrates"
    assert prove(MORTAL, "∀x Mortal(x)").reason is None


def test_no_answer_in_time_is_a_timeout():
    assert check(UNENDING, timeout=0.2) == Verdict("timeout", reason="no answer within 0.2 s")
    assert prove(UNENDING, "Rain", timeout=0.2).label == "timeout"
    assert prove(MORTAL, "Mortal(socrates)").label == "true"  # nothing is left over from the time-out


def test_a_proof_does_not_count_until_the_premises_are_known_to_be_consistent():
    verdict = prove(UNENDING, "¬Less(one, one)", timeout=1)
    assert verdict.label == "timeout"
    assert verdict.reason.startswith("the conclusion follows, but")


def test_the_time_limit_covers_reading():
    assert check(iter(lambda: "Rain", None), timeout=0.05).label == "timeout"


@pytest.mark.parametrize("timeout", [0, -1, float("nan")])
def test_a_time_limit_must_be_positive(timeout):
    with pytest.raises(ValueError, match="time limit"):
        prove(MORTAL, "Rain", timeout=timeout)


def test_no_time_limit():
    assert prove(MORTAL, "Mortal(socrates)", timeout=float("inf")).label == "true"


@pytest.mark.parametrize("label", ["true", "false", "timeout"])
def test_a_verdict_has_no_truth_value(label):
    with pytest.raises(TypeError, match="compare its label"):
        bool(Verdict(label))


AXIOMS = [
    "Bee ⊑ Insect ⊓ ∃produce.Honey",
    "Insect ⊑ =6 have.Leg",
    "Spider ⊑ =8 have.Leg",
    "Honey ⊑ Food",
    "Producer ≡ ∃produce.Food",
]


@pytest.mark.parametrize(
    ("conclusion", "label", "used"),
    [
        ("Bee ⊑ Producer", "true", (0, 3, 4)),
        ("Spider ⊑ ≤10 have.Leg", "true", (2,)),
        ("Spider ⊑ ¬Bee", "true", (0, 1, 2)),
        ("⊤ ⊑ Bee ⊓ Spider", "false", (0, 1, 2)),
        ("Spider ⊑ ≥9 have.Leg", "unknown", ()),
        ("Bee ⊑ ∀produce.Honey", "unknown", ()),
    ],
)
def test_axioms_as_premises_and_conclusions(conclusion, label, used):
    verdict = prove(AXIOMS, conclusion, notation="dl")
    assert (verdict.label, verdict.used) == (label, used)


def test_axioms_mix_with_first_order_formulas():
    axioms = [parse(axiom, "dl") for axiom in AXIOMS]
    assert prove([*axioms, "Bee(maya)"], "∃x (Produce(maya, x) ∧ Food(x))").used == (0, 3, 5)
    assert prove(["∀x (Bee(x) → Insect(x))"], parse("bee := insect", "dket")).label == "true"


@pytest.mark.parametrize(
    "names", [ODD_NAMES, ["pi", "euler", "abs", "select", "nil", "Int", "fol_0", "count1"]]
)
def test_no_name_is_syntax_or_another_name(names):
    facts = [Atom(name, (Constant(name),)) for name in names]
    rivals = [Not(Atom(name, (Constant(other),))) for name, other in pairwise(names)]
    assert check([*facts, *rivals, "tom = felix"]).label == "consistent"
    assert prove([*facts, "tom = felix"], facts[-1]).used == (len(names) - 1,)


@pytest.mark.parametrize(
    ("premises", "conclusion", "message"),
    [
        (["Rain", "Cat(tom"], "Rain", "premise 2: this bracket is never closed"),
        (["Rain"], "Cat(x)", "the conclusion: the variable 'x' is free"),
        (["(" * 5000 + "Rain" + ")" * 5000], "Rain", "premise 1: .* nested deeper"),
        (["Rain ∧ " * 5000 + "Rain"], "Rain", "premise 1: .* longer than"),
        ([parse("A ⊑ ≥NUM r.B", "dl")], "Rain", "premise 1: NUM stands for"),
    ],
    ids=["malformed", "free", "deep", "long", "NUM"],
)
def test_a_formula_that_cannot_be_proved_is_named(premises, conclusion, message):
    with pytest.raises(ValueError, match=message):
        prove(premises, conclusion)


def test_a_tree_past_the_depth_limit_is_refused_without_recursion():
    deep = Atom("Rain")
    for _ in range(5000):
        deep = Not(deep)
    with pytest.raises(ValueError, match="nested deeper"):
        prove([], deep)


@pytest.mark.parametrize("level", ["¬", "∃x ¬", "Wet → "])
def test_a_formula_at_the_depth_limit_can_be_a_conclusion(level, either_search):
    deepest = level * (MAX_DEPTH // (2 if "∃" in level else 1)) + "Rain"
    assert prove([deepest], deepest).label == "true"
    assert prove([], deepest).label == "unknown"
    assert equivalent(deepest, "Snow").label == "false"


@pytest.mark.parametrize("premises", ["Rain", parse("Rain"), [None]])
def test_premises_must_be_a_list_of_formulas(premises):
    with pytest.raises(TypeError):
        prove(premises, "Rain")


def test_threads_do_not_share_a_solver():
    with ThreadPoolExecutor(3) as pool:
        labels = pool.map(lambda problem: prove(problem.premises, problem.conclusion).label, PROBLEMS)
        assert list(labels) == [problem.label for problem in PROBLEMS]
