"""What a model gives for a sentence."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from nl2fol.documents import Sentence
from nl2fol.logic.formula import Formula

if TYPE_CHECKING:
    from nl2fol.english.chunks import Chunk
    from nl2fol.english.passages import Analysis
    from nl2fol.english.words import Word

Either = Literal["exclusive", "inclusive"]
"""Whether "either A or B" rules out both."""


@dataclass(frozen=True, slots=True)
class Translation:
    """A sentence with its formula, or with the reason that it has none."""

    text: str
    formula: Formula | None
    confidence: float
    """The model's probability for the formula, calibrated for `english`; 0 where there is none."""
    error: str | None = None
    readings: tuple[Formula, ...] = ()
    """The other likely formulas of an ambiguous sentence."""
    analyses: "tuple[Analysis, ...]" = field(default=(), repr=False, compare=False)
    """From `english`: the meaning behind the formula, and then that behind each reading."""
    sentence: Sentence | None = field(default=None, repr=False, compare=False)
    """Its place, label and heading in a document."""
    parts: "tuple[Translation, ...]" = field(default=(), repr=False, compare=False)
    """For a text that was given whole, the translations of its sentences."""
    new_names: tuple[str, ...] = ()
    """With a vocabulary: the names in the formula that it lacks."""
    left_out: tuple[str, ...] = ()
    """Of a definition: the words that the axiom says nothing of."""
    notes: tuple[str, ...] = ()
    """How a word was put in other symbols."""

    @property
    def meanings(self) -> tuple[Formula, ...]:
        """What the long names say in terms of shorter ones. `prove` and `check` use them."""
        return tuple(dict.fromkeys(meaning for each in self.analyses for meaning in each.glossary.meanings))

    @property
    def spans(self) -> dict[str, list[tuple[int, int]]]:
        """For each name in the formula, the offsets in `text` of its words."""
        if not self.parts:
            return self.analyses[0].spans() if self.analyses else {}
        spans: dict[str, list[tuple[int, int]]] = {}
        at = 0
        for part in self.parts:  # `text` may also hold markup and line breaks, so look for each word
            moved: dict[int, int] = {}
            for word in re.finditer(r"[^\W_]+|\S", part.text):
                if (found := self.text.find(word[0], at)) >= 0:
                    at = found + len(word[0])
                    moved.update(zip(range(*word.span()), range(found, at), strict=True))
            for name, places in part.spans.items():
                kept = ((start, end - 1) for start, end in places if start in moved and end - 1 in moved)
                spans.setdefault(name, []).extend((moved[first], moved[last] + 1) for first, last in kept)
        return spans


@dataclass(frozen=True, slots=True)
class Options:
    """How `english` reads."""

    exclusive: bool = True
    """Whether "either A or B" rules out both."""
    asking: bool = False
    """Whether a question is read as the statement that it asks about, and not refused."""
    chunked: "Callable[[Sequence[Word]], list[Chunk]] | None" = None
    """Takes the place of `chunks.chunked`, so that a vocabulary's terms stay whole."""
