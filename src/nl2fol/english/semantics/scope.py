"""Connectives that widen a quantifier when a later pronoun needs it, as in "owns a donkey, beats it"."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain, combinations, count

from nl2fol.logic.formula import (
    And,
    Atom,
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
    conjuncts,
    exists,
    for_all,
    free_variables,
)


class OutOfReach(ValueError):
    """A pronoun stands where the quantifier of its antecedent cannot bind it."""


def negated(formula: Formula) -> Formula:
    match formula:
        case Not(operand):
            return operand
        case Or(operands) if all(isinstance(each, Not) for each in operands):
            return And(tuple(map(negated, operands)))
    return Not(formula)


def all_of(formulas: Sequence[Formula]) -> Formula:
    first, *others = formulas
    if not others:
        return first

    def with_others(left: Formula) -> Formula:
        variables, left = _opened(left, free_variables(right))
        return exists(variables, conjunction([*dict.fromkeys((*conjuncts(left), *conjuncts(right)))]))

    right = all_of(others)
    return within(first, right, with_others)


def any_of(formulas: Sequence[Formula], exclusive: bool) -> Formula:
    first, *others = formulas

    def with_others(left: Formula) -> Formula:
        if not exclusive:
            return Or((left, *others))
        if len(others) == 1:
            return Xor(left, others[0])
        return And((Or((left, *others)), *(Not(And(pair)) for pair in combinations((left, *others), 2))))

    return within(first, And(tuple(others)), with_others)


def implies(condition: Formula | None, result: Formula) -> Formula:
    if condition is None:
        return result
    variables, condition = _opened(condition, free_variables(result))
    if isinstance(result, Implies):
        condition, result = all_of([condition, result.left]), result.right
    return for_all(variables, Implies(condition, result))


def within(
    formula: Formula, other: Formula, combine: Callable[[Formula], Formula], always: bool = False
) -> Formula:
    """Combine `formula` with `other`, inside its leading `∀` if `other` uses the variable, or `always`."""
    if not (always or _binds(formula, free_variables(other))):
        return combine(formula)
    match formula:
        case ForAll(variables, Implies(kind, said)):
            return for_all(variables, implies(kind, within(said, other, combine)))
        case ForAll(variables, said):
            return for_all(variables, within(said, other, combine))
    return combine(formula)


def generalised(formula: Formula, needed: set[Variable]) -> Formula:
    """With a needed `¬∃` as `∀¬`, so that a later condition can reach its variable."""
    match formula:
        case ForAll(variables, Implies(kind, said)):
            return ForAll(variables, Implies(kind, generalised(said, needed)))
        case Not(Exists(variables, And((*kinds, said)))) if not needed.isdisjoint(variables):
            return ForAll(variables, Implies(conjunction(kinds), negated(said)))
    return formula


def _binds(formula: Formula, needed: set[Variable]) -> bool:
    if not isinstance(formula, ForAll):
        return False
    said = formula.body.right if isinstance(formula.body, Implies) else formula.body
    return not needed.isdisjoint(formula.variables) or _binds(said, needed)


def _opened(formula: Formula, needed: set[Variable]) -> tuple[tuple[Variable, ...], Formula]:
    """The formula without the `∃` that bind needed variables, and the variables so set free."""
    match formula:
        case Exists(variables, body) if needed:
            inner, body = _opened(body, needed)
            if inner or not needed.isdisjoint(variables):
                return (*variables, *inner), body
        case And(operands) if needed:
            opened = [_opened(each, needed) for each in operands]
            parts = [part for _, each in opened for part in conjuncts(each)]
            return tuple(variable for variables, _ in opened for variable in variables), And(tuple(parts))
    return (), formula


def tidied(formula: Formula, taken: frozenset[str] = frozenset()) -> Formula:
    """With its variables named x, y, z from the outside in. Raises OutOfReach if one is free."""

    def names() -> Iterator[Variable]:
        return (Variable(name) for name in chain("xyzuvw", map("x{}".format, count(1))) if name not in taken)

    def term(old: Term, new: Mapping[Variable, Variable]) -> Term:
        if isinstance(old, Variable) and old not in new:
            raise OutOfReach("a pronoun refers to something outside its reach")
        return new[old] if isinstance(old, Variable) else old

    def bound(variables: Sequence[Variable], new: Mapping[Variable, Variable]) -> dict[Variable, Variable]:
        fresh = (name for name in names() if name not in new.values())
        return {**new, **dict(zip(variables, fresh, strict=False))}

    def renamed(node: Formula, new: Mapping[Variable, Variable]) -> Formula:
        match node:
            case Atom(predicate, terms):
                return Atom(predicate, tuple(term(each, new) for each in terms))
            case Equal(left, right):
                return Equal(term(left, new), term(right, new))
            case Not(operand):
                return Not(renamed(operand, new))
            case And(operands) | Or(operands):
                return type(node)(tuple(renamed(each, new) for each in operands))
            case Implies(one, other) | Iff(one, other) | Xor(one, other):
                return type(node)(renamed(one, new), renamed(other, new))
            case ForAll(variables, body) | Exists(variables, body):
                new = bound(variables, new)
                return type(node)(tuple(new[each] for each in variables), renamed(body, new))
        assert isinstance(node, Count)
        new = bound([node.variable], new)
        return Count(node.comparison, node.number, new[node.variable], renamed(node.body, new))

    return renamed(formula, {})
