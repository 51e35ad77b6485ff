"""How far a quantifier reaches where no brackets say.

FOLIO and MALLS write `∀x P(x) → Q(x)` for `∀x (P(x) → Q(x))`.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence

from nl2fol.logic.notations.unicode.tokens import STRENGTH, UNARY, name_of, quantifier

_BRACKET = 0  # the strength of a closing bracket, which no scope crosses


class Scopes:
    """An index of one formula's tokens, so that no quantifier has to scan the rest of them."""

    def __init__(self, tokens: Sequence[str]) -> None:
        self._end = len(tokens)
        self._uses: dict[str, list[int]] = defaultdict(list)
        self._bindings: dict[str | None, list[int]] = defaultdict(list)
        self._connectives: dict[tuple[int, int], list[int]] = defaultdict(list)  # by level and strength
        level = 0
        for at, token in enumerate(tokens):
            if token in STRENGTH or token == ")":
                self._connectives[level, STRENGTH.get(token, _BRACKET)].append(at)
            elif found := quantifier(token):
                for variable in found[1]:
                    self._bindings[name_of(variable)].append(at)
            else:
                self._uses[token].append(at)
            level += (token == "(") - (token == ")")

    def reach(self, names: Iterable[str], at: int, level: int, weakest: int) -> int:
        """The weakest connective that a scope must cross, from `at`, to bind the later uses of its names.

        It stays within its `level` of brackets, crosses none weaker than `weakest`, and gives up a name
        where that is bound again.
        """
        firsts = [self._next(self._connectives[level, strength], at) for strength in range(UNARY)]
        last_use = at
        for name in names:
            stop = min(*firsts[:weakest], self._next(self._bindings[name], at))
            if before := bisect_left(self._uses[name], stop):
                last_use = max(last_use, self._uses[name][before - 1])
        return next((strength for strength, first in enumerate(firsts) if first < last_use), UNARY)

    def _next(self, positions: list[int], at: int) -> int:
        index = bisect_left(positions, at)
        return positions[index] if index < len(positions) else self._end
