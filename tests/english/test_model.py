"""The bundled model, from the sentence alone."""

import re
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs" / "english.md").read_text("utf-8")
EXAMPLES = re.findall(r"\| ([A-Z][^|`]+\.) \| `([^`]+)` \|$", PAGE, re.MULTILINE)


def test_the_manuals_examples(translate):
    assert len(EXAMPLES) > 35
    found = translate([sentence for sentence, _ in EXAMPLES])
    assert [(each.text, each.error or str(each.formula)) for each in found] == EXAMPLES


@pytest.mark.parametrize(
    "typed",
    [
        "Every owl hunts mice",
        "EVERY OWL HUNTS MICE.",
        "Every Owl Hunts Mice",
        "every owl hunts mice.",
        " • Every  owl hunts mice. ",
        "3. Every owl hunts mice!",
        "“Every owl hunts mice.”",
    ],
)
def test_typing_makes_no_difference(translate, typed):
    assert str(translate(typed).formula) == "∀x (Owl(x) → HuntsMouse(x))"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Do owls hunt?", "question"),
        ("Close the window.", "command"),
        ("Most owls hunt.", '"most"'),
        ("Owls usually hunt.", '"usually"'),
        ("Alle Eulen jagen in der Nacht.", "English"),
        ("of the hunts owl if green and", "English"),
        ("owl " * 200, "too long"),
    ],
)
def test_refusals(translate, text, reason):
    found = translate(text)
    assert (found.formula, found.confidence) == (None, 0)
    assert reason in found.error


def test_sixty_words_are_refused_as_unsure_though_the_likeliest_tree_is_right(translate, monkeypatch):
    acts = [
        f"{verb} {thing}" for verb in ("owns", "paints", "sells") for thing in ("a boat", "a cart", "a vase")
    ]
    sentence = (
        f"If a merchant {', '.join(acts)}, and pays taxes, then the merchant {', '.join(acts)}, or sleeps."
    )
    assert len(sentence.split()) > 60
    atoms = [
        f"{verb}{thing}(x)" for verb in ("Owns", "Paints", "Sells") for thing in ("Boat", "Cart", "Vase")
    ]
    wanted = f"∀x (Merchant(x) ∧ {' ∧ '.join(atoms)} ∧ PaysTax(x) → {' ∨ '.join(atoms)} ∨ Sleeps(x))"
    assert "split it into shorter ones" in translate(sentence).error
    monkeypatch.setattr("nl2fol.models.parsing.analyser.LEAST_CONFIDENCE", 0)
    assert str(translate(sentence).formula) == wanted
