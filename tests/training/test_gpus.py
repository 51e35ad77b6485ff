"""What a GPU would change, with the libraries' answers about the hardware replaced."""

from types import SimpleNamespace

import ctranslate2
import pytest
import torch
from transformers import Trainer, TrainingArguments

from nl2fol.models.engine import Engine
from nl2fol.studies.connectives import fitting
from nl2fol.training.recipes import RECIPES
from nl2fol.training.run import has_bfloat16, training_arguments


def test_several_gpus_change_neither_the_model_nor_the_batch(tmp_path, monkeypatch):
    monkeypatch.setattr(TrainingArguments, "n_gpu", property(lambda self: 4))
    model, trainers = torch.nn.Linear(1, 1), []
    model.batch = list
    monkeypatch.setattr(Trainer, "train", lambda self: trainers.append(self))
    fitting.fit(model, [0], epochs=1, batch=RECIPES["small"].batch_size, rate=0.1, seed=0)
    Trainer(model, training_arguments(RECIPES["small"], tmp_path, "cpu"), eval_dataset=[0]).train()
    assert [each.args.train_batch_size for each in trainers] == [RECIPES["small"].batch_size] * 2
    assert [each._wrap_model(model) for each in trainers] == [model] * 2


@pytest.mark.parametrize(("generation", "expected"), [(7, False), (8, True)])
def test_bfloat16_is_not_emulated(monkeypatch, generation, expected):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "current_device", lambda: 0)
    monkeypatch.setattr(torch.cuda, "get_device_properties", lambda device: SimpleNamespace(major=generation))
    monkeypatch.setattr(torch.cuda, "_check_bf16_tensor_supported", lambda device: True)
    assert has_bfloat16(on_cpu=False) == expected


def test_a_missing_cuda_library_is_named(cli, monkeypatch):
    def multiply(*_, **__):
        raise RuntimeError("Library libcublas.so.12 is not found or cannot be loaded")

    monkeypatch.setattr(ctranslate2, "get_cuda_device_count", lambda: 1)
    monkeypatch.setattr(Engine, "_load", lambda self, folder: SimpleNamespace(translate_batch=multiply))
    done = cli("translate", "-m", "definitions", "--device", "cuda", "Bees make honey.")
    assert (done.status, done.out) == (2, "")
    assert "libcublas.so.12" in done.err and "nvidia-cublas-cu12" in done.err
