"""A file of predictions lined up with a file of references."""

import re
from unicodedata import normalize

from nl2fol.documents import FORMULA_COLUMNS, InputFile, entries, formula_rows, json_row, line_entries

_JSON = re.compile(r'\{|\[\s*(?:[{"]|$)')


def paired_formulas(
    predictions: InputFile,
    references: InputFile,
    column: str | None = None,
    reference_column: str | None = None,
) -> tuple[list[str], list[str]]:
    """Blank lines are skipped, except that one opposite a reference may stand for a missing prediction."""
    found, found_lines = _formulas(predictions, column, "predictions")
    wanted, wanted_lines = _formulas(references, reference_column, "references")
    if empty := next((line for line, formula in wanted.items() if not formula), None):
        raise ValueError(f"line {empty} of the references has no formula")
    if len(found) == len(wanted):
        return [*found.values()], [*wanted.values()]
    if found_lines and found_lines == wanted_lines and found.keys() <= wanted.keys():
        return [found.get(line, "") for line in wanted], [*wanted.values()]
    raise ValueError(
        f"{len(found):,} predictions but {len(wanted):,} references. "
        "To keep the place of a sentence that was refused, score the output of `translate --json`"
    )


def _formulas(file: InputFile, column: str | None, name: str) -> tuple[dict[int, str], int | None]:
    """The formulas by line, empty for a null, and how many lines there are unless a header shifts them."""
    option = "--column" if name == "predictions" else "--reference-column"
    if column or file.delimited:
        table = entries(file, column, FORMULA_COLUMNS, option)
    else:
        table = line_entries(file.lines())
    formulas = {}
    for line, (text,), _, fault in formula_rows(file.name, table):
        if fault:
            raise ValueError(f"line {line} of the {name}: {fault}")
        if not table.header and _JSON.match(text):
            _, (text,), _, fault = json_row(line, text, FORMULA_COLUMNS)
            if fault:
                raise ValueError(
                    f'line {line} of the {name} is not a JSON object with a "formula"; see {option}'
                )
        elif not table.header and "\t" in text:
            raise ValueError(f"line {line} of the {name} has several columns; choose one with {option}")
        formulas[line] = normalize("NFC", text)
    return formulas, None if table.header else file.lines_read
