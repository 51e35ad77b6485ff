"""A BART, T5 or BERT checkpoint in CTranslate2's format, made with NumPy as its own converter needs torch.

Run as `python -m nl2fol.models.conversion FROM TO`. In a process of its own it can keep
`ctranslate2.specs` from importing torch, which takes seconds.
"""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file

from nl2fol.models import CONFIG, WEIGHTS, is_parser, read_codec


class _Weights:
    def __init__(self, path: Path) -> None:
        self._arrays = load_file(path)

    def __getitem__(self, name: str) -> np.ndarray:
        array = self._arrays[name].astype(np.float32)
        if not np.isfinite(array).all():
            raise ValueError(f"{name} holds values that are not numbers")
        return array

    def set_linear(self, spec: Any, *names: str) -> None:
        """Several names are fused into one layer."""
        spec.weight = np.concatenate([self[f"{name}.weight"] for name in names])
        spec.bias = np.concatenate([self[f"{name}.bias"] for name in names])

    def set_norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self[f"{name}.weight"], self[f"{name}.bias"]

    def set_attention(self, spec: Any, name: str, *fused: str) -> None:
        for linear, letters in zip(spec.linear, fused, strict=False):
            self.set_linear(linear, *(f"{name}.{letter}_proj" for letter in letters))
        self.set_linear(spec.linear[-1], f"{name}.out_proj")
        self.set_norm(spec.layer_norm, f"{name}_layer_norm")

    def set_stack(self, spec: Any, name: str) -> None:
        spec.scale_embeddings = 1.0
        spec.position_encodings.encodings = self[f"{name}.embed_positions.weight"][2:]  # BART's offset
        self.set_norm(spec.layernorm_embedding, f"{name}.layernorm_embedding")
        for index, layer in enumerate(spec.layer):
            prefix = f"{name}.layers.{index}"
            self.set_attention(layer.self_attention, f"{prefix}.self_attn", "qkv")
            if name.endswith("decoder"):
                self.set_attention(layer.attention, f"{prefix}.encoder_attn", "q", "kv")
            self.set_linear(layer.ffn.linear_0, f"{prefix}.fc1")
            self.set_linear(layer.ffn.linear_1, f"{prefix}.fc2")
            self.set_norm(layer.ffn.layer_norm, f"{prefix}.final_layer_norm")

    def set_t5_attention(self, spec: Any, name: str, kind: str, *fused: str) -> None:
        for linear, letters in zip(spec.linear, (*fused, "o"), strict=True):
            linear.weight = np.concatenate([self[f"{name}.{kind}.{letter}.weight"] for letter in letters])
        spec.layer_norm.gamma, spec.queries_scale = self[f"{name}.layer_norm.weight"], 1.0

    def set_t5_stack(self, spec: Any, name: str, max_distance: int) -> None:
        spec.scale_embeddings = False
        spec.layer_norm.gamma = self[f"{name}.final_layer_norm.weight"]
        bias = self[f"{name}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"]  # every layer's
        for index, layer in enumerate(spec.layer):
            prefix = f"{name}.block.{index}.layer"
            self.set_t5_attention(layer.self_attention, f"{prefix}.0", "SelfAttention", "qkv")
            layer.self_attention.relative_attention_bias = bias
            layer.self_attention.relative_attention_max_distance = np.int32(max_distance)
            if name == "decoder":
                self.set_t5_attention(layer.attention, f"{prefix}.1", "EncDecAttention", "q", "kv")
            last = f"{prefix}.{2 if name == 'decoder' else 1}"
            layer.ffn.layer_norm.gamma = self[f"{last}.layer_norm.weight"]
            gated = hasattr(layer.ffn, "linear_0_noact")
            inner = {"linear_0": "wi_0", "linear_0_noact": "wi_1"} if gated else {"linear_0": "wi"}
            for ours, theirs in (inner | {"linear_1": "wo"}).items():
                getattr(layer.ffn, ours).weight = self[f"{last}.DenseReluDense.{theirs}.weight"]


