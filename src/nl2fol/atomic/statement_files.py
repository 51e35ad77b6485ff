"""Statements in ATOMIC's official CSVs, or one a line. `nl2fol.documents` reads every other table."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice

from nl2fol.atomic.statement import ATOMIC_RELATIONS, Statement, make_statement, read_statement
from nl2fol.documents.cells import DELIMITERS, Line, split_rows

LineReader = Callable[[str], list[Statement | ValueError]]
"""The statements on a line, with an error in place of any that cannot be read."""

_COLUMNS = ("event", "relation", "inference")
_SYNONYMS = {"head": "event", "tail": "inference"}  # ATOMIC-2020's names
_NOT_IN_A_NAME = re.compile(r'[\s_"\ufeff]')
_LIKE_A_RELATION = re.compile("[xo][A-Z][a-z]+")
_MAX_TITLE_LINES = 10
_EMPTY_ROW = re.compile(r'[\s,;"]*')
_RELATION_COLUMNS = {relation.lower(): relation for relation in ATOMIC_RELATIONS}


def open_statements(lines: Iterable[str]) -> tuple[LineReader, Iterator[Line]]:
    """How to read a file, which its header decides if it has one, and its numbered lines that hold data."""
    filled = (line for line in enumerate(lines, 1) if not _EMPTY_ROW.fullmatch(line[1]))
    top = list(islice(filled, _MAX_TITLE_LINES + 1))
    for at, (number, line) in enumerate(top):
        if reader := _official_reader(number, line):  # what stands above a header is a title
            return reader, chain(top[at + 1 :], filled)
        if isinstance(_typed(line)[0], Statement):
            break
    return _typed, chain(top, filled)


def statement_lines(lines: Iterable[str]) -> Iterator[tuple[int, str, ValueError | None]]:
    """A file as lines that a model reads, each with its number and any fault in its row of a table."""
    reader, rest = open_statements(lines)
    for number, line in rest:
        for entry in [None] if reader is _typed else reader(line):
            if isinstance(entry, Statement):
                yield number, entry.line, None
            else:
                yield number, line.strip(), entry


def _official_reader(number: int, line: str) -> LineReader | None:
    """The reader for the rows under this line, if it is a header."""
    for delimiter in DELIMITERS:
        names = [_NOT_IN_A_NAME.sub("", name) for name in line.split(delimiter)]
        header = [_SYNONYMS.get(name.lower(), name.lower()) for name in names]
        if not _is_header(header):
            continue
        while not header[-1]:
            header.pop()
        needed = _COLUMNS if _RELATION_COLUMNS.keys().isdisjoint(header) else _COLUMNS[:1]
        if missing := [name for name in needed if name not in header]:
            raise ValueError(f"line {number}: the header has no {missing[0]!r} column")
        if needed is _COLUMNS:
            return None
        if twice := [name for name in (*_COLUMNS, *_RELATION_COLUMNS) if header.count(name) > 1]:
            raise ValueError(f"line {number}: the header has more than one {twice[0]!r} column")
        for name in filter(_LIKE_A_RELATION.fullmatch, names):
            if name.lower() not in _RELATION_COLUMNS:
                raise ValueError(
                    f"line {number}: the column {name!r} is none of {', '.join(ATOMIC_RELATIONS)}"
                )
        return partial(_official_row, header, delimiter)
    return None


def _is_header(names: list[str]) -> bool:
    """A statement may use a column's name too: "PersonX falls, xEffect, head"."""
    relations = [at for at, name in enumerate(names) if name in _RELATION_COLUMNS]
    if relations:
        return len(relations) > 1 or "event" in names[: relations[0]]
    return len({*_COLUMNS}.intersection(names)) > 1


def _typed(line: str) -> list[Statement | ValueError]:
    try:
        return [read_statement(line)]
    except ValueError as error:
        return [error]


def _official_row(header: list[str], delimiter: str, line: str) -> list[Statement | ValueError]:
    try:
        [(_, fields, fault)] = split_rows(iter([(0, line.rstrip("\r"))]), delimiter)
        if fault:
            raise ValueError(fault)
        if len(fields) < len(header) or "".join(fields[len(header) :]).strip():
            raise ValueError(f"{len(fields)} columns, but the header has {len(header)}")
        triples = _official_triples(dict(zip(header, fields, strict=False)))
    except ValueError as error:
        return [error]
    entries: list[Statement | ValueError] = []
    for triple in triples:
        try:
            entries.append(make_statement(*triple))
        except ValueError as error:
            entries.append(error)
    return entries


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
