import pytest

from nl2fol.corpora.dket.have import normalise_have


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("heron := bird ^ E have long bill . ( T )", "heron := bird ^ E have . ( long bill )"),
        ("stool := = NUM have leg . ( T )", "stool := = NUM have . ( leg )"),
        ("stool := ( > 2 && < 5 ) have leg . ( T )", "stool := ( > 2 && < 5 ) have . ( leg )"),
        ("eel := A eat . ( ! E have shell . ( T ) )", "eel := A eat . ( ! E have . ( shell ) )"),
    ],
)
def test_the_two_spellings_become_one(formula, expected):
    assert normalise_have(formula) == normalise_have(expected) == expected


@pytest.mark.parametrize(
    "formula",
    [
        "owner := E have . ( T )",
        "pie := E have filling . ( plum )",
        "heron := A have bill . ( T )",
        "heron := E wade in . ( T )",
        "heron E have bill . ( T )",
    ],
)
def test_anything_else_is_kept(formula):
    assert normalise_have(formula) == formula
