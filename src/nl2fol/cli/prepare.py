"""`nl2fol prepare`."""

import argparse
import sys
from pathlib import Path

from nl2fol.corpora.configs import CONFIGS, config_named
from nl2fol.machine import Unavailable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "configs",
        nargs="*",
        metavar="CONFIG",
        help=f"{', '.join(CONFIGS)} (default: all but the large connectives ones)",
    )
    parser.add_argument(
        "-o", "--output", metavar="FOLDER", type=Path, help="write to FOLDER/nl2fol (default: in the cache)"
    )


def run(args: argparse.Namespace) -> int:
    for name in args.configs:
        config_named(name)
    import datasets

    from nl2fol.hub import metrics
    from nl2fol.hub.preparation import data_folder, prepare

    if not sys.stderr.isatty():
        datasets.disable_progress_bars()
    folder = data_folder(args.output)
    metrics.install()
    print(f"metrics: {', '.join(metrics.METRICS)}")
    status = 0
    for name in args.configs or [name for name, config in CONFIGS.items() if config.task]:
        try:
            entry = prepare(name, folder)
        except Unavailable as error:
            print(f"{name}: {error}", file=sys.stderr)
            status = 1
            continue
        print(
            f"{name}: {', '.join(f'{split} {count:,}' for split, count in entry['rows'].items())}", flush=True
        )
        for note in entry["notes"]:
            print(f"{name}: {note}", file=sys.stderr)
    return status
