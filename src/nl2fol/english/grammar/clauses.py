"""Clauses, conditions and whole sentences."""

from dataclasses import replace
from typing import Literal

from nl2fol.english import closed_words as closed
from nl2fol.english.grammar.complements import prepositional
from nl2fol.english.grammar.coordination import coordinated
from nl2fol.english.grammar.joining import clause_of, existence_of
from nl2fol.english.grammar.parser import NESTED, OUTER, Found, Parser, rule
from nl2fol.english.grammar.phrases import is_many, phrase, phrases
from nl2fol.english.grammar.predicates import predicates, reduced
from nl2fol.english.grammar.rewriting import extended
from nl2fol.english.inflection import base, is_gerund, is_plural, present
from nl2fol.english.tree import (
    Clause,
    Conditional,
    ForEach,
    Frame,
    IsA,
    Joined,
    Name,
    Negated,
    Node,
    Nominal,
    Pronoun,
    Word,
)

_CONNECTIVES: dict[str, Literal["if", "onlyif", "iff", "unless"]] = {
    **dict.fromkeys(("if", "when", "once"), "if"),
    "onlyif": "onlyif",
    "iff": "iff",
    "unless": "unless",
}
_BREAKS = (";", "while", "whereas")


@rule
def sentence(parser: Parser, at: int) -> Found:
    at = parser.past(at, "and", "but", "so", "then", "whereas", "while")
    for first, middle in coordinated(parser, parser.past(at, ","), _statement, OUTER, None):
        start = parser.past(middle, ",")
        concedes = parser.words[at - 1] in ("whereas", "while") and start > middle
        if parser.words[start] in _BREAKS or concedes:
            for rest, end in sentence(parser, parser.past(start, *_BREAKS)):
                yield Joined("and", (first, rest)), end
        yield first, middle


@rule
def _statement(parser: Parser, at: int, depth: int, opener: str, _: None) -> Found:
    word = parser.words[at]
    if word in _CONNECTIVES:
        yield from _condition_first(parser, at)
    elif word == "untrue":
        for each, end in coordinated(parser, at + 1, _statement, NESTED, None):
            yield Negated(each), end
    elif word in ("for", "to"):
        yield from _for_each(parser, at)
        yield from _requirement(parser, at)
    for main, middle in _clauses(parser, at, NESTED):
        yield from _condition_last(parser, middle, main)
    if word != "if":
        yield from _clause(parser, at, depth, opener, None)


def _clauses(parser: Parser, at: int, depth: int) -> Found:
    return coordinated(parser, at, _clause, depth, None)


def _condition_first(parser: Parser, at: int) -> Found:
    for condition, middle in _clauses(parser, at + 1, OUTER):
        start = parser.past(parser.past(parser.past(middle, ","), "then"), ",")
        for main, end in _consequence(parser, start):
            conditional = Conditional(_CONNECTIVES[parser.words[at]], condition, main, True)
            turn = parser.past(parser.past(end, ",", ";"), "and", "but")
            if parser.text(turn, turn + 1) in (("otherwise",), ("else",)):
                for otherwise, last in _clauses(parser, parser.past(turn + 1, ","), OUTER):
                    yield replace(conditional, otherwise=otherwise), last
            yield conditional, end


def _consequence(parser: Parser, at: int) -> Found:
    if parser.words[at] in _CONNECTIVES:
        yield from _condition_first(parser, at)
    for main, middle in _clauses(parser, at, OUTER):
        yield from _condition_last(parser, middle, main)
        yield main, middle


def _condition_last(parser: Parser, at: int, main: Node) -> Found:
    at = parser.past(at, ",")
    word = parser.words[at]
    if word in _CONNECTIVES or word == "implies":
        for other, end in _clauses(parser, at + 1, NESTED):
            if word == "implies":
                yield Conditional("if", main, other, True), end
            else:
                conditional = Conditional(_CONNECTIVES[word], other, main, False)
                yield conditional, end
                if parser.words[parser.past(end, ",")] == "unless":
                    yield from _condition_last(parser, end, conditional)


def _for_each(parser: Parser, at: int) -> Found:
    for each, middle in phrase(parser, at + 1, OUTER, "", "subject"):
        general = isinstance(each, Nominal) and each.determiner in ("every", "any")
        resumed = isinstance(each, Name) and {"he", "she", "either"}.intersection(
            parser.words[middle : middle + 3]
        )
        if (general or resumed) and parser.words[middle] in (",", "there"):
            for statement, end in coordinated(parser, parser.past(middle, ","), _statement, OUTER, None):
                yield ForEach(each, statement), end


def _requirement(parser: Parser, at: int) -> Found:
    """ "To vote, a citizen must register", and "For a plant to grow, it must have light"."""
    named = phrases(parser, at + 1, OUTER, "object") if parser.words[at] == "for" else [(None, at)]
    for subject, start in named:
        for goal, middle in predicates(parser, start + 1, OUTER) if parser.words[start] == "to" else ():
            for main, end in _clause(parser, parser.past(middle, ","), OUTER, "", None):
                needed = {"must", "need", "needs", "should", "shall"}.intersection(parser.text(middle, end))
                if needed and isinstance(main, Clause):
                    yield Conditional("if", Clause(subject or Pronoun("they"), goal), main, True), end


