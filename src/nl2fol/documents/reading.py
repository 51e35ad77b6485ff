"""Numbered rows for named columns, from CSV, TSV or JSON lines. The content tells which of them it is."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice, tee
from os import PathLike
from pathlib import PurePath
from typing import Any, NamedTuple
from unicodedata import normalize

from nl2fol.documents.cells import DELIMITERS, Line, one_line, split_line, split_rows
from nl2fol.documents.cues import has_stop
from nl2fol.documents.lines import file_lines, file_name
from nl2fol.documents.writing import table_format

TOP_LINES = 100  # in which a header is sought

_NOT_IN_A_NAME = re.compile(r"[\s_\-\"'“”‘’\u200b]")
_SPACED_CELL = re.compile(r"[,;|] +[^\s,;|]")
_REST_OF_SENTENCE = re.compile(r"[,;] +(?:[a-z].*[.!?]\s*$|(?:or|and|but|if|unless|then)\b)")
_REST_OF_NUMBER = re.compile(r",\d{3}(?:[ .]|,\d{3}\b)")
_JSON_OBJECT = re.compile(r'\s*\{\s*"')
_JSON_DOCUMENT = re.compile(r"\s*(?:\{\s*$|\[\s*(?:\{|$))")


class Row(NamedTuple):
    line: int
    """Where the row starts in the file, counting from 1."""
    cells: tuple[str, ...]
    """The columns that were asked for, each trimmed and on one line. Empty for a null."""
    record: dict[str, Any]
    """Every column, as the file has it."""
    fault: str | None = None
    """Why the cells cannot be trusted."""


@dataclass(frozen=True)
class Table:
    header: list[str]
    rows: Iterator[Row]
    """Read as they are needed. Blank rows are left out."""


def named_rows(
    path: str | PathLike[str], columns: Sequence[str], encoding: str = "utf-8"
) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Each row's line number and its cells in these columns. Raises ValueError at the first bad row."""
    for row in InputFile(path, encoding).table(columns).rows:
        if row.fault:
            raise ValueError(f"{file_name(path)}, line {row.line}: {row.fault}")
        yield row.line, row.cells


class InputFile:
    """A file, or standard input for `-`. Ask what it holds, then read it once, as lines or as a table."""

    def __init__(self, path: str | PathLike[str], encoding: str = "utf-8") -> None:
        self.name = file_name(path)
        self.delimited = table_format(str(path)) in ("csv", "tsv")
        self.is_markdown = PurePath(path).suffix.lower() in (".md", ".markdown")
        self._named_json = table_format(str(path)) == "jsonl"
        self.lines_read = 0
        self._rest = self._counted(file_lines(path, encoding))

    def _counted(self, lines: Iterable[str]) -> Iterator[Line]:
        for self.lines_read, text in enumerate(lines, 1):
            yield self.lines_read, text

    @cached_property
    def _top(self) -> list[Line]:
        return list(islice(self._rest, TOP_LINES))

    @cached_property
    def _nonblank(self) -> list[Line]:
        return [line for line in self._top if line[1].strip(f' "{DELIMITERS}\xa0')]

    def lines(self) -> Iterator[Line]:
        return chain(self._top, self._rest)

    @property
    def holds_json(self) -> bool:
        first = self._nonblank if self._named_json else self._nonblank[:1]
        return any(_JSON_OBJECT.match(text) for _, text in first)

    @property
    def holds_tabs(self) -> bool:
        """Whether its first lines all have tabs, as a table pasted from a spreadsheet has."""
        return bool(self._nonblank[1:]) and all("\t" in text.strip(" ") for _, text in self._nonblank)

    def refuse_json_document(self) -> None:
        if self._nonblank and _JSON_DOCUMENT.match(self._nonblank[0][1]):
            raise ValueError(f"{self.name} is one JSON document; give JSON lines, with an object on each")

    def has(self, columns: Sequence[str]) -> bool:
        if self.holds_json:
            return {*map(_key, self.names())}.issuperset(map(_key, columns))
        return self._find_header(columns) is not None

    def names(self) -> list[str]:
        """The keys of the first objects, or else the cells of the line that looks most like a header."""
        if self.holds_json:
            return list(dict.fromkeys(key for _, text in self._nonblank for key in _object(text) or ()))
        rows = [[_filled(split_line(text, mark)) for _, text in self._nonblank] for mark in DELIMITERS]
        for split in rows:
            # The commas of `P(a, b)` part no columns.
            wide = [cells for cells in split if cells[1:] and cells[0].count("(") <= cells[0].count(")")]
            if 2 * len(wide) > len(split):
                widths = [len(cells) for cells in wide]
                return wide[widths.index(max(widths, key=widths.count))]
        return rows[0][0] if self._nonblank else []

    def table(self, columns: Sequence[str]) -> Table:
        """Names match whatever their letter case, spaces and underscores. A missing one is a ValueError."""
        if not self._nonblank:
            raise ValueError(f"{self.name} is empty")
        self.refuse_json_document()
        if self.holds_json and self.has(columns):
            return Table(self.names(), (json_row(*line, columns) for line in self.lines() if line[1].strip()))
        if self.holds_json or not (found := self._find_header(columns)):
            missing = next((column for column in columns if not self.has([column])), columns[0])
            raise ValueError(f"{self.name} has no column {missing!r}; its header is {listed(self.names())}")
        number, delimiter, names = found
        places = [self._place(column, names) for column in columns]
        below = _checked_rows(islice(self.lines(), number, None), delimiter, names, places)
        header = _distinct(name.strip() for name in names)
        while not names[len(header) - 1].strip():
            header.pop()
        return Table(header, _delimited_rows(below, names, header, places))

    def _find_header(self, columns: Sequence[str]) -> tuple[int, str, list[str]] | None:
        """The first line that names every column. What stands above it is a title."""
        wanted, title = {*map(_key, columns)}, None
        for number, text in self._nonblank:
            splits = [(number, mark, split_line(text, mark)) for mark in DELIMITERS]
            fitting = [split for split in splits if wanted.issubset(map(_key, split[2]))]
            best = max(fitting, key=lambda split: len(split[2]), default=None)
            if best and len(_filled(best[2])) > 1:
                return best
            if title:
                break
            title = best  # a lone name, unless the next line shows it to be a title
        return title

    def _place(self, column: str, names: list[str]) -> int:
        places = _matches(column, names)
        if len(places) > 1:
            raise ValueError(f"{self.name} has more than one column {column!r}")
        return places[0]


