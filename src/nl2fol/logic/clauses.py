"""Formulas as clauses, `heads :- body`, with no negation in them.

Helper predicates stand for the parts that would multiply out and for `∃`, so the clauses stay small. They
entail exactly what the formulas entail about the formulas' own names.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from nl2fol.logic.closed import closed
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import (
    And,
    Atom,
    Equal,
    Exists,
    ForAll,
    Formula,
    Iff,
    Implies,
    Not,
    Or,
    Variable,
    Xor,
    children,
    free_variables,
)
from nl2fol.logic.limits import MAX_SIZE, TOO_LARGE

Claim = tuple[Formula, bool]  # that the formula is true, or that it is false

_TWO_WAY = (Iff, Xor)
_NEEDS_ALL_PARTS = {True: (And, *_TWO_WAY), False: (Or, Implies, *_TWO_WAY)}


@dataclass(frozen=True, slots=True)
class Helper(Atom):
    """An atom of a predicate that the formulas do not have."""

    group: int | None = None  # of the rules that define it; each group has its own `needs`, `has` and so on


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
    return [term for atom in atoms for term in atom.terms if isinstance(term, Variable)]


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
        self.size = 0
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
                (heads if true else body).append(node)
            elif isinstance(node, Equal):
                raise Inexpressible(
                    "it needs equality (= or counting), and in this format two names are always two things"
                )
            elif _needs_witness(claim):
                heads.append(self.consequence(claim))
            elif isinstance(node, _NEEDS_ALL_PARTS[true]):
                compounds.append(claim)
            else:
                stack += reversed(_parts(claim))
        return heads, body, compounds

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
        if isinstance(node, _TWO_WAY) or _needs_witness(part) or (true and isinstance(node, Atom)):
            return False
        stack += _parts(part)
    return True
