"""The words of a sentence. Quotation styles, spacing and a final full stop make no difference."""

import re
import unicodedata

Words = tuple[str, ...]

MAX_WORDS = 80
"""Punctuation marks do not count."""
MAX_TOKENS = 110

_PLAIN = str.maketrans(
    {**dict.fromkeys("‘’`ʼ", "'"), **dict.fromkeys("“”„«»", '"'), **dict.fromkeys("‐‑–−", "-")}
    | dict.fromkeys("\ufeff\u200b\u200c\u200d\u2060\u00ad")
)
_OPTIONAL_PLURAL = re.compile(r"(?<=\w)\((e?s)\)")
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


def sentence_words(sentence: str) -> Words:
    """Raises ValueError for a sentence past the limit."""
    text = _OPTIONAL_PLURAL.sub(r"\1", _plain(sentence))
    spaced = text.split()
    if text.isupper() or (len(spaced) > 2 and not any(word[0].islower() for word in spaced)):
        text = text.lower()
    words = split(text)
    while words and words[-1] in (".", "!", ";", ","):
        words.pop()
    count = sum(word not in ",;:." for word in words)
    if count > MAX_WORDS or len(words) > MAX_TOKENS:
        raise ValueError(f"too long: {max(count, MAX_WORDS + 1)} words; the limit is {MAX_WORDS}")
    return tuple(words)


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
