"""`nl2fol score`."""

import argparse
import json
from collections.abc import Mapping

from nl2fol.cli.streams import add_column, add_encoding, output
from nl2fol.documents import InputFile
from nl2fol.scoring.paired_files import paired_formulas
from nl2fol.scoring.token_scores import score


def add_arguments(parser: argparse.ArgumentParser) -> None:
    holding = "one formula a line, a table, or the JSON lines of translate or rules; - is standard input"
    parser.add_argument("predictions", metavar="PREDICTIONS", help=holding)
    parser.add_argument("references", metavar="REFERENCES", help="the same, in the same order")
    parser.add_argument("--equivalence", action="store_true", help="also ask a prover which are equivalent")
    parser.add_argument("--json", action="store_true", help="one object, with shares between 0 and 1")
    add_column(parser, "predictions")
    parser.add_argument("--reference-column", metavar="NAME", help="the same for the references")
    add_encoding(parser)


def run(args: argparse.Namespace) -> int:
    if args.predictions == args.references == "-":
        raise ValueError("only one of the two can be standard input")
    predictions, references = paired_formulas(
        InputFile(args.predictions, args.encoding),
        InputFile(args.references, args.encoding),
        args.column,
        args.reference_column,
    )
    scores = score(predictions, references)
    if args.equivalence:
        from nl2fol.scoring.equivalence import score_equivalence

        scores |= score_equivalence(predictions, references)
    with output(None) as file:
        print(json.dumps(scores) if args.json else _report(scores, len(references)), file=file)
    return 0


def _report(scores: Mapping[str, float], count: int) -> str:
    lines = [f"formulas {count:,}"]
    for name, value in scores.items():
        shown = f"{value:,}" if isinstance(value, int) else f"{value:.3f}" if name == "ed" else f"{value:.2%}"
        label = name if isinstance(value, int) else name.upper().replace("_RENAMED", " renamed")
        lines.append(f"{label} {shown}")
    return "\n".join(lines)