def convert(source: Path, target: Path) -> None:
    if is_parser(source):
        encoder = _bert(json.loads((source / CONFIG).read_bytes()), _Weights(source / WEIGHTS))
        encoder.validate()
        encoder.optimize("int8")
        encoder.save(str(target))
        return
    codec, weights = read_codec(source), _Weights(source / WEIGHTS)
    config, outputs = json.loads((source / CONFIG).read_bytes()), codec.settings["outputs"]
    spec = {"bart": _bart, "t5": _t5}[config["model_type"]](config, weights, outputs)
    spec.register_source_vocabulary(codec.tokens)
    spec.register_target_vocabulary(codec.tokens[:outputs])
    spec.validate()
    spec.optimize()
    spec.save(str(target))


def _bert(config: dict[str, Any], weights: _Weights) -> Any:
    from ctranslate2.specs import (
        Activation,
        EmbeddingsMerge,
        TransformerEncoderModelSpec,
        TransformerEncoderSpec,
    )

    encoder = TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation={"relu": Activation.RELU, "gelu": Activation.GELU}[config["hidden_act"]],
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    for spec, name in zip(encoder.embeddings, ("word", "token_type"), strict=True):
        spec.weight = weights[f"bert.embeddings.{name}_embeddings.weight"]
    encoder.position_encodings.encodings = weights["bert.embeddings.position_embeddings.weight"]
    weights.set_norm(encoder.layernorm_embedding, "bert.embeddings.LayerNorm")
    for index, layer in enumerate(encoder.layer):
        prefix, attention = f"bert.encoder.layer.{index}", layer.self_attention
        weights.set_linear(
            attention.linear[0], *(f"{prefix}.attention.self.{each}" for each in ("query", "key", "value"))
        )
        weights.set_linear(attention.linear[1], f"{prefix}.attention.output.dense")
        weights.set_norm(attention.layer_norm, f"{prefix}.attention.output.LayerNorm")
        weights.set_linear(layer.ffn.linear_0, f"{prefix}.intermediate.dense")
        weights.set_linear(layer.ffn.linear_1, f"{prefix}.output.dense")
        weights.set_norm(layer.ffn.layer_norm, f"{prefix}.output.LayerNorm")
    spec = TransformerEncoderModelSpec(encoder)
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    spec.register_vocabulary([str(id) for id in range(config["vocab_size"])])  # it is given ids
    return spec


def _t5(config: dict[str, Any], weights: _Weights, outputs: int) -> Any:
    from ctranslate2.specs import Activation, TransformerSpec

    kind = config["feed_forward_proj"]
    spec = TransformerSpec.from_config(
        (config["num_layers"], config["num_decoder_layers"]),
        config["num_heads"],
        activation={"relu": Activation.RELU, "gated-gelu": Activation.GELUTanh}[kind],
        ffn_glu=kind != "relu",
        relative_attention_bias=True,
        rms_norm=True,
    )
    weights.set_t5_stack(spec.encoder, "encoder", config["relative_attention_max_distance"])
    weights.set_t5_stack(spec.decoder, "decoder", config["relative_attention_max_distance"])
    spec.encoder.embeddings[0].weight = spec.decoder.embeddings.weight = weights["shared.weight"]
    spec.decoder.projection.weight = weights["lm_head.weight"][:outputs]
    spec.config.layer_norm_epsilon = config["layer_norm_epsilon"]
    return spec


def _bart(config: dict[str, Any], weights: _Weights, outputs: int) -> Any:
    from ctranslate2.specs import Activation, TransformerSpec

    spec = TransformerSpec.from_config(
        (config["encoder_layers"], config["decoder_layers"]),
        config["encoder_attention_heads"],
        pre_norm=False,
        activation={"relu": Activation.RELU, "gelu": Activation.GELU}[config["activation_function"]],
        layernorm_embedding=True,
    )
    weights.set_stack(spec.encoder, "model.encoder")
    weights.set_stack(spec.decoder, "model.decoder")
    # The decoder gets only the tokens that it may write, which makes its last layer tiny.
    table = weights["model.shared.weight"]
    spec.encoder.embeddings[0].weight = table
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = table[:outputs]
    spec.decoder.projection.bias = weights["final_logits_bias"][0, :outputs]
    spec.config.layer_norm_epsilon = 1e-5
    return spec


if __name__ == "__main__":
    sys.modules["torch"] = None  # type: ignore[assignment]
    try:
        convert(Path(sys.argv[1]), Path(sys.argv[2]))
    except KeyError as error:
        sys.exit(f"{error} is missing or unknown")
    except (SafetensorError, ValueError, TypeError, OSError) as error:
        sys.exit(str(error))
