"""What the prover answers."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, Literal, NamedTuple, NoReturn, TypeVar

from nl2fol.logic.formula import Atom, Equal, Formula
from nl2fol.logic.notations.unicode.tokens import spelling

Label = Literal["true", "false", "unknown", "consistent", "inconsistent", "timeout", "untranslated"]
T = TypeVar("T")


class Finding(NamedTuple):
    """A conflict or a violation."""

    lines: tuple[int, ...]
    """The positions of a minimal set of premises."""
    case: str
    """In English: for whom the rules clash, or who breaks which duty."""


class Way(NamedTuple):
    """Facts, as English clauses, that would settle an open question; and the label that they would give."""

    label: Label
    facts: tuple[str, ...]


class Step(NamedTuple):
    """The position of a premise and, in English, what follows once it is added to the steps before."""

    line: int
    so: str | None = None


def as_sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


class Later(Generic[T]):
    """Evidence that takes time, and so is worked out only when it is first read."""

    def __init__(self, work: Callable[[], Sequence[T]]) -> None:
        self._work = work

    @cached_property
    def _found(self) -> Sequence[T]:
        return self._work()

    def __iter__(self) -> Iterator[T]:
        return iter(self._found)


@dataclass(frozen=True, slots=True)
class CounterModel:
    """A finite world: its things, each with all its names, and its facts. Every other atom is false.

    The values of functions follow the atoms, as equations. A value that is not listed does not matter.
    """

    things: tuple[tuple[str, ...], ...]
    facts: tuple[Atom | Equal, ...]

    def __str__(self) -> str:
        things = ", ".join(" = ".join(map(spelling, names)) for names in self.things)
        facts = ", ".join(map(str, self.facts)) or "none"
        return f"things: {things}\nfacts: {facts}"


@dataclass(frozen=True, slots=True)
class Verdict:
    """A label and its evidence. It has no truth value, so that a time-out cannot be read as "no"."""

    label: Label
    used: tuple[int, ...] = ()
    """The positions, from 0, of the premises that a proof needs or that clash."""
    minimal: bool = False
    """Whether it was shown in time that none of `used` can be left out."""
    counter_model: CounterModel | None = None
    renaming: Mapping[tuple[str, int | None], str] = field(default_factory=dict, hash=False)
    """What makes two formulas equivalent: from (name, arity) in the first to a name in the second.

    A constant's arity is None, and a function's is negated."""
    reason: str | None = None
    """Why the label is `timeout` or `untranslated`; for `unknown`, any names that no premise has."""
    # The rest say how English was read, and are empty for a problem of formulas alone.
    formulas: tuple[Formula | None, ...] = field(default=(), repr=False)
    """One for each premise; None where it was not translated."""
    conclusion: Formula | None = field(default=None, repr=False)
    untranslated: Mapping[int, str] = field(default_factory=dict, hash=False)
    """The reason for each premise that was left out, by its position."""
    meanings: tuple[Formula, ...] = field(default=(), repr=False)
    """What the proof or the clash assumes of long names, beyond the premises."""
    answers: tuple[str, ...] = field(default=(), repr=False)
    """For a question with "who" or "which", the names as the text writes them."""
    assumed: tuple[str, ...] = field(default=(), repr=False)
    """The sentences that `assume` added and the proof used."""
    conflicts: tuple[Finding, ...] = field(default=(), repr=False)
    violations: tuple[Finding, ...] = field(default=(), repr=False)
    ways: Iterable[Way] = field(default=(), repr=False, compare=False)
    steps: Iterable[Step] = field(default=(), repr=False, compare=False)

    @property
    def depends_on(self) -> tuple[tuple[str, ...], ...]:
        """For an open question: up to three sets of English sentences, each enough to settle it."""
        return tuple(tuple(map(as_sentence, way.facts)) for way in self.ways)

    def __bool__(self) -> NoReturn:
        raise TypeError(f'a Verdict has no truth value; compare its label, which is "{self.label}"')
