"""`prove` and `check`, for problems that mix sentences and formulas."""

from collections.abc import Iterable
from dataclasses import replace
from typing import cast

from nl2fol.logic.formula import Formula
from nl2fol.models.translation import Either
from nl2fol.questions.lines import Claim, Model, Reading
from nl2fol.questions.problems import ENGLISH, Given, Problem, read
from nl2fol.questions.tries import DECIDED, asking, under_each_reading
from nl2fol.reasoning.admission import sentence
from nl2fol.reasoning.deadline import DEFAULT_TIMEOUT, Deadline, OutOfTime
from nl2fol.reasoning.prover import gave_up
from nl2fol.reasoning.verdict import Verdict


def prove(
    premises: Iterable[Formula | str],
    conclusion: Formula | str,
    *,
    notation: str = ENGLISH,
    model: Model = "english",
    either: Either | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Verdict:
    """Whether the conclusion is `true`, `false` or `unknown`, given premises that are not `inconsistent`.

    Each text is English or a formula. The label is `untranslated` if the answer may rest on a sentence
    that the model refuses, and `timeout` after `timeout` seconds. A malformed formula raises ValueError.
    `either` replaces the model's convention for "either A or B".
    """
    if conclusion is None:
        raise TypeError("expected a Formula or its text, not NoneType")
    return _ask(premises, conclusion, notation, model, either, timeout)


def check(
    formulas: Iterable[Formula | str],
    *,
    notation: str = ENGLISH,
    model: Model = "english",
    either: Either | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Verdict:
    """Whether the sentences and formulas are `consistent` or `inconsistent`; otherwise as `prove`."""
    return _ask(formulas, None, notation, model, either, timeout)


def _ask(
    lines: Iterable[Formula | str],
    goal: Formula | str | None,
    notation: str,
    model: Model,
    either: Either | None,
    timeout: float,
) -> Verdict:
    if isinstance(lines, str | Formula):
        raise TypeError("give a list of formulas or sentences, not one")
    try:
        premises = [*Deadline.after(timeout).over(lines)]
    except OutOfTime:
        return gave_up(timeout)
    [problem] = read([Given(premises, goal)], notation, model, either)
    return answer(problem, notation, timeout)


def formula_notation(notation: str) -> str:
    """Formulas among English are in `unicode`."""
    return "unicode" if notation == ENGLISH else notation


def answer(problem: Problem, notation: str, timeout: float = DEFAULT_TIMEOUT) -> Verdict:
    """As `prove`, once the English is translated; as `check` where there is no conclusion."""
    return problem.as_given(_answer(problem, formula_notation(notation), timeout))


def _answer(problem: Problem, notation: str, timeout: float) -> Verdict:
    premises, conclusion = problem.premises, problem.conclusion
    sentences = [claim for claim in (*premises, conclusion) if isinstance(claim, Reading)]
    if not sentences:
        return asking(conclusion)(premises, notation=notation, timeout=timeout)
    goal = None if conclusion is None else _formula(conclusion, "the conclusion")
    formulas = [
        _formula(claim, f"premise {at + 1}") for at, claim in zip(problem.owners, premises, strict=True)
    ]
    missing = {at: str(cast(Reading, premises[at]).error) for at, each in enumerate(formulas) if not each}
    if isinstance(conclusion, Reading) and goal is None:
        found = Verdict("untranslated", reason=f"the conclusion was not translated: {conclusion.error}")
    else:
        places = [at for at in range(len(formulas)) if at not in missing]
        read = [claim for at, claim in enumerate(premises) if at not in missing]
        found = under_each_reading(read, [each for each in formulas if each], conclusion, goal, timeout)
        found = replace(found, used=tuple(places[at] for at in found.used))
        if missing and found.label not in DECIDED:
            found = Verdict("untranslated", reason=_without(len(missing), found))
    return replace(found, formulas=tuple(formulas), conclusion=goal, untranslated=missing)


def _formula(claim: Claim, role: str) -> Formula | None:
    try:
        return claim.formula if isinstance(claim, Reading) else sentence(claim)
    except ValueError as error:
        raise ValueError(f"{role}: {error}") from error


def _without(count: int, rest: Verdict) -> str:
    outcome = {"unknown": "do not settle it", "consistent": "do not clash"}.get(rest.label)
    sentences = "1 sentence was" if count == 1 else f"{count:,} sentences were"
    return f"{sentences} not translated, and the rest {outcome or f'give {rest.reason}'}"
