"""Files of statements: ATOMIC's official CSVs, tables with named columns, or one statement a line."""

import csv
import json
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain

from nl2fol.statement import ATOMIC_RELATIONS, Statement, make_statement, read_statement

Line = tuple[int, str]
LineReader = Callable[[str], list[Statement | ValueError]]
"""The statements on a line, with an error in place of any that cannot be read."""

_COLUMNS = ("event", "relation", "inference")
_RELATION_COLUMNS = {relation.lower(): relation for relation in ATOMIC_RELATIONS}


def open_statements(lines: Iterable[str]) -> tuple[LineReader, Iterator[Line]]:
    """How to read a file, which its header decides if it has one, and its numbered lines that hold data."""
    filled = (line for line in enumerate(lines, 1) if line[1].strip().strip(",;"))
    if (first := next(filled, None)) is None:
        return _typed, filled
    for delimiter in "\t,;":
        header = [name.strip().strip('"\ufeff').lower() for name in first[1].split(delimiter)]
        if "event" in header and not {*_COLUMNS[1:], *_RELATION_COLUMNS}.isdisjoint(header):
            while not header[-1]:
                header.pop()
            missing = [name for name in _COLUMNS if name not in header]
            if missing and _RELATION_COLUMNS.keys().isdisjoint(header):
                raise ValueError(f"line {first[0]}: the header has no {missing[0]!r} column")
            return partial(_table_row, header, delimiter), filled
    return _typed, chain([first], filled)


def _typed(line: str) -> list[Statement | ValueError]:
    try:
        return [read_statement(line)]
    except ValueError as error:
        return [error]


def _table_row(header: list[str], delimiter: str, line: str) -> list[Statement | ValueError]:
    try:
        fields = _fields(line, delimiter)
        if len(fields) < len(header) or "".join(fields[len(header) :]).strip():
            raise ValueError(f"{len(fields)} columns, but the header has {len(header)}")
        row = dict(zip(header, fields, strict=False))
        triples = [[row[name] for name in _COLUMNS]] if row.keys() >= {*_COLUMNS} else _official_triples(row)
    except ValueError as error:
        return [error]
    entries: list[Statement | ValueError] = []
    for triple in triples:
        try:
            entries.append(make_statement(*triple))
        except ValueError as error:
            entries.append(error)
    return entries


def _fields(line: str, delimiter: str) -> list[str]:
    """A row is one line, so a stray quotation mark cannot swallow the rows after it."""
    try:
        return next(csv.reader([line.rstrip(" \r")], delimiter=delimiter, strict=True, skipinitialspace=True))
    except csv.Error as error:
        if delimiter == "\t":  # such files seldom quote, so the mark is part of the text
            return line.split("\t")
        raise ValueError(f"not a CSV row: {error}") from None


def _official_triples(row: dict[str, str]) -> list[list[str]]:
    """Each relation's column holds a JSON list of inferences."""
    triples = []
    for column, cell in row.items():
        if column in _RELATION_COLUMNS and cell.strip() not in ("", "[]"):
            try:
                inferences = json.loads(cell)
            except (json.JSONDecodeError, RecursionError):
                inferences = None
            if not isinstance(inferences, list) or not all(isinstance(each, str) for each in inferences):
                raise ValueError(f"the {_RELATION_COLUMNS[column]} column is not a JSON list of strings")
            triples += [[row["event"], column, inference] for inference in inferences]
    return triples
