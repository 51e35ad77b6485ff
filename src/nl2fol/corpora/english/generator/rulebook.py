"""Reading `rules/`: each file has headings at the margin, and their entries indented below."""

from functools import cache
from importlib.resources import files


@cache
def sections(name: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    entries: list[str] = []
    for line in (files(__package__) / "rules" / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith(" "):
            entries.append(line.strip())
        elif line and not line.startswith("#"):
            entries = found[line] = []
    return found


@cache
def everyday(heading: str) -> tuple[str, ...]:
    """A list in `words.txt`, where `_` joins the words of one entry."""
    return spaced(" ".join(sections("words")[heading]).split())


def spaced(entries: list[str] | tuple[str, ...]) -> tuple[str, ...]:
    return tuple(entry.replace("_", " ") for entry in entries)
