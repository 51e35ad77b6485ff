"""Where the parser's weights start: a BERT encoder, another parser, or the tagger of nl2fol 0.2."""

import json
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from transformers import BertConfig, BertForTokenClassification

from nl2fol.models import CONFIG, WEIGHTS, locate
from nl2fol.models.parsing import layout
from nl2fol.models.record import Record
from nl2fol.training.recipes import Recipe

SETTINGS = {"format": 3, "task": "english", "method": "parse"}
BART_PARTS = {
    "attention.self.query": "self_attn.q_proj",
    "attention.self.key": "self_attn.k_proj",
    "attention.self.value": "self_attn.v_proj",
    "attention.output.dense": "self_attn.out_proj",
    "attention.output.LayerNorm": "self_attn_layer_norm",
    "intermediate.dense": "fc1",
    "output.dense": "fc2",
    "output.LayerNorm": "final_layer_norm",
}
"""The parts of a BERT layer, and what a BART's encoder calls each."""
_POSITIONS = 512


@torch.no_grad()
def new_parser(recipe: Recipe, init: str | None) -> tuple[Any, Path, Record]:
    """The model, the folder that has its tokenizer, and what the run's record says of its start."""
    source = locate(recipe.encoder)
    config = json.loads((source / CONFIG).read_bytes())
    if config.get("model_type") != "bert":
        raise ValueError(f"{recipe.encoder} is not a BERT encoder")
    config |= {
        "num_hidden_layers": min(recipe.encoder_layers, config["num_hidden_layers"]),
        "type_vocab_size": len(layout.CASES),
        "hidden_dropout_prob": recipe.dropout,
        "attention_probs_dropout_prob": 0.0,
        "nl2fol": SETTINGS,
    }
    model = BertForTokenClassification(BertConfig(**config, num_labels=layout.OUTPUTS))
    weights = {name.removeprefix("bert."): each for name, each in load_file(source / WEIGHTS).items()}
    types = "embeddings.token_type_embeddings.weight"
    weights[types] = weights[types][:1].expand(len(layout.CASES), -1)
    model.bert.load_state_dict({name: weights[name] for name in model.bert.state_dict()})
    return model, source, {}
