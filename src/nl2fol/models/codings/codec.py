"""One model's way from a sentence to tokens, and from tokens to a checked formula."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from tokenizers import Tokenizer

from nl2fol.atomic.statement import MAX_CHARACTERS, MAX_WORDS
from nl2fol.documents import bare_sentence, bare_statement
from nl2fol.english.lexicon import readings
from nl2fol.logic.errors import ParseError
from nl2fol.logic.formula import Formula, free_variables
from nl2fol.logic.notations import parse, render
from nl2fol.models.codings.faithfulness import name_words
from nl2fol.models.codings.pointers import Unencodable
from nl2fol.models.codings.source_words import MAX_SOURCE, Words
from nl2fol.models.codings.tasks import TASKS
from nl2fol.models.codings.word_tokens import END, SPECIALS, UNKNOWN, class_tokens, is_ordinary

_TAGS = {"noun": "NN", "adj": "JJ", "verb": "VB"}


Hypothesis = tuple[list[str], float]
"""Tokens that a model wrote, and their probability."""


class Refused(ValueError):
    """The model says that the sentence is not of the kind that it translates."""


@dataclass(frozen=True, slots=True)
class Source:
    words: Words
    tokens: list[str]


class Codec(ABC):
    """`settings` is the `nl2fol` entry of a checkpoint's config.json."""

    def __init__(self, settings: Mapping[str, Any], tokenizer: Tokenizer) -> None:
        self.settings = settings
        self.task = TASKS[settings["task"]]
        self.tokenizer = tokenizer
        self.ids: dict[str, int] = tokenizer.get_vocab()
        self.tokens = sorted(self.ids, key=self.ids.__getitem__)
        self.max_tokens: int = settings["max_tokens"]
        # Label smoothing makes every long formula improbable, the right one too.
        self.least_confidence = 0.0 if settings.get("smoothed") else 0.3

    def source(self, sentence: str) -> Source:
        """Raises ValueError, with the reason, for a sentence that the model cannot take."""
        if len(sentence) > MAX_CHARACTERS:
            raise ValueError(f"too long: {len(sentence):,} characters; the limit is {MAX_WORDS} words")
        bare = bare_statement if self.task.reads_statements else bare_sentence
        words = self.task.words(bare(sentence))
        if not words:
            raise ValueError("there is no sentence")
        tokens = [*self._source_tokens(words), END]
        if len(words) > MAX_SOURCE or len(tokens) > self.max_tokens:
            limit = min(MAX_WORDS, self.max_tokens - 1)
            raise ValueError(f"too long: {len(tokens) - 1} tokens; the limit is {limit}")
        return Source(words, tokens)

    def sources(self, sentences: Sequence[str]) -> dict[int, Source]:
        """The sentences that the model can take, by their index, shortest first."""
        sources = {}
        for at, sentence in enumerate(sentences):
            with suppress(ValueError):
                sources[at] = self.source(sentence)
        return dict(sorted(sources.items(), key=lambda item: len(item[1].tokens)))

    def target(self, label: Formula | None, source: Source) -> list[str]:
        """The tokens that the model should write; for None, a refusal. Raises Unencodable."""
        tokens = [*(self._target_tokens(label, source.words) if label else ()), END]
        if len(tokens) > self.max_tokens:
            raise Unencodable(f"the formula needs more than {self.max_tokens} tokens")
        return tokens

    def written(self, ids: Sequence[int]) -> list[str]:
        """The tokens in a row of `generate`'s output, without the start token and the padding."""
        end = ids.index(self.ids[END]) + 1 if self.ids[END] in ids else len(ids)
        return [self.tokens[id] for id in ids[1:end] if id >= 0]

    def formula(self, tokens: Sequence[str], source: Source) -> Formula:
        """What the model wrote, up to its end token. Raises ValueError unless it passes every check."""
        if not tokens or tokens[-1] != END:
            raise ValueError("the formula does not end")
        if len(tokens) == 1:
            raise Refused(self.task.refusal)
        if not frozenset(SPECIALS).isdisjoint(tokens[:-1]):
            raise ValueError("it holds a word that the model does not know")
        try:
            formula = self._formula(tokens[:-1], source.words)
        except ParseError as error:
            raise ValueError(error.reason) from None
        self.task.check(formula, source.words)
        return formula

    def text(self, tokens: Sequence[str], source: Source) -> str:
        """What the model wrote, for scoring: in the data's notation, or empty if it is no formula."""
        try:
            return render(self.formula(tokens, source), self.task.notation)
        except ValueError:
            return ""

    @abstractmethod
    def _source_tokens(self, words: Words) -> list[str]: ...

    @abstractmethod
    def _target_tokens(self, formula: Formula, words: Words) -> list[str]: ...

    @abstractmethod
    def _formula(self, tokens: Sequence[str], words: Words) -> Formula: ...


