"""New pairs made from training rows alone: one row's event and body, with another's inference and head."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from nl2fol.atomic.statement import Statement, event_words, inference_words, person_of
from nl2fol.logic.formula import ForAll, Formula, Implies, Variable, free_variables

Labelled = tuple[Statement, Formula]


class Crosser:
    """For the thesis style, whose head depends on the event only through its persons and a shared object."""

    def __init__(self, rows: Sequence[Labelled]) -> None:
        self._rows = rows
        self._by_persons: dict[bool, list[Labelled]] = defaultdict(list)
        for statement, rule in rows:
            if Variable("z") not in free_variables(_implication(rule).right):
                self._by_persons[_names_y(statement)].append((statement, rule))

    def __call__(self, random: Random) -> Labelled:
        first, rule = random.choice(self._rows)
        others = self._by_persons[_names_y(first)]
        if not others or random.random() < 0.3:
            return first, rule
        second, other_rule = random.choice(others)
        if not {
            word[:4] for word in inference_words(second.inference) if word[3:] and not person_of(word)
        }.isdisjoint(event_words(first.event)):
            return first, rule
        crossed = Implies(_implication(rule).left, _implication(other_rule).right)
        return replace(second, event=first.event), replace(rule, body=crossed) if isinstance(
            rule, ForAll
        ) else crossed


def _names_y(statement: Statement) -> bool:
    return "y" in map(person_of, event_words(statement.event))


def _implication(rule: Formula) -> Implies:
    rule = rule.body if isinstance(rule, ForAll) else rule
    assert isinstance(rule, Implies), "the thesis style writes only rules"
    return rule