@rule
def _clause(parser: Parser, at: int, depth: int, opener: str, _: None) -> Found:
    word = parser.words[at]
    if word == "there":
        yield from _existence(parser, at + 1)
    elif word == "if" and parser.words[at - 1] in ("or", "and"):
        yield from _clause(parser, at + 1, depth, opener, None)
    elif word == "untrue":
        yield from ((Negated(each), end) for each, end in _clause(parser, at + 1, depth, opener, None))
    for subject, middle in phrases(parser, at, OUTER, "subject"):
        if not parser.agrees(middle, is_many(subject)):
            continue
        if isinstance(subject, Nominal):
            subject = replace(subject, determiner=_determiner(parser, middle, subject))
        for predicate, end in predicates(parser, parser.past(middle, ","), OUTER):
            follows = parser.kinds[end + 1 + (parser.kinds[end + 1] == "r")]
            if parser.words[end] == "," and (
                follows == "v" or (follows == "a" and isinstance(predicate, IsA))
            ):  # ", making it last"
                for result, last in reduced(parser, end + 1, OUTER):
                    yield clause_of(subject, Joined("and", (predicate, result))), last
            yield clause_of(subject, predicate), end
    if parser.kinds[at] == "a" or word == "with":  # "Born in Recife, Tiago moved"
        for aside, middle in reduced(parser, at, OUTER):
            for clause, end in (
                _clause(parser, middle + 1, depth, opener, None) if parser.words[middle] == "," else ()
            ):
                if isinstance(clause, Clause) and getattr(clause.subject, "determiner", "the") == "the":
                    yield Clause(clause.subject, Joined("and", (aside, clause.predicate))), end
    for fronted, middle in _fronted(parser, at):
        for clause, end in _clause(parser, parser.past(middle, ","), depth, opener, None):
            if isinstance(clause, Clause):
                predicate = extended(clause.predicate, fronted) if clause.predicate else Frame(fronted)
                yield Clause(clause.subject, predicate), end


def _determiner(parser: Parser, at: int, subject: Nominal) -> str:
    """The subject's, with what the verb here adds: "Sheep graze" is about each sheep."""
    if subject.determiner == "a":
        return "some" if _tells_of_an_event(parser, at) else "a"
    if not (subject.determiner or subject.owner or subject.tail) and is_plural(subject.noun):
        return "some" if _tells_of_several(parser, at) else ""
    if not subject.noun or subject.owner or is_plural(subject.noun) or subject.determiner not in ("", "the"):
        return subject.determiner
    plural = parser.wants_plural(at)
    if subject.determiner:
        return "every" if plural and subject.noun[-1] in closed.UNMARKED_PLURALS else "the"
    return "a" if plural or (plural is None and subject.noun[-1] in closed.UNMARKED_PLURALS) else ""


def _tells_of_an_event(parser: Parser, at: int) -> bool:
    """ "A dog barked" and "A dog is barking" are about one dog, unlike "A dog barks"."""
    verb, after = parser.items[at].words[0], parser.items[at + 1]
    if parser.kinds[at] == "v":
        return verb not in (base(verb), present(verb))
    ongoing = after.kind == "v" and (verb == "has" or (verb == "is" and is_gerund(after.words[0])))
    placed = verb == "is" and after.word in ("in", "on", "at", "under") and _is_particular(parser, at + 2)
    return ongoing or placed or verb in ("was", "had", "did")


def _tells_of_several(parser: Parser, at: int) -> bool:
    """ "Dogs are barking" and "Thieves stole the vase" are about some, unlike "Romans spoke well"."""
    if parser.words[at] in ("are", "were"):
        return parser.kinds[at + 1] == "v" and is_gerund(parser.items[at + 1].words[0])
    return parser.kinds[at] == "v" and _tells_of_an_event(parser, at) and parser.words[at + 1] == "the"


def _is_particular(parser: Parser, at: int) -> bool:
    return parser.words[at] == "the" or parser.kinds[at] == "m"


def _fronted(parser: Parser, at: int) -> Found:
    """ "In 1946, ...". A quantifier there would lose its wide scope at the end of the clause."""
    if parser.kinds[at] == "r":
        yield (Word("adverb", parser.items[at].words),), at + 1
    elif parser.words[at] not in ("to", "unlike", "like"):
        for parts, end in prepositional(parser, at, NESTED, "", None):
            said = " ".join(parser.text(at, end)).split()
            if isinstance(parts, tuple) and {"every", "each", "all", "any", "no"}.isdisjoint(said):
                yield parts, end


def _existence(parser: Parser, at: int) -> Found:
    at = parser.past(at, "will", "does", "do", "has", "have")
    denied = parser.words[at] == "not"
    verb = parser.items[at + denied].words
    if len(verb) == 1 and (verb[0] in (*closed.BE, "be", "been") or base(verb[0]) == "exist"):
        start = parser.past(at + denied + 1, "not")
        for things, end in phrases(parser, start, OUTER, "subject"):
            if exists := existence_of(things):
                yield Negated(exists) if start > at + 1 else exists, end
