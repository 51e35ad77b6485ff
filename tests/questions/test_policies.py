"""Questions, conflicts, violations, exceptions and assumptions. " / " separates lines."""

import json
import pickle

import pytest

from nl2fol import check, prove

FEE = "Members must pay a fee. / {} / Ann is a member."
LOANS = "Members may borrow books. / However, members who owe a fine may not borrow books."
VOTES = "Juniors are members. / Members may vote. / Ann Lee is a junior. / Bob is a member. / Cy is a guest."


def ask(lines, question, **options):
    return prove(lines.split(" / "), question, **options)


@pytest.mark.parametrize(
    ("lines", "conflicts"),
    [
        ("Visitors must not smoke. / Visitors are allowed to smoke.", [((0, 1), "any visitor")]),
        ("Juniors are members. / Members may vote. / Juniors must not vote.", [((0, 1, 2), "any junior")]),
        ("Anyone under 18 must not drive. / Anyone aged 17 or over may drive.", [((0, 1), "anyone aged 17")]),
        ("Anyone under 18 must not drive. / Anyone aged 18 or over may drive.", []),
        ("Students may park. / Visitors must not park.", []),
        ("If Ann sings, Bob dances. / Bob does not dance.", []),
        ("No student is a teacher. / Students who are teachers may park.", []),
        (LOANS, []),
        (LOANS.replace("However, m", "M"), [((0, 1), "any member who owes")]),
        ("Visitors may smoke. / However, visitors must not smoke.", [((0, 1), "any visitor")]),
    ],
)
def test_conflicts(lines, conflicts):
    found = check(lines.split(" / "))
    assert (found.label, len(found.conflicts)) == ("consistent", len(conflicts))
    for (its_lines, case), (wanted, start) in zip(found.conflicts, conflicts, strict=True):
        assert its_lines == wanted and case.startswith(start)


def test_a_conflict_among_many_lines():
    others = [f"∀x (Kind{n}(x) → Sort{n}(x))" for n in range(100)]
    found = check([*others, "∀x (Sort97(x) → ¬Sort3(x))", "∀x (Kind97(x) → Kind3(x))"], notation="unicode")
    assert [each.lines for each in found.conflicts] == [(3, 97, 100, 101)]


@pytest.mark.parametrize(
    ("lines", "violations"),
    [
        (
            "Members must not smoke. / Ann is a member. / Ann smokes. / Bob is a member. / Bob smokes.",
            [
                ((0, 1, 2), "Ann must not smoke, but Ann smokes"),
                ((0, 3, 4), "Bob must not smoke, but Bob smokes"),
            ],
        ),
        (
            "You must hold a licence to drive. / Ann does not hold a licence. / Ann drives.",
            [((0, 1, 2), "Ann drives, but Ann may not drive")],
        ),
        ("Members must not smoke. / Ann is a guest. / Ann smokes.", []),
    ],
)
def test_violations(lines, violations):
    found = check(lines.split(" / "))
    assert (found.label, list(found.violations)) == ("consistent", violations)


def test_strict_and_the_fields_of_check(cli):
    text = "Visitors must not smoke.\n\nVisitors may smoke.\n"
    assert [cli("check", *flag, stdin=text).status for flag in ([], ["--strict"])] == [0, 1]
    assert cli("check", "--strict", stdin="Visitors may smoke.\n").status == 0
    fields = json.loads(cli("check", "--json", stdin=text).out)
    assert (fields["conflicts"], fields["violations"]) == ([{"lines": [1, 3], "case": "any visitor"}], [])
    assert "Not translated (1 of 3):" in cli("check", stdin=text + "Who are you?\n").out


def test_who_and_the_steps_of_a_proof():
    assert ask(VOTES, "Who may vote?").answers == ("Ann Lee", "Bob")
    steps = [(2, None), (0, "Ann Lee is a member"), (1, "Ann Lee may vote")]
    assert list(ask(VOTES, "May Ann Lee vote?").steps) == steps


def test_an_answer_that_holds_for_want_of_cases():
    found = ask("Blue vans are not cheap. / Vans are cheap.", "Blue vans are cheap.")
    assert (found.label, found.conflicts[0].lines) == ("true", (0, 1))
    assert found.reason.startswith("it holds only because the rules clash")


