"""What a style of rule provides, and how it declines a statement."""

from collections.abc import Callable
from dataclasses import dataclass

from nl2fol.atomic.penn_tags import Tags, Words
from nl2fol.atomic.statement import Statement
from nl2fol.logic.formula import Formula


class Dropped(Exception):
    """A well-formed statement that gets no rule. The message is a short reason to count by."""


@dataclass(frozen=True, slots=True)
class Style:
    """Two steps, so that a string is tagged once however many statements share it. Both may raise Dropped."""

    relations: tuple[str, ...]
    to_tag: Callable[[Statement], tuple[Words, Words]]
    """The words to tag for the event and for the inference."""
    rule: Callable[[Statement, Tags, Tags], Formula]
    """The rule, given the tags of those words."""
