"""The syntax tree. Nodes compare by identity, so that a pronoun can point at one."""

from dataclasses import dataclass
from typing import Any, Literal

from nl2fol.english.closed_words import UNITS
from nl2fol.english.inflection import singular
from nl2fol.english.words import Words
from nl2fol.logic.formula import Comparison

_MOST_COUNTED = 20

Node = Any
"""Any of the classes here. `Joined` and `Negated` hold nodes of every level."""
Parts = tuple[Any, ...]
"""What follows a subject, in order: `Word`s, noun phrases, and `Joined` runs of further parts."""


@dataclass(frozen=True, slots=True)
class Word:
    """Words that go into a predicate's name."""

    kind: Literal["modal", "verb", "adjective", "noun", "adverb", "preposition", "infinitive"]
    words: Words


@dataclass(frozen=True, slots=True, eq=False)
class Joined:
    """ "either" is exclusive except under a negation; "xor" always is."""

    connective: Literal["and", "or", "either", "xor"]
    members: tuple[Node, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Negated:
    member: Node


@dataclass(frozen=True, slots=True, eq=False)
class Name:
    words: Words
    asides: tuple[Node, ...] = ()
    """Predicates said of it in passing: "Tom, a painter,"."""


@dataclass(frozen=True, slots=True, eq=False)
class Pronoun:
    word: str
    other: bool = False
    """Whether it refers to something other than the sentence's first subject."""


@dataclass(frozen=True, slots=True, eq=False)
class Gap:
    """The place, in a relative clause, of the thing that it describes."""


@dataclass(frozen=True, slots=True, eq=False)
class Nominal:
    determiner: str
    """A value of `closed_words.DETERMINERS`; "count" or "number" (a bare numeral); or empty."""
    noun: Words = ()
    adjectives: tuple[Words, ...] = ()
    owner: Node = None
    complement: Parts = ()
    modifiers: tuple[Node, ...] = ()
    """Predicates that narrow it."""
    asides: tuple[Node, ...] = ()
    examples: Node = None
    count: tuple[Comparison, int] | None = None
    amount: Words = ()
    """The count as it was written."""
    tail: Words = ()
    """The words after the noun."""

    @property
    def is_measure(self) -> bool:
        """Whether its number is only part of a name. A prover would have to spell out a large count."""
        counts = self.count and self.noun and self.count[1] <= _MOST_COUNTED
        return bool(self.amount) and not (counts and singular(self.noun)[-1] not in UNITS)


@dataclass(frozen=True, slots=True, eq=False)
class Only:
    phrase: Node


@dataclass(frozen=True, slots=True, eq=False)
class Frame:
    """A predicate made of a verb, an adjective or a preposition, and what follows it."""

    parts: Parts


@dataclass(frozen=True, slots=True, eq=False)
class IsA:
    phrase: Node


@dataclass(frozen=True, slots=True, eq=False)
class Clause:
    """As a predicate, it has a `Gap`."""

    subject: Node
    predicate: Node


@dataclass(frozen=True, slots=True, eq=False)
class Conditional:
    connective: Literal["if", "onlyif", "iff", "unless"]
    condition: Node
    main: Node
    condition_first: bool
    otherwise: Node = None


@dataclass(frozen=True, slots=True, eq=False)
class ForEach:
    """ "For every student, ..."."""

    phrase: Nominal | Name
    statement: Node
