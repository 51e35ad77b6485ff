"""A file of predictions lined up with a file of references."""

import json
from collections.abc import Iterable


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
        if not line.startswith("{"):
            formulas.append(line or None)
            continue
        try:
            formula = json.loads(line)["formula"]
            if not isinstance(formula, str | None):
                raise KeyError
        except (ValueError, KeyError, RecursionError):
            raise ValueError(f'line {number} of the {name} is not a JSON object with a "formula"') from None
        formulas.append(formula or "")
    return formulas
