"""A noun phrase up to its noun: names, determiners, adjectives and possessives."""

from dataclasses import replace

from nl2fol.english import closed_words as closed
from nl2fol.english.grammar.counts import counts
from nl2fol.english.grammar.parser import Found, Parser
from nl2fol.english.tree import (
    Frame,
    IsA,
    Name,
    Nominal,
    Pronoun,
    Word,
)

_KINDS = ("kind", "type", "sort", "kinds", "types")
_LABELS = {
    (word,) for word in ("type", "class", "grade", "level", "room", "route", "size", "vitamin", "plan")
}
_AFTER_THOSE = {*closed.RELATIVES, *closed.PREPOSITIONS, "whose"}


def possessed(parser: Parser, at: int) -> Found:
    """A head, and any chain of possessives: "Tom's sister's dog"."""
    for head, end in _heads(parser, at):
        yield from _owned(parser, end, head)


def _owned(parser: Parser, at: int, owner: Name | Nominal) -> Found:
    if parser.words[at] == "'s":
        for owned, end in nouns(parser, at + 1, Nominal("", owner=owner)):
            if parser.kinds[end] == "m":  # "Phoenix's album Bankrupt"
                yield Name(parser.items[end].words, (IsA(owned),)), end + 1
            yield from _owned(parser, end, owned)
    yield owner, at


def _heads(parser: Parser, at: int) -> Found:
    word, start = parser.words[at], parser.past(at, "the")
    if parser.kinds[start] == "m":
        if start == 0 and parser.words[1] == "the" and parser.kinds[2] == "n":  # "Rex the dog"
            kind = IsA(Nominal("a", parser.items[2].words))
            yield Name(parser.items[0].words, (kind,)), 3
        yield from _places(parser, start)
    elif (
        parser.kinds[start : start + 2] == ["a", "m"] and parser.kinds[start + 2] != "n"
    ):  # "northern Vermont"
        yield Name(parser.text(start, start + 2)), start + 2
    for nominal, middle in _determiners(parser, at):
        for head, end in nouns(parser, middle, nominal):
            if head.determiner == "number" and not head.noun:  # "older than 18", but not "two or three dogs"
                if word != "one" and not (
                    parser.words[end] in ("or", "and", "to") and _counts_things(parser, end + 1)
                ):
                    yield Name(head.amount), end
                continue
            if parser.kinds[end] == "m" and not word and head.noun[-1:] in _LABELS:  # "type B" is one name
                yield Name(parser.text(at, end + 1)), end + 1
            elif parser.kinds[end] == "m" and (
                word == "the"
                or head.owner
                or (
                    not word
                    and (head.adjectives or head.noun[1:])
                    and parser.words[at - 1] in closed.PREPOSITIONS
                )
            ):  # "the band Gong"
                yield Name(parser.items[end].words, (IsA(head),)), end + 1
            yield head, end
    bare = parser.kinds[at + 1] == "a" and parser.words[at + 2] in closed.PREPOSITIONS  # "All sold in Spain"
    if word == "all" and (bare or parser.words[at + 1] in ("those", "who", "that")):
        at += parser.words[at + 1] == "those"
        word = "those"
    if word in closed.QUANTIFIERS:
        nominal = Nominal(closed.QUANTIFIERS[word])
        if parser.text(at + 1, at + 2) == ("else",):
            yield replace(nominal, adjectives=(("other",),)), at + 2
        elif word != "those" or parser.kinds[at + 1] == "a" or parser.words[at + 1] in _AFTER_THOSE:
            yield nominal, at + 1


def _counts_things(parser: Parser, at: int) -> bool:
    return any(parser.kinds[end] in ("n", "a") for _, end in counts(parser, at))


def _places(parser: Parser, at: int) -> Found:
    """A name. "in Lyon, France" is about Lyon, and says where that is."""
    words = parser.items[at].words
    if parser.words[at - 1] in ("in", "at", "from", "near", "to", "of") and words.count(",") == 1:
        town, land = words[: words.index(",")], words[words.index(",") + 1 :]
        if town and land and all(word.isalpha() for word in town + land):
            yield Name(town, (Frame((Word("preposition", ("in",)), Name(land))),)), at + 1
    yield Name(words), at + 1


def _determiners(parser: Parser, at: int) -> Found:
    word = parser.words[at]
    yield from counts(parser, at)
    if word in closed.DETERMINERS:
        determiner = "some" if parser.items[at].mark == "e" else closed.DETERMINERS[word]
        nominal, start = Nominal(determiner, adjectives=(("other",),) * (word == "another")), at + 1
        if parser.words[start] in closed.POSSESSIVES:
            nominal, start = replace(nominal, owner=_possessive(parser, start)), start + 1
        elif word.endswith(" of") and parser.kinds[start] == "m" and parser.words[start + 1] == "'s":
            nominal, start = replace(nominal, owner=Name(parser.items[start].words)), start + 2
        yield nominal, start
    elif word in closed.POSSESSIVES:
        own = parser.text(at + 1, at + 2) == ("own",)
        yield Nominal("", owner=_possessive(parser, at)), at + 1 + own
    elif parser.kinds[at]:
        yield Nominal(""), at


def _possessive(parser: Parser, at: int) -> Pronoun:
    return Pronoun(parser.words[at], parser.items[at].mark == "o")


def nouns(parser: Parser, at: int, nominal: Nominal) -> Found:
    adjectives, end = list(nominal.adjectives), at
    while parser.kinds[end] == "a" or (
        end > at and parser.words[end] == "," and parser.kinds[end + 1] == "a"
    ):
        adjectives += [parser.items[end].words] * bool(parser.kinds[end])
        end += 1
    noun = parser.items[end].words
    determined = (nominal.determiner or nominal.owner) and not parser.words[at - 1].endswith(" of")
    if parser.kinds[end : end + 2] == ["m", "n"] and (determined or not at or parser.kinds[at - 1] != "v"):
        yield replace(nominal, noun=noun + parser.items[end + 1].words, adjectives=(*adjectives,)), end + 2
    if parser.kinds[end] == "n" or (parser.kinds[end] == "m" and determined):
        kind_of = len(noun) == 1 and noun[0] in _KINDS and parser.words[end + 1] == "of"
        if kind_of and not adjectives and nominal.determiner in ("a", "any", "no"):
            yield from nouns(parser, end + 2, nominal)
        yield replace(nominal, noun=noun, adjectives=(*adjectives,)), end + 1
    elif nominal.amount and not adjectives:
        yield replace(nominal, count=None), end
    elif (
        nominal.determiner in ("every", "some", "no") and adjectives and parser.words[end] == "are"
    ):  # "All British"
        yield replace(nominal, adjectives=(*adjectives,)), end
    elif nominal.determiner == "the" and len(adjectives) == 1:  # "the innocent"
        yield Nominal("", ("people",), (*adjectives,)), end
