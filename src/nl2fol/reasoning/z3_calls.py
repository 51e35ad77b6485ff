"""Every call into Z3. It gets SMT-LIB text, because building terms through its Python API is slow."""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from fractions import Fraction
from functools import cache, partial

import z3

from nl2fol.logic.formula import Constant
from nl2fol.logic.notations.smtlib import SORT
from nl2fol.reasoning.deadline import Deadline
from nl2fol.reasoning.facts import Things, Value
from nl2fol.reasoning.scripts import Scripts, switch
from nl2fol.reasoning.signature import Symbol
from nl2fol.reasoning.small_worlds import kind, weight
from nl2fol.reasoning.structure import Structure, Unevaluable

DEPTH = 20  # by default, Z3 follows a longer chain of rules only very slowly
_MAX_MILLISECONDS = 2**32 - 2
_MOST_SHOWN = 200  # things in a counter-model that has weights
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


def structure(model: z3.ModelRef, scripts: Scripts, kinds: int, deadline: Deadline) -> Structure:
    """Z3's model under our names, where a small world has so many `kinds`. Raises Unevaluable.

    An atom or a value is looked up only when it is first needed.
    """
    shared, sorts = _shared(), scripts.sorts
    context = shared.context

    def thing(symbol: str) -> z3.ExprRef:
        return model.eval(z3.Const(symbol, shared.sort), model_completion=True)

    named = {
        name: thing(symbol)
        for (name, arity), symbol in scripts.symbols.table.items()
        if arity is None and not sorts.numeric((name, None))[0]
    }
    universe = [thing(kind(n)) for n in range(kinds)] or [
        *(model.get_universe(shared.sort) or ()),
        *named.values(),
    ]
    things = {each.get_id(): each for each in universe or [z3.FreshConst(shared.sort)]}
    first = next(iter(things))
    constants = {name: each.get_id() if each.get_id() in things else first for name, each in named.items()}
    for n in range(kinds):
        copies = model.eval(z3.Int(weight(n), context), model_completion=True).as_long() - 1
        if len(things) + copies > _MOST_SHOWN:
            raise Unevaluable
        things |= {-len(things) - copy: universe[n] for copy in range(copies)}

    @cache
    def declared(symbol: Symbol) -> z3.FuncDeclRef:
        *places, value = [z3.RealSort(context) if each else shared.sort for each in sorts.numeric(symbol)]
        is_predicate = symbol[1] is not None and symbol[1] >= 0
        return z3.Function(scripts.symbols.of(*symbol), *places, shared.truth if is_predicate else value)

    def evaluated(symbol: Symbol, arguments: Things) -> z3.ExprRef:
        terms = [
            things[each] if isinstance(each, int) else z3.RealVal(str(each), context) for each in arguments
        ]
        term = z3.Z3_mk_app(context.ref(), declared(symbol).ast, len(terms), _array([t.ast for t in terms]))
        return model.eval(z3.ExprRef(term, context), model_completion=True)

    @cache
    def holds(name: str, arguments: Things) -> bool | None:
        if None in arguments:
            return None
        value = evaluated((name, len(arguments)), arguments)
        return bool(z3.Z3_get_bool_value(context.ref(), value.ast) == z3.Z3_L_TRUE)

    @cache
    def values(symbol: Symbol, arguments: Things) -> Value:
        if not arguments and (number := sorts.number(Constant(symbol[0]))) is not None:
            return number
        value = evaluated(symbol, arguments)
        if z3.is_rational_value(value):
            return Fraction(value.as_fraction())
        if value.get_id() not in things:  # such as an irrational number
            raise Unevaluable
        return int(value.get_id())

    # Things with no name come first, so that they are the first choice for a witness.
    ordered = sorted(things, key=set(constants.values()).__contains__)
    return Structure(ordered, constants, holds, deadline, values=values)


def _array(terms: Sequence[z3.Ast]) -> Sequence[z3.Ast]:
    return (z3.Ast * len(terms))(*terms)


def _members(vector: z3.AstVector) -> Iterator[z3.Ast]:
    """Bare pointers, which are valid while the vector lives."""
    for index in range(len(vector)):
        yield z3.Z3_ast_vector_get(vector.ctx.ref(), vector.vector, index)
