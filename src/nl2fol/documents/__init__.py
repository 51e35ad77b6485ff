"""Users' files, as people and spreadsheets save them: documents, CSV, TSV and JSON lines."""

from nl2fol.documents.entries import (
    FORMULA_COLUMNS,
    SENTENCE_COLUMNS,
    entries,
    find_column,
    formula_rows,
    is_table,
    line_entries,
)
from nl2fol.documents.lines import file_lines
from nl2fol.documents.lists import bare_formula, bare_sentence, bare_statement
from nl2fol.documents.reading import InputFile, Row, Table, json_row, named_rows
from nl2fol.documents.sentences import Item, Sentence, Style
from nl2fol.documents.writing import TABLE_FORMATS, table_format, table_lines

__all__ = [
    "FORMULA_COLUMNS",
    "SENTENCE_COLUMNS",
    "TABLE_FORMATS",
    "InputFile",
    "Item",
    "Row",
    "Sentence",
    "Style",
    "Table",
    "bare_formula",
    "bare_sentence",
    "bare_statement",
    "entries",
    "file_lines",
    "find_column",
    "formula_rows",
    "is_table",
    "json_row",
    "line_entries",
    "named_rows",
    "table_format",
    "table_lines",
]
