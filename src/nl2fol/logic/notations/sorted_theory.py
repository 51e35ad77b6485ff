"""What the SMT-LIB and TPTP exports share: a symbol's sorts are declared before its first use."""

from abc import abstractmethod
from typing import ClassVar

from nl2fol.logic.closed import closed
from nl2fol.logic.description import first_order
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import Formula
from nl2fol.logic.limits import SORT_WINDOW
from nl2fol.logic.notations.symbols import Blanks, Symbols
from nl2fol.logic.notations.text import comment
from nl2fol.logic.notations.theory import DraftedTheory
from nl2fol.logic.sorts import Sorts, Symbol, Variables, is_plain

Draft = tuple[str, list[Symbol], str]  # the template, its names and the comment


class SortedTheory(DraftedTheory[Draft]):
    """A later formula may show that `Age(ann, 17)` has a number. So, from the first formula that may have
    one, formulas wait to be written in batches."""

    comment_mark: ClassVar[str]

    def __init__(self, symbols: Symbols) -> None:
        self.symbols = symbols
        self.sorts = Sorts(symbols.table)
        self._waiting: list[tuple[Formula, Variables, str | None]] | None = None

    @abstractmethod
    def template(self, formula: Formula, blanks: Blanks, variables: Variables | None) -> str:
        """Of a `closed` formula. With no `variables`, it speaks only of things."""

    def drafts_alone(self, formula: Formula) -> bool:
        return is_plain(formula, numerals=False)

    def draft(self, formula: Formula, source: str | None) -> Draft:
        return self._draft(closed(formula), None, source)

    def _draft(self, formula: Formula, variables: Variables | None, source: str | None) -> Draft:
        blanks = Blanks()
        template = self.template(formula, blanks, variables)
        return template, list(blanks.names), comment(self.comment_mark, source)

    def add(self, formula: Formula, source: str | None = None) -> str:
        formula = first_order(formula)
        if self._waiting is None and self.drafts_alone(formula):
            return super().add(formula, source)
        formula = closed(formula)
        try:
            variables = self.sorts.add(formula)
        except Inexpressible as error:
            advice = "; if only this line shows that it is a number, put it first" * bool(self.symbols.table)
            raise Inexpressible(f"{error}{advice}") from None
        self._waiting = self._waiting or []
        self._waiting.append((formula, variables, source))
        return self._flush() if len(self._waiting) >= SORT_WINDOW else ""

    def _flush(self) -> str:
        if not (waiting := self._waiting):
            return ""
        self.sorts.settle()
        self._waiting = []
        return "".join([self.enter(self._draft(*each)) for each in waiting])

    def close(self) -> str:
        return self._flush()
