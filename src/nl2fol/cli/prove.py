"""`nl2fol prove`: whether a conclusion follows from premises, for one problem or a file of them."""

import argparse
from contextlib import suppress

from nl2fol.cli.streams import output, progress
from nl2fol.cli.verdicts import Reader, add_options
from nl2fol.documents import InputFile
from nl2fol.questions.batch import prove_all
from nl2fol.questions.reports import as_json
from nl2fol.reasoning.parallel import read_problem


def add_arguments(parser: argparse.ArgumentParser) -> None:
    problem = parser.add_mutually_exclusive_group(required=True)
    problem.add_argument(
        "conclusion", nargs="?", metavar="CONCLUSION", help="a statement, a question or a formula"
    )
    problem.add_argument(
        "--batch", metavar="FILE", help='problems, one a line: {"premises": [...], "conclusion": "..."}'
    )
    add_options(parser, "premises")
    parser.add_argument(
        "--assume", action="store_true", help="grant what a cooperative reader would, and list what was used"
    )


def run(args: argparse.Namespace) -> int:
    reader = Reader(args)
    if args.batch is None:
        reader.answer(reader.sentences(), args.conclusion, args.assume)
    else:
        _batch(reader, args)
    return reader.status


def _batch(reader: Reader, args: argparse.Namespace) -> None:
    if args.input or args.paragraphs:
        option = "-i" if args.input else "--paragraphs"
        raise ValueError(f"each problem of a batch lists its own premises; leave out {option}")
    lines = [line for line in InputFile(args.batch, args.encoding).lines() if line[1].strip()]
    reader.tell_of()
    answers = prove_all(
        [text for _, text in lines],
        args.notation,
        args.timeout,
        reader.model,
        args.either,
        args.assume,
        args.json,
    )
    with output(None) as out:
        for (line, text), found in zip(progress(lines, "problems"), answers, strict=True):
            for at, reason in found.untranslated.items():
                reader.report(f"line {line}: premise {at + 1}", reason)
            if found.label == "untranslated" and not found.conclusion:
                reader.report(f"line {line}", found.reason, _formulas_of(text))
            print(as_json(found, line=line) if args.json else found.label, file=out)


def _formulas_of(problem: str) -> list[str]:
    with suppress(ValueError):
        premises, conclusion = read_problem(problem)
        return [conclusion, *premises]
    return []
