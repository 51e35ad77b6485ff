"""What follows a noun: its complement, relative clauses, and asides between commas."""

from nl2fol.english import closed_words as closed
from nl2fol.english.grammar import complements, phrases, predicates
from nl2fol.english.grammar.coordination import coordinated
from nl2fol.english.grammar.heads import nouns
from nl2fol.english.grammar.parser import NESTED, OUTER, Found, Parser, Role, deeper, rule
from nl2fol.english.grammar.rewriting import extended, with_gap
from nl2fol.english.inflection import is_gerund
from nl2fol.english.tree import (
    Clause,
    Gap,
    IsA,
    Joined,
    Negated,
    Node,
    Nominal,
    Parts,
    Word,
)

_OF_THE_VERB = ("to", "by", "than", "as", "into", "for", "during", "before", "after")


@rule
def complement_at(parser: Parser, at: int, depth: int, role: Role, has_noun: bool) -> Found:
    word = parser.words[at]
    if has_noun and (
        word == "of" or (word in (*closed.FUSED, *("as", "than") * (role == "kind")) and role != "object")
    ):
        for first, middle in complements.prepositional(parser, at, deeper(depth), "", None):
            for rest, end in complement_at(parser, middle, depth, role, True):
                yield first + rest, end
    yield (), at


@rule
def modifiers_at(parser: Parser, at: int, depth: int, role: Role, wide: bool) -> Found:
    if parser.fits(at, deeper(depth) if role == "object" else OUTER):
        inner = depth if role == "subject" else deeper(depth)
        for first, middle in _modifier(parser, at, inner, role, wide):
            for rest, end in modifiers_at(parser, middle, depth, role, wide):
                yield (first, *rest), end
    yield (), at


def _modifier(parser: Parser, at: int, depth: int, role: Role, wide: bool) -> Found:
    word, kind = parser.words[at], parser.kinds[at]
    yield from coordinated(parser, at, _relative, depth, None)

    if not wide:
        return
    start = parser.past(at, "not", "either", "neither", "both")
    start += parser.kinds[start] == "r"
    if parser.words[start] in closed.PREPOSITIONS:
        if parser.words[start] not in ("such as", "including", *(_OF_THE_VERB if role == "object" else ())):
            yield from predicates.reduced(parser, at, depth)
    elif parser.kinds[start] == "a" or (
        parser.kinds[start] == "v" and is_gerund(parser.items[start].words[0])
    ):
        yield from predicates.reduced(parser, at, depth)
    elif kind == "m" or word in ("the", "he", "she", "they", "it", "i", "you", "we"):
        yield from _gapped(parser, at, depth, "", ())


def exceptions_at(parser: Parser, at: int, depth: int) -> Found:
    """ "(all birds) except penguins"."""
    start = parser.past(at, ",")
    if parser.words[start] == "except" or (
        parser.words[at] == "but" and parser.words[at + 1] not in ("not", "no")
    ):
        for each, end in phrases.phrases(parser, start + 1, deeper(depth), "object"):
            yield Negated(_one_of(each)), end


def _one_of(phrase: Node) -> Node:
    return Joined("or", tuple(map(_one_of, phrase.members))) if isinstance(phrase, Joined) else IsA(phrase)


def _relative(parser: Parser, at: int, depth: int, opener: str, _: None) -> Found:
    word = parser.words[at]
    if word in closed.RELATIVES:
        yield from predicates.predicates(parser, at + 1, depth)
        yield from coordinated(parser, at + 1, _gapped, depth, ())
    elif word == "whose":
        for owned, middle in nouns(parser, at + 1, Nominal("", owner=Gap())):
            for predicate, end in predicates.predicates(parser, middle, depth):
                yield Clause(owned, predicate), end
    elif word == "where":
        yield from _gapped(parser, at + 1, depth, "", (Word("preposition", ("in",)), Gap()))
    elif word in closed.PREPOSITIONS and parser.words[at + 1] in ("which", "whom"):
        yield from _gapped(parser, at + 2, depth, "", (Word("preposition", (word,)), Gap()))


def _gapped(parser: Parser, at: int, depth: int, opener: str, ending: Parts) -> Found:
    """ "(the book that) Tom reads"."""
    for subject, middle in phrases.phrases(parser, at, NESTED, "object"):
        for predicate, end in predicates.predicates(parser, middle, deeper(depth)):
            filled = extended(predicate, ending) if ending else with_gap(predicate)
            if filled:
                yield Clause(subject, filled), end


def asides_at(parser: Parser, at: int, role: Role) -> Found:
    """What stands between commas. An object's aside runs to the end of its clause."""
    if parser.words[at] != ",":
        return
    word = parser.words[at + 1]
    if word in ("who", "which", "whose", "whom"):
        found = _relative(parser, at + 1, OUTER, "", None)
    elif word == "as" and role == "subject":
        found = predicates.reduced(parser, at + 2, OUTER, aside=True)
    elif word in ("a", "an", "the", "one of the") or (role == "subject" and parser.kinds[at + 1] == "a"):
        found = predicates.reduced(parser, at + 1, OUTER, aside=True)
    else:
        return
    for aside, end in found:
        if role == "subject" and parser.words[end] == ",":
            yield (aside,), end + 1
        elif role != "subject" and (
            word.startswith("wh") or (parser.is_end(end) and not isinstance(aside, Joined))
        ):
            yield (aside,), end


def examples_at(parser: Parser, at: int) -> Found:
    if parser.words[at] == "," and parser.words[at + 1] in ("such as", "including", "like"):
        for examples, end in phrases.phrases(parser, at + 2, OUTER, "object"):
            if parser.words[end] == ",":
                yield examples, end + 1
