"""Many small questions about one large theory, each put to the few formulas that it can reach.

A formula that asserts a predicate reaches those that deny it, and from there whatever their other predicates
reach. Rare predicates are followed first. A clash among some formulas is a clash of the whole theory.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from heapq import heappop, heappush

from nl2fol.logic.formula import Atom, Compare, Equal, Formula, Function, conjunction, map_atoms, subterms
from nl2fol.reasoning.deadline import Deadline, OutOfTime
from nl2fol.reasoning.prover import check
from nl2fol.reasoning.purity import halves, uses_of
from nl2fol.reasoning.relevance import Use


NEAREST = 300
_FUNCTION = " "  # starts the name under which a function's comparisons are filed


class Neighbours:
    def __init__(self, formulas: Mapping[int, Formula], is_idle: Callable[[str], bool]) -> None:
        """A predicate that `is_idle` leads nowhere, since formulas that have nothing else in common share it."""
        self.formulas, self._is_idle = formulas, cache(is_idle)
        self._users: defaultdict[Use, list[tuple[int, set[Use]]]] = defaultdict(list)
        self._everywhere: list[int] = []
        for position, formula in formulas.items():
            found = [self._uses(half) for half in halves(formula)]
            self._everywhere += [] if any(found) else [position]
            for uses in found:
                for use in uses:
                    self._users[use].append((position, uses))

    def _uses(self, formula: Formula) -> set[Use]:
        return {use for use in uses_of(map_atoms(formula, _filed)) if not self._is_idle(use[0])}

    def around(self, seeds: Iterable[Formula], most: float = NEAREST) -> list[int]:
        """Positions, the nearest first."""
        found = dict.fromkeys(self._everywhere)
        due: list[tuple[int, Use]] = []
        seen: set[Use] = set()

        def follow(uses: Iterable[Use]) -> None:
            for name, value in uses:  # two bounds on one number can clash though both are asserted
                for wanted in {
                    (name, not value),
                    (name, True if name[:1] == _FUNCTION else not value),
                } - seen:
                    seen.add(wanted)
                    heappush(due, (len(self._users[wanted]), wanted))

        follow(use for seed in seeds for use in self._uses(seed))
        while due:
            use = heappop(due)[1]
            for position, uses in self._users[use]:
                if len(found) >= most:
                    return [*found]
                found[position] = None
                follow(uses - {use})
        return [*found]

    def clash(self, chosen: Sequence[int], extra: Sequence[Formula], deadline: Deadline) -> list[int] | None:
        """A minimal set of these formulas that has no model with the extra ones. Raises OutOfTime."""
        deadline.enforce()
        formulas = [*(self.formulas[position] for position in chosen), *extra]
        found = check(formulas, timeout=max(deadline.left(), 1e-3))
        if found.label == "timeout":
            raise OutOfTime
        return (
            [chosen[at] for at in found.used if at < len(chosen)] if found.label == "inconsistent" else None
        )


def _filed(atomic: Atom | Equal | Compare) -> Formula:
    names = [_FUNCTION + term.name for term in subterms(atomic) if isinstance(term, Function)]
    return conjunction([*map(Atom, names), atomic])
