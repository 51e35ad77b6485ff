import random
from collections import Counter
from itertools import permutations

import pytest

from nl2fol import equivalent, parse
from nl2fol.logic.formula import Not, Xor
from nl2fol.reasoning.signature import renamed, signature
from tests.logic.random_formulas import random_formula
from tests.reasoning.oracle import holds, satisfiable
from tests.reasoning.problems import UNENDING

# The two formulas, then the label as they are written and the label up to renaming.
PAIRS = [
    ("∀x (Cat(x) → Pet(x))", "¬∃y (Cat(y) ∧ ¬Pet(y))", "true", "true"),
    ("∀x (Cat(x) → Pet(x))", "∀x (Pet(x) → Cat(x))", "false", "true"),
    ("∀x (Cat(x) → Pet(x))", "∀x (Feline(x) → Tame(x))", "false", "true"),
    ("∀x (Cat(x) → Pet(x))", "∃x (Cat(x) → Pet(x))", "false", "false"),
    ("∀x ∃y Loves(x, y)", "∃y ∀x Loves(x, y)", "false", "false"),
    ("∀x ∃y Loves(x, y)", "∀x ∃y Loves(y, x)", "false", "false"),
    ("Loves(ann, bob)", "Likes(bob, cleo)", "false", "true"),
    ("Loves(ann, bob)", "Loves(ann, ann)", "false", "false"),
    ("Cat(tom) ∧ Pet(tom)", "Cat(tom)", "false", "false"),
    ("Cat(tom)", "Owns(tom, tom)", "false", "false"),
    ("Rain ∧ (Wet ∨ ¬Wet)", "Snow", "false", "true"),
    ("Rain ∧ ¬Rain", "∃x ¬(x = x)", "true", "true"),
    ("∃≥2 x Cat(x)", "∃x ∃y (Cat(x) ∧ Cat(y) ∧ x ≠ y)", "true", "true"),
    ("∃≥8 x Leg(x)", "¬∃≤7 x Leg(x)", "true", "true"),
    ("∃≥2 x Cat(x)", "∃≥3 x Cat(x)", "false", "false"),
    ("(A → B) ∧ (B → C) ∧ (C ⊕ D)", "(P ⊕ Q) ∧ (¬Q → ¬R) ∧ (S → R)", "false", "true"),
    ("(A → B) ∧ (B → C)", "(A → B) ∧ (A → C)", "false", "false"),
]


@pytest.mark.parametrize(("a", "b", "exact", "loose"), PAIRS)
def test_known_answers(a, b, exact, loose):
    for first, second in permutations([parse(a), parse(b)]):
        verdict = equivalent(first, second)
        assert (verdict.label, equivalent(first, second, rename=True).label) == (exact, loose)
        assert exact == "true" or holds(Xor(first, second), verdict.counter_model)


def test_the_renaming_is_given():
    verdict = equivalent("Cat(tom) ∧ ¬Owns(tom, ann)", "¬Has(rex, ann) ∧ Dog(rex)", rename=True)
    assert verdict.renaming == {
        ("Cat", 1): "Dog",
        ("Owns", 2): "Has",
        ("tom", None): "rex",
        ("ann", None): "ann",
    }


def test_a_renaming_among_too_many_to_try():
    chain = [f"(A{n} → A{n + 1})" for n in range(11)]
    shuffled = " ∧ ".join(random.Random(0).sample(chain, len(chain))).replace("A", "B")
    verdict = equivalent(" ∧ ".join(chain), shuffled, rename=True, timeout=60)
    assert verdict.renaming == {(f"A{n}", 0): f"B{n}" for n in range(12)}


def test_random_pairs_agree_with_trying_every_renaming():
    seen = Counter()
    for seed in range(60):
        rng = random.Random(seed)
        a, other = [random_formula(rng, ["p", "q"], 2, variables="xy", equality=False) for _ in range(2)]
        swap = {"p": "q", "q": "p"}

        def swapped(formula, arities, swap=swap):
            return renamed(formula, {(name, n): swap[name] for name, n in signature(formula) if n in arities})

        kinds = [None, 0, 1, 2]
        b = Not(Not(swapped(a, rng.sample(kinds, 2)))) if seed % 3 == 0 else other
        every = {swapped(a, [n for bit, n in enumerate(kinds) if mask >> bit & 1]) for mask in range(16)}
        expected = "true" if any(satisfiable([Xor(each, b)]) is False for each in every) else "false"
        assert equivalent(a, b, rename=True).label == expected, seed
        seen[expected] += 1
    assert min(seen["true"], seen["false"]) >= 20


def test_axioms():
    assert equivalent("Bee ⊑ ¬∃eat.Meat", "Bee ⊑ ∀eat.¬Meat", notation="dl").label == "true"
    assert equivalent(parse("Bee ⊑ Insect", "dl"), "∀x (Bee(x) → Insect(x))").label == "true"


@pytest.mark.parametrize("rename", [False, True])
def test_a_time_out_is_not_a_no(rename):
    unending = " ∧ ".join(f"({each})" for each in UNENDING)
    assert equivalent(unending, "Rain ∧ ¬Rain", rename, timeout=0.2).label == "timeout"


def test_the_malformed_side_is_named():
    with pytest.raises(ValueError, match="the second formula: expected"):
        equivalent("Rain", "Rain ∧")
