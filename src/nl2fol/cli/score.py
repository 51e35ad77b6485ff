"""`nl2fol score`."""

import argparse
import json
from collections.abc import Mapping
from dataclasses import asdict
from itertools import count
from typing import TYPE_CHECKING

from nl2fol.cli.streams import Failures, add_column, add_encoding, output, results, spare_inputs
from nl2fol.documents import InputFile, table_format, table_lines
from nl2fol.scoring.paired_files import paired_formulas
from nl2fol.scoring.token_scores import score

if TYPE_CHECKING:
    from nl2fol.scoring.equivalence import Pair


def add_arguments(parser: argparse.ArgumentParser) -> None:
    holding = "one formula a line, a table, or the JSON lines of translate or rules; - is standard input"
    parser.add_argument("predictions", metavar="PREDICTIONS", help=holding)
    parser.add_argument("references", metavar="REFERENCES", help="the same, in the same order")
    parser.add_argument("--equivalence", action="store_true", help="also ask a prover which are equivalent")
    parser.add_argument(
        "--rows",
        metavar="FILE",
        help="also write a row for each pair, as CSV, TSV or JSON lines; - prints them",
    )
    parser.add_argument("--json", action="store_true", help="one object, with shares between 0 and 1")
    add_column(parser, "predictions")
    parser.add_argument("--reference-column", metavar="NAME", help="the same for the references")
    add_encoding(parser)


def run(args: argparse.Namespace) -> int:
    if args.predictions == args.references == "-":
        raise ValueError("only one of the two can be standard input")
    spare_inputs([args.predictions, args.references], args.rows)
    predictions, references = paired_formulas(
        InputFile(args.predictions, args.encoding),
        InputFile(args.references, args.encoding),
        args.column,
        args.reference_column,
    )
    scores = score(predictions, references)
    if args.equivalence or args.rows:
        from nl2fol.scoring.equivalence import compare, totals

        pairs = compare(predictions, references, explain=bool(args.rows))
        scores |= totals(pairs)
    if args.rows:
        rows = list(map(_row, count(1), predictions, references, pairs))
        with results(args.rows, Failures()) as file:
            file.writelines(table_lines([*rows[0]], rows, table_format(args.rows) or "jsonl"))
    if args.rows != "-":
        with output(None) as file:
            print(json.dumps(scores) if args.json else _report(scores, len(references)), file=file)
    return 0


def _row(number: int, prediction: str, reference: str, pair: "Pair") -> dict[str, object]:
    row = {"pair": number, "prediction": prediction, "reference": reference}
    model = pair.counter_model and {
        "things": pair.counter_model.things,
        "facts": list(map(str, pair.counter_model.facts)),
    }
    return row | score([prediction], [reference]) | asdict(pair) | {"counter_model": model}


def _report(scores: Mapping[str, float], pairs: int) -> str:
    lines = [f"formulas {pairs:,}"]
    for name, value in scores.items():
        shown = f"{value:,}" if isinstance(value, int) else f"{value:.3f}" if name == "ed" else f"{value:.2%}"
        label = name if isinstance(value, int) else name[:2].upper() + name[2:].replace("_", " ")
        lines.append(f"{label} {shown}")
    return "\n".join(lines)
