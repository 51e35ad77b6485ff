"""Which formulas of a large theory can matter to a question.

A rule about painters is true in a world where nobody paints. So start with every predicate empty, take
in each formula that is not then true outright, let its predicates fill, and repeat. A model of the
formulas taken in, with all other predicates empty, is a model of the whole theory: no answer changes.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Set

from nl2fol.logic.formula import And, Atom, Count, Exists, ForAll, Formula, Implies, Not, Or, atoms
from nl2fol.reasoning.deadline import Deadline
from nl2fol.reasoning.structure import one_decides, parts


def relevant(formulas: Mapping[int, Formula], deadline: Deadline) -> list[int]:
    """The positions of the formulas that can bear on whether there is a model."""
    agenda, taken = Agenda(formulas), []
    for position in agenda.due(deadline):
        taken.append(position)
        for atom in atoms(formulas[position]):
            agenda.fill(atom.predicate)
    return sorted(taken)


class Agenda:
    """Keeps each formula aside for as long as empty predicates make it true."""

    def __init__(self, formulas: Mapping[int, Formula]) -> None:
        self._formulas = formulas
        self._filled: set[str] = set()
        self._waiting: defaultdict[str, list[int]] = defaultdict(list)
        self._queue = deque(formulas)
        self._taken: dict[int, None] = {}  # a set that keeps its order

    def fill(self, predicate: str) -> None:
        self._filled.add(predicate)
        self._queue += self._waiting.pop(predicate, ())

    def due(self, deadline: Deadline) -> Iterator[int]:
        """The positions of all other formulas, with those that `fill` calls back along the way."""
        yield from deadline.over(list(self._taken))
        while self._queue:
            deadline.enforce()
            if (position := self._queue.popleft()) in self._taken:
                continue
            if (empty := _settled_by(self._formulas[position], True, self._filled)) is None:
                self._taken[position] = None
                yield position
            for predicate in empty or ():
                self._waiting[predicate].append(position)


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
