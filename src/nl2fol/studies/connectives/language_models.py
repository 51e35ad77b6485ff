"""Pretraining, and what a pretrained model writes."""

import json
import time
from collections import Counter
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file

from nl2fol.machine import batched, replacing
from nl2fol.studies.connectives.data.language import SENTENCES, Language, sentences
from nl2fol.studies.connectives.fitting import fit
from nl2fol.studies.connectives.plan import Run, Scale
from nl2fol.studies.connectives.sequence_tokens import pretraining_tokens, sample_kind
from nl2fol.studies.connectives.sequences import LanguageModel

FORMAT_VERSION = 1
_SAMPLES = 2000
_LONGEST = 54  # tokens of a sentence with 13 connectives, and STOP


def pretrained(
    run: Run, language: Language, scale: Scale, folder: Path
) -> tuple[LanguageModel, dict[str, Any]]:
    """The model and facts of its training. It is trained once, and kept in `folder` for all seeds."""
    name = f"{run.body}-{run.corpus}{'-zipf' * language.zipf}-{scale.sentences}x{scale.pretraining_epochs}"
    path = folder / f"{name}.v{FORMAT_VERSION}.safetensors"
    torch.manual_seed(0)
    model = LanguageModel(run.body, language.symbols)
    if not path.exists():
        facts = _measured_pretraining(model, run.corpus, language, scale)
        with replacing(path) as scratch:
            save_file(model.state_dict(), scratch, {"facts": json.dumps(facts)})
    model.load_state_dict(load_file(path))
    with safe_open(path, "pt") as file:
        return model.eval(), json.loads(file.metadata()["facts"])


def pretrain(model: LanguageModel, rows: list[list[int]], epochs: int) -> float:
    """Returns the CPU seconds that it took."""
    started = time.process_time()
    fit(model, rows, epochs, batch=128, rate=5e-3, seed=0)
    return time.process_time() - started


def _measured_pretraining(
    model: LanguageModel, corpus: str, language: Language, scale: Scale
) -> dict[str, Any]:
    def rows(count: int, split: str) -> list[list[int]]:
        return [
            pretraining_tokens(each, corpus) for each in sentences(count, split, language, corpus == "false")
        ]

    seconds = pretrain(model, rows(scale.sentences, "train"), scale.pretraining_epochs)
    validation = rows(min(scale.sentences, SENTENCES["validation"]), "validation")
    with torch.no_grad():
        losses = [
            (float(model(**batch)["loss"]), len(batch["following"]))
            for batch in map(model.batch, batched(validation, 128))
        ]
    loss = sum(mean * count for mean, count in losses) / sum(count for _, count in losses)
    return {"cpu_seconds": round(seconds), "sampled_validation_loss": loss}


def sample_shares(model: LanguageModel) -> dict[str, float]:
    """Drawn from the full softmax, at temperature 1."""
    kinds = Counter(sample_kind(ids) for _ in range(_SAMPLES // 200) for ids in model.sample(200, _LONGEST))
    return {kind: count / _SAMPLES for kind, count in kinds.items()}
