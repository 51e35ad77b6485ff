"""`nl2fol check`: whether sentences or formulas are consistent, and where their rules clash."""

import argparse

from nl2fol.cli.verdicts import Reader, add_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_options(parser, "sentences or formulas")
    parser.add_argument(
        "--strict", action="store_true", help="exit with 1 on an inconsistency, a conflict or a violation"
    )


def run(args: argparse.Namespace) -> int:
    reader = Reader(args)
    if not (sentences := reader.sentences()):  # or a pipe from a command that failed would pass as consistent
        raise ValueError("there are no formulas to check")
    found = reader.answer(sentences)
    is_clean = found.label == "consistent" and not (found.conflicts or found.violations)
    return 1 if args.strict and not is_clean else reader.status
