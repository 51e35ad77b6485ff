"""Text -> sentences -> tokens -> model -> checked formula."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from math import prod
from os import PathLike
from pathlib import Path
from typing import overload

from nl2fol.documents import Sentence, Style
from nl2fol.documents.reader import read_alone, read_text
from nl2fol.logic.description import Axiom
from nl2fol.logic.formula import Formula, conjunction
from nl2fol.machine import batched
from nl2fol.models import locate, read_codec
from nl2fol.models.codings.codec import Codec, Hypothesis, Refused, Source

Search = Callable[[Sequence[Source], int], Iterable[list[Hypothesis]]]
"""Runs a model: for each source, that many hypotheses, best first."""

_LEADS_IN = "it is completed by a list, which cannot be read yet; write it as one sentence"
_COMPLETES = "it is a list's item that states nothing alone; write the list as one sentence"

_BEAMS = 4
_SENTENCES_AT_ONCE = 4096
_PART = 1024  # the model starts on one part while the next is encoded


@dataclass(frozen=True, slots=True)
class Translation:
    """A sentence with its formula, or with the reason that it has none."""

    text: str
    formula: Formula | None
    confidence: float
    """The model's probability for the formula, calibrated for `english`; 0 where there is none."""
    error: str | None = None
    meanings: tuple[Formula, ...] = field(default=(), repr=False)
    """What the formula's long names say in terms of shorter ones. `prove` and `check` use them."""
    sentence: Sentence | None = field(default=None, repr=False, compare=False)
    """Its place, label and heading in a document."""


class Translator:
    """A model on CTranslate2. It needs no torch, and threads may share it."""

    def __init__(self, folder: Path, device: str = "cpu") -> None:
        from nl2fol.models.engine import Engine

        self._folder, self._device = folder.absolute(), device
        self._codec = read_codec(folder)
        self._engine = Engine(folder, self._codec.max_tokens, device)

    @classmethod
    def from_pretrained(cls, model: str | PathLike[str] = "english", device: str = "cpu") -> "Translator":
        """`model` is a bundled name, a folder or a Hub id."""
        return cls(locate(model), device)

    @property
    def default_format(self) -> str:
        return self._codec.task.default_format

    @property
    def reads_statements(self) -> bool:
        """Whether its sentences are ATOMIC's statements."""
        return self._codec.task.reads_statements

    @property
    def style(self) -> Style:
        """How the document reader should take this model's input."""
        return _style(self._codec)

    @overload
    def translate(self, text: str) -> Translation: ...  # type: ignore[overload-overlap]
    @overload
    def translate(self, text: Iterable[str]) -> list[Translation]: ...
    def translate(self, text: str | Iterable[str]) -> Translation | list[Translation]:
        """One translation for a text, or a list for several, each read alone. A bad one raises nothing."""
        return next(self.stream([text])) if isinstance(text, str) else list(self.stream(text))

    def stream(self, sentences: Iterable[str]) -> Iterator[Translation]:
        """Translations in order, in constant memory."""
        return translations(sentences, self._codec, self._engine.search)

    def translate_document(self, text: str) -> list[Translation]:
        """A translation for each sentence of running text or Markdown."""
        return list(self.read(read_text(text, self.style)))

    def read(self, sentences: Iterable[Sentence]) -> Iterator[Translation]:
        """A translation for each sentence that the document reader found, in constant memory."""
        return in_context(sentences, self._codec, self._engine.search)

    def unchecked(self, sentences: Sequence[str]) -> list[str]:
        """What experiments score: the greedy output, however unlikely, or empty if it is no formula."""
        sources = self._codec.sources(sentences)
        texts = [""] * len(sentences)
        for at, [(tokens, _)] in zip(sources, self._engine.search([*sources.values()], 1), strict=True):
            texts[at] = self._codec.text(tokens, sources[at])
        return texts

    def __reduce__(self) -> tuple[type, tuple[Path, str]]:
        return Translator, (self._folder, self._device)


def in_context(sentences: Iterable[Sentence], codec: Codec, search: Search) -> Iterator[Translation]:
    """Every sentence from every caller passes through here, in order, with its paragraph and its list."""
    for batch in batched(sentences, _SENTENCES_AT_ONCE):
        done = _translate([each.text for each in batch if not _refusal(each)], codec, search)
        for each in batch:
            found = Translation("", None, 0.0, refusal) if (refusal := _refusal(each)) else done[each.text]
            yield Translation(
                each.written, found.formula, found.confidence, found.error, found.meanings, each
            )
        del done  # or two batches are in memory at once


