"""Users' text on its way into a parser or a comment."""

import re
from unicodedata import normalize

_PLAIN = {"‘": "'", "’": "'", "“": '"', "”": '"'} | dict.fromkeys("\xa0\u202f\u200b\ufeff", " ")
_FANCY = re.compile(f"[{''.join(_PLAIN)}]")


def tidy(text: str) -> str:
    """Undo what editors do: curly quotes, special spaces, accents stored apart from their letters."""
    if text.isascii():
        return text
    return normalize("NFC", _FANCY.sub(lambda found: _PLAIN[found[0]], text))


def comment(mark: str, text: str | None) -> str:
    """One comment line, or nothing. The space after the mark keeps `%*`, `%!` and `%$` from forming."""
    if not text:
        return ""
    if not text.isprintable():
        text = "".join(c if c.isprintable() else " " for c in text)
    return f"{mark} {' '.join(tidy(text).split())}".rstrip() + "\n"
