"""`nl2fol rules`."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import repeat

from nl2fol.atomic.labelling import Batch, Labelling, label_file
from nl2fol.atomic.penn_tags import TAGGERS
from nl2fol.atomic.rules import STYLES
from nl2fol.cli.formulas import add_format, write_formulas
from nl2fol.cli.statements import statement_table
from nl2fol.cli.streams import (
    Failures,
    add_column,
    add_encoding,
    add_output,
    progress_unless_shown,
    results,
    spare_inputs,
)
from nl2fol.documents import InputFile, bare_statement
from nl2fol.logic.notations import NOTATIONS, open_theory
from nl2fol.logic.notations.theory import DraftedTheory


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        default="-",
        metavar="FILE",
        help="a table, or 'event, relation, inference' on each line; - is standard input",
    )
    parser.add_argument("--style", choices=STYLES, default="sound", help="default: sound")
    parser.add_argument("--no-quantifiers", action="store_true", help="leave them out, as the thesis does")
    parser.add_argument(
        "--tagger", choices=TAGGERS, default="nltk", help="for the thesis style (default: nltk)"
    )
    add_format(parser, "unicode, or thesis for that style")
    parser.add_argument("--json", action="store_true", help="one object for each rule, with its statement")
    add_column(parser, "statements")
    add_encoding(parser)
    add_output(parser)


def run(args: argparse.Namespace) -> int:
    to = args.to or STYLES[args.style]
    if args.no_quantifiers and to not in (*NOTATIONS, "latex"):
        raise ValueError(f"{to} needs the quantifiers; leave out --no-quantifiers")
    if args.file == "-" and sys.stdin.isatty():
        raise ValueError("no input: name a file, or give the statements through a pipe")
    labelling = Labelling(args.style, args.tagger, not args.no_quantifiers, to, args.json)
    if args.base_iri and labelling.line_by_line:
        raise ValueError("--base-iri is for a whole file in owl or turtle, without --json")
    spare_inputs([args.file], args.output)
    failures, dropped = Failures(), Counter[str]()
    lines = _lines(InputFile(args.file, args.encoding), args.column, failures)
    batches = label_file(progress_unless_shown(lines, "lines", args.file, args.output), labelling)
    batches = _noting(batches, failures, dropped)
    if labelling.line_by_line:
        with results(args.output, failures, args.json) as file:
            file.writelines("".join(batch.lines) for batch in batches)
    elif isinstance(theory := open_theory(to, args.base_iri), DraftedTheory):
        with results(args.output, failures, args.json) as file:
            file.writelines("".join(map(theory.enter, batch.drafts)) for batch in batches)
            file.write(theory.close())
    else:
        write_formulas((rule for batch in batches for rule in batch.rules), args, failures)
    for reason, count in dropped.most_common():
        print(f"dropped {count:,}: {reason}", file=sys.stderr)
    return failures.status


def _lines(file: InputFile, column: str | None, failures: Failures) -> Iterator[str]:
    """The statements, each on the line that it has in the file."""
    if (table := statement_table(file, column)) is None:
        yield from (bare_statement(text) for _, text in file.lines())
        return
    last = 0
    for line, text in failures.readable(table.rows):
        yield from repeat("", line - last - 1)
        yield bare_statement(text)
        last = line


def _noting(batches: Iterable[Batch], failures: Failures, dropped: Counter[str]) -> Iterator[Batch]:
    for batch in batches:
        for line, cause in batch.failures:
            failures.report(line, cause)
        failures.any_written |= bool(batch.lines or batch.drafts)
        dropped.update(batch.dropped)
        yield batch
