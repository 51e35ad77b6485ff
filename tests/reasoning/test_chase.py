import random

import pytest

from nl2fol import parse
from nl2fol.reasoning.chase import Chase
from nl2fol.reasoning.countermodel import described
from nl2fol.reasoning.deadline import Deadline, OutOfTime
from nl2fol.reasoning.signature import symbols_of
from tests.logic.random_formulas import random_formula
from tests.reasoning.oracle import holds
from tests.reasoning.problems import ENDLESS, FAMILY

NEVER = Deadline(float("inf"))


def chase_of(formulas):
    formulas = [parse(each) if isinstance(each, str) else each for each in formulas]
    constants = [name for name, arity in symbols_of(formulas, NEVER) if arity is None]
    return Chase(dict(enumerate(formulas)), constants)


def facts_of(chase):
    return set(map(str, described(chase.run(NEVER)).facts))


@pytest.mark.parametrize(
    ("formulas", "facts"),
    [
        (["Tea ∨ Coffee", "Tea → Milk", "¬Milk"], {"Coffee"}),
        (["Tea ⊕ Coffee", "Coffee"], {"Coffee"}),
        (["Tea ↔ Milk", "Milk"], {"Tea", "Milk"}),
        (["¬Tea → Coffee", "¬Tea"], {"Coffee"}),
        (["b = c", "a = b", "Cat(c)", "Dog(d)"], {"Cat(a)", "Dog(d)"}),
        (["∀x Cat(x)"], {"Cat(thing1)"}),
        (["Cat(tom)", "∃=2 x Cat(x)"], {"Cat(tom)", "Cat(thing1)"}),
    ],
)
def test_models(formulas, facts):
    assert facts_of(chase_of(formulas)) == facts


def test_unnamed_things_share_a_witness_so_that_the_chase_ends():
    mothers = {fact for fact in facts_of(chase_of(ENDLESS)) if fact.startswith("Mother")}
    assert mothers == {"Mother(thing1, ann)", "Mother(thing2, thing1)", "Mother(thing2, thing2)"}


def test_a_conflict_is_traced_to_the_formulas_that_led_to_it():
    chase = chase_of(
        ["Cat(tom)", "Dog(rex)", "∀x (Dog(x) → Pet(x))", "∀x (Cat(x) → Pet(x))", "Fox(sly)", "¬Pet(tom)"]
    )
    assert chase.run(NEVER) is None
    assert chase.suspects == {0, 3, 5}


def test_it_goes_on_after_a_time_out():
    chase = chase_of(FAMILY)
    with pytest.raises(OutOfTime):
        chase.run(Deadline(0))
    assert sum(fact.startswith("Ancestor") for fact in facts_of(chase)) == 6


def test_every_world_it_builds_is_a_model():
    found = 0
    for seed in range(600):
        rng = random.Random(seed)
        formulas = [random_formula(rng, ["p", "q"], 4, variables="xy") for _ in range(3)]
        if world := chase_of(formulas).run(NEVER):
            found += 1
            assert all(holds(formula, described(world)) for formula in formulas), seed
    assert found > 200
