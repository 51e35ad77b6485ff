"""A new model's tokens, learned from its training pairs alone."""

import io
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors

from nl2fol.logic.formula import Formula
from nl2fol.logic.notations import render
from nl2fol.models.codings.codec import Codec, open_codec
from nl2fol.models.codings.source_words import Words
from nl2fol.models.codings.tasks import TASKS, Task
from nl2fol.models.codings.word_tokens import END, POINTERS, SPECIALS, UNKNOWN, class_tokens, is_ordinary
from nl2fol.training.examples import Pair
from nl2fol.training.recipes import Recipe

_LEAST_WORD_COUNT = 3
_LEAST_ENDING_COUNT = 4
_SENTENCEPIECE_SIZE = 8000


def learn_codec(pairs: Sequence[Pair], task_name: str, recipe: Recipe, tags: Mapping[str, str]) -> Codec:
    task = TASKS[task_name]
    settings: dict[str, Any] = {
        "format": 1,
        "task": task_name,
        "method": recipe.method,
        "max_tokens": recipe.max_tokens,
        "smoothed": recipe.label_smoothing > 0,
    }
    read = _read(pairs, task)
    if recipe.method == "copy":
        outputs = [*SPECIALS, *POINTERS, *_formula_tokens(read, task)]
        inputs = _tagged_tokens(read, tags) if tags else _sentence_tokens(read, recipe.vocabulary)
        tokenizer = word_level([*outputs, *inputs])
        if tags:
            words = {
                kind: " ".join(word for word in tags if tags[word] == kind)
                for kind in sorted({*tags.values()})
            }
            settings |= {"method": "copy-tagged", "tags": words}
    else:
        texts = [task.plain_text(words) for words, _ in read]
        texts += [render(formula, task.notation) for _, formula in read if formula]
        tokenizer = (_sentencepiece if recipe.tokenizer == "sentencepiece" else _words)(
            texts, recipe.vocabulary
        )
        outputs = list(tokenizer.get_vocab())
    tokenizer.post_processor = processors.TemplateProcessing(f"$A {END}", None, [(END, SPECIALS.index(END))])
    return open_codec({**settings, "outputs": len(outputs)}, tokenizer)


def _read(pairs: Sequence[Pair], task: Task) -> list[tuple[Words, Formula | None]]:
    read = []
    for sentence, formula in pairs:
        try:
            read.append((task.words(sentence), formula if isinstance(formula, Formula) else None))
        except ValueError:
            continue
    return read


def _formula_tokens(read: list[tuple[Words, Formula | None]], task: Task) -> list[str]:
    tokens: set[str] = set()
    for words, formula in read:
        try:
            tokens.update(task.coding.write(formula, words) if formula else ())
        except ValueError:
            continue
    return sorted(token for token in tokens if token[0] != "#")


def _sentence_tokens(read: list[tuple[Words, Formula | None]], most: int) -> list[str]:
    counts = Counter(word for words in dict.fromkeys(words for words, _ in read) for word in words)
    common = [
        word for word, count in counts.most_common() if count >= _LEAST_WORD_COUNT and is_ordinary(word)
    ]
    endings = Counter(class_tokens(word)[0] for word in counts)
    classes = {class_tokens(word)[1] for word in counts}
    classes.update(token for token, count in endings.items() if count >= _LEAST_ENDING_COUNT)
    return [*sorted(classes), *common[: most or None]]


def _tagged_tokens(read: list[tuple[Words, Formula | None]], tags: Mapping[str, str]) -> list[str]:
    counts = Counter(word for words, _ in read for word in words if word not in tags and is_ordinary(word))
    least = max(_LEAST_WORD_COUNT, len(read) // 1000)  # rows with no tags bring content words too
    return [
        *sorted({f"<{kind}>" for kind in tags.values()}),
        *(word for word in counts if counts[word] >= least),
    ]


def _words(texts: list[str], most: int) -> Tokenizer:
    counts = Counter(word for text in texts for word in text.split() if word not in SPECIALS)
    return word_level([*SPECIALS, *(word for word, _ in counts.most_common(most or None))])


def word_level(tokens: list[str]) -> Tokenizer:
    tokenizer = Tokenizer(models.WordLevel({token: id for id, token in enumerate(tokens)}, UNKNOWN))
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    return tokenizer


def _sentencepiece(texts: list[str], most: int) -> Tokenizer:
    """Trained by SentencePiece and kept as a `tokenizers` file, like every other model's vocabulary."""
    import sentencepiece

    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(texts),
        model_writer=(model := io.BytesIO()),
        vocab_size=most or _SENTENCEPIECE_SIZE,
        hard_vocab_limit=False,
        character_coverage=1.0,
        normalization_rule_name="identity",
        split_by_unicode_script=False,
        minloglevel=2,
        pad_id=0,
        bos_id=1,
        eos_id=2,
        unk_id=3,
    )
    pieces = sentencepiece.SentencePieceProcessor(model_proto=model.getvalue())
    scored = [(pieces.id_to_piece(id), pieces.get_score(id)) for id in range(pieces.get_piece_size())]
    tokenizer = Tokenizer(models.Unigram(scored, SPECIALS.index(UNKNOWN)))
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.Metaspace(), decoders.Metaspace()
    return tokenizer
