"""Noun phrases."""

from dataclasses import replace
from typing import Literal

from nl2fol.english import closed_words as closed
from nl2fol.english.grammar import complements, predicates
from nl2fol.english.grammar import modifiers as after_noun
from nl2fol.english.grammar.coordination import coordinated
from nl2fol.english.grammar.heads import possessed
from nl2fol.english.grammar.parser import NESTED, Found, Parser, Role, deeper, rule
from nl2fol.english.inflection import is_gerund, is_plural
from nl2fol.english.tree import (
    Frame,
    IsA,
    Joined,
    Name,
    Negated,
    Node,
    Nominal,
    Only,
    Pronoun,
    Word,
)

_AMONG: dict[str, Literal["and", "or", "xor"]] = {
    **dict.fromkeys(("each of", "all of"), "and"),
    **dict.fromkeys(("none of", "one of", "at least one of"), "or"),
    **dict.fromkeys(("exactly one of", "only one of"), "xor"),
}
_NAMING = {Word("adjective", (word,)) for word in ("named", "called", "titled")}


def phrases(parser: Parser, at: int, depth: int, role: Role) -> Found:
    return coordinated(parser, at, phrase, depth, role)


@rule
def phrase(parser: Parser, at: int, depth: int, opener: str, role: Role) -> Found:
    word = parser.words[at]
    yield from _among_names(parser, at, depth)
    for head, middle in possessed(parser, at):
        if isinstance(head, Name) and role == "subject" and _is_a_people(parser, at, head):
            yield from _completed(parser, middle, depth, role, Nominal("", head.words))
        elif isinstance(head, Name):
            for asides, end in after_noun.asides_at(parser, middle, role):
                yield replace(head, asides=head.asides + asides), end
            yield head, middle
        else:
            yield from _completed(parser, middle, depth, role, head)
    if word in closed.PRONOUNS or word in closed.REFLEXIVES:
        yield Pronoun(word, parser.items[at].mark == "o"), at + 1
    elif word == "one" and role == "subject" and parser.has_verb(at + 1):
        yield Nominal("a"), at + 1
    elif word == "only":
        yield from (
            (Only(each), end)
            for each, end in phrases(parser, at + 1, depth, "kind" if role == "object" else role)
            if getattr(each, "determiner", "") not in ("some", "every", "no")
        )
    elif word == "not" and parser.words[at + 1] == "both" and role == "subject":
        yield from ((Negated(each), end) for each, end in phrases(parser, at + 1, depth, role))
    elif word == "not" and role != "kind" and _may_be_denied(parser, at):
        yield from ((Negated(each), end) for each, end in phrase(parser, at + 1, depth, opener, role))
    elif word in ("whoever", "whatever"):
        for predicate, end in predicates.predicates(parser, at + 1, depth):
            yield Nominal("every", modifiers=(predicate,)), end
    elif role == "subject" and parser.kinds[at] == "v" and is_gerund(parser.items[at].words[0]):
        for _, end in complements.parts(parser, at + 1, NESTED, 1, False):
            if {"and", "or", "not", "no"}.isdisjoint(text := parser.text(at, end)):
                yield Name(text), end


def _among_names(parser: Parser, at: int, depth: int) -> Found:
    """ "exactly one of Tom, Ann and Bob"."""
    start = at + 1 + (parser.words[at] in closed.COMPARISONS)
    said = " ".join(parser.words[at:start])
    for listed, end in phrases(parser, start, deeper(depth), "object") if said in _AMONG else ():
        if isinstance(listed, Joined) and all(isinstance(each, Name) for each in listed.members):
            choice = Joined(_AMONG[said], listed.members)
            yield Negated(choice) if said == "none of" else choice, end


def _is_a_people(parser: Parser, at: int, name: Name) -> bool:
    """ "Germans speak" is about each German."""

    alone = parser.kinds[at] == "m" and parser.words[at - 1] not in ("and", "or", "nor")
    return alone and bool(parser.wants_plural(at + 1)) and is_plural(name.words)


def is_many(phrase: Node) -> bool | None:
    """Whether it takes a plural verb, where its form shows that."""
    if isinstance(phrase, Pronoun):
        return phrase.word not in ("he", "she", "it") if phrase.word != "i" else None
    if not isinstance(phrase, Nominal) or not phrase.noun:
        return None
    if phrase.determiner == "a" or (phrase.determiner == "every" and phrase.noun[-1][-1] != "s"):
        return False if phrase.determiner == "a" and not is_plural(phrase.noun) else None
    return True if is_plural(phrase.noun) else None


def _may_be_denied(parser: Parser, at: int) -> bool:
    after = parser.words[at + 1]
    every = "every" in (closed.DETERMINERS.get(after), closed.QUANTIFIERS.get(after))
    return every or parser.words[at - 1] in ("but", "and")


def _completed(parser: Parser, at: int, depth: int, role: Role, head: Nominal) -> Found:
    """An object keeps only "of" and relative clauses, unless it is quantified. The verb takes the rest."""
    wide = role != "object" or not head.noun or head.determiner in ("every", "any", "count")
    wide &= not (head.amount and (role == "kind" or head.is_measure))
    for complement, middle in after_noun.complement_at(parser, at, depth, role, bool(head.noun)):
        for modifiers, end in after_noun.modifiers_at(parser, middle, depth, role, wide):
            if (
                modifiers
                and parser.words[middle] in closed.RELATIVES
                and not _may_describe(parser, middle, head, at)
            ):
                continue
            if end == at:
                nominal = head
            else:
                nominal = replace(head, complement=complement, modifiers=modifiers, tail=parser.text(at, end))
            yield from _named(parser, end, role, nominal)
            if head.determiner in ("every", "any", "no") or (role == "subject" and is_plural(head.noun)):
                for exception, last in after_noun.exceptions_at(parser, end, depth):
                    yield replace(nominal, modifiers=(*modifiers, exception)), last
            if role == "subject":
                for asides, last in after_noun.asides_at(parser, end, role):
                    yield replace(nominal, asides=asides), last
                for examples, last in after_noun.examples_at(parser, end):
                    yield replace(nominal, examples=examples), last
            yield nominal, end


def _named(parser: Parser, at: int, role: Role, nominal: Nominal) -> Found:
    """ "the horse named Rambler" and "her horse, Rambler," are both Rambler."""
    match nominal.modifiers:
        case (Frame((naming, Name(words))),) if naming in _NAMING and nominal.determiner == "the":
            yield Name(words, (IsA(replace(nominal, modifiers=())),)), at
    if parser.words[at] == "," and parser.kinds[at + 1] == "m" and not is_plural(nominal.noun):
        closes = (
            parser.words[at + 2] == "," if role == "subject" else parser.is_end(at + 2) and not nominal.tail
        )
        if closes and (nominal.owner or nominal.determiner in ("the", "a")):
            yield Name(parser.items[at + 1].words, (IsA(nominal),)), at + 2


def _may_describe(parser: Parser, at: int, head: Nominal, start: int) -> bool:
    """Whether the relative clause here fits the head. In "a body of water that ...", it passes "water" by."""
    is_stuff = not (head.determiner or head.owner or is_plural(head.noun)) and bool(head.noun)
    first = start - 1 - len(head.adjectives)
    return parser.agrees(at + 1, is_many(head)) and parser.allows(
        not (is_stuff and parser.words[first - 1] == "of")
    )
