"""The words of a sentence that each name of its formula came from, matched by lemma."""

import re

from nl2fol.english import lexicon
from nl2fol.english.inflection import base
from nl2fol.english.words import split
from nl2fol.logic.description import first_order
from nl2fol.logic.formula import Formula
from nl2fol.reasoning.signature import signature

_BETWEEN_PARTS = re.compile(r"[\W_]+|(?<=\D)(?=\d)|(?<=\d)(?=\D)")


def origins(sentence: str, formula: Formula) -> dict[str, list[str]]:
    """Each predicate and constant with its words, in the sentence's order. It may have none."""
    words = split(sentence)
    lemmas = [set().union(*map(_lemmas, _parts(word))) for word in words]
    found = {}
    for name, _ in signature(first_order(formula)):
        choices = [[at for at, each in enumerate(lemmas) if each & _lemmas(part)] for part in _parts(name)]
        found[name] = [words[at] for at in _closest([places for places in choices if places])]
    return found


def _parts(name: str) -> list[str]:
    spaced = "".join(f" {letter}" if letter.isupper() else letter for letter in name)
    initials_joined = re.sub(r"(?<=\b[A-Z]) (?=[A-Z]\b)", "", spaced)
    return [part for part in _BETWEEN_PARTS.split(initials_joined.lower()) if part]


def _lemmas(word: str) -> set[str]:
    return {word, base(word), lexicon.singular(word), str(lexicon.number_words().get(word, word))}


def _closest(choices: list[list[int]]) -> list[int]:
    """One place for each part. Where a word is repeated, the places that lie closest together."""
    picks = [
        sorted({min(places, key=lambda at: abs(at - anchor)) for places in choices})
        for anchor in min(choices, key=len, default=[])
    ]
    return min(picks, key=lambda pick: pick[-1] - pick[0], default=[])
