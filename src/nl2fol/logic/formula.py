"""The first-order formula tree."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal


@dataclass(frozen=True, slots=True)
class Variable:
    name: str


@dataclass(frozen=True, slots=True)
class Constant:
    name: str


@dataclass(frozen=True, slots=True)
class Number:
    value: Fraction


@dataclass(frozen=True, slots=True)
class Function:
    """`father(ann)` or `age(ann)`: one thing or one number for its one or more arguments."""

    name: str
    terms: tuple["Term", ...]


Operator = Literal["+", "-", "×", "/"]


@dataclass(frozen=True, slots=True)
class Arithmetic:
    operator: Operator
    left: "Term"
    right: "Term"


Term = Variable | Constant | Number | Function | Arithmetic
Relation = Literal["<", "≤", ">", "≥"]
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
class Compare(Formula):
    """An order between two numbers. `Equal` says that they are the same."""

    relation: Relation
    left: Term
    right: Term


Atomic = Atom | Equal | Compare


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


def nodes(formula: Formula) -> Iterator[Formula]:
    """A formula and all its parts, left to right, each before its own parts."""
    stack = [formula]
    while stack:
        yield (node := stack.pop())
        if type(node) is not Atom:
            stack += children(node)[::-1]


def arguments(node: Formula | Term) -> tuple[Term, ...]:
    """The terms directly inside an atomic formula or a term."""
    if isinstance(node, (Atom, Function)):
        return node.terms
    return (node.left, node.right) if isinstance(node, (Equal, Compare, Arithmetic)) else ()


def subterms(node: Formula | Term) -> Iterator[Term]:
    """The same at any depth, left to right, each before its own arguments."""
    stack = [*arguments(node)[::-1]]
    while stack:
        yield (term := stack.pop())
        if isinstance(term, (Function, Arithmetic)):
            stack += arguments(term)[::-1]


def terms_of(formula: Formula) -> Iterator[Term]:
    """Every use of a term in a formula."""
    return (term for node in nodes(formula) for term in subterms(node))


def map_children(formula: Formula, change: Callable[[Formula], Formula]) -> Formula:
    """The same connective or quantifier, over changed operands."""
    match formula:
        case And(operands) | Or(operands):
            return type(formula)(tuple([change(operand) for operand in operands]))
        case Not(operand):
            return Not(change(operand))
        case Implies(left, right) | Iff(left, right) | Xor(left, right):
            return type(formula)(change(left), change(right))
        case ForAll() | Exists() | Count():
            return replace(formula, body=change(formula.body))
    return formula


def map_atoms(formula: Formula, change: Callable[[Atomic], Formula]) -> Formula:
    """With each atom, equation and comparison replaced."""
    if isinstance(formula, Atomic):
        return change(formula)
    return map_children(formula, lambda child: map_atoms(child, change))


def map_terms(formula: Formula, change: Callable[[Term], Term]) -> Formula:
    """With each term replaced, after its own arguments. Quantifiers stay as they are."""

    def term(old: Term) -> Term:
        if isinstance(old, Function):
            old = Function(old.name, tuple(map(term, old.terms)))
        elif isinstance(old, Arithmetic):
            old = Arithmetic(old.operator, term(old.left), term(old.right))
        return change(old)

    def atomic(old: Atomic) -> Formula:
        if isinstance(old, Atom):
            return Atom(old.predicate, tuple(map(term, old.terms)))
        return replace(old, left=term(old.left), right=term(old.right))

    return map_atoms(formula, atomic)


def bound_by(formula: Formula) -> tuple[Variable, ...]:
    """The variables of the formula's own quantifier, if it starts with one."""
    if isinstance(formula, Count):
        return (formula.variable,)
    return formula.variables if isinstance(formula, ForAll | Exists) else ()


def substitute(formula: Formula, terms: Mapping[Term, Term]) -> Formula:
    """With these free variables and constants replaced. A quantifier that would capture is renamed."""
    if isinstance(formula, Atomic):
        return map_terms(formula, lambda term: terms.get(term, term))
    if isinstance(formula, ForAll | Exists | Count):
        bound = bound_by(formula)
        terms = {old: new for old, new in terms.items() if old not in bound}
        incoming = {part for new in terms.values() for part in (new, *subterms(new))}
        if not incoming.isdisjoint(bound):
            taken = {*incoming, *bound, *terms_of(formula)}
            fresh: dict[Variable, Variable] = {}
            for variable in bound:
                new = variable
                while variable in incoming and new in taken:
                    new = Variable(f"{new.name}1")
                taken.add(fresh.setdefault(variable, new))
                terms[variable] = fresh[variable]
            if isinstance(formula, Count):
                formula = replace(formula, variable=fresh[formula.variable])
            else:
                formula = replace(formula, variables=tuple(fresh.values()))
    return map_children(formula, lambda child: substitute(child, terms))


def free_variables(formula: Formula) -> set[Variable]:
    match formula:
        case Atom() | Equal() | Compare():
            return {term for term in subterms(formula) if isinstance(term, Variable)}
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
