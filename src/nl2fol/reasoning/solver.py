"""Is this subset of the formulas satisfiable? The order in which to try ways of finding out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Self

from nl2fol.logic.formula import Formula
from nl2fol.reasoning.chase import Chase
from nl2fol.reasoning.countermodel import described, thinned
from nl2fol.reasoning.deadline import Deadline, OutOfTime
from nl2fol.reasoning.relevance import relevant
from nl2fol.reasoning.scripts import Scripts, at_most
from nl2fol.reasoning.signature import Symbol
from nl2fol.reasoning.verdict import CounterModel
from nl2fol.reasoning.z3_calls import DEPTH, Session, structure

_FIRST_SECONDS = 0.05
_SECONDS_PER_FORMULA = 0.001
_CHASE_SHARE = 0.8  # of the time left, at most: in a large theory, Z3 is the less likely to answer
_FEW = 64  # formulas: loading them all into Z3 once is cheaper than choosing among them


@dataclass(frozen=True, slots=True)
class Clash:
    """The positions of some formulas that have no model together."""

    members: Sequence[int]


@dataclass(frozen=True, slots=True)
class Model:
    """There is a model. Describing it takes time, so that waits until someone asks."""

    describe: Callable[[Deadline], CounterModel | None]


class Solver:
    """Each formula is asserted behind a switch, so one session answers for any subset of its formulas."""

    def __init__(self, formulas: Sequence[Formula], symbols: Iterable[Symbol]) -> None:
        """`symbols` are all those of the formulas."""
        self._formulas = formulas
        self._constants = [name for name, arity in symbols if arity is None]
        self._scripts = Scripts(formulas)
        self._session: Session | None = None  # the last one that answered with no bound on size
        self._loaded: set[int] = set()  # the formulas in it

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type[BaseException] | None, *details: object) -> None:
        if self._session and not error:
            self._session.release()

    def solve(self, chosen: Sequence[int], deadline: Deadline) -> Model | Clash:
        """Raises OutOfTime."""
        attempts = self._attempts(chosen, deadline)
        while (answer := next(attempts)) is None:
            deadline.enforce()
        return answer

    def _attempts(self, chosen: Sequence[int], deadline: Deadline) -> Iterator[Model | Clash | None]:
        """Rounds that double in length. Z3 can add witnesses for ever, so each also tries small worlds."""
        formulas = {position: self._formulas[position] for position in chosen}
        chase = Chase(formulas, self._constants)
        yield _chased(chase, deadline.within(min(_seconds(chosen), _CHASE_SHARE * deadline.left())))
        if chase.stuck and (len(chosen) > _FEW or chase.steps > DEPTH // 2):
            answer = self._plain(sorted(chase.suspects), deadline, chase.steps)
            yield answer if isinstance(answer, Clash) else None
        chosen = relevant(formulas, deadline)
        yield self._plain(chosen, deadline)
        plain = self._scripts.plain(chosen, deadline)
        with_named_counts = self._scripts.with_named_counts(chosen, deadline)
        seconds = _seconds(chosen)
        for number in count(1):
            if with_named_counts:
                yield self._ask(Session(with_named_counts, seed=number), chosen, deadline.within(seconds))
            for size in range(1, 2 * number + 2):
                answer = self._ask(Session(plain + at_most(size)), chosen, deadline.within(seconds / number))
                yield answer if isinstance(answer, Model) else None
            seconds *= 2
            yield _chased(chase, deadline.within(seconds))
            yield self._ask(Session(plain, seed=number), chosen, deadline.within(seconds))

    def _plain(self, chosen: Sequence[int], deadline: Deadline, steps: int = 0) -> Model | Clash | None:
        """A first try on Z3, in the last session if that has these formulas and not too many others."""
        session, self._session = self._session, None
        if not (session and self._loaded.issuperset(chosen) and len(self._loaded) <= _FEW + 2 * len(chosen)):
            loaded = range(len(self._formulas)) if len(self._formulas) <= _FEW else chosen
            session, self._loaded = Session(self._scripts.plain(loaded, deadline)), set(loaded)
        answer = self._ask(session, chosen, deadline.within(_seconds(chosen)), steps)
        self._session = None if answer is None else session
        return answer

    def _ask(
        self, session: Session, chosen: Sequence[int], deadline: Deadline, steps: int = 0
    ) -> Model | Clash | None:
        answer = session.check(chosen, deadline.left(), steps)
        if isinstance(answer, list):
            return Clash(answer)
        if answer is None:
            return None
        formulas = [self._formulas[position] for position in chosen]
        return Model(lambda limit: thinned(formulas, structure(answer, self._scripts.symbols, limit)))


def _seconds(chosen: Sequence[int]) -> float:
    return _FIRST_SECONDS + _SECONDS_PER_FORMULA * len(chosen)


def _chased(chase: Chase, deadline: Deadline) -> Model | None:
    with suppress(OutOfTime):
        if world := chase.run(deadline):
            return Model(lambda _: described(world))
    return None
