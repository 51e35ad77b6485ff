"""The truth of formulas in a finite structure, whose things are numbers."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from nl2fol.logic.formula import (
    And,
    Atom,
    Constant,
    Count,
    Equal,
    Exists,
    ForAll,
    Formula,
    Iff,
    Implies,
    Not,
    Or,
    Term,
    Xor,
)
from nl2fol.reasoning.deadline import Deadline

Assignment = Mapping[str, int]  # from the names of variables to things
Things = tuple[int | None, ...]  # None stands for a variable that has no value yet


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

    def thing(self, term: Term, assignment: Assignment) -> int | None:
        return self.constants[term.name] if isinstance(term, Constant) else assignment.get(term.name)

    def value(self, formula: Formula, assignment: Assignment) -> bool | None:
        """The formula's truth. None means that it may depend on a variable with no value yet."""
        match formula:
            case Atom(predicate, terms):
                return self.holds(predicate, tuple([self.thing(term, assignment) for term in terms]))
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
                one, other = self.thing(left, assignment), self.thing(right, assignment)
                return None if one is None or other is None else one == other
            case ForAll() | Exists():
                decisive = isinstance(formula, Exists)
                for _, value in self.cases(formula, decisive, assignment):
                    return value
                return not decisive
            case Count():
                return self._count(formula, assignment)
        raise TypeError(f"not a first-order formula: {formula!r}")

    def cases(
        self, formula: ForAll | Exists, wanted: bool, assignment: Assignment
    ) -> Iterator[tuple[Assignment, bool | None]]:
        """Each assignment to the quantified variables that does not rule out this value of the body."""
        names = [variable.name for variable in formula.variables]
        stack = [(0, {name: thing for name, thing in assignment.items() if name not in names})]
        while stack:
            self.deadline.enforce()
            bound, partial = stack.pop()
            if (value := self.value(formula.body, partial)) == (not wanted):
                continue
            if bound == len(names):
                yield partial, value
            else:
                stack += [(bound + 1, {**partial, names[bound]: thing}) for thing in reversed(self.things)]

    def _count(self, formula: Count, assignment: Assignment) -> bool | None:
        self.deadline.enforce()
        values = [self.value(formula.body, {**assignment, formula.variable.name: t}) for t in self.things]
        if None in values:
            return None
        found, number = values.count(True), formula.number
        return {"≥": found >= number, "≤": found <= number, "=": found == number}[formula.comparison]
