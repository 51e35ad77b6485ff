"""`nl2fol convert`: formulas in one notation to another, or to a file for a reasoner."""

import argparse
from collections.abc import Iterator

from nl2fol.cli.formulas import add_format, write_formulas
from nl2fol.cli.streams import Failures, add_input, add_output, input_lines, progress
from nl2fol.logic.errors import ParseError
from nl2fol.logic.formula import Formula
from nl2fol.logic.notations import NOTATIONS, parse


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
    write_formulas(_parsed(args, failures), args, failures)
    return failures.status


def _parsed(args: argparse.Namespace, failures: Failures) -> Iterator[tuple[int, Formula, str]]:
    for line, text in progress(input_lines(args.formulas, args.input, args.encoding), "formulas"):
        try:
            yield line, parse(text, args.notation), text
        except ParseError as error:
            failures.report(line, error)
