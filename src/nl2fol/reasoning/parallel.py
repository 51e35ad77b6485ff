"""Many problems at once, on every core."""

import json
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import TypeVar

from nl2fol.machine import cores

Problem = TypeVar("Problem")
Result = TypeVar("Result")

_SHAPE = 'a problem is {"premises": ["...", ...], "conclusion": "..."} on one line'


def solve_all(job: Callable[[Problem], Result], problems: Sequence[Problem]) -> Iterator[Result]:
    """What the job gives for each problem, in order."""
    if (workers := min(cores(), len(problems))) < 2:
        yield from map(job, problems)
        return
    # Chunks are large enough to hide the cost of sending them, and small enough to share out hard problems.
    chunk = max(1, min(32, len(problems) // (16 * workers)))
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _start_worker)  # Z3 has threads, so no fork
    try:
        yield from pool.map(job, problems, chunksize=chunk)
    except BrokenProcessPool:
        raise ChildProcessError("a prover process was killed; if for memory, lower the time limit") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    """A worker ends quietly on Ctrl-C, and does not outlive a parent that was killed."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def read_problem(line: str) -> tuple[list[str], str]:
    """The premises and the conclusion. Raises ValueError."""
    try:
        problem = json.loads(line)
    except (ValueError, RecursionError):
        raise ValueError(f"this is not JSON; {_SHAPE}") from None
    match problem:
        case {"premises": list(premises), "conclusion": str(conclusion)}:
            if all(isinstance(premise, str) for premise in premises):
                return premises, conclusion
    raise ValueError(_SHAPE)
