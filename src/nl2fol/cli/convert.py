"""`nl2fol convert`: formulas in one notation to another, or to a file for a reasoner."""

import argparse
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, tee
from typing import Any

from nl2fol.cli.formulas import add_format, write_formulas
from nl2fol.cli.streams import (
    Failures,
    add_input,
    add_output,
    formula_input,
    progress_unless_shown,
    results,
    spare_inputs,
)
from nl2fol.logic.errors import Inexpressible, ParseError
from nl2fol.logic.formula import Formula
from nl2fol.logic.notations import NOTATIONS, open_theory, parse
from nl2fol.logic.notations.theory import DraftedTheory
from nl2fol.logic.notations.unicode.textbook import has_letters, read_together
from nl2fol.machine import batched, in_parallel

_LINES_A_BATCH = 1000

Line = tuple[int, str]  # a line's number, and its text or its fault


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("formulas", nargs="*", metavar="FORMULA")
    add_input(parser, "formulas")
    parser.add_argument(
        "--from", dest="notation", choices=NOTATIONS, default="unicode", help="default: unicode"
    )
    add_format(parser)
    add_output(parser)


def run(args: argparse.Namespace) -> int:
    failures = Failures()
    if args.input[1:]:
        raise ValueError("convert reads one file; give -i once")
    path = args.input[0] if args.input else None
    spare_inputs([] if args.formulas else [path or "-"], args.output)
    rows = formula_input(args.formulas, path, args.encoding, args.column)
    lines = failures.readable(progress_unless_shown(rows, "formulas", path, args.output))
    theory = open_theory(args.to, args.base_iri)
    if not isinstance(theory, DraftedTheory):  # an ontology, which is built in one process
        write_formulas(_parsed(lines, args.notation, failures), args, failures)
        return failures.status
    batches, sent = tee(batched(lines, _LINES_A_BATCH))
    with results(args.output, failures) as file:
        for drafted in in_parallel(partial(_drafted, args.notation, args.to), sent):
            if drafted is None:
                break
            next(batches)
            file.write("".join(map(theory.enter, drafted[0])))
            failures.any_written |= bool(drafted[0])
            for line, cause in drafted[1]:
                failures.report(line, cause)
        del sent  # or it would keep every batch that follows
        for line, formula, text in _parsed(chain.from_iterable(batches), args.notation, failures):
            try:
                file.write(theory.add(formula, text))
                failures.any_written = True
            except Inexpressible as error:
                failures.report(line, error)
        file.write(theory.close())
    return failures.status


def _drafted(notation: str, to: str, lines: list[Line]) -> tuple[list[Any], list[Line]] | None:
    """None if how a formula is read or written depends on the others."""
    theory = open_theory(to)
    assert isinstance(theory, DraftedTheory)
    drafts, faults = [], []
    for line, text in lines:
        try:
            formula = parse(text, notation)
            if notation == "unicode" and (has_letters(formula) or not theory.drafts_alone(formula)):
                return None
            drafts.append(theory.draft(formula, text))
        except (ParseError, Inexpressible) as error:
            faults.append((line, str(error)))
    return drafts, faults


def _parsed(lines: Iterable[Line], notation: str, failures: Failures) -> Iterator[tuple[int, Formula, str]]:
    return read_together(_each_parsed(lines, notation, failures), _LINES_A_BATCH)


def _each_parsed(
    lines: Iterable[Line], notation: str, failures: Failures
) -> Iterator[tuple[int, Formula, str]]:
    for line, text in lines:
        try:
            yield line, parse(text, notation), text
        except ParseError as error:
            failures.report(line, error)
