"""Formulas in a given vocabulary: the Plant Ontology's definitions, and the exercises of forall x.

    python -m benchmarks.vocabulary_accuracy ontology po.obo [--held-out] [--model] [--show]
    python -m benchmarks.vocabulary_accuracy keys forallx.jsonl [--show]

A term is held out if the first byte of its id's SHA-256 is odd. Inline ids are removed, and a refusal counts
as wrong. `--model` scores the model `definitions` alone, whose names are then looked up in the ontology.
"""

import argparse
import csv
import json
import re
import tempfile
from hashlib import sha256
from pathlib import Path

from nl2fol import Translator, equivalent, parse
from nl2fol.documents import Sentence
from nl2fol.logic import description as dl
from nl2fol.logic.notations.iris import label
from nl2fol.vocabulary.files import load
from nl2fol.vocabulary.ontologies import definitions

_IDS = re.compile(r" ?\([A-Za-z]+: ?\d+\)")


def ontology(args: argparse.Namespace) -> None:
    vocabulary = load(args.file)
    stanzas = {
        found[1]: found[0] for found in re.finditer(r"^id: (\S+)\n(?:.+\n)*", args.file.read_text(), re.M)
    }
    texts = {iri.rpartition("/")[2].replace("_", ":"): text for iri, text in definitions(args.file, "utf-8")}
    rows = [
        (name, vocabulary.term(vocabulary.ids[name]).label, _IDS.sub("", text))
        for name, text in texts.items()
        if sha256(name.encode()).digest()[0] % 2 == args.held_out
    ]
    if args.model:
        found = Translator.from_pretrained("definitions").translate(
            f"{term}: {text}" for _, term, text in rows
        )
    else:
        translator = Translator.from_pretrained("definitions", vocabulary=vocabulary)
        found = list(translator.read(Sentence(text, term=term) for _, term, text in rows))
    parents, logical = [], []
    for (name, term, text), each in zip(rows, found, strict=True):
        names = dl.names(dl.SubClass(dl.Top(), each.formula.right)) if each.formula else []
        named = (
            {known.name for one in names if (known := vocabulary.find(label(one)))}
            if args.model
            else {*names}
        )

        def listed(tag: str, stanza: str = stanzas[name]) -> set[str | None]:
            return {
                vocabulary.ids.get(one) for one in re.findall(rf"^{tag}: (?:\w+ )?(\w+:\d+)", stanza, re.M)
            }

        parents.append(bool(listed("is_a") & named))
        logical += [wanted <= named] if (wanted := listed("intersection_of")) else []
        if args.show:
            print(
                f"{'+' if parents[-1] else '-'} {term}: {text}\n    {each.formula or each.error}",
                *each.left_out,
                sep=" | ",
            )
    refused, partial = sum(not each.formula for each in found), sum(bool(each.left_out) for each in found)
    print(
        f"{len(rows)} definitions: {refused / len(rows):.1%} refused, "
        f"{partial / len(rows):.1%} with words left out, "
        f"{sum(parents) / len(rows):.1%} name a parent; "
        f"{sum(logical)} of {len(logical)} name the logical definition"
    )


def keys(args: argparse.Namespace) -> None:
    rows, right, refused = [json.loads(line) for line in args.file.read_text().splitlines()], 0, 0
    for row in rows:
        with tempfile.TemporaryDirectory() as folder:
            with (path := Path(folder, "key.csv")).open("w", newline="") as file:
                csv.writer(file).writerows([("symbol", "meaning"), *row["key"].items()])
            try:
                found = Translator.from_pretrained(either="inclusive", vocabulary=path).translate(
                    row["sentence"]
                )
                formula, error = found.formula, found.error
            except ValueError as unreadable:
                formula, error = None, unreadable
        is_right = bool(formula) and equivalent(formula, parse(row["fol"])).label == "true"
        right, refused = right + is_right, refused + (not formula)
        if args.show:
            print(f"{'+' if is_right else '-'} {row['sentence']}\n    {formula or error}")
    print(f"{right} of {len(rows)} equivalent to the book's answer, {refused} refused")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=("ontology", "keys"))
    parser.add_argument("file", type=Path)
    for flag in ("--held-out", "--model", "--show"):
        parser.add_argument(flag, action="store_true")
    arguments = parser.parse_args()
    {"ontology": ontology, "keys": keys}[arguments.task](arguments)
