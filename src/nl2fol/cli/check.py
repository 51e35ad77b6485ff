"""`nl2fol check`: whether a set of sentences or formulas is consistent."""

import argparse

from nl2fol.cli.verdicts import Reader, add_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_options(parser, "sentences or formulas")


def run(args: argparse.Namespace) -> int:
    reader = Reader(args)
    if not (sentences := reader.sentences()):  # or a pipe from a command that failed would pass as consistent
        raise ValueError("there are no formulas to check")
    reader.answer(sentences)
    return reader.status
