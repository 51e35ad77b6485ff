import random
from itertools import product

import pytest

from nl2fol import parse, render
from nl2fol.english.paraphrase import noun_phrase
from nl2fol.logic.formula import (
    And,
    Atom,
    Constant,
    Count,
    Exists,
    ForAll,
    Iff,
    Implies,
    Not,
    Or,
    Variable,
    Xor,
    bound_by,
    children,
)

READINGS = """
∀x (Farmer(x) ∧ ∃y (Dog(y) ∧ Owns(x, y)) → Happy(x)) | Every farmer who owns a dog is happy.
∀x ∀y (Farmer(x) ∧ Dog(y) ∧ Owns(x, y) → Happy(x)) | Every farmer who owns a dog is happy.
∀x ∀y (Owns(x, y) → Feeds(x, y)) | For every x and y: if x owns y, then x feeds y.
∀x (Snake(x) → ¬HasFur(x)) | No snake has fur.
∀x (Visitor(x) → MustNotSmoke(x)) | Visitors must not smoke.
∀x (Child(x) → ¬MustPay(x)) | Children need not pay.
∀x (Student(x) → Sings(x) ⊕ Dances(x)) | Every student either sings or dances but not both.
∀x (Dog(x) ∧ Owns(ann, x) → Barks(x)) | Every dog that Ann owns barks.
∀x (F(x) → ∃y L(x, y)) | Everything that is F is L-related to something.
¬∀x Flies(x) | Not everything flies.
∃=20 x Flies(x) | Exactly twenty things fly.
¬MayVote(bob) | Bob may not vote.
¬ShouldPay(adaQuill) | It is not true that Ada Quill should pay.
TallerThan(me, you) ∧ Rich(users) | I am taller than you and the users are rich.
GivesTo(ann, key, bob) ∧ ¬HadDog(ann) | Ann gives the key to Bob and did not have a dog.
MustWearHelmetOrCap(ann) | Ann must wear a helmet or a cap.
BelievesThatBoIsRich(ann) ∧ ¬Rains | Ann believes that Bo is rich, and it does not rain.
age(ann) ≥ 18 | Ann is at least 18 years old.
incomeInPounds(ann) < 20000 | Ann's income is less than £20,000.
∃y (dollars(y) > 30000 ∧ Earns(ann, y)) | Ann earns more than $30,000.
∃y (date(y) < 19950101 ∧ BornAt(ann, y)) | Ann is born before 1 January 1995.
∃y (seconds(y) ≤ 5 ∧ RespondsIn(system, y)) | The system responds in at most 5 seconds.
height(ann) > height(bob) + 0.05 | Ann's height is greater than (Bob's height plus 0.05).
P ∨ (Q ∧ R) | P is true, or both Q is true and R is true.
NotHappy(ann) | Ann is “NotHappy”.
Love(ann, bob) → Loves(ann, bob) | If Ann is “Love”-related to Bob, then Ann is “Loves”-related to Bob.
"""
ANN = Constant("ann")


@pytest.mark.parametrize(("formula", "english"), [row.split(" | ") for row in READINGS.strip().splitlines()])
def test_readings(formula, english):
    assert render(parse(formula), to="english") == english


def test_an_axiom():
    assert (
        render(parse("Bee ⊑ Insect ⊓ ∃Have.Wing", "dl"), "english")
        == "Every bee is an insect and has a wing."
    )


@pytest.mark.parametrize(
    ("conditions", "english"),
    [
        ([], "anything"),
        (["Junior(x)"], "any junior"),
        (["age(x) = 17"], "anyone aged 17"),
        (["Student(x)", "¬Rich(x)"], "any student who is not rich"),
        (["Loves(x, x)"], "anything x such that x loves x"),
    ],
)
def test_noun_phrases(conditions, english):
    assert noun_phrase(Variable("x"), [*map(parse, conditions)]) == english


def about(rng, terms, size):
    """A random formula, mostly about the last term, so that it often has a wording without variables."""
    if size <= 0:
        if terms[1:] and rng.random() < 0.4:
            return Atom("Owns", tuple(terms[-2:] if rng.random() < 0.8 else rng.choices(terms, k=2)))
        return Atom(rng.choice(["Dog", "Barks"]), (terms[-1] if rng.random() < 0.85 else rng.choice(terms),))
    kind = rng.choice([Not, And, And, Or, Or, Xor, Implies, Iff, ForAll, Exists, Exists, Count])
    if kind is Not:
        return Not(about(rng, terms, size - 1))
    variable = Variable(rng.choice("xy"))
    inner = [*terms, variable] if kind in (ForAll, Exists, Count) else terms
    left = rng.randrange(size)
    pair = about(rng, inner, left), about(rng, inner, size - 1 - left)
    if kind is Count:
        return Count(rng.choice("≥≤"), 1, variable, And(pair))
    if kind in (ForAll, Exists):
        return kind((variable,), Implies(*pair) if kind is ForAll else And(pair))
    return kind(pair) if kind in (And, Or) else kind(*pair)


def holds(formula, facts, values):
    if isinstance(formula, Atom):
        return (formula.predicate, *(values[term] for term in formula.terms)) in facts
    cases = [values | {variable: thing} for variable in bound_by(formula) for thing in range(3)] or [values]
    truths = [holds(child, facts, case) for case in cases for child in children(formula)]
    if isinstance(formula, Count):
        return sum(truths) >= 1 if formula.comparison == "≥" else sum(truths) <= 1
    first, last = truths[0], truths[-1]
    connectives = {Not: not first, Xor: first != last, Iff: first == last, Implies: last or not first}
    return connectives.get(type(formula), all(truths) if isinstance(formula, And | ForAll) else any(truths))


def test_formulas_that_read_alike_agree_in_random_worlds():
    rng, first, compared = random.Random(0), {}, 0
    possible = [*product(["Dog", "Barks"], range(3)), *product(["Owns"], range(3), range(3))]
    worlds = [{fact for fact in possible if rng.random() < 0.5} for _ in range(20)]
    for formula in dict.fromkeys(about(rng, [ANN], rng.randint(1, 4)) for _ in range(6000)):
        if (other := first.setdefault(render(formula, "english"), formula)) != formula:
            compared += 1
            for facts in worlds:
                assert holds(formula, facts, {ANN: 0}) == holds(other, facts, {ANN: 0}), f"{formula}; {other}"
    assert compared > 50
