"""A subject and a predicate as a clause, in the one shape that the semantics expects."""

from dataclasses import replace
from itertools import permutations

from nl2fol.english import closed_words as closed
from nl2fol.english.grammar.rewriting import forbidden
from nl2fol.english.inflection import base, is_plural, singular
from nl2fol.english.tree import (
    Clause,
    Frame,
    IsA,
    Joined,
    Name,
    Negated,
    Node,
    Nominal,
    Only,
    Word,
)


def existence_of(things: Node) -> Node | None:
    match things:
        case Joined(connective, members):
            each = tuple(map(existence_of, members))
            return Joined(connective, each) if all(each) else None
        case Negated(member):
            return (inner := existence_of(member)) and Negated(inner)
        case Nominal(determiner) if determiner not in ("every", "the") and not things.owner:
            if determiner == "no":
                return Negated(existence_of(replace(things, determiner="some")))
            return Clause(things if things.amount else replace(things, determiner="some"), None)
    return None


def clause_of(subject: Node, predicate: Node) -> Node:
    denied = isinstance(predicate, Negated)
    if (
        isinstance(subject, Negated)
        and isinstance(merged := _merged(subject.member), Nominal)
        and merged is not subject.member
    ):
        subject = replace(merged, determiner="no")  # "Neither cats nor dogs"
    match subject, predicate.member if denied else predicate:
        case _, Frame((Word("verb", (verb,)),)) if base(verb) == "exist" and (
            exists := existence_of(subject)
        ):
            if not denied or getattr(subject, "determiner", None) in ("", "a"):
                return Negated(exists) if denied else exists
        case Nominal("the", adjectives=(("only",), *others)), IsA() | Joined() if not denied and (
            kinds := _kinds(predicate)
        ):
            return Clause(Only(kinds), IsA(replace(subject, determiner="a", adjectives=tuple(others))))
        case _, Joined("and", members) if all(
            isinstance(each, IsA) and isinstance(each.phrase, Name) for each in members
        ):
            if not isinstance(subject, Nominal) or denied:
                raise ValueError("it would make one thing of several names")
            return Clause(_kinds(predicate), IsA(subject))
        case _, IsA(Nominal("the", adjectives=(("only",), *others)) as kind) if not denied and _is_kinds(
            subject
        ):
            is_one = IsA(replace(kind, determiner="a", adjectives=tuple(others)))
            return Joined("and", (Clause(_merged(subject), is_one), Clause(Only(subject), is_one)))
        case Nominal("", noun), Frame((Word("verb", ("include",)), listed)) if is_plural(noun) and _is_kinds(
            listed
        ):
            raise ValueError("'include' may give examples or parts; write 'are' or 'have'")
        case Nominal(), IsA(Name() as name) if subject.determiner == "the" or subject.owner:
            return Clause(name, Negated(IsA(subject)) if denied else IsA(subject))
    if mutual := _mutual(subject, predicate.member if denied else predicate):
        return Negated(mutual) if denied else mutual
    subject = _merged(subject)

    return Clause(subject, forbidden(predicate) if getattr(subject, "determiner", "") == "no" else predicate)


def _mutual(subject: Node, predicate: Node) -> Node | None:
    """ "Ann and Bob are friends": each is a friend of the other."""
    if not (isinstance(subject, Joined) and subject.connective == "and"):
        return None
    pairs = [*permutations(subject.members, 2)]
    match predicate:
        case IsA(Nominal("", noun, tail=()) as kind) if singular(noun)[-1] in closed.MUTUAL:
            link = Word("preposition", (closed.MUTUAL[singular(noun)[-1]],))
            return Joined("and", tuple(Clause(a, IsA(replace(kind, complement=(link, b)))) for a, b in pairs))
        case Frame((Word("adjective", (word,)) as state,)) if word in closed.MUTUAL:
            link = Word("preposition", (closed.MUTUAL[word],))
            return Joined("and", tuple(Clause(a, Frame((state, link, b))) for a, b in pairs))
    return None


def _is_kinds(phrase: Node) -> bool:
    return isinstance(phrase, Joined) or is_plural(getattr(phrase, "noun", ()))


def _kinds(predicate: Node) -> Node | None:
    """The noun phrases of "is A, B and C"."""
    members = predicate.members if isinstance(predicate, Joined) else (predicate,)
    if not all(isinstance(each, IsA) for each in members):
        return None
    return Joined("and", tuple(each.phrase for each in members)) if members[1:] else predicate.phrase


def _merged(subject: Node) -> Node:
    """ "Cats and dogs that bite" is one class, so that a pronoun can refer to it."""
    if not (isinstance(subject, Joined) and all(isinstance(each, Nominal) for each in subject.members)):
        return subject
    *others, last = members = subject.members
    determiners = {each.determiner for each in members}
    general = all(each.determiner or is_plural(each.noun) for each in members)
    if not (general and len(determiners) == 1 and last.determiner in ("", "a", "every", "any", "no")):
        return subject
    if any(each.owner or each.asides or each.examples for each in members):
        return subject
    if last.determiner == "a" and subject.connective == "and":
        return subject
    shared = () if any(each.modifiers for each in others) else last.modifiers
    kinds = (
        IsA(replace(each, determiner="a", modifiers=() if shared else each.modifiers)) for each in members
    )
    return Nominal(last.determiner or "a", modifiers=(Joined("or", tuple(kinds)), *shared))
