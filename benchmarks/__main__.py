"""Time each feature through each interface, beside a baseline, and print a Markdown table."""

import argparse
import compileall
import os
import random
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import nl2fol
from benchmarks import convert, policy, prepare, prove, rules, score, training, translate
from benchmarks.plan import INTERFACES, MODELS, Plan
from benchmarks.table import HEADER
from nl2fol.machine import Unavailable, cores

# Those with a target come first.
FEATURES = {
    "start": translate.start,
    "translate": translate.rates,
    "stream": translate.stream,
    "score": score.rows,
    "rules": rules.rows,
    "convert": convert.rows,
    "prove": prove.from_formulas,
    "prove-english": prove.from_english,
    "policy": policy.rows,
    "prepare": prepare.rows,
    "train": training.rows,
    "connectives": training.connectives,
}


def positive(text):
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def arguments():
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    add = parser.add_argument
    add("features", nargs="*", metavar="FEATURE", help=f"{', '.join(FEATURES)} (default: all)")
    add("--sizes", nargs="+", type=positive, default=[1, 1000, 100_000], help="default: %(default)s")
    add("--models", nargs="+", choices=MODELS, default=MODELS, help="default: all; `stream` takes the first")
    add("--interfaces", nargs="+", choices=INTERFACES, default=INTERFACES, help="default: all")
    add("--full", action="store_true", help="do not cut the sizes of slow rows")
    add("--seed", type=int, default=random.randrange(10**6, 10**9), help="default: a fresh one")
    args = parser.parse_args()
    if unknown := [name for name in args.features if name not in FEATURES]:
        parser.error(f"there is no feature {unknown[0]!r}; choose from {', '.join(FEATURES)}")
    return args


def main():
    args, started = arguments(), time.perf_counter()
    os.environ.update(HF_HUB_DISABLE_PROGRESS_BARS="1", HF_EVALUATE_OFFLINE="1")
    compileall.compile_dir(Path(nl2fol.__file__).parent, quiet=1)  # as an installation does
    print(f"nl2fol {nl2fol.__version__} on {cores()} cores. Inputs are drawn with seed {args.seed}.")
    print("The English comes from the documents in NL2FOL_DATA or, without them, is model-written.\n")
    print(HEADER, flush=True)
    skipped = []
    with TemporaryDirectory() as folder:
        plan = Plan(args.sizes, args.models, args.interfaces, args.full, args.seed, Path(folder))
        for name in args.features or FEATURES:
            try:
                for row in FEATURES[name](plan):
                    print(row, flush=True)
            except Unavailable as error:
                skipped.append(f"`{name}` was not finished: {error}")
    print("", *skipped, f"The run took {(time.perf_counter() - started) / 60:.1f} minutes.", sep="\n")
    return bool(skipped)


if __name__ == "__main__":
    raise SystemExit(main())
