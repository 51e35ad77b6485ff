"""Kinds of sentence that are easy to misread, each with its right value."""

from pathlib import Path

import pytest

from nl2fol import check, prove

ARGUMENTS = Path(__file__).with_name("arguments.txt").read_text("utf-8").splitlines()
"""Each is `premise / premise ⊢ conclusion = label`. One with no conclusion is checked for consistency."""


@pytest.mark.parametrize("row", ARGUMENTS)
def test_verdict(row):
    argument, _, label = row.rpartition(" = ")
    given, _, conclusion = argument.partition(" ⊢ ")
    premises = given.split(" / ")
    assert (prove(premises, conclusion) if conclusion else check(premises)).label == label


@pytest.mark.parametrize(
    ("text", "formula"),
    [
        ("Someone is either a thief or a liar.", "∃x (Thief(x) ⊕ Liar(x))"),
        ("Robots do not eat and sleep.", "∀x (Robot(x) → ¬(Eats(x) ∧ Sleeps(x)))"),
        ("All A are B.", "∀x (A(x) → B(x))"),
        ("Ann is a friend of Bob or a pupil of Carl.", "FriendOf(ann, bob) ∨ PupilOf(ann, carl)"),
        ("Being a poet is necessary for being a bard.", "∀x (Bard(x) → Poet(x))"),
        ("If anyone sings, then Ann does.", "∃x Sings(x) → Sings(ann)"),
        ("Ann only likes the dishes that are cold.", "∀x (Dish(x) ∧ Likes(ann, x) → Cold(x))"),
        ("Ann plays alto and tenor flute.", "PlaysAltoFlute(ann) ∧ PlaysTenorFlute(ann)"),
        ("Ann works for the Food and Drug Administration.", "WorksFor(ann, foodAndDrugAdministration)"),
        ("The sum of two even numbers is even.", "∀x (SumOfTwoEvenNumber(x) → Even(x))"),
        (
            "You must register if the total value of goods goes over the threshold.",
            "∀x (∃y (TotalValueOfGoodsOf(y, x) ∧ GoesOver(y, threshold)) → MustRegister(x))",
        ),
        ("rex chases felix", "Chases(rex, felix)"),
        ("Tom wont sing.", "¬Sings(tom)"),
        ("Cats dont bark.", "∀x (Cat(x) → ¬Barks(x))"),
        ("Servers MUST NOT store passwords.", "∀x (Server(x) → MustNotStorePassword(x))"),
        (
            "You can apply if all of the following apply:\n- you are on leave\n- you are over 18",
            "∀x (OnLeave(x) ∧ age(x) > 18 → CanApply(x))",
        ),
        (
            "You can apply if any of the following apply:\n- you are on leave\n- you are over 18",
            "∀x (OnLeave(x) ∨ age(x) > 18 → CanApply(x))",
        ),
        (
            "Visitors must:\n- wear a helmet\n- sign the book",
            "∀x (Visitor(x) → MustWearHelmet(x) ∧ MustSign(x, book))",
        ),
        ("Ann is a pilot. She sings.", "Pilot(ann) ∧ Sings(ann)"),
    ],
)
def test_one_reading(translate, text, formula):
    found = translate(text)
    assert (found.error or str(found.formula), found.readings) == (formula, ())


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        (
            "Ann and Bob lifted the piano.",
            {"Lifts(ann, piano) ∧ Lifts(bob, piano)", "Lifts(annAndBob, piano)"},
        ),
        ("All the guests didn't arrive.", {"∀x (Guest(x) → ¬Arrives(x))", "¬∀x (Guest(x) → Arrives(x))"}),
        ("Ann left on 3/4/2020.", {"LeavesOn(ann, 20200403)", "LeavesOn(ann, 20200304)"}),
        (
            "You can apply if:\n- you are on leave\n- your child lives with you",
            {f"∀x (OnLeave(x) {join} ∃y (ChildOf(y, x) ∧ LivesWith(y, x)) → CanApply(x))" for join in "∧∨"},
        ),
    ],
)
def test_two_readings(translate, text, readings):
    found = translate(text)
    assert {str(each) for each in (found.formula, *found.readings)} == readings


def test_a_pronoun_reaches_a_thing_in_the_sentence_before(translate):
    assert str(translate("Ann owns a dog. It barks.").formula).endswith(
        "∃x (Dog(x) ∧ Owns(ann, x) ∧ Barks(x))"
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Every owl hunts mice.", {"Owl": ["owl"], "HuntsMouse": ["hunts", "mice"]}),
        ("Ann is a pilot. She sings.", {"ann": ["Ann", "She"], "Pilot": ["pilot"], "Sings": ["sings"]}),
    ],
)
def test_spans_point_at_the_words_of_each_name(translate, text, words):
    spans = translate(text).spans
    assert {name: [text[start:end] for start, end in places] for name, places in spans.items()} == words


def test_a_ban_does_not_reach_its_exception():
    premises = ["Dogs are not allowed, except guide dogs.", "Rex is a guide dog."]
    assert prove(premises, "Rex is not allowed.").label in ("false", "unknown")


def test_a_ban_and_a_permission_conflict():
    found = check(["Visitors must not smoke.", "Visitors are allowed to smoke."])
    assert [each.lines for each in found.conflicts] == [(0, 1)]


def test_a_broken_rule_is_a_violation():
    found = check(["Names must not be empty.", "Foo is a name.", "Foo is empty."])
    assert [each.lines for each in found.violations] == [(0, 1, 2)]


@pytest.mark.parametrize("conclusion", ["Blue vans are cheap.", "Blue vans are not cheap."])
def test_a_proof_from_clashing_rules_says_so(conclusion):
    found = prove(["Blue vans are not cheap.", "Vans are cheap."], conclusion)
    assert "the rules clash for any van that is blue" in found.reason


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_a_garbled_apostrophe_is_refused(translate, encoding):
    found = translate("Tom won’t sing.".encode().decode(encoding, "replace"))
    assert found.formula is None
    assert "garbled" in found.error


@pytest.mark.parametrize(("piece", "times"), [("word ", 81), ("a", 1_000_000)])
def test_a_long_line_is_told_the_limit(translate, piece, times):
    assert "a sentence may have 80 words" in translate(piece * times).error


def test_eighty_words_are_not_too_long(translate):
    assert "too long" not in (translate("word " * 80).error or "")
