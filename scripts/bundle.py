"""Make a finished run a bundled model: store its weights in 16 bits, score it, and write its card.

    nl2fol train atomic -o runs/atomic
    python scripts/bundle.py runs/atomic

The scores are those of `Translator.translate` on the stored weights. A refusal counts as wrong. The parser
keeps the agreement with its teacher that training recorded, since its config's formulas are its own.
"""

import json
import shutil
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
from safetensors.numpy import load_file, save_file

from nl2fol import Formula, Translation, Translator, models, parse, render, score
from nl2fol.atomic.statement import ATOMIC_2020_RELATIONS
from nl2fol.corpora.configs import CONFIGS, Row
from nl2fol.corpora.dket.definition_rows import FILES
from nl2fol.corpora.dket.files import read_rows
from nl2fol.corpora.dket.have import with_plain_have
from nl2fol.hub.cards import finished_record, model_card
from nl2fol.models.codings.conventions import conventional
from nl2fol.models.codings.tasks import TASKS
from nl2fol.models.record import RECORD


def test_sets(config: str) -> Iterator[tuple[str, str, Sequence[Row]]]:
    """Each set's description, its config and its rows."""
    yield f"`{config}`, test split", config, rows_of(config, "test")
    if config == "atomic_sound":
        rows = [row for row in rows_of("atomic2020", "test") if row["relation"] in ATOMIC_2020_RELATIONS]
        sample = Random(0).sample(rows, 10_000)
        yield "`atomic2020`, a sample of the test split's 14 further relations", "atomic2020", sample
    if config == "definitions":
        yield "`dket_curated`, well-formed rows", "dket_curated", rows_of("dket_curated", "test")
        even = read_rows(FILES["dket_curated"]["test"].lines()[1::2]).rows
        yield "of those, the file's even-numbered lines", "dket_curated", even


def rows_of(config: str, split: str) -> list[Row]:
    return list(CONFIGS[config].splits[split].rows())


def scored(translator: Translator, config: str, rows: Sequence[Row]) -> dict[str, float]:
    notation = TASKS[CONFIGS[config].task].notation

    def text(formula: Formula | None) -> str | None:
        if formula and config == "dket_curated":
            formula = with_plain_have(formula)
        return formula and render(formula, notation)

    found = [text(each.formula) for each in translator.translate([row["text"] for row in rows])]
    references = [Translation(row["text"], parse(row["formula"], notation), 1.0) for row in rows]
    if config == "definitions":  # the generator writes "eight legs" as `=8`, and the translator as `≥8`
        references = [
            replace(each, formula=conventional(each, False).formula or each.formula) for each in references
        ]
    wanted = [text(each.formula) for each in references]
    return {"rows": len(rows), **score(found, wanted), "refused": found.count(None) / len(rows)}


def bundle(run: Path) -> None:
    record = finished_record(run)
    folder = Path(models.__file__).with_name(record["recipe"])
    shutil.copytree(run, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("checkpoints"))
    weights = {name: array.astype(np.float16) for name, array in load_file(run / models.WEIGHTS).items()}
    save_file(weights, folder / models.WEIGHTS, metadata={"format": "pt"})
    shutil.copymode(folder / models.CONFIG, folder / models.WEIGHTS)
    translator = Translator(folder)  # refuses weights that the engine cannot run
    if not models.is_parser(folder):
        record["test"] = [
            {"data": description, **scored(translator, config, rows)}
            for description, config, rows in test_sets(record["settings"]["config"])
        ]
    (folder / RECORD).write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")
    (folder / "README.md").write_text(model_card(folder), encoding="utf-8")
    print(*record.get("test", record["validation"][-1:]), sep="\n")


if __name__ == "__main__":
    bundle(Path(sys.argv[1]))
