"""Any formula as tokens, whatever its author's conventions: its text in pieces, with pointers where they fit.

`∀x (Dog(x) → Canine(x))` for "All dogs howl" is `=∀x `, `=(`, `#1`, `[Singular]`, `=(x)`, `= → `, `=Canine`,
`=(x)`, `=)`. A piece after `=` stands for itself, so every formula can be written.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from nl2fol.english import lexicon
from nl2fol.logic.formula import Formula, free_variables
from nl2fol.logic.notations import parse, render
from nl2fol.models.codings.pair_words import split
from nl2fol.models.codings.pointers import Spelling
from nl2fol.models.codings.source_words import Words

_VARIABLE = r"[a-z]\d*\b"
_PIECE = re.compile(
    rf"(?P<sign>[∀∃]{_VARIABLE} |\({_VARIABLE}(?:, {_VARIABLE})*\)| [^\w\s] |, |\b{_VARIABLE})"
    r"|(?P<word>[^\W\d_]+|\d+)|.",
    re.DOTALL,
)
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_WORD = re.compile(r"'s\b|\w+|\S")
_MOST_PIECES = 6  # of one word, such as `McDonald` or `B12`
_FORMS: dict[str, Callable[[str], str]] = {
    "singular": lexicon.singular,
    "word": str,
    "verb": lexicon.base_verb,
    "plural": lambda word: lexicon.third_person(word) or lexicon.plural(word),
}
_CASES = (str.capitalize, str.lower, str.upper)

AS_WRITTEN = "[as written]"


def _style(form: Callable[[str], str], case: Callable[[str], str]) -> Callable[[str], str]:
    return lambda word: case(form(word.lower()))


def _digits(word: str) -> str:
    return str(lexicon.number_words().get(word.lower(), word))


STYLES: dict[str, Callable[[str], str]] = {
    **{f"[{case(name)}]": _style(form, case) for name, form in _FORMS.items() for case in _CASES},
    AS_WRITTEN: str,
    "[digits]": _digits,
}
"""How a word of the sentence is spelt in a name. Where several fit, a predicate takes the first."""
# A constant is mostly a name, and `James` has no singular.
_FOR_CONSTANTS = sorted(STYLES, key=lambda style: style.lower() != "[word]")


def pair_words(sentence: str) -> Words:
    words = [part for word in split(sentence) for part in _WORD.findall(word)]
    return tuple(words[:-1] if words[-1:] == ["."] else words)


def is_name_part(text: str) -> bool:
    """Whether a piece of a formula is a word or a number, and so neither a sign nor a variable."""
    piece = _PIECE.match(text)
    return bool(piece and piece["word"])


def styled(word: str, style: str) -> str:
    if not any(map(str.isalnum, word)):
        raise ValueError("it makes a name of something that is no word")
    return STYLES[style](word)


def check_closed(formula: Formula, words: Words = ()) -> None:
    if free := free_variables(formula):
        raise ValueError(f"the variable {min(each.name for each in free)} is free; it needs ∀ or ∃")


@dataclass(frozen=True)
class PairCoding:
    notation: str
    """Of the text that is cut into pieces: `unicode` or `dl`."""
    spelling = Spelling()

    def write(self, formula: Formula, words: Words) -> list[str]:
        pieces = list(_pieces(render(formula, self.notation)))
        tokens: list[str] = []
        start, last = 0, -1
        while start < len(pieces):
            after = next((each for each in pieces[start:] if not each.isalnum() and each != "_"), "")
            is_constant = self.notation == "unicode" and not after.startswith("(")
            ends = range(min(start + _MOST_PIECES, len(pieces)), start, -1)
            for end in ends if is_name_part(pieces[start]) else ():
                text = "".join(pieces[start:end])
                if places := [at for at, word in enumerate(words) if text in _spellings(word, is_constant)]:
                    last = next((at for at in places if at > last), places[-1])
                    tokens += [f"#{last}", _spellings(words[last], is_constant)[text]]
                    break
            else:
                tokens.append(f"={pieces[start]}")
                end = start + 1
            start = end
        return tokens

    def read(self, tokens: Sequence[str], words: Words) -> Formula:
        pieces, rest = [], iter(tokens)
        for token in rest:
            if token[0] == "=":
                pieces.append(token[1:])
            elif token[0] != "#" or (style := next(rest, "")) not in STYLES:
                raise ValueError("a name is not whole")
            elif int(token[1:]) >= len(words):
                raise ValueError("it points past the end of the sentence")
            else:
                pieces.append(styled(words[int(token[1:])], style))
        return parse("".join(pieces), self.notation)


def _pieces(text: str) -> Iterator[str]:
    for piece in _PIECE.finditer(text):
        yield from _HUMP.split(piece[0]) if piece["word"] else [piece[0]]


@lru_cache(maxsize=1 << 16)
def _spellings(word: str, is_constant: bool) -> dict[str, str]:
    """Each way to spell a word, with the first style that gives it."""
    styles = _FOR_CONSTANTS if is_constant else list(STYLES)
    return {STYLES[style](word): style for style in reversed(styles)} if word[0].isalnum() else {}
