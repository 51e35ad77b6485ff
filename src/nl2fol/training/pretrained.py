"""The English model's start: the first layers of a BERT encoder, in a stock BART that tags each word."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer
from transformers import BartForConditionalGeneration

from nl2fol.english import closed_words, lexicon
from nl2fol.english.words import Words
from nl2fol.models import CONFIG, TOKENIZER, WEIGHTS, locate
from nl2fol.models.codings.codec import Codec
from nl2fol.models.codings.tagging import candidates, word_token
from nl2fol.models.codings.word_tokens import END, START, UNKNOWN
from nl2fol.training.model import limit_outputs
from nl2fol.training.recipes import Recipe

_LAYER_PARTS = {
    "attention.self.query": "self_attn.q_proj",
    "attention.self.key": "self_attn.k_proj",
    "attention.self.value": "self_attn.v_proj",
    "attention.output.dense": "self_attn.out_proj",
    "attention.output.LayerNorm": "self_attn_layer_norm",
    "intermediate.dense": "fc1",
    "output.dense": "fc2",
    "output.LayerNorm": "final_layer_norm",
}
_COMMON = 5000
"""The encoder's tokens come in order of frequency, and words before this one are kept whatever they are."""
_NEVER_DROPPED = 250
_CHANNEL = 24
"""The last so many dimensions carry a word's position through the encoder, untouched."""


@dataclass(frozen=True)
class Encoder:
    config: dict[str, int]
    ids: dict[str, int]
    weights: dict[str, torch.Tensor]

    def layers(self, recipe: Recipe) -> dict[str, object]:
        """The settings of a BART whose encoder can take these weights."""
        config = self.config
        sizes = config["hidden_size"], config["num_attention_heads"], config["num_hidden_layers"]
        if (recipe.width, recipe.heads) != sizes[:2] or recipe.encoder_layers > sizes[2]:
            raise ValueError("this encoder needs --width {}, --heads {} and at most {} layers".format(*sizes))
        return {"encoder_ffn_dim": config["intermediate_size"], "activation_function": "gelu"}


@cache
def open_encoder(name: str) -> Encoder:
    folder: Path = locate(name)
    config = json.loads((folder / CONFIG).read_bytes())
    if config.get("model_type") != "bert":
        raise ValueError(f"{name} is not a BERT encoder")
    weights = {key.removeprefix("bert."): value for key, value in load_file(folder / WEIGHTS).items()}
    return Encoder(config, Tokenizer.from_file(str(folder / TOKENIZER)).get_vocab(), weights)


def input_tokens(encoder: Encoder, sentences: Iterable[Words], most: int) -> list[str]:
    """Word classes, then words by frequency. A rare word of one class loses little without its own token."""
    seen = Counter(candidates(word, not at) for words in sentences for at, word in enumerate(words))
    kinds = Counter(token for tokens in seen for token in tokens if token.startswith("<") and token[1:])
    classes = sorted(token for token, count in kinds.items() if count >= 8 or ":" not in token)
    counts: Counter[str] = Counter()
    for tokens, count in seen.items():
        counts[tokens[0] if tokens else UNKNOWN] += count
    frequent = [word for word, _ in counts.most_common() if word in encoder.ids][:_NEVER_DROPPED]

    def rank(word: str) -> float:
        readings = len(lexicon.readings(word))
        worth = 6 if readings > 1 else 1 + (counts[word] > 2) if readings else 0.8
        return encoder.ids[word] / worth if encoder.ids[word] > _COMMON else 0

    words = sorted(
        (word for word in encoder.ids if word.isascii() and word.isalpha()), key=encoder.ids.__getitem__
    )
    return [
        *dict.fromkeys(
            [*classes, *frequent, *sorted(closed_words.ALL & encoder.ids.keys()), *sorted(words, key=rank)]
        )
    ][: most or None]


@torch.no_grad()
def prepare_to_tag(
    model: BartForConditionalGeneration,
    codec: Codec,
    encoder: Encoder,
    sample: torch.Tensor,
    word_dropout: float,
) -> Callable[[], None]:
    """Load the encoder and line the decoder up with it. The function returned makes it a stock BART again."""
    _load(model, codec, encoder)
    _line_up(model, sample)
    classes = {token for token in codec.tokens[codec.settings["outputs"] :] if token.startswith("<")}
    rarer = codec.tokens[codec.settings["outputs"] + len(classes) + _NEVER_DROPPED :]
    words = [word for word in rarer if word not in closed_words.ALL]
    coarser = torch.arange(len(codec.tokens))
    coarser[[codec.ids[word] for word in words]] = torch.tensor(
        [codec.ids[word_token(word, True, classes)] for word in words], dtype=torch.long
    )

    def drop_words(module: torch.nn.Module, inputs: tuple[torch.Tensor]) -> tuple[torch.Tensor]:
        (ids,) = inputs  # (batch, tokens)
        dropped = torch.rand(ids.shape, device=ids.device) < word_dropout * module.training
        return (torch.where(dropped, coarser.to(ids.device)[ids], ids),)

    hook = model.model.encoder.embed_tokens.register_forward_pre_hook(drop_words)
    unlimit = limit_outputs(model, codec)

    def restore() -> None:
        hook.remove()
        unlimit()

    return restore


