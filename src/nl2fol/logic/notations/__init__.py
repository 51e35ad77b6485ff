"""Formula text: `parse` reads a notation, `render` writes one formula, `open_theory` a whole file."""

from typing import Protocol

from nl2fol.logic.formula import Formula
from nl2fol.logic.notations import thesis

NOTATIONS = ("thesis",)
FORMATS = NOTATIONS


class Theory(Protocol):
    """A file in the making. Its text is what `add` returns for each formula, then what `close` returns."""

    def add(self, formula: Formula, source: str | None = None) -> str:
        """Raises Inexpressible, and then leaves the theory as it was."""

    def close(self) -> str: ...


def parse(text: str, notation: str = "unicode") -> Formula:
    raise NotImplementedError


def render(formula: Formula, to: str | None = None) -> str:
    return thesis.render(formula)


def open_theory(to: str) -> Theory:
    raise NotImplementedError
