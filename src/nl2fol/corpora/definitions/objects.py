"""What follows a verb: noun phrases with their quantities, which make restrictions on the verb's role."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from nl2fol.corpora.definitions import nouns
from nl2fol.corpora.definitions.choices import Draw
from nl2fol.corpora.definitions.content_words import HEDGES, Words, reserved
from nl2fol.corpora.definitions.fragments import Phrase, all_of, any_of, named, series
from nl2fol.corpora.definitions.nouns import Nominal
from nl2fol.logic.description import (
    Bound,
    Cardinality,
    CardinalityPair,
    Comparison,
    Complement,
    Concept,
    Only,
    Some,
)
from nl2fol.logic.names import name_from_words

HAVE = ("have",)
Force = Literal["some", "can", "only", "none"]
Restrict = Callable[[str, Concept], Concept]

RESTRICT: dict[Force, Restrict] = {
    "some": Some,
    "only": Only,
    "can": lambda role, filler: Cardinality("≥", 0, role, filler),
    "none": lambda role, filler: Complement(Some(role, filler)),
}
_BOUNDS: dict[Comparison, str] = {
    "=": "#*12|exactly #*6|only #|precisely #|just #",
    "≥": "at least #*12|# or more*5|no fewer than #|no less than #|not less than #|a minimum of #",
    "≤": "at most #*10|no more than #*3|not more than #|up to #*3|# or fewer|a maximum of #",
    ">": "more than #*6|over #",
    "<": "fewer than #|less than #",
}
_BOUNDS_LAST: dict[Comparison, str] = {
    "=": "only*2|exactly",
    "≥": "or more*3|at least",
    "≤": "or fewer|or less|at most",
}
_COMPARISONS: tuple[tuple[float, Comparison], ...] = ((50, "="), (24, "≥"), (15, "≤"), (7, ">"), (4, "<"))
_LOWER: tuple[Comparison, ...] = ("≥", "≥", ">")
_UPPER: tuple[Comparison, ...] = ("≤", "≤", "<")
_PAIRED = {
    "≥": "at least*3|not less than|no less than",
    ">": "more than",
    "≤": "at most*2|no more than*2|not more than",
    "<": "less than|fewer than",
}


@dataclass(frozen=True, slots=True)
class Object:
    """`restrictions` takes the words of a role. `extra` is what a clause on the object adds to its class."""

    words: Words
    parts: tuple[tuple[Restrict, tuple[Words, ...]], ...]
    extra: Concept | None = None

    def restrictions(self, role: Words) -> Concept:
        return all_of([self._restriction(restrict, role, names) for restrict, names in self.parts])

    def _restriction(self, restrict: Restrict, role: Words, names: tuple[Words, ...]) -> Concept:
        if role == HAVE and "of" in names[0]:  # `has a layer of fat` is ∃haveLayer.Fat
            head = names[0][: names[0].index("of") + 1]
            if all(name[: len(head)] == head for name in names) and reserved().isdisjoint(head[:-1]):
                role, names = role + head[:-1], tuple(name[len(head) :] for name in names)
        filler = any_of(map(named, names))
        return restrict(name_from_words(role), all_of([filler, self.extra]) if self.extra else filler)

    def modified(self, clause: Phrase) -> "Object":
        return Object(self.words + clause.words, self.parts, clause.concept)

    @property
    def is_one_thing(self) -> bool:
        return len(self.parts) == 1 and len(self.parts[0][1]) == 1


@dataclass(frozen=True, slots=True)
class Quantity:
    words: Words
    restrict: Restrict
    plural: bool = True


def object_of(phrase: Nominal, force: Force) -> Object:
    """`only A and B` allows either, and `not A or B` rules out both."""
    names = phrase.as_choices().names if force in ("only", "none") else phrase.names
    return Object(phrase.words, tuple((RESTRICT[force], choices) for choices in names))


def _bound(draw: Draw, comparison: Comparison) -> Quantity:
    value = draw.value()
    token, number = draw.number(value)
    words = tuple(token if word == "#" else word for word in draw.say(_BOUNDS[comparison]))
    plural = value > 1 or words[0] == token != words[-1]
    return Quantity(words, lambda role, filler: Cardinality(comparison, number, role, filler), plural)


def _two_bounds(draw: Draw) -> Quantity:
    value, kind = draw.value(), draw.random()
    (low, least), (high, most) = draw.number(value), draw.number(value + 1 + draw.value())
    if kind < 0.2:
        return Quantity(
            (low, "or", high), lambda r, c: any_of(Cardinality("=", n, r, c) for n in (least, most))
        )
    first, second = Bound("≥", least), Bound("≤", most)
    words: Words = draw.pick((("between", low, "and", high), (low, "to", high)))
    if kind > 0.6:
        first, second = Bound(draw.pick(_LOWER), least), Bound(draw.pick(_UPPER), most)
        sides = [(*draw.say(_PAIRED[first.comparison]), low), (*draw.say(_PAIRED[second.comparison]), high)]
        if draw.chance(0.25):
            first, second, sides = second, first, sides[::-1]
        words = sides[0] + draw.say("and*2|but") + sides[1]
    return Quantity(words, lambda role, filler: CardinalityPair(first, "and", second, role, filler))


def _quantity(draw: Draw) -> Quantity:
    kind = draw.random()
    if kind < 0.04:
        return Quantity(("a", "single"), lambda role, filler: Cardinality("=", 1, role, filler), False)
    return _two_bounds(draw) if kind < 0.12 else _bound(draw, draw.among(_COMPARISONS))


def _counted(
    draw: Draw, quantity: Quantity, build: Callable[[Draw, bool], Nominal] = nouns.one_name
) -> Object:
    if build is nouns.one_name and draw.chance(0.04):
        phrase = nouns.noun_series(draw, quantity.plural, "or", ())
    else:
        phrase = build(draw, quantity.plural)
    return Object(quantity.words + phrase.words, ((quantity.restrict, phrase.names[0]),))


def _item(draw: Draw) -> Object:
    kind = draw.random()
    if kind < 0.55:
        return _counted(draw, _quantity(draw), nouns.compound)
    plural = draw.chance(0.4)
    article = ("no",) if kind > 0.88 else () if plural else ("a",)
    return object_of(nouns.compound(draw, plural).after(article), "none" if kind > 0.88 else "some")


def _mixed_series(draw: Draw) -> Object:
    """`two wheels, a frame and no engine`. A bare noun after `no` could share it, so none follows."""
    items = [_item(draw) for _ in range(draw.among(((78, 2), (22, 3))))]
    conjunction = "but" if items[-1].words[0] == "no" and draw.chance(0.5) else "and"
    if items[0].words[0] == "no" and items[1].words[0] not in ("no", "a"):
        return _mixed_series(draw)
    words = series(draw, [item.words for item in items], conjunction)
    return Object(words, tuple(part for item in items for part in item.parts))


def _uncounted(draw: Draw, conjunctions: Words, article: Words | None = None) -> Nominal:
    plural, kind = draw.chance(0.45), draw.random()
    if article is None:
        article = nouns.determiner(draw, plural)
    if kind < 0.19:
        conjunction = draw.pick(conjunctions)
        phrase = nouns.noun_series(
            draw, plural, conjunction, article if article in (("a",), ("the",)) else ()
        )
        phrase = phrase if article in (("a",), ("the",)) else phrase.after(article)
        both = len(phrase.names) + len(phrase.names[0]) == 3 and not article and draw.chance(0.1)
        return phrase.after(("both" if conjunction == "and" else "either",)) if both else phrase
    if kind < 0.23 and "and" in conjunctions:
        return nouns.determined(draw)
    if kind < 0.24 and not article and "and" in conjunctions:
        return nouns.compound(draw, plural).after(
            draw.say("a kind of|a type of|various kinds of|a variety of")
        )
    phrase = (nouns.with_instrument if kind < 0.29 else nouns.nominal)(draw, plural).after(article)
    return (
        phrase if "and" in conjunctions or len(phrase.names) == 1 else _uncounted(draw, conjunctions, article)
    )


def _nothing(draw: Draw) -> Object:
    if draw.chance(0.85):
        return object_of(_uncounted(draw, ("or",), ("no",)), "none")
    return object_of(nouns.noun_series(draw, draw.chance(0.6), "nor", ()).after(("neither",)), "none")


def _exception(draw: Draw) -> Object:
    """`plants but not animals`."""
    first, second = object_of(nouns.determined(draw), "some"), object_of(nouns.determined(draw), "none")
    return Object(
        (*first.words, *draw.say("but not*3|, but not|and not|rather than*2|instead of*2"), *second.words),
        first.parts + second.parts,
    )


def _at_times(draw: Draw) -> Object:
    """`passengers and sometimes vehicles`."""
    first, second = object_of(nouns.determined(draw), "some"), object_of(nouns.determined(draw), "can")
    link = (*draw.say("and*4|, and"), *draw.say(HEDGES))
    return Object(first.words + link + second.words, first.parts + second.parts)


def _bound_last(draw: Draw) -> Object:
    """`three rooms or more`, `two doors only`."""
    value = draw.value()
    token, number = draw.number(value)
    comparison = draw.pick(tuple(_BOUNDS_LAST))
    quantity = Quantity((token,), lambda r, c: Cardinality(comparison, number, r, c), value > 1)
    thing = _counted(draw, quantity, nouns.compound)
    return replace(thing, words=thing.words + draw.say(_BOUNDS_LAST[comparison]))


def _denied(draw: Draw) -> Nominal:
    """Under `not`, to drop `many` or `other` would deny too much, so they stay in the name."""
    if draw.chance(0.05):
        return nouns.compound(draw, True).named_with(draw.say("many|other*2|certain"))
    return _uncounted(draw, ("or",), draw.say("*9|a*4|any*4|the*3"))


def _possible_number(draw: Draw, modal: bool) -> Quantity:
    """`can hold at most four` sets a bound; `usually has four` sets none."""
    if modal and draw.chance(0.5):
        return _bound(draw, "≤")
    return replace(
        _bound(draw, draw.pick(("=", "=", "≥") if modal else ("=", "=", "≥", "≤"))), restrict=RESTRICT["can"]
    )


def objects(draw: Draw, force: Force, counts: float, modal: bool = False) -> Object:
    """An object under a verb of this force. `counts` is how often the verb takes a number.

    `modal` tells `can` from `usually`, which have one force.
    """
    if draw.chance(0.004):
        own = nouns.compound(draw, draw.chance(0.3))
        return object_of(own.named_with(("own",)).after(draw.say("its|their")), force)
    if force == "none":
        return object_of(_denied(draw), force)
    if force == "can" and draw.chance(counts / 2):
        return _counted(draw, _possible_number(draw, modal))
    if force == "some":
        if draw.chance(counts):
            if draw.chance(0.03):
                return _bound_last(draw)
            return _mixed_series(draw) if draw.chance(0.2) else _counted(draw, _quantity(draw))
        kind = draw.random()
        if kind < 0.015 + counts / 6:
            return _nothing(draw)
        if kind > 0.989:
            return _exception(draw)
        if kind > 0.983:
            return _at_times(draw)
        if kind > 0.97:  # DKET counts even units
            return object_of(nouns.amount(draw), force) if draw.typed else _counted(draw, _bound(draw, "="))
    return object_of(_uncounted(draw, ("and", "or")), force)
