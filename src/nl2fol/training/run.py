"""One training run, from a recipe to a folder that `Translator` and `pipeline` open."""

import gc
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

import torch
from torch.nn import functional
from transformers import PreTrainedTokenizerFast, Seq2SeqTrainingArguments, set_seed

from nl2fol.corpora.configs import Config, Row, translation_config
from nl2fol.corpora.dket.definition_rows import content_tags
from nl2fol.logic.notations import parse
from nl2fol.models.codings.codec import Codec
from nl2fol.models.codings.tasks import TASKS
from nl2fol.models.codings.word_tokens import END, PAD, START, UNKNOWN
from nl2fol.models.one_gpu import OneGpu
from nl2fol.models.record import Record
from nl2fol.training import records
from nl2fol.training.examples import ExampleStream, Pair, collate, encode
from nl2fol.training.model import new_model, prepare_to_copy
from nl2fol.training.optimizer import new_optimizer
from nl2fol.training.recipes import Recipe
from nl2fol.training.trainer import DecodingTrainer, Recorder
from nl2fol.training.variations import variation_for
from nl2fol.training.vocabularies import learn_codec

_PAIRS_FOR_VOCABULARY = 30_000


@dataclass(frozen=True)
class Rows:
    train: Sequence[Row]
    validation: Sequence[Row]


class _Arguments(OneGpu, Seq2SeqTrainingArguments):
    pass


def train(name: str, recipe: Recipe, folder: Path, device: str = "auto", rows: Rows | None = None) -> Record:
    """Train on the config's rows or those given, or go on from the folder's last checkpoint."""
    config = translation_config(recipe.config)
    record = records.open_record(folder, name, recipe)
    if record["finished"]:
        return record
    started = time.process_time()
    arguments = training_arguments(recipe, folder, device)
    rows = rows or _rows(config, recipe)
    codec, stream, usable = _examples(recipe, config, rows.train, arguments)
    facts = {"rows": len(rows.train), "usable_rows": usable, "data": config.notes()}
    digest = records.digest([codec.tokens, [row["text"] for row in rows.train]])
    records.settle(folder, record, facts | {"digest": digest})
    make_model = partial(_model, recipe, codec, stream)
    return fit(record, recipe, folder, arguments, codec, stream, rows.validation, make_model, started)


def fit(
    record: Record,
    recipe: Recipe,
    folder: Path,
    arguments: Seq2SeqTrainingArguments,
    codec: Codec,
    stream: ExampleStream,
    validation: Sequence[Row],
    make_model: Callable[[], tuple[Any, Callable[[], None]]],
    started: float,
) -> Record:
    """Train from the last checkpoint to the end, and save the model. `started` is a `process_time`."""
    records.settle(folder, record, {"processes": arguments.world_size, "steps": arguments.max_steps})
    if arguments.process_index == 0:
        records.write(folder, record)  # from here on, the folder is this run's
    set_seed(recipe.seed)
    model, restore = make_model()
    if arguments.use_cpu:
        model.set_attn_implementation("eager")  # the faster kind for short sentences
    optimizer = new_optimizer(model.to(arguments.device), recipe, arguments.bf16)
    trainer = DecodingTrainer(
        codec,
        Recorder(record, started),
        model=model,
        args=arguments,
        train_dataset=stream,
        eval_dataset=validation,
        data_collator=partial(collate, codec=codec),
        optimizers=(optimizer, None),
        compute_loss_func=partial(_loss, smoothing=recipe.label_smoothing),
    )
    gc.freeze()  # or the collector keeps walking the rows
    trainer.train(resume_from_checkpoint=records.last_checkpoint(folder, record))
    gc.unfreeze()
    restore()
    if trainer.is_world_process_zero():
        _save(model, codec, folder)
        records.finish(folder, record)
    return record


def _model(recipe: Recipe, codec: Codec, stream: ExampleStream) -> tuple[Any, Callable[[], None]]:
    """A new model, and what makes it a stock BART again after training."""
    model = new_model(recipe, codec)
    return model, prepare_to_copy(
        model, codec, recipe.word_dropout
    ) if recipe.method == "copy" else lambda: None


