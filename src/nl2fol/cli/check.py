"""`nl2fol check`: whether a set of formulas is consistent."""

import argparse

from nl2fol.cli.verdicts import Reader, add_options, write
from nl2fol.reasoning import check


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_options(parser, "formulas")


def run(args: argparse.Namespace) -> int:
    reader = Reader(args.notation)
    lines, formulas = reader.file(args.input, args.encoding, args.column)
    if not lines:  # or a pipe from a command that failed would pass as consistent
        raise ValueError("there are no formulas to check")
    write(reader.refusal() if reader.status else check(formulas, timeout=args.timeout), lines, args.json)
    return reader.status
