"""The command line: arguments, output and exit status. Each command imports what it needs when it runs."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from nl2fol import __version__
from nl2fol.machine import Unavailable

# Each is a module here with `add_arguments(parser)` and `run(args) -> exit status`.
COMMANDS = {
    "translate": "translate sentences to formulas with a model",
    "rules": "turn ATOMIC statements into rules, without a model",
    "convert": "rewrite formulas in another notation, or as a file for a reasoner",
    "prove": "say whether a conclusion follows from premises",
    "check": "say whether a set of sentences or formulas is consistent",
    "score": "compare predicted formulas with references",
    "prepare": "make the data set and the metrics loadable by name",
    "train": "train a model from a recipe",
    "reproduce": "run the thesis's experiments, or report their results",
    "connectives": "say whether one propositional formula entails another, or run the study of that",
    "demo": "try the models and the prover in a browser, on this machine",
    "mcp": "serve translate, prove and check to a language model, over the Model Context Protocol",
    "push": "publish a model, the data set, the metrics or the demo on the Hugging Face Hub",
}


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else list(argv)
    try:
        args = _parser(argv[0] if argv else None).parse_args(argv)  # Ctrl-C can come during its imports
        status: int = args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains at exit
        return 141
    except KeyboardInterrupt:
        return 130
    except (Unavailable, OSError, ValueError) as error:
        cause = (
            f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else error
        )
        print(f"nl2fol {argv[0]}: {cause}", file=sys.stderr)
        return 2
    return status


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="nl2fol", description="English in, logic out.")
    parser.add_argument("--version", action="version", version=f"nl2fol {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name == chosen:
            module = import_module(f"{__name__}.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser
