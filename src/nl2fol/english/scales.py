"""The scale behind an adjective or a noun: "taller", "shorter" and "height" speak of one number."""

from nl2fol.english import wordnet
from nl2fol.english.closed_words import listed, table

_RISING = table(
    age="old aged",
    height="tall",
    weight="heavy",
    length="long",
    width="wide broad",
    depth="deep",
    size="big large huge",
    speed="fast quick",
    temperature="hot warm",
    price="expensive costly worth",
    amount="high great more less",
    date="late",
    loudness="loud noisy",
    quality="good",
)
_FALLING = table(
    age="young",
    height="short",
    weight="light",
    width="narrow",
    depth="shallow",
    size="small little tiny",
    speed="slow",
    temperature="cold cool",
    price="cheap",
    amount="low",
    date="early",
    loudness="soft quiet",
    quality="bad",
)
ATTRIBUTES = {name: name for name in _RISING.values()} | table(
    price="cost", weight="mass", duration="duration", amount="value total"
)
"""Nouns that name a scale."""
MEASURING = table(price="cost", weight="weigh", duration="last", length="measure", amount="total equal")
"""Verbs whose object is the subject's own amount."""
PASSING = table(**{">": "exceed surpass", "≥": "reach"})
MOVING = listed("go fall rise drop stay remain come")
"""With "over" or "below" and an amount, each is "is"."""
BY_KIND = listed(
    "big large huge small little tiny tall short long heavy fast slow good bad great skilled skilful"
)
"""How much it takes depends on the noun: a large ant is no large animal."""


def scale_of(adjective: str) -> tuple[str, bool]:
    """The scale's name, and whether more of the adjective is more on it."""
    if adjective in _RISING or adjective in _FALLING:
        return (_RISING[adjective], True) if adjective in _RISING else (_FALLING[adjective], False)
    opposite = wordnet.entry(adjective, "a").opposite
    if not opposite or wordnet.entry(opposite, "a").opposite != adjective:
        return f"how {adjective}", True
    chosen = min(adjective, opposite, key=lambda word: (len(word), word))
    return f"how {chosen}", chosen == adjective
