"""Is this subset of the formulas satisfiable? The order in which to try ways of asking Z3."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Self

from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import Formula
from nl2fol.logic.notations.smtlib import SORT, Theory
from nl2fol.logic.notations.symbols import OWN_PREFIX
from nl2fol.reasoning.counting import NamedCounts
from nl2fol.reasoning.deadline import Deadline
from nl2fol.reasoning.engine import Session, structure, switch
from nl2fol.reasoning.signature import unused_names
from nl2fol.reasoning.structure import Structure

_FIRST_SECONDS = 0.05
_SECONDS_PER_FORMULA = 0.001


@dataclass(frozen=True, slots=True)
class Clash:
    """The positions of some formulas that have no model together."""

    members: Sequence[int]


@dataclass(frozen=True, slots=True)
class Model:
    formulas: Sequence[Formula]
    structure: Callable[[Deadline], Structure]


class Solver:
    """Each formula is asserted behind a switch, so one solver answers for any subset of them."""

    def __init__(self, formulas: Sequence[Formula], deadline: Deadline) -> None:
        self._formulas = formulas
        self._theory = Theory()
        self._declarations = f"(declare-sort {SORT} 0)"
        self._plain = self._script(formulas, deadline)
        self._session: Session | None = None  # the last one that answered with no bound on size

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type[BaseException] | None, *details: object) -> None:
        if self._session and not error:
            self._session.release()

    def solve(self, chosen: Sequence[int], deadline: Deadline) -> Model | Clash:
        """Raises OutOfTime."""
        attempts = self._attempts(_FIRST_SECONDS + _SECONDS_PER_FORMULA * len(chosen), deadline)
        while True:
            deadline.enforce()
            session, seconds, bounded = next(attempts)
            answer = session.check(chosen, min(seconds, deadline.left()))
            if not bounded:
                self._session = None if answer is None else session
            if isinstance(answer, list):
                if not bounded:
                    return Clash(answer)
            elif answer is not None:
                formulas = [self._formulas[index] for index in chosen]
                return Model(formulas, partial(structure, answer, self._theory.symbols.table))

    def _attempts(self, seconds: float, deadline: Deadline) -> Iterator[tuple[Session, float, bool]]:
        """Rounds that double in length. Z3 can chase witnesses for ever, so each also tries small worlds."""
        yield self._session or Session(self._plain), seconds, False
        with_named_counts = self._with_named_counts(deadline)
        for number in count(1):
            if with_named_counts:
                yield Session(with_named_counts, seed=number), seconds, False
            for size in range(1, 2 * number + 2):
                yield Session(self._plain + _at_most(size)), seconds / number, True
            seconds *= 2
            yield Session(self._plain, seed=number), seconds, False

    def _with_named_counts(self, deadline: Deadline) -> str | None:
        counts = NamedCounts(unused_names("count", self._theory.symbols.table))
        formulas = []
        for formula in self._formulas:
            deadline.enforce()
            formulas.append(counts.rewritten(formula))
        with suppress(Inexpressible):  # this form can pass a limit that the plain one keeps
            if definitions := list(counts.definitions()):
                return self._script(formulas, deadline, always=definitions)
        return None

    def _script(self, formulas: Sequence[Formula], deadline: Deadline, always: Sequence[Formula] = ()) -> str:
        switches = [switch(index) for index in range(len(formulas))]
        lines = [f"(declare-const {name} Bool)" for name in switches]
        for formula, condition in zip([*formulas, *always], switches + ["true"] * len(always), strict=True):
            deadline.enforce()
            lines.append(f"(assert (=> {condition} {self._theory.expression(formula)}))")
        self._declarations += self._theory.declarations()
        return self._declarations + "".join(lines)


def _at_most(size: int) -> str:
    things = [f"{OWN_PREFIX}thing{n}" for n in range(size)]
    declarations = "".join(f"(declare-const {thing} {SORT})" for thing in things)
    among = " ".join(f"(= ?x {thing})" for thing in things)
    return f"{declarations}(assert (forall ((?x {SORT})) (or false {among})))"
