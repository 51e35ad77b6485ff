"""Where the parser's weights start: a BERT encoder, another parser, or the tagger of nl2fol 0.2."""

import json
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from transformers import BertConfig, BertForTokenClassification

from nl2fol.models import CONFIG, WEIGHTS, locate
from nl2fol.models.parsing import layout
from nl2fol.training.bart_encoders import BART_SETTINGS, layer_names
from nl2fol.training.recipes import Recipe
from nl2fol.training.starts import Start

SETTINGS = {"format": 3, "task": "english", "method": "parse"}


@torch.no_grad()
def new_parser(recipe: Recipe, start: Start | None) -> tuple[Any, Path]:
    """The model, and the folder that has its tokenizer.

    A tagger gives only its encoder's layers. It read whole words, so the rest comes from the recipe's BERT.
    """
    if start and not start.is_english:
        raise ValueError(
            f"the recipe english starts only from a parser or a tagger, and {start.name} is neither"
        )
    source = start.folder if start and start.method == "parse" else locate(recipe.encoder)
    config = json.loads((source / CONFIG).read_bytes())
    if config.get("model_type") != "bert":
        raise ValueError(f"{recipe.encoder} is not a BERT encoder")
    layers = min(recipe.encoder_layers, config["num_hidden_layers"])
    config |= {
        "num_hidden_layers": layers,
        "type_vocab_size": len(layout.CASES),
        "hidden_dropout_prob": recipe.dropout,
        "attention_probs_dropout_prob": 0.0,
        "nl2fol": SETTINGS,
    }
    model = BertForTokenClassification(BertConfig(**config, num_labels=layout.OUTPUTS))
    if start and start.method == "parse":
        weights = start.weights()
        model.load_state_dict({name: weights[name] for name in model.state_dict()})
        return model, source
    weights = {name.removeprefix("bert."): each for name, each in load_file(source / WEIGHTS).items()}
    types = "embeddings.token_type_embeddings.weight"
    weights[types] = weights[types][:1].expand(len(layout.CASES), -1)
    model.bert.load_state_dict({name: weights[name] for name in model.bert.state_dict()})
    if start:
        if any(getattr(model.config, bert) != start.config[bart] for bert, bart in BART_SETTINGS.items()):
            raise ValueError(f"{start.name} was not made from {recipe.encoder}; name its BERT with --encoder")
        weights = start.weights()
        for bert, bart in layer_names(min(layers, start.config["encoder_layers"])).items():
            model.get_parameter(bert).copy_(weights[bart])
    return model, source
