"""What `check` finds in consistent premises: rules that clash for some case, and facts that break a duty."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice, product
from math import inf

from nl2fol.logic.formula import (
    And,
    Atom,
    Compare,
    Equal,
    Formula,
    Function,
    Number,
    Variable,
    atoms,
    conjunction,
    conjuncts,
    exists,
    free_variables,
    map_atoms,
    nodes,
    substitute,
)
from nl2fol.questions.theories import Theory, is_scaffolding
from nl2fol.reasoning.deadline import Deadline, OutOfTime
from nl2fol.reasoning.neighbours import Neighbours
from nl2fol.reasoning.rules import Rule, constants_of, is_rule, negation, rules_of
from nl2fol.reasoning.verdict import Finding, Verdict

_LINES_PER_LIMIT = 300
"""The search has the time limit once for every so many lines."""
_SECONDS_PER_CASE = 3.0
_MOST_TRIES = 64
_ANYTHING = Atom("Thing ", (Variable("x"),))


def with_findings(found: Verdict, theory: Theory, timeout: float) -> Verdict:
    """The verdict of `check`, with its conflicts and violations. An unfinished search is a `timeout`."""
    search = _Search(theory, Deadline.after(timeout * max(1, len(theory.lines) / _LINES_PER_LIMIT)))
    conflicts: list[Finding] = []
    violations: list[Finding] = []
    try:
        for each in search.conflicts(without_facts=found.label == "inconsistent"):
            conflicts.append(each)
        for each in search.empty_classes() if found.label == "consistent" else ():
            conflicts.append(each)
        for each in search.violations() if found.label == "consistent" else ():
            violations.append(each)
    except OutOfTime:
        search.is_whole = False
    if not search.is_whole and found.label == "consistent":
        reason = "no answer in time about conflicts and violations, though the lines are consistent"
        found = Verdict("timeout", reason=reason)
    return replace(found, conflicts=_least(conflicts), violations=tuple(sorted(set(violations))))


def emptiness(theory: Theory, deadline: Deadline) -> tuple[Finding, ...]:
    """The rules that leave no case of what a general conclusion speaks of, and so make it hold."""
    rules = (
        [rule for rule in rules_of(theory.goal) if rule.variables and rule.conditions] if theory.goal else []
    )
    if rules:
        index = theory.index()
        with suppress(OutOfTime):
            for rule in rules:
                lines = _lines(index.clash(index.around([case := _case(rule)]), [case], deadline))
                if len(lines) > 1:
                    return (Finding(lines, _whom(rule)),)
    return ()


class _Search:
    def __init__(self, theory: Theory, deadline: Deadline) -> None:
        self.theory, self.deadline, self.is_whole = theory, deadline, True
        self.rules = {at: rules_of(each) for at, each in theory.lines.items()}

    def clash(self, index: Neighbours, chosen: Sequence[int], *extra: Formula) -> list[int] | None:
        """One hard case must not take the time of all the others."""
        self.deadline.enforce()
        try:
            return index.clash(chosen, extra, self.deadline.within(_SECONDS_PER_CASE))
        except OutOfTime:
            self.is_whole = False
            return None

    def conflicts(self, without_facts: bool) -> Iterator[Finding]:
        """A rule conflicts with others if its own conclusion cannot hold in some case of its own."""
        rules = [(at, rule) for at, own in self.rules.items() for rule in own if not rule.is_fact]
        general = {at for at, _ in rules}
        named = set(constants_of(*(self.theory.lines[at] for at in general)))

        def takes_part(at: int, formula: Formula) -> bool:  # no fact about someone whom no rule names does
            if at in general or (without_facts and at >= 0):
                return at in general
            return not (its := constants_of(formula)) or not named.isdisjoint(its)

        formulas = {at: each for at, each in self.theory.formulas().items() if takes_part(at, each)}
        index = Neighbours(formulas, is_scaffolding)
        for at, rule in rules:
            near = [*dict.fromkeys([at, *index.around([rule.head])])]
            rivals = [each for other in _lines(near) if other != at for each in self.rules[other]]
            for case in islice(_overlaps(rule, rivals), _MOST_TRIES) if rivals else ():
                if lines := self._conflict(index, at, near, case):
                    yield Finding(lines, _whom(case))

    def _conflict(self, index: Neighbours, own: int, near: list[int], rule: Rule) -> tuple[int, ...]:
        chosen = index.contested(near, [case := _case(rule)], own) or []
        if own not in chosen or len(_lines(chosen)) < 2:
            return ()
        core = self.clash(index, chosen, case) or []
        lines = _lines(core)
        is_duty = any(
            is_scaffolding(atom.predicate) and not atom.terms[1:]
            for at in core
            for atom in atoms(index.formulas[at])
        )
        # "If Ann sings, Bob dances" and "Bob does not dance" only tell that Ann does not sing.
        is_inference = not (rule.variables or is_duty or all(is_rule(self.theory.lines[at]) for at in lines))
        return lines if own in lines and lines[1:] and not is_inference else ()

    def empty_classes(self) -> Iterator[Finding]:
        """Those of the user's ontology that can have no member, given some of the lines."""
        if classes := self.theory.background.classes:
            index, thing = self.theory.index(), Variable("x")
            for name, label in classes:
                case = exists([thing], Atom(name, (thing,)))
                if lines := _lines(self.clash(index, index.around([case]), case)):
                    yield Finding(lines, f"any {label}, so that class is empty")

    def violations(self) -> Iterator[Finding]:
        """One question finds a duty that is broken, if there is any. Then it is set aside for the next."""
        duties = dict.fromkeys(duty for each in self.theory.analyses for duty in each.glossary.duties)
        if not duties or not any(rule.is_fact for own in self.rules.values() for rule in own):
            return
        index = self.theory.index(duties)
        kept = {at for at, each in index.formulas.items() if at < 0 and each in duties}
        chosen = [*index.formulas]
        while broken := kept.intersection(core := index.clash(chosen, [], self.deadline) or []):
            chosen.remove(first := min(broken))
            others = [at for at in index.around([index.formulas[first]], inf) if at not in kept - broken]
            while first in core:
                lines = _lines(core)
                if facts := [at for at in lines if any(rule.is_fact for rule in self.rules[at])]:
                    given = [at for at in core if at != first]
                    yield Finding(lines, self._breach(index, given, rules_of(index.formulas[first])))
                others = [at for at in others if at not in facts[-1:]]  # so that the next breach can show
                core = self.clash(index, [*{*others, first}]) or [] if facts else []

    def _breach(self, index: Neighbours, core: list[int], rules: list[Rule]) -> str:
        from nl2fol.english.paraphrase import clause

        names = constants_of(*(index.formulas[at] for at in sorted(core, reverse=True)))
        for rule in rules:
            for choice in islice(product(names, repeat=len(rule.variables)), _MOST_TRIES):
                instance = rule._replace(variables=()).formula
                terms = dict(zip(rule.variables, choice, strict=True))
                if self.clash(index, core, substitute(instance, terms)) is not None:  # type: ignore[arg-type]
                    sides = (conjunction(rule.conditions), negation(rule.head))
                    return ", but ".join(clause(substitute(side, terms)) for side in sides)  # type: ignore[arg-type]
        return clause(exists(rules[0].variables, And((*rules[0].conditions, negation(rules[0].head)))))


