"""The tokens of a model for a user's pairs, and the swapping of words that teaches it to copy new ones."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from tokenizers import Tokenizer

from nl2fol.logic.formula import Count, Exists, ForAll, Formula, children
from nl2fol.models.codings.codec import Codec, open_codec
from nl2fol.models.codings.formula_pieces import STYLES, is_name_part
from nl2fol.models.codings.pair_codecs import constants
from nl2fol.models.codings.pair_words import candidates
from nl2fol.models.codings.tasks import TASKS
from nl2fol.models.codings.word_tokens import POINTERS, SPECIALS, START, UNKNOWN
from nl2fol.training.examples import Example
from nl2fol.training.pair_files import PairRow
from nl2fol.training.recipes import Recipe
from nl2fol.training.starts import Start
from nl2fol.training.vocabularies import word_level

_LEAST_COPIED_COUNT = 3


def pair_codec(rows: Sequence[PairRow], notation: str, recipe: Recipe, start: Start | None) -> Codec:
    """Its tokens can write every one of these rows."""
    task = f"pairs-{notation}"
    targets = [TASKS[task].coding.write(row.formula, row.words) for row in rows]
    pieces = sorted({token for target in targets for token in target if token[0] == "="})
    earlier = start.config.get("nl2fol", {}) if start else {}
    variables = {name for row in rows for name in _variables(row.formula)}
    settings: dict[str, Any] = {
        "format": 2,
        "task": task,
        "max_tokens": recipe.max_tokens,
        "smoothed": recipe.label_smoothing > 0,
        "variables": sorted(variables.difference(*(constants(row.formula) for row in rows))),
    }
    if start and start.is_t5:
        names = [piece[1:] for piece in pieces if is_name_part(piece[1:])]
        signs = [piece for piece in pieces if not is_name_part(piece[1:])]
        tokenizer = _with_signs(
            start.tokenizer, signs, [*names, *(word for row in rows for word in row.words)]
        )
        settings["names"] = sorted({*names, *earlier.get("names", ())})
        settings |= {"method": "pairs-subwords", "outputs": tokenizer.get_vocab_size()}
        return open_codec(settings, tokenizer)
    ids = start.tokenizer.get_vocab() if start else {}
    known = sorted(ids, key=ids.__getitem__)
    written = earlier.get("outputs", 0) * (earlier.get("method") != "spell")
    kept = known[:written] if earlier.get("method") == "pairs" else []
    outputs = [*dict.fromkeys([*SPECIALS, *POINTERS, *STYLES, *kept, *pieces])]
    inputs = [*known[written:], *_input_tokens(rows, targets, recipe.vocabulary)]
    settings |= {
        "method": "pairs",
        "outputs": len(outputs),
        "start_mark": bool(start and start.is_english) or earlier.get("start_mark", False),
    }
    return open_codec(settings, word_level([*dict.fromkeys([*outputs, *inputs])]))


def _variables(formula: Formula) -> Iterator[str]:
    match formula:
        case ForAll(variables) | Exists(variables):
            yield from (each.name for each in variables)
        case Count(variable=variable):
            yield variable.name
    for child in children(formula):
        yield from _variables(child)


def _input_tokens(rows: Sequence[PairRow], targets: Sequence[list[str]], most: int) -> list[str]:
    """A word that is not copied needs its own token, however rare. A rare copied one needs only a class."""
    counts: Counter[str] = Counter()
    classes: set[str] = set()
    for row, target in zip(rows, targets, strict=True):
        for at, word in enumerate(row.words):
            tokens, is_copied = candidates(word, not at), f"#{at}" in target
            classes.update(tokens[-1:])
            if tokens and not tokens[0].startswith("<"):
                counts[tokens[0]] += 1 if is_copied else _LEAST_COPIED_COUNT
            elif not is_copied:
                counts[word] += _LEAST_COPIED_COUNT
    words = [word for word, count in counts.most_common(most or None) if count >= _LEAST_COPIED_COUNT]
    return [*sorted(classes), *words]


def _with_signs(original: Tokenizer, signs: Sequence[str], words: Sequence[str]) -> Tokenizer:
    """Tokens are added for the formulas' signs, and for any letter of the words that the tokenizer lacks."""
    tokenizer = Tokenizer.from_str(original.to_str())
    tokenizer.no_padding()
    tokenizer.no_truncation()
    letters = sorted(set("".join(words)))
    unknown = tokenizer.token_to_id(UNKNOWN)
    lacking = [letter for letter in letters if unknown in tokenizer.encode(letter).ids]
    tokenizer.add_tokens(lacking)
    tokenizer.add_special_tokens([START, *STYLES, *signs])
    return tokenizer


class WordSwaps:
    """Puts another token in place of a word that the formula copies. The pointers stay right."""

    def __init__(
        self, codec: Codec, examples: Sequence[Example], rows: Sequence[PairRow], chance: float
    ) -> None:
        """Adds to each example the places of those words, and the ids of their classes."""
        self._chance = chance
        ids, offset = codec.ids, int(codec.settings["start_mark"])
        meaningful: set[int] = set()
        for example, row in zip(examples, rows, strict=True):
            copied = [at for at in range(len(row.words)) if ids[POINTERS[at]] in example["labels"]]
            example["places"] = [at + offset for at in copied]
            example["classes"] = [_class_id(row.words[at], not at, ids) for at in copied]
            meaningful.update(id for at, id in enumerate(example["input_ids"]) if at not in example["places"])
        self._classes = [ids[UNKNOWN]]
        self._alike: dict[str, list[int]] = defaultdict(list)
        self._kinds: dict[int, str] = {}
        for id in range(codec.settings["outputs"], len(codec.tokens)):
            if (token := codec.tokens[id]).startswith("<") and token[1:]:
                self._kinds[id] = token.partition(":")[0].removesuffix(">")
                self._classes += [id] * (":" not in token)
            elif token.isalpha() and id not in meaningful:
                self._kinds[id] = candidates(token, True)[-1].removesuffix(">")
            else:
                continue
            self._alike[self._kinds[id]].append(id)

    def __call__(self, example: Example, random: Random) -> Example:
        """A swapped word becomes its class, a word of that class, or now and then any class."""
        ids = list(example["input_ids"])
        for at, own in zip(example["places"], example["classes"], strict=True):
            if random.random() < self._chance:
                alike = self._alike.get(self._kinds.get(own, ""), [own])
                ids[at] = random.choice(random.choice(([own], alike, self._classes)))
        return {"input_ids": ids, "labels": example["labels"]}


def _class_id(word: str, is_first: bool, ids: dict[str, int]) -> int:
    classes = (token for token in candidates(word, is_first) if token.startswith("<") and token in ids)
    return ids[next(classes, UNKNOWN)]
