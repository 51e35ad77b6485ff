"""Wall time of a call or of a whole command, and a command's peak memory."""

import subprocess
import sys
import time
from dataclasses import dataclass, field

from nl2fol.machine import Unavailable

# A child's peak starts at its parent's size, so a small process stands between this large one and it.
_LAUNCHER = """
import resource, subprocess, sys, time
started = time.perf_counter()
status = subprocess.call(sys.argv[1:])
print(f"\\n{time.perf_counter() - started}", resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, end="")
sys.exit(status)
"""
_UNITS_A_MEGABYTE = 1 << (20 if sys.platform == "darwin" else 10)


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float | None = None
    """Of the command's largest process."""
    result: object = field(default=None, repr=False)
    """What the call returned, or the lines that the command printed."""


def call(work, *arguments, **options):
    started = time.perf_counter()
    result = work(*arguments, **options)
    return Timing(time.perf_counter() - started, result=result)


def python(*arguments, statuses=(0,), env=None):
    """A fresh interpreter, from start to exit."""
    command = [sys.executable, "-c", _LAUNCHER, sys.executable, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", stdin=subprocess.DEVNULL, env=env)
    if done.returncode not in statuses or "Traceback (most recent call last)" in done.stderr:
        raise Unavailable(done.stderr.strip().rpartition("\n")[2] or f"exit status {done.returncode}")
    printed, _, figures = done.stdout.rpartition("\n")
    seconds, peak = map(float, figures.split())
    return Timing(seconds, peak / _UNITS_A_MEGABYTE, printed.splitlines())


def command(*arguments, env=None):
    """`nl2fol`, start-up included. Its status is 1 where it refused some lines."""
    return python("-m", "nl2fol", *arguments, statuses=(0, 1), env=env)
