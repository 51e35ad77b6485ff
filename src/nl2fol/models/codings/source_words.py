"""The words of a sentence, as a model reads them.

Words are in lower case. Anything in upper case is a mark that we added, so a user's word is never one.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from itertools import groupby

from nl2fol.atomic.statement import MAX_WORDS, Statement, bare, event_words, inference_words, read_statement
from nl2fol.english import lexicon

Words = tuple[str, ...]

_ECHOES = ("ECHO1", "ECHO2", "ECHO3")
_DEFINITION_WORD = re.compile(r"\w+(?:[-'/.+]\w+)*|\S")
_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3}\b)")
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}
MAX_SOURCE = MAX_WORDS + 20
"""Words and marks together."""


def thesis_words(line: str) -> Words:
    statement = read_statement(line)
    if reason := statement.outside_thesis():
        raise ValueError(f"the thesis style has no rule for this: {reason}")
    # The thesis shares a variable when an object starts with the event's four-letter object.
    return _statement_words(statement, lambda word: word if len(word) == 4 else "", lambda word: word[:4])


def sound_words(line: str) -> Words:
    statement = read_statement(line)
    if reason := statement.outside_sound():
        raise ValueError(reason)
    return _statement_words(statement, _noun, _noun)


@lru_cache(maxsize=1 << 16)
def _noun(word: str) -> str:
    word = bare(word)
    readings = lexicon.readings(word)
    if len(word) < 2 or word.startswith("person") or word in _NOT_NOUNS:
        return ""
    return lexicon.lemma(word, "noun") if "noun" in readings or not readings else ""


_NOT_NOUNS = frozenset({"the", "an", "to", "of", "in", "on", "at", "for", "with", "and", "or", "it", "is"})


def _statement_words(
    statement: Statement, event_key: Callable[[str], str], inference_key: Callable[[str], str]
) -> Words:
    """The statement, with a numbered mark after each word that its two halves share.

    A model sees a rare word only as its class, so it could not tell that the word comes twice.
    """
    event = [word.lower() for word in event_words(statement.event)]
    inference = [word.lower() for word in inference_words(statement.inference)]
    repeated = set(map(inference_key, inference))
    shared = dict.fromkeys(key for key in map(event_key, event) if key and key in repeated)
    if not shared:
        return (*event, statement.relation.upper(), *inference)
    marks = dict(zip(shared, _ECHOES, strict=False))

    def marked(words: list[str], key: Callable[[str], str]) -> list[str]:
        return [each for word in words for each in (word, marks.get(key(word))) if each]

    return (*marked(event, event_key), statement.relation.upper(), *marked(inference, inference_key))


def dket_words(line: str) -> Words:
    """DKET's sentences are split already, and its formulas keep their letter case."""
    return tuple(line.split())


def definition_words(line: str) -> Words:
    """A number of several words, or with commas, becomes one word in digits."""
    line = _THOUSANDS_COMMA.sub(
        "", unicodedata.normalize("NFKC", line).replace("’", "'").replace("\ufeff", "")
    )
    words = [word if word == "NUM" else word.lower() for word in _DEFINITION_WORD.findall(line)]
    words = [word for at, word in enumerate(words) if not _inside_number(words, at)]
    runs = groupby(words, lambda word: word in _SCALES or lexicon.number_of(word) is not None)
    return tuple(word for is_number, run in runs for word in (_number(list(run)) if is_number else run))


def _inside_number(words: list[str], at: int) -> bool:
    """The "a" and the "and" of "a hundred and five", but not the "and" of "one hundred and two hundred"."""
    if words[at] not in ("a", "and"):
        return False
    after, next_after = [*words[at + 1 : at + 3], "", ""][:2]
    if words[at] == "a":
        return after in _SCALES
    scale = _SCALES.get(words[at - 1], 0) if at else 0
    return after in lexicon.number_words() and scale > _SCALES.get(next_after, 0)


def _number(words: list[str]) -> list[str]:
    """`two hundred` gives `200`. Numbers that only stand side by side stay apart."""
    total = part = 0
    for word in words:
        if scale := _SCALES.get(word):
            part = (part or 1) * scale
            total, part = (total + part, 0) if scale >= 1000 else (total, part)
            continue
        value = lexicon.number_of(word) or 0
        if (not word[0].isalpha() and word != words[0]) or (
            part % 100 and (part % 10 or part % 100 < 20 or value > 9)
        ):
            return words
        part += value
    return [str(total + part)] if words[1:] or words[0] in _SCALES else words
