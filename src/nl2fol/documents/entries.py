"""The sentences or formulas of a file: its lines, or one column of its table."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from nl2fol.documents.cells import Line, one_line, split_rows
from nl2fol.documents.lists import bare_formula, check_dashes
from nl2fol.documents.reading import TOP_LINES, InputFile, Row, Table, listed

# The columns that are read when none is named.
SENTENCE_COLUMNS = ("text", "sentence")
FORMULA_COLUMNS = ("formula",)


def find_column(file: InputFile, usual: Iterable[str]) -> str | None:
    """Only a file that is plainly a table is searched: a line of text may hold such a word between commas."""
    if not (file.delimited or file.holds_json):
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
    return line_entries((line, one_line("\t".join(cells)).rstrip(",;")) for line, cells, _ in rows)


def line_entries(lines: Iterable[Line]) -> Table:
    return Table([], (Row(line, (text,), {}) for line, raw in lines if (text := raw.strip())))


def formula_rows(name: str, rows: Iterator[Row]) -> Iterator[Row]:
    """The same rows, without the marks of a list."""
    top = list(islice(rows, TOP_LINES))
    check_dashes(name, [row.cells[0] for row in top])
    for line, (text,), record, fault in chain(top, rows):
        yield Row(line, (bare_formula(text),), record, fault)
