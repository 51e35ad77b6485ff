"""The cells of CSV and TSV rows."""

import csv
import re
from collections import deque
from collections.abc import Iterator

Line = tuple[int, str]

DELIMITERS = "\t,;|"

_SPREADSHEET_FORMULA = re.compile(r"['\s]*[=+@-]")
_NUMBER = re.compile(r"\s*[+-][\d.,]*\d(?:[eE][+-]?\d+)?%?\s*")


def guarded(cell: str) -> str:
    """With an apostrophe before what a spreadsheet would run as a formula."""
    return "'" + cell if _SPREADSHEET_FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and guarded(cell[1:]) == cell else cell


def one_line(cell: str) -> str:
    return " ".join(map(str.strip, cell.strip().splitlines()))


def split_line(line: str, delimiter: str) -> list[str]:
    """The cells of one line, read leniently: enough to tell a header."""
    return next(split_rows(iter([(1, line)]), delimiter))[1]


def split_rows(lines: Iterator[Line], delimiter: str) -> Iterator[tuple[int, list[str], str | None]]:
    """Each row's first line, its cells and any fault. A quoted cell may hold line breaks.

    A quotation mark that is never closed costs its own row only: the lines after it are read again.
    """
    again: deque[Line] = deque()
    taken: list[Line] = []

    def feed() -> Iterator[str]:
        yield taken[0][1].rstrip(" ") + "\n"
        while line := again.popleft() if again else next(lines, None):
            taken.append(line)
            yield line[1].rstrip(" ") + "\n"

    while first := again.popleft() if again else next(lines, None):
        number, text = first
        cells, fault = text.split(delimiter), None
        if '"' in text:
            taken[:] = [first]
            try:
                cells = next(csv.reader(feed(), delimiter=delimiter, strict=True, skipinitialspace=True))
            except csv.Error as error:
                again.extendleft(reversed(taken[1:]))
                if delimiter != "\t":  # such files seldom quote, so there the mark is part of the text
                    fault = f"a quotation mark is not closed at the end of its cell ({error})"
        yield number, list(map(_unguarded, cells)), fault
