"""`nl2fol connectives`."""

import argparse
import json
import sys
from contextlib import redirect_stdout
from dataclasses import fields
from pathlib import Path

from nl2fol.cli.streams import Failures, add_encoding, add_output, output, progress_unless_shown, spare_inputs
from nl2fol.documents import file_lines
from nl2fol.machine import batched, require_extra
from nl2fol.studies.connectives import findings
from nl2fol.studies.connectives.network import BUNDLED, WORLDS, Network, is_sampled
from nl2fol.studies.connectives.pair_rows import Row, read_rows
from nl2fol.studies.connectives.plan import PARTS, RUNS, SEEDS, Scale
from nl2fol.studies.connectives.run_results import OURS, read_results

_DEFAULT_FOLDER = Path("runs", "connectives")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    predict = actions.add_parser("predict", help="print 1 where A entails B, else 0, with the tree network")
    predict.add_argument("file", nargs="?", default="-", metavar="FILE", help="rows A,B; - is standard input")
    predict.add_argument("--worlds", type=_positive, default=WORLDS, help=f"tried a row (default: {WORLDS})")
    predict.add_argument("-m", "--model", metavar="FILE", type=Path, default=BUNDLED, help="another network")
    predict.add_argument("--json", action="store_true", help="one object for each row, with its line number")
    add_encoding(predict)
    add_output(predict)
    predict.set_defaults(action=_predict)

    study = actions.add_parser("run", help="train and measure the models that have no result yet")
    study.add_argument("--part", choices=PARTS, nargs="+", action="extend", help="default: all")
    study.add_argument(
        "--seed",
        type=int,
        choices=SEEDS,
        nargs="+",
        action="extend",
        help="default: 0 for all, and 1 and 2 for `models`",
    )
    for each in fields(Scale):
        flag, summary = "--" + each.name.replace("_", "-"), f"{each.metadata['help']} (default: %(default)s)"
        study.add_argument(flag, type=_positive, default=each.default, metavar="N", help=summary)
    study.add_argument(
        "-o", "--output", metavar="FOLDER", type=Path, default=_DEFAULT_FOLDER, help="default: %(default)s"
    )
    study.set_defaults(action=_run_study)

    tables = actions.add_parser("report", help="print recorded results beside the published ones")
    tables.add_argument("folder", nargs="?", type=Path, default=OURS, help="default: the docs' results")
    tables.add_argument("--json", action="store_true", help="one object for each run")
    tables.add_argument("--plot", metavar="FILE", type=Path, help="also draw the models' accuracies")
    tables.set_defaults(action=_report)


def run(args: argparse.Namespace) -> int:
    return int(args.action(args))


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"expected a whole number above 0, not {text!r}")
    return int(text)


def _predict(args: argparse.Namespace) -> int:
    if args.file == "-" and sys.stdin.isatty():
        raise ValueError("no input: give a file, or rows through a pipe")
    spare_inputs([args.file], args.output)
    network, failures, unsure = Network.load(args.model), Failures(), 0
    lines = progress_unless_shown(file_lines(args.file, args.encoding), "rows", args.file, args.output)
    with output(args.output) as file:
        for batch in batched(read_rows(lines), 1000):
            answers = iter(network.predict([row for _, row in batch if isinstance(row, Row)], args.worlds))
            for line, row in batch:
                if isinstance(row, Row):
                    label, sampled, error = int(next(answers)), is_sampled(row, args.worlds), None
                    unsure += label and sampled
                else:
                    label, sampled, error = None, False, str(row)
                    failures.report(line, error)
                if args.json:
                    print(
                        json.dumps({"line": line, "label": label, "sampled": sampled, "error": error}),
                        file=file,
                    )
                elif not error:
                    print(label, file=file)
    if unsure:
        print(
            f"{unsure:,} of the 1s rest on a sample of {args.worlds:,} worlds, which can miss "
            "a counter-example; --json marks them, and `nl2fol prove` is exact",
            file=sys.stderr,
        )
    return failures.status


def _run_study(args: argparse.Namespace) -> int:
    scale = Scale(**{each.name: getattr(args, each.name) for each in fields(Scale)})
    chosen = [
        each
        for each in RUNS
        if each.part in (args.part or PARTS) and (each.seed in args.seed if args.seed else each.usual)
    ]
    if not chosen:
        raise ValueError("the study has no such run; `samples` and `symbols` have only seed 0")
    for each, result in read_results(args.output).items():
        if result["settings"] != each.settings(scale):
            raise ValueError(
                f"{args.output} holds {each.name} with the settings {json.dumps(result['settings'])}; "
                "give those, or another folder with -o"
            )
    require_extra("train", "torch", "transformers", "accelerate")
    from nl2fol.studies.connectives.measurements import run_one

    for each in chosen:
        with redirect_stdout(sys.stderr):  # the trainer prints its log
            result = read_results(args.output).get(each) or run_one(each, scale, args.output)
        print(json.dumps(result), flush=True)
    return 0


def _report(args: argparse.Namespace) -> int:
    if not (results := read_results(args.folder)):
        raise ValueError(f"there is no result in {args.folder}")
    if args.plot:
        require_extra("train", "matplotlib")
        findings.plot(results, args.plot)
    with output(None) as file:
        if args.json:
            file.writelines(json.dumps(each) + "\n" for each in results.values())
        else:
            file.write(
                "\n".join(f"### {title}\n\n{table}" for title, table in findings.tables(results).items())
            )
    return 0