def _load(model: BartForConditionalGeneration, codec: Codec, encoder: Encoder) -> None:
    weights, stack = encoder.weights, model.model.encoder
    table, source = model.model.shared.weight, weights["embeddings.word_embeddings.weight"]
    members = defaultdict(list, {START: [encoder.ids["[CLS]"]], END: [encoder.ids["[SEP]"]]})
    for word, id in encoder.ids.items():
        if word.isascii() and word.isalnum():
            names = () if lexicon.readings(word) or id < _COMMON else candidates(word.title(), False)[-1:]
            for token in {*candidates(word, True), *names}:
                members[token].append(id)
    table.normal_(std=0.03)
    for token, id in codec.ids.items():
        if ids := [encoder.ids[token]] if token in encoder.ids else members.get(token.replace("<-", "<")):
            mean = source[ids].mean(0)
            table[id] = mean * source[ids].norm(dim=1).mean() / mean.norm()
    positions = stack.embed_positions.weight  # BART keeps position 0 in row 2
    positions[2:] = weights["embeddings.position_embeddings.weight"][: len(positions) - 2]
    positions += weights["embeddings.token_type_embeddings.weight"][0]
    parts = {"embeddings.LayerNorm": "layernorm_embedding"} | {
        f"encoder.layer.{at}.{theirs}": f"layers.{at}.{ours}"
        for at in range(len(stack.layers))
        for theirs, ours in _LAYER_PARTS.items()
    }
    for theirs, ours in parts.items():
        for kind in ("weight", "bias"):
            stack.get_parameter(f"{ours}.{kind}").copy_(weights[f"{theirs}.{kind}"])


def _line_up(model: BartForConditionalGeneration, sample: torch.Tensor) -> None:
    """Make the decoder's step `n` read word `n` from the start. It then has only the tags to learn."""
    encoder, decoder, channel = model.model.encoder, model.model.decoder, slice(-_CHANNEL, None)
    waves = _waves(len(encoder.embed_positions.weight) + 1)  # (positions, channel)
    model.model.shared.weight[:, channel] = 0
    encoder.embed_positions.weight[:, channel] = 0.05 * waves[:-1]
    decoder.embed_positions.weight.zero_()[:, channel] = 0.15 * waves[1:]  # the sentence starts with a mark
    for layer in encoder.layers:
        attention = layer.self_attn
        for reader in (attention.q_proj, attention.k_proj, attention.v_proj, layer.fc1):
            reader.weight[:, channel] = 0
        for writer in (attention.out_proj, layer.fc2):
            writer.weight[channel] = writer.bias[channel] = 0

    def keep_level(norm: torch.nn.Module, inputs: tuple[torch.Tensor]) -> None:
        normal = torch.nn.functional.layer_norm(inputs[0], inputs[0].shape[-1:])
        norm.weight[channel], norm.bias[channel] = 0.4 / normal[..., channel].std(-1).median(), 0

    norms = [module for module in encoder.modules() if isinstance(module, torch.nn.LayerNorm)]
    hooks = [norm.register_forward_pre_hook(keep_level) for norm in norms]
    encoder(sample)
    for hook in hooks:
        hook.remove()
    first = decoder.layers[0]
    first.self_attn.out_proj.weight *= 0.2
    attention = first.encoder_attn
    for projection, gain in ((attention.q_proj, 1.5), (attention.k_proj, 5.0)):
        heads = projection.weight.zero_().view(attention.num_heads, attention.head_dim, -1)
        heads[:, :_CHANNEL, channel] = gain * torch.eye(_CHANNEL)
    for projection in (attention.v_proj, attention.out_proj):
        projection.weight.copy_(1.5 * torch.eye(len(projection.weight)))


def _waves(length: int) -> torch.Tensor:
    """Sinusoids whose frequencies, the best of many draws, make any two positions least alike."""
    draws = torch.pi * torch.rand(20_000, _CHANNEL // 2, generator=torch.Generator().manual_seed(0))
    likeness = (draws[..., None] * torch.arange(1, length)).cos().sum(1).amax(1)
    angles = torch.arange(length)[:, None] * draws[likeness.argmin()]
    return torch.cat([angles.sin(), angles.cos()], dim=1)
