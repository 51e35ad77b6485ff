"""Lines of running text to sentences, each with the line on which it starts."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate

from nl2fol.apps.boundaries import with_sentences
from nl2fol.documents import Row, bare_formula, bare_sentence
from nl2fol.machine import require_extra
from nl2fol.questions.lines import is_evident_formula

_LONG = 1000  # lines, past which a paragraph ends at the next full stop, so that memory stays bounded
_ENDED = re.compile(r"""[.:;!?]["”'’)]*$""")
_HEADING = re.compile(r"#+ ")
_BROKEN_WORD = re.compile(r"\w-$")


def sentence_rows(rows: Iterable[Row], wrapped: bool) -> Iterator[Row]:
    """A row for each sentence. If `wrapped`, neighbouring lines join, though never the cells of a table."""
    require_extra("spacy", "spacy")
    return _sentences(_paragraphs(rows, wrapped))


def _sentences(paragraphs: Iterable[list[Row]]) -> Iterator[Row]:
    from spacy.lang.en import English

    tokenizer = English().tokenizer
    for rows in paragraphs:
        first = rows[0].cells[0]
        if rows[0].fault or not bare_sentence(first) or _is_formula(first):
            yield from rows
            continue
        texts = [bare_sentence(first), *(row.cells[0] for row in rows[1:])]
        texts = [text if _BROKEN_WORD.search(text) else f"{text} " for text in texts]
        ends = list(accumulate(map(len, texts)))
        for span in with_sentences(tokenizer("".join(texts))).sents:
            if words := [token for token in span if not token.is_space]:
                yield rows[bisect_right(ends, words[0].idx)]._replace(cells=(" ".join(span.text.split()),))


def _paragraphs(rows: Iterable[Row], wrapped: bool) -> Iterator[list[Row]]:
    paragraph: list[Row] = []
    for row in rows:
        if paragraph and not (wrapped and _continues(paragraph, row)):
            yield paragraph
            paragraph = []
        paragraph.append(row)
    if paragraph:
        yield paragraph


def _continues(paragraph: list[Row], row: Row) -> bool:
    first, last, text = paragraph[0].cells[0], paragraph[-1].cells[0], row.cells[0]
    if row.record or row.fault or paragraph[-1].fault or row.line > paragraph[-1].line + 1:
        return False
    if any(_HEADING.match(each) or _is_formula(each) for each in (last, text)):
        return False
    if _ENDED.search(last):
        return not _is_item(text) and len(paragraph) < _LONG
    return not (_is_item(text) and _is_item(first))  # in mid-sentence, "1990. Then" is no list's number


def _is_item(text: str) -> bool:
    return bare_sentence(text) != text


def _is_formula(text: str) -> bool:
    return is_evident_formula(bare_formula(text))
