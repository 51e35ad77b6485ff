"""Which meanings of long names can bear on a question.

`∀x (SoccerTeam(x) → Team(x))` takes part in no proof unless one other formula can assert `SoccerTeam` and
one can deny `Team`. So drop each meaning that the other formulas leave free to be true, and repeat.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from nl2fol.logic.formula import And, Atom, Count, Exists, ForAll, Formula, Iff, Implies, Not, Or, children
from nl2fol.reasoning.structure import one_decides, parts

Use = tuple[str, int, bool]
"""A predicate, its arity, and whether it is asserted or denied."""


def bearing_on(formulas: Sequence[Formula], meanings: Iterable[Formula]) -> list[Formula]:
    """The distinct meanings, in order, that may clash with these formulas."""
    if not (halves := {meaning: _halves(meaning) for meaning in meanings}):
        return []
    own = {meaning: _all_uses(its_halves) for meaning, its_halves in halves.items()}
    users = Counter(_all_uses(formulas))
    users.update(use for uses in own.values() for use in uses)
    dropped = True
    while dropped:
        dropped = False
        for meaning, before in halves.items():
            users.subtract(own[meaning])
            halves[meaning] = [half for half in before if not _free(half, True, users.__getitem__)]
            if len(halves[meaning]) < len(before):
                dropped, own[meaning] = True, _all_uses(halves[meaning])
            users.update(own[meaning])
    return [meaning for meaning, left in halves.items() if left]


def _halves(meaning: Formula) -> list[Formula]:
    """A definition's two directions. Apart, an idle one cannot keep another definition alive."""
    match meaning:
        case ForAll(_, Iff(left, right)):
            return [Implies(left, right), Implies(right, left)]
    return [meaning]


def _all_uses(formulas: Iterable[Formula]) -> set[Use]:
    uses: set[Use] = set()
    stack: list[tuple[Formula, tuple[bool, ...]]] = [(formula, (True,)) for formula in formulas]
    while stack:
        formula, values = stack.pop()
        opposite = tuple(not value for value in values)
        match formula:
            case Atom(predicate, terms):
                uses.update((predicate, len(terms), value) for value in values)
            case Not(operand):
                stack.append((operand, opposite))
            case Implies(left, right):
                stack += [(left, opposite), (right, values)]
            case And() | Or() | ForAll() | Exists() | Count("≥"):
                stack += [(child, values) for child in children(formula)]
            case _:
                stack += [(child, (True, False)) for child in children(formula)]
    return uses


def _free(formula: Formula, value: bool, users: Callable[[Use], int]) -> bool:
    """Whether it gets this value from predicates that nothing else pulls the other way."""
    match formula:
        case Atom(predicate, terms):
            return not users((predicate, len(terms), not value))
        case Not(operand):
            return _free(operand, not value, users)
        case ForAll(_, body) | Exists(_, body) | Count("≥", _, _, body):
            return _free(body, value, users)
        case And() | Or() | Implies():
            free = (_free(part, wanted, users) for part, wanted in parts(formula, value))
            return any(free) if one_decides(formula, value) else all(free)
    return False
