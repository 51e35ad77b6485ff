"""How each relation frames its inference: whom it is about, and the words that keep the relation."""

from dataclasses import dataclass
from enum import Enum, auto

from nl2fol.atomic.statement import BLANK


class Mood(Enum):
    EVENT = auto()
    FACT = auto()
    WISH = auto()
    """What is wanted, needed or possible: an infinitive or a thing."""
    FEELING = auto()
    TRAIT = auto()
    THING = auto()
    CONDITION = auto()
    """A whole sentence that is named and not asserted."""


@dataclass(frozen=True, slots=True, eq=False)
class Frame:
    mood: Mood
    prefix: tuple[str, ...] = ()
    """What the name of every clause starts with."""
    before_verb: tuple[str, ...] = ()
    before_thing: tuple[str, ...] = ()
    holder: str = "x"
    """`x`, `y` for the others, `a` for the thing that stands in place of an event, or the event's blank."""
    negated: bool = False


def _wish(verb: str, holder: str = "x", negated: bool = False) -> Frame:
    return Frame(Mood.WISH, (verb,), ("to",), (), holder, negated)


def _fact(*prefix: str, holder: str = "x") -> Frame:
    return Frame(Mood.FACT, prefix, (), ("have",), holder)


EVENT = Frame(Mood.EVENT, before_thing=("have",))
FACT = _fact()
UNNEGATED_EVENT = Frame(Mood.EVENT, before_thing=("have",))
"""Keeps `not` in the name, so that the blank of `never found ___` can be spoken of."""
FRAMES = {
    "xAttr": Frame(Mood.TRAIT, before_thing=("have",)),
    "xIntent": _wish("intend"),
    "xReact": Frame(Mood.FEELING, ("feel",)),
    "oReact": Frame(Mood.FEELING, ("feel",), holder="y"),
    "xEffect": FACT,
    "oEffect": _fact(holder="y"),
    "xNeed": _wish("need"),
    "xWant": _wish("want"),
    "oWant": _wish("want", "y"),
    "AtLocation": Frame(Mood.THING, ("can", "be", "found", "at"), holder="a"),
    "CapableOf": Frame(Mood.WISH, ("can",), (), ("do",), "a"),
    "Causes": Frame(Mood.THING, ("can", "cause"), holder="a"),
    "Desires": _wish("want", "a"),
    "HasProperty": Frame(Mood.TRAIT, before_thing=("have",), holder="a"),
    "HasSubEvent": Frame(Mood.WISH, ("may", "meanwhile"), (), ("have",)),
    "HinderedBy": Frame(Mood.CONDITION, ("can", "be", "hindered", "if"), (), ("have",)),
    "MadeUpOf": Frame(Mood.THING, ("made", "up", "of"), holder="a"),
    "NotDesires": _wish("want", "a", negated=True),
    "ObjectUse": Frame(Mood.WISH, ("can", "be", "used"), ("to",), ("for",), "a"),
    "isAfter": _fact("earlier"),
    "isBefore": _fact("later"),
    "isFilledBy": Frame(Mood.THING, ("can", "be"), holder=BLANK),
    "xReason": Frame(Mood.CONDITION, ("act", "because"), (), ("of",)),
}