@pytest.mark.parametrize(
    ("lines", "question", "ways"),
    [
        (
            "You can apply if your income is less than £20,000.",
            "Can Ann apply?",
            {("true", "Ann's income is less than £20,000")},
        ),
        (
            "You must hold a licence to drive. / Members who are over 17 may drive. / Ann is a member.",
            "May Ann drive?",
            {("false", "Ann does not hold a licence"), ("true", "Ann is more than 17 years old")},
        ),
        ("Members may vote. / Ann is not a member.", "May Ann vote?", set()),
        ("Rex is a dog.", "Is Rex an animal?", {("true", "every dog is an animal")}),
        (
            FEE.format("This does not apply to students."),
            "Must Ann pay a fee?",
            {("true", "Ann is not a student")},
        ),
        (FEE.format("Students are exempt."), "Must Ann pay a fee?", {("true", "Ann is not a student")}),
        (
            "Rule 1: Members must pay a fee. / Rule 2: Guests sign. / Rule 1 does not apply to students.",
            "Must Ann pay a fee?",
            {("true", "Ann is a member", "Ann is not a student")},
        ),
    ],
)
def test_what_an_open_question_depends_on(lines, question, ways):
    found = pickle.loads(pickle.dumps(ask(lines, question)))
    assert (found.label, found.assumed) == ("unknown", ())
    assert {(label, *facts) for label, facts in found.ways} == ways


@pytest.mark.parametrize(
    ("lines", "question", "label"),
    [
        (f"{LOANS} / Ann is a member. / Ann owes a fine.", "May Ann borrow books?", "false"),
        (f"{LOANS} / Ann is a member. / Ann does not owe a fine.", "May Ann borrow books?", "true"),
        (FEE.format("This does not apply if they are over 65. / Ann is 40."), "Must Ann pay a fee?", "true"),
        (
            FEE.format("This does not apply if they are over 65. / Ann is 70."),
            "Must Ann pay a fee?",
            "unknown",
        ),
        (FEE.format("However, most students probably get off."), "Must Ann pay a fee?", "untranslated"),
        (FEE.format("These rules do not apply to students."), "Must Ann pay a fee?", "untranslated"),
        (FEE.format("Most students sing."), "Must Ann pay a fee?", "true"),
        ("'Resident' means a person who lives in Leeds. / Ann lives in Leeds.", "Is Ann a resident?", "true"),
        ('The term "minor" refers to anyone under 18. / Ann is 30.', "Is Ann a minor?", "false"),
    ],
)
def test_exceptions_and_defined_terms(lines, question, label):
    assert ask(lines, question).label == label


@pytest.mark.parametrize(
    ("lines", "question", "label"),
    [
        ("Ann owns a couch.", "Ann owns a sofa.", "true"),
        ("The box is empty.", "The box is full.", "false"),
        ("Artists who travel are happy. / Ann travels.", "Ann is happy.", "true"),
        ("Alan Turing is a logician.", "Turing is a logician.", "true"),
        ("All unicorns are white.", "Some unicorn is white.", "true"),
        ("Ann can swim.", "Ann swims.", "true"),
        ("Ann was a student.", "Ann is a student.", "true"),
        ("A man is singing.", "A man is not singing.", "false"),
        ("Some dog barks.", "Some dog does not bark.", "unknown"),
        ("All poets are rich. / Ann sings.", "Ann is rich.", "unknown"),
        ("A person who barks is rude. / Rex is a dog. / Rex barks.", "Rex is rude.", "unknown"),
        ("Bo is a large ant.", "Bo is a large animal.", "unknown"),
        ("Room 101 is cold.", "Room 102 is cold.", "unknown"),
        ("Rex is a dog. / Rex is not an animal. / Fido is a dog.", "Fido is an animal.", "unknown"),
    ],
)
def test_assumptions(lines, question, label):
    assert ask(lines, question).label == "unknown"
    found = ask(lines, question, assume=True)
    assert (found.label, bool(found.assumed)) == (label, label != "unknown")


def test_a_batch_has_the_same_fields(cli):
    problem = json.dumps({"premises": ["Rex is a dog."], "conclusion": "Is Rex an animal?"})
    plain, granted = (
        json.loads(cli("prove", "--batch", "-", "--json", *flag, stdin=problem).out)
        for flag in ([], ["--assume"])
    )
    assert (plain["label"], plain["depends_on"]) == ("unknown", [["Every dog is an animal."]])
    assert (granted["label"], granted["assumed"]) == ("true", ["Every dog is an animal."])
