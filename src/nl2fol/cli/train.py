"""`nl2fol train`, which is also what `accelerate launch train.py` runs."""

import argparse
import json
import os
import sys
from contextlib import redirect_stdout
from dataclasses import fields
from pathlib import Path
from typing import Any

from nl2fol.cli.streams import Failures, add_encoding
from nl2fol.logic.notations import NOTATIONS
from nl2fol.machine import require_extra
from nl2fol.models.record import Record
from nl2fol.training.recipes import RECIPES, Recipe, recipe_with

_OF_THE_FILE = ("text_column", "formula_column", "notation", "held_out")
_OPTIONS = ("recipe", "output", "device", "push_to_hub", "data")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "recipe", nargs="?", choices=RECIPES, help="default: small, or quick if there is no argument at all"
    )
    parser.add_argument("-o", "--output", metavar="FOLDER", type=Path, help="default: runs/RECIPE-CONFIG")
    parser.add_argument("--device", choices=("auto", "cpu", "cuda"), help="default: auto")
    parser.add_argument("--push-to-hub", metavar="OWNER/NAME", help="publish the finished model there")
    parser.add_argument("--public", action="store_true", help="with --push-to-hub (default: private)")
    parser.add_argument(
        "--init",
        metavar="MODEL",
        help="start from a bundled model, a folder or a Hub id: with --data, an nl2fol model or a T5; "
        "with the recipe english, a parser or a tagger of nl2fol 0.2",
    )
    pairs = parser.add_argument_group("your own pairs, in place of a recipe")
    pairs.add_argument("--data", metavar="FILE", help="sentences and formulas, as CSV, TSV or JSON lines")
    pairs.add_argument("--text-column", metavar="NAME", help="default: text, sentence, NL or the like")
    pairs.add_argument("--formula-column", metavar="NAME", help="default: formula, FOL or the like")
    pairs.add_argument("--notation", "--from", choices=NOTATIONS, help="of the formulas (default: unicode)")
    pairs.add_argument(
        "--held-out", metavar="SHARE", type=float, help="of the sentences, kept for scoring (default: 0.1)"
    )
    add_encoding(parser)
    settings = parser.add_argument_group("settings, each in place of the recipe's")
    for setting in fields(Recipe):
        flag = "--" + setting.name.replace("_", "-")
        settings.add_argument(flag, type=type(setting.default), default=argparse.SUPPRESS, **setting.metadata)


def run(args: argparse.Namespace) -> int:
    settings = {each.name: getattr(args, each.name) for each in fields(Recipe) if each.name in args}
    if args.data is None and (stray := [*_given(args, *_OF_THE_FILE)]):
        raise ValueError(f"--{stray[0].replace('_', '-')} needs --data")
    if args.data is None and args.init is not None and args.recipe != "english":
        raise ValueError("--init needs --data, or the recipe english")
    if args.data is not None and args.recipe:
        raise ValueError(f"--data has recipes of its own; leave out {args.recipe}")
    if args.public and args.push_to_hub is None:
        raise ValueError("--public needs --push-to-hub")
    require_extra("train", "torch", "transformers", "accelerate", "sentencepiece")
    first = os.environ.get("RANK", "0") == "0"
    pushing = first and args.push_to_hub is not None
    if pushing:
        from nl2fol.hub import publishing

        publishing.check_destination("model", args.push_to_hub, args.public)
    failures = Failures()
    with redirect_stdout(sys.stderr):  # the trainer prints its log
        if args.data is None:
            folder, record = _train_on_config(args, settings)
        else:
            folder, record = _train_on_pairs(args, settings, failures if first else None)
    if first:
        print(json.dumps({"model": str(folder), **(record["validation"] or [{}])[-1]}))
    if pushing:
        print(f"The model is in {folder}. If the push fails, run this command again.", file=sys.stderr)
        named = [record["settings"]["config"]] if args.data is None else []
        upload = publishing.model_upload(folder, args.push_to_hub, include=named)
        print("Pushed to", *publishing.publish(upload, public=args.public), file=sys.stderr)
    return failures.status


def _given(args: argparse.Namespace, *names: str) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(args, name)) is not None}


def _train_on_config(args: argparse.Namespace, settings: dict[str, Any]) -> tuple[Path, Record]:
    name = args.recipe or ("small" if settings or _given(args, *_OPTIONS) else "quick")
    recipe = recipe_with(name, **settings)
    folder, device = args.output or Path("runs", f"{name}-{recipe.config}"), args.device or "auto"
    if recipe.method != "parse":
        from nl2fol.training.run import train

        return folder, train(name, recipe, folder, device)
    from nl2fol.training.parser.fitting import train_parser
    from nl2fol.training.starts import open_start

    if start := None if args.init is None else open_start(args.init):
        recipe = recipe_with(name, **{"encoder": start.encoder() or recipe.encoder, **settings})
        folder = args.output or Path("runs", f"{name}-from-{Path(start.name).name}")
    return folder, train_parser(name, recipe, folder, device, start)


def _train_on_pairs(
    args: argparse.Namespace, settings: dict[str, Any], failures: Failures | None
) -> tuple[Path, Record]:
    from nl2fol.training.pair_files import read_pairs

    report = failures.report if failures else lambda line, cause: None
    pairs = read_pairs(args.data, report, args.encoding, **_given(args, *_OF_THE_FILE))
    from nl2fol.training.pair_runs import train_on_pairs  # after a wrong file has had its answer

    folder = args.output or Path("runs", f"pairs-{Path(args.data).stem}")
    record = train_on_pairs(pairs, args.init, settings, folder, report, args.device or "auto")
    if failures:
        counts = record["usable_rows"], record["held_out_rows"], len(record["lines_left_out"])
        print("Rows: {:,} trained on, {:,} held out for scoring, {:,} left out.".format(*counts))
    return folder, record
