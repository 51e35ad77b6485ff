"""A proof in the order in which a reader would follow it, with what each rule adds."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from nl2fol.english.paraphrase import clause
from nl2fol.logic.formula import Constant, Formula, Or, Xor, children, free_variables
from nl2fol.questions.missing_facts import instances
from nl2fol.reasoning.deadline import Deadline, OutOfTime
from nl2fol.reasoning.neighbours import Neighbours
from nl2fol.reasoning.rules import constants_of, negation, rules_of
from nl2fol.reasoning.verdict import Step

_MOST_LINES = 30


def steps(
    lines: Mapping[int, Formula], meanings: Sequence[Formula], end: Formula | None, timeout: float
) -> list[Step]:
    """The proof uses `lines` and shows `end`. A line that is not placed in time comes last."""
    index = Neighbours({**lines, **{-1 - at: each for at, each in enumerate(meanings)}}, lambda _: False)
    deadline, names = Deadline.after(timeout), constants_of(*lines.values(), *([end] if end else []))

    def follows(fact: Formula, known: list[int]) -> bool:
        return index.clash(known, [negation(fact)], deadline) is not None

    distinct = {
        each: at for at, each in reversed([*lines.items()])
    }  # an exception repeats its rule's formula
    due = {at: its for each, at in reversed(distinct.items()) if (its := _consequences(each, names))}
    found = [Step(at) for at in lines if at not in due]
    known = [at for at, each in index.formulas.items() if distinct.get(each) not in due]
    shown = None
    with suppress(OutOfTime, ValueError):
        while 1 < len(due) <= _MOST_LINES or (due and not end):
            new = ((at, fact) for at in due for fact in due[at] if follows(fact, [*known, at]))
            if not (step := next((each for each in new if not follows(each[1], known)), None)):
                break
            found.append(Step(step[0], clause(step[1])))
            known.append(step[0])
            shown = step[1]
            del due[step[0]]
    is_done = end and shown == end  # then the rest only made exceptions to its rules
    at = len(found) - bool(is_done)
    found[at:at] = map(Step, due)
    with suppress(ValueError):  # a formula may be past what English can say
        found[-1:] = [Step(found[-1].line, clause(end))] if end and found[1:] else found[-1:]
    return found


def _consequences(formula: Formula, names: Sequence[Constant]) -> list[Formula]:
    """What a line may add about a name: a conclusion, a denied condition, or a branch of an "or"."""
    found: list[Formula] = []
    for rule in rules_of(formula):
        for conditions, head in instances(rule, names):
            branches = children(head) if isinstance(head, Or | Xor) else ()
            found += [*branches, *map(negation, branches)]
            found += [] if rule.is_fact else [head, *map(negation, conditions)]
    return [each for each in dict.fromkeys(found) if not free_variables(each)]
