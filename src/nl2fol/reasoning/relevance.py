"""Which formulas of a large theory can matter to a question.

A rule about painters is true in a world where nobody paints. So start with every predicate empty, take
in each formula that is not then true outright, let its predicates fill, and repeat. A model of the
formulas taken in, with all other predicates empty, is a model of the whole theory: no answer changes.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping

from nl2fol.logic.formula import And, Atom, Count, Exists, ForAll, Formula, Implies, Not, Or, atoms
from nl2fol.reasoning.deadline import Deadline
from nl2fol.reasoning.structure import one_decides, parts

Use = tuple[str, bool]  # a predicate, and whether it is asserted or denied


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

    def _is_empty(self, predicate: str, value: bool) -> bool:
        return not value and predicate not in self._filled

    def due(self, deadline: Deadline) -> Iterator[int]:
        """The positions of all other formulas, with those that `fill` calls back along the way."""
        yield from deadline.over(list(self._taken))
        while self._queue:
            deadline.enforce()
            if (position := self._queue.popleft()) in self._taken:
                continue
            if (empty := settled_by(self._formulas[position], True, self._is_empty)) is None:
                self._taken[position] = None
                yield position
            for predicate, _ in empty or ():
                self._waiting[predicate].append(position)


def settled_by(formula: Formula, value: bool, allowed: Callable[[str, bool], bool]) -> list[Use] | None:
    """Predicates that give the formula this value by holding of everything or of nothing, as `allowed`."""
    match formula:
        case Atom(predicate):
            return [(predicate, value)] if allowed(predicate, value) else None
        case Not(operand):
            return settled_by(operand, not value, allowed)
        case ForAll(_, body) | Exists(_, body):
            return settled_by(body, value, allowed)
        case Count(comparison, number, _, body) if value == (comparison == "≤" or number == 0):
            return settled_by(body, False, allowed)
        case And() | Or() | Implies():
            reasons = (settled_by(part, wanted, allowed) for part, wanted in parts(formula, value))
            if one_decides(formula, value):
                return next((reason for reason in reasons if reason is not None), None)
            return _together(reasons)
    return None


def _together(reasons: Iterable[list[Use] | None]) -> list[Use] | None:
    needed = []
    for reason in reasons:
        if reason is None:
            return None
        needed += reason
    return needed
