"""`--vocabulary`, and definitions whose terms stand in a column or in an ontology."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from nl2fol.documents import SENTENCE_COLUMNS, InputFile, Row, Sentence, find_column
from nl2fol.documents.reader import EMPTY_CELL
from nl2fol.documents.sources import Sourced
from nl2fol.logic.notations.iris import label

if TYPE_CHECKING:
    from nl2fol.vocabulary.terms import Vocabulary

_DEFINITION_COLUMNS = ("definition", "def", *SENTENCE_COLUMNS)
_MOST_SUGGESTIONS = 200


def add_vocabulary(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--vocabulary",
        action="append",
        default=[],
        metavar="FILE",
        help="take names from OBO, OWL, Turtle or a table of symbol and meaning; may be repeated",
    )


def column_definitions(
    file: InputFile | None, args: argparse.Namespace
) -> tuple[list[str], Iterator[Sourced]]:
    if not file or not (column := args.column or find_column(file, _DEFINITION_COLUMNS)):
        raise ValueError("--term-column is for a table; name it with -i, and its definitions with --column")
    table = file.table([column, args.term_column])

    def sentence(row: Row) -> Sentence:
        fault = row.fault or (None if all(row.cells) else EMPTY_CELL)
        return Sentence(row.cells[0], file.name, row.line, fault=fault, term=row.cells[-1])

    return table.header, ((row, sentence(row)) for row in table.rows)


def ontology_definitions(
    path: str, encoding: str, vocabulary: "Vocabulary"
) -> tuple[list[str], Iterator[Sourced]]:
    """They are numbered in the order of their IRIs."""
    from nl2fol.vocabulary.ontologies import definitions

    labels = {iri: words for kind, words, iri in vocabulary.terms.values() if kind == "class"}
    if not (found := [*definitions(Path(path), encoding)]):
        raise ValueError(f"{path} has no class with a definition")
    return ["iri", "term", "definition"], (
        (
            Row(at, (text,), {"iri": iri, "term": labels[iri], "definition": text}),
            Sentence(text, path, at, label=iri, term=labels[iri]),
        )
        for at, (iri, text) in enumerate(found, 1)
    )


def tell_of(vocabulary: "Vocabulary", new_names: Iterable[str]) -> None:
    """What the user should know of the files, and each name that they lack."""
    names = iter(dict.fromkeys(new_names))
    lines = [*vocabulary.notes]
    for name in islice(names, _MOST_SUGGESTIONS):
        near = vocabulary.near(label(name[0].upper() + name[1:]))
        lines.append(
            f"new name: {name}"
            + (f' (did you mean "{near.label}", {near.iri or near.name}?)' if near else "")
        )
    sys.stderr.writelines(f"{line}\n" for line in (*lines, *(f"new name: {name}" for name in names)))
