"""DKET's files. A row is a sentence, a tab and a formula in which `LOC#n` may stand for word n."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from nl2fol.logic.errors import ParseError
from nl2fol.logic.notations import dket

Row = dict[str, str]
"""`text`, `tags` (one a word; empty where the file has none) and `formula` (the dket notation, in words)."""

COLUMNS = ("text", "tags", "formula")

_END = "<EOS>"
_TAGGED = r"(.+)/([A-Z$]+|<EOS>|[^\w\s/]+|-[A-Z]+-)"
_LINES_NAMED = 10


@dataclass(frozen=True)
class Reading:
    rows: list[Row]
    malformed: dict[int, str]
    """The reason that each other row was left out, by line number."""

    def report(self) -> str:
        """One line for a log, such as `read 198 of 200 rows; malformed: lines 7, 31`."""
        lines = [str(number) for number in self.malformed]
        counts = f"read {len(self.rows):,} of {len(self.rows) + len(lines):,} rows"
        named = ", ".join(lines[:_LINES_NAMED]) + (", …" if len(lines) > _LINES_NAMED else "")
        return f"{counts}; malformed: {'line' if len(lines) == 1 else 'lines'} {named}" if lines else counts


def read_rows(source: str | PathLike[str] | Iterable[str]) -> Reading:
    """Read a path or lines, tagged or plain. Blank lines are skipped."""
    if isinstance(source, str | PathLike):
        with Path(source).open(encoding="utf-8-sig") as file:
            return read_rows(file)
    rows, malformed = [], {}
    for number, line in enumerate(source, 1):
        if line.strip():
            try:
                rows.append(read_row(line))
            except ValueError as error:
                malformed[number] = error.reason if isinstance(error, ParseError) else str(error)
    return Reading(rows, malformed)


def read_row(line: str) -> Row:
    """Raises ValueError where the row is malformed."""
    fields = line.strip().split("\t")
    if len(fields) != 2:
        raise ValueError("expected a sentence, one tab and a formula")
    words, tags = _sentence(fields[0].split())
    formula = " ".join([_resolved(token, words) for token in fields[1].removesuffix(_END).split()])
    dket.parse(formula)
    return {"text": " ".join(words), "tags": " ".join(tags), "formula": formula}


def _sentence(tokens: list[str]) -> tuple[list[str], list[str]]:
    """Words and tags. A plain sentence may hold the odd `TCP/IP`, so it is tagged only if most words are."""
    tokens = tokens[:-1] if tokens[-1] in (_END, f"{_END}/{_END}") else tokens
    if not tokens:
        raise ValueError("the sentence is empty")
    tagged = [match for token in tokens if (match := re.fullmatch(_TAGGED, token))]
    if 2 * len(tagged) <= len(tokens):
        return tokens, []
    if len(tagged) < len(tokens):
        raise ValueError("a word has no tag")
    return [match[1] for match in tagged], [match[2] for match in tagged]


def _resolved(token: str, words: list[str]) -> str:
    if "LOC#" not in token:
        return token
    match = re.fullmatch(r"LOC#([0-9]{1,6})", token)
    if not match or int(match[1]) >= len(words):
        raise ValueError(f"{token} is no word of the sentence")
    return words[int(match[1])]
