"""How words become the name of a predicate or a constant."""

import re
from collections.abc import Iterable, Sequence

from nl2fol.english import lexicon
from nl2fol.english.inflection import base, present, singular
from nl2fol.english.semantics.pieces import Folded, Piece
from nl2fol.english.tree import Word
from nl2fol.english.words import Words
from nl2fol.logic.formula import (
    Atom,
    Constant,
    Term,
)

_SYMBOLS = str.maketrans(
    {"%": " percent", "$": "dollar ", "€": "euro ", "£": "pound ", "+": " plus", "#": " sharp ", "&": " and "}
)
_DROPPED = re.compile(r"(?<=\d),(?=\d{3})|'|(?<!\d)\.|\.(?!\d)")
_MINUS = re.compile(r"(?<!\S)-(?=\d)")
_BETWEEN_DIGITS = re.compile(r"(?<=\d)[\W_]+(?=\d)")
_SMALL_NUMBERS = {str(value): word for word, value in lexicon.number_words().items() if value <= 12}
_ARTICLES = frozenset({"a", "an", "the"})


def constant(words: Iterable[str]) -> Constant:
    words = tuple(" ".join(words).replace('"', " ").split())
    name = _camel_case(words[1:] if words[0] == "the" and words[1:] else words).removeprefix("_")
    return Constant(name[0].lower() + name[1:])


def _camel_case(words: Iterable[str]) -> str:
    text = _BETWEEN_DIGITS.sub(
        "_", _DROPPED.sub("", _MINUS.sub("minus ", " ".join(words))).translate(_SYMBOLS)
    )
    if not (pieces := re.findall(r"\w+", text)):
        raise ValueError("it would make a name of something that is no word")
    return "".join(piece[0].upper() + piece[1:] for piece in pieces)


def spelling(piece: Word | Folded, after_modal: bool) -> Words:
    if isinstance(piece, Folded):
        amount = (_SMALL_NUMBERS.get(word, word) for word in piece.amount)
        return (
            *["own"] * piece.own,
            *amount,
            *(word for each in piece.adjectives for word in each),
            *singular(piece.noun),
        )
    if piece.kind == "verb":
        return ((base if after_modal else present)(piece.words[0]), *piece.words[1:])
    return singular(piece.words) if piece.kind == "noun" else piece.words


def spelt(subject: Term | None, pieces: Sequence[Piece]) -> Atom:
    words: list[str] = []
    after_modal = False
    for piece in pieces:
        if isinstance(piece, Word | Folded):
            words += spelling(piece, after_modal)
            after_modal = isinstance(piece, Word) and piece.kind == "modal"
    words = [word for word in words if word not in _ARTICLES] or words
    terms = tuple(each for each in (subject, *pieces) if isinstance(each, Term))
    return Atom(_camel_case(words[1:] if words[0] == "be" and words[1:] else words), terms)
