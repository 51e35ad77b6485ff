"""A stock BART, and the two shortcuts that a copying model trains with and is saved without."""

from collections.abc import Callable

import torch
from torch.nn import functional
from transformers import BartConfig, BartForConditionalGeneration, GenerationConfig

from nl2fol.models.codings.codec import Codec
from nl2fol.models.codings.word_tokens import END, PAD, POINTERS, START, class_tokens
from nl2fol.training.recipes import Recipe

_NEVER_DROPPED = 100
_NEVER = -1e4
"""The logit bias of a token that is only read. It fits in 16 bits."""


def special_ids(codec: Codec) -> dict[str, int]:
    return {
        "pad_token_id": codec.ids[PAD],
        "bos_token_id": codec.ids[START],
        "eos_token_id": codec.ids[END],
        "decoder_start_token_id": codec.ids[START],
    }


def new_model(recipe: Recipe, codec: Codec, **layers: object) -> BartForConditionalGeneration:
    """`layers` are settings of BartConfig that a pretrained encoder dictates."""
    special = special_ids(codec)
    config = BartConfig(
        vocab_size=len(codec.ids),
        max_position_embeddings=recipe.max_tokens + 1,
        d_model=recipe.width,
        encoder_layers=recipe.encoder_layers,
        decoder_layers=recipe.decoder_layers,
        encoder_attention_heads=recipe.heads,
        decoder_attention_heads=recipe.heads,
        encoder_ffn_dim=recipe.feed_forward,
        decoder_ffn_dim=recipe.feed_forward,
        activation_function="relu",
        dropout=recipe.dropout,
        init_std=0.5 * recipe.width**-0.5,
        forced_eos_token_id=None,
        normalize_before=False,  # CTranslate2's own converter asks for it
        nl2fol=dict(codec.settings),
        **special,
    )
    config.update(layers)
    model = BartForConditionalGeneration(config)
    model.generation_config = GenerationConfig(max_length=recipe.max_tokens + 1, **special)
    return model


@torch.no_grad()
def prepare_to_copy(
    model: BartForConditionalGeneration, codec: Codec, word_dropout: float
) -> Callable[[], None]:
    """Set a new model up to copy words. The function returned makes it a stock BART again.

    While it trains, a word's embedding is added to its classes' embeddings, so that a rare word starts out
    like others of its kind.
    """
    table = model.model.shared.weight  # (tokens, width)
    classes = _classes(codec)  # (tokens, 2)
    pad = codec.ids[PAD]
    table.normal_(std=0.12)
    table[classes[:, 0] != pad] *= 0.25
    table[pad] = 0
    positions = model.model.encoder.embed_positions.weight
    positions.copy_(_waves(*positions.shape))
    for at, pointer in enumerate(POINTERS[: len(positions) - 2]):
        table[codec.ids[pointer]] = positions[at + 2]  # BART keeps position 0 in row 2

    words = (classes[:, 0] != pad) & torch.tensor([not token.startswith("<") for token in codec.tokens])
    chances = word_dropout * (words & (words.cumsum(0) > _NEVER_DROPPED))  # words are in order of frequency

    def class_embeddings(ids: torch.Tensor) -> torch.Tensor:
        both = classes.to(table.device)[ids]
        return (functional.embedding(both, table) * (both != pad)[..., None]).sum(-2)

    def add_classes(
        module: torch.nn.Module, inputs: tuple[torch.Tensor], embedded: torch.Tensor
    ) -> torch.Tensor:
        if module.training and word_dropout:
            chance = chances.to(table.device)[inputs[0]]  # (batch, tokens)
            embedded = embedded * (torch.rand_like(chance) >= chance)[..., None]
        return embedded + class_embeddings(inputs[0])

    hook = model.model.encoder.embed_tokens.register_forward_hook(add_classes)
    unlimit = limit_outputs(model, codec)

    @torch.no_grad()
    def restore() -> None:
        hook.remove()
        unlimit()
        table.add_(class_embeddings(torch.arange(len(table), device=table.device)))

    return restore


def limit_outputs(model: BartForConditionalGeneration, codec: Codec) -> Callable[[], None]:
    """Compute logits only for the tokens that the model may write, until the function returned is called."""
    table, outputs = model.model.shared.weight, codec.settings["outputs"]
    model.lm_head.forward = lambda states: functional.linear(states, table[:outputs])
    model.final_logits_bias = torch.zeros(1, outputs)

    def restore() -> None:
        del model.lm_head.forward
        model.final_logits_bias = table.new_zeros(1, len(table))
        model.final_logits_bias[:, outputs:] = _NEVER

    return restore


def _classes(codec: Codec) -> torch.Tensor:
    """For each token, the ids of its wider and its narrower class, or of padding where it has none."""
    pad = codec.ids[PAD]
    classes = [(pad, pad)] * len(codec.tokens)
    for id in range(codec.settings["outputs"], len(codec.tokens)):
        token = codec.tokens[id]
        if not token.startswith("<") or token == "<":
            narrow, wide = class_tokens(token)
            classes[id] = (codec.ids.get(wide, pad), codec.ids.get(narrow, pad))
        elif ":" in token:
            classes[id] = (codec.ids.get(token.partition(":")[0] + ">", pad), pad)
    return torch.tensor(classes)


def _waves(length: int, width: int) -> torch.Tensor:
    """Sinusoids, so that "the next word" is one rotation at every position, rare ones included."""
    angles = torch.arange(length)[:, None] * torch.logspace(0.4, -1.6, width // 2)
    return 0.17 * torch.cat([angles.sin(), angles.cos()], dim=1)
