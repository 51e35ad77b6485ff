"""Time `nl2fol prove --batch` beside Z3 alone, on the same problems and the same cores.

    python benchmarks/prove.py [--problems FILE.jsonl] [--count N] [--rules N]

Z3 alone is the `z3` program, one process a core, reading SMT-LIB that was written beforehand. It is asked
only for the two answers that make a label. nl2fol also parses, translates, minimises proofs and builds
counter-models. Z3 runs twice: reset between problems, and kept warm with push and pop. Problems on which
Z3 alone gives up are set aside first, or its time would mostly be the time limit.
"""

import argparse
import json
import random
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

from nl2fol.logic.notations import parse, smtlib
from nl2fol.machine import cores

LABELS = {
    ("unsat", "sat"): "true",
    ("sat", "unsat"): "false",
    ("sat", "sat"): "unknown",
    ("unsat", "unsat"): "inconsistent",
}
WRAPPERS = {"Z3 alone": "{}(reset)\n", "Z3 alone, kept warm": "(push)\n{}(pop)\n"}
RULES = (
    "∀x ({0}(x) → {1}(x))",
    "∀x ({0}(x) → ¬{1}(x))",
    "∀x ({0}(x) ∧ {1}(x) → {2}(x))",
    "∀x ({0}(x) → {1}(x) ∨ {2}(x))",
    "∀x ({0}(x) → {1}(x) ⊕ {2}(x))",
    "∀x ∀y ({0}(x) ∧ {r}(x, y) → {1}(y))",
    "∀x ({0}(x) → ∃y ({r}(x, y) ∧ {1}(y)))",
)


def generated(seed, rules):
    """Random rules, half as many facts, and a question about one of the same things."""
    rng = random.Random(seed)
    kinds = [f"Kind{n}" for n in range(rules + 3)]
    names = ["ann", "bob", "cleo"]
    premises = [
        rng.choice(RULES).format(*rng.sample(kinds, 3), r=rng.choice(["Likes", "Sees"])) for _ in range(rules)
    ]
    *facts, conclusion = [f"{rng.choice(kinds)}({rng.choice(names[:2])})" for _ in range(rules // 2 + 1)]
    premises += [*facts, "Likes({}, {})".format(*rng.sample(names, 2))]
    return {"premises": premises, "conclusion": conclusion}


def script(problem):
    theory = smtlib.Theory()
    *premises, goal = [
        theory.expression(parse(text)) for text in [*problem["premises"], problem["conclusion"]]
    ]
    return (
        f"(declare-sort {smtlib.SORT} 0)\n{theory.declarations()}(declare-const fol_goal Bool)\n"
        + "".join(f"(assert {premise})\n" for premise in [*premises, f"(= fol_goal {goal})"])
        + "(check-sat-assuming ((not fol_goal)))\n(check-sat-assuming (fol_goal))\n"
    )


def timed(commands, folder):
    """Run the commands side by side; give the seconds and the lines that each printed."""
    outputs = [folder / f"{n}.out" for n in range(len(commands))]
    with ExitStack() as stack:
        start = time.perf_counter()
        for command, path in zip(commands, outputs, strict=True):
            stack.enter_context(subprocess.Popen(command, stdout=stack.enter_context(path.open("w"))))
    return time.perf_counter() - start, [path.read_text("utf-8").splitlines() for path in outputs]


def z3_alone(scripts, wrapper, timeout, folder):
    z3 = Path(sysconfig.get_path("scripts"), "z3")
    files = [folder / f"{n}.smt2" for n in range(cores())]
    for n, path in enumerate(files):
        path.write_text("".join(map(wrapper.format, scripts[n :: len(files)])), "utf-8")
    seconds, outputs = timed([[z3, f"-t:{timeout * 500:.0f}", path] for path in files], folder)
    labels = [None] * len(scripts)
    for n, lines in enumerate(outputs):
        pairs = zip(lines[::2], lines[1::2], strict=True)
        labels[n :: len(files)] = [LABELS.get(pair, "timeout") for pair in pairs]
    return seconds, labels


def nl2fol(problems, timeout, folder):
    path = folder / "problems.jsonl"
    path.write_text("".join(json.dumps(problem) + "\n" for problem in problems))
    command = [sys.executable, "-m", "nl2fol", "prove", "--batch", path, "--json", "--timeout", str(timeout)]
    seconds, (lines,) = timed([command], folder)
    return seconds, [json.loads(line)["label"] for line in lines]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--problems", type=Path, help="well-formed problems in the unicode notation")
    parser.add_argument("--count", type=int, default=4000, help="of generated problems")
    parser.add_argument("--rules", type=int, default=8, help="in each generated problem")
    parser.add_argument("--timeout", type=float, default=0.5, help="seconds for each problem")
    args = parser.parse_args()
    if args.problems:
        problems = list(map(json.loads, args.problems.read_text("utf-8").splitlines()))
    else:
        problems = [generated(seed, args.rules) for seed in range(args.count)]
    scripts = list(map(script, problems))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        trials = [z3_alone(scripts, wrapper, args.timeout, folder)[1] for wrapper in WRAPPERS.values()]
        kept = [n for n, labels in enumerate(zip(*trials, strict=True)) if "timeout" not in labels]
        ours, labels = nl2fol([problems[n] for n in kept], args.timeout, folder)
        print(f"{len(kept)} of {len(problems)} problems, on {cores()} cores: {dict(Counter(labels))}")
        print(f"{'nl2fol prove --batch':24}{ours:7.2f} s")
        for title, wrapper in WRAPPERS.items():
            seconds, theirs = z3_alone([scripts[n] for n in kept], wrapper, args.timeout, folder)
            differing = sum(a != b and "timeout" not in (a, b) for a, b in zip(labels, theirs, strict=True))
            print(
                f"{title:24}{seconds:7.2f} s   ratio {ours / seconds:.2f}   "
                f"{theirs.count('timeout')} time-outs, {differing} other labels differ"
            )


if __name__ == "__main__":
    main()
