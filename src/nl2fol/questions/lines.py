"""Which lines of a problem are English, and their translations."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from os import PathLike
from typing import TYPE_CHECKING, TypeAlias

from nl2fol.documents import Sentence, bare_formula
from nl2fol.documents.labels import Marks
from nl2fol.documents.lists import DASH, has_dash
from nl2fol.documents.sentences import all_items
from nl2fol.logic.formula import ForAll, Formula, children, free_variables
from nl2fol.logic.notations.unicode.parser import parse
from nl2fol.logic.notations.unicode.wrappings import is_wrapped
from nl2fol.models import bundled
from nl2fol.models.translation import Either
from nl2fol.reasoning.admission import sentence

if TYPE_CHECKING:
    from nl2fol.english.passages import Analysis
    from nl2fol.translator import Translation, Translator
    from nl2fol.vocabulary.files import Paths

Model: TypeAlias = "str | PathLike[str] | Translator"

_LOGIC = re.compile(
    r"""
      [∀∃¬∧∨→↔⊕⊻⇒⇔⟶⟹⟷⟺⊑⊓⊔≡⊤⊥] | -> | := | && | /\\ | \\/
    | \\(?:exists|neg|lnot|land|lor|wedge|vee|rightarrow|implies)\b
    | ^\s*(?:fof|cnf|tff)\(\w+, | (?<!\w)[!?]\s?\[\w+\]\s?:
    | \b(?:forall|xor)\b | ^\W*(?:all|exists)\s+[u-z]\d*\b(?!-)
    """,
    re.VERBOSE,
)
# What English also uses, as in "~20 metres". The bracket is that of P(a), but not that of "student(s)".
_SHARED_SIGN = re.compile(r"[≠∼=|~^]|(?<=\w)\((?!e?s\)(?:\s+[a-z]|\.?$))")
_SIGN = re.compile(r"[≠∼=|~^&]|\w\(")
_LINK = re.compile(r"\]\(|://|^`|^[*_<]|&\w+;")
_ATOMIC = re.compile(r"\bpersonx\b", re.I)
_OPENING_ATOM = re.compile(r"\W*\w+\((?!e?s\))")
_NAMES = re.compile(r'\([^()]*\)|"[^"]*"')
_THREE_WORDS = re.compile(r"\w,?\s+[\w'’-]+,?\s+\w")
_ENDS_AS_PROSE = re.compile(r"\w[?!:…。？！]\s*$")
_TWO_WORDS = re.compile(r"""[\w.,;:%+#)'’"”]\s+["“'‘$€£]?\w""")
_QUOTED = re.compile(r'\s*["“][^"“”]*["”]\.?\s*')


@dataclass(frozen=True, slots=True)
class Reading:
    """A sentence of English, with its first-order formula or the reason that it has none."""

    text: str
    formula: Formula | None
    analyses: "tuple[Analysis, ...]" = ()
    readings: tuple[Formula, ...] = ()
    """Its other likely formulas."""
    error: str | None = None
    new_names: tuple[str, ...] = field(default=(), kw_only=True)
    left_out: tuple[str, ...] = field(default=(), kw_only=True)
    """The words of a definition that its formula says nothing of."""
    exceptions: tuple[int, ...] = ()
    """The positions of the premises that narrow it, or that were refused and may do so."""


Statement = Sentence | Formula | str
Claim = Reading | Formula | str
"""A premise or a conclusion. Text here is a formula that has yet to be parsed."""


def is_english(text: str) -> bool:
    """Words that do not parse. A malformed formula is not English."""
    if _LOGIC.search(text) or not _has_running_words(text) or is_wrapped(text):
        return False
    formula = _parsed(text)
    if formula and _SHARED_SIGN.search(text):
        return False
    return formula is None or bool(_QUOTED.fullmatch(text)) or _quantifies_a_noun(formula)


def _has_running_words(text: str) -> bool:
    if _SHARED_SIGN.search(text):
        return not _OPENING_ATOM.match(text) and bool(_THREE_WORDS.search(_NAMES.sub("()", text)))
    return bool(_TWO_WORDS.search(text) or _ENDS_AS_PROSE.search(text))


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


def is_kept_whole(line: str) -> bool:
    """What the document reader must neither join nor split: a formula, or one of ATOMIC's statements."""
    if is_wrapped(line):
        return True
    if _LINK.search(line):
        return False
    return bool(_ATOMIC.search(line)) or (
        bool(_LOGIC.search(line) or _SIGN.search(line)) and not is_english(line)
    )


def needs_reading(text: str) -> bool:
    """Whether a premise is more than a bare formula."""
    if is_english(text) or Marks().find(text.lstrip()):
        return True
    return (
        "\n" in text and _parsed(text) is None and ("```" in text or any(map(is_english, text.splitlines())))
    )


def translated(
    problems: Sequence[Sequence[Statement]], model: Model, either: Either | None = None
) -> list[list[Claim]]:
    """The same problems with each sentence of English as a Reading. Without one, no model is loaded."""
    sorted_out = [english_or_formulas(problem) for problem in problems]
    english = [each for problem in sorted_out for each in problem if isinstance(each, Sentence)]
    found = map(_reading, translate_sentences(english, open_model(model, either), True) if english else ())
    return [[next(found) if isinstance(each, Sentence) else each for each in one] for one in sorted_out]


def english_or_formulas(problem: Sequence[Statement]) -> list[Statement]:
    """The same statements, where a sentence that is no English has become a formula's text."""
    english = english_lines(_unquoted(each) if isinstance(each, Sentence) else each for each in problem)
    return [_english_or_formula(each, english) if isinstance(each, Sentence) else each for each in problem]


def _unquoted(given: Sentence) -> str:
    """A spreadsheet puts quotation marks around a formula that holds a comma."""
    return bare_formula(given.text) if given.text[:1] in '"“' else given.text


def _english_or_formula(given: Sentence, english: set[str]) -> Sentence | str:
    if given.fault or given.completes or given.items or (text := _unquoted(given)) in english:
        return given
    return replace(given, fault=DASH) if has_dash("- " * ("-" in given.mark.split()) + text) else text


def translate_sentences(
    sentences: Iterable[Sentence], translator: "Translator", asking: bool = False
) -> Iterator["Translation"]:
    """One with a sign may be a formula gone wrong, and a model could drop the sign. So it is refused."""
    return translator.read(
        sentences if translator.reads_statements else map(_unless_signed, sentences), asking
    )


def _unless_signed(given: Sentence) -> Sentence:
    signs = map(_SHARED_SIGN.search, [given.text, *(item.text for item in all_items(given.items))])
    if given.fault or not (sign := next(filter(None, signs), None)):
        return given
    what = "a bracket that touches a word" if sign[0] == "(" else f"the sign {sign[0]!r}"
    return replace(given, fault=f"it has {what}; reword it, or write a formula")


def _reading(translation: "Translation") -> Reading:
    text = translation.text
    if translation.formula is None:
        return Reading(text, None, error=translation.error)
    try:
        return Reading(
            text,
            sentence(translation.formula),
            translation.analyses,
            translation.readings,
            new_names=translation.new_names,
            left_out=translation.left_out,
        )
    except ValueError as error:
        return Reading(text, None, error=str(error))


def with_vocabulary(model: Model, files: "Paths | None", encoding: str = "utf-8") -> Model:
    if not files:
        return model
    from nl2fol.translator import open_vocabulary

    return open_model(model).using(open_vocabulary(files, encoding))


def open_model(model: Model, either: Either | None = None) -> "Translator":
    """A bundled model is loaded once. A folder is read each time, since training may have changed it."""
    from nl2fol.translator import Translator

    if not isinstance(model, Translator):
        model = _bundled(model) if model in bundled() else Translator.from_pretrained(model)
    return model.reading(either) if either else model


@cache
def _bundled(name: str) -> "Translator":
    from nl2fol.translator import Translator

    return Translator.from_pretrained(name)
