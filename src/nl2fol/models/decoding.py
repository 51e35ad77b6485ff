"""A model that writes formulas: sentence -> tokens -> search -> checked formula."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from nl2fol.documents import Sentence
from nl2fol.logic.formula import Formula
from nl2fol.machine import batched
from nl2fol.models.codings.codec import Codec, Hypothesis, Refused, Source
from nl2fol.models.translation import Options, Translation

Search = Callable[[Sequence[Source], int], Iterable[list[Hypothesis]]]
"""Runs a model: for each source, that many hypotheses, best first."""

_IN_A_LIST = "only the model `english` reads a list that completes a sentence; write it as one sentence"
_BEAMS = 4
_SENTENCES_AT_ONCE = 4096
_PART = 1024  # the model starts on one part while the next is encoded


@dataclass(frozen=True)
class Decoder:
    codec: Codec
    search: Search

    def read(self, sentences: Iterable[Sentence], options: Options) -> Iterator[Translation]:
        for batch in batched(sentences, _SENTENCES_AT_ONCE):
            done = _translate([each.text for each in batch if not _refusal(each)], self.codec, self.search)
            for each in batch:
                found = (
                    Translation("", None, 0.0, refusal) if (refusal := _refusal(each)) else done[each.text]
                )
                yield Translation(each.written, found.formula, found.confidence, found.error, sentence=each)
            del done  # or two batches are in memory at once

    def unchecked(self, sentences: Sequence[str]) -> list[str]:
        sources = self.codec.sources(sentences)
        texts = [""] * len(sentences)
        for at, [(tokens, _)] in zip(sources, self.search([*sources.values()], 1), strict=True):
            texts[at] = self.codec.text(tokens, sources[at])
        return texts


def _refusal(sentence: Sentence) -> str | None:
    return sentence.fault or (_IN_A_LIST if sentence.completes or sentence.items else None)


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
