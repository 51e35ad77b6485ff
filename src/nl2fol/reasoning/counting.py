"""A second way to put counting to Z3.

The export spells a count out with equality, and then even "eight legs are at most ten" is a pigeonhole
problem. Here "at least n" becomes a new predicate, defined once and tied to the same count's other numbers.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from nl2fol.logic.formula import (
    And,
    Atom,
    Count,
    Exists,
    ForAll,
    Formula,
    Iff,
    Implies,
    Not,
    Or,
    Variable,
    Xor,
    conjunction,
    for_all,
    free_variables,
)
from nl2fol.logic.limits import MAX_COUNT


class NamedCounts:
    """Any model of the formulas extends to one of the definitions, so adding them changes no answer."""

    def __init__(self, names: Iterator[str]) -> None:
        """`names` gives names that the formulas do not use."""
        self._names = names
        self._atoms: defaultdict[tuple[Variable, Formula], dict[int, Atom]] = defaultdict(dict)

    def rewritten(self, formula: Formula) -> Formula:
        match formula:
            case Not(operand):
                return Not(self.rewritten(operand))
            case And(operands) | Or(operands):
                return type(formula)(tuple(map(self.rewritten, operands)))
            case Implies() | Iff() | Xor():
                return type(formula)(self.rewritten(formula.left), self.rewritten(formula.right))
            case Count(comparison, number, variable, body) if 0 < number <= MAX_COUNT - (comparison != "≥"):
                body = self.rewritten(body)
                enough = [] if comparison == "≤" else [self._at_least(number, variable, body)]
                no_more = [] if comparison == "≥" else [Not(self._at_least(number + 1, variable, body))]
                return conjunction([*enough, *no_more])
            case ForAll() | Exists() | Count():
                return replace(formula, body=self.rewritten(formula.body))
        return formula

    def definitions(self) -> Iterator[Formula]:
        for (variable, body), atoms in self._atoms.items():
            free = _parameters(variable, body)
            for number, atom in atoms.items():
                yield for_all(free, Implies(atom, Count("≥", number, variable, body)))
                yield for_all(free, Or((atom, Count("≤", number - 1, variable, body))))
            for fewer, more in pairwise(sorted(atoms)):
                yield for_all(free, Implies(atoms[more], atoms[fewer]))

    def _at_least(self, number: int, variable: Variable, body: Formula) -> Atom:
        atom = Atom(next(self._names), _parameters(variable, body))
        return self._atoms[variable, body].setdefault(number, atom)


def _parameters(variable: Variable, body: Formula) -> tuple[Variable, ...]:
    return tuple(sorted(free_variables(body) - {variable}, key=str))
