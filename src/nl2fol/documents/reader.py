"""The document reader: lines, blocks, trees, sentences. It holds one paragraph or one list at a time."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from nl2fol.documents.blocks import Layout, blocks
from nl2fol.documents.cells import Line
from nl2fol.documents.cues import looks_like_heading
from nl2fol.documents.labels import Marks
from nl2fol.documents.listings import with_listings
from nl2fol.documents.markup import RawLine, text_lines
from nl2fol.documents.nesting import trees
from nl2fol.documents.outline import Outline
from nl2fol.documents.reading import Row
from nl2fol.documents.sentences import Sentence, Style

EMPTY_CELL = "the cell is empty"

_TOP = 1000  # lines, by which the layout is judged
_ODD_SPACE = re.compile("[\xa0\u2002-\u200a\u202f]")
_LINE_END = re.compile(r"\n|\r(?!\n)")
_ONE_PLAIN_SENTENCE = re.compile(r"[A-Za-z][A-Za-z\d ,'’-]*\.?")
_DEFAULT = Style()


def read_lines(lines: Iterable[Line], style: Style = _DEFAULT, file: str | None = None) -> Iterator[Sentence]:
    """The sentences of a document. Raises ValueError for a paragraph or a list past its limit."""
    return _read(_placed(lines), style, file, guess_headings=True)


def read_text(text: str, style: Style = _DEFAULT) -> Iterator[Sentence]:
    return read_lines(enumerate(_LINE_END.split(text), 1), style)


def read_texts(texts: Sequence[str], style: Style = _DEFAULT, paragraph: int = 0) -> list[Sentence]:
    """Texts that were given one by one, such as premises, as one paragraph. `line` counts the texts.

    No sentence runs on from one text to the next, but a list does.
    """
    lines = (_placed((at, line) for line in _LINE_END.split(text)) for at, text in enumerate(texts, 1))
    guess_headings = any("\n" in text.strip() for text in texts)
    found = _read(chain.from_iterable(lines), replace(style, paragraphs=True), None, guess_headings)
    try:
        return [replace(sentence, paragraph=paragraph) for sentence in found]
    except ValueError as error:
        return [Sentence(text, line=at, fault=str(error)) for at, text in enumerate(texts, 1) if text]


def read_alone(text: str, number: int, style: Style = _DEFAULT, file: str | None = None) -> list[Sentence]:
    """A cell or an argument, as the line and the paragraph `number`. It gives a sentence or a fault."""
    whole = Sentence(text, file, number, 0, len(text), paragraph=number)
    if _ONE_PLAIN_SENTENCE.fullmatch(text) and not (Marks().find(text) or looks_like_heading(text)):
        return [whole]
    found = [replace(each, file=file, line=number) for each in read_texts([text], style, number)]
    return found or [replace(whole, fault="there is no sentence")]


def read_row(row: Row, style: Style = _DEFAULT, file: str | None = None) -> list[Sentence]:
    if fault := row.fault or (None if row.cells[0] else EMPTY_CELL):
        return [Sentence(row.cells[0], file, row.line, paragraph=row.line, fault=fault)]
    return read_alone(row.cells[0], row.line, style, file)


def _placed(lines: Iterable[Line]) -> Iterator[RawLine]:
    offset = 0
    for number, text in lines:
        yield number, offset, _ODD_SPACE.sub(" ", text)
        offset += len(text) + 1


def _read(raw: Iterable[RawLine], style: Style, file: str | None, guess_headings: bool) -> Iterator[Sentence]:
    lines = text_lines(with_listings(raw) if style.is_formula else raw, style.markdown)
    top = list(islice(lines, _TOP))
    layout = Layout.of(top, style)
    outline = Outline(file, layout, guess_headings and len(top) > 1)
    for nodes in trees(blocks(chain(top, lines), layout, style), style.markdown):
        yield from outline.sentences(nodes)