def _rows(config: Config, recipe: Recipe) -> Rows:
    """Where there is no validation split, the training rows that the run leaves unused serve as one."""
    rows = list(config.splits["train"].rows())
    if config.task != "dket":  # DKET's smaller sets are the first rows of its larger ones
        Random(recipe.seed).shuffle(rows)
    count = recipe.rows or len(rows)
    if count > len(rows):
        raise ValueError(f"--rows is {count:,}, but {recipe.config} has {len(rows):,} training rows")
    spare = list(config.splits["validation"].rows()) if "validation" in config.splits else rows[count:]
    return Rows(rows[:count], Random(0).sample(spare, min(recipe.validation_rows, len(spare))))


def _examples(
    recipe: Recipe, config: Config, rows: Sequence[Row], arguments: Seq2SeqTrainingArguments
) -> tuple[Codec, ExampleStream, int]:
    """Also sets the number of steps, which may depend on the number of usable rows."""
    formulas = [parse(row["formula"], TASKS[config.task].notation) for row in rows]
    pairs: list[Pair] = [(row["text"], formula) for row, formula in zip(rows, formulas, strict=True)]
    tags = content_tags(rows) if config.task == "dket" else {}
    variation = variation_for(recipe, config, rows, formulas, tags)
    generated = variation(Random(recipe.seed)) if variation and recipe.variation == "generate" else ()
    codec = learn_codec([*pairs, *islice(generated, _PAIRS_FOR_VOCABULARY)], config.task, recipe, tags)
    examples = list(encode(pairs, codec))
    if not examples:
        raise ValueError(f"no training row fits in {recipe.max_tokens} tokens")
    batch = set_length(arguments, recipe, len(examples))
    fresh = (lambda random: encode(variation(random), codec)) if variation else None
    stream = ExampleStream(examples, fresh, batch, arguments.max_steps, recipe.seed)
    return codec, stream, len(examples)


def set_length(arguments: Seq2SeqTrainingArguments, recipe: Recipe, examples: int) -> int:
    """Sets the number of steps. Gives the number of examples in a step, over all processes."""
    batch: int = recipe.batch_size * arguments.world_size
    arguments.max_steps = recipe.steps or math.ceil(recipe.epochs * examples / batch)
    arguments.eval_steps = math.ceil(arguments.max_steps / recipe.evaluations)
    return batch


def training_arguments(recipe: Recipe, folder: Path, device: str) -> Seq2SeqTrainingArguments:
    if device == "cuda" and not torch.cuda.is_available():
        raise ValueError("--device cuda: torch finds no GPU")
    on_cpu = device == "cpu" or not torch.cuda.is_available()
    return _Arguments(
        output_dir=str(folder / records.CHECKPOINTS),
        use_cpu=on_cpu,
        bf16=has_bfloat16(on_cpu),
        per_device_train_batch_size=recipe.batch_size,
        per_device_eval_batch_size=256,
        train_sampling_strategy="sequential",
        learning_rate=recipe.learning_rate,
        lr_scheduler_type=recipe.schedule,
        warmup_steps=recipe.warmup_steps,
        eval_strategy="steps",
        predict_with_generate=True,
        logging_steps=recipe.save_steps,
        save_steps=recipe.save_steps,
        save_total_limit=2,
        seed=recipe.seed,
        remove_unused_columns=False,
        dataloader_pin_memory=not on_cpu,
        ddp_find_unused_parameters=False,
        disable_tqdm=False,
        report_to="none",
    )


def has_bfloat16(on_cpu: bool) -> bool:
    """Whether the device has instructions for it. Emulated, it is many times slower than float32."""
    if on_cpu:
        return bool(torch.cpu._is_avx512_bf16_supported())
    return bool(torch.cuda.is_bf16_supported(including_emulation=False))


def _loss(outputs: Any, labels: torch.Tensor, num_items_in_batch: Any, smoothing: float) -> torch.Tensor:
    logits = outputs.logits.flatten(0, 1).float()  # (batch * tokens, outputs)
    total = functional.cross_entropy(logits, labels.flatten(), label_smoothing=smoothing, reduction="sum")
    return total / num_items_in_batch


def _save(model: Any, codec: Codec, folder: Path) -> None:
    model.config.use_cache = True
    model.save_pretrained(folder)
    tokens = {"pad_token": PAD, "bos_token": START, "eos_token": END, "unk_token": UNKNOWN}
    PreTrainedTokenizerFast(
        tokenizer_object=codec.tokenizer, model_max_length=codec.max_tokens, **tokens
    ).save_pretrained(folder)