def listed(names: Sequence[str]) -> str:
    """For a message, so cut short."""
    return ", ".join(repr(name[:30]) for name in names[:12]) + (", ..." if names[12:] else "")


def _key(name: str) -> str:
    return _NOT_IN_A_NAME.sub("", normalize("NFKC", name)).casefold()


def _matches(column: str, names: Sequence[str]) -> list[int]:
    exact = [at for at, name in enumerate(names) if name.strip() == column]
    return exact or [at for at, name in enumerate(names) if _key(name) == _key(column)]


def _filled(cells: Iterable[str]) -> list[str]:
    return [cell.strip() for cell in cells if cell.strip()]


def _distinct(names: Iterable[str]) -> list[str]:
    """A repeated name gets a number, so that no column hides another."""
    seen: dict[str, None] = {}
    for at, name in enumerate(names, 1):
        while name in seen:
            name = f"{name}_{at}"
        seen[name] = None
    return list(seen)


def _checked_rows(
    lines: Iterator[Line], delimiter: str, names: list[str], places: list[int]
) -> Iterator[tuple[int, list[str], str | None]]:
    """A row that has the right number of cells may still be one sentence, cut at its comma."""
    raw, rows = tee(lines)
    for number, cells, fault in split_rows(rows, delimiter):
        text = next(text for at, text in raw if at == number)
        for at in places if delimiter != "\t" and not fault else ():
            spaced = "".join(names[at + 1 : at + 2]).startswith(" ")
            if (
                at + 1 not in places
                and at + 1 < len(cells) <= len(names)
                and _is_cut(text, cells[at], spaced)
            ):
                fault = f"its text seems to go on after {delimiter!r}; put quotation marks around the cell"
        yield number, cells, fault


def _is_cut(row: str, cell: str, spaced: bool) -> bool:
    """`spaced` says that the header, too, has a space after its delimiter."""
    if " " not in cell.strip() or has_stop(cell.strip()) or cell not in row:
        return False
    rest = row.partition(cell)[2]
    if cell[-1].isdigit() and _REST_OF_NUMBER.match(rest):
        return True
    return bool((_REST_OF_SENTENCE if spaced else _SPACED_CELL).match(rest))


def _delimited_rows(
    rows: Iterable[tuple[int, list[str], str | None]], names: list[str], header: list[str], places: list[int]
) -> Iterator[Row]:
    width = len(header)
    for number, cells, fault in rows:
        if cells == names or not "".join(cells).strip():  # files that were joined repeat the header
            continue
        # One cell too many, even an empty one, may be the rest of a sentence that held the delimiter.
        spilt = len(cells) > len(names) and min(places) < width - 1
        if not fault and (spilt or len(cells) <= max(places) or "".join(cells[width:]).strip()):
            advice = "; put quotation marks around a cell that holds the delimiter" * (len(cells) > width)
            fault = f"{len(cells)} columns, but the header has {width}{advice}"
        cells += [""] * (width - len(cells))
        record = dict(zip(header, cells, strict=False))
        yield Row(number, tuple(one_line(cells[at]) for at in places), record, fault)


def _object(text: str) -> dict[str, Any] | None:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def json_row(number: int, text: str, columns: Sequence[str]) -> Row:
    if (record := _object(text)) is None:
        return Row(number, ("",) * len(columns), {}, "not a JSON object")
    try:
        return Row(number, tuple(_json_cell(record, column) for column in columns), record)
    except ValueError as error:
        return Row(number, ("",) * len(columns), record, str(error))


def _json_cell(record: dict[str, Any], column: str) -> str:
    keys = [column] if column in record else [key for key in record if _key(key) == _key(column)]
    if len(keys) != 1:
        raise ValueError(f"the object has {'more than one' if keys else 'no'} {column!r}")
    if not isinstance(value := record[keys[0]], str | None):
        raise ValueError(f"{column!r} is not a string")
    return one_line(value or "")
