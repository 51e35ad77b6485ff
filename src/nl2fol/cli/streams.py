"""Where commands read lines and write results, and how they name the lines that failed."""

import argparse
import io
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TextIO, TypeVar

from nl2fol.documents import FORMULA_COLUMNS, InputFile, Row, entries, formula_rows, line_entries
from nl2fol.machine import naming, replacing

T = TypeVar("T")

_ESCAPED = "backslashreplace"  # JSON can hold half a surrogate pair, which UTF-8 cannot write
EMPTY_CELL = "the cell is empty"

_CLEAR_LINE = "\r\x1b[K"


def add_encoding(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--encoding", type=_encoding, default="utf-8", help="of input files (default: utf-8)")


def add_column(parser: argparse.ArgumentParser, holding: str) -> None:
    parser.add_argument(
        "--column", metavar="NAME", help=f"of a CSV, TSV or JSONL file, holding the {holding}"
    )


def add_input(parser: argparse.ArgumentParser, holding: str) -> None:
    parser.add_argument(
        "-i", "--input", metavar="FILE", help=f"{holding}, one a line or in a table; - is standard input"
    )
    add_column(parser, holding)
    add_encoding(parser)


def add_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", help="replaced only once complete")


def _encoding(name: str) -> str:
    try:
        "a".encode(name)  # some codecs, such as base64, are not for text
    except LookupError:
        raise argparse.ArgumentTypeError(f"unknown encoding: {name}") from None
    return name


def input_file(texts: Sequence[str], path: str | None, encoding: str, column: str | None) -> InputFile | None:
    """The command's file, else a pipe. None where the input is its arguments."""
    if texts and path:
        raise ValueError("give the input as arguments or with -i, not both")
    if texts and column:
        raise ValueError("--column is for a table; name one with -i")
    if not texts and not path and sys.stdin.isatty():
        raise ValueError("no input: give it as arguments, with -i FILE, or through a pipe")
    return None if texts else InputFile(path or "-", encoding)


def input_rows(
    texts: Sequence[str], path: str | None, encoding: str, column: str | None, usual: Sequence[str]
) -> Iterator[Row]:
    """Arguments, lines, or a table's column: the named one, else one of the `usual`."""
    file = input_file(texts, path, encoding, column)
    rows = (entries(file, column, usual) if file else line_entries(enumerate(texts, 1))).rows
    return formula_rows(file.name, rows) if file and usual == FORMULA_COLUMNS else rows


def input_lines(
    texts: Sequence[str],
    path: str | None,
    encoding: str,
    column: str | None = None,
    usual: Sequence[str] = (),
) -> Iterator[tuple[int, str]]:
    """As `input_rows`, for a command that needs every row. With no column to look for, the bare lines."""
    if not (column or usual):
        file = input_file(texts, path, encoding, None)
        yield from (line for line in (file.lines() if file else enumerate(texts, 1)) if line[1].strip())
        return
    yield from whole_rows(input_rows(texts, path, encoding, column, usual))


def whole_rows(rows: Iterable[Row]) -> Iterator[tuple[int, str]]:
    """The rows as numbered text. Raises ValueError at the first that cannot be read."""
    for row in rows:
        if row.fault:
            raise ValueError(f"line {row.line}: {row.fault}")
        yield row.line, row.cells[0]


@contextmanager
def output(path: str | None) -> Iterator[TextIO]:
    """Standard output, or a file that replaces the old one only when the block completes."""
    if path is None or path == "-":
        with naming("standard output"), _standard_output() as file:
            yield file
    elif (target := Path(path)).exists() and not target.is_file():  # a device or a named pipe
        with naming(path), target.open("w", encoding="utf-8", errors=_ESCAPED) as file:
            yield file
    elif not target.parent.is_dir():
        raise ValueError(f"{path}: there is no folder {target.parent}")
    else:
        with replacing(target) as scratch, scratch.open("w", encoding="utf-8", errors=_ESCAPED) as file:
            yield file


@contextmanager
def _standard_output() -> Iterator[TextIO]:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors=_ESCAPED)
    try:
        yield sys.stdout
    finally:
        try:
            sys.stdout.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python tries again at exit
            raise


def progress(items: Iterable[T], unit: str, source: str | None = None) -> Iterable[T]:
    """A progress bar, where a person watches standard error. The lines of the file `source` are its total."""
    if not sys.stderr.isatty():
        return items
    from tqdm import tqdm

    total = None
    if source and source != "-" and Path(source).is_file():
        with Path(source).open("rb") as file:
            total = sum(block.count(b"\n") for block in iter(partial(file.read, 1 << 20), b""))
    return tqdm(items, total=total, unit=f" {unit}", delay=1, leave=False)


def progress_unless_shown(
    items: Iterable[T], unit: str, source: str | None, target: str | None
) -> Iterable[T]:
    """No bar where the results go to the terminal as they come: it would be drawn into them."""
    shown = sys.stderr.isatty() and target in (None, "-") and sys.stdout.isatty()
    return items if shown else progress(items, unit, source)


class Failures:
    """Names each line that fails on standard error, and gives the exit status."""

    def __init__(self) -> None:
        self.status = 0
        self._over_the_bar = _CLEAR_LINE if sys.stderr.isatty() else ""

    def report(self, line: int, cause: object) -> None:
        self.status = 1
        print(f"{self._over_the_bar}line {line}: {cause}", file=sys.stderr)

    def readable(self, rows: Iterable[Row]) -> Iterator[tuple[int, str]]:
        """The rows that can be read, as numbered text. The others are reported."""
        for row in rows:
            if row.fault or not row.cells[0]:
                self.report(row.line, row.fault or EMPTY_CELL)
            else:
                yield row.line, row.cells[0]
