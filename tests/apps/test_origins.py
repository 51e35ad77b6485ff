import pytest

from nl2fol import parse
from nl2fol.apps.origins import origins


@pytest.mark.parametrize(
    ("sentence", "formula", "expected"),
    [
        ("Geese can't fly.", "∀x (Goose(x) → ¬CanFly(x))", {"Goose": "Geese", "CanFly": "can fly"}),
        (
            "Emma was written by Jane Austen",
            "Writes(janeAusten, emma)",
            {"Writes": "written", "janeAusten": "Jane Austen", "emma": "Emma"},
        ),
        ("Dogs like who owned a dog", "∀x (OwnsDog(x) → Person(x))", {"OwnsDog": "owned dog", "Person": ""}),
        ("NASA is well-known.", "WellKnown(nasa)", {"WellKnown": "well-known", "nasa": "NASA"}),
    ],
)
def test_each_name_has_its_words(sentence, formula, expected):
    assert {name: " ".join(words) for name, words in origins(sentence, parse(formula)).items()} == expected
