"""`nl2fol score`."""

import argparse
import json

from nl2fol.cli.streams import add_encoding, file_lines
from nl2fol.scoring.files import paired_formulas
from nl2fol.scoring.tokens import score


def add_arguments(parser: argparse.ArgumentParser) -> None:
    holding = "one formula a line, or the JSON lines of translate or rules; - is standard input"
    parser.add_argument("predictions", metavar="PREDICTIONS", help=holding)
    parser.add_argument("references", metavar="REFERENCES", help="the same, in the same order")
    parser.add_argument("--equivalence", action="store_true", help="also ask a prover which are equivalent")
    parser.add_argument("--json", action="store_true", help="one object, with shares between 0 and 1")
    add_encoding(parser)


def run(args: argparse.Namespace) -> int:
    if args.predictions == args.references == "-":
        raise ValueError("only one of the two can be standard input")
    predictions, references = paired_formulas(
        file_lines(args.predictions, args.encoding), file_lines(args.references, args.encoding)
    )
    scores = score(predictions, references)
    if args.equivalence:
        from nl2fol.scoring.equivalence import score_equivalence

        scores |= score_equivalence(predictions, references)
    if args.json:
        print(json.dumps(scores))
        return 0
    print(f"formulas {len(references):,}")
    for name, value in scores.items():
        shown = f"{value:,}" if isinstance(value, int) else f"{value:.3f}" if name == "ed" else f"{value:.2%}"
        print(name if isinstance(value, int) else name.upper().replace("_RENAMED", " renamed"), shown)
    return 0
