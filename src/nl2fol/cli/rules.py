"""`nl2fol rules`."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Iterator

from nl2fol.cli.formulas import add_format, write_formulas
from nl2fol.cli.streams import Failures, add_encoding, add_output, file_lines, output, progress
from nl2fol.corpora.atomic.labelling import Batch, Labelling, label_file
from nl2fol.corpora.atomic.rules import STYLES
from nl2fol.corpora.atomic.tagging import TAGGERS
from nl2fol.logic.notations import NOTATIONS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        default="-",
        metavar="FILE",
        help="an official CSV, or 'event, relation, inference' on each line; - is standard input",
    )
    parser.add_argument("--style", choices=STYLES, default="sound", help="default: sound")
    parser.add_argument("--no-quantifiers", action="store_true", help="leave them out, as the thesis does")
    parser.add_argument(
        "--tagger", choices=TAGGERS, default="nltk", help="for the thesis style (default: nltk)"
    )
    add_format(parser, "unicode, or thesis for that style")
    parser.add_argument("--json", action="store_true", help="one object for each rule, with its statement")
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
    failures, dropped = Failures(), Counter[str]()
    batches = label_file(progress(file_lines(args.file, args.encoding), "lines"), labelling)
    batches = _noting(batches, failures, dropped)
    if labelling.line_by_line:
        with output(args.output) as file:
            file.writelines("".join(batch.lines) for batch in batches)
    else:
        write_formulas((rule for batch in batches for rule in batch.rules), args, failures)
    for reason, count in dropped.most_common():
        print(f"dropped {count:,}: {reason}", file=sys.stderr)
    return failures.status


def _noting(batches: Iterable[Batch], failures: Failures, dropped: Counter[str]) -> Iterator[Batch]:
    for batch in batches:
        for line, cause in batch.failures:
            failures.report(line, cause)
        dropped.update(batch.dropped)
        yield batch
