"""Recipes: every setting of a training run, as data."""

from dataclasses import dataclass, field, replace
from typing import Any

from nl2fol.models.record import NOT_FOR_PARSERS, OWN_PAIRS


def _setting(default: Any, summary: str, *choices: str) -> Any:
    return field(default=default, metadata={"help": summary, "choices": choices or None})


@dataclass(frozen=True)
class Recipe:
    config: str = _setting("atomic", "the data set's config")
    rows: int = _setting(0, "how many training rows to use; 0 for all")
    method: str = _setting(
        "copy",
        "point at the sentence's words, spell the formula out, or (for `english`) parse the sentence",
        "copy",
        "spell",
        "parse",
    )
    encoder: str = _setting(
        "", "for the method `parse`: the BERT encoder to start from, a folder or a Hub id"
    )
    tokenizer: str = _setting("word", "for the method `spell`", "word", "sentencepiece")
    vocabulary: int = _setting(8000, "the most words that get a token of their own; 0 for all")
    variation: str = _setting(
        "recombine",
        "new examples: none, recombined from the training rows, or labelled by the config's generator",
        *("none", "recombine", "generate"),
    )
    width: int = _setting(128, "the model's width")
    heads: int = _setting(4, "attention heads")
    encoder_layers: int = _setting(3, "encoder layers")
    decoder_layers: int = _setting(2, "decoder layers")
    feed_forward: int = _setting(384, "the width of the feed-forward layers")
    max_tokens: int = _setting(128, "the most tokens in a sentence or a formula")
    dropout: float = _setting(0.0, "dropout")
    word_dropout: float = _setting(0.1, "how often a rarer word is seen only as its class")
    optimizer: str = _setting("muon", "Muon for the layers' matrices, or Adam for everything", "muon", "adam")
    learning_rate: float = _setting(3e-3, "the peak learning rate")
    schedule: str = _setting("linear", "how the rate falls after the warm-up", "linear", "inverse_sqrt")
    warmup_steps: int = _setting(100, "steps to the peak learning rate")
    weight_decay: float = _setting(0.05, "weight decay")
    label_smoothing: float = _setting(0.0, "label smoothing")
    batch_size: int = _setting(128, "examples a step, in each process")
    steps: int = _setting(2000, "how long to train; 0 to count epochs")
    epochs: float = _setting(0.0, "how long to train, in passes over the rows; 0 to count steps")
    validation_rows: int = _setting(2000, "validation rows to decode at each evaluation")
    evaluations: int = _setting(4, "how many times to evaluate")
    save_steps: int = _setting(200, "steps between the checkpoints that a stopped run resumes from")
    seed: int = _setting(0, "the random seed")


_SMALL = Recipe()
RECIPES = {
    "small": _SMALL,
    # What a call with no arguments trains: a few minutes, and nothing to download.
    "quick": replace(
        _SMALL,
        config="definitions",
        variation="none",
        vocabulary=2000,
        word_dropout=0.2,
        warmup_steps=50,
        batch_size=48,
        steps=900,
        validation_rows=500,
        evaluations=1,
    ),
    # Table 4.1 of the thesis.
    "thesis": Recipe(
        method="spell",
        vocabulary=0,
        variation="none",
        width=512,
        heads=8,
        encoder_layers=6,
        decoder_layers=6,
        feed_forward=2048,
        max_tokens=50,
        dropout=0.1,
        optimizer="adam",
        learning_rate=(512 * 4000) ** -0.5,
        schedule="inverse_sqrt",
        warmup_steps=4000,
        weight_decay=0.0,
        label_smoothing=0.1,
        steps=0,
        epochs=30,
    ),
    # The bundled models.
    "english": Recipe(
        config="english",
        method="parse",
        encoder="sentence-transformers/all-MiniLM-L6-v2",
        encoder_layers=6,
        word_dropout=0.04,
        optimizer="adam",
        learning_rate=3e-4,
        weight_decay=0.01,
        batch_size=48,
        steps=8000,
        evaluations=8,
        save_steps=500,
    ),
    "atomic-thesis": replace(_SMALL, variation="generate", word_dropout=0.0, steps=6000),
    "atomic": replace(_SMALL, config="atomic_sound", variation="generate", word_dropout=0.0, steps=9000),
    "definitions": replace(
        _SMALL,
        config="definitions",
        variation="generate",
        vocabulary=4000,
        word_dropout=0.2,
        encoder_layers=4,
        batch_size=96,
        steps=7000,
    ),
}

_PAIRS = Recipe(
    config=OWN_PAIRS,
    variation="none",
    vocabulary=0,
    max_tokens=256,
    word_dropout=0.5,
    warmup_steps=30,
    batch_size=32,
    steps=500,
    evaluations=2,
)
# For a user's own pairs. What the run starts from chooses among them.
PAIR_RECIPES = {
    "pairs": _PAIRS,
    "pairs-continued": replace(
        _PAIRS, optimizer="adam", learning_rate=5e-4, weight_decay=0.01, batch_size=16, steps=600
    ),
    "pairs-t5": replace(
        _PAIRS,
        method="spell",
        word_dropout=0.0,
        optimizer="adam",
        learning_rate=1e-3,
        warmup_steps=10,
        weight_decay=0.0,
        batch_size=8,
        steps=180,
        evaluations=1,
        save_steps=60,
    ),
}


def recipe_with(name: str, **settings: Any) -> Recipe:
    """A named recipe, with some settings changed. Giving `steps` or `epochs` clears the other."""
    if not (named := RECIPES.get(name) or PAIR_RECIPES.get(name)):
        raise ValueError(f"there is no recipe {name!r}; choose from {', '.join(RECIPES)}")
    length = {"steps": 0, "epochs": 0.0} if settings.keys() & {"steps", "epochs"} else {}
    recipe = replace(named, **{**length, **settings})
    for setting, value in vars(recipe).items():
        least = 1 if setting in _POSITIVE else 0
        if not isinstance(value, str) and not value >= least:
            raise ValueError(f"{setting} must be at least {least}, not {value}")
    for setting in ("dropout", "word_dropout", "label_smoothing"):
        if getattr(recipe, setting) >= 1:
            raise ValueError(f"{setting} must be less than 1, not {getattr(recipe, setting)}")
    if recipe.tokenizer == "sentencepiece" and 0 < recipe.vocabulary < 500:
        raise ValueError("SentencePiece needs a vocabulary of at least 500")
    if bool(recipe.steps) == bool(recipe.epochs):
        raise ValueError("give either steps or epochs")
    if recipe.width % (2 * recipe.heads):
        raise ValueError("width must be a multiple of twice the number of heads")
    if not (recipe.method == "parse") == (recipe.config == "english") == bool(recipe.encoder):
        raise ValueError(
            "the config english, the method `parse` and an encoder go together: use the recipe english"
        )
    if recipe.method == "parse" and (unused := [each for each in settings if each in NOT_FOR_PARSERS]):
        raise ValueError(f"--{unused[0].replace('_', '-')} does not go with the recipe english")
    if recipe.method == "copy" and recipe.tokenizer != "word":
        raise ValueError("the method `copy` reads whole words; SentencePiece needs the method `spell`")
    return recipe


_POSITIVE = (
    *("width", "heads", "encoder_layers", "decoder_layers", "feed_forward", "max_tokens"),
    *("batch_size", "validation_rows", "evaluations", "save_steps"),
)
