"""Items to a syntax tree. Where a sentence has several trees, each phrase attaches to the nearest one."""

from dataclasses import replace
from itertools import product

from nl2fol.english.grammar.clauses import sentence
from nl2fol.english.grammar.parser import DEEPEST, OUTER, Parser
from nl2fol.english.items import Item
from nl2fol.english.tree import Node


def parse_sentence(items: list[Item]) -> Node:
    """Raises ValueError, naming the word at which the grammar gave up."""
    furthest = 0
    attempts = (items, _unpaired(items)) if any(item.pairs for item in items) else (items,)
    reaches = range(DEEPEST + 1) if any(item.mark == "h" for item in items) else (OUTER,)
    slipped = False
    for strict, attempt, reach in product((True, False), attempts, reaches):
        if not (strict or slipped):
            break
        parser = Parser(attempt, reach, strict)
        for tree, end in sentence(parser, 0):
            if end == len(attempt):
                return tree
        furthest, slipped = furthest or parser.furthest, slipped or parser.was_strict
    if furthest >= len(items):
        raise ValueError("it finds no whole statement, with a subject and a verb")
    raise ValueError(f"it cannot follow the sentence at {' '.join(items[furthest].words)!r}")


def _unpaired(items: list[Item]) -> list[Item]:
    """For "either works on cars or bikes", whose first word stands earlier than the choice does."""
    moved = []
    for at, item in enumerate(items):
        if item.word == "neither":
            if at and not any(each.word == "nor" and not each.pairs for each in items):
                moved.append(Item(("not",)))
                continue
        elif item.word in ("either", "both"):
            continue
        elif item.pairs == "either" and item.exclusive is None:
            item = replace(item, exclusive=not any(each.word in ("not", "no") for each in items[:at]))
        moved.append(replace(item, pairs=""))
    return moved
