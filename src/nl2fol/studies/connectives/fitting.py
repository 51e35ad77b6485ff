"""The Hugging Face Trainer, as every model of the study uses it."""

from collections.abc import Sequence
from tempfile import TemporaryDirectory
from typing import Any

from transformers import Trainer, TrainingArguments

from nl2fol.models.one_gpu import OneGpu


class _Arguments(OneGpu, TrainingArguments):
    pass


def fit(model: Any, examples: Sequence[Any], epochs: float, batch: int, rate: float, seed: int) -> None:
    """`model.batch` makes its input from a list of examples. The model ends on the CPU, ready to predict."""
    with TemporaryDirectory() as scratch:
        arguments = _Arguments(
            scratch,
            num_train_epochs=epochs,
            per_device_train_batch_size=batch,
            learning_rate=rate,
            warmup_steps=0.03,
            adam_beta2=0.98,
            seed=seed,
            logging_steps=0.1,
            save_strategy="no",
            report_to="none",
            disable_tqdm=True,
            remove_unused_columns=False,
            dataloader_pin_memory=False,
        )
        Trainer(model, arguments, data_collator=model.batch, train_dataset=examples).train()
    model.cpu().eval()
