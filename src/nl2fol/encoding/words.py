"""The words of a sentence, as a model reads them.

Words are in lower case. Anything in upper case is a mark that we added, so a user's word is never one.
"""

import re
from collections.abc import Callable
from functools import lru_cache

from nl2fol import lexicon
from nl2fol.statement import MAX_WORDS, Statement, bare, event_words, inference_words, read_statement

Words = tuple[str, ...]

_ECHOES = ("ECHO1", "ECHO2", "ECHO3")
_DEFINITION_WORD = re.compile(r"\w+(?:[-'’/.+]\w+)*|\S")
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
    if statement.says_nothing:
        raise ValueError("the inference is empty or 'none'")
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
    return tuple(word if word == "NUM" else word.lower() for word in _DEFINITION_WORD.findall(line))
