"""ATOMIC's statements in a file, for `rules` and for the models that read them."""

from itertools import product

from nl2fol.documents import SENTENCE_COLUMNS, InputFile, Table, find_column

_TRIPLES = tuple(product(("event", "head"), ("relation",), ("inference", "tail")))


def statement_table(file: InputFile, column: str | None) -> Table | None:
    """Rows whose one cell is a statement, or None for ATOMIC's official CSV and for plain lines."""
    if not column and (triple := next(filter(file.has, _TRIPLES), None)):
        table = file.table(triple)
        cells = ((row, "\t".join(cell.replace("\t", " ") for cell in row.cells)) for row in table.rows)
        return Table(table.header, (row._replace(cells=(text,)) for row, text in cells))
    if not column and not file.has(["event"]):
        column = find_column(file, SENTENCE_COLUMNS)
    if column or file.holds_json:
        return file.table([column] if column else _TRIPLES[0])
    file.refuse_json_document()
    return None
