"""What a model gives for a sentence."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from nl2fol.documents import Sentence
from nl2fol.logic.formula import Formula

if TYPE_CHECKING:
    from nl2fol.english.passages import Analysis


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

    @property
    def meanings(self) -> tuple[Formula, ...]:
        """What the long names say in terms of shorter ones. `prove` and `check` use them."""
        return tuple(dict.fromkeys(meaning for each in self.analyses for meaning in each.glossary.meanings))

    @property
    def spans(self) -> dict[str, list[tuple[int, int]]]:
        """For each name in the formula, the offsets in `text` of its words."""
        spans: dict[str, list[tuple[int, int]]] = {}
        for analysis in (each for each in self.analyses if not each.is_other):
            for name, places in analysis.spans().items():
                spans[name] = [*spans.get(name, ()), *(each for each in places if each[1] <= len(self.text))]
        return spans


@dataclass(frozen=True, slots=True)
class Options:
    """How `english` reads."""

    exclusive: bool = True
    """Whether "either A or B" rules out both."""
    asking: bool = False
    """Whether a question is read as the statement that it asks about, and not refused."""
