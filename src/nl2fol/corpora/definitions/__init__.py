"""English definitions and their axioms, built together by a seeded grammar. See docs/definitions.md."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from nl2fol.corpora.definitions.choices import Draw
from nl2fol.corpora.definitions.non_definitions import non_definition
from nl2fol.corpora.definitions.objects import HAVE
from nl2fol.corpora.definitions.shapes import definition
from nl2fol.corpora.definitions.typing_styles import line
from nl2fol.logic.description import Axiom

__all__ = ["LITERALS", "MAX_TOKENS", "Definition", "generate"]

LITERALS = HAVE
"""The words that a name may have though its sentence does not: `with wings` is ∃have.Wing."""
MAX_TOKENS = 45
"""Words and punctuation marks, without the final stop."""
_TYPED_SHARE = 0.7


@dataclass(frozen=True, slots=True)
class Definition:
    text: str
    formula: Axiom | None
    """None for a line that is no definition."""


def generate(count: int, seed: int, refusals: float = 0.0) -> Iterator[Definition]:
    """`count` lines, of which the share `refusals` are no definitions. The seed fixes their order."""
    if not 0 <= refusals <= 1:
        raise ValueError(f"refusals is a share between 0 and 1, not {refusals}")
    random = Random(seed)
    return (_one(random, refusals) for _ in range(count))


def _one(random: Random, refusals: float) -> Definition:
    draw = Draw(random, typed=random.random() < _TYPED_SHARE)
    refused = draw.chance(refusals)
    while True:
        words, axiom = (non_definition(draw), None) if refused else definition(draw)
        if len(words) <= MAX_TOKENS:
            return Definition(line(draw, words), axiom)
