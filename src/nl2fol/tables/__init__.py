"""Users' files, as people and spreadsheets save them: text, CSV, TSV and JSON lines."""

from nl2fol.tables.lines import file_lines
from nl2fol.tables.reading import InputFile, Row, Table, named_rows
from nl2fol.tables.writing import TABLE_FORMATS, table_format, table_lines

__all__ = [
    "TABLE_FORMATS",
    "InputFile",
    "Row",
    "Table",
    "file_lines",
    "named_rows",
    "table_format",
    "table_lines",
]
