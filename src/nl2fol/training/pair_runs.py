"""A training run on a user's own pairs: from scratch, from an nl2fol model or from a T5."""

import math
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from nl2fol.logic.notations import render
from nl2fol.models.codings.codec import Codec
from nl2fol.models.record import Record
from nl2fol.training import records
from nl2fol.training.examples import Example, ExampleStream, encode_pair
from nl2fol.training.model import new_model, prepare_to_copy
from nl2fol.training.pair_files import PairFile, PairRow, Report
from nl2fol.training.pair_tokens import WordSwaps, pair_codec
from nl2fol.training.recipes import Recipe, recipe_with
from nl2fol.training.run import fit, set_length, training_arguments
from nl2fol.training.starts import Start, continued_model, open_start
from nl2fol.training.t5 import t5_model

_FOR_CONFIGS = ("config", "rows", "method", "encoder", "tokenizer", "variation")
_LEAST_EPOCHS = {"pairs": 20, "pairs-continued": 10, "pairs-t5": 4}
"""A larger file gets more steps than the recipe's, unless the user says how long to train."""


def train_on_pairs(
    pairs: PairFile,
    init: str | None,
    settings: Mapping[str, Any],
    folder: Path,
    report: Report,
    device: str = "auto",
) -> Record:
    """Train, or go on from the folder's last checkpoint. `settings` take the place of the recipe's."""
    started = time.process_time()
    start = None if init is None else open_start(init).for_pairs()
    name, recipe = _recipe(start, settings)
    training, held_out = pairs.split(recipe.validation_rows, recipe.seed)
    if not settings.keys() & {"steps", "epochs"}:
        least = math.ceil(_LEAST_EPOCHS[name] * len(training) / recipe.batch_size)
        recipe = replace(recipe, steps=max(recipe.steps, least))
    origins = {
        "pairs": pairs.digest(),
        "notation": pairs.notation,
        "held_out": pairs.held_out,
        "start": start.digest() if start else "scratch",
    }
    record = records.open_record(folder, name, recipe, origins)
    codec = pair_codec(training, pairs.notation, recipe, start)
    usable = list(_encoded(training, codec, report))
    rows, examples = [row for row, _ in usable], [example for _, example in usable]
    lost = {row.line for row in training}.difference(row.line for row in rows)
    record["lines_left_out"] = sorted([*pairs.bad_lines, *lost])
    if record["finished"]:
        return record
    if not usable:
        raise ValueError(f"no row of {pairs.name} fits in {recipe.max_tokens} tokens")
    arguments = training_arguments(recipe, folder, device)
    batch = set_length(arguments, recipe, len(examples))
    swaps = WordSwaps(codec, examples, rows, recipe.word_dropout) if recipe.method == "copy" else None
    # A batch of one length would be a batch of one pattern.
    stream = ExampleStream(examples, None, batch, arguments.max_steps, recipe.seed, swaps, sort=False)
    record["lineage"] = start.lineage() if start else {"models": [], "configs": []}
    facts = {"rows": len(training), "usable_rows": len(usable), "held_out_rows": len(held_out)}
    records.settle(folder, record, facts | {"digest": records.digest(codec.tokens)})
    validation = [{"text": row.text, "formula": render(row.formula, pairs.notation)} for row in held_out]
    make_model = partial(_model, start, recipe, codec)
    return fit(record, recipe, folder, arguments, codec, stream, validation, make_model, started)


def _recipe(start: Start | None, settings: Mapping[str, Any]) -> tuple[str, Recipe]:
    name = "pairs" if start is None else "pairs-t5" if start.is_t5 else "pairs-continued"
    sizes = start.sizes() if start else {}
    unused = ("vocabulary", "word_dropout", "optimizer") if name == "pairs-t5" else ()
    for setting in settings:
        if setting in (*_FOR_CONFIGS, *sizes, *unused):
            cause = "--data" if setting in _FOR_CONFIGS else "this --init"
            raise ValueError(f"--{setting.replace('_', '-')} does not go with {cause}")
    recipe: Any = recipe_with(name, **settings)
    return name, replace(recipe, **sizes)


def _encoded(rows: Sequence[PairRow], codec: Codec, report: Report) -> Iterator[tuple[PairRow, Example]]:
    for row in rows:
        try:
            yield row, encode_pair(row.text, row.formula, codec)
        except ValueError as error:
            report(row.line, error)


def _model(start: Start | None, recipe: Recipe, codec: Codec) -> tuple[Any, Callable[[], None]]:
    if start:
        return (t5_model if start.is_t5 else continued_model)(start, recipe, codec)
    model = new_model(recipe, codec)
    return model, prepare_to_copy(model, codec, word_dropout=0)  # WordSwaps does that here
