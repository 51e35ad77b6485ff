"""`prove`: from formulas beside the `z3` program, and from English beside a model that only translates."""

import json
import subprocess
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from benchmarks import inputs
from benchmarks.peers import peer
from benchmarks.table import Baseline, Row
from benchmarks.timing import Timing, call, command
from nl2fol import prove
from nl2fol.logic.notations import parse, smtlib
from nl2fol.machine import batched, cores

LABELS = {
    ("unsat", "sat"): "true",
    ("sat", "unsat"): "false",
    ("sat", "sat"): "unknown",
    ("unsat", "unsat"): "inconsistent",
}
TIMEOUT = 0.5
RULES = (
    "∀x ({0}(x) → {1}(x))",
    "∀x ({0}(x) → ¬{1}(x))",
    "∀x ({0}(x) ∧ {1}(x) → {2}(x))",
    "∀x ({0}(x) → {1}(x) ∨ {2}(x))",
    "∀x ({0}(x) → {1}(x) ⊕ {2}(x))",
    "∀x ∀y ({0}(x) ∧ {r}(x, y) → {1}(y))",
    "∀x ({0}(x) → ∃y ({r}(x, y) ∧ {1}(y)))",
)


def generated(rng, rules=8):
    """Random rules, half as many facts, and a question about one of the same things."""
    kinds = [f"Kind{n}" for n in range(rules + 3)]
    names = ["ann", "bob", "cleo"]
    premises = [
        rng.choice(RULES).format(*rng.sample(kinds, 3), r=rng.choice(["Likes", "Sees"])) for _ in range(rules)
    ]
    *facts, conclusion = [f"{rng.choice(kinds)}({rng.choice(names[:2])})" for _ in range(rules // 2 + 1)]
    premises += [*facts, "Likes({}, {})".format(*rng.sample(names, 2))]
    return {"premises": premises, "conclusion": conclusion}


def script(problem):
    """SMT-LIB that asks only for the two answers that make a label."""
    symbols, sorts = smtlib.symbol_table(), smtlib.Theory().sorts
    writer = smtlib.Writer(symbols, sorts, {})
    *premises, goal = [writer.text(parse(text)) for text in [*problem["premises"], problem["conclusion"]]]
    declared = smtlib.declarations(symbols, sorts)
    return (
        f"(declare-sort {smtlib.SORT} 0)\n{declared}(declare-const fol_goal Bool)\n"
        + "".join(f"(assert {premise})\n" for premise in [*premises, f"(= fol_goal {goal})"])
        + "(check-sat-assuming ((not fol_goal)))\n(check-sat-assuming (fol_goal))\n"
    )


def from_formulas(plan):
    """Problems on which Z3 alone gives up are set aside first, or its time would mostly be the limit."""
    for interface, timed, most in (("command", _command, 4000), ("python", _python, 1000)):
        for count in plan.counts(interface, most):
            random = Random(plan.seed)
            drawn = [generated(random) for _ in range(count + count // 20 + 5)]
            trial = zip(drawn, _z3_alone(plan, drawn).result, strict=True)
            problems = [problem for problem, label in trial if label != "timeout"][:count]
            ours, theirs = timed(plan, problems, "unicode"), _z3_alone(plan, problems)
            labels = zip(ours.result, theirs.result, strict=True)
            assert all(a == b or "timeout" in (a, b) for a, b in labels), "Z3 alone gives another label"
            baseline = Baseline("the `z3` program on each core, kept warm", theirs.seconds)
            yield Row("prove from formulas", interface, len(problems), ours, baseline)


def from_english(plan):
    """Three sentences a problem. The conclusion is the last of them, and half the time a premise too."""
    for interface, timed, most in (("command", _command, 1000), ("python", _python, 200)):
        for count in plan.counts(interface, most):
            triples = batched(inputs.sentences("english", 3 * count, plan.seed), 3)
            problems = [
                {"premises": texts[: 2 + at % 2], "conclusion": texts[2]} for at, texts in enumerate(triples)
            ]
            prove(["The model is loaded."], "The model is loaded.")
            flan = peer("english", count, plan.seed)
            seconds = flan.seconds * 3 * count / flan.sample
            baseline = Baseline(f"{flan.name}, with no proof; scaled from {flan.sample}", seconds)
            yield Row("prove from English", interface, count, timed(plan, problems, "english"), baseline)


def _command(plan, problems, notation):
    path = plan.file("problems.jsonl", map(json.dumps, problems))
    return command("prove", "--batch", path, "--from", notation, "--timeout", TIMEOUT)


def _python(plan, problems, notation):
    prove(["Ready(now)"], "Ready(now)")
    return call(lambda: [prove(**each, notation=notation, timeout=TIMEOUT).label for each in problems])


def _z3_alone(plan, problems):
    """One process a core, on files written beforehand, with push and pop between problems."""
    scripts, parts = [f"(push)\n{script(each)}(pop)" for each in problems], min(cores(), len(problems))
    z3 = Path(sysconfig.get_path("scripts"), "z3"), f"-t:{TIMEOUT * 500:.0f}"
    commands = [[*z3, plan.file(f"{part}.smt2", scripts[part::parts])] for part in range(parts)]
    with ThreadPoolExecutor(parts) as pool:
        timing = call(lambda: list(pool.map(subprocess.check_output, commands)))
    labels = [None] * len(problems)
    for part, printed in enumerate(timing.result):
        labels[part::parts] = [
            LABELS.get(tuple(two), "timeout") for two in batched(printed.decode().split(), 2)
        ]
    return Timing(timing.seconds, result=labels)
