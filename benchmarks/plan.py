"""What one run was asked to time."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

MODELS = ("atomic-thesis", "english", "atomic", "definitions")
INTERFACES = ("command", "python", "pipeline", "evaluate", "spacy")


@dataclass(frozen=True)
class Plan:
    sizes: Sequence[int]
    models: Sequence[str]
    interfaces: Sequence[str]
    full: bool
    seed: int
    folder: Path

    def counts(self, interface, most=None):
        """The sizes for one interface, cut to `most` so that a default run stays short."""
        if interface not in self.interfaces:
            return []
        return sorted({size if self.full else min(size, most or size) for size in self.sizes})

    def file(self, name, lines):
        path = self.folder / name
        path.write_text("".join(f"{line}\n" for line in lines), "utf-8")
        return path
