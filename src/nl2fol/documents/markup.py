"""Markdown and HTML, taken off lines and off running text so that every word keeps its offset.

Lines are sorted here, one at a time, because a CommonMark parser needs the whole document and takes an
indented sentence for code and one above `---` for a heading. markdown-it reads what is inside a line.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain, pairwise
from typing import TYPE_CHECKING, Literal

from nl2fol.documents import cues

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

RawLine = tuple[int, int, str]
"""A line's number, its offset and its text. Offset 0 starts a text of its own."""

_BLOCK_TAGS = "p|div|li|[uod]l|d[td]|table|t[dhr]|thead|tbody|details|summary|section|blockquote|h[1-6]|hr"
_TAG = re.compile(rf"<!--|</?(?:({_BLOCK_TAGS}|br)|a|b|i|u|em|strong|span|code|kbd|img|button)[\s/>]", re.I)
_BLOCK_TAG = re.compile(rf"</?(?:{_BLOCK_TAGS})[\s/>]", re.I)
_QUOTE = re.compile(r"[\s\u200b]*(?:>(?![=\d])\s*)*")
_HIDDEN = re.compile(
    r"(`{3,})[^`]*$|(~{3,})\s*[a-z]*$|(<!--)|<(script|style|pre)\b|\{%-?\s*(comment)\s*-?%\}|(<div)[^>]*$"
)
_FRONT_MATTER = re.compile(r"[a-z_][\w-]*:|# ")
_RULE = re.compile(r"([-*_=])(?:\s*\1){2,}")
_NO_TEXT = re.compile(r"\[(?!\d+\]:\s+\w+\s)[^\]^]+\]:\s+\S+(?:\s+[\"'(].*)?|\[![A-Z]+\]|\{[:#].*\}")
_TEMPLATE = re.compile(r"\{%-?\s*(end)?[^{}]*%\}")
_HEADING = re.compile(r"#{1,6}(?:\s+|$)|(?=<h[1-6][\s>])")
_TABLE_RULE = re.compile(r"(?=[^|]*\|)(?=[^-]*-)[\s|:-]+")
_CELLS = {"|": re.compile(r"(?:\\.|[^|])+"), "\t": re.compile(r"[^\t]+")}
_WHOLLY_QUOTED = re.compile(r'"(?=[^"]*[.:!?] )[^"]+"')

MAY_BE_MARKUP = re.compile(r"[*_`\[<\\]|&\w+;|&#|~~")
# Signs that are no markup here, as in 2*3*4 or Tom`s, are masked while markdown-it reads.
_LITERAL = re.compile(r"(?<=[^\W_])[*`](?=[^\W_])")
_MASKS, _UNMASKS = str.maketrans("*`", "\ue000\ue001"), str.maketrans("\ue000\ue001", "*`")
_GONE = "\ue002"
_UNSEEN = re.compile(
    r"(?<=\]\()\s*\{[%{][^{}]*[%}]\}|\[\^\w+\]:?|(?<=[a-z.])\[\d+\]|\[(?=[^\[\]]+\]\[[^\[\]]*\])|\]\[[^\[\]]*\]"
)
_TARGET = re.compile(r"\]\((?:[^()]|\([^()]*\))*\)")


@dataclass(slots=True)
class TextLine:
    number: int
    offset: int
    indent: int
    text: str
    kind: Literal["text", "heading", "cell", "unclosed"] = "text"
    after_gap: bool = False
    apart: bool = False
    """It cannot go on with the sentence of the line before."""
    label: str | None = None
    """A cell's, from the first cell of its row."""


def text_lines(lines: Iterable[RawLine], markdown: bool) -> Iterator[TextLine]:
    """The lines that hold words, trimmed. Code, comments, rules and a table's header are left out."""
    gap, delimiter, last = True, "", ""
    for (number, offset, raw), (_, next_offset, below) in pairwise(chain(_visible(lines), [(0, 0, "")])):
        if offset < 0:
            yield TextLine(number, 0, 0, raw, "unclosed", True, True)
            continue
        start = quote.end() if (quote := _QUOTE.match(raw)) else 0
        text, below = raw[start:].rstrip(), below.strip() if next_offset else ""
        line = TextLine(number, offset + start, len(raw[:start].expandtabs(4)), text, "text", gap, not offset)
        gap, delimiter = False, delimiter if delimiter in text else ""
        if not text or (not text[0].isalnum() and _is_empty(line, last)):
            gap = not _TABLE_RULE.fullmatch(text)
        elif delimiter or (text[0] == "|" == text[-1] and not _TABLE_RULE.fullmatch(below)):
            yield from _cells(line, delimiter or "|")
        elif ("|" in text and _TABLE_RULE.fullmatch(below)) or _heads_tabs(text, below):
            delimiter, gap = "|" if "|" in text else "\t", line.after_gap
        else:
            yield _sorted(line, below, markdown)
            gap = line.kind == "heading"
        last = text


