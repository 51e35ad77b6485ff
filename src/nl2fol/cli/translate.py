"""`nl2fol translate`."""

import argparse
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, groupby, tee
from typing import TYPE_CHECKING, Any

from nl2fol.cli.formulas import add_format, write_formulas
from nl2fol.cli.statements import statement_table
from nl2fol.cli.streams import (
    Failures,
    add_either,
    add_input,
    add_output,
    add_paragraphs,
    input_file,
    progress_unless_shown,
    results,
    spare_inputs,
)
from nl2fol.cli.vocabularies import add_vocabulary, column_definitions, ontology_definitions, tell_of
from nl2fol.documents import (
    SENTENCE_COLUMNS,
    TABLE_FORMATS,
    InputFile,
    Row,
    Sentence,
    Table,
    line_entries,
    table_format,
    table_lines,
)
from nl2fol.documents.reader import EMPTY_CELL, read_row
from nl2fol.documents.sources import Sourced, file_sentences
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import Formula
from nl2fol.logic.notations import render
from nl2fol.logic.notations.iris import is_ontology
from nl2fol.models import bundled
from nl2fol.translator import Translation, Translator, joined, open_vocabulary

if TYPE_CHECKING:
    from nl2fol.vocabulary.terms import Vocabulary

Translated = Iterable[tuple[Row | None, Sentence, Translation]]
Render = Callable[[Formula], str]

_ADDED = ("formula", "confidence", "error")
_JSON_ONLY = ("label", "readings", "spans")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("texts", nargs="*", metavar="TEXT", help="a sentence, or several")
    add_input(parser, "sentences")
    add_paragraphs(parser)
    parser.add_argument(
        "--term-column", metavar="NAME", help="the column with the term that each row defines"
    )
    parser.add_argument("--equivalent", action="store_true", help="write a definition with ≡, not ⊑")
    add_vocabulary(parser)
    add_either(parser)
    models = f"{', '.join(bundled())}, a folder or a Hub id (default: %(default)s)"
    parser.add_argument("-m", "--model", default="english", help=models)
    add_format(parser, "the model's own notation")
    shape = parser.add_mutually_exclusive_group()
    shape.add_argument("--json", action="store_true", help="one object for each sentence, failures included")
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
    files = [input_file(args.texts, path, args.encoding, args.column) for path in args.input or [None]]
    spare_inputs([*args.vocabulary, *([] if args.texts else args.input or ["-"])], args.output)
    vocabulary = open_vocabulary([*args.vocabulary, *filter(is_ontology, args.input)], args.encoding)
    iris = vocabulary.iris() if vocabulary and args.to in ("owl", "turtle") else None
    translator = Translator.from_pretrained(
        args.model, args.device, either=args.either, vocabulary=vocabulary, equivalent=args.equivalent
    )
    if args.paragraphs and translator.reads_statements:
        raise ValueError(f"{args.model} reads one statement a line; leave out --paragraphs")
    headers, sources = zip(*(_sentences(file, args, translator) for file in files), strict=True)
    form, several = _table_form(args), len(files) > 1
    if form and args.base_iri:
        raise ValueError(
            f"--base-iri is for a whole ontology, not for {'--json' if args.json else 'a table'}"
        )
    translated = _translated(chain.from_iterable(sources), translator)
    counted = args.input[0] if len(args.input) == 1 and not args.paragraphs else None
    translated = progress_unless_shown(translated, "sentences", counted, args.output)
    failures = Failures()
    if vocabulary:
        translated = _noting_names(translated, vocabulary)
    if not args.json:
        translated = _noting_readings(translated, failures, args.to, several)
    if not form:
        formulas = _formulas(translated, failures, args.meanings, several)
        write_formulas(formulas, args, failures, translator.default_format, iris)
        return failures.status
    kept = [] if args.json or several else headers[0]
    if kept and not args.paragraphs:
        translated = _by_row(translated)
    own = ("sentence",) * args.paragraphs if kept else ("line", "text")
    added = own + _ADDED + ("meanings",) * args.meanings + _JSON_ONLY * args.json + ("file",) * several
    has_terms = bool(args.term_column) or any(map(is_ontology, args.input))
    added += ("term",) * (has_terms and not kept) + ("new_names",) * bool(vocabulary)
    added += ("left_out",) * (has_terms or (translator.default_format == "dl" and args.json))
    added += ("notes",) * bool(vocabulary and args.json)
    written = partial(render, to=args.to or translator.default_format, iris=iris)
    records = _records(translated, bool(kept), added, written, failures)
    failures.any_written = True  # a table holds the failures too
    with results(args.output, failures, form == "jsonl") as out:
        out.writelines(table_lines([*_set_aside(kept, added), *added], records, form))
    return failures.status


