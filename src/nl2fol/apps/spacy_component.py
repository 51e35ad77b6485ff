"""The spaCy component `nl2fol`. spaCy imports this for every pipeline, so the rest loads only on use."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.tokens import Doc, Span

from nl2fol.machine import batched

if TYPE_CHECKING:
    from nl2fol.documents import Sentence
    from nl2fol.logic.formula import Formula
    from nl2fol.translator import Translation

_OPENING = re.compile(r"[*_\[`]+\Z")
_NEAR = 100  # characters before a sentence, in which its mark lies
_WORDS_BETWEEN = re.compile(r"[^\n]*\n\s*(\S[^\w]*\w)")
_STORED = "nl2fol_v1"
"""The extension that holds a translation as plain values, which `Doc.to_bytes` can write."""


@Language.factory(
    "nl2fol",
    default_config={"model": "english", "device": "cpu"},
    assigns=["span._.formula", "span._.confidence", "span._.error", "token.is_sent_start"],
)
def make_component(nlp: Language, name: str, model: str, device: str) -> "Component":
    return Component(model, device)


class Component:
    """Sets `formula`, `confidence` and `error` on each sentence."""

    def __init__(self, model: str, device: str) -> None:
        from nl2fol.models import locate
        from nl2fol.translator import Translator

        self._folder, self._device = locate(model).absolute(), device
        self._translator = Translator(self._folder, device)
        Span.set_extension(_STORED, default=None, force=True)
        for name, getter in (("formula", _formula), ("confidence", _confidence), ("error", _error)):
            if getter not in (Span.get_extension(name) or ()):  # spaCy refuses to replace another package's
                Span.set_extension(name, getter=getter)

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 1000) -> Iterator[Doc]:
        from nl2fol.translator import joined

        for batch in batched(docs, batch_size):
            found = [pair for at, doc in enumerate(batch) for pair in self._sentences(doc, str(at))]
            translations = self._translator.read([sentence for _, sentence in found])
            for _, group in groupby(found, lambda pair: (pair[1].file, pair[0].start)):
                spans = [span for span, _ in group]
                spans[0]._.set(_STORED, _plain(joined(spans[0].text, [next(translations) for _ in spans])))
            yield from batch

    def _sentences(self, doc: Doc, name: str) -> "list[tuple[Span, Sentence]]":
        """The reader's sentences, each with the span that holds it. Earlier boundaries are kept."""
        from nl2fol.documents.reader import read_text, read_texts

        style = self._translator.style
        if doc.has_annotation("SENT_START"):
            spans = list(doc.sents)
            sentences = read_texts([span.text for span in spans], style)
            return [(spans[each.line - 1], replace(each, file=name)) for each in sentences]
        sentences = list(read_text(doc.text, style))
        _set_boundaries(doc, sentences)
        spans = list(doc.sents)
        starts = [span.start_char for span in spans]
        return [(spans[bisect_right(starts, each.start) - 1], replace(each, file=name)) for each in sentences]

    def __reduce__(self) -> tuple[type, tuple[str, str]]:
        return Component, (str(self._folder), self._device)


def _set_boundaries(doc: Doc, sentences: "list[Sentence]") -> None:
    """A sentence takes in its mark and its markup. Words between two, such as a heading, stand apart."""
    text, starts, last = doc.text, [], 0
    for sentence in sentences:
        before = _OPENING.search(
            text[max(last, sentence.start - _NEAR) : sentence.start].removesuffix(sentence.mark)
        )
        start = sentence.start - len(sentence.mark) - len(before[0] if before else "")
        if last and (between := _WORDS_BETWEEN.match(text, last, max(start, last))):
            starts.append(between.start(1))
        starts += [max(start, last)] if last or text[: max(start, 0)].strip() else []
        last = sentence.end
    if last and (between := _WORDS_BETWEEN.match(text, last)):
        starts.append(between.start(1))
    offsets = [token.idx for token in doc]
    firsts = {0, *(bisect_right(offsets, start) - 1 for start in starts)}
    for token in doc:
        token.is_sent_start = token.i in firsts


def _plain(translation: "Translation") -> dict[str, Any]:
    from nl2fol.logic.description import Axiom

    formula = translation.formula
    return {
        "formula": formula and str(formula),
        "notation": "dl" if isinstance(formula, Axiom) else "unicode",
        "confidence": translation.confidence,
        "error": translation.error,
    }


def _stored(span: Span, name: str) -> Any:
    return (span._.get(_STORED) or {}).get(name)


def _formula(span: Span) -> "Formula | None":
    from nl2fol.logic.notations import parse

    return parse(text, _stored(span, "notation")) if (text := _stored(span, "formula")) else None


def _confidence(span: Span) -> float | None:
    return _stored(span, "confidence")


def _error(span: Span) -> str | None:
    return _stored(span, "error")
