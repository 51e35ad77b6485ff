"""A file of English, be it a table or a document, as sentences."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from nl2fol.documents.entries import entries, is_table
from nl2fol.documents.reader import read_lines, read_row
from nl2fol.documents.reading import InputFile, Row
from nl2fol.documents.sentences import Sentence, Style

Sourced = tuple[Row | None, Sentence]
"""A sentence, with the row that it came from if the file is a table."""


def file_sentences(
    file: InputFile, column: str | None, usual: Iterable[str], style: Style
) -> tuple[list[str], Iterator[Sourced]]:
    """The table's header, if there is one, and the sentences."""
    if not is_table(file, column, usual):
        sentences = read_lines(file.lines(), replace(style, markdown=file.is_markdown), file.name)
        return [], ((None, sentence) for sentence in sentences)
    table = entries(file, column, usual)
    return table.header, ((row, each) for row in table.rows for each in read_row(row, style, file.name))
