"""The prover's tries at a problem in English: as it stands, with what its names mean, and under each reading."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import cast

from nl2fol import reasoning
from nl2fol.logic.formula import Formula, Not, conjunction, disjunction
from nl2fol.questions.lines import Claim, Reading
from nl2fol.questions.meanings import bearing_on
from nl2fol.reasoning.deadline import Deadline
from nl2fol.reasoning.verdict import Verdict

DECIDED = ("true", "false", "inconsistent")
MEANINGS_TIMEOUT = 2.0
"""Seconds for a try with meanings, within the problem's own limit."""


def asking(goal: Claim | None) -> Callable[..., Verdict]:
    return reasoning.check if goal is None else partial(reasoning.prove, conclusion=cast(Formula, goal))


def under_each_reading(
    claims: Sequence[Claim],
    premises: list[Formula],
    conclusion: Claim | None,
    goal: Formula | None,
    timeout: float,
) -> Verdict:
    """A verdict stands only if it holds however the ambiguous sentences are read."""
    from nl2fol.english.presumptions import context

    deadline = Deadline.after(timeout)
    analyses = [each for claim in claims if isinstance(claim, Reading) for each in claim.analyses]
    known = context(analyses, conclusion.analyses if isinstance(conclusion, Reading) else ())
    found = _with_meanings(premises, goal, *known, deadline)
    doubtful = [claim for claim in (*(claims[at] for at in found.used), conclusion) if _others(claim)]
    if found.label not in DECIDED or not doubtful:
        return found
    either = [
        disjunction([formula, *_others(claim)]) for claim, formula in zip(claims, premises, strict=True)
    ]
    goals = (
        (conjunction if found.label == "true" else disjunction)([goal, *_others(conclusion)])
        if goal
        else None
    )
    if (again := _with_meanings(either, goals, *known, deadline)).label == found.label:
        return again
    if found.label == "inconsistent" and again.label in DECIDED and not _others(conclusion):
        return again
    first = cast(Reading, doubtful[0])
    reason = (
        f'it is {found.label} if "{first.text}" means {first.formula}, but that may mean {first.readings[0]}'
    )
    return Verdict("unknown" if goal else "consistent", reason=reason)


def _others(claim: Claim | None) -> tuple[Formula, ...]:
    return claim.readings if isinstance(claim, Reading) else ()


def _with_meanings(
    premises: list[Formula],
    goal: Formula | None,
    meanings: list[Formula],
    presumed: list[Formula],
    deadline: Deadline,
) -> Verdict:
    """Meanings and presumptions are ours, so they come in only where they change the answer."""
    first = asking(goal)(premises, timeout=max(deadline.left(), 1e-3))
    if first.label in ("true", "false"):  # the second try asks only what `check` would: do they clash?
        goal = None
    elif first.label not in ("unknown", "consistent"):
        return first
    while True:
        added = bearing_on(
            [*premises, goal, Not(goal)] if goal else premises, [*meanings, *presumed * bool(goal)]
        )
        if not added or (seconds := min(deadline.left(), MEANINGS_TIMEOUT)) <= 0:
            return first
        second = asking(goal)([*premises, *added], timeout=seconds)
        if second.label not in DECIDED:
            return replace(first, counter_model=second.counter_model or first.counter_model)
        assumed = tuple(added[at - len(premises)] for at in second.used if at >= len(premises))
        if second.label != "inconsistent" or not goal or set(assumed).isdisjoint(presumed):
            used = tuple(at for at in second.used if at < len(premises))
            return Verdict(second.label, used, second.minimal, meanings=assumed)
        presumed = [each for each in presumed if each not in assumed]
