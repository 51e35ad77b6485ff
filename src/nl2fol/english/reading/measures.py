"""Amounts and comparisons as conditions on numbers."""

from dataclasses import replace
from fractions import Fraction
from typing import Literal, cast

from nl2fol.english import wordnet
from nl2fol.english.amounts import CLOCK, DATE, DAY, Amount, year
from nl2fol.english.meaning import (
    Meaning,
    Measure,
    Piece,
    Predication,
    Quantity,
    Relation,
    Term,
    Words,
    all_of,
    said,
    text_of,
)
from nl2fol.english.nodes import Node
from nl2fol.english.reading.state import Reader, Scope, Unreadable
from nl2fol.english.scales import ATTRIBUTES
from nl2fol.english.units import DIMENSIONS

TIMES = (DATE, DAY, CLOCK)
CONVERSE: dict[str, Relation] = {"<": ">", ">": "<", "≤": "≥", "≥": "≤", "=": "="}
WHEN = {"in": "", "on": "", "at": "", "during": "", "between": "", "from": "≥", "since": "≥"}
WHEN |= {"before": "<", "after": ">", "by": "≤"}
"""How an event's time compares with the date after each preposition."""
_TOLD_BY_UNIT = frozenset({"price", "weight", "duration", "size", "speed", "temperature", "amount"})
_Count = tuple[Literal["≥", "≤", "="], int]


def quantity(attribute: Words, amount: Amount, owner: Term) -> Quantity:
    """One quantity however it is worded: a thing's price, what it costs and what it is are its dollars."""
    name, unit = ATTRIBUTES.get(text_of(attribute), text_of(attribute)), amount.unit
    dimension = DIMENSIONS.get(unit)
    if name == "age" or amount.is_age:
        return Quantity(said("age"), "" if unit == "year" else unit, owner)
    if dimension == "length":
        name = "height" if name == "amount" else name or "length"
    elif unit and (
        name in _TOLD_BY_UNIT or (name in ("length", "height") and dimension in ("duration", "months"))
    ):
        name = ""
    same = attribute and name == text_of(attribute)
    return Quantity(attribute if same else said(name or ("" if unit else "amount")), unit, owner, amount.per)


def measured(
    reader: Reader,
    node: Node,
    attribute: Words,
    owner: Term,
    relation: str = "",
    wording: tuple[Piece, ...] = (),
) -> Meaning:
    """The owner has the node's amount; or, with `relation`, compares so with it."""
    amount, wording = cast(Amount, node.amount), wording or node.words
    if amount.other and reader.doubt(node, "date"):
        amount = amount._replace(value=amount.other)
    if relation and amount.relation not in ("", "="):
        raise Unreadable([node], "give one bound", "it cannot compare with")
    if amount.relation == "~":
        return Predication("phrase", (*attribute, *node.words), owner)
    return between(quantity(attribute, amount, owner), relation or amount.relation, amount, wording)


def between(number: Quantity, relation: str, amount: Amount, wording: tuple[Piece, ...]) -> Meaning:
    if amount.upper and relation in ("", "="):
        return all_of([Measure(number, "≥", amount.value, wording), Measure(number, "≤", amount.upper, ())])
    value = amount.upper if amount.upper and relation in (">", "≤") else amount.value
    return Measure(number, cast(Relation, relation or "="), value, wording)


def date_of(preposition: Node, node: Node) -> Amount | None:
    """The date or the time after a preposition. A bare number is a year where it can be one."""
    amount = node.amount
    if not amount or preposition.low not in WHEN or node.kid("conj") or amount.relation == "~":
        return None
    if amount.unit in TIMES:
        return amount
    is_year = (
        not amount.unit
        and not amount.is_age
        and amount.value.denominator == 1
        and 1000 <= amount.value < 2200
    )
    return year(amount.value, amount.upper) if is_year and "," not in text_of(node.words) else None


def count_of(amount: Amount) -> _Count | None:
    """As a counting quantifier has it; None for what is no whole count."""
    if amount.value.denominator != 1 or amount.upper or amount.relation == "~" or amount.value < 0:
        return None
    number = int(amount.value)
    shifted: dict[str, _Count] = {">": ("≥", number + 1), "<": ("≤", max(number - 1, 0))}
    return shifted.get(amount.relation) or cast(_Count, (amount.relation or "≥", number))


def is_time_noun(node: Node) -> bool:
    return node.noun == "time" or wordnet.entry(node.noun, "n").topic == wordnet.TIME


def difference(gap: Amount, attribute: Words, relation: str, owner: Term, words: Words) -> Scope | None:
    """That the owner has so much more or less than another, or so many times as much."""
    is_factor = gap.unit in ("time", "percent")
    if (
        gap.upper
        or gap.relation == "~"
        or ((is_factor and relation in ("<", "≤")) or (relation == ">" and gap.unit == "time"))
    ):
        return None
    sign = -1 if relation in ("<", "≤") else 1
    bound = cast(Relation, CONVERSE.get(gap.relation, "=") if sign < 0 else gap.relation or "=")
    own = Quantity(attribute, "", owner) if is_factor else quantity(attribute, gap, owner)
    factor = (
        gap.value / 100 + (relation == ">")
        if gap.unit == "percent"
        else gap.value
        if is_factor
        else Fraction(1)
    )
    value = Fraction(0) if is_factor else sign * gap.value
    return lambda rival: Measure(own, bound, value, (*words, rival), replace(own, owner=rival), factor)
