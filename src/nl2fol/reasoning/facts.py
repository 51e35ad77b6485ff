"""A growing set of ground atoms, indexed so that a rule finds its matches without trying every thing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction

Value = int | Fraction  # a thing is an `int`, and a number is a `Fraction`
Things = tuple[Value | None, ...]  # None stands for a variable that has no value yet
Fact = tuple[str, Things]


class Facts:
    def __init__(self) -> None:
        self._facts: dict[Fact, None] = {}  # a set that keeps its order
        self._index: defaultdict[tuple[object, ...], list[Things]] = defaultdict(list)

    def __len__(self) -> int:
        return len(self._facts)

    def __iter__(self) -> Iterator[Fact]:
        return iter(self._facts)

    def add(self, predicate: str, things: Things) -> None:
        self._facts[predicate, things] = None
        self._index[predicate, len(things)].append(things)
        for place in enumerate(things):
            self._index[predicate, len(things), place].append(things)

    def holds(self, predicate: str, things: Things) -> bool | None:
        """None means that it may depend on a variable with no value yet."""
        if None not in things:
            return (predicate, things) in self._facts
        return None if self.candidates(predicate, things) else False

    def candidates(self, predicate: str, things: Things) -> Sequence[Things]:
        """A short list of this predicate's facts that has all those with these things in these places."""
        shortest = self._index.get((predicate, len(things)), ())
        for place in enumerate(things):
            if place[1] is not None:
                shortest = min(shortest, self._index.get((predicate, len(things), place), ()), key=len)
        return shortest
