"""The first-order formula tree."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Variable:
    name: str


@dataclass(frozen=True, slots=True)
class Constant:
    name: str


Term = Variable | Constant
Comparison = Literal["≥", "≤", "="]


class Formula:
    """A statement of logic. Formulas are immutable and hashable, and compare by structure."""

    __slots__ = ()

    def __str__(self) -> str:
        from nl2fol.logic.notations import render  # the notations import this module

        return render(self)


@dataclass(frozen=True, slots=True)
class Atom(Formula):
    predicate: str
    terms: tuple[Term, ...] = ()


@dataclass(frozen=True, slots=True)
class Equal(Formula):
    left: Term
    right: Term


@dataclass(frozen=True, slots=True)
class Not(Formula):
    operand: Formula


@dataclass(frozen=True, slots=True)
class And(Formula):
    """Two or more operands; `conjunction` also takes one."""

    operands: tuple[Formula, ...]


@dataclass(frozen=True, slots=True)
class Or(Formula):
    """Two or more operands; `disjunction` also takes one."""

    operands: tuple[Formula, ...]


@dataclass(frozen=True, slots=True)
class Xor(Formula):
    left: Formula
    right: Formula


@dataclass(frozen=True, slots=True)
class Implies(Formula):
    left: Formula
    right: Formula


@dataclass(frozen=True, slots=True)
class Iff(Formula):
    left: Formula
    right: Formula


@dataclass(frozen=True, slots=True)
class ForAll(Formula):
    """A run of quantifiers is one node: `∀x ∀y` has two variables. Build it with `for_all`."""

    variables: tuple[Variable, ...]
    body: Formula


@dataclass(frozen=True, slots=True)
class Exists(Formula):
    """A run of quantifiers is one node: `∃x ∃y` has two variables. Build it with `exists`."""

    variables: tuple[Variable, ...]
    body: Formula


@dataclass(frozen=True, slots=True)
class Count(Formula):
    """At least, at most or exactly `number` things satisfy the body."""

    comparison: Comparison
    number: int
    variable: Variable
    body: Formula


def conjunction(operands: Sequence[Formula]) -> Formula:
    return operands[0] if len(operands) == 1 else And(tuple(operands))


def disjunction(operands: Sequence[Formula]) -> Formula:
    return operands[0] if len(operands) == 1 else Or(tuple(operands))


def conjuncts(formula: Formula) -> tuple[Formula, ...]:
    return formula.operands if isinstance(formula, And) else (formula,)


def for_all(variables: Sequence[Variable], body: Formula) -> Formula:
    if isinstance(body, ForAll):
        return ForAll((*variables, *body.variables), body.body)
    return ForAll(tuple(variables), body) if variables else body


def exists(variables: Sequence[Variable], body: Formula) -> Formula:
    if isinstance(body, Exists):
        return Exists((*variables, *body.variables), body.body)
    return Exists(tuple(variables), body) if variables else body


def children(formula: Formula) -> tuple[Formula, ...]:
    match formula:
        case And(operands) | Or(operands):
            return operands
        case Not(operand):
            return (operand,)
        case Implies(left, right) | Iff(left, right) | Xor(left, right):
            return (left, right)
        case ForAll(_, body) | Exists(_, body) | Count(_, _, _, body):
            return (body,)
    return ()


def atoms(formula: Formula) -> Iterator[Atom]:
    """The atoms of a formula, left to right."""
    stack = [formula]
    while stack:
        node = stack.pop()
        if isinstance(node, Atom):
            yield node
        else:
            stack.extend(reversed(children(node)))


def free_variables(formula: Formula) -> set[Variable]:
    match formula:
        case Atom(_, terms):
            return {term for term in terms if isinstance(term, Variable)}
        case Equal(left, right):
            return {term for term in (left, right) if isinstance(term, Variable)}
        case ForAll(variables, body) | Exists(variables, body):
            return free_variables(body).difference(variables)
        case Count(_, _, variable, body):
            return free_variables(body) - {variable}
    return set().union(*map(free_variables, children(formula)))


def without_quantifiers(rule: Formula) -> Formula:
    """A rule as the thesis abbreviates it: no `∀` before the rule and no `∃` before its head."""
    match rule:
        case ForAll(_, body):
            return without_quantifiers(body)
        case Implies(body, Exists(_, head)):
            return Implies(body, head)
    return rule
