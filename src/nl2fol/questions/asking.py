"""`prove` and `check`, for problems that mix sentences and formulas."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, cast

from nl2fol.logic.formula import Formula
from nl2fol.models.translation import Either
from nl2fol.questions.findings import emptiness, with_findings
from nl2fol.questions.lines import Claim, Model, Reading, with_vocabulary
from nl2fol.questions.problems import ENGLISH, Given, Problem, read
from nl2fol.questions.theories import Theory, analyses_of
from nl2fol.questions.tries import DECIDED, asking, under_each_reading, with_assumptions
from nl2fol.reasoning.admission import sentence
from nl2fol.reasoning.deadline import DEFAULT_TIMEOUT, Deadline, OutOfTime
from nl2fol.reasoning.prover import gave_up
from nl2fol.reasoning.rules import is_rule, negation
from nl2fol.reasoning.verdict import Later, Step, Verdict, Way

if TYPE_CHECKING:
    from nl2fol.vocabulary.files import Paths


def prove(
    premises: Iterable[Formula | str],
    conclusion: Formula | str,
    *,
    assume: bool = False,
    notation: str = ENGLISH,
    model: Model = "english",
    either: Either | None = None,
    vocabulary: "Paths | None" = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Verdict:
    """Whether the conclusion is `true`, `false` or `unknown`, given premises that are not `inconsistent`.

    Each text is English or a formula. The label is `untranslated` if the answer may rest on a sentence
    that the model refuses, and `timeout` after `timeout` seconds. A malformed formula raises ValueError.
    `either` replaces the model's convention for "either A or B". The conclusion may be a question, and
    `assume` grants what a cooperative reader would.
    """
    if conclusion is None:
        raise TypeError("expected a Formula or its text, not NoneType")
    return _ask(premises, conclusion, notation, with_vocabulary(model, vocabulary), either, timeout, assume)


def check(
    formulas: Iterable[Formula | str],
    *,
    notation: str = ENGLISH,
    model: Model = "english",
    either: Either | None = None,
    vocabulary: "Paths | None" = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Verdict:
    """Whether the lines are `consistent` or `inconsistent`, with their conflicts and violations."""
    return _ask(formulas, None, notation, with_vocabulary(model, vocabulary), either, timeout)


def _ask(
    lines: Iterable[Formula | str],
    goal: Formula | str | None,
    notation: str,
    model: Model,
    either: Either | None,
    timeout: float,
    assume: bool = False,
) -> Verdict:
    if isinstance(lines, str | Formula):
        raise TypeError("give a list of formulas or sentences, not one")
    try:
        premises = [*Deadline.after(timeout).over(lines)]
    except OutOfTime:
        return gave_up(timeout)
    [problem] = read([Given(premises, goal)], notation, model, either)
    return answer(problem, notation, timeout, assume)


def formula_notation(notation: str) -> str:
    """Formulas among English are in `unicode`."""
    return "unicode" if notation == ENGLISH else notation


def answer(
    problem: Problem, notation: str, timeout: float = DEFAULT_TIMEOUT, assume: bool = False
) -> Verdict:
    """As `prove`, once the English is translated; as `check` where there is no conclusion."""
    found = problem.as_given(_answer(problem, formula_notation(notation), timeout, assume))
    if found.formulas and found.label in DECIDED:
        return replace(found, steps=Later(partial(_steps, found, timeout)))
    return found


def _answer(problem: Problem, notation: str, timeout: float, assume: bool) -> Verdict:
    premises, conclusion = [*map(_defined, problem.premises)], problem.conclusion
    is_english = any(isinstance(claim, Reading) for claim in (*premises, conclusion))
    if isinstance(conclusion, Reading) and conclusion.left_out:  # to prove less would not prove it
        conclusion = Reading(conclusion.text, None, error=f'its axiom leaves out "{conclusion.left_out[0]}"')
    if conclusion is not None and not is_english and not problem.background.axioms:
        return asking(conclusion)(premises, notation=notation, timeout=timeout)
    deadline = Deadline.after(timeout)
    goal = None if conclusion is None else _formula(conclusion, notation, "the conclusion")
    try:
        claims = deadline.over(zip(problem.owners, premises, strict=True))
        formulas = [_formula(claim, notation, f"premise {at + 1}") for at, claim in claims]
    except OutOfTime:
        return gave_up(timeout)
    missing = {at: str(cast(Reading, premises[at]).error) for at, each in enumerate(formulas) if not each}
    lines = {at: each for at, each in enumerate(formulas) if each}
    theory = Theory({at: premises[at] for at in lines}, lines, conclusion, goal, problem.background)
    if isinstance(conclusion, Reading) and goal is None:
        found = Verdict("untranslated", reason=f"the conclusion was not translated: {conclusion.error}")
    else:
        found = _with_exceptions(_verdict(theory, deadline, timeout, assume), theory)
    if missing and found.label not in (*DECIDED, "untranslated"):
        found = replace(found, label="untranslated", counter_model=None, reason=_without(len(missing), found))
    if problem.background.axioms:  # a world was found without those that cannot change the answer
        found = replace(found, counter_model=None)
    if not is_english:
        return found
    return replace(found, formulas=tuple(formulas), conclusion=goal, untranslated=missing)


def _defined(claim: Claim) -> Claim:
    """A sentence whose names cannot be defined is refused, and does not take the whole problem with it."""
    try:
        for each in analyses_of(claim):
            _ = each.glossary
    except ValueError as error:
        return Reading(cast(Reading, claim).text, None, error=str(error))
    return claim


def _verdict(theory: Theory, deadline: Deadline, timeout: float, assume: bool) -> Verdict:
    found = under_each_reading(theory, deadline)
    if found.label == "timeout":
        return found if "consistent" in str(found.reason) else gave_up(timeout)
    if theory.goal is None:
        return with_findings(found, theory, timeout)
    if found.label == "unknown" and assume and (granted := with_assumptions(theory, deadline)).assumed:
        found = granted
    asks_who = any(each.asks_who for each in analyses_of(theory.conclusion))
    if found.label == "unknown" and not asks_who:
        return replace(found, ways=Later(partial(_ways, theory, not assume, timeout)))
    if found.label == "true" and asks_who:
        from nl2fol.questions.answers import with_answers

        try:
            return with_answers(found, theory, assume, deadline)
        except OutOfTime:
            return gave_up(timeout)
    if found.label == "true" and (conflicts := emptiness(theory, deadline)):
        reason = f"it holds only because the rules clash for {conflicts[0].case}"
        return replace(found, conflicts=conflicts, reason=reason)
    return found


def _with_exceptions(found: Verdict, theory: Theory) -> Verdict:
    """A proof cites the exceptions to its rules, and does not stand if one of them could not be read."""
    rules = (
        theory.claims[at] for at in found.used if is_rule(theory.lines[at]) or _has_duty(theory.claims[at])
    )
    exceptions = {at for claim in rules if isinstance(claim, Reading) for at in claim.exceptions}
    if exceptions <= theory.lines.keys():
        return replace(found, used=tuple(sorted({*found.used, *exceptions}))) if exceptions else found
    reason = f"it would be {found.label}, but a sentence that was not translated may be an exception"
    return Verdict("untranslated", reason=reason, conflicts=found.conflicts)


def _has_duty(claim: Claim) -> bool:
    return any(each.glossary.duties for each in analyses_of(claim))


def _ways(theory: Theory, may_assume: bool, timeout: float) -> list[Way]:
    from nl2fol.questions.missing_facts import ways

    return ways(theory, may_assume, timeout)


def _steps(found: Verdict, timeout: float) -> list[Step]:
    from nl2fol.questions.steps import steps

    goal = None if found.answers else found.conclusion
    end = goal and {"true": goal, "false": negation(goal)}.get(found.label)
    lines = {at: formula for at in found.used if (formula := found.formulas[at])}
    return steps(lines, found.meanings, end, timeout)


def _formula(claim: Claim, notation: str, role: str) -> Formula | None:
    try:
        return claim.formula if isinstance(claim, Reading) else sentence(claim, notation)
    except ValueError as error:
        raise ValueError(f"{role}: {error}") from error


def _without(count: int, rest: Verdict) -> str:
    outcome = {"unknown": "do not settle it", "consistent": "do not clash"}.get(rest.label)
    sentences = "1 sentence was" if count == 1 else f"{count:,} sentences were"
    return f"{sentences} not translated, and the rest {outcome or f'give {rest.reason}'}"
