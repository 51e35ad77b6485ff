"""Names in the tree are one token (`ToHang`); the thesis and DKET write them as words (`to hang`).

The two spellings map one to one, so different names never merge.
"""

from collections.abc import Iterable
from functools import lru_cache


def name_from_words(words: Iterable[str]) -> str:
    """`wait 2 hours` gives `Wait_2Hours`. Each word must be non-empty and free of white space."""
    first, *rest = words
    return _piece(first).removeprefix("_") + "".join(map(_piece, rest))


@lru_cache(maxsize=1 << 16)
def _piece(word: str) -> str:
    if "_" in word or any(map(str.isupper, word)):
        return f" {word} "  # it holds a mark that would start another word, so fence it off
    capital = word[0].upper()
    if capital.isupper() and len(capital) == 1 and capital.lower() == word[0]:
        return capital + word[1:]
    return "_" + word


@lru_cache(maxsize=1 << 16)
def words_of_name(name: str) -> tuple[str, ...] | None:
    """The words that `name_from_words` turns into this name, or None where there are none."""
    words: list[str] = []
    for index, part in enumerate(name.split(" ")):
        if index % 2:
            words += part.split()
        else:
            words += "".join(f" {c.lower()}" if c.isupper() else c for c in part).replace("_", " ").split()
    return tuple(words) if words and name_from_words(words) == name else None
