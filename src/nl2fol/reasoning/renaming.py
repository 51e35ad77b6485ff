"""The search for a one-to-one renaming that makes two formulas equivalent.

Names are paired one at a time. After each pair, all the names left over of one arity and the same sorts
are merged into one, on both sides. Merging keeps equivalent formulas equivalent, so if the merged ones
differ, no way of pairing the rest can work, and one question to the prover cuts the whole branch.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from nl2fol.logic.formula import (
    And,
    Atom,
    Compare,
    Constant,
    Count,
    Equal,
    Exists,
    ForAll,
    Formula,
    Iff,
    Number,
    Or,
    Term,
    Xor,
    children,
    map_terms,
)
from nl2fol.logic.sorts import Sorts
from nl2fol.reasoning.deadline import Deadline, OutOfTime
from nl2fol.reasoning.signature import Symbol, renamed, signature, sorts_of, unused_names

Pairs = dict[Symbol, Symbol]
Kinds = dict[Symbol, tuple[int | None, ...]]  # the arity, then whether each place holds a number
Same = Callable[[Formula, Formula, Deadline], bool]  # decides equivalence, or raises OutOfTime

_CUT_SECONDS = 0.1  # the answer about an incomplete pairing only saves time, so it is not worth much time


def find_renaming(a: Formula, b: Formula, same: Same, deadline: Deadline) -> dict[Symbol, str] | None:
    """The names in `b` for the symbols of `a`; None if no renaming will do. Raises OutOfTime."""
    search = _Search(a, b, same, deadline)
    gave_up = False
    for pairs in search.pairings():
        try:
            if search.agree(pairs, deadline.left() / 2):
                known = signature(search.b)
                return {old: pairs[old][0] for old in signature(search.a) if pairs[old] in known}
        except OutOfTime:
            gave_up = True
    if gave_up:
        raise OutOfTime
    return None


class _Search:
    def __init__(self, a: Formula, b: Formula, same: Same, deadline: Deadline) -> None:
        self.same, self.deadline = same, deadline
        (self.a, olds), (self.b, news) = _kinds(a, deadline), _kinds(b, deadline)
        self.olds, self.news = _padded(olds, news), _padded(news, olds)
        self.shape = _unordered(self.b)

    def pairings(self) -> Iterator[Pairs]:
        """The complete pairings that no cut rules out, the likeliest first."""
        if self._cut({}):
            return
        yield self._in_order({old: old for old, kind in self.olds.items() if self.news.get(old) == kind})
        yield self._in_order({})
        branches = [self._extensions({})]
        while branches:
            if (pairs := next(branches[-1], None)) is None:
                branches.pop()
            elif len(pairs) == len(self.olds):
                yield pairs
            elif not self._cut(pairs):
                branches.append(self._extensions(pairs))

    def agree(self, pairs: Pairs, seconds: float) -> bool:
        """Whether the formulas are equivalent with these symbols paired and the others merged."""
        a, b = renamed(self.a, _common(self.olds, pairs)), renamed(self.b, _common(self.news, pairs.values()))
        return self.same(a, b, self.deadline.within(seconds))

    def _cut(self, pairs: Pairs) -> bool:
        self.deadline.enforce()
        with suppress(OutOfTime):
            return not self.agree(pairs, _CUT_SECONDS)
        return False

    def _partners(self, old: Symbol, pairs: Pairs) -> list[Symbol]:
        self.deadline.enforce()
        taken = set(pairs.values())
        return [new for new, kind in self.news.items() if kind == self.olds[old] and new not in taken]

    def _in_order(self, pairs: Pairs) -> Pairs:
        for old in self.olds:
            if old not in pairs:
                pairs[old] = self._partners(old, pairs)[0]
        return pairs

    def _extensions(self, pairs: Pairs) -> Iterator[Pairs]:
        """One more pair. A rule's head goes first: merged with its body, it makes the rule a tautology."""
        for old in [old for old in self.olds if old not in pairs][-1:]:
            tried: list[Symbol] = []
            for new in sorted(self._partners(old, pairs), key=lambda new: new == old)[::-1]:
                if not any(self._interchangeable(new, other) for other in tried):
                    tried.append(new)
                    yield {**pairs, old: new}

    def _interchangeable(self, one: Symbol, other: Symbol) -> bool:
        """Whether swapping two of `b`'s symbols only reorders it, so that one can stand for both."""
        self.deadline.enforce()
        return _unordered(renamed(self.b, {one: other[0], other: one[0]})) == self.shape


def _kinds(formula: Formula, deadline: Deadline) -> tuple[Formula, Kinds]:
    """The formula's symbols with their kinds. A numeral that stands for a number is no longer among them."""
    sorts = sorts_of([formula], deadline) or Sorts()

    def number(term: Term) -> Term:
        value = sorts.number(term) if isinstance(term, Constant) else None
        return term if value is None else Number(value)

    formula = map_terms(formula, number)
    return formula, {symbol: (symbol[1], *sorts.numeric(symbol)) for symbol in signature(formula)}


def _padded(symbols: Kinds, others: Kinds) -> Kinds:
    """Add unused symbols up to the others' number, since a formula can name what does not matter to it."""
    missing = Counter(others.values()) - Counter(symbols.values())
    names = unused_names("unused", symbols | others)
    return {(next(names), kind[0]): kind for kind in missing.elements()} | symbols


def _common(symbols: Kinds, paired: Iterable[Symbol]) -> dict[Symbol, str]:
    rest = {symbol: f"rest{kind}" for symbol, kind in symbols.items()}
    return rest | {symbol: f"pair{n}" for n, symbol in enumerate(paired)}


def _unordered(formula: Formula) -> object:
    """A key that is the same for formulas that differ only in the order of operands."""
    operands = tuple(map(_unordered, children(formula)))
    match formula:
        case Atom() | Equal() | Compare():
            return formula
        case And() | Or() | Iff() | Xor():
            return type(formula), frozenset(operands)
        case ForAll(variables) | Exists(variables):
            return type(formula), variables, operands
        case Count(comparison, number, variable):
            return comparison, number, variable, operands
    return type(formula), operands
