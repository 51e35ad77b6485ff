"""Proofs about counts of any size.

The export spells a count out with equality, and then even "eight legs are at most ten" is a pigeonhole
problem. Here a count becomes a number, with some of what is true of counts: a part is no larger than the
whole, and parts add up. A clash among these is a clash among the formulas, but a model shows nothing.
That holds of infinite sets too, whose sizes are then infinite members of an ordered field.
"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations_with_replacement, count, islice, product
from typing import NamedTuple

from nl2fol.logic.formula import (
    And,
    Arithmetic,
    Compare,
    Constant,
    Count,
    ForAll,
    Formula,
    Function,
    Implies,
    Not,
    Number,
    Or,
    Term,
    Variable,
    atoms,
    conjunction,
    for_all,
    free_variables,
    map_children,
    map_terms,
    substitute,
)

_THING = Variable("y")  # a `closed` formula has no variable in lower case
_SPELT_OUT = 4  # counts up to this are also tied to the things counted
_MOST_PAIRS, _MOST_TRIPLES = 2_000, 200


class _Set(NamedTuple):
    """For any values of the parameters, the things of which the body holds, and how many they are."""

    parameters: list[Variable]
    body: Formula
    size: Term


class Sizes:
    def __init__(self, names: Iterator[str]) -> None:
        """`names` gives names that the formulas do not use."""
        self._names = names
        self._sets: dict[Formula, _Set] = {}
        self._bounds: defaultdict[Formula, dict[int, None]] = defaultdict(lambda: dict.fromkeys([1, 2]))

    def rewritten(self, formula: Formula) -> Formula:
        """A `closed` formula that has kept its counts, with a comparison for each."""
        formula = map_children(formula, self.rewritten)
        if not isinstance(formula, Count):
            return formula
        outer = free_variables(formula)
        given: dict[Term, Term] = {}
        parameters: list[Variable] = []

        def general(term: Term) -> Term:
            if isinstance(term, Constant) or term in outer:
                parameters.append(Variable(f"p{len(parameters)}"))
                given[parameters[-1]] = term
                return parameters[-1]
            return _THING if term == formula.variable else term

        body = map_terms(formula.body, general)
        if body not in self._sets:
            name = next(self._names)
            self._sets[body] = _Set(
                parameters, body, Function(name, tuple(parameters)) if given else Constant(name)
            )
        size = self._sets[body].size
        if isinstance(size, Function):
            size = Function(size.name, tuple(given.values()))
        sides: list[Formula] = []
        if formula.comparison != "≤":
            self._bounds[body][formula.number] = None
            sides.append(_at_least(size, formula.number))
        if formula.comparison != "≥":
            self._bounds[body][formula.number + 1] = None
            sides.append(Not(_at_least(size, formula.number + 1)))
        return conjunction(sides)

    def laws(self) -> Iterator[Formula]:
        """Of each set alone, and of each pair that share a predicate."""
        for parameters, body, size in self._sets.values():
            yield for_all(parameters, _at_least(size, 0))
            for number in filter(None, self._bounds[body]):
                enough, fewer = _at_least(size, number), Compare("≤", size, Number(Fraction(number - 1)))
                yield for_all(parameters, Or((enough, fewer)))
                if number <= _SPELT_OUT:
                    yield for_all(parameters, Implies(enough, Count("≥", number, _THING, body)))
                    yield for_all(parameters, Or((enough, Count("≤", number - 1, _THING, body))))
        named = [(each, {atom.predicate for atom in atoms(each.body)}) for each in self._sets.values()]
        few = len(named) ** 2 <= _MOST_TRIPLES
        pairs = ((a, b) for (a, its), (b, other) in product(named, repeat=2) if few or its & other)
        for pair in islice(pairs, _MOST_PAIRS):
            parameters, (part, whole) = _apart(*pair)
            within = ForAll((_THING,), Implies(part.body, whole.body))
            yield for_all(parameters, Implies(within, Compare("≤", part.size, whole.size)))

    def sums(self) -> Iterator[Formula]:
        """Of two sets and a third that they cover, or lie apart in."""
        sets = list(self._sets.values())
        triples = ((*pair, whole) for pair in combinations_with_replacement(sets, 2) for whole in sets)
        for triple in islice(triples, _MOST_TRIPLES):
            parameters, (one, other, whole) = _apart(*triple)
            either, total = Or((one.body, other.body)), Arithmetic("+", one.size, other.size)
            inside = And((Implies(either, whole.body), Not(And((one.body, other.body)))))
            for body, sum_law in (
                (inside, Compare("≤", total, whole.size)),
                (Implies(whole.body, either), Compare("≥", total, whole.size)),
            ):
                yield for_all(parameters, Implies(ForAll((_THING,), body), sum_law))


def _at_least(size: Term, number: int) -> Formula:
    return Compare("≥", size, Number(Fraction(number)))


def _apart(*sets: _Set) -> tuple[list[Variable], list[_Set]]:
    """The sets with no parameter in common, and all their parameters."""
    fresh, copies = (Variable(f"q{n}") for n in count()), []
    for parameters, body, size in sets:
        new = list(islice(fresh, len(parameters)))
        size = Function(size.name, tuple(new)) if isinstance(size, Function) else size
        copies.append(_Set(new, substitute(body, dict(zip(parameters, new, strict=True))), size))
    return [parameter for each in copies for parameter in each.parameters], copies
