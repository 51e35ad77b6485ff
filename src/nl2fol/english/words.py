"""The words of a sentence, each with its place. Quote styles, spacing and contractions do not matter."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

MAX_WORDS = 80
"""Punctuation marks do not count."""
MAX_TOKENS = 120


class Word(NamedTuple):
    text: str
    """Spelt out: "won't" gives "will" and "not"."""
    start: int
    end: int


# One character for one, so that offsets hold.
_PLAIN = str.maketrans(
    {**dict.fromkeys("‘’`´ʼ", "'"), **dict.fromkeys("“”„«»", '"'), **dict.fromkeys("‐‑–−", "-")}
    | dict.fromkeys("\ufeff\u200b\u200c\u200d\u2060®™©", "\u00ad")
)
_LETTER = r"[\w\u00ad\u0300-\u036f]"
_NEGATED = "do|does|did|is|are|was|were|has|have|had|could|should|would|must|need|ca|wo|sha"
_OPENS_SENTENCE = "The|This|These|It|If|All|Each|Every|An|You|We|No|When"
_WORD = re.compile(
    rf"""
      (?P<they> \b(?:s/he|(?:s?he|his|her|him)(?:self)?(?:/|\ or\ )(?:s?he|his|hers?|him)(?:self)?)\b )
    | (?P<stem> \b(?:{_NEGATED}) ) (?P<not> n'?t\b ) | (?P<can> \bcan ) (?P<cannot> not\b )
    | (?P<who> \b(?:you|they) ) (?P<verb> (?:re|ve|ll)\b )
    | (?:https?://|www\.)\S*[\w/] | [\w.+-]{{1,64}}@\w[\w.-]*\w
    | (?<![\w,.])[$€£]?\d{{1,3}}(?:\ 000)+\b
    | (?:[a-z]\.){{2,}} | \b(?:dr|mrs?|ms|st|mt|jr|sr|prof|inc|ltd|vs|etc|lbs)\. | \bno\.(?=\ ?\d)
    | (?-i: \b[A-Z]\.(?=\ [A-Z]) )
    | (?<=[\w.])'(?:s|re|ve|ll|m|d)\b
    | (?:[$€£¥\#]|(?<!\S)[-.](?=\d))?\w{_LETTER}*
      (?:(?:[-/&°]|\.(?!(?-i:{_OPENS_SENTENCE})\b)|(?<=\d)(?:[,:](?=\d)|-[$€£])|'(?!(?:s|re|ve|ll|m|d)\b))\w{_LETTER}*)*(?:%|\++|\#|\(e?s\))?
    | --+ | [^\s\u00ad]
    """,
    re.VERBOSE | re.IGNORECASE,
)
_SPELT_OUT = {"'re": "are", "'m": "am", "'ve": "have", "'ll": "will", "'d": "would", "'s": "'s", "—": "-"}
_BEFORE_NOT = {"ca": "can", "wo": "will", "sha": "shall"}
_BEFORE_NOUN = frozenset({"a", "the", "his", "her", "my", "their", "is", "was", "are", "were"})
"""After these, "wont" and "cant" are the words that they seem."""


def split(text: str) -> list[Word]:
    words: list[Word] = []
    for found in _WORD.finditer(text.translate(_PLAIN)):
        if found.lastgroup is None or _is_no_contraction(found[0], words):
            words.append(Word(_spelling(found[0]), *found.span()))
        elif found.lastgroup == "they":
            words.append(Word(_as_they(found[0].lower()), *found.span()))
        else:
            second, middle = found.lastgroup, found.start(found.lastgroup)
            first = text[found.start() : middle]
            rest = _SPELT_OUT["'" + found[second].lower()] if second == "verb" else "not"
            words += [
                Word(_BEFORE_NOT.get(first.lower(), first), found.start(), middle),
                Word(rest, middle, found.end()),
            ]
    return words


def sentence_words(sentence: str) -> list[Word]:
    """Without the closing punctuation, unless it is a question mark. Raises ValueError past the limit."""
    words = split(sentence[: 40 * MAX_TOKENS])
    if [at for at, word in enumerate(words) if word.text == '"'] == [0, len(words) - 1]:
        words = words[1:-1]
    while words and words[-1].text in (".", "!", ";", ",", "。"):
        words.pop()
    count = sum(word.text[-1].isalnum() for word in words)
    if count > MAX_WORDS or len(words) > MAX_TOKENS or len(sentence.rstrip()) > 40 * MAX_TOKENS:
        raise ValueError(f"too long: a sentence may have {MAX_WORDS} words; split it into shorter ones")
    if not words:
        raise ValueError("there is no sentence")
    return words


def _is_no_contraction(text: str, before: list[Word]) -> bool:
    return text.lower() in ("wont", "cant") and bool(before) and before[-1].text.lower() in _BEFORE_NOUN


def _spelling(text: str) -> str:
    if text.isascii() and text.isalnum():
        return text
    text = unicodedata.normalize("NFKC", text.replace("\u00ad", "").replace(" 000", ",000"))
    if text.endswith(")") and text[1:]:
        return text.replace("(", "").replace(")", "")  # "student(s)"
    return "-" if text.startswith("--") else _SPELT_OUT.get(text.lower(), text)


def _as_they(both: str) -> str:
    if "self" in both:
        return "themselves"
    return "their" if "his" in both else "them" if "him" in both else "they"


def has_case(words: Sequence[str]) -> bool:
    """Whether its capitals tell anything. They do not where all its words are typed alike."""
    rest = [word for word in words[1:] if word[0].isalpha()]
    return any(map(str.islower, rest)) and not (words[0].islower() and all(map(str.islower, rest)))
