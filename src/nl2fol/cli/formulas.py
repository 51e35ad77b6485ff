"""How commands write formulas: the `--to` option, and one theory with its failures named by line."""

import argparse
from collections.abc import Iterable

from nl2fol.cli.streams import Failures, results
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import Formula
from nl2fol.logic.notations import FORMATS, open_theory
from nl2fol.logic.notations.iris import Iris


def add_format(parser: argparse.ArgumentParser, default: str | None = None) -> None:
    """Add `--to` and `--base-iri`. `--to` is required unless `default` says what its absence means."""
    parser.add_argument(
        "--to",
        choices=FORMATS,
        metavar="FORMAT",
        required=default is None,
        help=", ".join(FORMATS) + (f" (default: {default})" if default else ""),
    )
    parser.add_argument("--base-iri", metavar="IRI", help="what names start with, in owl and turtle")


def write_formulas(
    rows: Iterable[tuple[int | str, Formula, str | None]],
    args: argparse.Namespace,
    failures: Failures,
    default: str = "unicode",
    iris: Iris | None = None,
) -> None:
    """Write rows of (line number or place, formula, source sentence) as one theory, to `args.output`."""
    theory = open_theory(args.to or default, args.base_iri, iris)
    with results(args.output, failures) as file:
        for line, formula, source in rows:
            try:
                file.write(theory.add(formula, source))
                failures.any_written = True
            except Inexpressible as error:
                failures.report(line, error)
        file.write(theory.close())
