"""The words of the notation: operators in their spellings, quantifiers, and bare and quoted names."""

import re
import sys
from functools import lru_cache

from nl2fol.logic.notations.text import tidy

FREE_LETTERS = frozenset("uvwxyz")
STRENGTH = {"↔": 1, "→": 2, "⊕": 3, "∨": 4, "∧": 5}
WEAKEST, UNARY = 1, 6
RELATIONS = frozenset("=≠<≤>≥")
OPERATORS = {"+": 1, "-": 1, "×": 2, "/": 2}  # with their strengths

_SPELLINGS = {
    "¬": "~ ! - ∼",
    "∧": "& && /\\ ^",
    "∨": "| || \\/",
    "⊕": "<~> ⊻ xor",
    "→": "-> --> => ⇒ ⟶ ⟹",
    "↔": "<-> <=> ⇔ ⟷ ⟺",
    "=": "==",
    "≠": "!=",
    "≤": "<=",
    "≥": ">=",
    "×": "* ·",
    "/": "÷",
    "(": "[",
    ")": "]",
}
SIGNS = {spelling: sign for sign, spellings in _SPELLINGS.items() for spelling in spellings.split()}
COMPARISONS = {"≥": "≥", ">=": "≥", "≤": "≤", "<=": "≤", "=": "="}
_KEYWORDS = frozenset({"forall", "all", "exists", "xor", "fof", "cnf", "tff", "thf"})

_BARE = r"\w++(?:[-.']\w++)*+\+*+"  # also anti-hero, 42.195, o'clock, c++
QUOTED = r'"(?:[^"\\]|\\.)*+"'
# The first forms are the x of ∀xP(x) and ∀xFx. A full stop ends a variable, for the sake of `all x.P(x)`.
_WHOLE_VARIABLE = rf"\w++|{QUOTED}"
_BEFORE_LETTERS = r"[a-z](?=[A-Z][a-z]{1,4}\s*+(?:[)\]∧∨→↔⊕&|]|<?->|\.?\s*+$))"
_VARIABLE = rf"[a-z][0-9]*+(?=[A-Z]\w*+\()|{_BEFORE_LETTERS}|{_WHOLE_VARIABLE}"
_COUNT = r"\s*+(?:[≥≤=]|[<>]=)\s*+[0-9]++"
_SIGN = rf"∀|∃(?:!|{_COUNT})?+|exists(?:!|{_COUNT})|(?:forall|all|exists)(?=\s)"
_VARIABLES = rf"(?:{_VARIABLE})(?:\s*+,\s*+(?:{_VARIABLE}))*+"
_LONG_SIGNS = "|".join(re.escape(s) for s in sorted(SIGNS, key=len, reverse=True) if not s.isalpha())

# A quote that is never closed takes the rest of the text, or each later quote would scan it again.
TOKEN = re.compile(
    rf"[(),∧→]|(?:{_SIGN})\s*+{_VARIABLES}[.:]?|\??(?:{_BARE}|{QUOTED}?)|{_LONG_SIGNS}|\S", re.DOTALL
)
_QUANTIFIER = re.compile(rf"({_SIGN})\s*+({_VARIABLES})[.:]?", re.DOTALL)
_ESCAPE = re.compile(r"\\(?:u\{([0-9a-fA-F]{1,6})\}|(.))", re.DOTALL)


@lru_cache(maxsize=1 << 10)
def _quantifier(token: str) -> tuple[str, tuple[str, ...]] | None:
    if not (found := _QUANTIFIER.fullmatch(token)):
        return None
    sign = "".join(found[1].split()).replace("exists", "∃").replace("!", "=1")
    return sign if sign[0] == "∃" else "∀", tuple(re.findall(_WHOLE_VARIABLE, found[2], re.DOTALL))


def quantifier(token: str) -> tuple[str, tuple[str, ...]] | None:
    """A quantifier token's sign (`∀`, `∃`, `∃>=2`) and the tokens of its variables; else None."""
    return _quantifier(token) if token.startswith(("∀", "∃", "forall", "all", "exists")) else None


@lru_cache(maxsize=1 << 16)
def name_of(token: str) -> str | None:
    """The name that a token spells, or None."""
    if re.fullmatch(_BARE, token):
        return token
    if not re.fullmatch(QUOTED, token, re.DOTALL):
        return None
    try:
        return _ESCAPE.sub(_unescaped, token[1:-1])
    except ValueError:
        return None


def _unescaped(escape: re.Match[str]) -> str:
    if escape[1] and (code := int(escape[1], 16)) <= sys.maxunicode:
        return chr(code)
    if escape[2] in ('"', "\\"):
        return escape[2]
    raise ValueError


@lru_cache(maxsize=1 << 16)
def spelling(name: str) -> str:
    """The token for a predicate or a constant: bare where that reads back the same."""
    bare = re.fullmatch(_BARE, name) and name not in _KEYWORDS and tidy(name) == name
    return name if bare else quoted(name)


@lru_cache(maxsize=1 << 10)
def variable_spelling(name: str) -> str:
    return spelling(name) if re.fullmatch(r"\w+", name) else quoted(name)


def quoted(name: str) -> str:
    stable = tidy(name) == name
    escaped = name.replace("\\", "\\\\").replace('"', '\\"')
    characters = (c if c.isprintable() and (stable or c.isascii()) else f"\\u{{{ord(c):x}}}" for c in escaped)
    return f'"{"".join(characters)}"'
