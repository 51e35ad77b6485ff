"""The sentences or formulas of a file: its lines, or one column of its table."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from nl2fol.documents import cues
from nl2fol.documents.cells import Line, one_line, split_rows
from nl2fol.documents.listings import formula_lines
from nl2fol.documents.lists import DASH, bare_formula, has_dash
from nl2fol.documents.reading import InputFile, Row, Table, listed

# The columns that are read when none is named.
SENTENCE_COLUMNS = ("text", "sentence")
FORMULA_COLUMNS = ("formula",)

_COLUMN_NAME = re.compile(r"[\w-]+(?: [\w-]+)?")
_FORMULA_HEADERS = ("fol", "formulas", "logic", "prediction", "predictions", "reference", "references")


def find_column(file: InputFile, usual: Iterable[str]) -> str | None:
    """Only a file that is plainly a table is searched: a line of text may hold such a word between commas."""
    if not (file.delimited or file.holds_json or file.holds_tabs):
        return None
    return next((name for name in usual if file.has([name])), None)


def entries(file: InputFile, column: str | None, usual: Iterable[str], option: str = "--column") -> Table:
    """Rows of one cell each. Where the file is no table, the header is empty."""
    if column := column or find_column(file, usual):
        return file.table([column])
    file.refuse_json_document()
    if file.holds_json or (file.delimited and len(file.names()) > 1):
        raise ValueError(
            f"{file.name} has the columns {listed(file.names())}; choose one with {option}. "
            "A table needs a header; a file with an entry on each line should end in .txt"
        )
    if not file.delimited:
        return line_entries(file.lines())
    rows = split_rows(file.lines(), "\t")
    lines = ((line, one_line("\t".join(cells)).rstrip(",;")) for line, cells, _ in rows)
    filled = line_entries(lines).rows
    top = list(islice(filled, 2))
    return Table([], chain(top[1:] if _has_header([row.cells[0] for row in top]) else top, filled))


def is_table(file: InputFile, column: str | None, usual: Iterable[str]) -> bool:
    """Whether `entries` reads rows. Any other file is a document."""
    file.refuse_json_document()
    return bool(column or file.delimited or file.holds_json or find_column(file, usual))


def _has_header(top: list[str]) -> bool:
    """For a table of one column: whether the first of these two rows is its name."""
    if len(top) < 2 or not _COLUMN_NAME.fullmatch(top[0]):
        return False
    name = top[0].replace("_", " ")
    known = name.lower() in _FORMULA_HEADERS or cues.names_topic(name)
    return known or (cues.is_phrase(name) and " " in top[1] and cues.has_stop(top[1]))


def line_entries(lines: Iterable[Line]) -> Table:
    return Table([], (Row(line, (text,), {}) for line, raw in lines if (text := raw.strip())))


def formula_rows(name: str, table: Table) -> Iterator[Row]:
    """Its rows without the marks of a list and, if they are plain lines, without fences and comments."""
    rows = table.rows
    if not table.header:
        lines = formula_lines((row.line, 0, row.cells[0]) for row in rows)
        rows = line_entries((line, text) for line, _, text in lines).rows
    for line, (text,), record, fault in rows:
        if has_dash(text):
            raise ValueError(f"{name}, line {line}: {DASH}")
        yield Row(line, (bare_formula(text),), record, fault)
