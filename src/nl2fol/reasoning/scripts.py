"""Formulas as SMT-LIB text for Z3, each behind a switch and each written only when first needed."""

from collections.abc import Sequence
from contextlib import suppress

from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import Formula, Not, Xor
from nl2fol.logic.notations.smtlib import SORT, Theory
from nl2fol.logic.notations.symbols import OWN_PREFIX
from nl2fol.reasoning.counting import NamedCounts
from nl2fol.reasoning.deadline import Deadline
from nl2fol.reasoning.signature import unused_names


def switch(position: int) -> str:
    """The Boolean constant that turns on the formula at this position."""
    return f"{OWN_PREFIX}{position}"


def at_most(size: int) -> str:
    """What to add to a script so that it has only worlds of up to this many things."""
    things = [f"{OWN_PREFIX}thing{n}" for n in range(size)]
    declarations = "".join(f"(declare-const {thing} {SORT})" for thing in things)
    among = " ".join(f"(= ?x {thing})" for thing in things)
    return f"{declarations}(assert (forall ((?x {SORT})) (or false {among})))"


class Scripts:
    def __init__(self, formulas: Sequence[Formula]) -> None:
        self._formulas = formulas
        self._theory = Theory()
        self._declarations = f"(declare-sort {SORT} 0)"
        self._assertions: dict[int, str] = {}
        self.symbols = self._theory.symbols.table

    def plain(self, chosen: Sequence[int], deadline: Deadline) -> str:
        for position in deadline.over(chosen):
            if position not in self._assertions:
                self._assertions[position] = self._switched(position, self._formulas[position])
        return self._script([self._assertions[position] for position in chosen])

    def with_named_counts(self, chosen: Sequence[int], deadline: Deadline) -> str | None:
        """None if the formulas do not count. Call `plain` first, so that their own names are taken."""
        counts = NamedCounts(unused_names("count", self.symbols))
        formulas = {
            position: counts.rewritten(self._formulas[position]) for position in deadline.over(chosen)
        }
        with suppress(Inexpressible):  # this form can pass a limit that the plain one keeps
            definitions = [f"(assert {self._term(each)})" for each in deadline.over(counts.definitions())]
            if definitions:
                assertions = [self._switched(*each) for each in deadline.over(formulas.items())]
                return self._script(assertions + definitions)
        return None

    def _switched(self, position: int, formula: Formula) -> str:
        name = switch(position)
        return f"(declare-const {name} Bool)(assert (=> {name} {self._term(formula)}))"

    def _term(self, formula: Formula) -> str:
        """The ¬ or ⊕ that a question adds must not take a formula past the limits of an export."""
        expression = self._theory.expression
        match formula:
            case Not(operand):
                return f"(not {expression(operand)})"
            case Xor(left, right):
                return f"(xor {expression(left)} {expression(right)})"
        return expression(formula)

    def _script(self, assertions: Sequence[str]) -> str:
        self._declarations += self._theory.declarations()
        return self._declarations + "".join(assertions)