def _sentences(
    file: InputFile | None, args: argparse.Namespace, translator: Translator
) -> tuple[list[str], Iterator[Sourced]]:
    if translator.reads_statements:
        table, name = _statements(file, args), file.name if file else None
        faults = ((row, row.fault or (None if row.cells[0] else EMPTY_CELL)) for row in table.rows)
        return table.header, (
            (row, Sentence(row.cells[0], name, row.line, paragraph=row.line, fault=fault))
            for row, fault in faults
        )
    if file and translator.vocabulary and is_ontology(file.name):
        return ontology_definitions(file.name, args.encoding, translator.vocabulary)
    if args.term_column:
        return column_definitions(file, args)
    style = replace(translator.style, paragraphs=args.paragraphs)
    if file:
        return file_sentences(file, args.column, SENTENCE_COLUMNS, style)
    rows = line_entries(enumerate(args.texts, 1)).rows
    return [], ((None, sentence) for row in rows for sentence in read_row(row, style))


def _statements(file: InputFile | None, args: argparse.Namespace) -> Table:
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


def _translated(sourced: Iterable[Sourced], translator: Translator) -> Translated:
    sourced, ahead = tee(sourced)
    found = translator.read(sentence for _, sentence in ahead)
    return ((row, sentence, translation) for (row, sentence), translation in zip(sourced, found, strict=True))


def _noting_readings(translated: Translated, failures: Failures, to: str | None, several: bool) -> Translated:
    for row, sentence, translation in translated:
        for reading in translation.readings:
            shown = render(reading, "english") if to == "english" else reading
            failures.note(sentence.place(several), f"it may also mean: {shown}")
        for note in (
            *translation.notes,
            *(f'the axiom leaves out "{each}"' for each in translation.left_out),
        ):
            failures.note(sentence.place(several), note)
        yield row, sentence, translation


def _noting_names(translated: Translated, vocabulary: "Vocabulary") -> Translated:
    new: dict[str, None] = {}
    for each in translated:
        new |= dict.fromkeys(each[2].new_names)
        yield each
    tell_of(vocabulary, new)


def _by_row(translated: Translated) -> Translated:
    """A table that keeps its columns keeps its rows, so a cell of several sentences gets one formula."""
    for _, group in groupby(translated, lambda each: each[1].line):
        rows, sentences, parts = zip(*group, strict=True)
        yield rows[0], sentences[0], joined(rows[0].cells[0], parts)


def _formulas(
    translated: Translated, failures: Failures, explain: bool, several: bool
) -> Iterator[tuple[str, Formula, str]]:
    """With `explain`, the distinct meanings follow, each under the first line that has it."""
    meanings: dict[Formula, str] = {}
    for _, sentence, translation in translated:
        place = sentence.place(several)
        if translation.formula is None:
            failures.report(place, translation.error)
        else:
            yield place, translation.formula, translation.text
        for meaning in translation.meanings if explain else ():
            meanings.setdefault(meaning, place)
    yield from ((place, meaning, f"The meaning of a name in {place}") for meaning, place in meanings.items())


def _records(
    translated: Translated, keeping: bool, added: Sequence[str], written: Render, failures: Failures
) -> Iterator[dict[str, Any]]:
    for row, sentence, translation in translated:
        formula, error, place = None, translation.error, sentence.place("file" in added)
        try:
            formula = translation.formula and written(translation.formula)
        except Inexpressible as inexpressible:
            error = str(inexpressible)
        if error:
            failures.report(place, error)
        found: dict[str, Any] = {
            "line": sentence.line,
            "text": translation.text,
            "sentence": translation.text,
            "formula": formula,
            "confidence": round(translation.confidence, 4) if formula else 0.0,
            "error": error,
            "label": sentence.label,
            "file": sentence.file,
            "term": sentence.term,
            **{name: [*getattr(translation, name)] for name in ("new_names", "left_out", "notes")},
        }
        for name in ("meanings", "readings"):
            formulas = getattr(translation, name) if formula and name in added else ()
            found[name] = [*_rendered(formulas, written, failures, place)]
        found["spans"] = translation.spans if formula and "spans" in added else {}
        record = row.record if row and keeping else {}
        kept = dict(zip(_set_aside(record, added), record.values(), strict=True))
        yield kept | {name: found[name] for name in added}


def _rendered(formulas: Iterable[Formula], written: Render, failures: Failures, place: str) -> Iterator[str]:
    for formula in formulas:
        try:
            yield written(formula)
        except Inexpressible as inexpressible:
            failures.report(place, inexpressible)


def _set_aside(names: Collection[str], added: Sequence[str]) -> list[str]:
    """The input's own `formula`, which may be a reference, becomes `input_formula`."""

    def free(name: str) -> str:
        return free(f"input_{name}") if name in names else name

    return [free(name) if name in added else name for name in names]
