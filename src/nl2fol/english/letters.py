"""Letters as textbooks use them: "All A are B", "if x likes y", "if P then Q"."""

import re
from collections.abc import Sequence
from typing import Literal

from nl2fol.english.closed_words import listed
from nl2fol.english.words import Word

Binder = tuple[Literal["every", "some"], str]

_VARIABLES = listed("x y z")
_CLASS_OPENERS = listed("all some no every each only any")
_AFTER_CLASS = listed("is are and or nor that which who , ;")
_BEFORE_CLASS = _CLASS_OPENERS | listed("is are not a an and or nor either neither both also")
_CONNECTIVES = listed("if then and or not either neither nor both only unless but iff , ; ( )")
_BINDER = re.compile(
    r"(?:(for) (?:all|every|each|any)|there (?:is|exists) (?:an?|some)) ([xyz]) (?:, )?(?:such that )?"
)


def binders(words: Sequence[Word]) -> tuple[list[Binder], Sequence[Word]]:
    """An opening such as "for all x there is a y such that", and the words after it."""
    found: list[Binder] = []
    while words[0].text.lower() in ("for", "there"):
        match = _BINDER.match("".join(f"{word.text.lower()} " for word in words[:8]))
        if not match or match[0].count(" ") == len(words):
            break
        found.append(("every" if match[1] else "some", match[2]))
        words = words[match[0].count(" ") :]
    return found, words


def letter_sense(words: Sequence[Word], lows: list[str], at: int, is_bound: bool) -> str:
    """What a lone letter stands for: a `class`, a `variable`, a `proposition`, or nothing of the kind."""

    def is_class(at: int) -> bool:
        after = lows[at + 1] if at + 1 < len(lows) else "is"
        return (
            len(lows[at]) == 1
            and words[at].text.isupper()
            and (lows[at] not in "ai" or after in _AFTER_CLASS)
        )

    if (
        lows[at].isalpha()
        and lows[1:]
        and all(low in _CONNECTIVES or (len(low) == 1 and low.isalpha()) for low in lows)
    ):
        return "proposition"
    has_class = any(is_class(each) and lows[each - 1] in _CLASS_OPENERS for each in range(1, len(words)))
    if at and is_class(at) and lows[at - 1] in (_BEFORE_CLASS if has_class else ()):
        return "class"
    stands_alone = at < 2 or not words[at - 1].text.istitle()
    return "variable" if lows[at] in _VARIABLES and stands_alone and (is_bound or "if" in lows) else ""
