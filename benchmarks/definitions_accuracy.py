"""The `definitions` model on DKET's real definitions, with their two spellings of "have" counted as one.

    python benchmarks/definitions_accuracy.py [MODEL]

A refusal counts as wrong. The file's even-numbered lines were held out while the model's grammar was written.
"""

import sys

from nl2fol import Translator, render, score
from nl2fol.corpora.dket.definition_rows import FILES
from nl2fol.corpora.dket.files import read_rows
from nl2fol.corpora.dket.have import normalise_have


def main(model: str = "definitions") -> None:
    translator, lines = Translator.from_pretrained(model), FILES["dket_curated"]["test"].lines()
    for name, chosen in {"all": lines, "held out": lines[1::2]}.items():
        rows = read_rows(chosen).rows
        found = [each.formula for each in translator.translate([row["text"] for row in rows])]
        written = [normalise_have(render(formula, "dket")) if formula else "" for formula in found]
        accuracy = score(written, [normalise_have(row["formula"]) for row in rows])["fa"]
        print(f"{name}: {len(rows)} rows, FA {accuracy:.1%}, {found.count(None) / len(rows):.1%} refused")


if __name__ == "__main__":
    main(*sys.argv[1:])
