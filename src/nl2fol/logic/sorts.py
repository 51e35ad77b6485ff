"""Which terms are numbers and which are things, inferred from their uses in all the formulas of a problem.

What is compared or calculated with is a number. What is counted is a thing, and so is a name that is an
argument, unless it is a numeral. The two sides of `=` are alike, as are the arguments in one place.
"""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import (
    Arithmetic,
    Atom,
    Compare,
    Constant,
    Count,
    Equal,
    Formula,
    Function,
    Number,
    Term,
    Variable,
    arguments,
    nodes,
)
from nl2fol.logic.numerals import numeral_value

Symbol = tuple[str, int | None]
"""A name with a predicate's arity, a function's arity negated, or None for a constant."""


def symbol_of(node: Atom | Function | Constant) -> Symbol:
    if isinstance(node, Constant):
        return node.name, None
    return (node.predicate, len(node.terms)) if isinstance(node, Atom) else (node.name, -len(node.terms))


def is_plain(formula: Formula, numerals: bool = True) -> bool:
    """Whether it has no function, number or comparison; without `numerals`, no name such as `17` either."""
    for node in nodes(formula):
        if type(node) is Compare:
            return False
        for term in arguments(node):
            if type(term) is not Variable and (
                type(term) is not Constant or not (numerals or numeral_value(term.name) is None)
            ):
                return False
    return True


@dataclass(eq=False, slots=True)
class Sort:
    """A set of places that hold the same sort. Its root is its firmest member."""

    firmness: int
    parent: "Sort | None" = None
    size: int = 1

    def root(self) -> "Sort":
        while self.parent:
            self = self.parent
        return self

    @property
    def numeric(self) -> bool:
        """Functions that are only ever equated with one another, as heights may be, count as numbers."""
        root = self.root()
        return root is _NUMBER or root.firmness == _RESULT


_RESULT, _OPEN, _SETTLED = range(3)
_NUMBER, _THING = Sort(_SETTLED), Sort(_SETTLED)
Variables = dict[str, Sort]


class Sorts:
    def __init__(self, of_things: Container[Symbol] = ()) -> None:
        """Symbols that are in `of_things` when first met have only things for arguments and values."""
        self._of_things = of_things
        self._places: dict[Symbol, list[Sort]] = {}  # the arguments, then the value
        self._joined: list[Sort] = []
        self._settled = 0
        self._variables: list[Sort] = []  # of the formulas added since the last `settle`
        self.has_numeric_variables = False  # as of the last `settle`

    def add(self, formula: Formula) -> Variables:
        """The sorts of a `closed` formula's variables. Raises Inexpressible, and then learns nothing."""
        variables: Variables = {}
        self._joined, known = [], len(self._places)
        try:
            for node in nodes(formula):
                match node:
                    case Atom():
                        self._applied(node, variables)
                    case Equal(left, right):
                        one, other = self._of(left, variables), self._of(right, variables)
                        self._join(one, other, right if isinstance(left, Number | Arithmetic) else left)
                    case Compare():
                        self._numbers(node, variables)
                    case Count(variable=variable):
                        self._join(self._of(variable, variables), _THING, variable)
        except Inexpressible:
            for sort in self._joined:
                sort.parent = None
            while len(self._places) > known:
                self._places.popitem()
            raise
        self._variables += variables.values()
        return variables

    def settle(self) -> None:
        """Keep every symbol's sorts as they now stand."""
        for places in islice(reversed(self._places.values()), len(self._places) - self._settled):
            for sort in places:
                if (root := sort.root()).firmness != _SETTLED:
                    root.parent = _NUMBER if root.numeric else _THING
        self.has_numeric_variables |= any(sort.numeric for sort in self._variables)
        self._settled, self._variables = len(self._places), []

    def numeric(self, symbol: Symbol) -> list[bool]:
        """For each argument and then for the value, whether it is a number."""
        if symbol not in self._places:
            return [False] * (abs(symbol[1] or 0) + 1)
        return [sort.numeric for sort in self._places[symbol]]

    def number(self, constant: Constant) -> Fraction | None:
        """What a numeral stands for, where it is in the place of a number."""
        places = self._places.get((constant.name, None))
        return numeral_value(constant.name) if places and places[0].numeric else None

    def _is_thing(self, name: str) -> bool:
        return numeral_value(name) is None

    def _of(self, term: Term, variables: Variables) -> Sort:
        if isinstance(term, Variable):
            return variables.setdefault(term.name, Sort(_OPEN))
        if isinstance(term, Constant | Function):
            return self._applied(term, variables)
        self._numbers(term, variables)
        return _NUMBER

    def _numbers(self, node: Compare | Arithmetic | Number, variables: Variables) -> None:
        for term in arguments(node):
            self._join(self._of(term, variables), _NUMBER, term)

    def _applied(self, node: Atom | Function | Constant, variables: Variables) -> Sort:
        symbol, terms = symbol_of(node), arguments(node)
        if symbol not in self._places:
            parent = _THING if symbol in self._of_things else None
            value = Sort(_RESULT if isinstance(node, Function) else _OPEN, parent)
            self._places[symbol] = [*[Sort(_OPEN, parent) for _ in terms], value]
        places = self._places[symbol]
        for at, term in enumerate(terms):
            sort = self._of(term, variables)
            if isinstance(term, Constant) and self._is_thing(term.name):
                self._join(sort, _THING, term)
            self._join(sort, places[at], f"argument {at + 1} of {symbol[0]}")
        return places[-1]

    def _join(self, one: Sort, other: Sort, culprit: Term | str) -> None:
        lower, upper = sorted([one.root(), other.root()], key=lambda sort: (sort.firmness, sort.size))
        if lower is upper:
            return
        if lower.firmness == _SETTLED:
            raise Inexpressible(f"{_described(culprit)} is used both as a thing and as a number")
        lower.parent = upper
        upper.size += lower.size
        self._joined.append(lower)


class Reach(Sorts):
    """Where some named things can go. Anywhere else, each of them may as well behave like any one thing."""

    def __init__(self, names: Container[str]) -> None:
        super().__init__()
        self._names = names

    def variables(self, formulas: Sequence[tuple[Formula, Variables]]) -> list[set[str]]:
        """For each `closed` formula with its sorts, the variables that they reach or that `=` tells apart."""
        found = [self.add(formula) for formula, _ in formulas]
        for (formula, sorts), variables in zip(formulas, found, strict=True):
            for term in (
                term for node in nodes(formula) if isinstance(node, Equal) for term in arguments(node)
            ):
                if isinstance(term, Variable) and not sorts[term.name].numeric:
                    self._join(variables[term.name], _THING, term)
        return [{name for name, sort in each.items() if sort.root() is _THING} for each in found]

    def _is_thing(self, name: str) -> bool:
        return name in self._names


def _described(culprit: Term | str) -> str:
    match culprit:
        case Variable(name):
            return f"the variable {name.lower()}"
        case Function(name):
            return f"the value of {name}"
        case Constant(name):
            return name
    return str(culprit)
