"""The words and arguments of one atom, and the one order that they have whatever the voice."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from nl2fol.english import closed_words as closed
from nl2fol.english.inflection import base, is_participle
from nl2fol.english.tree import Word
from nl2fol.english.words import Words
from nl2fol.logic.formula import (
    Constant,
    Term,
    Variable,
)


@dataclass(frozen=True, slots=True)
class Folded:
    """An object that is part of the predicate's name. Its complement follows, up to the next `UNFOLD`."""

    noun: Words
    adjectives: tuple[Words, ...] = ()
    amount: Words = ()
    number: int | None = None
    mass: bool = False
    own: bool = False
    """Whether it is the subject's: "her car"."""


UNFOLD = Word("noun", ())
Piece = Word | Folded | Term
_DATE = re.compile(
    r"\d\w*|(?:january|february|march|april|may|june|july|august|september|october|november|december)\d\w*|\w+day|end|deadline"
)
BY, _TO = Word("preposition", ("by",)), Word("preposition", ("to",))


def end_of(pieces: Sequence[Piece], start: int) -> int:
    """The position after the argument that starts here."""
    depth = 0
    for at in range(start, len(pieces)):
        depth += isinstance(pieces[at], Folded) - (pieces[at] == UNFOLD)
        if not depth:
            return at + 1
    raise AssertionError("every Folded has its UNFOLD")


def outer(pieces: Sequence[Piece]) -> list[int]:
    """The positions that lie inside no folded object."""
    starts = [0]
    while (end := end_of(pieces, starts[-1])) < len(pieces):
        starts.append(end)
    return starts


def active(subject: Term | None, pieces: list[Piece]) -> tuple[Term | None, list[Piece]]:
    """ "is loved by Tom" becomes "Tom loves"."""
    start = 2 if isinstance(pieces[0], Word) and pieces[0].kind == "modal" else 0
    head = pieces[start] if start < len(pieces) else None
    if not (
        subject and isinstance(head, Word) and head.kind == "adjective" and is_participle(head.words[-1])
    ):
        return subject, pieces
    for at in outer(pieces):
        piece, agent = pieces[at], pieces[at + 1] if at + 1 < len(pieces) else None
        if at > start and isinstance(piece, Word) and piece.kind in ("infinitive", "adjective", "noun"):
            break
        if piece == BY and isinstance(agent, Variable | Constant):
            if isinstance(agent, Constant) and _DATE.fullmatch(agent.name):  # "finished by 2020"
                break
            verb = [*pieces[: start // 2], Word("verb", head.words[-1:])]
            between, adverbs = pieces[start + 1 : at], [Word("adverb", (each,)) for each in head.words[:-1]]
            stranded = len(between) == 1 and isinstance(between[0], Word) and between[0].kind == "preposition"
            middle = [*between, subject] if stranded else [subject, *between]
            return agent, [*verb, *middle, *pieces[at + 2 :], *adverbs]
    return subject, pieces


def in_order(pieces: list[Piece]) -> list[Piece]:
    """Adverbs go last, and "gives Ann a book" becomes "gives a book to Ann"."""
    adverbs = [each for each in pieces[1:] if isinstance(each, Word) and each.kind == "adverb"]
    pieces = [*(each for each in pieces if each not in adverbs), *adverbs]
    for at, verb in enumerate(pieces[:-2]):
        if (
            isinstance(verb, Word)
            and verb.kind in ("verb", "infinitive")
            and base(verb.words[0]) in closed.GIVING
        ):
            middle = end_of(pieces, at + 1)
            if middle < len(pieces) and not any(isinstance(pieces[each], Word) for each in (at + 1, middle)):
                end = end_of(pieces, middle)
                return [*pieces[: at + 1], *pieces[middle:end], _TO, *pieces[at + 1 : middle], *pieces[end:]]
    return pieces
