"""Backtracking over items. A rule yields each way to read on from a position, the preferred one first."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from functools import wraps
from itertools import tee
from typing import Any, Literal

from nl2fol.english import closed_words as closed
from nl2fol.english import lexicon
from nl2fol.english.inflection import base, present
from nl2fol.english.items import Item
from nl2fol.english.tree import Node
from nl2fol.english.words import Words

Found = Iterator[tuple[Node, int]]
"""Nodes, each with the position after it."""
Rule = Callable[..., Found]
Role = Literal["subject", "object", "kind"]
"""Of a noun phrase. A kind follows "is"."""

OUTER, NESTED, DEEPEST, DENIED = 0, 1, 3, 4
"""How deep a phrase lies, plus DENIED under a negation."""

_END = Item(("",))


def deeper(depth: int) -> int:
    return depth + (depth % DENIED < DEEPEST)


class Parser:
    def __init__(self, items: list[Item], reach: int, strict: bool) -> None:
        """A word marked as attaching high may attach no deeper than `reach`."""
        self._reach, self._strict = reach, strict
        self.was_strict = False
        self.items = [*items, _END, _END, _END]
        self.words = [item.word for item in self.items]
        self.kinds = [item.kind for item in self.items]
        self.memory: dict[tuple[Any, ...], Any] = {}
        self.furthest = 0

    def past(self, at: int, *words: str) -> int:
        """The position after an optional word."""
        return at + (self.words[at] in words)

    def fits(self, at: int, depth: int) -> bool:
        return depth % DENIED <= self._reach or self.items[at].mark != "h"

    def allows(self, well_formed: bool) -> bool:
        """A slip of grammar, such as a verb that does not agree, is allowed only once all else has failed."""
        self.was_strict |= self._strict and not well_formed
        return well_formed or not self._strict

    def agrees(self, at: int, plural: bool | None) -> bool:
        """Whether the verb here may have a subject of this number."""
        wanted = self.wants_plural(at)
        return self.allows(None in (wanted, plural) or wanted == plural)

    def wants_plural(self, at: int) -> bool | None:
        """The number of the subject that the verb here takes, where its form shows that."""
        while self.kinds[at] == "r" or self.words[at] in ("either", "neither", "both", "not", ","):
            at += 1
        verb, is_verb = self.items[at].words[0], self.kinds[at] == "v"
        if verb in ("is", "was", "has", "does") or (is_verb and verb == present(verb)):
            return False
        is_base = is_verb and verb == base(verb) != lexicon.past_tense(verb)
        return True if is_base or verb in ("are", "have", "do") else None

    def has_verb(self, at: int) -> bool:
        return self.kinds[at] == "v" or self.words[at] in (*closed.BE, *closed.MODALS, "either")

    def is_end(self, at: int) -> bool:
        return self.items[at] is _END

    def text(self, start: int, end: int) -> Words:
        return tuple(word for item in self.items[start:end] for word in item.words)


def rule(function: Rule) -> Rule:
    """Work a rule out once for each position, and keep one node for each end, so that time is polynomial."""

    @wraps(function)
    def remembered(parser: Parser, *arguments: Any) -> Found:
        key = (function, *arguments)
        if (found := parser.memory.get(key)) is None:
            found = parser.memory[key] = tee(_one_for_each_end(parser, function(parser, *arguments)), 1)[0]
        return copy(found)

    return remembered


def _one_for_each_end(parser: Parser, found: Iterable[tuple[Node, int]]) -> Found:
    ends = set()
    for node, end in found:
        if end not in ends:
            ends.add(end)
            parser.furthest = max(parser.furthest, end)
            yield node, end
