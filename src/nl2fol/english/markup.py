"""Tags, one for each word, and the markup in which people write them: `All [n humans] are [a mortal].`"""

import re

from nl2fol.english.words import Words, sentence_words, split

Tags = tuple[str, ...]

PLAIN = "[.]"
"""The tag of a word that the grammar knows by its spelling, such as "every", "is" or "of"."""
CONTENT = "navmrb"
"""Noun, adjective, verb, name, adverb, and a remark on "both". Each may span several words."""
MARKS = "hoe"
"""On one plain word: it attaches high, it refers to another than the topic, or it means "some"."""
REFUSALS = {
    "[!question]": "this is a question, not a statement",
    "[!command]": "this is a command or a request, not a statement",
    "[!language]": "this does not seem to be English",
    "[!nonsense]": "this does not seem to be a whole English sentence",
}
# `[n|]` starts a phrase straight after another of its kind.
TAGS = (PLAIN, *(f"[{kind}]" for kind in CONTENT + MARKS), *(f"[{kind}|]" for kind in CONTENT), *REFUSALS)

_SPAN = re.compile(r"\[(\w) ([^\[\]]+)\]")


def plain_text(markup: str) -> str:
    return markup.partition(" ")[2] if markup.startswith("!") else _SPAN.sub(r"\2", markup)


def read_markup(markup: str) -> tuple[Words, Tags]:
    """The words and their tags. `!command Sit down.` has one tag, for the whole. Raises ValueError."""
    words = sentence_words(plain_text(markup))
    if markup.startswith("!"):
        tags = [f"[{markup.partition(' ')[0]}]"]
    else:
        tags, pieces = [], _SPAN.split(markup)
        for before, kind, inside in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=False):
            tags += [PLAIN] * len(split(before))
            follows = kind in CONTENT and tags and tags[-1][1] == kind
            tags += [f"[{kind}|]" if follows else f"[{kind}]"] + [f"[{kind}]"] * (len(split(inside)) - 1)
        tags += [PLAIN] * len(split(pieces[-1]))
        if len(tags) != len(split(plain_text(markup))) or "[" in words or "]" in words:
            raise ValueError("a bracket is not closed, or it cuts a word or a quotation in two")
        del tags[len(words) :]
    if unknown := set(tags).difference(TAGS):
        raise ValueError(f"there is no tag {min(unknown)}")
    return words, tuple(tags)
