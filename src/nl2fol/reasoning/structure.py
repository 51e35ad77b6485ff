"""The truth of formulas in a finite structure, whose things are numbered."""

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from nl2fol.logic.formula import (
    And,
    Arithmetic,
    Atom,
    Compare,
    Constant,
    Count,
    Equal,
    Exists,
    ForAll,
    Formula,
    Function,
    Iff,
    Implies,
    Not,
    Number,
    Or,
    Term,
    Variable,
    Xor,
)
from nl2fol.logic.sorts import Symbol, symbol_of
from nl2fol.reasoning.deadline import Deadline
from nl2fol.reasoning.facts import Fact, Facts, Things, Value

Assignment = Mapping[str, int]  # from the names of variables to things

_SIGNS: dict[str, Callable[[Any, Any], Any]] = {
    "<": operator.lt,
    "≤": operator.le,
    "=": operator.eq,
    ">": operator.gt,
    "≥": operator.ge,
    "+": operator.add,
    "-": operator.sub,
    "×": operator.mul,
    "/": operator.truediv,
}


class Unevaluable(Exception):
    """The structure has no value for a term."""


def _no_values(symbol: Symbol, arguments: Things) -> Value:
    raise Unevaluable


def parts(formula: And | Or | Implies, value: bool) -> list[tuple[Formula, bool]]:
    """Each operand, with the value by which it helps to give the formula this one."""
    if isinstance(formula, Implies):
        return [(formula.left, not value), (formula.right, value)]
    return [(operand, value) for operand in formula.operands]


def one_decides(formula: Formula, value: bool) -> bool:
    """Whether one operand or one case is enough to give the formula this value, or all are needed."""
    return value != isinstance(formula, And | ForAll)


@dataclass(frozen=True, slots=True)
class Structure:
    things: Sequence[int]
    constants: Mapping[str, int]
    holds: Callable[[str, Things], bool | None]
    deadline: Deadline
    facts: Facts | None = None  # all that holds, where it is listed
    values: Callable[[Symbol, Things], Value] = _no_values  # of functions, and of constants that are numbers

    def thing(self, term: Term, assignment: Assignment) -> Value | None:
        if type(term) is Variable:
            return assignment.get(term.name)
        match term:
            case Constant(name):
                return self.constants[name] if name in self.constants else self.values((name, None), ())
            case Function(_, terms):
                things = tuple([self.thing(each, assignment) for each in terms])
                return None if None in things else self.values(symbol_of(term), things)
            case Arithmetic(sign, left, right):
                return self._applied(sign, left, right, assignment)
        assert isinstance(term, Number)
        return term.value

    def _applied(self, sign: str, left: Term, right: Term, assignment: Assignment) -> Any:
        one, other = self.thing(left, assignment), self.thing(right, assignment)
        if sign == "/" and other == 0:
            raise Unevaluable
        return None if one is None or other is None else _SIGNS[sign](one, other)

    def fact(self, atom: Atom, assignment: Assignment) -> Fact:
        return atom.predicate, tuple([self.thing(term, assignment) for term in atom.terms])

    def value(self, formula: Formula, assignment: Assignment) -> bool | None:
        """The formula's truth. None means that it may depend on a variable with no value yet."""
        match formula:
            case Atom():
                return self.holds(*self.fact(formula, assignment))
            case Not(operand):
                return None if (value := self.value(operand, assignment)) is None else not value
            case And() | Or() | Implies():
                decisive = not isinstance(formula, And)
                result: bool | None = not decisive
                for part, wanted in parts(formula, decisive):
                    if (value := self.value(part, assignment)) == wanted:
                        return decisive
                    result = None if value is None else result
                return result
            case Iff(left, right) | Xor(left, right):
                a, b = self.value(left, assignment), self.value(right, assignment)
                return None if a is None or b is None else (a == b) == isinstance(formula, Iff)
            case Equal(left, right):
                return self._applied("=", left, right, assignment)
            case Compare(relation, left, right):
                return self._applied(relation, left, right, assignment)
            case ForAll() | Exists():
                decisive = isinstance(formula, Exists)
                for _, value in self.cases(formula, decisive, assignment):
                    return value
                return not decisive
            case Count(comparison, number):
                if None in (values := self._each(formula, assignment)):
                    return None
                return _SIGNS[comparison](values.count(True), number)
        raise TypeError(f"not a first-order formula: {formula!r}")

    def cases(
        self, formula: ForAll | Exists, wanted: bool, assignment: Assignment
    ) -> Iterator[tuple[Assignment, bool | None]]:
        """Each assignment to the quantified variables that does not rule out this value of the body."""
        names = [variable.name for variable in formula.variables]
        needed = guards(formula.body, wanted)
        stack = [{name: thing for name, thing in assignment.items() if name not in names}]
        while stack:
            self.deadline.enforce()
            partial = stack.pop()
            unbound = [name for name in names if name not in partial]
            if unbound and (matches := self._matches(needed, unbound, partial)) is not None:
                stack += reversed(matches)
            elif (value := self.value(formula.body, partial)) == (not wanted):
                continue
            elif unbound and value is None:
                stack += [{**partial, unbound[0]: thing} for thing in reversed(self.things)]
            else:
                for rest in self.deadline.over(product(self.things, repeat=len(unbound))):
                    yield partial | dict(zip(unbound, rest, strict=True)), value

    def count(self, formula: Count, assignment: Assignment) -> int:
        return self._each(formula, assignment).count(True)

    def _each(self, formula: Count, assignment: Assignment) -> list[bool | None]:
        """The body's value for each thing that does not make it false."""
        name = formula.variable.name
        cases = self.cases(Exists((formula.variable,), formula.body), True, assignment)
        return list({case[name]: value for case, value in cases}.values())

    def _matches(
        self, needed: Sequence[Atom], unbound: Sequence[str], partial: Assignment
    ) -> list[dict[str, Any]] | None:
        """The values that the rarest guard allows for more variables; None if no guard has any to give."""
        if self.facts is None:
            return None
        options = []
        for guard in needed:
            places = {
                t.name: i for i, t in enumerate(guard.terms) if type(t) is Variable and t.name in unbound
            }
            if places:
                options.append((self.facts.candidates(*self.fact(guard, partial)), places))
        if not options:
            return None
        candidates, places = min(options, key=lambda option: len(option[0]))
        return [{**partial, **{name: things[i] for name, i in places.items()}} for things in candidates]


def guards(formula: Formula, value: bool) -> list[Atom]:
    """Atoms that are true wherever the formula has this value."""
    match formula:
        case Atom() if value:
            return [formula]
        case Not(operand):
            return guards(operand, not value)
        case And() | Or() | Implies() if not one_decides(formula, value):
            return [guard for part in parts(formula, value) for guard in guards(*part)]
    return []
