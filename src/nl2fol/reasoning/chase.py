"""Building a model forwards from the facts: the chase.

Z3 is quick to refute, but takes seconds to find a model of a hundred rules with existential heads. Here
each formula that is false adds the facts that would make it true, until all evaluate as true. A choice
that leads to a conflict is banned, and the chase starts again. Getting stuck proves nothing, but the
formulas that led there are the first that Z3 is asked about. It gets stuck on any value that it needs.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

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
    Variable,
    Xor,
    conjuncts,
)
from nl2fol.logic.limits import MAX_COUNT
from nl2fol.reasoning.deadline import Deadline
from nl2fol.reasoning.facts import Fact, Facts
from nl2fol.reasoning.relevance import Agenda
from nl2fol.reasoning.structure import Assignment, Structure, Unevaluable, guards, one_decides, parts


class _Cause(NamedTuple):
    """Why a fact was added: by which formula, given which facts, and whether there was another way."""

    position: int
    given: tuple[Fact, ...] = ()
    guessed: bool = False


class Chase:
    def __init__(self, formulas: Mapping[int, Formula], constants: Sequence[str]) -> None:
        self._formulas = formulas
        equations = {position: names for position, each in formulas.items() if (names := _equated(each))}
        self._constants = _numbered(constants, equations.values())
        self._named = len(set(self._constants.values()))  # things from this number on are witnesses
        self._banned: set[Fact] = set()
        self.suspects = set(equations)  # the positions of the formulas that may have led to a conflict
        self.steps = 0  # the most facts that one conflict was traced through
        self.stuck = False
        self._start()

    def _start(self) -> None:
        self._agenda = Agenda(self._formulas)
        self._things = list(range(self._named))
        self._facts = Facts()
        self._causes: dict[Fact, _Cause] = {}
        self._witnesses: dict[Hashable, int] = {}
        self._obstacles: list[Fact] = []  # the facts that stood in the way of what could not be mended

    def run(self, deadline: Deadline) -> Structure | None:
        """A model, or None once `stuck`. After OutOfTime, the next run goes on from there."""
        while not self.stuck:
            self._world = Structure(self._things, self._constants, self._facts.holds, deadline, self._facts)
            size = self._size()
            try:
                satisfied = all(map(self._satisfy, self._agenda.due(deadline)))
            except Unevaluable:
                self.stuck = True
                break
            if not satisfied:
                self._retreat()
            elif not self._things:
                self._things.append(0)  # no world is empty
            elif size == self._size():
                return self._world
        return None

    def _size(self) -> int:
        return len(self._facts) + len(self._things)

    def _satisfy(self, position: int) -> bool:
        formula, size = self._formulas[position], self._size()
        if self._world.value(formula, {}):
            return True
        given = tuple([self._world.fact(guard, {}) for guard in guards(formula, False)])
        if self._add(formula, True, {}, _Cause(position, given)) and size < self._size():
            return True
        self.suspects.add(position)
        return False

    def _retreat(self) -> None:
        """Trace the conflict back, and start again without the last guess that led to it."""
        blamed: set[Fact] = set()
        while self._obstacles:
            if (fact := self._obstacles.pop()) not in blamed and fact in self._causes:
                blamed.add(fact)
                self.suspects.add(self._causes[fact].position)
                self._obstacles += self._causes[fact].given
        guesses = [fact for fact, cause in self._causes.items() if cause.guessed and fact in blamed]
        self._banned.update(guesses[-1:])
        self.steps = max(self.steps, len(blamed))
        self.stuck = not guesses
        self._start()

    def _mend(self, formula: Formula, value: bool, assignment: Assignment, cause: _Cause) -> bool:
        """Add facts towards giving the formula this value. False if there is no way."""
        self._world.deadline.enforce()
        before = len(self._obstacles)
        if self._world.value(formula, assignment) == value or self._add(formula, value, assignment, cause):
            del self._obstacles[before:]
            return True
        return False

    def _add(self, formula: Formula, value: bool, assignment: Assignment, cause: _Cause) -> bool:
        """The same for a formula that is known to have the other value."""
        world, guess = self._world, _Cause(cause.position, cause.given, guessed=True)
        match formula:
            case Atom():
                return self._assert(world.fact(formula, assignment), value, cause)
            case Not(operand):
                return self._add(operand, not value, assignment, cause)
            case And() | Or() | Implies() if not one_decides(formula, value):
                return all(self._mend(*part, assignment, cause) for part in parts(formula, value))
            case Implies(body, head) if not any(isinstance(part, Not) for part in conjuncts(body)):
                return self._mend(head, True, assignment, cause) or self._mend(body, False, assignment, guess)
            case And() | Or() | Implies():  # one fact that a body denies stops all the rules with that body
                return any(self._mend(*part, assignment, guess) for part in parts(formula, value))
            case Iff(left, right) | Xor(left, right):
                alike = value == isinstance(formula, Iff)
                return any(
                    self._mend(left, side, assignment, guess)
                    and self._mend(right, side == alike, assignment, guess)
                    for side in (True, False)
                )
            case ForAll() | Exists() if not one_decides(formula, value):
                needed = guards(formula.body, not value)
                for case, _ in world.cases(formula, not value, assignment):
                    given = (*cause.given, *[world.fact(guard, case) for guard in needed])
                    if not self._mend(formula.body, value, case, cause._replace(given=given)):
                        return False
                return True
            case ForAll(variables, body) | Exists(variables, body):
                return self._mend(body, value, self._witnessed(formula, variables, assignment), cause)
            case Count(comparison, number, variable, body) if comparison == "=" or value == (
                comparison == "≥"
            ):
                if number > MAX_COUNT:
                    raise Unevaluable
                for copy in range(number + 1 - world.count(formula, assignment)):
                    if not self._mend(
                        body, True, self._witnessed(formula, [variable], assignment, copy), cause
                    ):
                        break
                    if world.value(formula, assignment) == value:
                        return True
        self._obstacles += cause.given
        return False

    def _assert(self, fact: Fact, value: bool, cause: _Cause) -> bool:
        if not value or fact in self._banned:
            self._obstacles += [fact, *cause.given]
            return False
        self._facts.add(*fact)
        self._causes[fact] = cause
        self._agenda.fill(fact[0])
        return True

    def _witnessed(
        self, formula: Formula, variables: Sequence[Variable], assignment: Assignment, copy: int = 0
    ) -> Assignment:
        """Named things get witnesses of their own. Unnamed ones share theirs, so the world stays finite."""
        owners = tuple([thing if thing < self._named else None for thing in assignment.values()])
        witnessed = dict(assignment)
        for variable in variables:
            key = id(formula), variable.name, owners, copy
            if key not in self._witnesses:
                self._witnesses[key] = len(self._things)
                self._things.append(len(self._things))
            witnessed[variable.name] = self._witnesses[key]
        return witnessed


def _equated(formula: Formula) -> tuple[str, str] | None:
    match formula:
        case Equal(Constant(one), Constant(other)):
            return one, other
    return None


def _numbered(constants: Sequence[str], equations: Iterable[tuple[str, str]]) -> dict[str, int]:
    """A thing for each constant: its own, unless an equation says otherwise."""
    aliases = {name: {name} for name in constants}
    for one, other in equations:
        smaller, larger = sorted([aliases[one], aliases[other]], key=len)
        if smaller is not larger:
            larger |= smaller
            aliases.update(dict.fromkeys(smaller, larger))
    things: dict[int, int] = {}
    return {name: things.setdefault(id(names), len(things)) for name, names in aliases.items()}
