"""`nl2fol check`: whether a set of formulas is consistent."""

import argparse
from functools import partial

from nl2fol.cli.streams import input_lines
from nl2fol.cli.verdicts import add_options, answer
from nl2fol.reasoning import check


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_options(parser, "formulas")


def run(args: argparse.Namespace) -> int:
    return answer(input_lines((), args.input, args.encoding), partial(check, timeout=args.timeout), args)
