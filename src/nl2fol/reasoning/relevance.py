"""Which formulas of a large theory can matter to a question.

A rule about painters is true in a world where nobody paints. So start with every predicate empty, take
in each formula that is not then true outright, let its predicates fill, and repeat. A model of the
formulas taken in, with all other predicates empty, is a model of the whole theory: no answer changes.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set

from nl2fol.logic.formula import And, Atom, Count, Exists, ForAll, Formula, Implies, Not, Or, atoms
from nl2fol.reasoning.deadline import Deadline
from nl2fol.reasoning.structure import one_decides, parts


def relevant(formulas: Sequence[Formula], goals: Iterable[Formula], deadline: Deadline) -> list[int]:
    """The positions of the formulas that can bear on the goals, or on consistency."""
    filled = {atom.predicate for goal in goals for atom in atoms(goal)}
    waiting: defaultdict[str, list[int]] = defaultdict(list)
    taken: set[int] = set()
    queue = list(range(len(formulas)))
    while queue:
        deadline.enforce()
        if (index := queue.pop()) in taken:
            continue
        if (empty := _settled_by(formulas[index], True, filled)) is not None:
            for predicate in empty:
                waiting[predicate].append(index)
            continue
        taken.add(index)
        for atom in atoms(formulas[index]):
            filled.add(atom.predicate)
            queue += waiting.pop(atom.predicate, ())
    return sorted(taken)


def _settled_by(formula: Formula, value: bool, filled: Set[str]) -> list[str] | None:
    """Predicates outside `filled` that give the formula this value by being empty, if there are any."""
    match formula:
        case Atom(predicate):
            return None if value or predicate in filled else [predicate]
        case Not(operand):
            return _settled_by(operand, not value, filled)
        case ForAll(_, body) | Exists(_, body):
            return _settled_by(body, value, filled)
        case Count(comparison, number, _, body) if value == (comparison == "≤" or number == 0):
            return _settled_by(body, False, filled)
        case And() | Or() | Implies():
            reasons = (_settled_by(part, wanted, filled) for part, wanted in parts(formula, value))
            if one_decides(formula, value):
                return next((reason for reason in reasons if reason is not None), None)
            return _together(reasons)
    return None


def _together(reasons: Iterable[list[str] | None]) -> list[str] | None:
    needed = []
    for reason in reasons:
        if reason is None:
            return None
        needed += reason
    return needed
