"""Users' files, as people and spreadsheets save them: text, CSV, TSV and JSON lines."""

from nl2fol.documents.entries import (
    FORMULA_COLUMNS,
    SENTENCE_COLUMNS,
    entries,
    find_column,
    formula_rows,
    line_entries,
)
from nl2fol.documents.lines import file_lines
from nl2fol.documents.lists import bare_formula, bare_sentence, bare_statement
from nl2fol.documents.reading import InputFile, Row, Table, json_row, named_rows
from nl2fol.documents.writing import TABLE_FORMATS, table_format, table_lines

__all__ = [
    "FORMULA_COLUMNS",
    "SENTENCE_COLUMNS",
    "TABLE_FORMATS",
    "InputFile",
    "Row",
    "Table",
    "bare_formula",
    "bare_sentence",
    "bare_statement",
    "entries",
    "file_lines",
    "find_column",
    "formula_rows",
    "json_row",
    "line_entries",
    "named_rows",
    "table_format",
    "table_lines",
]
