"""The tries at a problem in English: as it stands, with what its names mean, and under each reading."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import cast

from nl2fol import reasoning
from nl2fol.logic.formula import Formula, Not, conjunction, disjunction
from nl2fol.questions.lines import Claim, Reading
from nl2fol.questions.theories import Theory, is_scaffolding, other_readings
from nl2fol.reasoning.contests import contested, links_of
from nl2fol.reasoning.deadline import Deadline
from nl2fol.reasoning.purity import bearing_on
from nl2fol.reasoning.verdict import Verdict

DECIDED = ("true", "false", "inconsistent")
_FEW = 40
"""Among more premises, the try with meanings keeps only what shows signs of a clash."""
MEANINGS_TIMEOUT = 2.0
"""Seconds for a try with meanings, within the problem's own limit."""


def asking(goal: Claim | None) -> Callable[..., Verdict]:
    return reasoning.check if goal is None else partial(reasoning.prove, conclusion=cast(Formula, goal))


def with_assumptions(theory: Theory, deadline: Deadline) -> Verdict:
    """The verdict if a cooperative reader's assumptions are granted too."""
    found = under_each_reading(theory, deadline, [*theory.assumptions])
    return replace(found, assumed=theory.assumed(found.meanings))


def under_each_reading(theory: Theory, deadline: Deadline, assumed: Sequence[Formula] = ()) -> Verdict:
    """A verdict stands only if it holds however the ambiguous sentences are read."""
    goal, others = theory.goal, other_readings(theory.conclusion)
    known = theory.context[0], [*theory.context[1], *assumed]
    found = _with_meanings(theory.lines, goal, *known, deadline)
    doubtful = [*filter(other_readings, (*(theory.claims[at] for at in found.used), theory.conclusion))]
    if found.label not in DECIDED or not doubtful:
        return found
    goals = goal and (conjunction if found.label == "true" else disjunction)([goal, *others])
    if (again := _with_meanings(theory.either, goals, *known, deadline)).label == found.label:
        return again
    if found.label == "inconsistent" and again.label in DECIDED and not others:
        return again
    first = cast(Reading, doubtful[0])
    reason = (
        f'it is {found.label} if "{first.text}" means {first.formula}, but that may mean {first.readings[0]}'
    )
    return Verdict("unknown" if goal else "consistent", reason=reason)


def _with_meanings(
    lines: Mapping[int, Formula],
    goal: Formula | None,
    meanings: list[Formula],
    presumed: list[Formula],
    deadline: Deadline,
) -> Verdict:
    """Meanings and presumptions are ours, so they come in only where they change the answer."""
    places, premises = [*lines], [*lines.values()]
    first = asking(goal)(premises, timeout=max(deadline.left(), 1e-3))
    first = replace(first, used=tuple(places[at] for at in first.used))
    if first.label in ("true", "false"):  # the second try asks only what `check` would: do they clash?
        goal = None
    elif first.label not in ("unknown", "consistent"):
        return first
    asked = [goal, Not(goal)] if goal else []
    added = [*dict.fromkeys([*meanings, *presumed * bool(goal)])]
    if added and len(premises) > _FEW:
        links = dict(enumerate(map(links_of, premises))) | {
            ~at: links_of(each) for at, each in enumerate(added)
        }
        links[len(places)] = [link for each in asked for link in links_of(each)]
        kept = contested(links, cache(is_scaffolding))
        added = [added[~at] for at in reversed(kept) if at < 0]
        places = [places[at] for at in kept if 0 <= at < len(places)]
        premises = [lines[at] for at in places]
    added = bearing_on([*premises, *asked], added)
    soft = set(presumed) - set(meanings)
    while added and (seconds := min(deadline.left(), _seconds(premises))) > 0:
        second = asking(goal)([*premises, *added], timeout=seconds)
        if second.label not in DECIDED:
            return replace(
                first,
                counter_model=second.counter_model
                if len(places) == len(lines) and second.counter_model
                else first.counter_model,
            )
        needed = tuple(added[at - len(premises)] for at in second.used if at >= len(premises))
        if second.label != "inconsistent" or soft.isdisjoint(needed):
            used = tuple(places[at] for at in second.used if at < len(premises))
            return Verdict(second.label, used, second.minimal, meanings=needed)
        added = [each for each in added if each not in soft.intersection(needed)]
    return first


def _seconds(premises: Sequence[Formula]) -> float:
    return MEANINGS_TIMEOUT * max(1, len(premises) / 300)
