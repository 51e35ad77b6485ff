"""Text -> sentences -> model -> checked formula."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, product
from math import prod
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, get_args, overload

from nl2fol.documents import Sentence, Style
from nl2fol.documents.reader import read_alone, read_text
from nl2fol.logic.description import Axiom
from nl2fol.logic.formula import conjunction
from nl2fol.machine import batched
from nl2fol.models import is_parser, locate, read_codec
from nl2fol.models.decoding import Decoder
from nl2fol.models.translation import Either, Options, Translation

if TYPE_CHECKING:
    from nl2fol.models.parsing.analyser import Analyser

__all__ = ["Either", "Translation", "Translator", "joined"]

_TEXTS_AT_ONCE = 4096
_MOST_READINGS = 8


class Translator:
    """A model on CTranslate2. It needs no torch, and threads may share it."""

    def __init__(
        self,
        folder: Path,
        device: str = "cpu",
        either: Either = "exclusive",
        model: "Analyser | Decoder | None" = None,
    ) -> None:
        """`model` takes the place of the folder's, for one that runs on another engine."""
        if either not in get_args(Either):
            raise ValueError(f"either is 'exclusive' or 'inclusive', not {either!r}")
        self._folder, self._device, self._either = folder.absolute(), device, either
        self._model = model or _open(folder, device)
        self._task = self._model.codec.task if isinstance(self._model, Decoder) else None

    @classmethod
    def from_pretrained(
        cls, model: str | PathLike[str] = "english", device: str = "cpu", *, either: Either = "exclusive"
    ) -> "Translator":
        """`model` is a bundled name, a folder or a Hub id. `either` is how "either A or B" is read."""
        return cls(locate(model), device, either)

    def reading(self, either: Either) -> "Translator":
        """The same model, loaded once, with another convention."""
        return Translator(self._folder, self._device, either, self._model)

    @property
    def default_format(self) -> str:
        return self._task.default_format if self._task else "unicode"

    @property
    def reads_statements(self) -> bool:
        """Whether its sentences are ATOMIC's statements."""
        return bool(self._task and self._task.reads_statements)

    @property
    def style(self) -> Style:
        """How the document reader should take this model's input."""
        return Style(glossary=self.default_format == "dl")

    @overload
    def translate(self, text: str) -> Translation: ...  # type: ignore[overload-overlap]
    @overload
    def translate(self, text: Iterable[str]) -> list[Translation]: ...
    def translate(self, text: str | Iterable[str]) -> Translation | list[Translation]:
        """One translation for a text, or a list for several, each read alone. A bad one raises nothing."""
        return next(self.stream([text])) if isinstance(text, str) else list(self.stream(text))

    def stream(self, sentences: Iterable[str]) -> Iterator[Translation]:
        """Translations in order, in constant memory."""
        for batch in batched(sentences, _TEXTS_AT_ONCE):
            found = self.read([each for at, text in enumerate(batch) for each in self._sentences(text, at)])
            for at, parts in groupby(found, lambda each: each.sentence and each.sentence.paragraph):
                yield joined(batch[at or 0], list(parts))

    def translate_document(self, text: str) -> list[Translation]:
        """A translation for each sentence of running text or Markdown."""
        return list(self.read(read_text(text, self.style)))

    def read(self, sentences: Iterable[Sentence], asking: bool = False) -> Iterator[Translation]:
        """A translation for each sentence that the document reader found, in constant memory.

        With `asking`, a question gives the statement that it asks about.
        """
        return self._model.read(sentences, Options(self._either == "exclusive", asking))

    def unchecked(self, sentences: Sequence[str]) -> list[str]:
        """What experiments score: the greedy output, however unlikely, or empty if it is no formula."""
        if isinstance(self._model, Decoder):
            return self._model.unchecked(sentences)
        return [str(each.formula or "") for each in self.stream(sentences)]

    def _sentences(self, text: str, number: int) -> list[Sentence]:
        if not isinstance(text, str):  # such as an empty cell of a table
            return [Sentence("", paragraph=number, fault=f"expected text, not {type(text).__name__}")]
        return (
            [Sentence(text, paragraph=number)]
            if self.reads_statements
            else read_alone(text, number, self.style)
        )

    def __reduce__(self) -> tuple[type, tuple[Path, str, str]]:
        return Translator, (self._folder, self._device, self._either)


def _open(folder: Path, device: str) -> "Analyser | Decoder":
    if is_parser(folder):
        from nl2fol.models.parsing.analyser import Analyser
        from nl2fol.models.parsing.parser import Parser

        return Analyser(Parser.on_ctranslate2(folder, device))
    from nl2fol.models.engine import Engine

    codec = read_codec(folder)
    return Decoder(codec, Engine(folder, codec.max_tokens, device).search)


def joined(text: str, parts: Sequence[Translation]) -> Translation:
    """What the sentences of one text say together."""
    if refused := next((part for part in parts if part.formula is None), None):
        return Translation(text, None, 0.0, refused.error)
    formulas = [part.formula for part in parts if part.formula]
    if formulas[1:] and any(isinstance(formula, Axiom) for formula in formulas):
        return Translation(text, None, 0.0, "this is more than one definition; give them one by one")
    choices = [(formula, *part.readings) for formula, part in zip(formulas, parts, strict=True)]
    if prod(map(len, choices)) > _MOST_READINGS:
        return Translation(text, None, 0.0, "it has too many readings; give its sentences one by one")
    whole, *readings = map(conjunction, product(*choices))
    analyses = tuple(each for part in parts for each in part.analyses)
    confidence = prod(part.confidence for part in parts)
    return Translation(text, whole, confidence, None, tuple(readings), analyses, parts=tuple(parts))
