"""Rows of premise and hypothesis, in the `unicode` notation or as Evans et al. write them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from nl2fol.documents.cells import split_rows
from nl2fol.logic.errors import ParseError
from nl2fol.logic.formula import Formula
from nl2fol.logic.notations import parse
from nl2fol.logic.notations.unicode.tokens import SIGNS, TOKEN, name_of, quantifier
from nl2fol.studies.connectives.data.prefix import Prefix, from_formula

_HEADER = ("premise", "hypothesis")


class Row(NamedTuple):
    premise: Prefix
    hypothesis: Prefix
    cells: list[str]


def read_rows(lines: Iterable[str]) -> Iterator[tuple[int, Row | ValueError]]:
    """Each line's number, and its row or its fault. The pair comes first, unless a header says where."""
    places, agreed = [0, 1], None
    for number, line in enumerate(lines, 1):
        if not line.replace("\t", "").strip().strip(",;"):
            continue
        delimiter = agreed or _delimiter(line)
        _, cells, fault = next(split_rows(iter([(number, line)]), delimiter))
        names = [cell.strip().lower() for cell in cells]
        if all(name in names for name in _HEADER):
            places, agreed = [names.index(name) for name in _HEADER], delimiter
            continue
        try:
            if fault:
                raise ParseError(fault, line, line.rindex('"'))
            yield number, _row(line, cells, places)
        except ValueError as error:
            yield number, error


def _delimiter(line: str) -> str:
    """Whichever comes first, since later columns may hold the others."""
    found = re.search(r"[,;]|(?<=\S)\t(?! *[,;])", line)
    return found[0] if found else ","


def _row(line: str, cells: list[str], places: list[int]) -> Row:
    if len(cells) <= max(places):
        raise ParseError("expected a premise, a comma and a hypothesis, but the line ends", line, len(line))
    symbols: dict[Formula, int] = {}
    sides = []
    for place in places:
        try:
            sides.append(from_formula(_formula(cells[place]), symbols))
        except ParseError as error:
            raise ParseError(error.reason, line, _start(line, cells[: place + 1]) + error.position) from None
    return Row(sides[0], sides[1], cells)


def _start(line: str, cells: list[str]) -> int:
    """Where the last of these cells starts."""
    start = end = 0
    for cell in cells:
        start = max(end, line.find(cell, end))
        end = start + len(cell) + 1
    return start


def _formula(text: str) -> Formula:
    """Evans et al.'s notation is ours in ASCII, except that `>` is the conditional."""
    after_symbol = False
    for token in TOKEN.finditer(text):
        sign = SIGNS.get(token[0], token[0])
        if sign in ("↔", "⊕", "=", "≠") or quantifier(sign):
            raise ParseError(f"the network knows only ¬, ∧, ∨ and →, not {token[0]!r},", text, token.start())
        if sign == "(" and after_symbol:
            raise ParseError("expected a connective, as a symbol takes no arguments,", text, token.start())
        after_symbol = name_of(sign) is not None
    return parse(TOKEN.sub(lambda token: "→" if token[0] == ">" else token[0], text))
