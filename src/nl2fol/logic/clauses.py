"""Formulas as clauses, `heads :- body`, with no negation in them.

Helper predicates stand for the parts that would multiply out and for `∃`, so the clauses stay small. They
entail exactly what the formulas entail about the formulas' own names.
"""

from collections.abc import Callable, Iterable, Sequence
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


@dataclass(frozen=True, slots=True)
class Helper(Atom):
    """An atom of a predicate that the formulas do not have."""


class Clause(NamedTuple):
    """Where all of the body holds, some head holds. Every variable is universal."""

    heads: tuple[Atom, ...] = ()
    body: tuple[Atom, ...] = ()


class Witnesses(NamedTuple):
    """Where `needs` holds, `has` holds of the same things and then of one more for each variable."""

    number: int
    needs: Helper
    has: Helper
    variables: tuple[Variable, ...]


Rule = Clause | Witnesses


def variables_of(atoms: Iterable[Atom]) -> list[Variable]:
    """Every use of a variable, in order."""
    return [term for atom in atoms for term in atom.terms if isinstance(term, Variable)]


class Clausifier:
    """Serves one theory. A part that recurs, in any of its formulas, keeps its helper and its witnesses."""

    def __init__(self, check: Callable[[Rule], None]) -> None:
        self._check = check
        self._helpers: dict[Claim, Helper] = {}
        self._count = 0

    def rules(self, formula: Formula) -> list[Rule]:
        """Raises Inexpressible, as `check` may for any rule, and then remembers nothing of the formula."""
        draft = _Draft(self._helpers, self._count)
        draft.require([(closed(formula), True)], Clause())
        for rule in draft.rules:
            self._check(rule)
        self._helpers |= draft.helpers
        self._count = draft.count
        return draft.rules


class _Draft:
    def __init__(self, earlier: dict[Claim, Helper], count: int) -> None:
        self.earlier, self.count = earlier, count
        self.helpers: dict[Claim, Helper] = {}
        self.rules: list[Rule] = []
        self.size = 0

    def require(self, claims: Sequence[Claim], rest: Clause) -> None:
        """Add the clauses which say that one of the claims holds, or else the rest does."""
        heads, body, compounds = self.flatten(claims, rest)
        # One compound can be multiplied out at no great cost, but not ↔, which holds its operands twice.
        alone = len(heads) + len(body) + len(compounds) == 1
        spreadable = [claim for claim in compounds if alone or not isinstance(claim[0], Iff | Xor)]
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
            elif isinstance(node, Iff | Xor | (And if true else Or | Implies)):
                compounds.append(claim)
            else:
                stack += reversed(_parts(claim))
        return heads, body, compounds

    def spread(self, claim: Claim, rest: Clause) -> None:
        node, true = claim
        if isinstance(node, Iff | Xor):
            same = true == isinstance(node, Iff)
            self.require([(node.left, False), (node.right, same)], rest)
            self.require([(node.left, True), (node.right, not same)], rest)
        else:
            for part in _parts(claim):
                self.require([part], rest)

    def condition(self, claim: Claim, guard: tuple[Atom, ...]) -> Helper:
        """An atom that follows, within the guard, wherever the claim fails."""
        helper = self.helper("if", free_variables(claim[0]))
        self.spread(claim, Clause((helper,), guard))
        return helper

    def consequence(self, claim: Claim) -> Helper:
        """An atom from which the claim follows."""
        if known := self.earlier.get(claim) or self.helpers.get(claim):
            return known
        node, true = claim
        quantified = isinstance(node, ForAll | Exists)
        helper = self.helpers[claim] = self.helper("needs" if quantified else "then", free_variables(node))
        if isinstance(node, ForAll | Exists):
            has = Helper(f"has{self.count}", helper.terms + node.variables)
            self.rules.append(Witnesses(self.count, helper, has, node.variables))
            self.require([(node.body, true)], Clause((), (has,)))
        else:
            self.spread(claim, Clause((), (helper,)))
        return helper

    def helper(self, kind: str, variables: Iterable[Variable]) -> Helper:
        self.count += 1
        return Helper(f"{kind}{self.count}", tuple(sorted(variables, key=lambda variable: variable.name)))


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
        if isinstance(node, Iff | Xor) or _needs_witness(part) or (true and isinstance(node, Atom)):
            return False
        stack += _parts(part)
    return True
