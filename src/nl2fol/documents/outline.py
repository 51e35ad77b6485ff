"""Trees of blocks to sentences, each with its heading, its paragraph and its list."""

import re
from collections.abc import Iterator
from dataclasses import replace

from nl2fol.documents import cues
from nl2fol.documents.blocks import Block, Layout
from nl2fol.documents.labels import Mark
from nl2fol.documents.nesting import Node
from nl2fol.documents.sentences import Item, Sentence
from nl2fol.documents.splitting import sentence_spans

_RUN_IN = re.compile(r"(\*\*|__)([^*_]{1,80}?)(?:[.:]\1|\1:)\s+(?=\S)")
_EMPHASISED = re.compile(r"(\*\*?|__?)[^*_]+\1")
_NO_STATEMENT = re.compile(r"\[[^\[\]]*[^\[\].!]\]\([^()]*\)|<?https?://\S+|`[^`]+`")
_INLINE_LIST = re.compile(r": \(?(?:1|a|i)[.)] ")
_LEFT_OVER = re.compile(r"\{[{%]|\]\(|\*\*")


class Outline:
    """Goes through one document's trees in order."""

    def __init__(self, file: str | None, layout: Layout, guess_headings: bool) -> None:
        self._file, self._layout, self._guess_headings = file, layout, guess_headings
        self._heading: str | None = None
        self._paragraph = 0
        self._last: Block | None = None

    def sentences(self, nodes: list[Node], completing: bool = False) -> Iterator[Sentence]:
        completing = completing or (bool(nodes[0].block.mark) and any(map(_is_alternative, nodes)))
        for node in nodes:
            block = node.block
            if not completing and self._starts_paragraph(block):
                self._paragraph += 1
            is_heading = not (completing or node.leads_in) and self._is_heading(block)
            self._last = block
            own = [] if is_heading else list(self._own(node, completing))
            if is_heading:
                self._heading = block.text.strip(" :") or self._heading
                self._paragraph += 1
            yield from own
            if node.children and not (own and own[-1].items):
                yield from self.sentences(node.children, completing or node.leads_in)

    def _starts_paragraph(self, block: Block) -> bool:
        line, last = block.first, self._last.first if self._last else None
        return line.after_gap or not last or ("cell" in (line.kind, last.kind) and line.number != last.number)

    def _is_heading(self, block: Block) -> bool:
        line, text = block.first, block.text
        if block.is_formula or line.kind != "text":
            return line.kind == "heading"
        if cues.has_colon(text) or cues.points_ahead(text):
            return cues.announces(text)
        if not self._guess_headings or cues.has_stop(text) or block.series == "-":
            return False
        if _EMPHASISED.fullmatch(block.source) and (cues.is_phrase(text) or cues.is_title_case(text)):
            return True
        if not self._layout.has_stops:
            return line.after_gap and cues.names_topic(text) and len(text.split()) < 3
        if cues.names_topic(text):
            return True
        titled = cues.is_title_case(text) and (self._layout.is_prose or cues.is_phrase(text))
        return line.after_gap and (titled or (self._layout.is_prose and cues.is_phrase(text)))

    def _own(self, node: Node, completing: bool) -> Iterator[Sentence]:
        block, line = node.block, node.block.first
        if line.kind == "unclosed":
            fault = "this is never closed, so nothing after it was read"
            yield Sentence(line.text, self._file, line.number, paragraph=self._paragraph, fault=fault)
            return
        if not completing and not block.is_formula and _NO_STATEMENT.fullmatch(block.source):
            return
        spans = list(self._spans(block, completing))
        label = block.mark.label if block.mark else line.label
        for number, (mark, start, end) in enumerate(spans, 1):
            text, own = block.text[start:end], block.mark if number == 1 else None
            label = mark.label if mark and mark.label else label
            at, offset = block.locate(start)
            sentence = Sentence(
                text,
                self._file,
                at,
                offset,
                block.locate(end - 1)[1] + 1,
                label,
                (own.text if own else "") + (mark.text if mark else ""),
                self._heading,
                self._paragraph,
                completes=completing,
                fault=None if block.is_formula else _fault(text, completing or node.leads_in),
            )
            if number == len(spans) and node.leads_in:
                items = tuple(map(_item, node.children))
                sentence = replace(sentence, items=items, fault=sentence.fault or _list_fault(node))
            elif number > 1 and cues.has_colon(text) and cues.announces(text):
                continue
            completing = completing or bool(_INLINE_LIST.search(text))
            yield sentence

    def _spans(self, block: Block, completing: bool) -> Iterator[tuple[Mark | None, int, int]]:
        if block.is_formula:
            yield None, 0, len(block.text)
            return
        text = cues.closing(block.text)[0] if block.mark or completing else block.text
        marks, skipped = self._layout.marks, 0
        run_in = None if marks.glossary else _RUN_IN.match(block.source)
        if run_in and cues.is_phrase(run_in[2]) and not cues.is_qualified(run_in[2]):
            skipped = len(text) - len(text[len(run_in[2]) + 1 :].lstrip())
        for mark, start, end in sentence_spans(text[skipped:], marks):
            if run_in and skipped and not start:
                mark = Mark(text[:skipped], run_in[2])
            yield mark, start + skipped, end + skipped


def _fault(text: str, in_list: bool) -> str | None:
    if _LEFT_OVER.search(text):
        return "it holds a placeholder or broken markup"
    if not in_list and cues.looks_like_heading(text):
        return "it looks like a heading; if it is a statement, end it with a full stop"
    return None


def _list_fault(lead_in: Node) -> str | None:
    for node in lead_in.children:
        if node.block.is_formula:
            return "its list holds a formula; write it all in English, or all as one formula"
        if fault := _fault(node.block.text, True) or _list_fault(node):
            return fault
    return None


def _is_alternative(node: Node) -> bool:
    text = node.block.text
    return cues.closing(text)[1] == "or" or cues.first_word(text).lower() == "or"


def _item(node: Node) -> Item:
    block, mark = node.block, node.block.mark or Mark("", None)
    text, closing = cues.closing(block.text.strip())
    return Item(text, block.first.number, mark.label, mark.text, closing, tuple(map(_item, node.children)))
