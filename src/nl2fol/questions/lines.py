"""Which lines of a problem are English, and their translations."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from os import PathLike
from typing import TYPE_CHECKING, TypeAlias

from nl2fol.documents import bare_formula
from nl2fol.documents.lists import check_dashes
from nl2fol.documents.reading import TOP_LINES
from nl2fol.logic.formula import ForAll, Formula, children, free_variables
from nl2fol.logic.notations import parse
from nl2fol.models import bundled
from nl2fol.reasoning.admission import sentence

if TYPE_CHECKING:
    from nl2fol.translator import Translation, Translator

Model: TypeAlias = "str | PathLike[str] | Translator"

_LOGIC = re.compile(
    r"""
      [∀∃¬∧∨→↔⊕⊻⇒⇔⟶⟹⟷⟺⊑⊓⊔≡⊤⊥] | -> | := | && | /\\ | \\/
    | \b(?:forall|xor)\b | ^\W*(?:all|exists)\s+[u-z]\d*\b(?!-)
    """,
    re.VERBOSE,
)
# What English also uses, as in "~20 metres". The bracket is that of P(a), but not that of "student(s)".
_SHARED_SIGN = re.compile(r"[≠∼=|~^]|(?<=\w)\((?!e?s\)(?:\s+[a-z]|\.?$))")
_OPENING_ATOM = re.compile(r"\W*\w+\((?!e?s\))")
_NAMES = re.compile(r'\([^()]*\)|"[^"]*"')
_THREE_WORDS = re.compile(r"\w,?\s+[\w'’-]+,?\s+\w")
_ENDS_AS_PROSE = re.compile(r"\w[?!:…。？！]\s*$")
_TWO_WORDS = re.compile(r"""[\w.,;:%+#)'’"”]\s+["“'‘$€£]?\w""")
_QUOTED = re.compile(r'\s*["“][^"“”]*["”]\.?\s*')


@dataclass(frozen=True, slots=True)
class Sentence:
    """A line of English, with its first-order formula or the reason that it has none."""

    text: str
    formula: Formula | None
    meanings: tuple[Formula, ...] = ()
    error: str | None = None


Claim = Sentence | Formula | str
"""A premise or a conclusion. Text here is a formula that has yet to be parsed."""


def is_english(text: str) -> bool:
    """Words that do not parse. A malformed formula is not English."""
    if _LOGIC.search(text) or not _has_running_words(text):
        return False
    formula = _parsed(text)
    if formula and _SHARED_SIGN.search(text):
        return False
    return formula is None or bool(_QUOTED.fullmatch(text)) or _quantifies_a_noun(formula)


def _has_running_words(text: str) -> bool:
    if _SHARED_SIGN.search(text):
        return not _OPENING_ATOM.match(text) and bool(_THREE_WORDS.search(_NAMES.sub("()", text)))
    return bool(_TWO_WORDS.search(text) or _ENDS_AS_PROSE.search(text))


def is_evident_formula(text: str) -> bool:
    """A formula that cannot be the end of a wrapped sentence, as "mortal." can."""
    return bool(_LOGIC.search(text) or _SHARED_SIGN.search(text)) and _parsed(text) is not None


def _parsed(text: str) -> Formula | None:
    try:
        return parse(text)
    except ValueError:
        return None


def _quantifies_a_noun(formula: Formula) -> bool:
    """ "all birds fly" parses, as does "- all birds fly", with `birds` a variable that is never used."""
    if isinstance(formula, ForAll):
        return formula.variables[0] not in free_variables(formula.body)
    return any(map(_quantifies_a_noun, children(formula)[:1]))


def english_lines(lines: Iterable[object]) -> set[str]:
    """The lines of one problem that are English. Among formulas alone, `"it rains"` is a quoted name."""
    lines = list(lines)
    english = [line for line in lines if isinstance(line, str) and is_english(line)]
    names = len(english) < len(lines) and all(map(_QUOTED.fullmatch, english))
    return {line for line in english if not names or "." in line}


def without_list_marks(name: str, lines: Sequence[str]) -> list[str]:
    """A file's lines, with bullets and numbers taken off its formulas. Sentences stay as they were given."""
    bare = list(map(bare_formula, lines))
    if any(text.startswith("-") and not is_english(text) for text in bare):
        check_dashes(name, lines[:TOP_LINES])
    return [
        line if line != text and is_english(line) and is_english(text) else text
        for line, text in zip(lines, bare, strict=True)
    ]


def translated(problems: Sequence[Sequence[Formula | str]], model: Model) -> list[list[Claim]]:
    """The same problems with each line of English as a Sentence. Without one, no model is loaded."""
    english = [english_lines(problem) for problem in problems]
    texts = sorted(set().union(*english))
    found = translate_lines(texts, open_model(model)) if texts else {}
    sentences = {text: _sentence(translation) for text, translation in found.items()}
    return [
        [sentences[line] if isinstance(line, str) and line in its_english else line for line in problem]
        for problem, its_english in zip(problems, english, strict=True)
    ]


def translate_lines(texts: Sequence[str], translator: "Translator") -> dict[str, "Translation"]:
    """A line with a sign may be a formula gone wrong, and a model could drop the sign. So it is refused."""
    from nl2fol.translator import Translation

    found = dict(zip(texts, translator.translate(texts), strict=True))
    for text in () if translator.reads_statements else texts:
        if sign := _SHARED_SIGN.search(text):
            what = "a bracket that touches a word" if sign[0] == "(" else f"the sign {sign[0]!r}"
            found[text] = Translation(text, None, 0.0, f"it has {what}; reword it, or write a formula")
    return found


def _sentence(translation: "Translation") -> Sentence:
    text = translation.text
    if translation.formula is None:
        return Sentence(text, None, error=translation.error)
    try:
        return Sentence(text, sentence(translation.formula), translation.meanings)
    except ValueError as error:
        return Sentence(text, None, error=str(error))


def open_model(model: Model) -> "Translator":
    """A bundled model is loaded once. A folder is read each time, since training may have changed it."""
    from nl2fol.translator import Translator

    if isinstance(model, Translator):
        return model
    return _bundled(model) if model in bundled() else Translator.from_pretrained(model)


@cache
def _bundled(name: str) -> "Translator":
    from nl2fol.translator import Translator

    return Translator.from_pretrained(name)
