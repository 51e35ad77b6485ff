"""A pretrained T5, given tokens for the logical signs that it lacks."""

from collections.abc import Callable
from typing import Any

import torch
from torch.nn import functional
from transformers import GenerationConfig, T5Config, T5ForConditionalGeneration

from nl2fol.machine import Unavailable
from nl2fol.models.codings.codec import Codec
from nl2fol.models.codings.word_tokens import PAD, START
from nl2fol.training.model import special_ids
from nl2fol.training.recipes import Recipe
from nl2fol.training.starts import Start

# Nothing else of a stranger's config is taken: some entries name code to fetch.
_ARCHITECTURE = (
    *("d_model", "d_kv", "d_ff", "num_layers", "num_decoder_layers", "num_heads", "feed_forward_proj"),
    *("relative_attention_num_buckets", "relative_attention_max_distance", "layer_norm_epsilon"),
)
_FEED_FORWARDS = ("relu", "gated-gelu")
_NEW_ROW_GAIN = 10.0
"""The new tokens' outputs start from nothing, so they learn this many times as fast."""


@torch.no_grad()
def t5_model(start: Start, recipe: Recipe, codec: Codec) -> tuple[Any, Callable[[], None]]:
    """The model, and what makes it a stock T5 again after training.

    The old tokens' embeddings stay fixed, or it would learn to prefer the training rows' words to copying.
    """
    special = special_ids(codec)
    architecture = {name: start.config[name] for name in _ARCHITECTURE if name in start.config}
    config = T5Config(
        **architecture,
        **special,
        vocab_size=len(codec.ids),
        dropout_rate=recipe.dropout,
        tie_word_embeddings=False,
        nl2fol=dict(codec.settings),
    )
    if config.feed_forward_proj not in _FEED_FORWARDS:
        raise Unavailable(f"cannot start from {start.name}: its layers use {config.feed_forward_proj}")
    model, weights = T5ForConditionalGeneration(config), start.weights()
    model.generation_config = GenerationConfig(max_length=recipe.max_tokens + 1, **special)
    old = start.tokenizer.get_vocab_size()
    try:
        inputs = weights["shared.weight"][:old]
        outputs = weights.get("lm_head.weight", inputs)[:old]
        for name, parameter in model.named_parameters():
            if name != "shared.weight":
                parameter.copy_(weights[name])
    except (KeyError, RuntimeError) as error:
        raise Unavailable(f"the weights of {start.name} do not fit its config: {error}") from None
    if start.config.get("scale_decoder_outputs", start.config.get("tie_word_embeddings", True)):
        outputs = outputs * config.d_model**-0.5

    table = model.shared.weight.requires_grad_(False)
    table.normal_(std=float(inputs.std()))[:old] = inputs
    if codec.ids[START] >= old:
        table[codec.ids[START]] = inputs[codec.ids[PAD]]  # with which T5's decoder starts
    blank = torch.zeros(len(table) - old, config.d_model)
    head = model.lm_head
    head.weight = torch.nn.Parameter(torch.cat([outputs, blank]), requires_grad=False)
    head.new_rows = torch.nn.Parameter(blank)
    head.forward = lambda states: torch.cat(
        [functional.linear(states, rows) for rows in (head.weight[:old], _NEW_ROW_GAIN * head.new_rows)], -1
    )

    @torch.no_grad()
    def restore() -> None:
        head.weight[old:] = _NEW_ROW_GAIN * head.new_rows
        del head.forward, head.new_rows
        config.tie_word_embeddings = False  # T5Config sets it, whatever it is given

    return model, restore
