"""A BERT as the encoder of a BART. The two have the same layers, under other names."""

from collections import defaultdict
from typing import Any

import torch
from tokenizers import Tokenizer

from nl2fol.english import lexicon
from nl2fol.models.codings.pair_words import candidates
from nl2fol.models.codings.word_tokens import END, PAD, SPECIALS, START, UNKNOWN
from nl2fol.training.vocabularies import word_level

Weights = dict[str, torch.Tensor]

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
BART_SETTINGS = {
    "hidden_size": "d_model",
    "num_attention_heads": "encoder_attention_heads",
    "intermediate_size": "encoder_ffn_dim",
    "hidden_act": "activation_function",
}
_MARKS = {PAD: "[PAD]", START: "[CLS]", END: "[SEP]", UNKNOWN: "[UNK]"}
_COMMON = 14_000
"""A BERT's tokens come in order of frequency. A later word is read as its class."""


def layer_names(layers: int) -> dict[str, str]:
    """For each weight of so many layers, its name in the parser and in a BART."""
    return {
        f"bert.encoder.layer.{at}.{bert}.{kind}": f"model.encoder.layers.{at}.{bart}.{kind}"
        for at in range(layers)
        for bert, bart in BART_PARTS.items()
        for kind in ("weight", "bias")
    }


def as_bart(
    config: dict[str, Any], tokenizer: Tokenizer, weights: Weights
) -> tuple[dict[str, Any], Tokenizer, Weights]:
    """The parser as a BART that reads one token a word and has no decoder."""
    layers, embeddings = config["num_hidden_layers"], "bert.embeddings.{}".format
    members, table = _members(tokenizer), weights[embeddings("word_embeddings.weight")]
    means = torch.stack([table[ids].mean(0) for ids in members.values()])
    lengths = torch.stack([table[ids].norm(dim=1).mean() for ids in members.values()])
    positions = weights[embeddings("position_embeddings.weight")]
    positions = positions + weights[embeddings("token_type_embeddings.weight")][0]
    converted = {bart: weights[bert] for bert, bart in layer_names(layers).items()} | {
        "model.shared.weight": torch.nn.functional.normalize(means) * lengths[:, None],
        "model.encoder.embed_positions.weight": torch.cat([positions[:2], positions]),  # it skips two rows
        "model.encoder.layernorm_embedding.weight": weights[embeddings("LayerNorm.weight")],
        "model.encoder.layernorm_embedding.bias": weights[embeddings("LayerNorm.bias")],
    }
    settings = {bart: config[bert] for bert, bart in BART_SETTINGS.items()}
    own = config["nl2fol"] | {"outputs": len(SPECIALS)}
    settings |= {"model_type": "bart", "encoder_layers": layers, "nl2fol": own}
    return settings, word_level([*members]), converted


def _members(tokenizer: Tokenizer) -> dict[str, list[int]]:
    """For each common word and each class of words, the BERT's tokens that it stands for."""
    ids = tokenizer.get_vocab()
    members = defaultdict(list, {token: [ids[_MARKS[token]]] for token in SPECIALS})
    for word in sorted(ids, key=ids.__getitem__):
        if word.isascii() and (word.isalnum() or word in (",", ".")):
            as_name = () if lexicon.readings(word) else candidates(word.title(), False)[-1:]
            for token in dict.fromkeys([*candidates(word, True), *as_name]):
                if token != word or ids[word] < _COMMON:
                    members[token].append(ids[word])
    return members
