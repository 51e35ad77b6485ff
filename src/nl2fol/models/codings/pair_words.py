"""The words of a user's own pairs, and the token that stands for each. Stored models depend on both."""

import re
import unicodedata
from collections.abc import Container
from functools import lru_cache

from nl2fol.english import lexicon
from nl2fol.models.codings.word_tokens import UNKNOWN, class_tokens, is_ordinary

_PLAIN = str.maketrans(
    {**dict.fromkeys("‘’`ʼ", "'"), **dict.fromkeys("“”„«»", '"'), **dict.fromkeys("‐‑–−", "-")}
    | dict.fromkeys("\ufeff\u200b\u200c\u200d\u2060\u00ad")
)
_SINGLE_QUOTES = re.compile(r"(?<![\w\]])'(\w[^']*)'(?!\w)")
_EITHER_SEX = re.compile(
    r"\b(?:s/he|(s?he|his|her|him)(self)?(?:/| or )(?:s?he|his|her|him)(?:self)?)\b", re.I
)
_WORD = re.compile(
    r"""
      "[^"]+"                                         # a title is one word
    | (?:[A-Za-z]\.){2,} | \b(?:Dr|Mrs?|Ms|St|Mt|Jr|Sr|Prof|Inc|Ltd|vs)\. | \b[A-Z]\.(?=\ [A-Z])
    | \b[Cc]an(?=not\b) | \w+(?=n't\b) | n't\b | '(?:s|re|ve|ll|m|d)\b
    | (?:[$€£\#]|(?<!\S)-(?=\d))?\w+
      (?:(?:[-/&.°]|(?<=\d)[,:](?=\d)|'(?!(?:s|re|ve|ll|m|d)\b))\w+)*(?:%|\++|\#)?
    | \S
    """,
    re.VERBOSE,
)
_SPELT_OUT = {
    **{"n't": "not", "'re": "are", "'m": "am", "'ve": "have", "'ll": "will", "'d": "would", "'": "'s"},
    **{"(": ",", ")": ",", "—": ","},
}
_BEFORE_NOT = {"ca": "can", "wo": "will", "sha": "shall"}
_SMALL = """
    a aboard about above across after against all along alongside amid among an and another any around as at
    atop before behind below beneath beside between beyond by certain despite down during each every for
    from he her him i if in including inside into it like me near no of off on onto out outside over past
    per she since some than that the them these they this those through throughout till to toward towards
    under underneath unlike until up upon us versus via we with within without you
"""
_SMALL_WORDS = frozenset(_SMALL.split())


def split(text: str) -> list[str]:
    """Words and punctuation, with contractions spelt out and brackets as commas."""
    text = _EITHER_SEX.sub(_as_they, _SINGLE_QUOTES.sub(r'"\1"', _plain(text)))
    found = _WORD.findall(text)
    return [
        _BEFORE_NOT.get(word.lower(), word) if after == "n't" else _SPELT_OUT.get(word, word)
        for word, after in zip(found, [*found[1:], ""], strict=False)
    ]


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text.translate(_PLAIN))


def _as_they(match: re.Match[str]) -> str:
    both = match[0].lower()
    return (
        "themselves" if "self" in both else "their" if "his" in both else "them" if "him" in both else "they"
    )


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
