"""How the studies keep results: a JSON file each in a user's folder, and a line each in the package.

A file each lets several commands fill one folder at once.
"""

import json
from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nl2fol.machine import replacing

Result = dict[str, Any]


@dataclass(frozen=True)
class Storage:
    command: str
    version: int
    """The newest format version."""
    fields: Mapping[str, Set[str]]
    """What a result must hold, by the name of its run."""
    name: Callable[[Result], str]

    def read(self, path: Path) -> dict[str, Result]:
        """By name, from a folder or from a file of JSON lines, in which a later line replaces an earlier."""
        if path.is_file():
            lines = enumerate(path.read_bytes().splitlines(), 1)
            return dict(self._checked(text, f"{path}, line {line}") for line, text in lines if text.strip())
        files = {name: path / f"{name}.json" for name in self.fields}
        return dict(
            self._checked(file.read_bytes(), str(file), name) for name, file in files.items() if file.exists()
        )

    def write(self, folder: Path, result: Result) -> None:
        with replacing(folder / f"{self.name(result)}.json") as scratch:
            scratch.write_text(json.dumps(result, indent=1) + "\n", encoding="utf-8")

    def _checked(self, text: bytes, place: str, name: str | None = None) -> tuple[str, Result]:
        try:
            result = json.loads(text)
            if result["format"] <= self.version:
                name = name or self.name(result)
                if not result.keys() >= self.fields[name]:
                    raise KeyError
                return name, result
        except (ValueError, KeyError, TypeError):
            raise ValueError(f"{place} is not a result of nl2fol {self.command}") from None
        raise ValueError(f"{place} has format version {result['format']}, which needs a newer nl2fol")
