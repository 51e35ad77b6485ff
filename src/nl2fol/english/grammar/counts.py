"""Numbers before a noun: "at least three", "$5", "2 million"."""

from nl2fol.english import closed_words as closed
from nl2fol.english import lexicon
from nl2fol.english.grammar.parser import Found, Parser
from nl2fol.english.tree import (
    Nominal,
)
from nl2fol.logic.formula import Comparison

_SCALES = {("hundred",), ("thousand",), ("million",), ("billion",), ("dozen",), ("trillion",)}
_SAID_AS = {
    (None, 0): (),
    ("=", 0): ("exactly",),
    ("≥", 0): ("at", "least"),
    ("≥", 1): ("more", "than"),
    ("≤", 0): ("at", "most"),
    ("≤", -1): ("less", "than"),
}
"""One spelling for each comparison, so that "over 9" and "more than nine" make one name."""
_OR_MORE: dict[tuple[str, ...], Comparison] = {
    **{("or", word): "≥" for word in ("more", "older", "over", "above", "higher")},
    **{("or", word): "≤" for word in ("fewer", "less", "younger", "under", "below", "lower")},
}


def counts(parser: Parser, at: int) -> Found:
    start = at + (parser.words[at] in closed.COMPARISONS)
    word, end = parser.words[start].removesuffix(" of the").removesuffix(" of"), start + 1
    number = 2 if word in ("several", "multiple") else lexicon.number_of(word.replace(",", ""))
    while (number or word[-1:].isdigit()) and parser.text(end, end + 1) in _SCALES:
        number, word, end = None, "0", end + 1
    if (number is None and not word.lstrip("$€£")[:1].isdigit()) or parser.words[at].startswith("one of"):
        return
    comparison, offset = closed.COMPARISONS.get(parser.words[at], (None, 0))
    if not comparison and parser.text(end, end + 2) in _OR_MORE:
        comparison, end = _OR_MORE[parser.text(end, end + 2)], end + 2
    count = None if number is None or number + offset < 0 else (comparison or "≥", number + offset)
    exact = number is not None and word not in ("several", "multiple")
    amount = (*_SAID_AS[comparison, offset], str(number)) if exact else parser.text(at, end)
    nominal = Nominal("count" if comparison else "number", count=count, amount=amount)
    yield nominal, end + (parser.words[end] == "of" and parser.words[end + 1] == "the") * 2
