"""Tagged words as the grammar reads them: one item for each phrase and each closed word."""

from dataclasses import dataclass

from nl2fol.english import closed_words as closed
from nl2fol.english.markup import CONTENT, MARKS, Tags
from nl2fol.english.retagging import retagged
from nl2fol.english.words import Words


@dataclass(frozen=True, slots=True)
class Item:
    words: Words
    kind: str = ""
    """A letter of `markup.CONTENT`; empty for a closed word."""
    mark: str = ""
    """A letter of `markup.MARKS`."""
    pairs: str = ""
    """For a conjunction, the word that it answers: "either", "neither" or "both"."""
    exclusive: bool | None = None
    """For "or", what a remark such as "but not both" says of it."""

    @property
    def word(self) -> str:
        return "" if self.kind else self.words[0]


_SEVERAL_WORDS = {
    tuple(phrase.split())
    for table in (
        *(closed.PREPOSITIONS, closed.MODALS, closed.DETERMINERS, closed.QUANTIFIERS),
        *(closed.COMPARISONS, closed.SYNONYMS),
    )
    for phrase in table
    if " " in phrase
}
_FIRST_WORDS = {phrase[0] for phrase in _SEVERAL_WORDS}
_LONGEST = max(map(len, _SEVERAL_WORDS))
_NEVER_HIDDEN = {*closed.NEGATIONS, *closed.QUANTIFIERS, "if", "unless", "iff", "either"}
_EMBEDDING = frozenset({"that", "whether", "what", "how", "why", "where", "who", "which", "when"})


def items_of(words: Words, tags: Tags) -> list[Item]:
    """Raises ValueError where a phrase would hide a word of logic in a name."""
    if len(words) != len(tags):
        raise ValueError("it does not account for every word")
    return _phrases(tuple(map(str.lower, words)), retagged(words, tags))


def _phrases(words: Words, tags: Tags) -> list[Item]:
    items: list[Item] = []
    at = 0
    while at < len(words):
        kind, end = tags[at][1], at + 1
        if kind not in "mb" and (length := _closed_phrase(words, tags, at)):
            kind, end = kind if kind in MARKS else ".", at + length
        if kind in CONTENT:
            while end < len(words) and tags[end] == f"[{kind}]":
                end += 1
            items.append(_content(words[at:end], kind))
        else:
            word = " ".join(words[at:end])
            if word in closed.ADVERBS:
                items.append(Item((word,), "r"))
            elif word := closed.SYNONYMS.get(word, word):
                items.append(Item((word,), mark=kind if kind in MARKS else ""))
        at = end
    return items


def _closed_phrase(words: Words, tags: Tags, at: int) -> int:
    """The length of the closed phrase of several words that starts here, if its tags allow one."""
    if words[at] in _FIRST_WORDS:
        for end in range(min(len(words), at + _LONGEST), at + 1, -1):
            cuts = end < len(words) and tags[end][1] in CONTENT and tags[end] == tags[end - 1]
            adverbial = words[at:end] == ("every", "time") and tags[at] == "[r]"
            if words[at:end] in _SEVERAL_WORDS and not cuts and "[m]" not in tags[at:end] and not adverbial:
                return end - at
    return 0


def _content(words: Words, kind: str) -> Item:
    is_clause = kind == "r" and words[0] in _EMBEDDING
    if kind in "navr" and not is_clause and (hidden := _NEVER_HIDDEN.intersection(words)):
        raise ValueError(f"it would hide {min(hidden)!r} inside a name")
    if kind != "b" and not any(character.isalnum() or character == "%" for character in "".join(words)):
        raise ValueError(f"it would make a name of {' '.join(words)!r}")
    return Item(words, kind)
