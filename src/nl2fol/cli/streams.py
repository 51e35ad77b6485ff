"""Where commands read lines and write results, and how they name the lines that failed."""

import argparse
import io
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TextIO, TypeVar

from nl2fol.documents import (
    FORMULA_COLUMNS,
    InputFile,
    Row,
    entries,
    formula_rows,
    line_entries,
    table_format,
)
from nl2fol.documents.reader import EMPTY_CELL
from nl2fol.machine import naming, replacing

T = TypeVar("T")

_ESCAPED = "backslashreplace"  # JSON can hold half a surrogate pair, which UTF-8 cannot write

_CLEAR_LINE = "\r\x1b[K"


def add_encoding(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--encoding", type=_encoding, default="utf-8", help="of input files (default: utf-8)")


def add_column(parser: argparse.ArgumentParser, holding: str) -> None:
    parser.add_argument(
        "--column", metavar="NAME", help=f"of a CSV, TSV or JSONL file, holding the {holding}"
    )


def add_input(parser: argparse.ArgumentParser, holding: str) -> None:
    parser.add_argument(
        "-i",
        "--input",
        action="append",
        default=[],
        metavar="FILE",
        help=f"a file or a table of {holding}; - is standard input",
    )
    add_column(parser, holding)
    add_encoding(parser)


def add_paragraphs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--paragraphs", action="store_true", help="a line break never ends a sentence")


def add_either(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--either",
        choices=("exclusive", "inclusive"),
        default="exclusive",
        help='whether "either A or B" rules out both (default: %(default)s)',
    )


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


def formula_input(texts: Sequence[str], path: str | None, encoding: str, column: str | None) -> Iterator[Row]:
    """Arguments, lines, or a table's column."""
    if file := input_file(texts, path, encoding, column):
        return formula_rows(file.name, entries(file, column, FORMULA_COLUMNS))
    return line_entries(enumerate(texts, 1)).rows


def spare_inputs(inputs: Sequence[str], target: str | None) -> None:
    """Raises ValueError if the output would replace an input, under whatever name."""
    if target in (None, "-") or not (written := Path(str(target))).is_file():
        return
    for path in inputs:
        with suppress(OSError):  # it is missing, which reading it will say
            if os.path.samestat(
                written.stat(), os.fstat(sys.stdin.fileno()) if path == "-" else Path(path).stat()
            ):
                raise ValueError(f"{target} is the input; give -o another name")


class _NothingToWrite(Exception):
    pass


@contextmanager
def results(path: str | None, failures: "Failures", is_json: bool = False) -> Iterator[TextIO]:
    """As `output`, but an old file stays if every line fails, and Excel is told that a table is UTF-8."""
    try:
        with output(path) as file:
            if table_format(path) in ("csv", "tsv") and not is_json:
                file.write("\ufeff")
            yield file
            if (
                failures.status
                and not failures.any_written
                and path not in (None, "-")
                and Path(path or "").is_file()
            ):
                raise _NothingToWrite
    except _NothingToWrite:
        print(f"every line failed, so {path} is left as it was", file=sys.stderr)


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
        self.any_written = False
        self._over_the_bar = _CLEAR_LINE if sys.stderr.isatty() else ""

    def report(self, line: int | str, cause: object) -> None:
        self.status = 1
        self.note(line, cause)

    def note(self, line: int | str, cause: object) -> None:
        """Tell of a line that did not fail."""
        place = line if isinstance(line, str) else f"line {line}"
        print(f"{self._over_the_bar}{place}: {cause}", file=sys.stderr)

    def readable(self, rows: Iterable[Row]) -> Iterator[tuple[int, str]]:
        """The rows that can be read, as numbered text. The others are reported."""
        for row in rows:
            if row.fault or not row.cells[0]:
                self.report(row.line, row.fault or EMPTY_CELL)
            else:
                yield row.line, row.cells[0]
