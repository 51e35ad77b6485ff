"""`nl2fol prove`: whether a conclusion follows from premises, for one problem or a file of them."""

import argparse
from contextlib import suppress

from nl2fol.cli.streams import input_lines, output, progress
from nl2fol.cli.verdicts import Reader, add_options, as_json, write
from nl2fol.reasoning import prove
from nl2fol.reasoning.batch import prove_all, read_problem


def add_arguments(parser: argparse.ArgumentParser) -> None:
    problem = parser.add_mutually_exclusive_group(required=True)
    problem.add_argument("conclusion", nargs="?", metavar="CONCLUSION", help="a formula")
    problem.add_argument(
        "--batch", metavar="FILE", help='problems, one a line: {"premises": [...], "conclusion": "..."}'
    )
    add_options(parser, "premises")


def run(args: argparse.Namespace) -> int:
    reader = Reader(args.notation)
    (_one if args.batch is None else _batch)(reader, args)
    return reader.status


def _one(reader: Reader, args: argparse.Namespace) -> None:
    lines, premises = reader.file(args.input, args.encoding, args.column)
    conclusion = reader.formula("the conclusion", args.conclusion)
    if conclusion is None or reader.status:
        write(reader.refusal(), lines, args.json)
    else:
        write(prove(premises, conclusion, timeout=args.timeout), lines, args.json)


def _batch(reader: Reader, args: argparse.Namespace) -> None:
    if args.input:
        raise ValueError("each problem of a batch holds its own premises; leave out -i")
    lines = list(input_lines((), args.batch, args.encoding))
    verdicts = prove_all([text for _, text in lines], args.notation, args.timeout)
    with output(None) as out:
        for (line, text), verdict in zip(progress(lines, "problems"), verdicts, strict=True):
            if verdict.label == "untranslated":
                reader.report(f"line {line}", verdict.reason, _formulas_of(text))
            print(as_json(verdict, line=line) if args.json else verdict.label, file=out)


def _formulas_of(problem: str) -> list[str]:
    with suppress(ValueError):
        premises, conclusion = read_problem(problem)
        return [conclusion, *premises]
    return []