def _is_empty(line: TextLine, last: str) -> bool:
    if template := _TEMPLATE.fullmatch(line.text):  # in mid-sentence, it stands for words
        return bool(template[1]) or line.after_gap or cues.has_stop(last)
    return any(pattern.fullmatch(line.text) for pattern in (_RULE, _TABLE_RULE, _NO_TEXT))


def _sorted(line: TextLine, below: str, markdown: bool) -> TextLine:
    text = line.text
    if heading := _HEADING.match(text):
        line.offset, line.text = line.offset + heading.end(), text[heading.end() :].rstrip("# ")
        line.kind = "heading"
    elif below[:3] in ("===", "---") and _RULE.fullmatch(below) and not cues.has_stop(text):
        underlined = markdown or below[0] == "=" or abs(len(below) - len(text)) < 2 or cues.is_phrase(text)
        line.kind = "heading" if underlined and line.after_gap and " " not in text[:2] else "text"
    elif _WHOLLY_QUOTED.fullmatch(text):  # a spreadsheet's marks around a label or several sentences
        line.offset, line.text = line.offset + 1, text[1:-1].strip()
    line.apart = line.apart or bool(_BLOCK_TAG.match(text))
    return line


def _visible(lines: Iterable[RawLine]) -> Iterator[RawLine]:
    """What is hidden becomes blank. The line that opens something unclosed comes last, with offset -1."""
    closer, opened = "", (0, -1, "")
    for (number, offset, raw), (_, next_offset, below) in pairwise(chain(lines, [(0, 0, "")])):
        text = raw.lstrip(" \t>")
        searched = 0
        if not closer and not offset and next_offset and raw.strip() == "---" and _FRONT_MATTER.match(below):
            closer, searched, opened = "---", len(raw), (number, -1, text)
        elif not closer and (found := _HIDDEN.match(text)):
            closer = found[1] or found[2] or ("-->" if found[3] else f"</{found[4]}>")
            closer = "endcomment" if found[5] else ">" if found[6] else closer
            searched, opened = len(raw) - len(text) + found.end(), (number, -1, text)
        if closer:
            at = raw.find(closer, searched)
            fenced = closer[0] in "`~" or closer == "---"
            if at < 0 or (fenced and text.rstrip().strip(closer[0])):
                raw = ""
            else:
                end = len(raw) if fenced else raw.find("}", at) + 1 if closer[0] == "e" else at + len(closer)
                offset, raw, closer = offset + end, raw[end:], ""
        yield number, offset, raw
    if closer:
        yield opened


def _heads_tabs(text: str, below: str) -> bool:
    """Whether it names the columns of a row of tab-separated cells that holds a sentence."""
    if "\t" not in text or "\t" not in below or any(map(str.isdigit, text)):
        return False
    names, cells = text.split("\t"), below.split("\t")
    if not all(name[1:] or name == "#" for name in names[:1]) or text.startswith("("):
        return False  # a bullet or a letter
    named = any(cues.names_topic(name) for name in names) or any(cues.has_stop(cell) for cell in cells)
    return named and all(cues.is_phrase(name) or " " not in name for name in names)


def _cells(row: TextLine, delimiter: str) -> Iterator[TextLine]:
    """A row's sentences: its longest cell, and any other of several words that ends in a full stop."""
    found = _CELLS[delimiter].finditer(row.text)
    cells = [(each.end() - len(each[0].lstrip()), each[0].strip()) for each in found if each[0].strip()]
    longest = max(cells, key=lambda cell: (" " in cell[1], len(cell[1])), default=None)
    stating = [cell for cell in cells if cell is longest or (" " in cell[1] and cues.has_stop(cell[1]))]
    label = cells[0][1] if cells and cells[0] not in stating else None
    for at, text in stating:
        yield TextLine(row.number, row.offset + at, row.indent, text, "cell", row.after_gap, True, label)


def plain_pieces(source: str) -> list[tuple[int, str]]:
    """The visible pieces of a paragraph, each with its offset. Struck-out words are not among them."""
    masked = _LITERAL.sub(lambda sign: sign[0].translate(_MASKS), source)
    masked = _UNSEEN.sub(lambda unseen: _GONE * len(unseen[0]), masked)
    pieces, at, struck = [], 0, 0
    for token in _parser().parseInline(masked)[0].children or ():
        written = token.markup if token.type == "text_special" else token.content
        if token.type in ("link_close", "image") and token.markup != "autolink":
            target = _TARGET.search(masked, at)
            at = target.end() if target else at
        elif written:
            start = max(masked.find(written, at), at)
            at = start + len(written)
            if token.type == "html_inline" and (tag := _TAG.match(written)):
                pieces += [(start, " ")] if tag[1] else []
            elif not struck:
                parts = re.finditer(f"[^{_GONE}]+", token.content)
                pieces += [(start + part.start(), part[0].translate(_UNMASKS)) for part in parts]
        struck += token.nesting if token.tag == "s" else 0
    return pieces


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("strikethrough").disable("text_join")
