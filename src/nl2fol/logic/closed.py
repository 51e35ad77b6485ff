"""The form in which reasoners get a formula: no free variable, no counting, each variable bound once."""

from collections.abc import Mapping
from itertools import combinations

from nl2fol.logic.description import first_order
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import (
    And,
    Atom,
    Constant,
    Count,
    Equal,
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
    conjunction,
    disjunction,
    exists,
)
from nl2fol.logic.limits import MAX_COUNT, MAX_DEPTH, MAX_SIZE, TOO_DEEP, TOO_LARGE

_LEVELS_OF_COUNT = 4
Scope = Mapping[str, Variable]


def closed(formula: Formula) -> Formula:
    """An equivalent first-order formula whose variables are ASCII and capitalised: X, Y, X2.

    Raises Inexpressible for a free variable and past a limit, so what comes back is safe to recurse on.
    """
    return _Rewriter().formula(first_order(formula), {}, 0)


class _Rewriter:
    def __init__(self) -> None:
        self.size = 0
        self.taken: set[str] = set()
        self.copies: dict[str, int] = {}

    def formula(self, node: Formula, scope: Scope, depth: int) -> Formula:
        self.grow(1)
        if depth > MAX_DEPTH:
            raise Inexpressible(TOO_DEEP)
        below = depth + 1
        match node:
            case Atom():
                return Atom(node.predicate, tuple([_term(term, scope) for term in node.terms]))
            case And() | Or() if len(node.operands) > 1:
                return type(node)(tuple([self.formula(operand, scope, below) for operand in node.operands]))
            case Implies() | Iff() | Xor():
                left = self.formula(node.left, scope, below)
                return type(node)(left, self.formula(node.right, scope, below))
            case ForAll() | Exists() if node.variables:
                inner = {variable.name: self.fresh(variable.name) for variable in node.variables}
                return type(node)(tuple(inner.values()), self.formula(node.body, {**scope, **inner}, below))
            case Not(operand):
                return Not(self.formula(operand, scope, below))
            case Equal(one, other):
                return Equal(_term(one, scope), _term(other, scope))
            case Count() if node.number >= 0:
                return self.count(node, scope, depth)
        raise Inexpressible(f"this {type(node).__name__} is not a well-formed part of a first-order formula")

    def count(self, node: Count, scope: Scope, depth: int) -> Formula:
        """Name the things counted and compare each thing with them. The body is written only once."""
        if node.number > MAX_COUNT:
            raise Inexpressible(f"{node.number:,} is past the limit of {MAX_COUNT} for counting in an export")
        name, number = node.variable.name, node.number
        thing = self.fresh(name)
        body = self.formula(node.body, {**scope, name: thing}, depth + _LEVELS_OF_COUNT)
        match node.comparison, number:
            case "≥", 0:
                return ForAll((thing,), Equal(thing, thing))
            case "≥", 1:
                return Exists((thing,), body)
            case _, 0:
                return Not(Exists((thing,), body))
        self.grow(number if node.comparison == "≤" else number * number)
        counted = [self.fresh(name) for _ in range(number)]
        among = disjunction([Equal(thing, each) for each in counted])
        if node.comparison == "≤":
            return exists(counted, ForAll((thing,), Implies(body, among)))
        apart = [Not(Equal(*pair)) for pair in combinations(counted, 2)]
        link = Implies(among, body) if node.comparison == "≥" else Iff(among, body)
        return exists(counted, conjunction([*apart, ForAll((thing,), link)]))

    def fresh(self, name: str) -> Variable:
        stem = new = name.capitalize() if name.isascii() and name.isalnum() and name[0].isalpha() else "V"
        while new in self.taken:
            self.copies[stem] = self.copies.get(stem, 1) + 1
            new = f"{stem}{self.copies[stem]}"
        self.taken.add(new)
        return Variable(new)

    def grow(self, parts: int) -> None:
        self.size += parts
        if self.size > MAX_SIZE:
            raise Inexpressible(TOO_LARGE)


def _term(term: Term, scope: Scope) -> Variable | Constant:
    if isinstance(term, Constant):
        return term
    if not isinstance(term, Variable):
        raise Inexpressible("reasoners do not take functions and numbers")
    if term.name not in scope:
        raise Inexpressible(f"the variable {term.name!r} is free; bind it with ∀ or ∃")
    return scope[term.name]
