import pytest

from nl2fol import parse
from nl2fol.scoring.equivalence import score_equivalence
from tests.reasoning.problems import UNENDING

RULE = "∀x (Cat(x) → Pet(x))"
THESIS = "A x z ( ( person (x) & calls (x,z) ) -> E a ( dials (x,a) & phone (a) ) )"
BARE = "person (x) & calls (x,z) -> dials (x,a) & phone (a)"
OUTCOMES = {
    "exact": {"le": 1, "le_aligned": 1, "le_renamed": 1, "timeouts": 0, "unparsable": 0},
    "renamed": {"le": 0, "le_aligned": 0, "le_renamed": 1, "timeouts": 0, "unparsable": 0},
    "different": {"le": 0, "le_aligned": 0, "le_renamed": 0, "timeouts": 0, "unparsable": 0},
    "unparsable": {"le": 0, "le_aligned": 0, "le_renamed": 0, "timeouts": 0, "unparsable": 1},
}


@pytest.mark.parametrize(
    ("prediction", "reference", "outcome"),
    [
        (RULE, RULE, "exact"),
        ("∀y (¬Pet(y) → ¬Cat(y))", RULE, "exact"),
        ("∀x (Feline(x) → Pet(x))", RULE, "renamed"),
        ("∃x (Cat(x) → Pet(x))", RULE, "different"),
        ("∀x (Cat(x) → Pet(x)", RULE, "unparsable"),
        ("Cat(x) → Pet(x)", RULE, "unparsable"),
        (None, RULE, "unparsable"),
        (RULE, "∀x (Cat(x) →", "unparsable"),
        ("∀x Cat(y)", "∀x Cat(y)", "unparsable"),
        ("¬" * 5000 + "Rain", "Rain", "unparsable"),
        ("A z x ( ( calls (x,z) & person (x) ) -> E b ( phone (b) & dials (x,b) ) )", THESIS, "exact"),
        (THESIS.replace("dials", "picks up"), THESIS, "renamed"),
        (THESIS.replace("dials (x,a)", "dials (z,a)"), THESIS, "different"),
        (BARE, THESIS, "exact"),
        ("person (x) & calls (x,z) -> E a ( dials (x,a) & phone (a) )", THESIS, "exact"),
        ("calls (x,y) & person (x) -> phone (b) & dials (x,b)", BARE, "exact"),
        ("Bee ⊑ ∀eat.¬Meat", "Bee ⊑ ¬∃eat.Meat", "exact"),
        ("bee := E make . ( honey ) ^ insect", "bee := insect ^ E make . ( honey )", "exact"),
        ("bee := A make . ( honey )", "bee := E make . ( honey )", "different"),
        ("bee := >= NUM have . ( leg )", "bee := >= NUM have . ( leg )", "exact"),
        ("bee := <= NUM have . ( leg )", "bee := >= NUM have . ( leg )", "unparsable"),
        (parse("∀y (¬Pet(y) → ¬Cat(y))"), RULE, "exact"),
        ("Cat ⊑ Pet ⊓ Pet", parse("Cat ⊑ Pet", "dl"), "exact"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_one_pair(prediction, reference, outcome):
    assert score_equivalence([prediction], [reference]) == OUTCOMES[outcome]


def test_shares_are_of_all_pairs():
    predictions = [RULE, "∀x (Dog(x) → Pet(x))", "Cat(tom)", "∀x ("]
    expected = {"le": 0.25, "le_aligned": 0.25, "le_renamed": 0.5, "timeouts": 0, "unparsable": 1}
    assert score_equivalence(predictions, [RULE] * 4) == expected


def test_time_outs_are_counted_apart():
    unending = " ∧ ".join(f"({each})" for each in UNENDING)
    scores = score_equivalence([unending, RULE], ["Rain ∧ ¬Rain", RULE], timeout=0.1)
    assert scores == {"le": 0.5, "le_aligned": 0.5, "le_renamed": 0.5, "timeouts": 1, "unparsable": 0}


def test_a_named_notation_is_the_only_one_read():
    assert score_equivalence([RULE], [RULE], notation="dl") == OUTCOMES["unparsable"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([RULE], [RULE, RULE]), "1 predictions but 2 references"),
        (([], []), "nothing to score"),
        (([RULE], [RULE], "english"), "no notation 'english'"),
        (([RULE], [RULE], None, 0), "time limit"),
    ],
)
def test_a_wrong_call_is_not_a_score(arguments, message):
    with pytest.raises(ValueError, match=message):
        score_equivalence(*arguments)


def test_one_string_is_not_a_list():
    with pytest.raises(TypeError, match="a list"):
        score_equivalence(RULE, RULE)


@pytest.mark.parametrize(
    ("prediction", "reference", "aligned"),
    [
        ("∀x (is_a_cat(x) → Pets(x))", RULE, 1),
        ("∀x (Pet(x) → Cat(x))", RULE, 0),
        ("∀x (pets(x) → cats(x))", RULE, 0),
        ("Guilty(tom)", "Innocent(tom)", 0),
        ("NotGuilty(tom)", "Guilty(tom)", 0),
        ("live_in(Tom, new_york)", "LivesIn(tom, newYork)", 1),
        ("HaveWing(tom) ∧ fly(tom)", "HasWings(tom) ∧ Flies(tom)", 1),
        ("love(bob, ann)", "Loves(ann, bob)", 0),
        ("IsLoved(ann)", "Loves(ann)", 0),
        ("WasRich(ann)", "IsRich(ann)", 0),
        ("Needs(ann, vitaminA)", "Needs(ann, vitamin)", 0),
        ("Rich(williams)", "Rich(william)", 0),
        ("Cats(tom) ∧ cat(tom)", "Cat(tom)", 0),
        ("fof(a, axiom, ![X]: (cat(X) => pet(X))).", RULE, 1),
        (RULE, r"\forall x (\text{cat}(x) \to \text{pet}(x))", 1),
    ],
)
def test_names_are_aligned_by_their_words(prediction, reference, aligned):
    scores = score_equivalence([prediction], [reference])
    assert (scores["le"], scores["le_aligned"], scores["unparsable"]) == (0, aligned, 0)
