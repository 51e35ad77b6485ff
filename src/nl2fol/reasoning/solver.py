"""Z3, fed with the text of the SMT-LIB export: is this subset of the formulas satisfiable?"""

import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import count

import z3

from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import Formula
from nl2fol.logic.notations import smtlib
from nl2fol.logic.notations.symbols import OWN_PREFIX
from nl2fol.reasoning.counting import NamedCounts
from nl2fol.reasoning.deadline import Deadline
from nl2fol.reasoning.signature import Symbol, unused_names
from nl2fol.reasoning.structure import Structure, Things

_FIRST_SECONDS = 0.05
_SECONDS_PER_FORMULA = 0.001
_MAX_MILLISECONDS = 2**32 - 2


class _Z3(threading.local):
    """A context serves one thread, and is kept because making one takes as long as a small proof."""

    def __init__(self) -> None:
        self.context = z3.Context()
        z3.Z3_enable_concurrent_dec_ref(self.context.ref())  # any thread may collect garbage
        self.sort = z3.DeclareSort(smtlib.SORT, self.context)
        self.switch = cache(lambda index: z3.Bool(f"{OWN_PREFIX}{index}", self.context))


_z3 = cache(_Z3)


@dataclass(frozen=True, slots=True)
class Clash:
    """The positions of some formulas that have no model together."""

    members: Sequence[int]


@dataclass(frozen=True, slots=True)
class Model:
    """Z3's model of some formulas."""

    formulas: Sequence[Formula]
    symbols: Mapping[Symbol, str]
    found: z3.ModelRef

    def structure(self, deadline: Deadline) -> Structure:
        sort = _z3().sort
        named = {
            name: self.found.eval(z3.Const(symbol, sort), model_completion=True)
            for (name, arity), symbol in self.symbols.items()
            if arity is None
        }
        universe = [*(self.found.get_universe(sort) or ()), *named.values()] or [z3.FreshConst(sort)]
        things = {thing.get_id(): thing for thing in universe}
        constants = {name: thing.get_id() for name, thing in named.items()}

        @cache
        def predicate(name: str, arity: int) -> z3.FuncDeclRef:
            return z3.Function(self.symbols[name, arity], *[sort] * arity, z3.BoolSort(sort.ctx))

        @cache
        def holds(name: str, arguments: Things) -> bool | None:
            terms = [things[argument] for argument in arguments if argument is not None]
            if len(terms) < len(arguments):
                return None
            return bool(z3.is_true(self.found.eval(predicate(name, len(terms))(*terms), True)))

        # Things with no name come first, so that they are the first choice for a witness.
        order = sorted(things, key=set(constants.values()).__contains__)
        return Structure(order, constants, holds, deadline)


class Solver:
    """Each formula is asserted behind a switch, so one solver answers for any subset of them."""

    def __init__(self, formulas: Sequence[Formula], deadline: Deadline) -> None:
        self._formulas = formulas
        self._theory = smtlib.Theory()
        self._declarations = f"(declare-sort {smtlib.SORT} 0)"
        self._plain = self._script(formulas, deadline)
        self._solver: z3.Solver | None = None  # the last one that answered with no bound on size

    def solve(self, chosen: Sequence[int], deadline: Deadline) -> Model | Clash:
        """Raises OutOfTime."""
        switches = [_z3().switch(index) for index in chosen]
        attempts = self._attempts(_FIRST_SECONDS + _SECONDS_PER_FORMULA * len(chosen), deadline)
        while True:
            deadline.enforce()
            solver, seconds, bounded = next(attempts)
            answer = _check(solver, switches, min(seconds, deadline.left()))
            if not bounded:
                self._solver = None if answer == z3.unknown else solver
            if answer == z3.sat:
                formulas = [self._formulas[index] for index in chosen]
                return Model(formulas, self._theory.symbols.table, solver.model())
            if answer == z3.unsat and not bounded:
                core = {switch.get_id() for switch in solver.unsat_core()}
                return Clash([i for i, s in zip(chosen, switches, strict=True) if s.get_id() in core])

    def _attempts(self, seconds: float, deadline: Deadline) -> Iterator[tuple[z3.Solver, float, bool]]:
        """Rounds that double in length. Z3 can chase witnesses for ever, so each also tries small worlds."""
        yield self._solver or _load(self._plain), seconds, False
        with_named_counts = self._with_named_counts(deadline)
        for number in count(1):
            if with_named_counts:
                yield _load(with_named_counts, number), seconds, False
            for size in range(1, 2 * number + 2):
                yield _load(self._plain + _at_most(size)), seconds / number, True
            seconds *= 2
            yield _load(self._plain, number), seconds, False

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
        lines = []
        for index, formula in enumerate([*formulas, *always]):
            deadline.enforce()
            switch = f"{OWN_PREFIX}{index}" if index < len(formulas) else "true"
            lines.append(f"(assert (=> {switch} {self._theory.expression(formula)}))")
        self._declarations += self._theory.declarations()
        switches = [f"(declare-const {OWN_PREFIX}{index} Bool)" for index in range(len(formulas))]
        return "".join([self._declarations, *switches, *lines])


def _load(script: str, seed: int = 0) -> z3.Solver:
    solver = z3.SimpleSolver(_z3().context)
    solver.set(ctrl_c=False, random_seed=seed)  # or Z3 takes Ctrl-C for itself, and answers "unknown"
    solver.from_string(script)
    return solver


def _at_most(size: int) -> str:
    things = [f"{OWN_PREFIX}thing{n}" for n in range(size)]
    among = " ".join(f"(= x {thing})" for thing in things)
    declarations = "".join(f"(declare-const {thing} {smtlib.SORT})" for thing in things)
    return f"{declarations}(assert (forall ((x {smtlib.SORT})) (or false {among})))"


def _check(solver: z3.Solver, switches: Sequence[z3.BoolRef], seconds: float) -> z3.CheckSatResult:
    solver.set(timeout=int(min(max(1, seconds * 1000), _MAX_MILLISECONDS)))
    array = (z3.Ast * len(switches))(*[switch.ast for switch in switches])
    return z3.CheckSatResult(
        z3.Z3_solver_check_assumptions(solver.ctx.ref(), solver.solver, len(array), array)
    )
