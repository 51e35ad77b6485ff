"""What a sentence means, before anything is named: referents, and conditions on them.

It is in the manner of discourse representation theory. Each word keeps its place in the sentence.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal, TypeAlias

from nl2fol.english.words import Word

Words = tuple[Word, ...]


@dataclass(frozen=True, slots=True)
class Referent:
    """Whatever a phrase introduces, for a quantifier to bind."""

    sentence: int
    offset: int
    member: int = 0
    """Tells apart several that one phrase introduces, as "two people" does."""


@dataclass(frozen=True, slots=True)
class Individual:
    """One thing, known by its name or by a description with "the"."""

    key: str
    words: Words = field(compare=False)
    is_mass: bool = field(default=False, compare=False)
    """Whether it is all there is of its kind, as water and chess are."""


Term = Referent | Individual
Piece = Word | Referent | Individual
Relation = Literal["=", "<", "≤", ">", "≥"]
Modality = Literal["must", "should", "may", "can", "leave", "might"]
"""`leave` is a "can" that gives permission."""
ANYONE = Referent(-1, 0)
"""The "you" of a rule."""


@dataclass(frozen=True, slots=True)
class Part:
    """An object, a prepositional phrase, an adverb or a clause, in a predication."""

    role: str
    """`theme`, `recipient`, `owner`, `time`, `degree`, `example`, or `other` for one that its words name."""
    pieces: tuple[Piece, ...]
    firm: bool = False
    """Without it, the rest need not hold: "good at chess", "almost"."""
    implies: "Meaning | None" = None
    degree: tuple[str, Relation] | None = None
    """Of a comparison: the plain adjective, and how the subject compares on it."""


@dataclass(frozen=True, slots=True)
class Modifier:
    """Before a noun, whose meaning it narrows in a way of its own: a large ant, a soccer team."""

    words: Words
    kind: Literal["compound", "gradable", "unreal"]


@dataclass(frozen=True, slots=True)
class Predication:
    """An event or a state. The head is in its dictionary form."""

    word_class: Literal["noun", "adjective", "verb", "phrase", "share"]
    """A `phrase` is a preposition with its object, or words kept whole. A `share` is "among many"."""
    head: Words
    subject: Term | None
    """None for the weather, and for a passive with no agent."""
    parts: tuple[Part, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    past: bool = False
    """A state that held. An event has no tense."""
    promoted: str = field(default="", compare=False)
    """Of a passive: the role of the sentence's subject."""


@dataclass(frozen=True, slots=True)
class Quantity:
    """A number that a thing has: its age, its height in centimetres, or the dollars that it amounts to."""

    attribute: Words
    unit: str
    owner: Term
    per: str = ""


@dataclass(frozen=True, slots=True)
class Measure:
    """`quantity` compares with `value`, which is added to `factor` times `other` if there is one."""

    quantity: Quantity
    relation: Relation
    value: Fraction
    wording: tuple[Piece, ...]
    other: Quantity | None = None
    factor: Fraction = Fraction(1)


@dataclass(frozen=True, slots=True)
class Same:
    left: Term
    right: Term


@dataclass(frozen=True, slots=True)
class Negation:
    content: "Meaning"


@dataclass(frozen=True, slots=True)
class Junction:
    word: Literal["and", "or", "either"]
    """`either` is exactly one."""
    members: tuple["Meaning", ...]


@dataclass(frozen=True, slots=True)
class Conditional:
    word: Literal["if", "only if", "iff"]
    condition: "Meaning"
    main: "Meaning"


@dataclass(frozen=True, slots=True)
class Quantified:
    word: Literal["every", "some", "only"]
    referent: Referent
    restrictor: "Meaning"
    scope: "Meaning"
    count: tuple[Literal["≥", "≤", "="], int] | None = None
    determiner: tuple[Piece, ...] = ()
    """What a name says before the noun, such as "two"."""
    folds: bool = False
    """Whether it may become part of a name, as in `OwnsDog`."""
    widened: bool = field(default=False, compare=False)
    """Whether it was "a" or "some", and became "every" to reach a pronoun."""


@dataclass(frozen=True, slots=True)
class Modal:
    modality: Modality
    bearer: Term | None
    content: "Meaning"
    hedge: Words = ()
    """Such as "usually". Nothing follows from a modal that has one."""
    words: Words = ()


Meaning: TypeAlias = Predication | Measure | Same | Negation | Junction | Conditional | Quantified | Modal
TRUE = Junction("and", ())


def said(text: str) -> Words:
    """Words that the sentence only implies, and which so have no place in it."""
    return tuple(Word(each, -1, -1) for each in text.split())


def text_of(words: Iterable[Word]) -> str:
    return " ".join(word.text for word in words)


def opening(part: Part) -> str:
    """Its first word, such as its preposition; or nothing if it starts with a term."""
    return text_of(each for each in part.pieces[:1] if isinstance(each, Word))


def individual(words: Words) -> Individual:
    if not (key := "".join(filter(str.isalnum, text_of(words).lower()))):
        raise ValueError("it would make a name of something that is no word")
    return Individual(key, words)


def all_of(members: Iterable[Meaning]) -> Meaning:
    flat = [each for member in members for each in conjuncts(member)]
    return flat[0] if len(flat) == 1 else Junction("and", tuple(flat))


def conjuncts(meaning: Meaning) -> tuple[Meaning, ...]:
    return meaning.members if isinstance(meaning, Junction) and meaning.word == "and" else (meaning,)


def negated(meaning: Meaning) -> Meaning:
    return meaning.content if isinstance(meaning, Negation) else Negation(meaning)


def inner(meaning: Meaning) -> tuple[Meaning, ...]:
    match meaning:
        case Junction():
            return meaning.members
        case Quantified():
            return meaning.restrictor, meaning.scope
        case Negation() | Modal():
            return (meaning.content,)
        case Conditional():
            return meaning.condition, meaning.main
    return ()


def with_inner(meaning: Meaning, new: Iterable[Meaning]) -> Meaning:
    match meaning:
        case Junction():
            return all_of(new) if meaning.word == "and" else Junction(meaning.word, tuple(new))
        case Quantified():
            restrictor, scope = new
            return replace(meaning, restrictor=restrictor, scope=scope)
        case Negation():
            return Negation(*new)
        case Modal():
            return replace(meaning, content=next(iter(new)))
        case Conditional():
            return Conditional(meaning.word, *new)
    return meaning


def rebuilt(meaning: Meaning, change: Callable[[Meaning], Meaning]) -> Meaning:
    """With `change` applied to each part, innermost first."""
    old = inner(meaning)
    new = [rebuilt(each, change) for each in old]
    return change(meaning if all(a is b for a, b in zip(old, new, strict=True)) else with_inner(meaning, new))


def within(meaning: Meaning) -> list[Meaning]:
    """The meaning and all its parts."""
    found = [meaning]
    for each in found:
        found += inner(each)
    return found


def own_terms(meaning: Meaning) -> Iterator[Term]:
    match meaning:
        case Predication():
            yield from [meaning.subject] if meaning.subject else ()
            yield from (each for part in meaning.parts for each in part.pieces if not isinstance(each, Word))
        case Measure():
            yield from (each.owner for each in (meaning.quantity, meaning.other) if each)
        case Same():
            yield from (meaning.left, meaning.right)
        case Modal(bearer=bearer) if bearer:
            yield bearer


def free_referents(meaning: Meaning) -> set[Referent]:
    free = {term for term in own_terms(meaning) if isinstance(term, Referent)}
    free.update(*map(free_referents, inner(meaning)))
    return free - {meaning.referent} if isinstance(meaning, Quantified) else free
