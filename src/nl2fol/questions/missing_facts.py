"""What an open question depends on: the fewest facts, from the rules' conditions, that would settle it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice, product

from nl2fol.english.paraphrase import clause
from nl2fol.logic.formula import Constant, Formula, Term, conjunction, exists, free_variables, substitute
from nl2fol.questions.theories import Theory
from nl2fol.questions.tries import with_assumptions
from nl2fol.reasoning.deadline import Deadline, OutOfTime
from nl2fol.reasoning.rules import Rule, cases_of, constants_of, negation, rules_of
from nl2fol.reasoning.verdict import Label, Way

_MOST_WAYS, _MOST_INSTANCES = 3, 60


def ways(theory: Theory, may_assume: bool, timeout: float) -> list[Way]:
    """The shortest that were found in time. With `may_assume`, likely assumptions are one way."""
    deadline, found = Deadline.after(timeout), list[Way]()
    if may_assume and (granted := with_assumptions(theory, deadline)).assumed:
        found.append(Way(granted.label, tuple(filter(None, map(theory.assumptions.get, granted.meanings)))))
    with suppress(OutOfTime):
        for way in _from_conditions(theory, deadline):
            found.append(way)
    kept: list[Way] = []
    for way in sorted(found, key=lambda each: len(each.facts)):
        kept += [way] * (not any(set(other.facts) <= set(way.facts) for other in kept))
    return kept[:_MOST_WAYS]


def _from_conditions(theory: Theory, deadline: Deadline) -> Iterator[Way]:
    goal, index = theory.goal, theory.index(theory.context[1])
    assert goal
    sides: dict[Label, Formula] = {"true": negation(goal), "false": goal}
    near = index.around(sides.values())
    meanings = [at for at in near if at < 0]

    @cache
    def holds(fact: Formula) -> bool:
        return index.clash(index.around([negation(fact)]), [negation(fact)], deadline) is not None

    def outcome(facts: Sequence[Formula], known: Sequence[int] = near) -> list[Label]:
        return [
            label for label, side in sides.items() if index.clash(known, [*facts, side], deadline) is not None
        ]

    @cache
    def begs(fact: Formula) -> bool:
        """Whether it is the conclusion or its denial over again, perhaps in other words."""
        return bool(outcome([fact], meanings) or outcome([negation(fact)], meanings))

    names = constants_of(goal)
    rules = [rule for at in near if at >= 0 for rule in rules_of(theory.lines[at]) if rule.conditions]
    tried: set[tuple[Formula, ...]] = set()
    for conditions, head in islice(
        (each for rule in rules for each in instances(rule, names)), _MOST_INSTANCES
    ):
        rest = [each for each in conditions if not begs(each)]
        # If the question is one of the conditions, the rule can only settle it by way of a failed conclusion.
        for failure in [()] if len(rest) == len(conditions) else cases_of(negation(head)):
            if any(map(free_variables, failure)) or any(map(begs, failure)):
                continue
            facts = tuple(each for each in (*rest, *failure) if not holds(each))
            if not facts or facts in tried or any(holds(negation(each)) for each in facts):
                continue
            tried.add(facts)
            if len(labels := outcome(facts)) == 1:
                for fact in facts if facts[1:] else ():
                    fewer = tuple(each for each in facts if each != fact)
                    facts = fewer if fewer and outcome(fewer) == labels else facts
                yield Way(labels[0], tuple(map(clause, facts)))


def instances(rule: Rule, names: Sequence[Constant]) -> Iterator[tuple[list[Formula], Formula]]:
    """Its conditions and conclusion, said of these names. Those on other things join in one "there is"."""
    choices = product([*names, None], repeat=len(rule.variables))
    for choice in islice(choices, _MOST_INSTANCES):
        terms: dict[Term, Term] = {old: new for old, new in zip(rule.variables, choice, strict=True) if new}
        head = substitute(rule.head, terms)
        if len(set(terms.values())) < len(terms) or (names and free_variables(head)):
            continue
        conditions = [substitute(each, terms) for each in rule.conditions]
        unnamed = [each for each in conditions if free_variables(each)]
        variables = [each for each in rule.variables if any(each in free_variables(part) for part in unnamed)]
        named = [each for each in conditions if each not in unnamed]
        yield [*named, *([exists(variables, conjunction(unnamed))] if unnamed else [])], head
