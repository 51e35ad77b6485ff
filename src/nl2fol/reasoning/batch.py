"""Many problems at once, on every core."""

import json
import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from multiprocessing import get_context, parent_process
from threading import Thread

from nl2fol.machine import cores
from nl2fol.reasoning.deadline import DEFAULT_TIMEOUT
from nl2fol.reasoning.prover import prove
from nl2fol.reasoning.verdict import Verdict

_SHAPE = 'a problem is {"premises": ["...", ...], "conclusion": "..."} on one line'


def prove_all(
    problems: Sequence[str], notation: str = "unicode", timeout: float = DEFAULT_TIMEOUT
) -> Iterator[Verdict]:
    """A verdict for each line of JSON, in order. Each problem has its own time limit."""
    job = partial(_verdict, notation=notation, timeout=timeout)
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


def _verdict(line: str, notation: str, timeout: float) -> Verdict:
    try:
        return prove(*read_problem(line), notation=notation, timeout=timeout)
    except ValueError as error:
        return Verdict("untranslated", reason=str(error))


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
