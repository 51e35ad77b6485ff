"""What the prover answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NoReturn

from nl2fol.logic.formula import Atom, Equal, Formula
from nl2fol.logic.notations.unicode.tokens import spelling

Label = Literal["true", "false", "unknown", "consistent", "inconsistent", "timeout", "untranslated"]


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

    def __bool__(self) -> NoReturn:
        raise TypeError(f'a Verdict has no truth value; compare its label, which is "{self.label}"')
