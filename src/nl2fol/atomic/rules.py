"""Statements to rules, in either style."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module

from nl2fol.atomic.penn_tags import Tags, Words, load_tagger
from nl2fol.atomic.statement import Statement
from nl2fol.atomic.style import Dropped, Style
from nl2fol.logic.formula import Formula, without_quantifiers

STYLES = {"sound": "unicode", "thesis": "thesis"}
"""Each style, with the notation that its rules are written in."""
_MAX_REMEMBERED = 500_000


class RuleMaker:
    """Labels statements, and tags each distinct string once."""

    def __init__(self, style: str, tagger: str = "nltk", quantifiers: bool = True) -> None:
        self.style: Style = import_module(f"nl2fol.atomic.{style}").STYLE
        self._tagger = tagger
        self._quantifiers = quantifiers
        self._tags: dict[Words, Tags] = {(): ()}

    def __call__(self, statements: Sequence[Statement]) -> list[Formula | Dropped]:
        halves = [self._to_tag(statement) for statement in statements]
        if len(self._tags) > _MAX_REMEMBERED:
            self._tags = {(): ()}
        wanted = (words for pair in halves if not isinstance(pair, Dropped) for words in pair)
        if new := list({words for words in wanted if words not in self._tags}):
            self._tags.update(zip(new, load_tagger(self._tagger)(new), strict=True))
        return [
            pair if isinstance(pair, Dropped) else self._rule(statement, *pair)
            for statement, pair in zip(statements, halves, strict=True)
        ]

    def _to_tag(self, statement: Statement) -> tuple[Words, Words] | Dropped:
        try:
            return self.style.to_tag(statement)
        except Dropped as dropped:
            return dropped.with_traceback(None)

    def _rule(self, statement: Statement, event: Words, inference: Words) -> Formula | Dropped:
        try:
            rule = self.style.rule(statement, self._tags[event], self._tags[inference])
        except Dropped as dropped:
            return dropped.with_traceback(None)
        return rule if self._quantifiers else without_quantifiers(rule)


@cache
def rule_maker(style: str, tagger: str = "nltk", quantifiers: bool = True) -> RuleMaker:
    """One for each process, so that its tags are shared."""
    return RuleMaker(style, tagger, quantifiers)
