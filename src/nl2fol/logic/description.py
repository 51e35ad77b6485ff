"""The description logic tree (ALCQ with joined roles) and its meaning in first-order logic.

Classes and roles are named like predicates, by one token: the role `LiveIn` is the predicate `LiveIn`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Final, Literal

from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import (
    And,
    Atom,
    Count,
    Equal,
    Formula,
    Iff,
    Implies,
    Not,
    Or,
    Variable,
    conjunction,
    conjuncts,
    exists,
    for_all,
)
from nl2fol.logic.limits import MAX_DEPTH, MAX_SIZE, TOO_LARGE

# A level of a concept takes up to three in first-order logic, and the axiom and the last role a few.
MAX_CONCEPT_DEPTH = (MAX_DEPTH - 4) // 3
CONCEPT_TOO_DEEP = f"the class is nested deeper than the limit of {MAX_CONCEPT_DEPTH} levels"

NUM: Final = "NUM"  # DKET's placeholder for a number
Number = int | Literal["NUM"]
Comparison = Literal["≥", "≤", "=", "<", ">"]


@dataclass(frozen=True, slots=True)
class RoleConjunction:
    """Two or more roles that hold between the same two things."""

    roles: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RoleDisjunction:
    """Two or more roles, of which at least one holds."""

    roles: tuple[str, ...]


Role = str | RoleConjunction | RoleDisjunction


class Concept:
    """A class expression. Concepts are immutable and hashable, and compare by structure."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Named(Concept):
    name: str


@dataclass(frozen=True, slots=True)
class Top(Concept):
    pass


@dataclass(frozen=True, slots=True)
class Bottom(Concept):
    pass


@dataclass(frozen=True, slots=True)
class Complement(Concept):
    operand: Concept


@dataclass(frozen=True, slots=True)
class Intersection(Concept):
    """Two or more operands; `intersection` also takes one."""

    operands: tuple[Concept, ...]


@dataclass(frozen=True, slots=True)
class Union(Concept):
    """Two or more operands; `union` also takes one."""

    operands: tuple[Concept, ...]


@dataclass(frozen=True, slots=True)
class Some(Concept):
    role: Role
    filler: Concept


@dataclass(frozen=True, slots=True)
class Only(Concept):
    role: Role
    filler: Concept


@dataclass(frozen=True, slots=True)
class Cardinality(Concept):
    comparison: Comparison
    number: Number
    role: Role
    filler: Concept


@dataclass(frozen=True, slots=True)
class Bound:
    comparison: Comparison
    number: Number


@dataclass(frozen=True, slots=True)
class CardinalityPair(Concept):
    """Two bounds on one count, as in DKET's `( <= NUM && > NUM ) r . ( C )`."""

    first: Bound
    connective: Literal["and", "or"]
    second: Bound
    role: Role
    filler: Concept


@dataclass(frozen=True, slots=True)
class Measured(Concept):
    """The things for which a function's value is within a bound. Only OWL writes it."""

    function: str
    comparison: Comparison
    value: Fraction


@dataclass(frozen=True, slots=True)
class Axiom(Formula):
    """A statement about two classes: a `SubClass` or an `Equivalent`."""

    left: Concept
    right: Concept


@dataclass(frozen=True, slots=True)
class SubClass(Axiom):
    pass


@dataclass(frozen=True, slots=True)
class Equivalent(Axiom):
    pass


def intersection(operands: Sequence[Concept]) -> Concept:
    return operands[0] if len(operands) == 1 else Intersection(tuple(operands))


def union(operands: Sequence[Concept]) -> Concept:
    return operands[0] if len(operands) == 1 else Union(tuple(operands))


def role_of(names: Sequence[str]) -> Role:
    return names[0] if len(names) == 1 else RoleConjunction(tuple(names))


def role_names(role: Role) -> tuple[str, ...]:
    return (role,) if isinstance(role, str) else role.roles


def parts(concept: Concept) -> tuple[Concept, ...]:
    match concept:
        case Intersection(operands) | Union(operands):
            return operands
        case Complement(operand):
            return (operand,)
        case Some() | Only() | Cardinality() | CardinalityPair():
            return (concept.filler,)
    return ()


