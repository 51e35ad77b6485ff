"""Random sentences for language modelling: the slides' Algorithm 1."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from nl2fol.studies.connectives.data.prefix import CONNECTIVES, NOT, Prefix, renamed, symbols_of, truth_table

SENTENCES = {"train": 500_000, "validation": 50_000}


@dataclass(frozen=True)
class Language:
    """The defaults are the slides'."""

    symbols: int = 30_000
    connectives: int = 13
    variables: int = 5
    """The most symbols in one sentence or pair."""
    zipf: bool = False
    """Draw the symbol of rank r about as often as 1/r, instead of all alike."""

    def vocabulary(self, count: int, random: Random) -> list[int]:
        chosen: dict[int, None] = {}
        while len(chosen) < count:
            share = random.random()
            chosen[int((self.symbols + 1) ** share) - 1 if self.zipf else int(self.symbols * share)] = None
        return list(chosen)


class Sentence(NamedTuple):
    prefix: Prefix
    assignment: tuple[tuple[int, bool], ...]
    value: bool
    """Of the sentence under the assignment."""


def shape(connectives: int, variables: int, random: Random) -> Prefix:
    """Each connective goes into a random open place; the places left get symbols below `variables`."""
    draw = random.random  # several times quicker than `choice`
    nodes: list[int] = []
    places = [0]  # for each open place, left to right, how many connectives come before it
    for _ in range(connectives):
        connective, at = CONNECTIVES[int(4 * draw())], int(len(places) * draw())
        nodes.insert(places[at], connective)
        places[at:] = [before + 1 for before in places[at:]]
        if connective != NOT:
            places.insert(at, places[at])
    for before in reversed(places):
        nodes.insert(before, int(variables * draw()))
    return tuple(nodes)


def drawn(language: Language, variables: int, random: Random, satisfiable: bool = True) -> tuple[Prefix, int]:
    """A shape and its truth table."""
    while True:
        prefix = shape(1 + int(language.connectives * random.random()), variables, random)
        if (table := truth_table(prefix, variables)) or not satisfiable:
            return prefix, table


def sentences(count: int, seed: str, language: Language, false: bool = False) -> Iterator[Sentence]:
    """Satisfiable sentences, each with a random assignment that makes it true.

    With `false`, contradictions are kept, and a coin decides the value of a sentence that can have both.
    """
    random = Random(f"sentences {seed}")
    for _ in range(count):
        variables = 1 + int(language.variables * random.random())
        prefix, table = drawn(language, variables, random, satisfiable=not false)
        falsifying = table ^ ((1 << 2**variables) - 1)
        value = not (false and falsifying and (not table or random.random() < 0.5))
        while (table >> (world := random.getrandbits(variables)) & 1) != value:
            pass
        names = language.vocabulary(variables, random)
        assignment = tuple([(names[each], bool(world >> each & 1)) for each in symbols_of(prefix)])
        yield Sentence(renamed(prefix, names), assignment, value)
