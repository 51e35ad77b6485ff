"""Facts to a formula: each variable is bound at the innermost place that holds all its uses."""

from dataclasses import dataclass
from functools import cache, lru_cache

from nl2fol.atomic.sound.references import PEOPLE
from nl2fol.logic.formula import Atom, Formula, Not, Or, Variable, conjunction, exists

THINGS = "abcdefghijklmnopqrst"
_ORDER = "".join(PEOPLE) + THINGS


@dataclass(frozen=True, slots=True)
class Negation:
    parts: list["Item"]


@dataclass(frozen=True, slots=True)
class Choice:
    sides: list[list["Item"]]


Fact = tuple[str, str]
"""A predicate, and the letters of its arguments."""
Item = Fact | Negation | Choice


def letters_in(parts: list[Item]) -> set[str]:
    letters: set[str] = set()
    for part in parts:
        letters.update(*([part[1]] if isinstance(part, tuple) else map(letters_in, _scopes(part))))
    return letters


def _scopes(part: Negation | Choice) -> list[list[Item]]:
    return [part.parts] if isinstance(part, Negation) else part.sides


def own_letters(parts: list[Item]) -> set[str]:
    """The variables that no single negation or alternative among the parts holds every use of."""
    own: set[str] = set()
    inner: set[str] = set()
    for part in parts:
        if isinstance(part, tuple):
            own.update(part[1])
        else:
            for letters in map(letters_in, _scopes(part)):
                own |= inner & letters
                inner |= letters
    return own


def close(parts: list[Item], bound: frozenset[str]) -> Formula:
    own = frozenset(own_letters(parts) - bound)
    return exists(variables(own), conjoin(parts, own, bound | own))


def conjoin(parts: list[Item], own: frozenset[str], bound: frozenset[str]) -> Formula:
    operands: list[Formula] = [_atom("Person", letter) for letter in PEOPLE if letter in own]
    for part in parts:
        if isinstance(part, tuple):
            operands.append(_atom(*part))
        elif isinstance(part, Negation):
            operands.append(Not(close(part.parts, bound)))
        else:
            operands.append(Or(tuple(close(side, bound) for side in part.sides)))
    return conjunction(operands)


@lru_cache(maxsize=1 << 16)
def _atom(predicate: str, letters: str) -> Atom:
    return Atom(predicate, tuple(map(Variable, letters)))


@cache
def variables(letters: frozenset[str]) -> tuple[Variable, ...]:
    return tuple(Variable(letter) for letter in _ORDER if letter in letters)
