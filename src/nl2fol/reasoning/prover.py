"""The three questions: does it follow, is it consistent, do they say the same."""

from collections.abc import Iterable, Sequence

from nl2fol.logic.formula import Formula, Not, Xor
from nl2fol.logic.notations.unicode.textbook import Letters, as_textbooks
from nl2fol.logic.notations.unicode.tokens import spelling
from nl2fol.reasoning.admission import sentence
from nl2fol.reasoning.deadline import DEFAULT_TIMEOUT, Deadline, OutOfTime
from nl2fol.reasoning.renaming import find_renaming
from nl2fol.reasoning.signature import Symbol, sorts_of, symbols_of
from nl2fol.reasoning.solver import Clash, Model, Solver
from nl2fol.reasoning.verdict import Label, Verdict


def prove(
    premises: Iterable[Formula | str],
    conclusion: Formula | str,
    *,
    notation: str = "unicode",
    timeout: float = DEFAULT_TIMEOUT,
) -> Verdict:
    """Whether the conclusion is `true`, `false` or `unknown`, given premises that are not `inconsistent`.

    After `timeout` seconds the label is `timeout`. A formula that cannot be read raises ValueError.
    """
    deadline = Deadline.after(timeout)
    goal = _read(conclusion, notation, "the conclusion")
    try:
        question = _Question(_read_all(premises, notation, deadline), [goal, Not(goal)], deadline)
        with question.solver:
            return _entailment(question)
    except OutOfTime:
        return gave_up(timeout)


def check(
    formulas: Iterable[Formula | str], *, notation: str = "unicode", timeout: float = DEFAULT_TIMEOUT
) -> Verdict:
    """Whether the formulas are `consistent` or `inconsistent`; otherwise as `prove`."""
    deadline = Deadline.after(timeout)
    try:
        question = _Question(_read_all(formulas, notation, deadline), [], deadline)
        with question.solver:
            answer = question.ask()
            return (
                question.proof("inconsistent", answer) if isinstance(answer, Clash) else Verdict("consistent")
            )
    except OutOfTime:
        return gave_up(timeout)


def which_follow(
    premises: Sequence[Formula], conclusions: Sequence[Formula], deadline: Deadline
) -> dict[int, tuple[int, ...]]:
    """For each conclusion that follows from consistent premises, those that it needs. Raises OutOfTime."""
    question = _Question(premises, [*map(Not, conclusions)], deadline)
    with question.solver:
        answers = ((at, goal, question.ask(goal)) for at, goal in enumerate(question.goals))
        return {
            at: question.proof("true", answer, goal).used
            for at, goal, answer in answers
            if isinstance(answer, Clash)
        }


def equivalent(
    a: Formula | str,
    b: Formula | str,
    rename: bool = False,
    *,
    notation: str = "unicode",
    timeout: float = DEFAULT_TIMEOUT,
) -> Verdict:
    """Whether it is `true` or `false` that two formulas hold in the same worlds; otherwise as `prove`.

    `rename` allows a one-to-one renaming of constants, predicates and functions that keeps arities.
    """
    deadline = Deadline.after(timeout)
    first, second = _read(a, notation, "the first formula"), _read(b, notation, "the second formula")
    first, second = as_textbooks([first, second])
    try:
        if rename:
            renaming = find_renaming(first, second, _same, deadline)
            return Verdict("false") if renaming is None else Verdict("true", renaming=renaming)
        model = _difference(first, second, deadline)
    except OutOfTime:
        return gave_up(timeout)
    return Verdict("true") if model is None else Verdict("false", counter_model=model.describe(deadline))


class _Question:
    """The premises, followed by some goals, in one solver."""

    def __init__(self, premises: Sequence[Formula], goals: Sequence[Formula], deadline: Deadline) -> None:
        self.deadline = deadline
        read = [*premises, *goals]
        known, asked = symbols_of(premises, deadline), symbols_of(goals, deadline)
        if any(type(name) is Letters for name, _ in (*known, *asked)):
            read = as_textbooks(read)
            known, asked = (
                symbols_of(read[: len(premises)], deadline),
                symbols_of(read[len(premises) :], deadline),
            )
        self.strangers = [symbol for symbol in asked if symbol not in known]
        self.solver = Solver(read, known | asked, sorts_of(read, deadline))
        self.premises = range(len(premises))
        self.goals = range(len(premises), len(premises) + len(goals))

    def ask(self, *goals: int) -> Model | Clash:
        return self.solver.solve([*self.premises, *goals], self.deadline)

    def proof(self, label: Label, clash: Clash, *goals: int) -> Verdict:
        """Try the clash without each of its premises in turn, each try with its share of the time."""
        needed: list[int] = []
        untried = [member for member in clash.members if member in self.premises]
        minimal = True
        while untried and self.deadline.left() > 0:
            share = self.deadline.within(self.deadline.left() / (len(untried) + 1))
            member, answer = untried.pop(), None
            try:
                answer = self.solver.solve([*untried, *needed, *goals], share)
            except OutOfTime:
                minimal = False
            if isinstance(answer, Clash):
                untried = sorted(set(untried).intersection(answer.members))
            else:
                needed.append(member)
        return Verdict(label, tuple(sorted(needed + untried)), minimal and not untried)


def _entailment(question: _Question) -> Verdict:
    asserted, denied = question.goals
    without = question.ask(denied)
    if isinstance(without, Clash) and denied not in without.members:
        return question.proof("inconsistent", without)
    try:
        with_it = question.ask(asserted)
    except OutOfTime:
        if isinstance(without, Clash):
            return Verdict("timeout", reason=_UNCHECKED)
        raise
    if isinstance(without, Clash) and isinstance(with_it, Clash):
        members = {*without.members, *with_it.members} - {asserted, denied}
        return question.proof("inconsistent", Clash(sorted(members)))
    if isinstance(without, Clash):
        return question.proof("true", without, denied)
    if isinstance(with_it, Clash):
        return question.proof("false", with_it, asserted)
    model = without.describe(question.deadline)
    return Verdict("unknown", counter_model=model, reason=_unmentioned(question.strangers))


def _unmentioned(symbols: Sequence[Symbol]) -> str | None:
    """A misspelt name gives `unknown` too, so point at it."""
    names = [spelling(name) + (f"/{abs(arity)}" if arity else "") for name, arity in symbols]
    return f"no premise mentions {', '.join(names)}" if names else None


_UNCHECKED = "the conclusion follows, but time ran out before the premises were shown to be consistent"


def gave_up(seconds: float) -> Verdict:
    return Verdict("timeout", reason=f"no answer within {seconds:g} s")


def _difference(a: Formula, b: Formula, deadline: Deadline) -> Model | None:
    if a == b:
        return None
    with Solver([Xor(a, b)], symbols_of([a, b], deadline), sorts_of([a, b], deadline)) as solver:
        answer = solver.solve([0], deadline)
    return answer if isinstance(answer, Model) else None


def _same(a: Formula, b: Formula, deadline: Deadline) -> bool:
    return _difference(a, b, deadline) is None


def _read_all(formulas: Iterable[Formula | str], notation: str, deadline: Deadline) -> list[Formula]:
    if isinstance(formulas, str | Formula):
        raise TypeError("give a list of formulas, not one formula")
    return [_read(each, notation, f"premise {n}") for n, each in enumerate(deadline.over(formulas), 1)]


def _read(formula: Formula | str, notation: str, role: str) -> Formula:
    try:
        return sentence(formula, notation)
    except ValueError as error:
        raise ValueError(f"{role}: {error}") from error
