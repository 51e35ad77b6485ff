"""DKET's published files as rows of the data set."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from nl2fol.corpora.dket.file_names import SPLITS
from nl2fol.corpora.dket.files import Reading, Row, read_rows
from nl2fol.downloads import Download, PublicFile

FILES = {
    config: {split: PublicFile(file.local, Download((file.address,), None)) for split, file in splits.items()}
    for config, splits in SPLITS.items()
}
_CONTENT_TAGS = frozenset({"NN", "JJ", "VB"})


def rows(file: PublicFile) -> list[Row]:
    """A stand-in with no tags takes them from any other stand-in that has the same sentence."""
    found, *others = [_reading(path).rows for path in file.paths()]
    tags = {row["text"]: row["tags"] for other in others for row in other}
    return [{**row, "tags": row["tags"] or tags.get(row["text"], "")} for row in found]


def malformed(file: PublicFile) -> str | None:
    reading = _reading(file.path())
    return reading.report() if reading.malformed else None


@cache
def _reading(path: Path) -> Reading:
    return read_rows(path)


def content_tags(rows: Iterable[Row]) -> dict[str, str]:
    """The nouns, adjectives and verbs that formulas name, each with its tags in these rows: `JJ|NN`.

    A word that formulas mostly leave out, as they do "something", is not one of them.
    """
    tags = defaultdict(set)
    lead: Counter[str] = Counter()  # rows whose formula names the word, less those whose formula does not
    for row in rows:
        words, named = row["text"].split(), set(row["formula"].split())
        lead.update({word: 1 if word in named else -1 for word in words if word != "<UNK>"})
        for word, tag in zip(words, row["tags"].split(), strict=False):
            tags[word].add(tag)
    return {
        word: "|".join(sorted(seen))
        for word, seen in tags.items()
        if seen <= _CONTENT_TAGS and lead[word] > 0
    }
