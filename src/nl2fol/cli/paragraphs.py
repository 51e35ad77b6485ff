"""The `--paragraphs` option of `translate`, `prove` and `check`."""

import argparse
from collections.abc import Iterable

from nl2fol.documents import Row, table_format


def add_paragraphs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--paragraphs", action="store_true", help="split running text into sentences (needs the spacy extra)"
    )


def split_paragraphs(rows: Iterable[Row], args: argparse.Namespace, from_file: bool = True) -> Iterable[Row]:
    """The rows as they are or, with `--paragraphs`, one for each sentence."""
    if not args.paragraphs:
        return rows
    from nl2fol.apps.paragraphs import sentence_rows

    return sentence_rows(rows, wrapped=from_file and not table_format(args.input))
