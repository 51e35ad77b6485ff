"""The convention's choices: what becomes a constant, a variable or part of a name, and what is refused."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from nl2fol.english import closed_words as closed
from nl2fol.english.inflection import base, is_plural, singular
from nl2fol.english.semantics.mentions import Referent
from nl2fol.english.semantics.pieces import Folded, Piece
from nl2fol.english.tree import (
    Clause,
    Conditional,
    Frame,
    IsA,
    Joined,
    Name,
    Negated,
    Node,
    Nominal,
    Parts,
    Pronoun,
    Word,
)
from nl2fol.english.words import Words

_MOST_QUANTIFIED = 50
_DUTIES = (Word("modal", ("must",)), Word("modal", ("should",)))
_POINTING = frozenset({*closed.PRONOUNS, *closed.POSSESSIVES, *closed.REFLEXIVES, "a", "an", "every", "each"})


class Place(NamedTuple):
    """Where a phrase stands."""

    subject: Referent | None = None
    """Of the clause; None while the subject itself is read."""
    gap: Referent | None = None
    outer: Referent | None = None
    """Inside a noun phrase, the subject of the clause around it."""
    is_condition: bool = False
    """Under "if", or narrowing a subject, where "either" allows both."""
    denied: bool = False
    supposed: bool = False
    """In a condition or a relative clause, where "a" and "any" mean "some"."""
    conditional: bool = False
    """In either half of a conditional."""
    awaits_condition: bool = False
    sorts: bool = False
    """Whether the clause sorts its subject into alternatives."""


def folds(nominal: Nominal, before: Sequence[Piece], after: Parts) -> bool:
    """Whether an object goes into the predicate's name, and not into a variable or a constant."""
    if nominal.is_measure:
        return not nominal.modifiers
    if nominal.modifiers or not nominal.noun or nominal.determiner in ("every", "count"):
        return False
    if is_opaque(before):
        return not definite_words(nominal)
    return nominal.determiner not in ("some", "any") and not definite_words(nominal)


def denies(nominal: Nominal, before: Sequence[Piece]) -> bool:
    """Whether "no" denies the predicate ("has no fur"), not only a part ("a house with no door")."""
    inner = is_embedded(before) or any(isinstance(each, Folded) or each in _DUTIES for each in before)
    return nominal.determiner == "no" and not inner


def folded(nominal: Nominal, before: Sequence[Piece], own: bool) -> Folded:
    if nominal.determiner == "no" and not denies(nominal, before):
        return Folded(nominal.noun, nominal.adjectives, ("no",))
    number = nominal.count[1] if nominal.count and not nominal.is_measure else None
    mass = not (nominal.determiner or nominal.owner or is_plural(nominal.noun))
    return Folded(nominal.noun, nominal.adjectives, nominal.amount, number, mass, own)


def is_opaque(before: Sequence[Piece]) -> bool:
    return bool(before) and before[-1] == Word("preposition", ("without",))


def is_embedded(before: Sequence[Piece]) -> bool:
    return any(
        isinstance(each, Word) and each.kind == "infinitive" and each.words != ("be",) for each in before
    )


def is_state(parts: Parts) -> bool:
    first = parts[0].members[0] if isinstance(parts[0], Joined) else parts[0]
    return isinstance(first, Word) and first.kind in ("adjective", "preposition")


def definite_words(nominal: Nominal, is_subject: bool = False) -> Words | None:
    """The name of the one thing that a phrase stands for: "the cat", "Tom's dog", or as a subject "water"."""
    owner = nominal.owner
    if not nominal.noun or is_plural(nominal.noun) or not _POINTING.isdisjoint(nominal.tail):
        return None
    words = (*(word for each in nominal.adjectives for word in each), *nominal.noun)
    tail = tuple(word for word in nominal.tail if word != "the")
    if isinstance(owner, Name | Nominal) and not nominal.determiner:
        whose = owner.words if isinstance(owner, Name) else definite_words(owner)
        return (*words, "of", *whose, *tail) if whose else None
    if isinstance(owner, Pronoun) and owner.word in ("my", "our") and is_subject:
        return (owner.word, *words, *tail)
    if owner or nominal.determiner not in ("the", ""):
        return None
    if is_subject:
        return None if nominal.modifiers and not nominal.determiner else words + tail
    named = all(isinstance(each, Word | Name) or _is_definite(each) for each in nominal.complement)
    return words + tail if nominal.determiner and named else None


