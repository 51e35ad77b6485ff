"""The form in which reasoners get a formula: no free variable, no counting, each variable bound once."""

from collections.abc import Mapping
from itertools import combinations

from nl2fol.logic.description import first_order
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import (
    And,
    Arithmetic,
    Atom,
    Compare,
    Constant,
    Count,
    Equal,
    Exists,
    ForAll,
    Formula,
    Function,
    Iff,
    Implies,
    Not,
    Number,
    Or,
    Term,
    Variable,
    Xor,
    conjunction,
    disjunction,
    exists,
)
from nl2fol.logic.limits import (
    MAX_COUNT,
    MAX_DEPTH,
    MAX_SIZE,
    MAX_TERM_DEPTH,
    TERM_TOO_DEEP,
    TOO_DEEP,
    TOO_LARGE,
)
from nl2fol.logic.numerals import numeral

_LEVELS_OF_COUNT = 4
Scope = Mapping[str, Variable]


def closed(formula: Formula, keep_counts: bool = False, spare_levels: int = 0) -> Formula:
    """An equivalent first-order formula whose variables are ASCII and capitalised: X, Y, X2.

    Raises Inexpressible for a free variable and past a limit, so what comes back is safe to recurse on.
    A spare level allows for a connective over formulas that are each within the limits.
    """
    return _Rewriter(keep_counts, MAX_SIZE * (1 + 2 * spare_levels)).formula(
        first_order(formula), {}, -spare_levels
    )


class _Rewriter:
    def __init__(self, keep_counts: bool, largest: int) -> None:
        self.keep_counts, self.largest = keep_counts, largest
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
            case Compare(relation, one, other):
                return Compare(relation, _term(one, scope), _term(other, scope))
            case Count() if node.number >= 0:
                return self.count(node, scope, depth)
        raise Inexpressible(f"this {type(node).__name__} is not a well-formed part of a first-order formula")

    def count(self, node: Count, scope: Scope, depth: int) -> Formula:
        """Name the things counted and compare each thing with them. The body is written only once."""
        if node.number > MAX_COUNT and not self.keep_counts:
            raise Inexpressible(f"{node.number:,} is past the limit of {MAX_COUNT} for counting in an export")
        name, number = node.variable.name, node.number
        thing = self.fresh(name)
        body = self.formula(node.body, {**scope, name: thing}, depth + _LEVELS_OF_COUNT)
        if self.keep_counts:
            return Count(node.comparison, number, thing, body)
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
        if self.size > self.largest:
            raise Inexpressible(TOO_LARGE)


def _term(term: Term, scope: Scope, depth: int = 0) -> Term:
    if type(term) is Variable:
        if term.name not in scope:
            raise Inexpressible(f"the variable {term.name!r} is free; bind it with ∀ or ∃")
        return scope[term.name]
    if type(term) is Constant:
        return term
    if depth > MAX_TERM_DEPTH:
        raise Inexpressible(TERM_TOO_DEEP)
    match term:
        case Number(value):
            numeral(value)  # for its refusal
            return term
        case Function(name, terms) if terms:
            return Function(name, tuple([_term(each, scope, depth + 1) for each in terms]))
        case Arithmetic(operator, left, right):
            return Arithmetic(operator, _term(left, scope, depth + 1), _term(right, scope, depth + 1))
    raise Inexpressible("a function with no arguments is not a well-formed part of a formula")