def _lines(positions: Sequence[int] | None) -> tuple[int, ...]:
    return tuple(sorted(at for at in positions or () if at >= 0))


def _case(rule: Rule) -> Formula:
    """That something meets the conditions."""
    return (
        exists(rule.variables, conjunction(rule.conditions))
        if rule.conditions
        else exists([Variable("x")], _ANYTHING)
    )


def _bounds(formulas: Sequence[Formula]) -> Iterator[tuple[str, Compare | Equal]]:
    for node in (node for formula in formulas for node in nodes(formula)):
        if isinstance(node, Compare | Equal) and isinstance(node.left, Function):
            yield from [(node.left.name, node)] * isinstance(node.right, Number)


def _overlaps(rule: Rule, rivals: Sequence[Rule]) -> Iterator[Rule]:
    """The rule's own case, then that case within the bounds that a rival puts on the same numbers."""
    yield rule
    own, seen = {bound: name for name, bound in _bounds(rule.conditions)}, {rule}
    for rival in rivals if own else ():
        theirs = defaultdict(list)
        for name, bound in _bounds(rival.conditions):
            theirs[name].append(bound)

        more: dict[Formula, Formula] = {
            bound: _within(
                [*dict.fromkeys([bound, *(replace(each, left=bound.left) for each in theirs[name])])]
            )
            for bound, name in own.items()
        }
        narrowed = partial(_replaced, more)
        parts = [part for each in rule.conditions for part in conjuncts(map_atoms(each, narrowed))]
        if (case := rule._replace(conditions=tuple(dict.fromkeys(parts)))) not in seen:
            seen.add(case)
            yield case


def _replaced(table: dict[Formula, Formula], formula: Formula) -> Formula:
    return table.get(formula, formula)


def _within(bounds: list[Formula]) -> Formula:
    """Who is at least 17 and under 18 is aged 17."""
    match sorted(bounds, key=lambda each: getattr(each, "relation", "")):
        case [Compare("<" | "≤" as top, left, Number(high)), Compare("≥", _, Number(low))]:
            if high - low == (top == "<") and (top == "≤" or getattr(left, "name", "") == "age"):
                return Equal(left, Number(low))
    return conjunction(bounds)


def _whom(rule: Rule) -> str:
    from nl2fol.english.paraphrase import clause, noun_phrase

    if not rule.conditions:
        return "anything"
    with suppress(ValueError):  # a formula may be past what English can say
        if len(free := free_variables(conjunction(rule.conditions))) == 1:
            return noun_phrase(free.pop(), rule.conditions)
        named = rule._replace(variables=tuple(each for each in rule.variables if each in free))
        return f"any case in which {clause(_case(named))}"
    return f"any case in which {_case(rule)}"


def _least(findings: list[Finding]) -> tuple[Finding, ...]:
    """One for each set of lines, and none that only inherits a smaller one."""
    kept: defaultdict[int, list[Finding]] = defaultdict(list)
    for each in sorted(findings, key=lambda each: len(each.lines)):
        if not any(set(other.lines) <= set(each.lines) for line in each.lines for other in kept[line]):
            kept[each.lines[0]].append(each)
    return tuple(sorted(each for found in kept.values() for each in found))
