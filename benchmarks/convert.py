"""Time `nl2fol convert` on a file and on a tenth of it, and on one core beside all of them.

    python benchmarks/convert.py [--count N] [--to FORMAT]...

Time is linear where a formula costs as much in the whole file as in the tenth, a ratio near 1. The time of
an empty file is subtracted first. The vocabulary grows with the file, and so do the export's tables. For a
million formulas, which takes minutes, give --count 1000000. It needs Linux, to choose the cores.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from nl2fol.logic.notations import FORMATS

# Horn rules, so that every export can hold them.
SHAPES = (
    "∀x (Kind{}(x) → Kind{}(x))",
    "∀x (Kind{}(x) ∧ Kind{}(x) → Kind{}(x))",
    "∀x ∀y (Person(x) ∧ Does{}(x, y) ∧ Kind{}(y) → ∃z (Wants{}(x, z) ∧ Kind{}(z)))",
    "Does{}(thing{}, zoë{})",
)


def write_formulas(path, count):
    rng = random.Random(0)
    with path.open("w", encoding="utf-8") as file:
        for line in range(count):
            print(rng.choice(SHAPES).format(*rng.choices(range(line // 20 + 1), k=4)), file=file)


def measured(path, to, cores):
    """The seconds, and the megabytes of the largest process."""
    os.sched_setaffinity(0, cores)
    command = [sys.executable, "-m", "nl2fol", "convert", "-i", path, "--to", to]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"convert --to {to} failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--count", type=int, default=100_000, help="of formulas in the whole file")
    parser.add_argument("--to", action="append", choices=FORMATS, help="default: tptp and clingo")
    args = parser.parse_args()
    cores = os.sched_getaffinity(0)
    counts = 0, args.count // 10, args.count
    print(f"{args.count:,} formulas on {len(cores)} cores")
    print(f"{'':8}{'':16}{'µs a formula':^24}")
    print(
        f"{'format':8}{'s':>8}{'MB':>8}{'tenth':>8}{'whole':>8}{'ratio':>8}{'1 core, s':>12}{'speed-up':>10}"
    )
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{count}.txt") for count in counts]
        for path, count in zip(paths, counts, strict=True):
            write_formulas(path, count)
        for to in args.to or ["tptp", "clingo"]:
            (empty, _), (tenth, _), (whole, megabytes) = [measured(path, to, cores) for path in paths]
            alone, _ = measured(paths[-1], to, {min(cores)})
            few, many = (tenth - empty) / counts[1] * 1e6, (whole - empty) / counts[2] * 1e6
            print(
                f"{to:8}{whole:8.1f}{megabytes:8.0f}{few:8.1f}{many:8.1f}{many / few:8.2f}"
                f"{alone:12.1f}{alone / whole:10.2f}"
            )


if __name__ == "__main__":
    main()
