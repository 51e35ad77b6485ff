"""The English model's tokens: one in for each word, and one tag out."""

from collections.abc import Container, Sequence
from functools import lru_cache

from nl2fol.english import closed_words, lexicon
from nl2fol.english.interpretation import interpret
from nl2fol.english.words import Words
from nl2fol.logic.formula import Formula
from nl2fol.models.codings.pointers import Spelling, Unencodable
from nl2fol.models.codings.word_tokens import UNKNOWN, class_tokens, is_ordinary

_SMALL_WORDS = {*closed_words.DETERMINERS, *closed_words.PREPOSITIONS, *closed_words.PRONOUNS, "and", "if"}


class TagCoding:
    spelling = Spelling()

    def write(self, formula: Formula, words: Words) -> list[str]:
        raise Unencodable("the English model learns from tags, which a formula does not give")

    def read(self, tokens: Sequence[str], words: Words) -> Formula:
        return interpret(words, tuple(tokens)).formula


def word_token(word: str, is_first: bool, known: Container[str]) -> str:
    return next((token for token in candidates(word, is_first) if token in known), UNKNOWN)


@lru_cache(maxsize=1 << 16)
def candidates(word: str, is_first: bool) -> tuple[str, ...]:
    """The tokens that could stand for a word, the most exact first. The first word's capital says nothing."""
    lower = word.lower()
    if word[0] == '"' and word[1:]:
        return ("<quoted>",)
    if word.lstrip("$€£#")[:1].isdigit():
        return (
            "<year>" if len(word) == 4 and word.isdigit() else "<number>" if word[-1].isdigit() else "<3rd>",
        )
    if any(character.isdigit() for character in word) or (len(word) > 1 and word[1].isupper()):
        return ("<CODE>",)
    if word != lower and not is_first and word != "I":
        shape = "<Names>" if word.endswith("s") else "<Name>"
        return (shape,) if lexicon.readings(lower) or lower in _SMALL_WORDS else (lower, shape)
    if "-" in lower[1:-1]:
        return (f"<-{class_tokens(lower.rpartition('-')[2])[1][1:]}", "<compound>")
    return (lower, *class_tokens(lower)) if is_ordinary(lower) else ()
