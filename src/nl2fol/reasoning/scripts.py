"""Formulas as SMT-LIB text for Z3, each behind a switch and each written only when first needed."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from nl2fol.logic.closed import closed
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import Constant, Count, Formula, Function, nodes, terms_of
from nl2fol.logic.notations.smtlib import SORT, Writer, declarations, symbol_table
from nl2fol.logic.notations.symbols import OWN_PREFIX
from nl2fol.logic.sorts import Reach, Sorts, Symbol, Variables
from nl2fol.reasoning.counting import Sizes
from nl2fol.reasoning.deadline import Deadline
from nl2fol.reasoning.signature import symbols_of, unused_names
from nl2fol.reasoning.small_worlds import SmallWorld

_FEW_MEASURED = 3  # things with values, for which a small world has room anyway


def switch(position: int) -> str:
    """The Boolean constant that turns on the formula at this position."""
    return f"{OWN_PREFIX}{position}"


class Scripts:
    """A script is None where it would pass a limit, as a count of thousands does when it is spelt out."""

    def __init__(self, formulas: Sequence[Formula], symbols: Iterable[Symbol], sorts: Sorts | None) -> None:
        self._formulas = formulas
        self._unused = unused_names("count", symbols)
        self.symbols, self.sorts = symbol_table(), sorts or Sorts()
        self._sorted = sorts is not None
        self._declarations = f"(declare-sort {SORT} 0)"
        self._assertions: dict[int, str] = {}
        self._counting: dict[int, tuple[Formula, Variables]] = {}

    def plain(self, chosen: Sequence[int], deadline: Deadline) -> str | None:
        with suppress(Inexpressible):
            for position in deadline.over(chosen):
                if position not in self._assertions:
                    self._assertions[position] = _switched(position, self._term(self._formulas[position]))
            return self._script([self._assertions[position] for position in chosen])
        return None

    def with_sizes(self, chosen: Sequence[int], deadline: Deadline) -> list[str]:
        """A script with the laws of counts, and one with more. Only their clashes count."""
        if not any(type(node) is Count for at in deadline.over(chosen) for node in nodes(self._formulas[at])):
            return []
        sizes, lines, scripts = Sizes(self._unused), [], []
        with suppress(Inexpressible):
            for position in deadline.over(chosen):
                formula = sizes.rewritten(self._with_counts(position)[0])
                lines.append(_switched(position, self._term(formula, sort=True)))
            for laws in (sizes.laws(), sizes.sums()):
                lines += [f"(assert {self._term(law, sort=True)})" for law in deadline.over(laws)]
                scripts.append(self._script(lines))
        return scripts

    def small_worlds(
        self, chosen: Sequence[int], deadline: Deadline
    ) -> Callable[[int], tuple[str, int] | None]:
        """For a size, a script and its number of kinds. Only its models count."""
        formulas = [self._formulas[position] for position in chosen]
        symbols = symbols_of(formulas, deadline)
        measured = self._measured(formulas) if self._sorted else []
        measured = measured if len(measured) > _FEW_MEASURED else []
        prepared = list(map(self._with_counts, deadline.over(chosen)))
        reached = Reach(set(measured)).variables(prepared) if measured else [set[str]()] * len(chosen)

        def script(size: int) -> tuple[str, int] | None:
            world = SmallWorld(size, measured, self.symbols, self.sorts)
            with suppress(Inexpressible):
                rows = deadline.over(zip(chosen, prepared, reached, strict=True))
                lines = [_switched(position, world.text(*each, its)) for position, each, its in rows]
                return self._script([world.opening(symbols), *lines]), world.kinds
            return None

        return script

    def _measured(self, formulas: Sequence[Formula]) -> list[str]:
        """The named things that some function is applied to."""
        functions = (term for each in formulas for term in terms_of(each) if isinstance(term, Function))
        names = dict.fromkeys(
            term.name for each in functions for term in each.terms if isinstance(term, Constant)
        )
        return [name for name in names if not self.sorts.numeric((name, None))[0]]

    def _with_counts(self, position: int) -> tuple[Formula, Variables]:
        if position not in self._counting:
            formula = closed(self._formulas[position], keep_counts=True, spare_levels=1)
            self._counting[position] = formula, self.sorts.add(formula) if self._sorted else {}
        return self._counting[position]

    def _term(self, formula: Formula, sort: bool = False) -> str:
        formula = closed(formula, spare_levels=1)  # for the ¬ or ⊕ that a question adds
        variables = self.sorts.add(formula) if sort or self._sorted else {}
        return Writer(self.symbols, self.sorts, variables).text(formula)

    def _script(self, assertions: Sequence[str]) -> str:
        self._declarations += declarations(self.symbols, self.sorts)
        return self._declarations + "".join(assertions)


def _switched(position: int, term: str) -> str:
    name = switch(position)
    return f"(declare-const {name} Bool)(assert (=> {name} {term}))"