class CopyingCodec(Codec):
    """One token a word, and names as pointers. The model writes only its first `outputs` tokens."""

    def _source_tokens(self, words: Words) -> list[str]:
        ids = self.ids
        return [word if word in ids and is_ordinary(word) else self._class_token(word) for word in words]

    def _class_token(self, word: str) -> str:
        return next((token for token in class_tokens(word) if token in self.ids), UNKNOWN)

    def _target_tokens(self, formula: Formula, words: Words) -> list[str]:
        tokens = self.task.coding.write(formula, words)
        if not all(token in self.ids for token in tokens):
            raise Unencodable("the formula has a shape that the training rows lack")
        return tokens

    def _formula(self, tokens: Sequence[str], words: Words) -> Formula:
        return self.task.coding.read(tokens, words)


class TaggedCodec(CopyingCodec):
    """Reads a content word only as its tags in the training rows, such as `<JJ|NN>`. DKET has such rows."""

    def __init__(self, settings: Mapping[str, Any], tokenizer: Tokenizer) -> None:
        super().__init__(settings, tokenizer)
        self._tags = {word: tags for tags, words in settings["tags"].items() for word in words.split()}

    def _class_token(self, word: str) -> str:
        tags = self._tags.get(word) or "|".join(sorted({_TAGS.get(name, "") for name in readings(word)}))
        return f"<{tags}>" if f"<{tags}>" in self.ids else UNKNOWN


class SpellingCodec(Codec):
    """The thesis's way: the model reads the sentence's words and spells out the formula's text."""

    def _source_tokens(self, words: Words) -> list[str]:
        return self._split(self.task.plain_text(words))

    def _target_tokens(self, formula: Formula, words: Words) -> list[str]:
        return self._split(render(formula, self.task.notation))

    def _split(self, text: str) -> list[str]:
        return [self.tokens[id] for id in self.tokenizer.encode(text, add_special_tokens=False).ids]

    def _formula(self, tokens: Sequence[str], words: Words) -> Formula:
        formula = parse(self._join(tokens), self.task.notation)
        if free_variables(formula) and not self.settings["task"].endswith("noquant"):
            raise ValueError("it has a free variable")
        if invented := name_words(formula) - {"person"} - self.task.coding.spelling.possible(words):
            raise ValueError(f"it names {min(invented)!r}, which is not in the sentence")
        return formula

    def text(self, tokens: Sequence[str], source: Source) -> str:
        return self._join(tokens[:-1] if tokens and tokens[-1] == END else tokens)

    def _join(self, tokens: Sequence[str]) -> str:
        return self.tokenizer.decode([self.ids[token] for token in tokens], skip_special_tokens=False)


CODECS: dict[str, type[Codec]] = {
    "copy": CopyingCodec,
    "copy-tagged": TaggedCodec,
    "spell": SpellingCodec,
}


def open_codec(settings: Mapping[str, Any], tokenizer: Tokenizer) -> Codec:
    from nl2fol.models.codings.pair_codecs import PAIR_CODECS  # which imports this module

    return (CODECS | PAIR_CODECS)[settings["method"]](settings, tokenizer)
