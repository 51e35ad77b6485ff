"""New sentences from labelled ones, by swapping phrases for others of the same kind and form."""

import re
from collections import defaultdict
from collections.abc import Iterable
from random import Random

from nl2fol.english.inflection import base, is_gerund, is_participle, is_plural

_PHRASE = re.compile(r"\[([navm]) ([^\[\]]+)\](?=( \[| by| to| than)?)")
_FIXED = frozenset({"have", "do", "exist", "make", "help", "let", "considered", "called", "able", "own"})


class Swapper:
    def __init__(self, lines: Iterable[str]) -> None:
        self._phrases: dict[object, list[str]] = defaultdict(list)
        for line in lines:
            for found in _PHRASE.finditer(line):
                if form := _form(found):
                    self._phrases[form].append(found[0])

    def __call__(self, line: str, random: Random, chance: float) -> str:
        def swapped(found: re.Match[str]) -> str:
            others = self._phrases.get(_form(found)) if random.random() < chance else None
            return random.choice(others) if others else found[0]

        return _PHRASE.sub(swapped, line)


def _form(found: re.Match[str]) -> object:
    """What a phrase must share with its replacement. None for one that the grammar knows by name."""
    kind, words, follows = found[1], tuple(found[2].lower().split()), found[3]
    if words[0] in _FIXED or (kind == "v" and base(words[0]) in _FIXED):
        return None
    if kind == "n":
        return (
            kind,
            is_plural(words),
            found.start() == 0,
            found.string.endswith((" a ", " an "), 0, found.start()),
        )
    if kind == "v":
        verb = words[0]
        return kind, base(verb) == verb, is_gerund(verb), verb.endswith("s"), is_participle(verb), follows
    return kind, found.start() == 0, kind == "a" and (is_participle(words[-1]), follows)
