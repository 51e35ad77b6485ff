"""Formulas as clauses, `heads :- body`, with no negation in them.

Helper predicates stand for the parts that would multiply out and for `∃`, so the clauses stay small. They
entail exactly what the formulas entail about the formulas' own names.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypeVar

from nl2fol.logic.closed import closed
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import (
    And,
    Arithmetic,
    Atom,
    Atomic,
    Compare,
    Constant,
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
    children,
    free_variables,
    subterms,
)
from nl2fol.logic.limits import MAX_SIZE, TOO_LARGE

Claim = tuple[Formula, bool]  # that the formula is true, or that it is false
_Applied = TypeVar("_Applied", Atom, Function)

_TWO_WAY = (Iff, Xor)
_OPPOSITES = {"<": "≥", "≤": ">", ">": "≤", "≥": "<"}
_NEEDS_ALL_PARTS = {True: (And, *_TWO_WAY), False: (Or, Implies, *_TWO_WAY)}


@dataclass(frozen=True, slots=True)
class Helper(Atom):
    """An atom of a predicate that the formulas do not have."""

    group: int | None = None  # of the rules that define it; each group has its own `needs`, `has` and so on


@dataclass(frozen=True, slots=True)
class Value(Atom):
    """That the function has the last term as its value for the others."""


@dataclass(frozen=True, slots=True)
class Test(Atom):
    """A comparison of two sums whose variables are known, or with `is`, a variable made equal to a sum."""

    denied: bool = False  # whether the formula has the opposite comparison among its conclusions


class Clause(NamedTuple):
    """Where all of the body holds, some head holds. Every variable is universal."""

    heads: tuple[Atom, ...] = ()
    body: tuple[Atom, ...] = ()


class Witnesses(NamedTuple):
    """Where `needs` holds, `has` holds of the same things and then of one more for each variable."""

    needs: Helper
    has: Helper
    variables: tuple[Variable, ...]


Rule = Clause | Witnesses


def variables_of(atoms: Iterable[Atom]) -> list[Variable]:
    """Every use of a variable, in order."""
    return [
        term
        for atom in atoms
        for term in (subterms(atom) if type(atom) is Test else atom.terms)
        if isinstance(term, Variable)
    ]


def rule_groups(formula: Formula) -> dict[int, list[Rule]]:
    """A group of rules for each part that needs a helper, and group 0 for the whole. Raises Inexpressible.

    A group comes after the groups whose helpers it uses.
    """
    clausifier = _Clausifier()
    clausifier.require([(closed(formula), True)], Clause())
    return {**clausifier.groups, 0: clausifier.rules}


class _Clausifier:
    def __init__(self) -> None:
        self.groups: dict[int, list[Rule]] = {}
        self.helpers: dict[Claim, Helper] = {}
        self.size = self.values = 0
        # The group being written.
        self.group = self.conditions = 0
        self.rules: list[Rule] = []

    def require(self, claims: Sequence[Claim], rest: Clause) -> None:
        """Add the clauses which say that one of the claims holds, or else the rest does."""
        heads, body, compounds = self.flatten(claims, rest)
        # One compound can be multiplied out at no great cost, but not ↔, which holds its operands twice.
        alone = len(heads) + len(body) + len(compounds) == 1
        spreadable = [claim for claim in compounds if alone or not isinstance(claim[0], _TWO_WAY)]
        spread = min(spreadable, key=_is_condition, default=None)
        guard = tuple(body)
        for claim in compounds:
            if claim is spread:
                continue
            if _is_condition(claim):
                body.append(self.condition(claim, guard))
            else:
                heads.append(self.consequence(claim))
        clause = Clause(tuple(heads), tuple(body))
        if spread:
            self.spread(spread, clause)
        elif not heads and any(isinstance(atom, Test) and atom.denied for atom in body):
            raise Inexpressible(
                "it concludes a bound, and this format holds only exact values, such as age(ann) = 34"
            )
        else:
            self.size += len(heads) + len(body)
            self.rules.append(clause)
        if self.size > MAX_SIZE:
            raise Inexpressible(TOO_LARGE)

    def flatten(self, claims: Sequence[Claim], rest: Clause) -> tuple[list[Atom], list[Atom], list[Claim]]:
        """The alternatives as true atoms, false atoms, and compounds that need all of their parts."""
        heads, body, compounds = list(rest.heads), list(rest.body), []
        stack = list(reversed(claims))
        while stack:
            node, true = claim = stack.pop()
            if isinstance(node, Atom):
                (heads if true else body).append(_of_things(node))
            elif isinstance(node, Compare):
                sides = self.sum(node.left, body), self.sum(node.right, body)
                body.append(Test(_OPPOSITES[node.relation] if true else node.relation, sides, denied=true))
            elif isinstance(node, Equal):
                self.equation(node, heads if true else None, body)
            elif _needs_witness(claim):
                heads.append(self.consequence(claim))
            elif isinstance(node, _NEEDS_ALL_PARTS[true]):
                compounds.append(claim)
            else:
                stack += reversed(_parts(claim))
        return heads, body, compounds

    def equation(self, node: Equal, heads: list[Atom] | None, body: list[Atom]) -> None:
        """In a condition it compares values. Among the `heads` it gives a function its value."""
        left, right = (node.left, node.right) if isinstance(node.left, Function) else (node.right, node.left)
        numeric = any(isinstance(side, Number | Arithmetic) for side in (left, right))
        numeric |= heads is None and isinstance(left, Function)
        if isinstance(right, Variable | Constant) or not numeric:
            raise Inexpressible(
                "it needs equality (= or counting), and in this format two names are always two things"
            )
        if heads is None:
            body.append(Test("=", (self.sum(left, body), self.sum(right, body))))
        elif isinstance(left, Function):
            if not isinstance(value := self.sum(right, body), Number):
                body.append(Test("is", (result := self.fresh(), value)))
                value = result
            heads.append(Value(left.name, (*_of_things(left).terms, value)))
        else:
            raise Inexpressible("an equation in a conclusion must have a function alone on one side")

    def sum(self, term: Term, body: list[Atom]) -> Term:
        """The term with a variable for each function's value, which is looked up in the body."""
        match term:
            case Function(name):
                body.append(Value(name, (*_of_things(term).terms, value := self.fresh())))
                return value
            case Arithmetic(operator, left, right):
                left, right = self.sum(left, body), self.sum(right, body)
                if operator == "/" and not (isinstance(right, Number) and right.value):
                    body.append(Test("≠", (right, Number(Fraction(0)))))
                return Arithmetic(operator, left, right)
            case Number():
                return term
        raise Inexpressible("in this format a number is written out or is a function's value, such as age(x)")

    def fresh(self) -> Variable:
        self.values += 1
        return Variable(f"N_{self.values}")  # no `closed` formula has such a name

    def spread(self, claim: Claim, rest: Clause) -> None:
        node, true = claim
        if isinstance(node, _TWO_WAY):
            same = true == isinstance(node, Iff)
            self.require([(node.left, False), (node.right, same)], rest)
            self.require([(node.left, True), (node.right, not same)], rest)
        else:
            for part in _parts(claim):
                self.require([part], rest)

    def condition(self, claim: Claim, guard: tuple[Atom, ...]) -> Helper:
        """An atom that follows, within the guard, wherever the claim fails."""
        self.conditions += 1
        helper = self.helper(f"if{self.conditions}_", claim[0])
        self.spread(claim, Clause((helper,), guard))
        return helper

    def consequence(self, claim: Claim) -> Helper:
        """An atom from which the claim follows."""
        if known := self.helpers.get(claim):
            return known
        outer = self.group, self.conditions, self.rules
        self.group, self.conditions, self.rules = len(self.helpers) + 1, 0, []
        node, true = claim
        quantified = isinstance(node, ForAll | Exists)
        helper = self.helpers[claim] = self.helper("needs" if quantified else "then", node)
        if isinstance(node, ForAll | Exists):
            has = Helper("has", helper.terms + node.variables, self.group)
            self.rules.append(Witnesses(helper, has, node.variables))
            self.require([(node.body, true)], Clause((), (has,)))
        else:
            self.spread(claim, Clause((), (helper,)))
        self.groups[self.group] = self.rules
        self.group, self.conditions, self.rules = outer
        return helper

    def helper(self, kind: str, part: Formula) -> Helper:
        variables = sorted(free_variables(part), key=lambda variable: variable.name)
        return Helper(kind, tuple(variables), self.group)


def _of_things(node: _Applied) -> _Applied:
    for term in node.terms:
        if type(term) is not Variable and type(term) is not Constant:
            raise Inexpressible(
                "in this format an argument is a name or a variable, never a function or a number"
            )
    return node


def _parts(claim: Claim) -> list[Claim]:
    node, true = claim
    if isinstance(node, Implies):
        return [(node.left, not true), (node.right, true)]
    return [(child, true != isinstance(node, Not)) for child in children(node)]


def _needs_witness(claim: Claim) -> bool:
    return isinstance(claim[0], Exists if claim[1] else ForAll)


def _is_condition(claim: Claim) -> bool:
    """Whether the claim only denies atoms, so that it belongs in a body."""
    stack = [claim]
    while stack:
        node, true = part = stack.pop()
        if isinstance(node, _TWO_WAY) or _needs_witness(part) or (true and isinstance(node, Atomic)):
            return False
        stack += _parts(part)
    return True
