"""Text -> sentences -> model -> checked formula."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import count, groupby, product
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
from nl2fol.models.codings.conventions import conventional
from nl2fol.models.codings.tasks import TASKS
from nl2fol.models.decoding import Decoder
from nl2fol.models.translation import Either, Options, Translation

if TYPE_CHECKING:
    from nl2fol.models.parsing.analyser import Analyser
    from nl2fol.vocabulary.files import Paths
    from nl2fol.vocabulary.terms import Vocabulary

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
        vocabulary: "Vocabulary | None" = None,
        equivalent: bool = False,
    ) -> None:
        """`model` takes the place of the folder's, for one that runs on another engine."""
        if either not in get_args(Either):
            raise ValueError(f"either is 'exclusive' or 'inclusive', not {either!r}")
        self._folder, self._device, self._either = folder.absolute(), device, either
        self._model = model or _open(folder, device)
        self._task = self._model.codec.task if isinstance(self._model, Decoder) else None
        self.vocabulary, self._equivalent = vocabulary, equivalent
        self._defines = self._task is TASKS["definitions"] or equivalent
        if (vocabulary or equivalent) and self._task not in (None, TASKS["definitions"]):
            raise ValueError("a vocabulary and --equivalent are for the models english and definitions")
        self._symbols = None
        if vocabulary and not self._defines:
            from nl2fol.vocabulary.symbols import Symbols

            self._symbols = Symbols(vocabulary, lambda texts: self._analysed(map(_alone, count(), texts)))

    @classmethod
    def from_pretrained(
        cls,
        model: str | PathLike[str] = "english",
        device: str = "cpu",
        *,
        either: Either = "exclusive",
        vocabulary: "Paths | Vocabulary | None" = None,
        equivalent: bool = False,
    ) -> "Translator":
        """`model` is a bundled name, a folder or a Hub id. `either` is how "either A or B" is read.

        `vocabulary` is one or more files to take names from. With `equivalent`, a definition gives `≡`.
        """
        return cls(locate(model), device, either, None, open_vocabulary(vocabulary), equivalent)

    def reading(self, either: Either) -> "Translator":
        """The same model, loaded once, with another convention."""
        return Translator(self._folder, self._device, either, self._model, self.vocabulary, self._equivalent)

    def using(self, vocabulary: "Vocabulary | None") -> "Translator":
        """The same model, loaded once, with another vocabulary."""
        return Translator(self._folder, self._device, self._either, self._model, vocabulary, self._equivalent)

    @property
    def default_format(self) -> str:
        return self._task.default_format if self._task else "dl" if self._defines else "unicode"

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
        for has_term, group in groupby(sentences, lambda each: each.term is not None):
            if has_term or (self._defines and (self.vocabulary or not self._task)):
                from nl2fol.vocabulary.defining import define

                yield from define(group, self._analysed, self.vocabulary, self._equivalent)
            elif self._task:
                found = self._model.read(group, Options())
                yield from (conventional(each, self._equivalent) if self._defines else each for each in found)
            else:
                found = self._analysed(group, asking)
                yield from map(self._symbols.translation, found) if self._symbols else found

    def _analysed(self, sentences: Iterable[Sentence], asking: bool = False) -> Iterator[Translation]:
        chunked = None
        if self.vocabulary:
            from nl2fol.vocabulary.units import known_chunks

            chunked = partial(known_chunks, self.vocabulary)
        return self._analyser.read(sentences, Options(self._either == "exclusive", asking, chunked))

    @cached_property
    def _analyser(self) -> "Analyser | Decoder":
        """The model `definitions` can be told no terms, so `english` reads for it where there are any."""
        return _open(locate("english"), self._device) if self._task else self._model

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

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return Translator, (self._folder, self._device, self._either, None, self.vocabulary, self._equivalent)


def open_vocabulary(given: "Paths | Vocabulary | None", encoding: str = "utf-8") -> "Vocabulary | None":
    if not given:
        return None
    from nl2fol.vocabulary.files import load

    return load(given, encoding)


def _alone(number: int, text: str) -> Sentence:
    return Sentence(text, paragraph=number)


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
    new_names, left_out, notes = (
        tuple(dict.fromkeys(each for part in parts for each in getattr(part, name)))
        for name in ("new_names", "left_out", "notes")
    )
    return Translation(
        text,
        whole,
        confidence,
        None,
        tuple(readings),
        analyses,
        None,
        tuple(parts),
        new_names,
        left_out,
        notes,
    )
