"""The recipe `english`: a pretrained BERT encoder learns to give the teacher's trees."""

import gc
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from tokenizers import Tokenizer
from torch.nn import functional
from transformers import PreTrainedTokenizerFast, Trainer, TrainerControl, set_seed

from nl2fol.machine import batched
from nl2fol.models import TOKENIZER
from nl2fol.models.parsing import layout
from nl2fol.models.record import Record
from nl2fol.training import records
from nl2fol.training.examples import IGNORED, Example, ExampleStream
from nl2fol.training.parser.encoders import new_parser
from nl2fol.training.parser.lessons import Examples, collate, gather
from nl2fol.training.recipes import Recipe
from nl2fol.training.run import set_length, training_arguments
from nl2fol.training.starts import Start
from nl2fol.training.trainer import Recorder

_HEAD_RATE = 6
"""The new classifier learns this many times as fast as the encoder."""
_WEIGHTS = {"heads": 1.0, "relations": 1.0, "tags": 0.7, "names": 0.5, "kinds": 0.1}
_SPECIALS = {f"{name}_token": f"[{name.upper()}]" for name in ("pad", "unk", "cls", "sep", "mask")}


def train_parser(
    name: str, recipe: Recipe, folder: Path, device: str = "auto", start: Start | None = None
) -> Record:
    """Train from the encoder, or from the weights of `start`; or go on from the folder's last checkpoint."""
    set_seed(recipe.seed)
    model, source = new_parser(recipe, start)
    record = records.open_record(folder, name, recipe, {"start": start and start.digest()})
    if record["finished"]:
        return record
    if start:
        record["lineage"] = start.lineage()
    started, arguments = time.process_time(), training_arguments(recipe, folder, device)
    lessons, tokenizer = gather(), Tokenizer.from_file(str(source / TOKENIZER))
    examples = Examples(
        lessons, layout.Pieces(tokenizer), tokenizer.get_vocab()["[MASK]"], recipe.word_dropout
    )
    sizes = {source: len(trees) for source, trees in lessons.trees.items()}
    batch = set_length(arguments, recipe, sum(sizes.values()))
    facts = {"rows": sum(sizes.values()), "sources": sizes, "processes": arguments.world_size}
    records.settle(folder, record, facts | {"steps": arguments.max_steps})
    if arguments.process_index == 0:
        records.write(folder, record)
    if arguments.use_cpu:
        model.set_attn_implementation("eager")
    trainer = _TreeTrainer(
        model=model,
        args=arguments,
        train_dataset=ExampleStream([], examples.endless, batch, arguments.max_steps, recipe.seed),
        eval_dataset=[examples.of(tree) for tree in lessons.validation[: recipe.validation_rows]],
        data_collator=collate,
        optimizers=(_optimizer(model.to(arguments.device), recipe), None),
        callbacks=[Recorder(record, started)],
    )
    gc.freeze()  # or the collector keeps walking the trees
    trainer.train(resume_from_checkpoint=records.last_checkpoint(folder, record))
    gc.unfreeze()
    if trainer.is_world_process_zero():
        model.save_pretrained(folder)
        PreTrainedTokenizerFast(tokenizer_object=tokenizer, **_SPECIALS).save_pretrained(folder)
        records.finish(folder, record)
    return record


def _optimizer(model: Any, recipe: Recipe) -> torch.optim.Optimizer:
    """The word embeddings stay as they are, so that a word that training lacks is still like its kin."""
    model.bert.embeddings.word_embeddings.weight.requires_grad_(False)
    groups = [
        {"params": [each for each in model.bert.parameters() if each.requires_grad]},
        {"params": list(model.classifier.parameters()), "lr": _HEAD_RATE * recipe.learning_rate},
    ]
    return torch.optim.AdamW(
        groups, recipe.learning_rate, (0.9, 0.98), weight_decay=recipe.weight_decay, fused=True
    )


def _scores(
    model: Any, batch: dict[str, torch.Tensor], heads: torch.Tensor | None
) -> dict[str, torch.Tensor]:
    """Each is (batch, words, choices). A label is scored for the given head, or else for the likeliest."""
    firsts = batch["firsts"]
    pieces = model(**{name: batch[name] for name in ("input_ids", "token_type_ids", "attention_mask")}).logits
    rows, length = torch.arange(len(firsts), device=firsts.device)[:, None], firsts.shape[1]
    words = pieces[rows, firsts].float()  # (batch, words, outputs)
    arcs = words[..., layout.QUERY] @ words[..., layout.KEY].mT * layout.SCALE
    distances = torch.from_numpy(layout.DISTANCES[:length, :length]).to(firsts.device)
    arcs = arcs + words[..., layout.DISTANCE].gather(2, distances.expand(len(words), -1, -1))
    arcs = arcs.masked_fill(
        (firsts < 0)[:, None] | torch.eye(length, dtype=torch.bool, device=arcs.device), -1e4
    )
    chosen = arcs.argmax(-1) if heads is None else heads.clamp(min=0)
    # A loose word has no head, so its label must show whichever head it gets.
    chosen = chosen if heads is None else torch.where(heads == IGNORED, arcs.argmax(-1), chosen)
    return {
        "heads": arcs,
        "relations": words[..., layout.AS_DEPENDENT] + words[..., layout.AS_HEAD][rows, chosen],
        "tags": words[..., layout.TAG],
        "names": words[..., layout.NAME],
        "kinds": words[:, :1, layout.KIND],
    }


class _TreeTrainer(Trainer):
    control: TrainerControl

    def compute_loss(self, model: Any, inputs: dict[str, torch.Tensor], *_: Any, **__: Any) -> torch.Tensor:
        losses = [
            _WEIGHTS[name]
            * functional.cross_entropy(each.flatten(0, 1), inputs[name].flatten(), reduction="sum")
            for name, each in _scores(model, inputs, inputs["heads"]).items()
        ]
        return torch.stack(losses).sum() / (inputs["firsts"] >= 0).sum()

    @torch.no_grad()
    def evaluate(self, *_: Any, **__: Any) -> dict[str, float]:
        """How often a head, a head with its label, and a whole tree agree with the teacher's."""
        examples: Sequence[Example] = sorted(self.eval_dataset, key=lambda example: len(example["input_ids"]))
        words = heads = arcs = trees = 0
        self.model.eval()
        for part in batched(examples, 64):
            batch = self._prepare_inputs(collate(part))
            found = {
                name: each.argmax(-1) == batch[name]
                for name, each in _scores(self.model, batch, None).items()
            }
            counted, right = batch["heads"] != IGNORED, found["heads"] & found["relations"]
            words, heads, arcs = (
                words + int(counted.sum()),
                heads + int(found["heads"].sum()),
                arcs + int(right.sum()),
            )
            trees += int((right == counted).all(1).sum())
        metrics = {
            "eval_heads": heads / words,
            "eval_arcs": arcs / words,
            "eval_trees": trees / len(examples),
        }
        self.log(dict(metrics))
        self.control = self.callback_handler.on_evaluate(self.args, self.state, self.control, metrics)
        return metrics
