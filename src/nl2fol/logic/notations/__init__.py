"""Formula text: `parse` reads a notation, `render` writes one formula, `open_theory` a whole file."""

from functools import cache
from importlib import import_module
from typing import Any

from nl2fol.logic.description import Axiom, first_order
from nl2fol.logic.formula import Formula
from nl2fol.logic.notations.iris import Iris
from nl2fol.logic.notations.theory import DraftedTheory, Theory

# A notation's module has `parse(text)` and `render(formula)`; an export's has a class `Theory`.
NOTATIONS = ("unicode", "dl", "thesis", "dket")
FORMATS = (*NOTATIONS, "tptp", "smtlib", "prolog", "clingo", "owl", "turtle", "latex", "english")

_ONTOLOGIES = ("owl", "turtle")
_LINES = (*NOTATIONS, "english")
_ELSEWHERE = {"english": "nl2fol.english.paraphrase"}  # it needs the lexicon, which is a layer above
_FIRST_ORDER_LINES = ("unicode", "thesis", "latex")


def parse(text: str, notation: str = "unicode") -> Formula:
    """Read one formula. Malformed text raises ParseError, a ValueError that points at the fault."""
    if notation not in NOTATIONS:
        raise ValueError(f"there is no notation {notation!r}; choose from {', '.join(NOTATIONS)}")
    return _module(notation).parse(text)


def render(formula: Formula, to: str | None = None, iris: Iris | None = None) -> str:
    """Write one formula: a line in a notation, LaTeX or English, a whole theory for a reasoner.

    The default is `dl` for an axiom and `unicode` otherwise. Raises Inexpressible, a ValueError.
    """
    if to is None:
        to = "dl" if isinstance(formula, Axiom) else "unicode"
    if to in _FIRST_ORDER_LINES:
        return _module(to).render(first_order(formula))
    if to in _LINES:
        return _module(to).render(formula)
    theory = open_theory(to, iris=iris)
    return theory.add(formula) + theory.close()


def open_theory(to: str, base_iri: str | None = None, iris: Iris | None = None) -> Theory:
    """An empty theory, in which every formula added shares one table of symbols."""
    if to not in FORMATS:
        raise ValueError(f"there is no format {to!r}; choose from {', '.join(FORMATS)}")
    if to in _ONTOLOGIES:
        return _module("owl").open_theory(to, base_iri, iris)
    if base_iri is not None:
        raise ValueError(f"a base IRI is for owl and turtle, not for {to}")
    return _Lines(to) if to in _LINES else _module(to).Theory()


class _Lines(DraftedTheory[str]):
    """A file in a notation or in English: one formula a line and no comments, so that it reads back."""

    def __init__(self, notation: str) -> None:
        self._notation = notation

    def draft(self, formula: Formula, source: str | None) -> str:
        return render(formula, self._notation) + "\n"

    def enter(self, draft: str) -> str:
        return draft


@cache
def _module(name: str) -> Any:
    return import_module(_ELSEWHERE.get(name, f"{__name__}.{name}"))
