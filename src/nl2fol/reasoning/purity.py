"""Which parts of a large theory cannot take part in a clash.

A predicate that is only ever asserted may as well hold of everything, and one that is only ever denied of
nothing. Each part that is then true is set aside, which frees more predicates, and so on. A defined name
that is elsewhere only asserted, or only denied, needs just one direction of its definition.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache
from math import inf
from typing import NamedTuple

from nl2fol.logic.formula import (
    And,
    Atom,
    Count,
    Exists,
    ForAll,
    Formula,
    Iff,
    Implies,
    Not,
    Or,
    Variable,
    atoms,
    children,
)
from nl2fol.logic.numerals import numeral_value
from nl2fol.logic.sorts import Sorts, Symbol, symbol_of
from nl2fol.reasoning.deadline import Deadline
from nl2fol.reasoning.facts import Things, Value
from nl2fol.reasoning.relevance import Use, settled_by
from nl2fol.reasoning.structure import Structure, Unevaluable


class Core(NamedTuple):
    """A model of the parts is one of the whole theory, once the `fixed` and `defined` predicates are set."""

    parts: list[Formula]
    positions: list[int]  # of the formula that each part comes from
    fixed: dict[str, bool]
    defined: dict[Symbol, "_Definition"]


class _Definition(NamedTuple):
    name: Atom
    meaning: Formula


class _Part(NamedTuple):
    position: int
    formula: Formula
    definition: _Definition | None = None
    asserts: bool = False  # whether this direction of the definition concludes the name


def core_of(formulas: Mapping[int, Formula], deadline: Deadline) -> Core:
    theory = _Theory([part for at in deadline.over(formulas) for part in _parts(at, formulas[at])], deadline)
    theory.drop_pure()
    for value in (True, False):
        theory.drop_together(value)
        theory.drop_pure()
    left = [theory.parts[number] for number in theory.left]
    return Core(
        [part.formula for part in left], [part.position for part in left], theory.fixed, theory.defined
    )


def bearing_on(formulas: Sequence[Formula], meanings: Iterable[Formula]) -> list[Formula]:
    """The distinct meanings, in order, that may clash with these formulas."""
    if not (distinct := [*dict.fromkeys(meanings)]):
        return []
    live = set(core_of(dict(enumerate([*distinct, *formulas])), Deadline(inf)).positions)
    return [meaning for at, meaning in enumerate(distinct) if at in live]


class _Theory:
    def __init__(self, parts: list[_Part], deadline: Deadline) -> None:
        self.parts, self.deadline = parts, deadline
        self.left = {number: _uses(part.formula) for number, part in enumerate(deadline.over(parts))}
        self.users: defaultdict[Use, set[int]] = defaultdict(set)
        for number, uses in self.left.items():
            for use in uses:
                self.users[use].add(number)
        self.fixed: dict[str, bool] = {}
        self.defined: dict[Symbol, _Definition] = {}
        self.due = list(self.left)

    def drop_pure(self) -> None:
        while self.due:
            self.deadline.enforce()
            if (number := self.due.pop()) not in self.left:
                continue
            _, formula, definition, asserts = self.parts[number]
            converse = number - 1 if asserts else number + 1
            if definition and self.users[definition.name.predicate, not asserts] == {converse}:
                self.defined[symbol_of(definition.name)] = definition
                self.drop(number, [])
            elif (reasons := settled_by(formula, True, self.is_pure)) is not None:
                self.drop(number, reasons)

    def is_pure(self, predicate: str, value: bool) -> bool:
        return not self.users[predicate, not value]

    def drop_together(self, value: bool) -> None:
        """Rules in a circle free no predicate. So give all this value, but those that a part objects to."""
        objected: set[str] = set()
        settled: dict[int, list[Use] | None] = {}
        stack = list(self.left)
        while stack:
            self.deadline.enforce()
            number = stack.pop()
            formula = self.parts[number].formula
            settled[number] = settled_by(
                formula, True, lambda name, its: its == value and name not in objected
            )
            for name, its in self.left[number] if settled[number] is None else ():
                if its != value and name not in objected:
                    objected.add(name)
                    stack += self.users[name, value]
        for number, reasons in settled.items():
            if reasons is not None:
                self.drop(number, reasons)

    def drop(self, number: int, reasons: list[Use]) -> None:
        self.fixed.update(reasons)
        for name, value in self.left.pop(number):
            self.users[name, value].remove(number)
            if len(self.users[name, value]) < 2:
                self.due += self.users[name, not value]


def _parts(position: int, formula: Formula) -> Iterator[_Part]:
    match formula:
        case ForAll(variables, Iff(Atom(predicate, terms) as name, meaning)) if (
            len(set(terms)) == len(terms)
            and set(terms) == set(variables)
            and all(atom.predicate != predicate for atom in atoms(meaning))
        ):
            for asserts, direction in enumerate(children(as_rules(formula))):
                yield _Part(position, direction, _Definition(name, meaning), bool(asserts))
        case _ if isinstance(rules := as_rules(formula), And):
            for operand in rules.operands:
                yield from _parts(position, operand)
        case _:
            yield _Part(position, rules)


def as_rules(formula: Formula) -> Formula:
    """A definition as its two directions, each with its conditions in front where they can be looked up."""
    match formula:
        case ForAll(variables, Iff(left, right)):
            return And(
                (
                    as_rules(ForAll(variables, Implies(left, right))),
                    as_rules(ForAll(variables, Implies(right, left))),
                )
            )
        case ForAll(variables, Implies(Exists(inner, condition), head)) if not set(inner) & set(variables):
            return ForAll((*variables, *inner), Implies(condition, head))
    return formula


def _uses(formula: Formula) -> set[Use]:
    uses: set[Use] = set()
    stack: list[tuple[Formula, tuple[bool, ...]]] = [(formula, (True,))]
    while stack:
        formula, values = stack.pop()
        match formula:
            case Atom(predicate):
                uses.update([(predicate, value) for value in values])
            case Not(operand) | Count("≤", _, _, operand):
                stack.append((operand, tuple([not value for value in values])))
            case Implies(left, right):
                stack += [(Not(left), values), (right, values)]
            case And() | Or() | ForAll() | Exists() | Count("≥"):
                stack += [(child, values) for child in children(formula)]
            case _:
                stack += [(child, (True, False)) for child in children(formula)]
    return uses


def filled(model: Structure, core: Core, symbols: Iterable[Symbol], sorts: Sorts) -> Structure:
    """A model of the core as one of the whole theory, which has these symbols."""
    anything = next(iter(model.constants.values()), model.things[0])
    names = [name for name, arity in symbols if arity is None and not sorts.numeric((name, None))[0]]

    @cache
    def holds(predicate: str, things: Things) -> bool | None:
        if definition := core.defined.get((predicate, len(things))):
            pairs = zip(definition.name.terms, things, strict=True)
            given = {
                term.name: thing
                for term, thing in pairs
                if isinstance(term, Variable) and isinstance(thing, int)
            }
            return whole.value(definition.meaning, given)
        return core.fixed[predicate] if predicate in core.fixed else model.holds(predicate, things)

    def values(symbol: Symbol, things: Things) -> Value:
        with suppress(Unevaluable):
            return model.values(symbol, things)
        if not sorts.numeric(symbol)[-1]:
            return anything
        return (None if things else numeral_value(symbol[0])) or Fraction(0)

    constants = dict.fromkeys(names, anything) | dict(model.constants)
    whole = Structure(model.things, constants, holds, model.deadline, values=values)
    return whole
