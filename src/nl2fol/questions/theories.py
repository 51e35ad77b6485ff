"""What a problem's premises say, with all that their English brings along."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from nl2fol.logic.formula import Formula, disjunction
from nl2fol.questions.background import Background
from nl2fol.questions.lines import Claim, Reading
from nl2fol.reasoning.neighbours import Neighbours
from nl2fol.reasoning.verdict import as_sentence

if TYPE_CHECKING:
    from nl2fol.english.passages import Analysis

_SCAFFOLDING = re.compile(r"Case(?:Allowed|Advised|Possible)|Event(?!\w*ing)\w+")


def is_scaffolding(predicate: str) -> bool:
    """Whether the definitions of all verbs share it: the role in an event, or the cases of a modal verb."""
    return bool(_SCAFFOLDING.fullmatch(predicate))


def analyses_of(*claims: Claim | None) -> "list[Analysis]":
    return [each for claim in claims if isinstance(claim, Reading) for each in claim.analyses]


def other_readings(claim: Claim | None) -> tuple[Formula, ...]:
    return claim.readings if isinstance(claim, Reading) else ()


@dataclass(frozen=True)
class Theory:
    """Premises go by their positions, and those that were not translated are absent."""

    claims: Mapping[int, Claim]
    lines: Mapping[int, Formula]
    conclusion: Claim | None = None
    goal: Formula | None = None
    background: Background = field(default_factory=Background)

    @cached_property
    def analyses(self) -> "list[Analysis]":
        return analyses_of(*self.claims.values())

    @cached_property
    def either(self) -> dict[int, Formula]:
        """What each line says whichever of its readings is meant."""
        return {at: disjunction([each, *other_readings(self.claims[at])]) for at, each in self.lines.items()}

    @cached_property
    def context(self) -> tuple[list[Formula], list[Formula]]:
        """The meanings of names with the ontology's axioms, and the presumptions."""
        if not (self.analyses or analyses_of(self.conclusion)):
            return [*self.background.axioms], []
        from nl2fol.english.presumptions import context

        meanings, presumptions = context(self.analyses, analyses_of(self.conclusion))
        return [*meanings, *self.background.axioms], presumptions

    @cached_property
    def assumptions(self) -> dict[Formula, str]:
        """What a cooperative reader would add, each with its English clause."""
        from nl2fol.questions.assumptions import assumptions

        granted = {*self.context[0], *self.context[1]}
        wording = " ".join(getattr(each, "text", "") for each in (*self.claims.values(), self.conclusion))
        found = assumptions(self.analyses, analyses_of(self.conclusion), wording)
        return {formula: english for formula, english in found.items() if formula not in granted}

    def assumed(self, used: Iterable[Formula]) -> tuple[str, ...]:
        """The sentences for those of these formulas that are assumptions."""
        return tuple(as_sentence(self.assumptions[each]) for each in used if each in self.assumptions)

    def formulas(self, added: Iterable[Formula] = ()) -> dict[int, Formula]:
        """The lines, and at negative positions the meanings and whatever is added."""
        return self.either | {-1 - at: each for at, each in enumerate([*self.context[0], *added])}

    def index(self, added: Iterable[Formula] = ()) -> Neighbours:
        return Neighbours(self.formulas(added), is_scaffolding)
