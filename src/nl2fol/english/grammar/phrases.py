"""Noun phrases."""

from dataclasses import replace
from typing import Literal

from nl2fol import lexicon
from nl2fol.english import closed_words as closed
from nl2fol.english.grammar import predicates
from nl2fol.english.grammar.coordination import coordinated
from nl2fol.english.grammar.parser import NESTED, OUTER, Found, Parser, deeper, rule
from nl2fol.english.inflection import base, is_gerund, is_plural, singular
from nl2fol.english.tree import (
    Clause,
    Frame,
    Gap,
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
from nl2fol.logic.formula import Comparison

Role = Literal["subject", "object", "kind"]
"""A kind follows "is"."""

_KINDS = ("kind", "type", "sort", "kinds", "types")
_OF_THE_VERB = ("to", "by", "than", "as", "into", "for", "during", "before", "after")
_AFTER_THOSE = {*closed.RELATIVES, *closed.PREPOSITIONS, "whose"}
_SCALES = {("hundred",), ("thousand",), ("million",), ("billion",), ("dozen",), ("trillion",)}
_VERBAL = {*closed.BE, *closed.MODALS, "either"}
_NAMING = {Word("adjective", (word,)) for word in ("named", "called", "titled")}
_SAID_AS = {
    (None, 0): (),
    ("=", 0): ("exactly",),
    **{("≥", 0): ("at", "least"), ("≥", 1): ("more", "than")},
    **{("≤", 0): ("at", "most"), ("≤", -1): ("less", "than")},
}
"""One spelling for each comparison, so that "over 9" and "more than nine" make one name."""
_OR_MORE: dict[tuple[str, ...], Comparison] = {("or", "more"): "≥", ("or", "fewer"): "≤", ("or", "less"): "≤"}


def phrases(parser: Parser, at: int, depth: int, role: Role) -> Found:
    return coordinated(parser, at, phrase, depth, role)


@rule
def phrase(parser: Parser, at: int, depth: int, opener: str, role: Role) -> Found:
    word = parser.words[at]
    for head, middle in _possessed(parser, at):
        if isinstance(head, Name) and role == "subject" and _is_a_people(parser, at, head):
            yield from _completed(parser, middle, depth, role, Nominal("", head.words))
        elif isinstance(head, Name):
            for asides, end in _asides(parser, middle, role):
                yield replace(head, asides=head.asides + asides), end
            yield head, middle
        else:
            yield from _completed(parser, middle, depth, role, head)
    if word in closed.PRONOUNS or word in closed.REFLEXIVES:
        yield Pronoun(word, parser.items[at].mark == "o"), at + 1
    elif (
        word == "one"
        and role == "subject"
        and (parser.kinds[at + 1] == "v" or parser.words[at + 1] in _VERBAL)
    ):
        yield Nominal("a"), at + 1
    elif word == "only":
        yield from ((Only(each), end) for each, end in phrases(parser, at + 1, depth, role))
    elif word == "not" and role != "kind" and _may_be_denied(parser, at):
        yield from ((Negated(each), end) for each, end in phrase(parser, at + 1, depth, opener, role))
    elif word in ("whoever", "whatever"):
        for predicate, end in predicates.predicates(parser, at + 1, depth):
            yield Nominal("every", modifiers=(predicate,)), end
    elif role == "subject" and parser.kinds[at] == "v" and is_gerund(parser.items[at].words[0]):
        for _, end in predicates.parts(parser, at + 1, NESTED, 1, False):
            if {"and", "or", "not", "no"}.isdisjoint(text := parser.text(at, end)):
                yield Name(text), end


def _is_a_people(parser: Parser, at: int, name: Name) -> bool:
    """ "Germans speak" is about each German."""
    verb = parser.items[at + 1].words[0]
    plural_verb = verb in ("are", "do", "have") or (
        parser.kinds[at + 1] == "v" and base(verb) == verb != lexicon.past_tense(verb)
    )
    alone = parser.kinds[at] == "m" and parser.words[at - 1] not in ("and", "or", "nor")
    return alone and plural_verb and is_plural(name.words)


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


def _possessed(parser: Parser, at: int) -> Found:
    """A head, and any chain of possessives: "Tom's sister's dog"."""
    for head, end in _heads(parser, at):
        yield from _owned(parser, end, head)


def _owned(parser: Parser, at: int, owner: Name | Nominal) -> Found:
    if parser.words[at] == "'s":
        for owned, end in _nouns(parser, at + 1, Nominal("", owner=owner)):
            yield from _owned(parser, end, owned)
    yield owner, at


def _heads(parser: Parser, at: int) -> Found:
    word, start = parser.words[at], parser.past(at, "the")
    if parser.kinds[start] == "m":
        if (
            parser.words[start + 1] == "the" and parser.kinds[start + 2] == "n" and start == 0
        ):  # "Rex the dog"
            yield (
                Name(parser.items[start].words, (IsA(Nominal("a", parser.items[start + 2].words)),)),
                start + 3,
            )
        yield from _places(parser, start)
    for nominal, middle in _determiners(parser, at):
        for head, end in _nouns(parser, middle, nominal):
            if parser.kinds[end] == "m" and (word == "the" or head.owner):  # "the band Gong"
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
    yield from _counts(parser, at)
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


def _counts(parser: Parser, at: int) -> Found:
    start = at + (parser.words[at] in closed.COMPARISONS)
    word, end = parser.words[start].removesuffix(" of the").removesuffix(" of"), start + 1
    number = 2 if word in ("several", "multiple") else lexicon.number_of(word.replace(",", ""))
    while (number or word[-1:].isdigit()) and parser.text(end, end + 1) in _SCALES:
        number, word, end = None, "0", end + 1
    if (number is None and not word.lstrip("$€£")[:1].isdigit()) or parser.words[at].startswith("one of"):
        return
    comparison, offset = closed.COMPARISONS.get(parser.words[at], (None, 0))
    if not comparison and parser.text(end, end + 2) in _OR_MORE:
        comparison, end = _OR_MORE[parser.text(end, end + 2)], end + 2
    count = None if number is None or number + offset < 0 else (comparison or "≥", number + offset)
    exact = number is not None and word not in ("several", "multiple")
    amount = (*_SAID_AS[comparison, offset], str(number)) if exact else parser.text(at, end)
    nominal = Nominal("count" if comparison else "number", count=count, amount=amount)
    yield nominal, end + (parser.words[end] == "of" and parser.words[end + 1] == "the") * 2


def _nouns(parser: Parser, at: int, nominal: Nominal) -> Found:
    adjectives, end = list(nominal.adjectives), at
    while parser.kinds[end] == "a" or (
        end > at and parser.words[end] == "," and parser.kinds[end + 1] == "a"
    ):
        adjectives += [parser.items[end].words] * bool(parser.kinds[end])
        end += 1
    noun = parser.items[end].words
    determined = nominal.determiner or nominal.owner
    if parser.kinds[end : end + 2] == ["m", "n"] and (determined or not at or parser.kinds[at - 1] != "v"):
        yield replace(nominal, noun=noun + parser.items[end + 1].words, adjectives=(*adjectives,)), end + 2
    if parser.kinds[end] == "n" or (parser.kinds[end] == "m" and (determined or adjectives)):
        if len(noun) == 1 and noun[0] in _KINDS and parser.words[end + 1] == "of" and not adjectives:
            if nominal.determiner in ("a", "every", "any", "no"):
                yield from _nouns(parser, end + 2, nominal)
        yield replace(nominal, noun=noun, adjectives=(*adjectives,)), end + 1
    elif nominal.amount and not adjectives:  # "older than 18", "costs $5"
        yield replace(nominal, count=None), end
    elif nominal.determiner == "the" and len(adjectives) == 1:  # "the innocent"
        yield Nominal("", ("people",), (*adjectives,)), end


def _completed(parser: Parser, at: int, depth: int, role: Role, head: Nominal) -> Found:
    """An object keeps only "of" and relative clauses, unless it is quantified. The verb takes the rest."""
    wide = role != "object" or not head.noun or head.determiner in ("every", "any", "count")
    wide &= not (head.amount and (role == "kind" or not head.noun or singular(head.noun)[-1] in closed.UNITS))
    for complement, middle in _complement(parser, at, depth, role, bool(head.noun)):
        for modifiers, end in _modifiers(parser, middle, depth, role, wide):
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
            match modifiers:
                case (Frame((naming, Name(words))),) if (
                    naming in _NAMING and head.determiner == "the" and role != "kind"
                ):
                    yield Name(words, (IsA(replace(head, complement=complement)),)), end
            if parser.words[end] == "," and parser.kinds[end + 1] == "m" and not is_plural(head.noun):
                closes = (
                    parser.words[end + 2] == "," if role == "subject" else end + 2 == len(parser.items) - 3
                )
                nearest = role == "subject" or not (complement or modifiers)
                if (
                    closes and nearest and (head.owner or head.determiner in ("the", "a"))
                ):  # "her horse, Rambler,"
                    yield Name(parser.items[end + 1].words, (IsA(nominal),)), end + 2
            if role == "subject":
                for asides, last in _asides(parser, end, role):
                    yield replace(nominal, asides=asides), last
                for examples, last in _examples(parser, end):
                    yield replace(nominal, examples=examples), last
            yield nominal, end


def _may_describe(parser: Parser, at: int, head: Nominal, start: int) -> bool:
    """Whether the relative clause here fits the head. In "a body of water that ...", it passes "water" by."""
    is_stuff = not (head.determiner or head.owner or is_plural(head.noun)) and bool(head.noun)
    first = start - 1 - len(head.adjectives)
    return parser.agrees(at + 1, is_many(head)) and parser.allows(
        not (is_stuff and parser.words[first - 1] == "of")
    )


@rule
def _complement(parser: Parser, at: int, depth: int, role: Role, has_noun: bool) -> Found:
    word = parser.words[at]
    if has_noun and (word == "of" or (word in closed.FUSED and role != "object")):
        for first, middle in predicates.prepositional(parser, at, deeper(depth), "", None):
            for rest, end in _complement(parser, middle, depth, role, True):
                yield first + rest, end
    yield (), at


@rule
def _modifiers(parser: Parser, at: int, depth: int, role: Role, wide: bool) -> Found:
    if parser.fits(at, deeper(depth) if role == "object" else OUTER):
        inner = depth if role == "subject" else deeper(depth)
        for first, middle in _modifier(parser, at, inner, role, wide):
            for rest, end in _modifiers(parser, middle, depth, role, wide):
                yield (first, *rest), end
    yield (), at


def _modifier(parser: Parser, at: int, depth: int, role: Role, wide: bool) -> Found:
    word, kind = parser.words[at], parser.kinds[at]
    yield from coordinated(parser, at, _relative, depth, None)
    if word == "except":
        yield from ((Negated(_one_of(each)), end) for each, end in phrases(parser, at + 1, depth, "object"))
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
        yield from _gapped(parser, at, depth, ())


def _one_of(phrase: object) -> object:
    return Joined("or", tuple(map(_one_of, phrase.members))) if isinstance(phrase, Joined) else IsA(phrase)


def _relative(parser: Parser, at: int, depth: int, opener: str, _: None) -> Found:
    word = parser.words[at]
    if word in closed.RELATIVES:
        yield from predicates.predicates(parser, at + 1, depth)
        yield from _gapped(parser, at + 1, depth, ())
    elif word == "whose":
        for owned, middle in _nouns(parser, at + 1, Nominal("", owner=Gap())):
            for predicate, end in predicates.predicates(parser, middle, depth):
                yield Clause(owned, predicate), end
    elif word == "where":
        yield from _gapped(parser, at + 1, depth, (Word("preposition", ("in",)), Gap()))
    elif word in closed.PREPOSITIONS and parser.words[at + 1] in ("which", "whom"):
        yield from _gapped(parser, at + 2, depth, (Word("preposition", (word,)), Gap()))


def _gapped(parser: Parser, at: int, depth: int, ending: tuple[object, ...]) -> Found:
    """ "(the book that) Tom reads"."""
    for subject, middle in phrases(parser, at, NESTED, "object"):
        for predicate, end in predicates.predicates(parser, middle, deeper(depth)):
            filled = predicates.extended(predicate, ending) if ending else predicates.with_gap(predicate)
            if filled:
                yield Clause(subject, filled), end


def _asides(parser: Parser, at: int, role: Role) -> Found:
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
        elif role != "subject" and (end == len(parser.items) - 3 or word.startswith("wh")):
            if word.startswith("wh") or not isinstance(aside, Joined):
                yield (aside,), end


def _examples(parser: Parser, at: int) -> Found:
    if parser.words[at] == "," and parser.words[at + 1] in ("such as", "including", "like"):
        for examples, end in phrases(parser, at + 2, OUTER, "object"):
            if parser.words[end] == ",":
                yield examples, end + 1
