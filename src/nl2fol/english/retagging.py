"""Tags that spelling settles, set one way, so that a word has the same name in every sentence."""

from nl2fol.english import closed_words as closed
from nl2fol.english import lexicon
from nl2fol.english.inflection import is_gerund, is_participle
from nl2fol.english.markup import PLAIN, Tags
from nl2fol.english.words import Words

_LOGICAL = {*closed.QUANTIFIERS, *closed.PRONOUNS, "every", "each", "all", "some", "any", "and", "or"}
_NATIONALITY = ("an", "sh", "ese", "ch", "i", "ek", "iss", "ic", "ine", "ern")
_BEFORE_A_STATE = {*closed.BE, "not", "be", "been"}


def retagged(words: Words, tags: Tags) -> Tags:
    new = [_of_one_word(words, tags, at) for at in range(len(words))]
    for at in range(1, len(words)):
        if (start := _name_ending_in_noun(words, new, at)) is not None:
            new[start : at + 1] = ["[n]"] * (at + 1 - start)
    for at in reversed(range(1, len(words) - 1)):
        if new[at + 1] == "[n]" and words[at][0].isupper():
            if new[at][1] == "a" and not words[at].endswith(_NATIONALITY):  # "Linux servers"
                new[at] = "[n]"
            elif (
                new[at - 1] == PLAIN
                and words[at + 1].islower()
                and words[at].endswith(("ish", "ese", "ian", "ican"))
            ):
                new[at] = "[a]"  # "a Polish physicist"
    return tuple(new)


def _of_one_word(words: Words, tags: Tags, at: int) -> str:
    """The tag of a word that is a phrase by itself."""
    word, kind = words[at], tags[at][1]
    neighbours = [tag[1] for tag in (*tags[at - 1 : at], *tags[at + 1 : at + 2])]
    if kind not in "navm" or kind in neighbours:
        return tags[at]
    if (word if at else word.lower()) in _LOGICAL:
        return PLAIN
    if word.isdigit() and words[at + 1 : at + 2] == ("or",) and tags[at + 2 : at + 3] == ("[a]",):
        return PLAIN  # "18 or older"
    if kind not in "na" or not at or words[at - 1] not in _BEFORE_A_STATE:
        return tags[at]
    classes, before_noun = lexicon.readings(word), tags[at + 1 : at + 2] == ("[n]",)
    if kind == "a" and classes and "adj" not in classes and not (before_noun or is_participle(word)):
        return "[v]" if is_gerund(word) else "[n]" if "noun" in classes else tags[at]
    return "[m]" if word.istitle() and not (before_noun or word.endswith((*_NATIONALITY, "s"))) else tags[at]


def _name_ending_in_noun(words: Words, tags: list[str], end: int) -> int | None:
    """Where a supposed name starts that ends here in a common noun, as "Russian banks" does."""
    last = tags[end] == "[m]" and tags[end + 1 : end + 2] != ["[m]"] and tags[end - 1][1] == "m"
    if not (last and words[end].islower() and "noun" in lexicon.readings(words[end])):
        return None
    start = end
    while start and tags[start] == "[m]" and tags[start - 1][1] == "m":
        start -= 1
    plain = all(word.isalnum() or "-" in word for word in words[start:end])
    return start if plain and not words[start].islower() else None