def concepts(axiom: Axiom) -> Iterator[Concept]:
    """Every concept in an axiom, left to right, each before its parts."""
    stack = [axiom.right, axiom.left]
    while stack:
        yield (concept := stack.pop())
        stack.extend(reversed(parts(concept)))


def names(axiom: Axiom) -> list[str]:
    """Of its classes and roles, each once."""
    found: list[str] = []
    for concept in concepts(axiom):
        if isinstance(concept, Some | Only | Cardinality | CardinalityPair):
            found += role_names(concept.role)
        elif isinstance(concept, Named):
            found.append(concept.name)
    return [*dict.fromkeys(found)]


def concept_too_deep(concept: Concept) -> bool:
    level = [concept]
    for _ in range(MAX_CONCEPT_DEPTH + 1):
        level = [part for node in level for part in parts(node)]
    return bool(level)


def check_depth(axiom: Axiom) -> None:
    if concept_too_deep(axiom.left) or concept_too_deep(axiom.right):
        raise Inexpressible(CONCEPT_TOO_DEEP)


def standard(concept: Concept) -> Concept:
    """The same concept, its outermost count written with `≥`, `≤` and `=` only. NUM is Inexpressible."""
    match concept:
        case CardinalityPair(first, connective, second, role, filler):
            both = tuple(Cardinality(b.comparison, b.number, role, filler) for b in (first, second))
            return Intersection(both) if connective == "and" else Union(both)
        case Cardinality(_, "NUM"):
            raise Inexpressible("NUM stands for a number that is not given; write the number in its place")
        case Cardinality("<", 0):
            return Bottom()
        case Cardinality("<", int(number), role, filler):
            return Cardinality("≤", number - 1, role, filler)
        case Cardinality(">", int(number), role, filler):
            return Cardinality("≥", number + 1, role, filler)
    return concept


def first_order(formula: Formula) -> Formula:
    """The first-order formula that says what an axiom says. Any other formula comes back as it is."""
    if not isinstance(formula, Axiom):
        return formula
    check_depth(formula)
    if _size(formula.left) + _size(formula.right) > MAX_SIZE:
        raise Inexpressible(TOO_LARGE)
    left, right = _membership(formula.left, 0), _membership(formula.right, 0)
    if isinstance(formula, Equivalent):
        return for_all([_variable(0)], Iff(left, right))
    return for_all([_variable(0)], right if formula.left == Top() else Implies(left, right))


def _size(concept: Concept) -> int:
    """Of the translation, in which a pair of bounds repeats its filler."""
    return (2 if isinstance(concept, CardinalityPair) else 1) * (1 + sum(map(_size, parts(concept))))


def _variable(depth: int) -> Variable:
    return Variable("xyz"[depth] if depth < 3 else f"x{depth}")


def _membership(concept: Concept, depth: int) -> Formula:
    """The formula that holds of this depth's variable just where it is a member of the concept."""
    this, other = _variable(depth), _variable(depth + 1)
    match standard(concept):
        case Named(name):
            return Atom(name, (this,))
        case Top():
            return Equal(this, this)
        case Bottom():
            return Not(Equal(this, this))
        case Complement(operand):
            return Not(_membership(operand, depth))
        case Intersection(operands):
            return And(tuple([_membership(operand, depth) for operand in operands]))
        case Union(operands):
            return Or(tuple([_membership(operand, depth) for operand in operands]))
        case Some(role, filler):
            return exists([other], _related(role, filler, depth))
        case Only(role, filler):
            return for_all([other], Implies(_related(role, Top(), depth), _membership(filler, depth + 1)))
        case Cardinality("≥" | "≤" | "=" as comparison, int(number), role, filler):
            return Count(comparison, number, other, _related(role, filler, depth))
    raise TypeError(f"not a concept: {concept!r}")


def _related(role: Role, filler: Concept, depth: int) -> Formula:
    links: list[Formula] = [Atom(name, (_variable(depth), _variable(depth + 1))) for name in role_names(role)]
    if isinstance(role, RoleDisjunction):
        links = [Or(tuple(links))]
    return conjunction(links if filler == Top() else [*links, *conjuncts(_membership(filler, depth + 1))])
