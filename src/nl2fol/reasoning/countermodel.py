"""A counter-model that a person can read.

Z3 makes atoms true freely, often all of them. So start from no facts, and copy from Z3's model only those
that some formula calls for. This ends with every formula evaluated as true, which checks Z3's answer too.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from nl2fol.logic.formula import (
    And,
    Atom,
    Constant,
    Count,
    Exists,
    ForAll,
    Formula,
    Iff,
    Implies,
    Not,
    Or,
    Xor,
)
from nl2fol.reasoning.facts import Facts
from nl2fol.reasoning.signature import unused_names
from nl2fol.reasoning.structure import Assignment, Structure, one_decides, parts
from nl2fol.reasoning.verdict import CounterModel


def thinned(formulas: Sequence[Formula], model: Structure) -> CounterModel | None:
    """The part of `model` that the formulas call for; None if it turns out not to satisfy them."""
    sparse = _Sparse(model)
    while failing := [formula for formula in formulas if not sparse.structure.value(formula, {})]:
        before = len(sparse.facts)
        for formula in failing:
            sparse.mend(formula, True, {})
        if len(sparse.facts) == before:
            return None
    mentioned = {*model.constants.values(), *(thing for _, things in sparse.facts for thing in things)}
    small = replace(sparse.structure, things=[t for t in model.things if t in mentioned] or model.things[:1])
    if len(small.things) < len(model.things) and all(small.value(formula, {}) for formula in formulas):
        return described(small)
    return described(sparse.structure)


class _Sparse:
    """A growing subset of a model's facts."""

    def __init__(self, model: Structure) -> None:
        self.model = model
        self.facts = Facts()
        self.structure = replace(model, holds=self.facts.holds, facts=self.facts)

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


def described(model: Structure) -> CounterModel:
    """A structure whose facts are listed, with a name for each of its things."""
    facts = model.facts or ()
    names: defaultdict[int | None, list[str]] = defaultdict(list)
    for constant, thing in sorted(model.constants.items()):
        names[thing].append(constant)
    unused = unused_names("thing", [(constant, None) for constant in model.constants])
    names.update({thing: [next(unused)] for thing in model.things if thing not in names})
    return CounterModel(
        things=tuple(map(tuple, names.values())),
        facts=tuple(Atom(name, tuple([Constant(names[t][0]) for t in things])) for name, things in facts),
    )
