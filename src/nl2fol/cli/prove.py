"""`nl2fol prove`: whether a conclusion follows from premises, for one problem or a file of them."""

import argparse

from nl2fol.cli.streams import Failures, input_lines, output, progress
from nl2fol.cli.verdicts import add_options, answer, as_json, read
from nl2fol.reasoning import prove
from nl2fol.reasoning.batch import prove_all


def add_arguments(parser: argparse.ArgumentParser) -> None:
    problem = parser.add_mutually_exclusive_group(required=True)
    problem.add_argument("conclusion", nargs="?", metavar="CONCLUSION")
    problem.add_argument(
        "--batch", metavar="FILE", help='problems, one a line: {"premises": [...], "conclusion": "..."}'
    )
    add_options(parser, "premises")


def run(args: argparse.Namespace) -> int:
    return _one(args) if args.batch is None else _batch(args)


def _one(args: argparse.Namespace) -> int:
    try:
        conclusion = read(args.conclusion, args.notation)
    except ValueError as error:
        raise ValueError(f"the conclusion: {error}") from None
    lines = input_lines((), args.input, args.encoding)
    return answer(lines, lambda premises: prove(premises, conclusion, timeout=args.timeout), args)


def _batch(args: argparse.Namespace) -> int:
    if args.input:
        raise ValueError("each problem of a batch holds its own premises; leave out -i")
    lines = list(input_lines((), args.batch, args.encoding))
    verdicts = prove_all([text for _, text in lines], args.notation, args.timeout)
    failures = Failures()
    with output(None) as out:
        for (line, _), verdict in zip(progress(lines, "problems"), verdicts, strict=True):
            if verdict.label == "untranslated":
                failures.report(line, verdict.reason)
            print(as_json(verdict, line=line) if args.json else verdict.label, file=out)
    return failures.status
