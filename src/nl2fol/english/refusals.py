"""Sentences that are refused on their words alone, before any model reads them."""

from nl2fol.english import closed_words as closed
from nl2fol.english.markup import REFUSALS
from nl2fol.english.words import Words, sentence_words

_SUPERLATIVE = frozenset({"the", "at", "'s", "second", "third", *closed.POSSESSIVES})
_PUNCTUATION = frozenset(',;:."-&/%')
_BEFORE_NOUNS = frozenset({*closed.DETERMINERS, *closed.POSSESSIVES})
_NEARLY = frozenset({"all", "every", "everyone", "everybody", "everything", "no", "none", "always", "never"})
_TOGETHER = frozenset({"each other", "one another", "vice versa", "respectively"})


def checked_words(sentence: str) -> Words:
    """Raises ValueError, with the reason."""
    words = sentence_words(sentence)
    if "?" in words:
        raise ValueError(REFUSALS["[!question]"])
    for word in words:
        if len(word) == 1 and not word.isalnum() and word not in _PUNCTUATION:
            raise ValueError(f"{word!r} is not a word; write the line in English, or as a formula")
    if any(
        a.islower() and b == "." and c.istitle() for a, b, c in zip(words, words[1:], words[2:], strict=False)
    ):
        raise ValueError("this is more than one sentence; give one a line, or use --paragraphs")
    plain = [word if at else word.lower() for at, word in enumerate(words)]  # a capital marks a name
    for at, (before, word, after) in enumerate(zip(["", *plain], plain, [*plain[1:], ""], strict=False)):
        if word == "most" and before not in _SUPERLATIVE:
            raise ValueError("first-order logic has no quantifier for 'most'")
        if word in ("almost", "nearly", "virtually") and after in _NEARLY:
            raise ValueError(f"first-order logic has no quantifier for '{word} {after}'")
        cares_for = after != "to" or not _BEFORE_NOUNS.isdisjoint(
            plain[at + 2 : at + 3]
        )  # "tends to her garden"
        hedge = word in closed.HEDGES and not (word.startswith("tend") and cares_for)
        if hedge and "both" not in plain[at : at + 4]:  # "or possibly both" is exact
            raise ValueError(f"first-order logic cannot say {word!r}: a rule has no exceptions")
        if word == "even" and after in ("if", "when") and before not in (*closed.BE, "be", "not", "or"):
            raise ValueError(f"it cannot read 'even {after}'; state the rest by itself")
        if word.endswith(("%", "percent")) and after == "of" and at < 4:
            raise ValueError("first-order logic has no quantifier for a percentage")
        if together := _TOGETHER.intersection((word, f"{word} {after}")):
            raise ValueError(f"it cannot spell out {min(together)!r}; state each direction")
    return words