def _is_definite(part: Node) -> bool:
    return isinstance(part, Nominal) and bool(definite_words(part))


def whole_of(nominal: Nominal) -> Node | None:
    """The thing that a subject such as "its price" or "the price of a house" is really about."""
    if nominal.modifiers or nominal.asides or nominal.examples:
        return None
    if nominal.owner and not nominal.determiner and not nominal.complement:
        named = isinstance(nominal.owner, Name) or _is_definite(nominal.owner)
        return None if named else nominal.owner
    match nominal.complement:
        case (Word(words=("of",)), Nominal() | Pronoun() as whole) if nominal.determiner == "the":
            return None if _is_definite(whole) else whole
    return None


def linked(nominal: Nominal) -> tuple[Nominal, Callable[[Referent], Nominal]] | None:
    """The "every class" of "a student in every class", and how to put one class in its place."""
    if nominal.determiner not in ("a", "some", "count", "number"):
        return None
    match nominal.complement, nominal.modifiers:
        case (Word() as link, Nominal("every") as each), ():
            return each, lambda one: replace(nominal, determiner=_particular(nominal), complement=(link, one))
        case _, (Frame((Word("preposition") as link, Nominal("every") as each)),):
            return each, lambda one: replace(
                nominal, determiner=_particular(nominal), modifiers=(Frame((link, one)),)
            )
    return None


def _particular(nominal: Nominal) -> str:
    return "some" if nominal.determiner == "a" else nominal.determiner


def noun_of(nominal: Nominal, narrowed: bool) -> Words:
    """ "things" says nothing, and nor does "people" once something else narrows it: it is "anyone"."""
    noun = singular(nominal.noun)
    if nominal.complement or nominal.owner or len(noun) != 1:
        return nominal.noun
    narrowed = narrowed or bool(nominal.modifiers or nominal.adjectives)
    return () if noun[0] in ("thing", "one") or (narrowed and noun[0] in closed.PEOPLE) else nominal.noun


def quantifier(nominal: Nominal, referred: bool, place: Place) -> str:
    """ "every", "some", "no" or "count"."""
    is_subject, supposed, denied = place.subject is None, place.supposed, place.denied
    match nominal.determiner:
        case "count" | "number":
            if (
                not nominal.count
                or nominal.count[1] > _MOST_QUANTIFIED
                or not nominal.noun
                or singular(nominal.noun)[-1] in closed.UNITS
            ):
                raise ValueError(f"it cannot count {' '.join(nominal.amount + nominal.noun)!r}")
            return "some" if nominal.count == ("≥", 1) else "count"
        case "any":
            return "some" if supposed or denied else "every"
        case "some":
            if denied and not (is_subject or supposed or (nominal.modifiers and not nominal.noun)):
                raise ValueError(
                    "'some' after a negation can be read in two ways; write 'any' or 'not every'"
                )
            general = place.conditional and referred and not (supposed or denied or nominal.noun)
            return "every" if general else "some"
        case "every" | "no":
            return nominal.determiner
        case "these":
            raise ValueError(f"it cannot tell which {' '.join(nominal.noun)} are meant")
    plural = is_plural(nominal.noun)
    if nominal.determiner == "the" or nominal.owner:
        return "every" if plural and not (supposed and referred) else "some"
    if not is_subject:  # "A user may edit a file if she owns it" is about every file.
        return "every" if referred and place.awaits_condition and not (supposed or denied) else "some"
    if supposed:
        return "some" if referred or place.gap or not plural else "every"
    return "some" if place.conditional and not (place.awaits_condition or plural) else "every"


