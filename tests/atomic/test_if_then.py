import pytest

from nl2fol.atomic.statement import Statement, read_statement


@pytest.mark.parametrize(
    ("sentence", "event"),
    [
        ("If PersonX paints a portrait, then PersonX wants to hang it", "PersonX paints a portrait"),
        ("if person x paints a portrait then person x wants to hang it.", "PersonX paints a portrait"),
        ("“When X paints Y's portrait, X wants to hang it.”", "PersonX paints PersonY's portrait"),
        ("If X takes an X-ray, X wants to hang it", "PersonX takes an X-ray"),
        (
            "If X draws, inks and then dries it, then X wants to hang it",
            "PersonX draws, inks and then dries it",
        ),
        ("If PersonX causes a stir, then PersonX wants to hang it", "PersonX causes a stir"),
    ],
)
def test_the_event(sentence, event):
    assert read_statement(sentence) == Statement(event, "xWant", "to hang it")


@pytest.mark.parametrize(
    ("event", "consequence", "relation", "inference"),
    [
        ("rows", "PersonX would like to rest", "xWant", "to rest"),
        ("rows", "PersonX wants to rest and feel better", "xWant", "to rest and feel better"),
        ("rows", "PersonX intends to win", "xIntent", "to win"),
        ("rows", "PersonX first needed oars", "xNeed", "oars"),
        ("rows", "PersonX will feel tired, but proud", "xReact", "tired, but proud"),
        ("rows", "PersonX is seen as strong", "xAttr", "strong"),
        ("rows", "PersonX gets what he wants", "xEffect", "gets what he wants"),
        ("rows", "PersonX does not sink", "xEffect", "does not sink"),
        ("rows", "others feel safe", "oReact", "safe"),
        ("rows", "others want to help", "oWant", "to help"),
        ("helps PersonY", "PersonY wants to thank PersonX", "oWant", "to thank PersonX"),
        ("helps PersonY", "PersonY smiles", "oEffect", "smiles"),
    ],
)
def test_the_relation(event, consequence, relation, inference):
    found = read_statement(f"If PersonX {event}, then {consequence}")
    assert found == Statement(f"PersonX {event}", relation, inference)


@pytest.mark.parametrize(
    ("event", "consequence", "cause"),
    [
        ("rows", "he wants to rest", "either PersonX or others"),
        ("rows", "the boat moves", "either PersonX or others"),
        ("rows", "PersonY feels safe", "either PersonX or others"),
        ("helps PersonY", "others feel glad", "either PersonX or PersonY"),
        ("helps PersonY", "PersonX and PersonY feel glad", "either PersonX or PersonY"),
        ("rows", "PersonX is tired", "from 'is'"),
        ("rows", "PersonX will be happy", "from 'will be'"),
        ("rows", "PersonX wanted to win", "from 'wanted'"),
        ("rows", "PersonX doesn't want to sink", 'from "doesn\'t want"'),
        ("rows", "PersonX really feels good", "from 'really feels'"),
        ("rows", "PersonX will need a nap", "from 'will need'"),
        ("rows", "PersonX hopes to win", "from 'hopes'"),
        ("rows", "PersonX desires a nap", "from 'desires'"),
        ("rows", "PersonX has to steer", "from 'has to'"),
        ("rows", "PersonX wants", "from 'wants'"),
        ("rows", "PersonX sweats and wants to rest", "more than one consequence"),
        ("rows", "others cheer and feel proud", "more than one consequence"),
        ("helps PersonY", "PersonX feels good and PersonY smiles", "more than one consequence"),
        ("helps PersonY", "PersonY needs to ask", "no such relation for PersonY"),
        ("helps PersonY", "PersonY is seen as weak", "no such relation for PersonY"),
    ],
)
def test_an_unclear_relation_is_refused(event, consequence, cause):
    with pytest.raises(ValueError, match=cause):
        read_statement(f"If PersonX {event}, then {consequence}")


def test_the_condition_is_about_personx():
    with pytest.raises(ValueError, match="must start with PersonX"):
        read_statement("If it rains, then PersonX gets wet")
