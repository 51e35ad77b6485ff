"""ATOMIC's statements in a file, for `rules` and for the models that read them."""

from nl2fol.tables import SENTENCE_COLUMNS, InputFile, Table, bare_sentence, find_column

_TRIPLES = (("event", "relation", "inference"), ("head", "relation", "tail"))


def statement_table(file: InputFile, column: str | None, keeping: bool = False) -> Table | None:
    """Rows whose one cell is a statement, or None for the layouts that `corpora.atomic.files` reads.

    That reader drops a table's other columns, so it is passed over when the caller is `keeping` them.
    """
    triple = None if column else next(filter(file.has, _TRIPLES), None)
    if triple and (keeping or file.holds_json):
        table = file.table(triple)
        cells = ((row, "\t".join(cell.replace("\t", " ") for cell in row.cells)) for row in table.rows)
        return Table(table.header, (row._replace(cells=(text,)) for row, text in cells))
    if column or not (triple or file.has(["event"])):
        column = column or find_column(file, SENTENCE_COLUMNS)
    if column or file.holds_json:
        return file.table([column] if column else _TRIPLES[0])
    file.refuse_json_document()
    return None


def bare_statement(text: str) -> str:
    """A row with tabs is left whole, since its first or last cell may be empty or a number."""
    return text if text.count("\t") > 1 else bare_sentence(text)
