"""A counter-model that a person can read.

Z3 makes atoms true freely, often all of them. So start from no facts, and copy from Z3's model only those
that some formula calls for. This ends with every formula evaluated as true, which checks Z3's answer too.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from nl2fol.logic.formula import (
    And,
    Atom,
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
    Xor,
)
from nl2fol.logic.numerals import numeral_value
from nl2fol.logic.sorts import Symbol
from nl2fol.reasoning.facts import Facts, Things, Value
from nl2fol.reasoning.signature import unused_names
from nl2fol.reasoning.structure import Assignment, Structure, one_decides, parts
from nl2fol.reasoning.verdict import CounterModel

Values = Mapping[tuple[Symbol, Things], Value]


def thinned(formulas: Sequence[Formula], model: Structure) -> CounterModel | None:
    """The part of `model` that the formulas call for; None if it turns out not to satisfy them."""
    sparse = _Sparse(model)
    while failing := [formula for formula in formulas if not sparse.structure.value(formula, {})]:
        before = len(sparse.facts)
        for formula in failing:
            sparse.mend(formula, True, {})
        if len(sparse.facts) == before:
            return None
    used = [*model.constants.values(), *sparse.values.values()]
    used += [thing for _, things in sparse.facts for thing in things if thing is not None]
    mentioned = {thing for thing in used if not isinstance(thing, Fraction)}
    things = [thing for thing in model.things if thing in mentioned] or model.things[:1]
    for world in (replace(sparse.structure, things=things), sparse.structure):
        sparse.values.clear()
        if all(world.value(formula, {}) for formula in formulas) and all(
            isinstance(value, Fraction) or value in world.things for value in sparse.values.values()
        ):
            return described(world, sparse.values)
    return None


class _Sparse:
    """A growing subset of a model's facts."""

    def __init__(self, model: Structure) -> None:
        self.model = model
        self.facts = Facts()
        self.values: dict[tuple[Symbol, Things], Value] = {}  # those that were looked up
        self.structure = replace(model, holds=self.facts.holds, facts=self.facts, values=self._value)

    def _value(self, symbol: Symbol, things: Things) -> Value:
        return self.values.setdefault((symbol, things), self.model.values(symbol, things))

    def mend(self, formula: Formula, value: bool, assignment: Assignment) -> None:
        """Add facts towards giving the formula the value that it has in the model."""
        if self.structure.value(formula, assignment) == value:
            return
        match formula:
            case Atom() if value:
                self.facts.add(*self.model.fact(formula, assignment))
            case Not(operand):
                self.mend(operand, not value, assignment)
            case And() | Or() | Implies():
                for part, wanted in parts(formula, value):
                    if self.model.value(part, assignment) == wanted:
                        self.mend(part, wanted, assignment)
                        if one_decides(formula, value):
                            break
            case ForAll() | Exists() if one_decides(formula, value):
                for witness, _ in self.model.cases(formula, value, assignment):
                    return self.mend(formula.body, value, witness)
            case ForAll() | Exists():
                for exception, _ in self.structure.cases(formula, not value, assignment):
                    self.mend(formula.body, value, exception)
            case Iff(left, right) | Xor(left, right):
                self._copy(left, assignment)
                self._copy(right, assignment)
            case Count(_, _, variable, body):
                for thing in self.model.things:
                    if self.structure.value(formula, assignment) != value:
                        self._copy(body, {**assignment, variable.name: thing})

    def _copy(self, formula: Formula, assignment: Assignment) -> None:
        self.mend(formula, bool(self.model.value(formula, assignment)), assignment)


def described(model: Structure, values: Values | None = None) -> CounterModel:
    """A structure whose facts are listed, with a name for each of its things."""
    facts = model.facts or ()
    names: defaultdict[Value | None, list[str]] = defaultdict(list)
    for constant, thing in sorted(model.constants.items()):
        names[thing].append(constant)
    unused = unused_names("thing", [(constant, None) for constant in model.constants])
    names.update({thing: [next(unused)] for thing in model.things if thing not in names})

    def term(value: Value | None) -> Term:
        return Number(value) if isinstance(value, Fraction) else Constant(names[value][0])

    equations = [
        Equal(Function(name, tuple(map(term, things))) if things else Constant(name), term(value))
        for ((name, _), things), value in (values or {}).items()
        if things or numeral_value(name) is None
    ]
    atoms = [Atom(name, tuple(map(term, things))) for name, things in facts]
    return CounterModel(things=tuple(map(tuple, names.values())), facts=(*atoms, *equations))
