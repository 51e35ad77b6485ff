"""The real engines, run on exported text. A test that needs an absent one is skipped."""

import re
import shutil
import subprocess

import pytest
import z3

from nl2fol import parse
from nl2fol.logic.notations import open_theory


def export(to, formulas, source=None):
    theory = open_theory(to)
    formulas = [parse(formula) if isinstance(formula, str) else formula for formula in formulas]
    return "".join([theory.add(formula, source) for formula in formulas]) + theory.close()


def run(program, package, *arguments, **options):
    if not shutil.which(program):
        pytest.skip(f"needs {program}: install {package}")
    return subprocess.run(
        [program, *arguments], capture_output=True, encoding="utf-8", errors="replace", timeout=120, **options
    )


def z3_satisfiable(text, steps=300_000):
    """True, False, or None where Z3 gives up."""
    solver = z3.SimpleSolver()
    solver.set(rlimit=steps)
    solver.from_string(text)
    return {"sat": True, "unsat": False, "unknown": None}[str(solver.check())]


def e_satisfiable(text):
    """True, False, or None where E gives up."""
    result = run("eprover", "eprover", "--auto", "--silent", "--processed-clauses-limit=3000", input=text)
    status = re.search(r"SZS status (\w+)", result.stdout)
    assert status, result.stderr
    return {"Satisfiable": True, "Unsatisfiable": False}.get(status[1])


def clingo_model(text, *options):
    """An answer set as strings, or None. With --enum-mode=cautious, what all of them share."""
    clingo = pytest.importorskip("clingo")
    messages, models = [], []
    control = clingo.Control(options, logger=lambda code, message: messages.append(message))
    control.add(text)
    control.ground([("base", [])])
    control.solve(on_model=lambda model: models.append({str(atom) for atom in model.symbols(shown=True)}))
    assert messages == []
    return models[-1] if models else None


def prolog_answers(folder, text, *queries):
    """Whether each query succeeds. Loading must be silent."""
    path = folder / "theory.pl"
    path.write_text(text, encoding="utf-8")
    goals = [f"(({query}) -> writeln(yes) ; writeln(no))" for query in queries]
    result = run(
        "swipl", "swi-prolog-nox", "-q", "-f", "none", "-g", ", ".join([*goals, "halt"]), path, input=""
    )
    assert (result.returncode, result.stderr) == (0, "")
    return [line == "yes" for line in result.stdout.split()]


def cvc5_satisfiable(text, language):
    """True, False, or None where cvc5 gives up. It reads `smt2`, and `tptp` with arithmetic."""
    result = run("cvc5", "cvc5", f"--lang={language}", "--full-saturate-quant", "--rlimit=3000", input=text)
    assert "error" not in (result.stdout + result.stderr).lower(), result.stdout + result.stderr
    words = result.stdout.split()
    return (
        False
        if {"unsat", "Unsatisfiable"} & {*words}
        else True
        if {"sat", "Satisfiable"} & {*words}
        else None
    )
