"""Words paired with their meaning, and how they combine."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from nl2fol.corpora.definitions.choices import Draw
from nl2fol.corpora.definitions.content_words import Words
from nl2fol.logic.description import Concept, Intersection, Named, Top, Union, intersection, union
from nl2fol.logic.names import name_from_words


@dataclass(frozen=True, slots=True)
class Phrase:
    words: Words
    concept: Concept


def named(name: Words) -> Named:
    return Named(name_from_words(name))


def all_of(concepts: Iterable[Concept]) -> Concept:
    """A flat intersection, without ⊤."""
    flat = [x for c in concepts for x in (c.operands if isinstance(c, Intersection) else (c,))]
    return intersection([concept for concept in flat if not isinstance(concept, Top)])


def any_of(concepts: Iterable[Concept]) -> Concept:
    """A flat union."""
    return union([x for c in concepts for x in (c.operands if isinstance(c, Union) else (c,))])


def joined(conjunction: str, concepts: Iterable[Concept]) -> Concept:
    return any_of(concepts) if conjunction == "or" else all_of(concepts)


def series(draw: Draw, items: Sequence[Words], *conjunction: str) -> Words:
    """`a and b`, `a, b and c` or `a, b, and c`."""
    *front, last = items
    if not front:
        return last
    words = tuple(word for item in front for word in (*item, ","))
    if conjunction == ("or",) and draw.chance(0.025):
        conjunction = ("and/or",)
    serial_comma = draw.chance(0.5 if len(front) > 1 else 0.03)
    return (*(words if serial_comma else words[:-1]), *conjunction, *last)


def length_of_series(draw: Draw) -> int:
    return draw.among(((72, 2), (22, 3), (5, 4), (1, 5)))
