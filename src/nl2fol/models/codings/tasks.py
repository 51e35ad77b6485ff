"""What a model can be trained to translate, and how each kind of sentence and formula is encoded."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from nl2fol.atomic.statement import bare
from nl2fol.english import lexicon
from nl2fol.logic.formula import Formula
from nl2fol.models.codings.atomic_rules import RuleCoding
from nl2fol.models.codings.axioms import AxiomCoding
from nl2fol.models.codings.faithfulness import NO_DEFINITION, check_axiom, check_line, check_rule
from nl2fol.models.codings.formula_pieces import PairCoding, check_closed, pair_words
from nl2fol.models.codings.pointers import Spelling
from nl2fol.models.codings.source_words import Words, definition_words, dket_words, sound_words, thesis_words


class Coding(Protocol):
    """Formulas as the tokens of a model that copies words by position."""

    @property
    def spelling(self) -> Spelling: ...

    def write(self, formula: Formula, words: Words, /) -> list[str]:
        """Raises Unencodable."""

    def read(self, tokens: Sequence[str], words: Words, /) -> Formula:
        """Raises ValueError, with the reason that the tokens are no formula."""


@dataclass(frozen=True)
class Task:
    words: Callable[[str], Words]
    coding: Coding
    notation: str
    """Of the data set's formulas, and so of the pipeline's output."""
    default_format: str
    """Of `nl2fol translate`."""
    refusal: str = "the model wrote nothing"
    check: Callable[[Formula, Words], None] = lambda formula, words: None
    """Raises ValueError for a well-formed formula that does not say what the words say."""

    @property
    def reads_statements(self) -> bool:
        return isinstance(self.coding, RuleCoding)

    def plain_text(self, words: Words) -> str:
        """The data set's `text`: the words without the marks that help a copying model."""
        if self.reads_statements:
            return " ".join(word.lower() for word in words if not word.startswith("ECHO"))
        return " ".join(words)


def _unmarked(word: str) -> str:
    return "" if word.isupper() else word


def _alphanumeric(word: str) -> str:
    return word if word.isalnum() or any(map(str.isalnum, word)) else ""


@lru_cache(maxsize=1 << 16)
def _bare(word: str) -> str:
    return bare(_unmarked(word))


@lru_cache(maxsize=1 << 16)
def _noun(word: str) -> str:
    return lexicon.lemma(_bare(word), "noun")


@lru_cache(maxsize=1 << 16)
def _lemma(word: str) -> str:
    """The verb's base form, else the noun's singular. `[noun]` is left for the likes of `leaves`."""
    verb = lexicon.lemma(_bare(word), "verb")
    return verb if verb != _bare(word) else _noun(word)


@lru_cache(maxsize=1 << 16)
def _without_s(word: str) -> str:
    """A noun's singular, or the base form of a verb in -s: what a definition's names mostly hold."""
    if not _alphanumeric(word):
        return ""
    singular = lexicon.singular(word)
    is_verb = word.endswith("s") and word not in ("is", "was") and "noun" not in lexicon.readings(word)
    return lexicon.base_verb(word) if is_verb and singular == word else singular


def _checked_definition_words(line: str) -> Words:
    check_line(line)
    return definition_words(line)


def _base_verb(word: str) -> str:
    return _alphanumeric(word) and lexicon.base_verb(word)


_DEFINITION = Spelling(
    _without_s, {"[_as_is]": _alphanumeric, "[_verb]": _base_verb}, lambda word: word == "have"
)
_THESIS = Spelling(_unmarked)
_THESIS_ORDER = "xyzabcdefghijklmnopqrstu"
_SOUND = Spelling(_bare, {"[_lemma]": _lemma, "[_noun]": _noun}, str.isalpha)

TASKS = {
    "thesis-rules": Task(thesis_words, RuleCoding(_THESIS, _THESIS_ORDER, "xy"), "thesis", "thesis"),
    "thesis-rules-noquant": Task(
        thesis_words, RuleCoding(_THESIS, _THESIS_ORDER, "xy", quantifiers=False), "thesis", "thesis"
    ),
    "sound-rules": Task(
        sound_words,
        RuleCoding(_SOUND, "xyzuabcdefghijklmnopqrst", "xyzu"),
        "unicode",
        "unicode",
        check=check_rule,
    ),
    "dket": Task(dket_words, AxiomCoding(Spelling(_alphanumeric)), "dket", "dket"),
    "definitions": Task(
        _checked_definition_words,
        AxiomCoding(_DEFINITION),
        "dl",
        "dl",
        refusal=NO_DEFINITION,
        check=check_axiom,
    ),
    **{
        f"pairs-{notation}": Task(pair_words, PairCoding(written), notation, notation, check=check_closed)
        for notation, written in {"unicode": "unicode", "thesis": "unicode", "dl": "dl", "dket": "dl"}.items()
    },
}
