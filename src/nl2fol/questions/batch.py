"""A file of problems: the model translates all their sentences together, then every core proves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from nl2fol.models.translation import Either
from nl2fol.questions.asking import answer
from nl2fol.questions.lines import Model
from nl2fol.questions.problems import ENGLISH, Given, Problem, read
from nl2fol.reasoning.deadline import DEFAULT_TIMEOUT
from nl2fol.reasoning.parallel import read_problem, solve_all
from nl2fol.reasoning.verdict import Verdict


def prove_all(
    lines: Sequence[str],
    notation: str = ENGLISH,
    timeout: float = DEFAULT_TIMEOUT,
    model: Model = "english",
    either: Either | None = None,
    assume: bool = False,
    ways: bool = False,
) -> Iterator[Verdict]:
    """An answer for each line of JSON, in order. Each problem has its own time limit.

    The verdicts have no `steps`, and have `depends_on` only with `ways`.
    """
    given = list(map(_given, lines))
    problems = iter(read([each for each in given if isinstance(each, Given)], notation, model, either))
    jobs = [next(problems) if isinstance(each, Given) else each for each in given]
    return solve_all(partial(_answer, notation=notation, timeout=timeout, assume=assume, ways=ways), jobs)


def _given(line: str) -> Given | Verdict:
    try:
        return Given(*read_problem(line))
    except ValueError as error:
        return Verdict("untranslated", reason=str(error))


def _answer(problem: Problem | Verdict, notation: str, timeout: float, assume: bool, ways: bool) -> Verdict:
    try:
        found = problem if isinstance(problem, Verdict) else answer(problem, notation, timeout, assume)
        return replace(found, ways=tuple(found.ways if ways else ()), steps=()) if found.formulas else found
    except ValueError as error:
        return Verdict("untranslated", reason=str(error))
