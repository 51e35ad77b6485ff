"""`nl2fol translate`."""

import argparse
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import tee
from typing import Any

from nl2fol.cli.formulas import add_format, write_formulas
from nl2fol.cli.paragraphs import add_paragraphs, split_paragraphs
from nl2fol.cli.statements import statement_table
from nl2fol.cli.streams import (
    EMPTY_CELL,
    Failures,
    add_input,
    add_output,
    input_file,
    output,
    progress_unless_shown,
)
from nl2fol.documents import (
    SENTENCE_COLUMNS,
    TABLE_FORMATS,
    InputFile,
    Row,
    Table,
    entries,
    line_entries,
    table_format,
    table_lines,
)
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import Formula
from nl2fol.logic.notations import render
from nl2fol.models import bundled
from nl2fol.translator import Translation, Translator

Translated = Iterable[tuple[Row, Translation]]

_OWN = ("line", "text")  # the columns of a result, where the input has none to keep
_ADDED = ("formula", "confidence", "error")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("texts", nargs="*", metavar="TEXT", help="a sentence")
    add_input(parser, "sentences")
    add_paragraphs(parser)
    models = f"{', '.join(bundled())}, a folder or a Hub id (default: %(default)s)"
    parser.add_argument("-m", "--model", default="english", help=models)
    add_format(parser, "the model's own notation")
    shape = parser.add_mutually_exclusive_group()
    shape.add_argument("--json", action="store_true", help="one object for each line, failures included")
    shape.add_argument(
        "--table",
        choices=TABLE_FORMATS,
        help="the input's columns, then formula, confidence and error (after --column, -o's name chooses)",
    )
    parser.add_argument(
        "--meanings", action="store_true", help="also write the formulas that tie long names to their parts"
    )
    parser.add_argument("--device", choices=("cpu", "cuda"), default="cpu")
    add_output(parser)


def run(args: argparse.Namespace) -> int:
    file = input_file(args.texts, args.input, args.encoding, args.column)
    translator = Translator.from_pretrained(args.model, args.device)
    if args.paragraphs and translator.reads_statements:
        raise ValueError(f"{args.model} reads one statement a line; leave out --paragraphs")
    table = _sentences(file, args, translator.reads_statements)
    form = _table_form(args)
    if form and args.base_iri:
        raise ValueError(
            f"--base-iri is for a whole ontology, not for {'--json' if args.json else 'a table'}"
        )
    translated = _translated(split_paragraphs(table.rows, args, bool(file)), translator)
    translated = progress_unless_shown(
        translated, "sentences", None if args.paragraphs else args.input, args.output
    )
    failures = Failures()
    if form:
        kept = [] if args.json else table.header
        # A cell of several sentences is repeated for each, so its rows need the sentence beside it.
        added = ("sentence",) * bool(kept and args.paragraphs) + _ADDED + ("meanings",) * args.meanings
        results = _results(translated, bool(kept), added, args.to or translator.default_format, failures)
        with output(args.output) as out:
            out.writelines(table_lines([*(_set_aside(kept, added) or _OWN), *added], results, form))
    else:
        write_formulas(
            _formulas(translated, failures, args.meanings), args, failures, translator.default_format
        )
    return failures.status


def _sentences(file: InputFile | None, args: argparse.Namespace, statements: bool) -> Table:
    if not statements:
        return (
            entries(file, args.column, SENTENCE_COLUMNS) if file else line_entries(enumerate(args.texts, 1))
        )
    if file and (table := statement_table(file, args.column)):
        return table
    from nl2fol.atomic.statement_files import statement_lines

    lines = statement_lines((text for _, text in file.lines()) if file else args.texts)
    return Table([], (Row(line, (text,), {}, str(fault) if fault else None) for line, text, fault in lines))


def _table_form(args: argparse.Namespace) -> str | None:
    """The name after `-o` chooses a table only along with --column; otherwise any name gets the formulas."""
    if form := "jsonl" if args.json else args.table:
        return form
    named = table_format(args.output)
    if named and not args.column:
        print(f"{args.output} gets the formulas alone; for a table, add --table {named}", file=sys.stderr)
    return named if args.column else None


def _translated(rows: Iterable[Row], translator: Translator) -> Translated:
    rows, ahead = tee(rows)
    # A faulty row takes its place in the batch, or a long run of them would pile up in `tee`.
    found = translator.stream("" if row.fault else row.cells[0] for row in ahead)
    for row, translation in zip(rows, found, strict=True):
        fault = row.fault or (None if row.cells[0] else EMPTY_CELL)
        yield row, Translation(row.cells[0], None, 0.0, fault) if fault else translation


def _formulas(
    translated: Translated, failures: Failures, explain: bool
) -> Iterator[tuple[int, Formula, str]]:
    """With `explain`, the distinct meanings follow, each under the first line that has it."""
    meanings: dict[Formula, int] = {}
    for row, translation in translated:
        if translation.formula is None:
            failures.report(row.line, translation.error)
        else:
            yield row.line, translation.formula, row.cells[0]
        for meaning in translation.meanings if explain else ():
            meanings.setdefault(meaning, row.line)
    yield from (
        (line, meaning, f"The meaning of a name in line {line}") for meaning, line in meanings.items()
    )


def _results(
    translated: Translated, keeping: bool, added: Sequence[str], to: str, failures: Failures
) -> Iterator[dict[str, Any]]:
    for row, translation in translated:
        formula, error = None, translation.error
        meanings: list[str] = []
        try:
            formula = translation.formula and render(translation.formula, to)
        except Inexpressible as inexpressible:
            error = str(inexpressible)
        if error:
            failures.report(row.line, error)
        for meaning in translation.meanings if formula and "meanings" in added else ():
            try:
                meanings.append(render(meaning, to))
            except Inexpressible as inexpressible:
                failures.report(row.line, inexpressible)
        found = {
            "sentence": row.cells[0],
            "formula": formula,
            "confidence": round(translation.confidence, 4) if formula else 0.0,
            "error": error,
            "meanings": meanings,
        }
        names, values = (
            (_set_aside(row.record, added), row.record.values())
            if keeping
            else (_OWN, (row.line, *row.cells))
        )
        yield dict(zip(names, values, strict=True)) | {name: found[name] for name in added}


def _set_aside(names: Collection[str], added: Sequence[str]) -> list[str]:
    """The input's own `formula`, which may be a reference, becomes `input_formula`."""

    def free(name: str) -> str:
        return free(f"input_{name}") if name in names else name

    return [free(name) if name in added else name for name in names]
