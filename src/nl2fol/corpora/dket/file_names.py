"""Which of DKET's published files make up each config. They are GPL-3.0, so none is bundled."""

from dataclasses import dataclass

COMMIT = "5ba6c459c4d4357931be8cf3a5f545112c3aab4b"
CREDIT = "definitions from DKET (Petrucci, Rospocher and Ghidini 2018, GPL-3.0)"


@dataclass(frozen=True)
class PublishedFile:
    upstream: str
    """The path in github.com/dkmfbk/dket."""
    stand_ins: tuple[str, ...] = ()
    """Paths under `NL2FOL_DATA` to read in its absence, best first."""

    @property
    def address(self) -> str:
        return f"https://raw.githubusercontent.com/dkmfbk/dket/{COMMIT}/{self.upstream}"

    @property
    def local(self) -> tuple[str, ...]:
        """Paths under `NL2FOL_DATA`: the file itself, then its stand-ins."""
        return (f"dket/{self.upstream}", *self.stand_ins)


# The 2k, 5k and 10k closed training sets are the first rows of the 20k set.
_CLOSED_TRAINING = ("dket/train_20k_plain.tsv", "dket/train_10k.tsv")

SPLITS = {
    "dket": {
        "train": PublishedFile("datasets/20k-closed/train.tsv", _CLOSED_TRAINING),
        "test": PublishedFile("datasets/20k-closed/validation.tsv", ("dket/test_closed.tsv",)),
    },
    "dket_open": {
        # The test stand-in is drawn from an open training file, so closed rows stand in for training.
        "train": PublishedFile("datasets/20k-open/train.tsv", _CLOSED_TRAINING),
        "test": PublishedFile("datasets/20k-open/validation.tsv", ("dket/test_open.tsv",)),
    },
    "dket_curated": {
        # Upstream's two names are swapped: 75 rows are for training and 425 for testing.
        "train": PublishedFile("resources/reference_set.test.tsv"),
        "test": PublishedFile("resources/reference_set.train.tsv", ("dket/curated_dev.tsv",)),
    },
}
