"""Is this subset of the formulas satisfiable? The order in which to try ways of finding out."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from itertools import count
from typing import Self

from nl2fol.logic.formula import Formula
from nl2fol.logic.sorts import Sorts, Symbol
from nl2fol.reasoning.chase import Chase
from nl2fol.reasoning.countermodel import described, thinned
from nl2fol.reasoning.deadline import Deadline, OutOfTime
from nl2fol.reasoning.purity import Core, as_rules, core_of, filled
from nl2fol.reasoning.relevance import relevant
from nl2fol.reasoning.scripts import Scripts
from nl2fol.reasoning.signature import symbols_of
from nl2fol.reasoning.structure import Structure, Unevaluable
from nl2fol.reasoning.verdict import CounterModel
from nl2fol.reasoning.z3_calls import DEPTH, Session, structure

_FIRST_SECONDS = 0.05
_SECONDS_PER_FORMULA = 0.001
_CHASE_SHARE = 0.8  # of the time left, at most: in a large theory, Z3 is the less likely to answer
_FIRST_SHARE = 0.2  # of a large theory's time for the chase, before it is cut down to its core
_FIRST_SIZES = 4
_KINDS_PER_SHARE = 30  # a world with more has a longer text, and gets more time
_FEW = 64  # formulas: loading them all into Z3 once is cheaper than choosing among them


@dataclass(frozen=True, slots=True)
class Clash:
    """The positions of some formulas that have no model together."""

    members: Sequence[int]


@dataclass(frozen=True, slots=True)
class Model:
    """There is a model. Describing it takes time, so that waits until someone asks."""

    world: Callable[[Deadline], Structure]
    formulas: Sequence[Formula] = ()  # those to check it against, unless its facts are listed

    def describe(self, deadline: Deadline) -> CounterModel | None:
        with suppress(OutOfTime, Unevaluable, RecursionError):  # the last from a long chain of definitions
            world = self.world(deadline)
            return thinned(self.formulas, world) if world.facts is None else described(world)
        return None


class Solver:
    """Each formula is asserted behind a switch, so one session answers for any subset of its formulas."""

    def __init__(self, formulas: Sequence[Formula], symbols: Collection[Symbol], sorts: Sorts | None) -> None:
        """`symbols` and `sorts` are those of all the formulas."""
        self._formulas, self._sorts = formulas, sorts
        self._constants = [name for name, arity in symbols if arity is None]
        self._scripts = Scripts(formulas, symbols, sorts)
        # No finite structure has all the numbers for a variable to range over.
        self._finite = not (sorts and sorts.has_numeric_variables)
        self._chases = self._finite and not (
            sorts and any(sorts.numeric((c, None))[0] for c in self._constants)
        )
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
        formulas = {position: as_rules(self._formulas[position]) for position in chosen}
        chase = Chase(formulas, self._constants)
        chase.stuck = not self._chases
        seconds, large = min(_seconds(chosen), _CHASE_SHARE * deadline.left()), len(chosen) > _FEW
        yield _chased(
            chase, deadline.within(min(seconds, _FIRST_SHARE * _seconds(chosen)) if large else seconds)
        )
        if chase.stuck and chase.suspects and (large or chase.steps > DEPTH // 2):
            answer = self._plain(sorted(chase.suspects), deadline, chase.steps)
            yield answer if isinstance(answer, Clash) else None
        chosen = relevant(formulas, deadline)
        if len(chosen) > _FEW:
            core = core_of({position: self._formulas[position] for position in chosen}, deadline)
            if core.fixed or core.defined:
                yield self._by_core(core, chosen, chase, deadline)
        else:
            yield self._plain(chosen, deadline)
        yield from self._rounds(chosen, chase, deadline)

    def _rounds(
        self, chosen: Sequence[int], chase: Chase, deadline: Deadline
    ) -> Iterator[Model | Clash | None]:
        """They double in length. Z3 can add witnesses for ever, so each starts with small worlds."""
        small_world = self._scripts.small_worlds(chosen, deadline)
        with_sizes = cache(lambda: self._scripts.with_sizes(chosen, deadline))
        seconds, too_small = _seconds(chosen), set[int]()
        for number in count(1):
            share = deadline.within(2 * seconds)
            for size in range(1, _FIRST_SIZES + 2 * number):
                if size not in too_small and share.left() > 0 and (world := small_world(size)):
                    session = Session(world[0], seed=number)
                    limit = deadline.within(seconds * max(1, world[1] / _KINDS_PER_SHARE))
                    answer = self._ask(session, chosen, limit, kinds=world[1])
                    if isinstance(answer, Clash):
                        too_small.add(size)
                        if len(chosen) > _FEW >= len(answer.members):  # they may clash in every world
                            answer = self._plain(answer.members, deadline)
                            yield answer if isinstance(answer, Clash) else None
                    else:
                        yield answer
            if plain := self._scripts.plain(chosen, deadline):
                yield self._ask(Session(plain, seed=number), chosen, deadline.within(seconds))
            for script in with_sizes():
                answer = self._ask(Session(script, seed=number), chosen, deadline.within(seconds))
                yield answer if isinstance(answer, Clash) else None
            seconds *= 2
            yield _chased(chase, deadline.within(seconds))

    def _by_core(self, core: Core, chosen: Sequence[int], chase: Chase, deadline: Deadline) -> Model | Clash:
        with Solver(core.parts, symbols_of(core.parts, deadline), self._sorts) as solver:
            answer = solver.solve(range(len(core.parts)), deadline)
        if isinstance(answer, Clash):
            return Clash(sorted({core.positions[member] for member in answer.members}))

        def world(limit: Deadline) -> Structure:
            """The chase's world is the easier to read. Failing that, the core's is filled in."""
            with suppress(OutOfTime):
                if found := chase.run(limit.within(_seconds(chosen))):
                    return found
            inner = answer.world(limit.within(_seconds(chosen)))
            return filled(inner, core, symbols_of(formulas, limit), self._sorts or Sorts())

        formulas = [self._formulas[position] for position in chosen]
        return Model(world, formulas)

    def _plain(self, chosen: Sequence[int], deadline: Deadline, steps: int = 0) -> Model | Clash | None:
        """A first try on Z3, in the last session if that has these formulas and not too many others."""
        session, self._session = self._session, None
        if not (session and self._loaded.issuperset(chosen) and len(self._loaded) <= _FEW + 2 * len(chosen)):
            loaded = range(len(self._formulas)) if len(self._formulas) <= _FEW else chosen
            if (script := self._scripts.plain(loaded, deadline)) is None:
                return None
            session, self._loaded = Session(script), set(loaded)
        answer = self._ask(session, chosen, deadline.within(_seconds(chosen)), steps)
        self._session = None if answer is None else session
        return answer

    def _ask(
        self, session: Session, chosen: Sequence[int], deadline: Deadline, steps: int = 0, kinds: int = 0
    ) -> Model | Clash | None:
        answer = session.check(chosen, deadline.left(), steps)
        if isinstance(answer, list):
            return Clash(answer)
        if answer is None:
            return None

        def world(limit: Deadline) -> Structure:
            if not self._finite:
                raise Unevaluable
            return structure(answer, self._scripts, kinds, limit)

        return Model(world, [self._formulas[position] for position in chosen])


def _seconds(chosen: Sequence[int]) -> float:
    return _FIRST_SECONDS + _SECONDS_PER_FORMULA * len(chosen)


def _chased(chase: Chase, deadline: Deadline) -> Model | None:
    with suppress(OutOfTime):
        if world := chase.run(deadline):
            return Model(lambda limit: replace(world, deadline=limit))
    return None
