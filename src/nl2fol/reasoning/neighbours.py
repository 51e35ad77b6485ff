"""Many small questions about one large theory, each put to the few formulas that it can reach.

A formula that asserts a predicate reaches those that deny it, and from there whatever their other predicates
reach. Rare predicates are followed first. A clash among some formulas is a clash of the whole theory.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from heapq import heappop, heappush

from nl2fol.logic.formula import Formula
from nl2fol.reasoning.contests import Link, contested, links_of
from nl2fol.reasoning.deadline import Deadline, OutOfTime
from nl2fol.reasoning.prover import check
from nl2fol.reasoning.relevance import Use

NEAREST = 300
FEW = 60
"""Among more formulas, only a clash that the question itself leads to is looked for."""


class Neighbours:
    def __init__(self, formulas: Mapping[int, Formula], is_idle: Callable[[str], bool]) -> None:
        """A predicate that `is_idle` leads nowhere, since unrelated formulas share it."""
        self.formulas, self._is_idle = formulas, cache(is_idle)
        self._links = {position: links_of(formula) for position, formula in formulas.items()}
        self._users: defaultdict[Use, list[tuple[int, set[Use]]]] = defaultdict(list)
        self._everywhere: list[int] = []
        for position, links in self._links.items():
            found = [*map(self._uses, links)]
            self._everywhere += [] if any(found) else [position]
            for uses in found:
                for use in uses:
                    self._users[use].append((position, uses))

    def _uses(self, link: Link) -> set[Use]:
        uses = (*link.gives, *((name, not value) for name, value in link.needs))
        return {use for use in uses if not self._is_idle(use[0])}

    def around(self, seeds: Iterable[Formula], most: float = NEAREST) -> list[int]:
        """Positions, the nearest first."""
        found = dict.fromkeys(self._everywhere)
        due: list[tuple[int, Use]] = []
        seen: set[Use] = set()

        def follow(uses: Iterable[Use]) -> None:
            for name, value in uses:
                if (wanted := (name, not value)) not in seen:
                    seen.add(wanted)
                    heappush(due, (len(self._users[wanted]), wanted))

        follow(use for seed in seeds for link in links_of(seed) for use in self._uses(link))
        while due:
            use = heappop(due)[1]
            for position, uses in self._users[use]:
                if len(found) >= most:
                    return [*found]
                found[position] = None
                follow(uses - {use})
        return [*found]

    def contested(
        self, chosen: Sequence[int], extra: Sequence[Formula], cause: int | None = None
    ) -> list[int] | None:
        """Those that may take part in a clash with the extra formulas. None where there is no sign of one."""
        spare = max(chosen, default=0) + 1
        links = {at: self._links[at] for at in chosen} | dict(enumerate(map(links_of, extra), spare))
        if cause is None and extra and len(chosen) > FEW:
            cause = spare + len(extra) - 1
        found = contested(links, self._is_idle, cause)
        return [at for at in found if at < spare] if found else None

    def clash(self, chosen: Sequence[int], extra: Sequence[Formula], deadline: Deadline) -> list[int] | None:
        """A minimal set of these formulas that has no model with the extra ones. Raises OutOfTime."""
        deadline.enforce()
        if (kept := self.contested(chosen, extra)) is None:
            return None
        found = check([*(self.formulas[at] for at in kept), *extra], timeout=max(deadline.left(), 1e-3))
        if found.label == "timeout":
            raise OutOfTime
        return [kept[at] for at in found.used if at < len(kept)] if found.label == "inconsistent" else None
