"""The runs of the study, and the settings of each."""

from dataclasses import dataclass, field
from typing import Any

from nl2fol.studies.connectives.data.entailments import PAIRS
from nl2fol.studies.connectives.data.language import SENTENCES

PARTS = ("models", "samples", "symbols", "zipf", "false", "network")
SEEDS = (0, 1, 2)
# Each is a body and a pretraining corpus.
MODELS = [("cbow", "none")] + [
    (body, corpus) for body in ("lstm", "transformer") for corpus in ("none", "plain", "assignments")
]
# Training pairs and symbols.
SYMBOL_ROWS = ((10_000, 25), (100_000, 25), (10_000, 5000), (100_000, 5000), (1_000_000, 50_000))


@dataclass(frozen=True)
class Scale:
    """The amounts of data are the slides'. They give no numbers of epochs."""

    sentences: int = field(default=SENTENCES["train"], metadata={"help": "to pretrain on"})
    pretraining_epochs: int = field(default=1, metadata={"help": "over the sentences"})
    pairs: int = field(default=PAIRS["train"], metadata={"help": "to fine-tune on"})
    epochs: int = field(default=4, metadata={"help": "over the pairs"})

    def __post_init__(self) -> None:
        if self.pairs % 4:
            raise ValueError(f"pairs come in fours, so there cannot be {self.pairs}")


@dataclass(frozen=True)
class Run:
    part: str
    body: str = "lstm"
    corpus: str = "none"
    seed: int = 0
    row: tuple[int, int] | None = None
    """One of `SYMBOL_ROWS`."""

    @property
    def name(self) -> str:
        details = self.row or (self.body, self.corpus)
        return "-".join(map(str, (self.part, *(() if self.part == "network" else details), self.seed)))

    @property
    def usual(self) -> bool:
        """Whether it is run when no seed is named."""
        return self.part == "models" or self.seed == 0

    def settings(self, scale: Scale) -> dict[str, Any]:
        """Those of the scale that this run depends on."""
        used = ["sentences", "pretraining_epochs"] * (self.corpus != "none")
        used += ["pairs"] * (self.part not in ("samples", "symbols"))
        used += ["epochs"] * (self.part in ("models", "zipf", "false"))
        return {name: getattr(scale, name) for name in used}


RUNS = [
    *(Run("models", body, corpus, seed) for seed in SEEDS for body, corpus in MODELS),
    *(Run("samples", body, "plain") for body in ("lstm", "transformer")),
    *(Run("symbols", row=row) for row in SYMBOL_ROWS),
    *(Run("zipf", "lstm", corpus, seed) for seed in SEEDS for corpus in ("none", "plain")),
    *(Run("false", "lstm", "false", seed) for seed in SEEDS),
    *(Run("network", "tree", seed=seed) for seed in SEEDS),
]
