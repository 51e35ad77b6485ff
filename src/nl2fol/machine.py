"""What nl2fol asks of the machine it runs on: cores, a cache folder, optional packages."""

import errno
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


class Unavailable(RuntimeError):
    """A package, data file or model is missing or broken. The message says how to get it."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def batched(jobs: Iterable[Job], size: int) -> Iterator[list[Job]]:
    """Lists of `size` jobs, read as they are needed. The last may be shorter."""
    jobs = iter(jobs)
    while batch := list(islice(jobs, size)):
        yield batch


def in_parallel(work: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
    """Results in order, from a process on each core. Jobs are read only a little ahead."""
    jobs = iter(jobs)
    first = list(islice(jobs, 3))
    if len(first) < 3 or cores() == 1:
        yield from map(work, chain(first, jobs))
        return
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    pool = ProcessPoolExecutor(cores(), initializer=_follow_parent)
    try:
        running: deque[Future[Result]] = deque()
        for job in chain(first, jobs):
            running.append(pool.submit(work, job))
            if len(running) > 3 * cores():
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    except BrokenExecutor:
        raise Unavailable("a worker process was killed; the machine may be out of memory") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Ctrl-C reaches every process, and the parent answers it. If the parent is killed, the worker ends."""
    from multiprocessing import parent_process
    from threading import Thread

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()


def cache_folder() -> Path:
    """Our folder in the Hugging Face cache, found without the cost of importing huggingface_hub."""
    default = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache", "huggingface")
    return Path(os.environ.get("HF_HOME") or default, "nl2fol").expanduser()


def require_extra(extra: str, *modules: str) -> None:
    if missing := [module for module in modules if find_spec(module) is None]:
        raise Unavailable(
            f'this needs {", ".join(missing)}. In a clone of nl2fol, run: pip install ".[{extra}]"'
        )


@contextmanager
def naming(target: str) -> Iterator[None]:
    """A full disk's error names no file, so give it the one that is being written."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) and error.filename is None:
            error.filename = target
        raise


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of the file `path` only if the block completes."""
    path = path.resolve()  # write through a link, not over it
    # A process id would not do: threads share one, and so do containers that share a cache.
    scratch = path.with_name(f".{path.name[:50]}.{os.urandom(6).hex()}.part")
    try:
        scratch.touch()
    except OSError as error:
        error.filename = str(path)
        raise
    try:
        if path.exists():
            scratch.chmod(path.stat().st_mode)
        with naming(str(path)):
            yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)
