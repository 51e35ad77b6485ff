"""English sentences in markup, from a generator and from model-labelled files, and their formulas."""

import zlib
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

from nl2fol.corpora.english.swaps import Swapper
from nl2fol.english.interpretation import interpret
from nl2fol.english.markup import plain_text, read_markup
from nl2fol.english.refusals import checked_words

COLUMNS = ("text", "formula", "markup", "origin")
_GENERATED_ROWS = 20_000
_HELD_OUT = {0: "test", 1: "validation"}


@cache
def labelled(split: str) -> tuple[str, ...]:
    """A twentieth of the sentences are for testing and as many for validation, chosen by their text."""
    lines = {
        plain_text(line): line
        for path in sorted(Path(__file__).with_name("labelled").glob("*.txt"))
        for line in path.read_text(encoding="utf-8").splitlines()
    }
    return tuple(line for text, line in lines.items() if _split_of(text) == split)


def _split_of(text: str) -> str:
    return _HELD_OUT.get(zlib.crc32(text.encode()) % 20, "train")


def rows(split: str) -> Iterator[dict[str, str]]:
    """The sentences for which the grammar gives a formula."""
    yield from _rows(labelled(split), "model-labelled")
    if split == "train":
        yield from islice(_rows(_generated(Random(0)), "generated"), _GENERATED_ROWS)


def _rows(lines: Iterable[str], origin: str) -> Iterator[dict[str, str]]:
    for line in lines:
        try:
            checked_words(text := plain_text(line))
            formula = interpret(*read_markup(line)).formula
        except ValueError:
            continue
        yield {"text": text, "formula": str(formula), "markup": line, "origin": origin}


def _generated(random: Random) -> Iterator[str]:
    from nl2fol.corpora.english.generator import sentences  # its word lists take time to load

    lines = sentences(random, labelled("train"))
    return (line for line in lines if _split_of(plain_text(line)) == "train")


def training_lines(random: Random) -> Iterator[str]:
    """Endless: generated sentences, and labelled ones with some phrases swapped. Some are to be refused."""
    generated, lines, swap = _generated(random), labelled("train"), _swapper()
    while True:
        draw = random.random()
        line = next(generated) if draw < 0.3 else swap(random.choice(lines), random, 0.4 * (draw > 0.55))
        if _split_of(plain_text(line)) == "train":
            yield line.lower() if random.random() < 0.04 else line


@cache
def _swapper() -> Swapper:
    return Swapper([*labelled("train"), *islice(_generated(Random(0)), 2000)])
