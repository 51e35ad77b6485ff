"""The model that a run starts from, with --init. Only JSON and safetensors are read, so no code runs."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from tokenizers import Tokenizer

from nl2fol.machine import Unavailable
from nl2fol.models import CONFIG, FILES, TOKENIZER, WEIGHTS, locate, read_codec, read_settings
from nl2fol.models.codings.codec import Codec
from nl2fol.models.codings.pair_words import word_token
from nl2fol.models.codings.word_tokens import END, PAD, UNKNOWN
from nl2fol.models.record import OWN_PAIRS, RECORD, Record, read_record
from nl2fol.training.bart_encoders import Weights, as_bart
from nl2fol.training.model import limit_outputs, new_model
from nl2fol.training.recipes import Recipe

# A recipe's settings, as each kind of config names them.
_SIZES = {
    "width": {"bart": "d_model", "t5": "d_model"},
    "heads": {"bart": "encoder_attention_heads", "t5": "num_heads"},
    "encoder_layers": {"bart": "encoder_layers", "t5": "num_layers"},
    "decoder_layers": {"bart": "decoder_layers", "t5": "num_decoder_layers"},
    "feed_forward": {"bart": "decoder_ffn_dim", "t5": "d_ff"},
}


@dataclass(frozen=True)
class Start:
    name: str
    """A bundled name, a Hub id, or a folder's name without its path."""
    folder: Path
    config: dict[str, Any]
    tokenizer: Tokenizer
    converted: Weights | None = None
    """In place of the folder's weights."""

    @property
    def is_t5(self) -> bool:
        return bool(self.config["model_type"] == "t5")

    @property
    def method(self) -> str | None:
        return self.config.get("nl2fol", {}).get("method")

    @property
    def is_english(self) -> bool:
        """Whether it is a parser, or a tagger of nl2fol 0.2. Pairs can use only the encoder of either."""
        return self.method in ("parse", "tag")

    def for_pairs(self) -> "Start":
        if self.method != "parse":
            return self
        config, tokenizer, weights = as_bart(self.config, self.tokenizer, self.weights())
        return replace(self, config=config, tokenizer=tokenizer, converted=weights)

    def encoder(self) -> str | None:
        """The BERT that its run started from."""
        return (
            read_record(self.folder)["settings"].get("encoder") if (self.folder / RECORD).is_file() else None
        )

    def sizes(self) -> dict[str, int]:
        """The settings that this model dictates. An English model gets a new decoder, of any size."""
        config: dict[str, Any] = {"num_decoder_layers": self.config.get("num_layers")} | self.config
        free = ("decoder_layers", "feed_forward") if self.is_english else ()
        return {name: config[keys[config["model_type"]]] for name, keys in _SIZES.items() if name not in free}

    def weights(self) -> Weights:
        if self.converted:
            return self.converted
        try:
            return {name: each.float() for name, each in load_file(self.folder / WEIGHTS).items()}
        except SafetensorError as error:
            raise Unavailable(f"cannot read {self.folder / WEIGHTS}: {error}") from None

    def digest(self) -> str:
        with (self.folder / WEIGHTS).open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:16]

    def lineage(self) -> Record:
        """The models and the configs behind these weights, whose credit and licences carry over."""
        if not (self.folder / RECORD).is_file():
            return {"models": [self.name], "configs": []}
        record = read_record(self.folder)
        settings = record["settings"]
        earlier = record.get("lineage", {"models": [], "configs": []})
        return {
            "models": [*dict.fromkeys(filter(None, [self.name, *earlier["models"], self.encoder()]))],
            "configs": earlier["configs"] if settings["config"] == OWN_PAIRS else [settings["config"]],
        }


def open_start(model: str) -> Start:
    folder = locate(model)
    if missing := [name for name in FILES if not (folder / name).is_file()]:
        raise Unavailable(f"{model} has no {missing[0]}; a model to start from needs {', '.join(FILES)}")
    name = folder.resolve().name if folder == Path(model).expanduser() else model
    try:
        config = json.loads((folder / CONFIG).read_bytes())
        start = Start(name, folder, config, Tokenizer.from_file(str(folder / TOKENIZER)))
        if start.method == "parse":
            read_settings(folder)  # for its refusals
            return start
        if start.method not in (None, "tag"):
            read_codec(folder)  # likewise
        elif not (start.method or start.is_t5):
            raise ValueError(f"it is a {config['model_type']} model, and only T5 and nl2fol's models will do")
        if None in map(start.tokenizer.token_to_id, (PAD, END, UNKNOWN)):
            raise ValueError(f"its tokenizer lacks {PAD}, {END} or {UNKNOWN}")
        start.sizes()
    except Exception as error:  # tokenizers raises nothing narrower
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        raise Unavailable(f"cannot start from {model}: {cause}") from None
    return start


@torch.no_grad()
def continued_model(start: Start, recipe: Recipe, codec: Codec) -> tuple[Any, Callable[[], None]]:
    """A BART with an nl2fol model's weights, and what makes it a stock BART again after training."""
    layers = {name: start.config[name] for name in ("encoder_ffn_dim", "activation_function")}
    model, weights = new_model(recipe, codec, **layers), start.weights()
    table, known, ids = model.model.shared.weight, weights["model.shared.weight"], start.tokenizer.get_vocab()
    for name, parameter in model.named_parameters():
        if parameter is not table and not (start.is_english and ".decoder." in name):
            rows = min(len(parameter), len(weights[name]))  # the numbers of positions may differ
            parameter[:rows] = weights[name][:rows]
    table.normal_(std=float(known.std()))
    for id, token in enumerate(codec.tokens):
        if token in ids:
            table[id] = known[ids[token]]
        elif id >= codec.settings["outputs"] and not token.startswith("<"):  # a new word starts as its class
            table[id] = 0.5 * table[id] + known[ids[word_token(token, False, ids)]]
    return model, limit_outputs(model, codec)
