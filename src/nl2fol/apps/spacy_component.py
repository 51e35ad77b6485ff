"""The spaCy component `nl2fol`. spaCy imports this for every pipeline, so the rest loads only on use."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.tokens import Doc, Span

from nl2fol.apps.boundaries import with_sentences
from nl2fol.machine import batched

if TYPE_CHECKING:
    from nl2fol.logic.formula import Formula
    from nl2fol.translator import Translation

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
        for batch in batched(docs, batch_size):
            spans = [span for doc in batch for span in with_sentences(doc).sents]
            texts = [" ".join(span.text.split()) for span in spans]
            for span, translation in zip(spans, self._translator.translate(texts), strict=True):
                span._.set(_STORED, _plain(translation))
            yield from batch

    def __reduce__(self) -> tuple[type, tuple[str, str]]:
        return Component, (str(self._folder), self._device)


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
