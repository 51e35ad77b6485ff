"""A model on DKET's real definitions, with their two spellings of "have" counted as one.

    python benchmarks/definitions_accuracy.py [MODEL]

A refusal counts as wrong. The file's even-numbered lines were held out while the model's grammar and the
analyser's back end were written. `english` is scored through that back end. It cannot read DKET's `NUM`,
so it gets a number and a plural, and its "at least" counts as DKET's "exactly" where the text has no bound.
"""

import re
import sys

from nl2fol import Translator, render, score
from nl2fol.corpora.dket.definition_rows import FILES
from nl2fol.corpora.dket.files import read_rows
from nl2fol.corpora.dket.have import normalise_have
from nl2fol.vocabulary.terms import Vocabulary

_COUNTED = re.compile(r"NUM (.+?)(?= (?:[.,]|of|that|and|or|in)(?: |$))")


def predictions(model: str, texts: list[str]) -> list[str]:
    if model != "english":
        found = Translator.from_pretrained(model).translate(texts)
        return [render(each.formula, "dket") if each.formula else "" for each in found]
    analyser = Translator.from_pretrained("definitions", vocabulary=Vocabulary())
    found = analyser.translate(_COUNTED.sub(r"17 \1s", text) for text in texts)
    written = [render(each.formula, "dket").replace("17", "NUM") if each.formula else "" for each in found]
    return [
        each if re.search("at least|or more", text) else each.replace(">= NUM", "= NUM")
        for text, each in zip(texts, written, strict=True)
    ]


def main(model: str = "definitions") -> None:
    lines = FILES["dket_curated"]["test"].lines()
    for name, chosen in {"all": lines, "held out": lines[1::2]}.items():
        rows = read_rows(chosen).rows
        written = [*map(normalise_have, predictions(model, [row["text"] for row in rows]))]
        accuracy = score(written, [normalise_have(row["formula"]) for row in rows])["fa"]
        print(f"{name}: {len(rows)} rows, FA {accuracy:.1%}, {written.count('') / len(rows):.1%} refused")


if __name__ == "__main__":
    main(*sys.argv[1:])