def resuming(statement: Node, each: Nominal) -> Node:
    """In "For all cats, if a cat purrs, ...", "a cat" is the same one."""
    if isinstance(statement, Conditional) and isinstance(clause := statement.condition, Clause):
        subject = clause.subject
        plain = isinstance(subject, Nominal) and not (subject.tail or subject.adjectives or subject.owner)
        nouns = ((), ("person",), singular(each.noun), singular(each.noun)[-1:])
        if plain and subject.determiner in ("a", "some", "") and singular(subject.noun) in nouns:
            return replace(statement, condition=Clause(Pronoun("they"), clause.predicate))
    return statement


def restated(statement: Node, topic: Node) -> Node:
    """With the topic in place of the pronoun that opens it."""
    if not isinstance(topic, Nominal) or topic.determiner not in ("", "a", "every", "any", "some"):
        return statement
    match statement:
        case Clause(Pronoun("it" | "they" | "he" | "she", False), predicate) if topic.determiner != "some":
            return Clause(topic, predicate)
        case Conditional(condition_first=True):
            return replace(statement, condition=restated(statement.condition, topic))
        case Conditional():
            return replace(statement, main=restated(statement.main, topic))
    return statement


def sorts_everything(clause: Clause) -> bool:
    """ "Something is either a plant or an animal" is about all things."""
    subject, choices = clause.subject, clause.predicate
    bare = (
        isinstance(subject, Nominal) and subject.determiner == "some" and not (subject.noun or subject.tail)
    )
    return bare and choices.connective != "or" and all(isinstance(each, IsA) for each in choices.members)


def is_generic(statement: Node) -> bool:
    """Whether it speaks of each of a kind with no word for "all": "A door opens", "Doors open"."""
    subject = getattr(statement, "subject", None)
    return isinstance(subject, Nominal) and subject.determiner in ("", "a")


def looks_ahead(conditional: Conditional) -> bool:
    """ "If he is rich, Tom is happy"."""
    condition = conditional.condition
    if not isinstance(condition, Clause) or is_weather(condition, False):
        return False
    subject = getattr(condition.subject, "owner", None) or condition.subject
    return isinstance(subject, Pronoun) and subject.word not in ("you", "i", "we", "your", "my", "our")


def is_weather(clause: Clause, has_topic: bool) -> bool:
    """Whether the subject is the "it" of "it rains"."""
    if not (isinstance(clause.subject, Pronoun) and clause.subject.word == "it"):
        return False
    said = closed.WEATHER if has_topic else closed.AMBIENT
    return all(base(word) in said or word in said for word in _heads(clause.predicate))


def _heads(predicate: Node) -> list[str]:
    match predicate:
        case Joined(_, members):
            return [word for member in members for word in _heads(member)]
        case Negated(member):
            return _heads(member)
        case Frame((Word(words=words), *_)):
            return [words[-1]]
    phrase = getattr(predicate, "phrase", None)
    return [(getattr(phrase, "words", None) or getattr(phrase, "noun", None) or ("",))[-1]]


def check_clause(clause: Clause, supposed: bool) -> None:
    """Raises ValueError for a claim about a share of things, which no quantifier states."""
    subject = clause.subject
    if not isinstance(subject, Nominal):
        return
    first = subject.adjectives[0][0] if subject.adjectives and subject.determiner != "the" else ""
    share = singular(subject.noun)[-1] if subject.noun and subject.complement else ""
    if subject.determiner == "the" and share == "number":
        share = ""
    vague = closed.SHARES.intersection((first, share, *subject.noun[:1] * (len(subject.noun) > 1)))
    if not supposed and subject.determiner in ("", "a") and (subject.determiner or is_plural(subject.noun)):
        vague |= closed.FREQUENCIES.intersection(_adverbs(clause.predicate))
    if vague - {"number", "third", "quarter", "half"} or share in vague:
        raise ValueError(f"first-order logic has no quantifier for {min(vague)!r}")


def _adverbs(predicate: Node) -> list[str]:
    match predicate:
        case Joined(_, members):
            return [word for member in members for word in _adverbs(member)]
        case Negated(member):
            return _adverbs(member)
        case Frame(parts):
            return [word for part in parts if isinstance(part, Word) for word in part.words]
    return []
