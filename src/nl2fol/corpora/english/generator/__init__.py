"""Marked-up English sentences from the grammar in `rules/`: grammatical, but seldom sensible."""

import re
from collections.abc import Iterator, Sequence
from random import Random

from nl2fol.corpora.english.generator.draw import Draw
from nl2fol.corpora.english.generator.expansion import expand
from nl2fol.corpora.english.generator.spelling import finished
from nl2fol.corpora.english.generator.vocabulary import vocabulary
from nl2fol.english.markup import plain_text

LONGEST = 60
"""In words."""

_KINDS = (
    *[("short", 0)] * 42,
    *[("statement", 0)] * 16,
    *[("statement", 1)] * 22,
    *[("statement", 2)] * 32,
    *[("statement", 4)] * 34,
    *[("statement", 7)] * 34,
    *[("long", 12)] * 12,
    *[("question", 1)] * 2,
    *[("command", 1)] * 3,
    *[("nonsense", 1)] * 3,
)
"""A rule, and how many times the sentence may grow."""
_UNFINISHED = re.compile(r" (?:the|an?|every|and|or|if|unless|whose|their|either|neither)(?= )")


def sentences(random: Random, seen: Sequence[str] = ()) -> Iterator[str]:
    """Markup lines without end. Many of their content words come from the marked-up lines in `seen`."""
    words = vocabulary(tuple(seen))
    while True:
        kind, growth = random.choice(_KINDS)
        draw = Draw(random, words, growth)
        line = _nonsense(draw) if kind == "nonsense" else finished(expand(kind, draw))
        if kind in ("question", "command", "nonsense"):
            yield f"!{kind} {plain_text(line)}" + "." * draw.chance(0.6 if kind == "command" else 0.3)
        elif line.count(" ") - line.count("[") < LONGEST:
            yield line + "."


def _nonsense(draw: Draw) -> str:
    """A statement cut short or scrambled, or else a bare noun phrase."""
    text = plain_text(finished(expand("statement", draw)))
    words, cuts = re.sub("[,;()]", "", text).split(), list(_UNFINISHED.finditer(text))
    if cuts and draw.chance(0.3):
        return text[: draw.pick(cuts).end()]
    if 8 <= len(words) <= 30 and draw.chance(0.8):  # fewer words may fall into a sentence by chance
        words[0] = words[0].lower()
        draw.random.shuffle(words)
        return finished(" ".join(words))
    return finished(expand("fragment", draw))
