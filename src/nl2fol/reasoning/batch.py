"""Many problems at once, on every core."""

import json
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from typing import TypeVar

from nl2fol.machine import cores
from nl2fol.reasoning.deadline import DEFAULT_TIMEOUT
from nl2fol.reasoning.prover import prove
from nl2fol.reasoning.verdict import Verdict

T = TypeVar("T")

_SHAPE = 'a problem is {"premises": ["...", ...], "conclusion": "..."} on one line'


def prove_all(
    problems: Sequence[str], notation: str = "unicode", timeout: float = DEFAULT_TIMEOUT
) -> Iterator[Verdict]:
    """A verdict for each line of JSON, in order. Each problem has its own time limit."""
    return on_every_core(partial(_verdict, notation=notation, timeout=timeout), problems)


def on_every_core(job: Callable[[str], T], problems: Sequence[str]) -> Iterator[T]:
    if (workers := min(cores(), len(problems))) < 2:
        yield from map(job, problems)
        return
    # Chunks are large enough to hide the cost of sending them, and small enough to share out hard problems.
    chunk = max(1, min(32, len(problems) // (16 * workers)))
    # Z3 keeps timer threads, so it is not safe to fork. Ctrl-C ends a worker at once, even inside Z3.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_DFL))
    try:
        yield from pool.map(job, problems, chunksize=chunk)
    finally:
        pool.shutdown(cancel_futures=True)


def _verdict(line: str, notation: str, timeout: float) -> Verdict:
    try:
        return prove(*_problem(line), notation=notation, timeout=timeout)
    except ValueError as error:
        return Verdict("untranslated", reason=str(error))


def _problem(line: str) -> tuple[list[str], str]:
    try:
        problem = json.loads(line)
    except (json.JSONDecodeError, RecursionError):
        raise ValueError(f"this is not JSON; {_SHAPE}") from None
    match problem:
        case {"premises": list(premises), "conclusion": str(conclusion)}:
            if all(isinstance(premise, str) for premise in premises):
                return premises, conclusion
    raise ValueError(_SHAPE)
