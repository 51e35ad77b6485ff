"""Blocks to trees: which list an item belongs to, and whether that list completes what stands before it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, pairwise

from nl2fol.documents import cues
from nl2fol.documents.blocks import Block

MAX_ITEMS = 50_000
_MAX_DEPTH = 20
_RUN = 1000  # items of a list with no lead-in that are held at once
_CODE_INDENT = 4


@dataclass(slots=True)
class Node:
    block: Block
    children: list["Node"] = field(default_factory=list)
    leads_in: bool = False


def trees(blocks: Iterable[Block], markdown: bool) -> Iterator[list[Node]]:
    """One block with all that is nested in it or, where a list has no lead-in, its items."""
    levels: list[list[Node]] = []  # the open lists, outermost first
    size = 0
    for block, following in pairwise(chain(blocks, [None])):
        assert block
        depth = min(_depth(levels, block, following), _MAX_DEPTH) if levels else -1
        if depth < 0 and markdown and block.first.indent >= _CODE_INDENT and not block.mark:
            continue
        if depth < 0 or (depth == 0 and len(levels[0]) >= _RUN):
            yield from levels[:1]
            levels, depth, size = [[]], 0, 0
        if depth == len(levels):
            parent = levels[-1][-1]
            parent.leads_in = _leads_in(parent.block, block)
            levels.append(parent.children)
        del levels[depth + 1 :]
        levels[depth].append(Node(block))
        if (size := size + 1) > MAX_ITEMS:
            line = levels[0][-1].block.first.number
            raise ValueError(f"the list under line {line} is past the limit of {MAX_ITEMS:,} items")
    yield from levels[:1]


def _depth(levels: list[list[Node]], block: Block, following: Block | None) -> int:
    """The level that the block joins, one more for a list under the last block, or -1 for a new tree."""
    if block.first.kind in ("heading", "unclosed"):
        return -1
    return _item_depth(levels, block) if block.mark else _unmarked_depth(levels, block, following)


def _item_depth(levels: list[list[Node]], block: Block) -> int:
    last, indent = levels[-1][-1].block, block.first.indent
    for depth in reversed(range(len(levels))):
        other = levels[depth][-1].block
        if other.series == block.series and abs(other.first.indent - indent) < 2:
            # A list that was flattened: "- You can apply if:", then "- you are on leave".
            flat = other is last and cues.has_colon(last.text) and _leads_in(last, block)
            return depth + (flat and (block.series == "-" or cues.starts_small(block.text)))
    if _leads_in(last, block):
        return len(levels)
    for depth in reversed(range(len(levels))):
        node = levels[depth][-1]
        if node.leads_in and (node.block.first.indent + 1 < indent or cues.starts_small(block.text)):
            return depth + 1
        if node.block.mark and node.block.first.indent + 1 < indent:
            return depth + 1
    return -1


def _unmarked_depth(levels: list[list[Node]], block: Block, following: Block | None) -> int:
    last, line = levels[-1][-1].block, block.first
    if cues.has_colon(last.text) and _leads_in(last, block):
        open_ended = cues.is_qualified(last.text) or cues.cannot_end(last.text.rstrip(":"))
        if open_ended or cues.starts_small(block.text):
            return len(levels)
    if not levels[1:] and not last.mark:
        return -1
    for depth in reversed(range(len(levels))):
        other = levels[depth][-1].block
        if other.mark and other.first.indent + 1 < line.indent:
            return depth + 1
    if not levels[1:]:
        return -1
    if not last.mark and not line.after_gap and levels[-2][-1].leads_in:  # a list without bullets
        ended = cues.has_stop(last.text) and cues.starts_small(last.text)
        return -1 if ended else len(levels) - 1
    goes_on = following and following.series == last.series and not following.first.after_gap
    if last.mark and goes_on and not line.after_gap and not cues.has_colon(block.text):
        return len(levels)
    return 1 if cues.starts_small(block.text) and not cues.has_stop(last.text) else -1


def _leads_in(block: Block, item: Block) -> bool:
    text = block.text
    if block.is_formula:
        return False
    if cues.has_colon(text) or cues.points_ahead(text.rpartition(". ")[2]):
        whole = not cues.starts_small(item.text) and (
            cues.has_stop(item.text) or not cues.is_phrase(item.text)
        )
        return not (cues.announces(text.rpartition(". ")[2]) and (whole or item.is_formula))
    if cues.has_stop(text) or not item.mark or (block.mark and cues.closing(text)[0] != text):
        return False
    if cues.cannot_end(text) or cues.seldom_ends(text):
        return True
    return block.first.kind == "text" and cues.starts_small(item.text) and not cues.names_topic(text)
