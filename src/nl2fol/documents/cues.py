"""What a line's wording says of its role: that it is unfinished, a title, or the start of a list."""

import re
from itertools import pairwise

from nl2fol.documents.sentences import Closing


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_NEVER_LAST = _words("the a an and or but nor if unless that of than whether because every either neither")
_NEVER_LAST |= _words("whose which who when whenever while although its their your our my only")
_AUXILIARIES = _words("is are was were am be been has have had do does did not cannot")
_AUXILIARIES |= _words("must may can shall should will would might could")
_SELDOM_LAST = _AUXILIARIES | _words("to in on at by for with from as into then no all some any each both")
_SELDOM_LAST |= _words("believes thinks says said claims denies denied doubts knows hopes assume suppose")
_VERBS = _AUXILIARIES | _words("met left won ate ran saw made took gave got went came sang broke told said")
_VERBS |= _words("knew lost paid bought sold wrote fell found kept sent taught swam flew drove drank slept")
_NEVER_FIRST = _words("and or but nor unless than whose which who then because is are was were")
_OPENERS = _words("The A An All Every Each No Some Any If When There It He She They We You Everyone Nobody")
_CONDITIONS = _words("if unless when whenever where provided except either")
_QUALIFIERS = _CONDITIONS | _words("not no never none one any or only false untrue wrong myth myths")
_QUALIFIERS |= _words("exception exceptions condition conditions criteria example examples options")
_QUALIFIERS |= _words("prohibited forbidden banned alternatives conclusion conclusions question questions")
_TOPICS = _words("rule fact premise assumption requirement statement definition constraint axiom clue note")
_TOPICS |= {f"{topic}s" for topic in _TOPICS}
_TOPICS |= _words("policy policies guidelines regulations terms introduction overview scope purpose summary")
_TOPICS |= _words("background contents glossary handbook sentence sentences description")
_ANNOUNCING = _TOPICS | _words("the these this our here following follows as is are we know that given")
_ANNOUNCING |= _words("suppose assume consider apply applies hold holds true known all of")
_LINKS = _words("of for on and the to in a an &")
_ARTICLES = _words("a an the this that his her their every no")
_BEFORE_NOUNS = _words("of for on")
_SUBJECTS = frozenset(word.lower() for word in _OPENERS - {"The", "A", "An"})
_SUBJECTS |= _words("i someone people men women children fish sheep deer mice geese")

_WORD = re.compile(r"[\w'’&-]+")
_STOP = re.compile(r"""[.!?…]["”'’)\]*_]{0,4}$""")
_COLON = re.compile(r"[:—][*_]{0,3}$")
_CLOSING = re.compile(r"(?:[,;]\s?|\s)\(?(and/or|and|or)\)?[,:]?$|[,;]$", re.I)
_OPEN_CLAUSE = re.compile(r"^(?:If|When|Unless)\b(?!.*(?:,|\bthen\b))|\b(?:who|whom|which|that) \w+$")
_POINTS_AHEAD = re.compile(r"\b(?:following|follows|below|(?:one|any|all|none|each) of these)\b", re.I)
_INFLECTED = re.compile(r"[^su]s$|ed$|n['’]t$")
_TAIL = 80  # characters in which the end of a line is sought


def has_stop(text: str) -> bool:
    return bool(_STOP.search(text[-5:]))


def has_colon(text: str) -> bool:
    return bool(_COLON.search(text[-4:]))


def last_word(text: str) -> str:
    return text[-_TAIL:].rpartition(" ")[2].strip("*_")


def first_word(text: str) -> str:
    return word[0].strip("_") if (word := _WORD.search(text, 0, _TAIL)) else ""


def starts_small(text: str) -> bool:
    word = first_word(text)
    return word.islower() and word[0].isalpha()


def opens_sentence(text: str) -> bool:
    """Whether it starts with a word that has a capital only at the start of a sentence."""
    return first_word(text) in _OPENERS


def cannot_end(text: str) -> bool:
    return text.endswith((",", "-", "(", "/", "&")) or last_word(text) in _NEVER_LAST


def leaves_open(text: str) -> bool:
    """Whether a bracket or bold type is still open at its end."""
    return text.count("(") > text.count(")") or text.count("[") > text.count("]") or text.count("**") % 2 == 1


def seldom_ends(text: str) -> bool:
    return last_word(text) in _SELDOM_LAST or bool(_OPEN_CLAUSE.search(text))


def cannot_start(text: str) -> bool:
    word = first_word(text)
    return word in _NEVER_FIRST or (word == "if" and bool(_OPEN_CLAUSE.match("If" + text[2:])))


def closing(text: str) -> tuple[str, Closing | None]:
    """A list's item without its final comma, semicolon, "and" or "or", and that word."""
    if not (found := _CLOSING.search(text, max(len(text) - 12, 0))):
        return text, None
    word = (found[1] or "").lower()
    return text[: found.start()].rstrip(), "or" if word.endswith("or") else "and" if word else None


def _lowered(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def is_qualified(text: str) -> bool:
    """Whether what follows it may be a condition, an alternative or something denied."""
    return not _QUALIFIERS.isdisjoint(_lowered(text))


def points_ahead(text: str) -> bool:
    """Whether it speaks of a list, even if it ends in a full stop."""
    return bool(_POINTS_AHEAD.search(text))


def is_phrase(text: str) -> bool:
    """A few words with no sign of a verb."""
    if len(text) > _TAIL or not 0 < len(words := _lowered(text)) <= 8:
        return False
    if words[0] in _SUBJECTS or not _VERBS.isdisjoint(words):
        return False
    doubtful = [word for before, word in pairwise(["", *words]) if before not in _BEFORE_NOUNS]
    doubtful = doubtful[1:] if words[1:] and words[1] in _BEFORE_NOUNS else doubtful
    return not words[1:] or not any(_INFLECTED.search(word) and word not in _TOPICS for word in doubtful)


def names_topic(text: str) -> bool:
    """Such as "Access rules" or "Rules for visitors"."""
    if not is_phrase(text):
        return False
    words = _lowered(text)
    if words[-1] in _TOPICS:
        return len(words) < 5 and _ARTICLES.isdisjoint(words[1:])
    return words[0] in _TOPICS and words[1] in _LINKS


def looks_like_heading(text: str) -> bool:
    return not has_stop(text) and not has_colon(text) and " " in text and names_topic(text)


def is_title_case(text: str) -> bool:
    words = _WORD.findall(text[: _TAIL + 1])
    fits = 1 < len(words) <= 8 and _VERBS.isdisjoint(map(str.lower, words))
    return fits and not opens_subject(text) and all(not word.islower() or word in _LINKS for word in words)


def opens_subject(text: str) -> bool:
    return first_word(text).lower() in _SUBJECTS


def announces(text: str) -> bool:
    """Whether it says only that statements follow, as "The rules are:" and "Staff:" do."""
    if len(text) > _TAIL or not (words := _lowered(text)) or is_qualified(text):
        return False
    if _ANNOUNCING.issuperset(words):
        return True
    while words[1:] and words[-1] in _ANNOUNCING - _TOPICS:
        words.pop()
    return names_topic(" ".join(words)) or (" " not in text and not _INFLECTED.fullmatch(words[0][-2:]))
