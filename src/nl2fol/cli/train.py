"""`nl2fol train`, which is also what `accelerate launch train.py` runs."""

import argparse
import json
import os
import sys
from contextlib import redirect_stdout
from dataclasses import fields
from pathlib import Path

from nl2fol.machine import require_extra
from nl2fol.training.recipes import RECIPES, Recipe, recipe_with


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("recipe", nargs="?", default="small", choices=RECIPES, help="default: small")
    parser.add_argument("-o", "--output", metavar="FOLDER", type=Path, help="default: runs/RECIPE-CONFIG")
    parser.add_argument("--device", choices=("auto", "cpu", "cuda"), default="auto")
    parser.add_argument("--push-to-hub", metavar="OWNER/NAME", help="publish the finished model there")
    parser.add_argument("--public", action="store_true", help="with --push-to-hub (default: private)")
    settings = parser.add_argument_group("settings, each in place of the recipe's")
    for setting in fields(Recipe):
        flag = "--" + setting.name.replace("_", "-")
        settings.add_argument(flag, type=type(setting.default), default=argparse.SUPPRESS, **setting.metadata)


def run(args: argparse.Namespace) -> int:
    settings = {each.name: getattr(args, each.name) for each in fields(Recipe) if each.name in args}
    recipe = recipe_with(args.recipe, **settings)
    require_extra("train", "torch", "transformers", "accelerate", "sentencepiece")
    first = os.environ.get("RANK", "0") == "0"
    pushing = first and args.push_to_hub is not None
    if args.public and args.push_to_hub is None:
        raise ValueError("--public needs --push-to-hub")
    if pushing:
        from nl2fol.hub import publishing

        publishing.check_destination("model", args.push_to_hub, args.public)
    from nl2fol.training.run import train

    folder = args.output or Path("runs", f"{args.recipe}-{recipe.config}")
    with redirect_stdout(sys.stderr):  # the trainer prints its log
        record = train(args.recipe, recipe, folder, args.device)
    if first:
        print(json.dumps({"model": str(folder), **(record["validation"] or [{}])[-1]}))
    if pushing:
        print(f"The model is in {folder}. If the push fails, run this command again.", file=sys.stderr)
        upload = publishing.model_upload(folder, args.push_to_hub, include=[recipe.config])
        print("Pushed to", *publishing.publish(upload, public=args.public), file=sys.stderr)
    return 0
