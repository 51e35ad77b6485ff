"""A file of problems: the model translates each distinct sentence once, then every core proves."""

from collections.abc import Iterator, Sequence
from functools import partial

from nl2fol.questions.asking import ENGLISH, answer, read
from nl2fol.questions.lines import Claim, Model
from nl2fol.reasoning.deadline import DEFAULT_TIMEOUT
from nl2fol.reasoning.parallel import read_problem, solve_all
from nl2fol.reasoning.verdict import Verdict


def prove_all(
    lines: Sequence[str], notation: str = ENGLISH, timeout: float = DEFAULT_TIMEOUT, model: Model = "english"
) -> Iterator[Verdict]:
    """An answer for each line of JSON, in order. Each problem has its own time limit."""
    problems = list(map(_problem, lines))
    claims = iter(read([each for each in problems if isinstance(each, list)], notation, model))
    jobs = [next(claims) if isinstance(each, list) else each for each in problems]
    return solve_all(partial(_answer, notation=notation, timeout=timeout), jobs)


def _problem(line: str) -> list[str] | Verdict:
    try:
        premises, conclusion = read_problem(line)
    except ValueError as error:
        return Verdict("untranslated", reason=str(error))
    return [*premises, conclusion]


def _answer(claims: list[Claim] | Verdict, notation: str, timeout: float) -> Verdict:
    try:
        return claims if isinstance(claims, Verdict) else answer(claims[:-1], claims[-1], notation, timeout)
    except ValueError as error:
        return Verdict("untranslated", reason=str(error))