def _refusal(sentence: Sentence) -> str | None:
    return sentence.fault or (_COMPLETES if sentence.completes else _LEADS_IN if sentence.items else None)


def translations(texts: Iterable[str], codec: Codec, search: Search) -> Iterator[Translation]:
    """One translation for each text, which is read alone."""
    for batch in batched(texts, _SENTENCES_AT_ONCE):
        sentences = [each for at, text in enumerate(batch) for each in _sentences(text, at, codec)]
        found = zip(sentences, in_context(sentences, codec, search), strict=True)
        for at, parts in groupby(found, lambda pair: pair[0].paragraph):
            yield joined(batch[at], [translation for _, translation in parts])


def _sentences(text: str, number: int, codec: Codec) -> list[Sentence]:
    if not isinstance(text, str):  # such as an empty cell of a table
        return [Sentence("", paragraph=number, fault=f"expected text, not {type(text).__name__}")]
    if codec.task.reads_statements:
        return [Sentence(text, paragraph=number)]
    return read_alone(text, number, _style(codec))


def _style(codec: Codec) -> Style:
    return Style(glossary=codec.task.default_format == "dl")


def joined(text: str, parts: Sequence[Translation]) -> Translation:
    """What the sentences of one text say together."""
    if refused := next((part for part in parts if part.formula is None), None):
        return Translation(text, None, 0.0, refused.error)
    formulas = [part.formula for part in parts if part.formula]
    if formulas[1:] and any(isinstance(formula, Axiom) for formula in formulas):
        return Translation(text, None, 0.0, "this is more than one definition; give them one by one")
    meanings = tuple(dict.fromkeys(meaning for part in parts for meaning in part.meanings))
    return Translation(text, conjunction(formulas), prod(part.confidence for part in parts), None, meanings)


def _translate(sentences: list[str], codec: Codec, search: Search) -> dict[str, Translation]:
    """Decode greedily; where that fails a check, try a beam; where that fails too, give the reason."""
    done: dict[str, Translation] = {}
    distinct = sorted(dict.fromkeys(sentences), key=len, reverse=True)
    parts: Iterable[dict[str, Source]] = (_sources(part, codec, done) for part in batched(distinct, _PART))
    for beams in (1, _BEAMS):
        searches = [(part, search([*part.values()], beams)) for part in parts if part]
        pending = {}
        for part, found in searches:
            for (sentence, source), hypotheses in zip(part.items(), found, strict=True):
                done[sentence], settled = _best(sentence, source, hypotheses, codec)
                if not settled:
                    pending[sentence] = source
        parts = [pending]
    return done


def _sources(sentences: list[str], codec: Codec, refused: dict[str, Translation]) -> dict[str, Source]:
    """Longest first. A sentence that the model cannot take goes into `refused`."""
    sources = {}
    for sentence in sentences:
        try:
            sources[sentence] = codec.source(sentence)
        except ValueError as error:
            refused[sentence] = Translation(sentence, None, 0.0, str(error))
    return dict(sorted(sources.items(), key=lambda item: -len(item[1].tokens)))


def _best(
    sentence: str, source: Source, hypotheses: list[Hypothesis], codec: Codec
) -> tuple[Translation, bool]:
    """The likeliest formula that passes the checks, and whether a wider search is needless."""
    reasons = []
    found: dict[Formula, list[Hypothesis]] = {}
    for tokens, probability in hypotheses:
        try:
            found.setdefault(codec.formula(tokens, source), []).append((tokens, probability))
        except Refused as refusal:
            if not found:
                return Translation(sentence, None, 0.0, str(refusal)), True
        except ValueError as error:
            reasons += [] if found else [str(error)]
    for formula, ways in found.items():
        confidence = min(sum(probability for _, probability in ways), 1.0)
        if confidence >= codec.least_confidence:
            return Translation(sentence, formula, confidence), True
        reasons.append(f"it gives its best formula a probability of only {confidence:.2f}")
    hopeless = not found and 1 - hypotheses[0][1] < codec.least_confidence
    return Translation(sentence, None, 0.0, f"the model has no reliable formula: {reasons[0]}"), hopeless
