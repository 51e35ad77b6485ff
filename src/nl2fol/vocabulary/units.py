"""A known term becomes one unit before the parser runs, so that the parser cannot take it apart."""

import re
from collections.abc import Sequence
from itertools import pairwise

from nl2fol.english import closed_words as closed
from nl2fol.english import inflection
from nl2fol.english.chunks import Chunk, chunked
from nl2fol.english.words import Word
from nl2fol.vocabulary.terms import PORTION, Term, Vocabulary, key

_HAVING = {"has": "contains", "have": "contain", "having": "containing"}
"""What the parser sees for "has as parts"."""
_OUTSIDE = {*closed.DETERMINERS, *closed.RELATIVES, *_HAVING} | closed.listed(
    "and or of in on at to from by with as is are"
)
_AFTER_PHRASE = closed.listed(", ; ? and or but nor if unless then is are does do has have can may must")
_ID = re.compile(r"\( ([A-Za-z]+) : (\w+) \)")
Unit = tuple[int, Term, str]
"""Where its words start, its term, and the word that the parser sees."""


def known_chunks(vocabulary: Vocabulary, words: Sequence[Word]) -> list[Chunk]:
    """As `chunked`. A unit has the words of its term's label, whichever synonym the sentence used."""
    shown: list[Word] = []
    units: dict[int, tuple[Word, ...]] = {}
    end = len(words)
    while end:  # from the right, since a term ends with its noun
        found = _by_id(vocabulary, words, end) or _by_noun(vocabulary, words, end)
        found = _phrase(vocabulary, words, end) or found or _having(vocabulary, words, end)
        start, term, text = found or (end - 1, None, words[end - 1].text)
        if term and term.kind == "class" and _is_portion(words, start):
            start, text = start - 2, _noun(words[start - 2])
        shown.append(Word(text, *(span := (words[start].start, words[end - 1].end))))
        if term:
            # The reader takes a verb's last word for the verb, and `plain_head` then drops it.
            texts = [term.label, text] if term.kind == "role" else term.label.split()
            units[span[0]] = tuple(Word(each, *span) for each in texts)
        end = start
    chunks = chunked(shown[::-1])
    for chunk in chunks if units else ():
        chunk.words = [each for word in chunk.words for each in units.get(word.start, (word,))]
    return chunks


def plain_head(head: tuple[Word, ...]) -> tuple[Word, ...]:
    """Of a verb: for a unit, the words of its role."""
    if " " not in head[0].text:
        return head
    return tuple(head[0]._replace(text=each) for each in key(head[0].text, "role").split())


def _text(words: Sequence[Word]) -> str:
    return " ".join(word.text for word in words)


def _noun(head: Word) -> str:
    low = head.text.lower()
    return "organ" if inflection.singular(low) == low else "organs"


def _by_noun(vocabulary: Vocabulary, words: Sequence[Word], end: int) -> Unit | None:
    """ "A portion of xylem tissue" is xylem, where xylem is a tissue."""
    whole = _by_words(vocabulary, words, end)
    shorter = PORTION.split()[0] in _text(words[:end][-9:]).lower() and _by_words(vocabulary, words, end - 1)
    if shorter and _is_portion(words, shorter[0]) and (not whole or whole[0] > shorter[0]):
        kinds = (key(vocabulary.terms[name][1]) for name in vocabulary.above(shorter[1].name))
        if key(words[end - 1].text) in (kind.rpartition(" ")[2] for kind in kinds):
            return shorter
    return whole


def _is_portion(words: Sequence[Word], start: int) -> bool:
    return start > 1 and words[start - 1].text == "of" and key(words[start - 2].text) == PORTION.split()[0]


def _by_words(vocabulary: Vocabulary, words: Sequence[Word], end: int) -> Unit | None:
    last = key(words[end - 1].text).rpartition(" ")[2]
    for start in range(max(end - vocabulary.longest.get(last, 1) - 1, 0), end) if last else ():
        phrase = words[start:end]
        if phrase[0].text.lower() in closed.ARTICLES or not all(key(word.text) for word in phrase):
            continue
        if (phrase[1:] or _is_portion(words, start)) and (term := vocabulary.find(_text(phrase))):
            head = next((word for word, after in pairwise(phrase) if after.text == "of"), None)
            return start, term, _noun(head or phrase[-1])
    return None


def _by_id(vocabulary: Vocabulary, words: Sequence[Word], end: int) -> Unit | None:
    """An id names the words before it, from the first that its label has."""
    if end < 6 or words[end - 1].text != ")" or not (found := _ID.fullmatch(_text(words[end - 5 : end]))):
        return None
    if not (term := vocabulary.term(vocabulary.ids.get(f"{found[1]}:{found[2]}"))):
        raise ValueError(f"the vocabulary has no current term with the id {found[1]}:{found[2]}")
    end -= 5
    if (unit := _by_noun(vocabulary, words, end)) and unit[1] == term:
        return unit
    own, start = {*key(term.label).split()}, end - 1
    is_whole = unit and (not unit[0] or words[unit[0] - 1].text.lower() in closed.ARTICLES)
    if unit and is_whole and key(words[end - 1].text) not in own:
        raise ValueError(f'{found[1]}:{found[2]} is "{term.label}", but the words say "{unit[1].label}"')
    for at in reversed(range(end - 1)):
        if words[at].text.lower() in _OUTSIDE or not key(words[at].text):
            break
        start = at if own.issuperset(key(words[at].text).split()) else start
    shown = {"class": _noun(words[end - 1]), "individual": "Titanic", "role": "contains"}
    return start, term, shown[term.kind]


def _phrase(vocabulary: Vocabulary, words: Sequence[Word], end: int) -> Unit | None:
    """A table's "x reads the letter from the bank", which must be parsed alike wherever it stands."""
    after = words[end].text if end < len(words) else ","
    for verb, *rest in map(str.split, vocabulary.verb_phrases.get(words[end - 1].text.lower(), ())):
        start = end - len(rest) - 1
        shown = start > 0 and {verb: "sleeps", inflection.base(verb): "sleep"}.get(words[start].text)
        if shown and after in _AFTER_PHRASE and _text(words[start + 1 : end]).lower().split() == rest:
            return start, Term("", "role", " ".join([verb, *rest])), shown
    return None


def _having(vocabulary: Vocabulary, words: Sequence[Word], end: int) -> Unit | None:
    """ "Has as parts a stem and a leaf", or "has part some leaf", where there is such a role."""
    after = words[end].text if end < len(words) else ""
    for start in range(max(end - 4, 0), end - 1):
        verb, *rest = (word.text for word in words[start:end])
        if verb in _HAVING and (rest[0] == "as" or (rest[0] not in _OUTSIDE and after in closed.DETERMINERS)):
            noun = " ".join(word for word in rest if word not in ("as", "its"))
            if term := vocabulary.find(f"has {noun}", "role"):
                return start, term, _HAVING[verb]
    return None
