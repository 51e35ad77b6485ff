"""A file of predictions lined up with a file of references."""

import json
import re
from collections.abc import Iterable
from unicodedata import normalize

_JSON = re.compile(r'\{|\[\s*(?:[{"]|$)')
# A spreadsheet puts quotation marks around a cell that holds a comma.
_QUOTED_CELL = re.compile(r'"((?:[^"]|"")*)"')


def paired_formulas(predictions: Iterable[str], references: Iterable[str]) -> tuple[list[str], list[str]]:
    """Blank lines are skipped, except that one opposite a reference may stand for a missing prediction."""
    found, wanted = _formulas(predictions, "predictions"), _formulas(references, "references")
    filled = [formula for formula in wanted if formula is not None]
    if "" in filled:
        raise ValueError(f"line {wanted.index('') + 1} of the references has no formula")
    given = [formula for formula in found if formula is not None]
    if len(given) == len(filled):
        return given, filled
    if len(found) == len(wanted):
        pairs = list(zip(found, wanted, strict=True))
        if all(reference is not None or prediction is None for prediction, reference in pairs):
            return [prediction or "" for prediction, reference in pairs if reference], filled
    raise ValueError(
        f"{len(given):,} predictions but {len(filled):,} references. "
        "To keep the place of a sentence that was refused, score the output of `translate --json`"
    )


def _formulas(lines: Iterable[str], name: str) -> list[str | None]:
    """Each line's formula: None for a blank line, and empty for an object whose formula is null."""
    formulas: list[str | None] = []
    for number, line in enumerate(map(str.strip, lines), 1):
        if not _JSON.match(line):
            if "\t" in line:
                raise ValueError(f"line {number} of the {name} has several columns; give only the formulas")
            cell = _QUOTED_CELL.fullmatch(line)
            formulas.append(normalize("NFC", cell[1].replace('""', '"') if cell else line) or None)
            continue
        try:
            formula = json.loads(line)["formula"]
            if not isinstance(formula, str | None):
                raise KeyError
        except (ValueError, KeyError, TypeError, RecursionError):
            raise ValueError(f'line {number} of the {name} is not a JSON object with a "formula"') from None
        formulas.append(normalize("NFC", formula or "").strip())
    return formulas
