"""Every call into Z3. It gets SMT-LIB text, because building terms through its Python API is slow."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache, partial

import z3

from nl2fol.logic.notations.smtlib import SORT
from nl2fol.reasoning.deadline import Deadline
from nl2fol.reasoning.facts import Things
from nl2fol.reasoning.scripts import switch
from nl2fol.reasoning.signature import Symbol
from nl2fol.reasoning.structure import Structure

DEPTH = 20  # by default, Z3 follows a longer chain of rules only very slowly
_MAX_MILLISECONDS = 2**32 - 2
_PATIENCE = 1.0  # seconds that Ctrl-C may have to wait for a check to end


class _Shared(threading.local):
    """What a thread keeps between problems. Setting Z3 up takes longer than a small proof does."""

    def __init__(self) -> None:
        self.context = z3.Context()
        z3.Z3_enable_concurrent_dec_ref(self.context.ref())  # any thread may collect garbage
        self.sort, self.truth = z3.DeclareSort(SORT, self.context), z3.BoolSort(self.context)
        self.switch = cache(lambda index: z3.Bool(switch(index), self.context))
        self.idle: list[z3.Solver] = []


_shared = cache(_Shared)


class Session:
    """One script, loaded into a solver."""

    def __init__(self, script: str, seed: int = 0) -> None:
        shared = _shared()
        self._solver = shared.idle.pop() if shared.idle else z3.SimpleSolver(shared.context)
        self._seed = seed
        self._solver.push()
        for assertion in _members(z3.parse_smt2_string(script, ctx=shared.context)):
            z3.Z3_solver_assert(shared.context.ref(), self._solver.solver, assertion)

    def release(self) -> None:
        """End a session whose every check was answered, and keep its solver for the next."""
        self._solver.pop()
        _shared().idle[:] = [self._solver]

    def check(self, chosen: Sequence[int], seconds: float, steps: int = 0) -> z3.ModelRef | list[int] | None:
        """With these switches on: a model, those of them that clash, or None where Z3 gave up.

        `steps` is the length of a chain of rules that a proof is expected to need.
        """
        solver, context = self._solver, self._solver.ctx.ref()
        milliseconds = int(min(max(1, seconds * 1000), _MAX_MILLISECONDS))
        depth = {"qi.lazy_threshold": float(DEPTH + steps)}
        solver.set(timeout=milliseconds, random_seed=self._seed, ctrl_c=False, **depth)
        switches = [_shared().switch(index).ast for index in chosen]
        run = partial(z3.Z3_solver_check_assumptions, context, solver.solver, len(switches), _array(switches))
        answer = _interruptibly(run, solver) if seconds > _PATIENCE else run()
        if answer == z3.Z3_L_FALSE:
            core = solver.unsat_core()
            clashing = {member.value for member in _members(core)}
            return [index for index, ast in zip(chosen, switches, strict=True) if ast.value in clashing]
        return solver.model() if answer == z3.Z3_L_TRUE else None


def _interruptibly(check: Callable[[], int], solver: z3.Solver) -> int:
    """Run a check on another thread, so that this one hears Ctrl-C. Z3's own handler can swallow it."""
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(check)
        try:
            while not wait([running], 0.1).done:
                pass
        finally:
            while not running.done():  # an interrupt that comes before the check has begun is lost
                solver.interrupt()
                wait([running], 0.01)
    return running.result()


def structure(model: z3.ModelRef, symbols: Mapping[Symbol, str], deadline: Deadline) -> Structure:
    """Z3's model under our names. An atom is looked up only when it is first needed."""
    shared = _shared()
    named = {
        name: model.eval(z3.Const(symbol, shared.sort), model_completion=True)
        for (name, arity), symbol in symbols.items()
        if arity is None
    }
    universe = [*(model.get_universe(shared.sort) or ()), *named.values()] or [z3.FreshConst(shared.sort)]
    things = {thing.get_id(): thing for thing in universe}
    constants = {name: thing.get_id() for name, thing in named.items()}

    @cache
    def predicate(name: str, arity: int) -> z3.FuncDeclRef:
        return z3.Function(symbols[name, arity], *[shared.sort] * arity, shared.truth)

    @cache
    def holds(name: str, arguments: Things) -> bool | None:
        terms = [things[argument].ast for argument in arguments if argument is not None]
        if len(terms) < len(arguments):
            return None
        context = shared.context
        atom = z3.Z3_mk_app(context.ref(), predicate(name, len(terms)).ast, len(terms), _array(terms))
        value = model.eval(z3.BoolRef(atom, context), model_completion=True)
        return bool(z3.Z3_get_bool_value(context.ref(), value.ast) == z3.Z3_L_TRUE)

    # Things with no name come first, so that they are the first choice for a witness.
    return Structure(sorted(things, key=set(constants.values()).__contains__), constants, holds, deadline)


def _array(terms: Sequence[z3.Ast]) -> Sequence[z3.Ast]:
    return (z3.Ast * len(terms))(*terms)


def _members(vector: z3.AstVector) -> Iterator[z3.Ast]:
    """Bare pointers, which are valid while the vector lives."""
    for index in range(len(vector)):
        yield z3.Z3_ast_vector_get(vector.ctx.ref(), vector.vector, index)
