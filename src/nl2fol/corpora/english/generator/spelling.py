"""The last touches to a drawn sentence: spaces, "a" or "an", and its capital letter."""

import re

_ARTICLE = re.compile(r'@(?=\]? (?:\[\w )?"?([^\s\]]+))')
_VOWEL_SOUND = re.compile(
    r"[AEFHILMNORSX](?![a-z])|8|1[18](?!\d)"
    r"|(?i:hour|honest|hono|heir|(?!uni[^mnd]|unanim|u[bkrstv][aeiou]|e[uw]|onc?e\b)[aeiou])"
)
_FIRST_LETTER = re.compile(r"^(\[[^m] )?([a-z])")


def finished(text: str) -> str:
    """`@` stands for the indefinite article."""
    text = " ".join(text.split()).replace(" ,", ",").replace("amn't", "am not")
    text = _ARTICLE.sub(lambda found: "an" if _VOWEL_SOUND.match(found[1]) else "a", text)
    return _FIRST_LETTER.sub(lambda found: (found[1] or "") + found[2].upper(), text)
