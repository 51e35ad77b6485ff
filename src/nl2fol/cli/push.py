"""`nl2fol push`."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from nl2fol.hub.publishing import Upload


def add_arguments(parser: argparse.ArgumentParser) -> None:
    kinds = parser.add_subparsers(dest="kind", required=True, metavar="WHAT")
    model = kinds.add_parser("model", help="a checkpoint, with a card written from its run.json")
    model.add_argument("model", metavar="MODEL", help="a bundled name or a folder")
    dataset = kinds.add_parser("dataset", help="the configs that `nl2fol prepare` has written")
    metrics = kinds.add_parser("metrics", help="a static Space for each metric")
    demo = kinds.add_parser("demo", help="a Space that translates with the bundled models")
    everything = kinds.add_parser("all", help="the bundled models, the prepared configs and the metrics")
    for kind in (model, dataset, demo):
        kind.add_argument("repository", metavar="OWNER/NAME")
    for kind in (metrics, everything):
        kind.add_argument("owner", metavar="OWNER", help="a user or an organisation")
    for kind in (dataset, everything):
        kind.add_argument(
            "--folder", type=Path, help="X/nl2fol, after `prepare -o X` (default: in the cache)"
        )
    for kind in (model, dataset, demo, everything):
        kind.add_argument(
            "--include",
            metavar="CONFIG",
            nargs="+",
            action="extend",
            default=[],
            help="also send this GPL or non-commercial data, or a model trained on it",
        )
    for kind in (model, dataset, metrics, demo, everything):
        kind.add_argument("--public", action="store_true", help="default: private")
        kind.add_argument("--dry-run", action="store_true", help="list the files; needs no token or network")


def run(args: argparse.Namespace) -> int:
    from nl2fol.hub.publishing import publish

    uploads, visibility = _uploads(args), "public" if args.public else "private"
    for upload in uploads:
        for reason in upload.left_out:
            print(f"left out: {reason}", file=sys.stderr)
        if args.dry_run:
            print(f"{visibility} {upload.kind} {upload.repository}")
            for path, size in upload.sizes().items():
                print(f"{size:>14,}  {path}")
    if not args.dry_run:
        print(*publish(*uploads, public=args.public), sep="\n")
    return 0


def _uploads(args: argparse.Namespace) -> list["Upload"]:
    from nl2fol.hub import publishing

    match args.kind:
        case "model":
            return [publishing.model_upload(args.model, args.repository, args.include)]
        case "dataset":
            return [publishing.dataset_upload(_data_folder(args), args.repository, args.include)]
        case "all":
            return publishing.all_uploads(args.owner, _data_folder(args), args.include)
        case "metrics":
            return publishing.metric_uploads(args.owner)
        case _:
            return [publishing.demo_upload(args.repository, args.include)]


def _data_folder(args: argparse.Namespace) -> Path:
    from nl2fol.hub.preparation import data_folder

    return args.folder or data_folder()
