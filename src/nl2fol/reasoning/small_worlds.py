"""Formulas about a world with a few kinds of thing, written with no quantifier over things.

A kind has a weight: it stands for that many things which nothing but `=` tells apart. So "5,000 cousins"
needs one kind. A model of this text gives a model of the formulas, but a clash shows nothing.

Where many things have values, as people have ages, a few kinds will not do. Each of those things is then one
more kind, which rules apply to but which is never tried as a witness.
"""

from collections.abc import Container, Iterable, Sequence

from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import (
    Count,
    Equal,
    Formula,
    Iff,
    Implies,
    Not,
    Variable,
    Xor,
)
from nl2fol.logic.limits import TOO_LARGE
from nl2fol.logic.notations.smtlib import SORT, Writer
from nl2fol.logic.notations.symbols import OWN_PREFIX, Symbols
from nl2fol.logic.sorts import Sorts, Symbol, Variables

_LONGEST_EXPANSION = 200_000  # characters; past it, Z3 gets the quantifier
_LONGEST_COUNT = 2_000_000
_SINGLE = f"{OWN_PREFIX}single"  # holds of the kinds of weight 1
_HEAVY = f"{OWN_PREFIX}heavy"
_COMPARISONS = {"≥": ">=", "≤": "<=", "=": "="}


def kind(number: int) -> str:
    return f"{OWN_PREFIX}kind{number}"


def weight(number: int) -> str:
    return f"{OWN_PREFIX}weight{number}"


class SmallWorld:
    def __init__(self, size: int, measured: Sequence[str], symbols: Symbols, sorts: Sorts) -> None:
        self.size, self.measured, self.symbols, self.sorts = size, measured, symbols, sorts
        self.kinds = size + len(measured)
        self.counts = False
        self.heaviest = 1  # no count tells a greater weight from this one
        self.quantifies = False
        self.weightless = False

    def text(self, formula: Formula, variables: Variables, reached: Container[str]) -> str:
        """Of a `closed` formula with its counts. Only `reached` variables take the measured things."""
        return _Writer(self, variables, reached).text(formula)

    def opening(self, used: Iterable[Symbol]) -> str:
        """What must precede the formulas, once they are all written. Names stand for single things."""
        kinds, heaviest = range(self.kinds), 1 if self.weightless else self.heaviest
        lines = [f"(declare-const {kind(n)} {SORT})" for n in kinds]
        if self.kinds > 1 and (self.counts or not self.measured):
            lines.append(f"(assert (distinct {' '.join(map(kind, kinds))}))")
        for n in kinds:
            if heaviest == 1 or n >= self.size:
                lines.append(f"(define-fun {weight(n)} () Int 1)")
            else:
                lines.append(f"(declare-const {weight(n)} Int)(assert (<= 1 {weight(n)} {heaviest}))")
        for n, name in enumerate(self.measured, self.size):
            lines.append(f"(assert (= {kind(n)} {self.symbols.of(name)}))")
        single = " ".join(f"(and (= ?x {kind(n)}) (= {weight(n)} 1))" for n in range(self.size))
        lines.append(f"(define-fun {_SINGLE} ((?x {SORT})) Bool (or {single}))")
        among = " ".join(f"(= ?x {kind(n)})" for n in range(self.size))
        lines.append(f"(define-fun {_HEAVY} ((?x {SORT})) Bool (and (or {among}) (not ({_SINGLE} ?x))))")
        placed = {(name, None) for name in self.measured}
        for name, arity in used:
            *places, numeric = self.sorts.numeric((name, arity))
            if (arity is None or arity < 0) and not numeric and (name, arity) not in placed:
                variables = [Variable(f"X{n}") for n in range(len(places))]
                writer = _Writer(self, {}, {each.name for each in variables})
                writer.numbers = {each.name for each, number in zip(variables, places, strict=True) if number}
                symbol = self.symbols.of(name, arity)
                value = f"({symbol} {writer.terms(variables)})" if arity else symbol
                lines.append(f"(assert {writer.quantified(True, variables, f'({_SINGLE} {value})')})")
        if self.quantifies:
            among = " ".join(f"(= ?x {kind(n)})" for n in kinds)
            lines.append(f"(assert (forall ((?x {SORT})) (or {among})))")
        return "".join(lines)


class _Writer(Writer):
    def __init__(self, world: SmallWorld, variables: Variables, reached: Container[str]) -> None:
        super().__init__(world.symbols, world.sorts, variables)
        self.world, self.reached = world, reached
        self.sign = 1  # whether the part in hand helps the whole by being true (1), false (-1) or either (0)

    def text(self, node: Formula) -> str:
        match node:
            case Equal(Variable(one), Variable(other)) if one != other and one not in self.numbers:
                # Two things of one kind may be the same or not, so the text must not gain by either.
                self.world.weightless |= not self.sign
                same = super().text(node)
                return f"(and {same} (not ({_HEAVY} ?{one.lower()})))" if self.sign > 0 else same
            case Not(operand):
                return f"(not {self.signed(operand, -1)})"
            case Implies(left, right):
                return f"(=> {self.signed(left, -1)} {self.text(right)})"
            case Count(comparison, number, variable, body):
                self.world.counts = True
                self.world.heaviest = max(self.world.heaviest, number + 1)
                factor = (comparison == "≥") - (comparison == "≤")
                kinds = self.world.size if self.sign * factor > 0 else self.world.kinds  # as for a witness
                text = self.signed(body, factor)
                if len(text) * kinds > _LONGEST_COUNT:
                    raise Inexpressible(TOO_LARGE)
                each = [f"(ite {case} {weight(n)} 0)" for n, case in enumerate(_cases(variable, text, kinds))]
                return f"({_COMPARISONS[comparison]} (+ 0 {' '.join(each)}) {number})"
            case Iff(left, right) | Xor(left, right):
                operator = "=" if isinstance(node, Iff) else "xor"
                return f"({operator} {self.signed(left, 0)} {self.signed(right, 0)})"
        return super().text(node)

    def signed(self, node: Formula, factor: int) -> str:
        outer, self.sign = self.sign, self.sign * factor
        text = self.text(node)
        self.sign = outer
        return text

    def quantified(self, universal: bool, variables: Sequence[Variable], body: str) -> str:
        seeks_witness = self.sign == (-1 if universal else 1)
        for variable in reversed(variables):
            kinds = (
                self.world.size if seeks_witness or variable.name not in self.reached else self.world.kinds
            )
            if variable.name in self.numbers or len(body) * (kinds - 1) > _LONGEST_EXPANSION:
                if variable.name not in self.numbers:
                    self.world.quantifies = True
                    if kinds < self.world.kinds:
                        among = " ".join(f"(= ?{variable.name.lower()} {kind(n)})" for n in range(kinds))
                        body = f"({'=>' if universal else 'and'} (or {among}) {body})"
                body = super().quantified(universal, [variable], body)
            else:
                body = f"({'and' if universal else 'or'} {' '.join(_cases(variable, body, kinds))})"
        return body


def _cases(variable: Variable, body: str, kinds: int) -> list[str]:
    return [f"(let ((?{variable.name.lower()} {kind(n)})) {body})" for n in range(kinds)]
