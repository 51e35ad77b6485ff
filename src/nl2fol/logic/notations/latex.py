"""LaTeX: a formula is mathematics without its `$` signs, and a theory is a document for pdfLaTeX."""

import re
from functools import lru_cache
from typing import ClassVar

from nl2fol.logic.description import first_order
from nl2fol.logic.formula import (
    And,
    Exists,
    ForAll,
    Formula,
    Iff,
    Implies,
    Not,
    Or,
    Term,
    Variable,
    Xor,
)
from nl2fol.logic.limits import MAX_LENGTH
from nl2fol.logic.notations.text import comment
from nl2fol.logic.notations.theory import DraftedTheory
from nl2fol.logic.notations.unicode.printer import Printer

_OPENING = r"""\documentclass{article}
\usepackage[T1]{fontenc}
\setlength{\parindent}{0pt}
\setlength{\parskip}{\medskipamount}
\begin{document}
\raggedright
"""
_COMPARISONS = {"≥": r"\geq ", "≤": r"\leq ", "=": "="}
# Left out: the few letters of these blocks that the T1 fonts lack.
_PRINTABLE = re.compile("(?![×÷ĦħĸĿŀŉŦŧſ])[A-Za-z0-9À-ſ.:;/+*=()@]")
_ESCAPES = {
    **{character: f"\\{character}" for character in " #$%&_{}"},
    **{character: f"{character}{{}}" for character in "-,'`!?<>|\""},  # the braces prevent ligatures
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
}


def render(formula: Formula) -> str:
    return _Printer().text(formula)


class Theory(DraftedTheory[str]):
    def __init__(self) -> None:
        self._opening = _OPENING

    def draft(self, formula: Formula, source: str | None) -> str:
        # Editors and build tools obey comments that start with `!TeX` or `arara:`, so ours start otherwise.
        return f"\n{comment('% Source:', source)}${render(first_order(formula))}$\n"

    def enter(self, draft: str) -> str:
        opening, self._opening = self._opening, ""
        return opening + draft

    def close(self) -> str:
        return f"{self._opening}\n\\end{{document}}\n"


@lru_cache(maxsize=1 << 16)
def _name(font: str, name: str) -> str:
    if name.isascii() and name.isalnum():
        return f"\\math{font}{{{name}}}"
    characters = (c if _PRINTABLE.match(c) else _ESCAPES.get(c, f"[U+{ord(c):04X}]") for c in name)
    return f"\\text{font}{{{''.join(characters) or '[]'}}}"


class _Printer(Printer):
    """Predicates are upright, constants sans serif and variables italic, so none passes for another."""

    signs: ClassVar[dict[object, str]] = {
        And: r" \land ",
        Or: r" \lor ",
        Xor: r" \oplus ",
        Implies: r" \rightarrow ",
        Iff: r" \leftrightarrow ",
        Not: r"\neg ",
        ForAll: r"\forall {}\, ",
        Exists: r"\exists {}\, ",
        **{sign: f" {sign} " for sign in "=<>+-/"},
        "≤": r" \leq ",
        "≥": r" \geq ",
        "×": r" \times ",
        "≠": r" \neq ",
    }
    longest = 9 * MAX_LENGTH  # TeX reads lines of up to 200,000 characters

    def count(self, comparison: str, number: str) -> str:
        return rf"\exists^{{{{{_COMPARISONS[comparison]}{number}}}}} {{}}\, "

    def variable(self, name: str) -> str:
        return name if len(name) == 1 and name.isascii() and name.isalpha() else _name("it", name)

    def predicate(self, name: str) -> str:
        return _name("rm", name)

    def constant(self, name: str) -> str:
        return _name("sf", name)

    def guarded(self, name: str, misread: re.Pattern[str]) -> str:
        return self.constant(name)

    def term(self, term: Term, depth: int = 0) -> str:
        if isinstance(term, Variable):
            return self.variable(term.name)
        return self.quantity(term, depth)

    def quantity(self, term: Term, depth: int, weakest: int = 0) -> str:
        return self.term(term) if isinstance(term, Variable) else super().quantity(term, depth, weakest)
