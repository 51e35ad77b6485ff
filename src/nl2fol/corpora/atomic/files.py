"""Files of statements: ATOMIC's official CSVs, tables with named columns, or one statement a line."""

import csv
import json
from collections.abc import Iterable, Iterator
from itertools import chain

from nl2fol.statement import ATOMIC_RELATIONS, Statement, make_statement, read_statement

Entry = tuple[int, Statement | ValueError]
"""A line number, with a statement on that line or the reason that it cannot be read."""

_COLUMNS = ("event", "relation", "inference")
_RELATION_COLUMNS = {relation.lower(): relation for relation in ATOMIC_RELATIONS}


def read_statements(lines: Iterable[str]) -> Iterator[Entry]:
    """The statements in lines that have no line ends. The first line that is not blank may be a header."""
    numbered = enumerate(lines, 1)
    number, first = next(((number, line) for number, line in numbered if line.strip()), (0, ""))
    for delimiter in "\t,;":
        header = [name.strip(' "\xa0\ufeff').lower() for name in first.split(delimiter)]
        if "event" in header and not {*_COLUMNS[1:], *_RELATION_COLUMNS}.isdisjoint(header):
            return _table((line for _, line in numbered), header, delimiter, number)
    return _typed(chain([(number, first)], numbered))


def _typed(lines: Iterable[tuple[int, str]]) -> Iterator[Entry]:
    for number, line in lines:
        if line.strip(" \t\xa0,;"):
            try:
                yield number, read_statement(line)
            except ValueError as error:
                yield number, error


def _table(lines: Iterable[str], header: list[str], delimiter: str, offset: int) -> Iterator[Entry]:
    official = not _RELATION_COLUMNS.keys().isdisjoint(header)
    if not official and (missing := [name for name in _COLUMNS if name not in header]):
        raise ValueError(f"line {offset}: the header has no {missing[0]!r} column")
    for number, fields in _records(lines, delimiter, offset):
        try:
            if isinstance(fields, ValueError):
                raise fields
            if len(fields) < len(header) or any(fields[len(header) :]):
                raise ValueError(f"{len(fields)} columns, but the header has {len(header)}")
            row = dict(zip(header, fields, strict=False))
            triples = _official_triples(row) if official else [[row[name] for name in _COLUMNS]]
        except ValueError as error:
            yield number, error
            continue
        for triple in triples:
            try:
                yield number, make_statement(*triple)
            except ValueError as error:
                yield number, error


def _records(lines: Iterable[str], delimiter: str, offset: int) -> Iterator[tuple[int, list[str] | ValueError]]:
    """Rows that are not blank. A row is one line, so a stray quote cannot swallow the rows after it."""
    for number, line in enumerate(lines, offset + 1):
        if not line.strip(" \t\xa0,;"):
            continue
        try:
            yield number, next(csv.reader([line.rstrip(" ")], delimiter=delimiter, strict=True, skipinitialspace=True))
        except csv.Error as error:
            # Tab-separated files seldom quote, so a quotation mark there is the user's own.
            yield number, line.split("\t") if delimiter == "\t" else ValueError(f"bad quoting: {error}")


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
