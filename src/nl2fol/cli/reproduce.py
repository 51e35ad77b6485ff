"""`nl2fol reproduce`."""

import argparse
import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from nl2fol.machine import Unavailable, require_extra
from nl2fol.studies.thesis.cell_results import OURS, changed_since, read_results
from nl2fol.studies.thesis.grid import GRID_CONFIGS, GRID_RECIPES, SIZES, Cell, cells

_DEFAULT_FOLDER = Path("runs", "reproduce")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    some: dict[str, Any] = {"nargs": "+", "action": "extend"}
    parser.add_argument("--recipe", choices=GRID_RECIPES, help="default: small; for --report, both")
    parser.add_argument(
        "--config", choices=GRID_CONFIGS, metavar="CONFIG", help=", ".join(GRID_CONFIGS), **some
    )
    parser.add_argument("--size", choices=SIZES, help="only these sizes", **some)
    parser.add_argument("--seed", type=int, default=0, help="default: 0")
    parser.add_argument("--device", choices=("auto", "cpu", "cuda"), default="auto")
    parser.add_argument(
        "-o", "--output", metavar="FOLDER", type=Path, help=f"holds the results (default: {_DEFAULT_FOLDER})"
    )
    parser.add_argument("--report", action="store_true", help="run nothing, and print the recorded results")
    parser.add_argument("--json", action="store_true", help="one object for each run")
    parser.add_argument("--plot", metavar="FILE", type=Path, help="with --report, draw the learning curves")


def run(args: argparse.Namespace) -> int:
    return _report(args) if args.report else _run_cells(args)


def _chosen(cell: Cell, args: argparse.Namespace) -> bool:
    return cell.config in (args.config or GRID_CONFIGS) and cell.size in (args.size or SIZES)


def _run_cells(args: argparse.Namespace) -> int:
    chosen = [cell for cell in cells(args.recipe or "small") if _chosen(cell, args)]
    if not chosen or args.plot:
        raise ValueError("--plot needs --report" if args.plot else "the grid has no such cell")
    require_extra("train", "torch", "transformers", "accelerate")
    from nl2fol.studies.thesis.cell_runs import run_cell

    folder, status = args.output or _DEFAULT_FOLDER, 0
    for cell in chosen:
        try:
            result = read_results(folder).get(cell)
            if result and (change := changed_since(result, cell, args.seed)):
                raise ValueError(f"{folder} holds its result for {change}; give another folder with -o")
            with redirect_stdout(sys.stderr):  # the trainer prints its log
                result = result or run_cell(cell, folder, args.seed, args.device)
        except (Unavailable, ValueError) as error:
            print(f"{cell.name}: {error}", file=sys.stderr)
            status = 1
            continue
        if result:
            print(json.dumps(result) if args.json else f"{cell.name}: FA {result['fa']:.2%}", flush=True)
    return status


def _report(args: argparse.Namespace) -> int:
    from nl2fol.studies.thesis import comparison

    if args.output and not args.output.is_dir():
        raise ValueError(f"there is no folder {args.output}")
    folder = args.output or (_DEFAULT_FOLDER if read_results(_DEFAULT_FOLDER) else OURS)
    results = {
        cell: result
        for cell, result in read_results(folder).items()
        if _chosen(cell, args) and args.recipe in (None, cell.recipe)
    }
    print(
        f"{len(results)} results {'that come with nl2fol' if folder == OURS else f'in {folder}'}",
        file=sys.stderr,
    )
    if args.plot:
        require_extra("train", "matplotlib")
        comparison.plot(results, args.plot)
    sys.stdout.write(
        "".join(json.dumps(each) + "\n" for each in results.values())
        if args.json
        else comparison.tables(results)
    )
    return 0
