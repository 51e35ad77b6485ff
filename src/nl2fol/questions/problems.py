"""A problem as its caller gives it, and as the prover gets it: one claim for each sentence."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, product
from typing import NamedTuple

from nl2fol.documents import Sentence, Style
from nl2fol.documents.reader import read_texts
from nl2fol.logic.formula import Formula, conjunction
from nl2fol.logic.notations.unicode.wrappings import as_conclusion
from nl2fol.models.translation import Either
from nl2fol.questions.background import Background, background
from nl2fol.questions.exceptions import narrowed, spliced
from nl2fol.questions.lines import Claim, Model, Reading, Statement, is_kept_whole, needs_reading, translated
from nl2fol.reasoning.verdict import Finding, Verdict

ENGLISH = "english"
STYLE = Style(is_formula=is_kept_whole)
_ASKS = re.compile(r"\?(?!\w)")
_QUESTION = "this is a question, not a statement"


class Given(NamedTuple):
    premises: Sequence[Statement]
    """A text may hold a label, or several sentences."""
    conclusion: Formula | str | None = None


@dataclass(frozen=True, slots=True)
class Problem:
    premises: list[Claim]
    conclusion: Claim | None
    owners: list[int]
    """For each claim, the position of the given premise that holds it."""
    given: int
    background: Background = field(default_factory=Background)

    def as_given(self, found: Verdict) -> Verdict:
        """The verdict by the given premises. A premise of several sentences is their conjunction."""
        if self.owners == list(range(self.given)):
            return found
        parts: list[list[Formula]] = [[] for _ in range(self.given if found.formulas else 0)]
        for owner, formula in zip(self.owners, found.formulas, strict=False):
            parts[owner] += [formula] if formula else []
        used = tuple(dict.fromkeys(self.owners[at] for at in found.used))
        spare = sum(owner in used for owner in self.owners) > len(found.used)

        def moved(findings: tuple[Finding, ...]) -> tuple[Finding, ...]:
            return tuple(
                Finding(tuple({self.owners[at]: 0 for at in lines}), case) for lines, case in findings
            )

        return replace(
            found,
            conflicts=moved(found.conflicts),
            violations=moved(found.violations),
            used=used,
            minimal=found.minimal and not (spare and used[1:]),  # an unused sentence might replace a premise
            formulas=tuple(conjunction(each) if each else None for each in parts),
            untranslated={self.owners[at]: why for at, why in found.untranslated.items()},
        )


def read(
    problems: Sequence[Given], notation: str, model: Model, either: Either | None = None
) -> list[Problem]:
    """Each problem's texts are one paragraph, and the model gets all the problems at once."""
    found = _read(problems, notation, model, either)
    if not (vocabulary := getattr(model, "vocabulary", None)):
        return found
    return [
        replace(each, background=background(vocabulary, each.premises, each.conclusion)) for each in found
    ]


def _read(problems: Sequence[Given], notation: str, model: Model, either: Either | None) -> list[Problem]:
    problems = [Given(own, as_conclusion(goal) if isinstance(goal, str) else goal) for own, goal in problems]
    if notation != ENGLISH:
        texts = [[_text(each) for each in premises] for premises, _ in problems]
        return [
            Problem(own, goal, [*range(len(own))], len(own))
            for own, (_, goal) in zip(texts, problems, strict=True)
        ]
    premises = [_statements(given.premises, number) for number, given in enumerate(problems)]
    whole, exceptions = [], []
    for number, (own, (_, goal)) in enumerate(zip(premises, problems, strict=True)):
        goals = [] if goal is None else [each for _, each in _statements([goal], number)] or [goal]
        if last := next((each for _, each in reversed(own) if isinstance(each, Sentence)), None):
            goals = [_after(last, each) for each in goals]
        stated, rules = spliced([_unless_asked(each) for _, each in own])
        whole.append(stated + goals)
        exceptions.append(rules)
    found = []
    for claims, own, rules, given in zip(
        translated(whole, model, either), premises, exceptions, problems, strict=True
    ):
        read = narrowed([each for _, each in own], claims[: len(own)], rules)
        found.append(Problem(read, _joined(claims[len(own) :]), [at for at, _ in own], len(given.premises)))
    return found


def _unless_asked(premise: Statement) -> Statement:
    """Only the conclusion may be a question."""
    is_question = isinstance(premise, Sentence) and not premise.fault and _ASKS.search(premise.text)
    return replace(premise, fault=_QUESTION) if is_question else premise  # type: ignore[type-var]


def _after(last: Sentence, goal: Statement) -> Statement:
    """The conclusion's pronouns reach back into the premises' last paragraph."""
    return replace(goal, file=last.file, paragraph=last.paragraph) if isinstance(goal, Sentence) else goal


def _text(statement: Statement) -> Claim:
    return statement.text if isinstance(statement, Sentence) else statement


def _statements(given: Sequence[Statement], paragraph: int) -> list[tuple[int, Statement]]:
    texts = [each if isinstance(each, str) and needs_reading(each) else "" for each in given]
    found: list[tuple[int, Statement]] = [(at, each) for at, each in enumerate(given) if not texts[at]]
    if any(texts):
        found += [(each.line - 1, each) for each in read_texts(texts, STYLE, paragraph)]
    return sorted(found, key=lambda pair: pair[0])


def _joined(claims: list[Claim]) -> Claim | None:
    """A conclusion of several sentences says all of them."""
    if len(claims) < 2:
        return claims[0] if claims else None
    readings = [claim for claim in claims if isinstance(claim, Reading)]
    if len(readings) < len(claims):
        return Reading("", None, error="give sentences or one formula, not both")
    if refused := next((each for each in readings if each.error), None):
        return refused
    formula = conjunction([each.formula for each in readings if each.formula])
    analyses = tuple(analysis for each in readings for analysis in each.analyses)
    choices = product(*((each.formula, *each.readings) for each in readings if each.formula))
    return Reading(
        " ".join(each.text for each in readings),
        formula,
        analyses,
        tuple(map(conjunction, islice(choices, 1, 64))),
    )
