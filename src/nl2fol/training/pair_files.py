"""A user's file of sentences and formulas, checked row by row and split for training and scoring."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from nl2fol.documents import FORMULA_COLUMNS, SENTENCE_COLUMNS, InputFile, Row, bare_formula, bare_sentence
from nl2fol.documents.reading import listed
from nl2fol.logic.formula import Formula
from nl2fol.logic.notations import parse, render
from nl2fol.models.codings.formula_pieces import check_closed, pair_words
from nl2fol.models.codings.source_words import MAX_SOURCE, Words
from nl2fol.training.records import digest

Report = Callable[[int, object], None]
"""Is told each line that is left out, and why."""

_TEXT_COLUMNS = (*SENTENCE_COLUMNS, "NL", "english", "natural language", "input", "source")
_FORMULA_COLUMNS = (*FORMULA_COLUMNS, "FOL", "logic", "axiom", "output", "target")


class PairRow(NamedTuple):
    line: int
    text: str
    words: Words
    formula: Formula


@dataclass(frozen=True)
class PairFile:
    name: str
    notation: str
    held_out: float
    rows: Sequence[PairRow]
    bad_lines: Sequence[int]

    def digest(self) -> str:
        """Of the pairs, so that a file which was only moved or saved again is the same."""
        return digest([(row.text, render(row.formula)) for row in self.rows])

    def split(self, most: int, seed: int) -> tuple[list[PairRow], list[PairRow]]:
        """The rows to train on, and those of at most `most` sentences to score. No sentence is in both."""
        keys = [" ".join(row.words).lower() for row in self.rows]
        sentences = sorted(set(keys))
        count = min(most, round(self.held_out * len(sentences)), len(sentences) - 1)
        held = set(Random(seed).sample(sentences, count))
        return (
            [row for row, key in zip(self.rows, keys, strict=True) if key not in held],
            [row for row, key in zip(self.rows, keys, strict=True) if key in held],
        )


def read_pairs(
    path: str,
    report: Report,
    encoding: str = "utf-8",
    text_column: str | None = None,
    formula_column: str | None = None,
    notation: str = "unicode",
    held_out: float = 0.1,
) -> PairFile:
    if not 0 <= held_out < 1:
        raise ValueError(f"--held-out is a share, at least 0 and less than 1, not {held_out:g}")
    file = InputFile(path, encoding)
    file.refuse_json_document()
    columns = [
        text_column or _column(file, _TEXT_COLUMNS, "--text-column"),
        formula_column or _column(file, _FORMULA_COLUMNS, "--formula-column"),
    ]
    rows, bad_lines = [], []
    for row in file.table(columns).rows:
        try:
            rows.append(_pair(row, notation))
        except ValueError as error:
            report(row.line, error)
            bad_lines.append(row.line)
    if not rows or len(bad_lines) > len(rows):
        advice = f"; if the formulas are not in the notation {notation}, give --notation" * bool(bad_lines)
        raise ValueError(f"{file.name} has {len(rows):,} good rows and {len(bad_lines):,} bad ones{advice}")
    return PairFile(file.name, notation, held_out, rows, bad_lines)


def _column(file: InputFile, usual: Sequence[str], option: str) -> str:
    if found := next((name for name in usual if file.has([name])), None):
        return found
    if not file.names():
        raise ValueError(f"{file.name} is empty")
    raise ValueError(
        f"{file.name} has no column {usual[0]!r}; its header is {listed(file.names())}. "
        f"Name one with {option}"
    )


def _pair(row: Row, notation: str) -> PairRow:
    if row.fault:
        raise ValueError(row.fault)
    text, written = bare_sentence(row.cells[0]), bare_formula(row.cells[1])
    if not (words := pair_words(text)) or not written:
        raise ValueError(f"there is no {'formula' if words else 'sentence'}")
    if len(words) > MAX_SOURCE:
        raise ValueError(f"too long: {len(words):,} words and signs; the limit is {MAX_SOURCE}")
    check_closed(formula := parse(written, notation))
    render(formula, notation), render(formula)  # for their refusals
    return PairRow(row.line, text, words, formula)
