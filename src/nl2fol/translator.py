"""Sentence -> tokens -> model -> checked formula."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import overload

from nl2fol.logic.formula import Formula
from nl2fol.machine import batched
from nl2fol.models import locate, read_codec
from nl2fol.models.codings.codec import Codec, Hypothesis, Refused, Source

Search = Callable[[Sequence[Source], int], Iterable[list[Hypothesis]]]
"""Runs a model: for each source, that many hypotheses, best first."""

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

    @overload
    def translate(self, text: str) -> Translation: ...  # type: ignore[overload-overlap]
    @overload
    def translate(self, text: Iterable[str]) -> list[Translation]: ...
    def translate(self, text: str | Iterable[str]) -> Translation | list[Translation]:
        """One translation for a sentence, or a list for several. A bad sentence raises nothing."""
        return next(self.stream([text])) if isinstance(text, str) else list(self.stream(text))

    def stream(self, sentences: Iterable[str]) -> Iterator[Translation]:
        """Translations in order, in constant memory."""
        return translations(sentences, self._codec, self._engine.search)

    def unchecked(self, sentences: Sequence[str]) -> list[str]:
        """What experiments score: the greedy output, however unlikely, or empty if it is no formula."""
        sources = self._codec.sources(sentences)
        texts = [""] * len(sentences)
        for at, [(tokens, _)] in zip(sources, self._engine.search([*sources.values()], 1), strict=True):
            texts[at] = self._codec.text(tokens, sources[at])
        return texts

    def __reduce__(self) -> tuple[type, tuple[Path, str]]:
        return Translator, (self._folder, self._device)


def translations(sentences: Iterable[str], codec: Codec, search: Search) -> Iterator[Translation]:
    for batch in batched(sentences, _SENTENCES_AT_ONCE):
        done = _translate([each for each in batch if isinstance(each, str)], codec, search)
        for each in batch:
            if isinstance(each, str):
                yield done[each]
            else:  # such as an empty cell of a table
                yield Translation(each, None, 0.0, f"expected text, not {type(each).__name__}")
        del done  # or two batches are in memory at once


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
        confidence = codec.confidence(sum(probability for _, probability in ways))
        if confidence >= codec.least_confidence:
            return Translation(sentence, formula, confidence, None, codec.meanings(ways[0][0], source)), True
        reasons.append(f"it gives its best formula a probability of only {confidence:.2f}")
    hopeless = not found and codec.confidence(1 - hypotheses[0][1]) < codec.least_confidence
    return Translation(sentence, None, 0.0, f"the model has no reliable formula: {reasons[0]}"), hopeless
