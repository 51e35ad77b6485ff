"""Lines to blocks: which line breaks are only wrapping, and which end a sentence."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from nl2fol.documents import cues
from nl2fol.documents.labels import LABEL_WORD, Mark, Marks
from nl2fol.documents.markup import MAY_BE_MARKUP, TextLine, plain_pieces
from nl2fol.documents.sentences import Style

MAX_PARAGRAPH = 2_000_000
_LONG = 20_000  # characters, past which a block ends with the next line that ends in a full stop

_NEARLY = 0.75  # of the width; a link or a code span moves to the next line as a whole

_SHORTENED = re.compile(r"\(?(?:Dr|Mrs?|Ms|Prof|Mt|vs|cf|e\.g|i\.e)\.")
_DOTTED = re.compile(r"(?:\w\.){2,}|etc\.|Inc\.|Ltd\.|[JS]r\.")
_INNER_STOP = re.compile(r"[a-z]{3}[.!?] +[A-Z]")
_ONLY_A_NAME = re.compile(r"(?:[A-Z\d$€£][\w'’,-]* ){0,3}[A-Z\d$€£][\w'’,-]*[.!?](?: |$)|\w+\.$")
_BROKEN_WORD = re.compile(r"\w-")
_CONJUNCTIONS = ("and", "or", "and/or")


@dataclass(frozen=True, slots=True)
class Layout:
    """How a document is written, judged by its first lines."""

    marks: Marks
    has_stops: bool
    width: int | None
    """The usual length of a line that is broken in mid-sentence, if the document is wrapped."""
    is_prose: bool

    @classmethod
    def of(cls, top: Sequence[TextLine], style: Style) -> "Layout":
        marks = Marks.of((line.text for line in top), style.glossary)
        words = [not (style.is_formula and style.is_formula(line.text)) for line in top]
        several = any(_INNER_STOP.search(line.text) for line in top)
        stops = several or any(cues.has_stop(line.text) for line in top)
        unfinished = [
            (line, below)
            for (line, is_words), (below, are_words) in pairwise(zip(top, words, strict=True))
            if stops and is_words and are_words and _may_follow(line, below)
            if not (cues.has_stop(line.text) or marks.find(below.text))
        ]
        broken = [line for line, below in unfinished if _goes_on(line.text, line.text, below.text, stops)]
        wrapped = 3 * len(broken) > len(unfinished)  # or most lines only lack their full stop
        width = sorted(line.indent + len(line.text) for line in broken)[len(broken) // 2] if wrapped else None
        return cls(marks, stops, width, all(words) and (several or wrapped))


class Block:
    """Lines that are read as one run of text: a paragraph or a line of it, an item, a heading or a cell."""

    def __init__(self, line: TextLine, mark: Mark | None, series: str, is_formula: bool) -> None:
        self.first, self.mark, self.series, self.is_formula = line, mark, series, is_formula
        self.lines, self.size = [line], len(line.text)
        self.source = self.text = line.text[len(mark.text) if mark else 0 :]
        self._starts, self._plain_starts, self._origins = [len(self.text) - self.size], [0], [0]

    def add(self, line: TextLine) -> None:
        self.lines.append(line)
        self.size += len(line.text) + 1

    def close(self) -> "Block":
        """Join the lines into `source`, and take the markup off that for `text`."""
        if self.lines[1:]:
            texts = [self.source, *(line.text for line in self.lines[1:])]
            texts = [text if _BROKEN_WORD.fullmatch(text[-2:]) or not text else f"{text} " for text in texts]
            self._starts += accumulate(map(len, texts[:-1]))
            self.source = self.text = "".join(texts).rstrip()
        if not self.is_formula and MAY_BE_MARKUP.search(self.source):
            pieces = plain_pieces(self.source) or [(0, "")]
            self._origins = [origin for origin, _ in pieces]
            self._plain_starts = [0, *accumulate(len(text) for _, text in pieces[:-1])]
            self.text = "".join(text for _, text in pieces).rstrip()
        return self

    def locate(self, at: int) -> tuple[int, int]:
        """The line and the offset of a character of `text`."""
        piece = bisect_right(self._plain_starts, at) - 1
        at += self._origins[piece] - self._plain_starts[piece]
        row = bisect_right(self._starts, at) - 1
        return self.lines[row].number, self.lines[row].offset + at - self._starts[row]


def blocks(lines: Iterable[TextLine], layout: Layout, style: Style) -> Iterator[Block]:
    block, label, known = None, "", set[str]()
    for line in lines:
        mark = layout.marks.find(line.text)
        series = mark.series(label) if mark else ""
        is_formula = bool(style.is_formula and style.is_formula(line.text[len(mark.text) if mark else 0 :]))
        if block and (
            _is_wrapped_in(block, line, mark, series in known, layout)
            if mark
            else not is_formula and _continues(block, line, layout, style)
        ):
            block.add(line)
        else:
            if block:
                yield block.close()
            block = Block(line, mark, series, is_formula)
            if mark and mark.label and len(known) < 100:
                known.add(series)
            label = mark.label if mark and mark.label else label
        if block.size > MAX_PARAGRAPH:
            limit = f"the limit of {MAX_PARAGRAPH:,} characters"
            raise ValueError(f"the paragraph at line {block.first.number} is past {limit}")
    if block:
        yield block.close()


def _may_follow(line: TextLine, below: TextLine) -> bool:
    return line.kind == below.kind == "text" and not (below.after_gap or below.apart)


def _continues(block: Block, line: TextLine, layout: Layout, style: Style) -> bool:
    last = block.lines[-1]
    if block.mark and line.kind == "text" and line.offset > line.indent:
        lone_mark = not block.source and last is block.first
        if lone_mark or line.text.strip("*_,").lower() in _CONJUNCTIONS:
            return True
    if block.is_formula or not _may_follow(last, line):
        return False
    ended = cues.has_stop(last.text)
    if ended and block.size > _LONG:
        return False
    if block.mark and line.indent > block.first.indent and not cues.has_colon(last.text):
        return True
    if style.paragraphs or _is_full(last, line, layout):
        heads = last is block.first and not ended and not cues.starts_small(line.text)
        return not (heads and cues.announces(block.source) and " " in line.text and _is_title(last.text))
    if ended:
        word = cues.last_word(last.text)
        goes_on = _DOTTED.fullmatch(word) and cues.starts_small(line.text) > cues.starts_small(block.source)
        return bool(goes_on or _SHORTENED.fullmatch(word))
    return _goes_on(block.source, last.text, line.text, layout.has_stops)


def _is_title(text: str) -> bool:
    return cues.has_colon(text) or (" " in text and cues.names_topic(text))


def _is_full(line: TextLine, below: TextLine, layout: Layout) -> bool:
    """Whether, in a wrapped document, the next word would not have fitted on the line."""
    if layout.width is None:
        return False
    needed = line.indent + len(line.text) + 1 + len(below.text.partition(" ")[0])
    return needed > layout.width * (1 if cues.has_stop(line.text) else _NEARLY)


def _goes_on(opening: str, line: str, below: str, stops: bool) -> bool:
    """Whether the words alone show that the sentence which starts with `opening` runs on to `below`."""
    if cues.has_stop(line) or cues.has_colon(line):
        return False
    if cues.cannot_end(line) or cues.cannot_start(below) or cues.leaves_open(line):
        return True
    if not stops or cues.opens_sentence(below):
        return False
    if cues.starts_small(below) and not cues.starts_small(opening):
        return " " in line or " " in below
    return cues.seldom_ends(line) or (
        " " in line and bool(_INNER_STOP.search(line) or _ONLY_A_NAME.match(below))
    )


def _is_wrapped_in(block: Block, line: TextLine, mark: Mark, known: bool, layout: Layout) -> bool:
    """Whether what looks like a label goes on with a sentence, as "1990." does after "Tom left in"."""
    last = block.lines[-1]
    if not mark.label or block.is_formula or not _may_follow(last, line):
        return False
    if cues.has_stop(last.text) or cues.has_colon(last.text):
        return False
    if mark.text == line.text or (LABEL_WORD.fullmatch(cues.last_word(last.text)) and mark.text[0].isdigit()):
        return " " in last.text or bool(layout.width)
    is_year = mark.label.isdigit() and len(mark.label) == 4 and not (block.mark and known)
    unfinished = cues.cannot_end(last.text) or cues.seldom_ends(last.text) or _is_full(last, line, layout)
    return unfinished and (is_year or not (known or mark.may_open_list))
