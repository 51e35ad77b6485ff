"""A theory's table of symbols: readable, legal in the format, and never shared by two names."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple
from unicodedata import combining, normalize

from nl2fol.logic.notations.text import comment
from nl2fol.logic.notations.unicode.tokens import spelling
from nl2fol.logic.sorts import Symbol

OWN_PREFIX = "fol_"  # of the predicates and functions that an export adds; no name is spelt with it

_LETTERS = {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ð": "d", "đ": "d", "þ": "th", "ł": "l", "ı": "i"}
_SIGNS = {"+": "_plus_", "'": ""}


class Entry(NamedTuple):
    name: str
    arity: int | None  # as in a `Symbol`
    symbol: str

    def note(self, mark: str) -> str:
        """A comment that says which name this is, where the symbol alone does not."""
        if self.symbol.lower() == self.name.lower():
            return ""
        arity = "" if self.arity is None else f"/{abs(self.arity)}"
        return comment(mark, f"{self.symbol} stands for {spelling(self.name)}{arity}")


def identifier(name: str) -> str:
    """ASCII letters, digits and underscores, a letter first: `Crêpe day` gives `Crepe_day`."""
    if not (name.isascii() and name.isalnum()):
        name = re.sub("_+", "_", "".join(map(_ascii, normalize("NFKD", name)))).strip("_") or "unnamed"
    return f"n{name}" if name[0].isdigit() or name.lower().startswith(OWN_PREFIX) else name


def _ascii(character: str) -> str:
    if character.isascii():
        return character if character.isalnum() else _SIGNS.get(character, "_")
    if plain := _LETTERS.get(character.lower()):
        return plain if character.islower() else plain.capitalize()
    return "" if combining(character) else f"_u{ord(character):x}_"


def lower_identifier(name: str) -> str:
    """The same with a small letter first: `WantToHang` gives `wantToHang`, and `TVShow` gives `tvShow`."""
    return re.sub("^[A-Z]+(?![a-z])|^[A-Z]", lambda capitals: capitals[0].lower(), identifier(name))


class Blanks:
    """Stands in for `Symbols` in a draft, which `template.format(symbols.all_of(names))` completes.

    A template thus holds no word of the user's, and no brace but those of its blanks.
    """

    def __init__(self) -> None:
        self.names: dict[Symbol, str] = {}

    def of(self, name: str, arity: int | None = None) -> str:
        return self.names.setdefault((name, arity), f"{{0[{len(self.names)}]}}")


class Symbols:
    """The first name to ask for a spelling gets it; later ones get `_2`, `_3`. A reserved word gets `_`.

    With `overloading`, the format itself tells arities apart, so a name has one symbol for them all. It
    also tells constants from predicates, so neither takes a spelling from the other.
    """

    def __init__(
        self,
        spell: Callable[[str], str],
        reserved: Callable[[str, int | None], bool] = lambda symbol, arity: False,
        overloading: bool = False,
    ) -> None:
        self.table: dict[Symbol, str] = {}
        self._spell, self._reserved, self._overloading = spell, reserved, overloading
        self._taken: set[tuple[str, bool]] = set()
        self._given: dict[tuple[str, str, bool, bool], str] = {}
        self._copies: dict[tuple[str, bool], int] = {}
        self._new: list[Entry] = []

    def of(self, name: str, arity: int | None = None) -> str:
        """The symbol of a predicate or a function, or with no arity, of a constant."""
        return self.table.get((name, arity)) or self._enter(name, arity)

    def all_of(self, keys: Iterable[Symbol]) -> list[str]:
        return [self.table.get(key) or self._enter(*key) for key in keys]

    def take_new(self) -> list[Entry]:
        """The entries made since the last call, which the theory has yet to declare."""
        new, self._new = self._new, []
        return new

    def _enter(self, name: str, arity: int | None) -> str:
        stem = self._spell(name)
        wanted = f"{stem}_" if self._reserved(stem, arity) else stem
        apart = self._overloading and arity is None
        use = name, wanted, apart, (arity or 0) < 0
        symbol = self._given.get(use) or self._unused(stem, wanted, apart)
        if self._overloading:
            self._given[use] = symbol
        self.table[name, arity] = symbol
        self._new.append(Entry(name, arity, symbol))
        return symbol

    def _unused(self, stem: str, symbol: str, apart: bool) -> str:
        while (symbol, apart) in self._taken:
            copies = self._copies[stem, apart] = self._copies.get((stem, apart), 1) + 1
            symbol = f"{stem}_{copies}"
        self._taken.add((symbol, apart))
        return symbol
