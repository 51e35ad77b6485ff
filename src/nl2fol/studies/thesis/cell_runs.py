"""One cell of the grid: train, decode the test sentences, and record the result."""

import os
import platform
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from nl2fol.corpora.configs import CONFIGS, Row
from nl2fol.machine import cores
from nl2fol.scoring.token_scores import score
from nl2fol.studies.storage import Result
from nl2fol.studies.thesis.cell_results import STORAGE
from nl2fol.studies.thesis.grid import Cell
from nl2fol.training.run import Rows, train
from nl2fol.translator import Translator


def run_cell(cell: Cell, folder: Path, seed: int, device: str) -> Result | None:
    """The result goes to `folder`, and the model under it. None in all but the first of several processes."""
    started, commit = time.monotonic(), _commit()
    training, _, test = cell.split(seed)
    model = folder / "models" / cell.name
    record = train(cell.recipe, cell.settings(seed), model, device, Rows(training, validation=[]))
    if os.environ.get("RANK", "0") != "0":
        return None
    translator = Translator(model)  # on the CPU: CTranslate2 may need other CUDA libraries than torch has
    result: Result = {
        "format": STORAGE.version,
        "config": cell.config,
        "recipe": cell.recipe,
        "size": cell.size,
    }
    result |= {**_scores(translator, test), "train_rows": len(training), "seed": seed}
    if cell.config == "dket":
        result["open"] = _scores(translator, list(CONFIGS["dket_open"].splits["test"].rows()))
    result |= {
        "train_cpu_seconds": record["cpu_seconds"],
        "wall_seconds": round(time.monotonic() - started),
        "hardware": _hardware(record),
        "commit": commit,
        "data": CONFIGS[cell.config].notes(),
        "settings": record["settings"],
    }
    STORAGE.write(folder, result)
    return result


def _scores(translator: Translator, rows: Sequence[Row]) -> dict[str, float]:
    found = translator.unchecked([row["text"] for row in rows])
    return {**score(found, [row["formula"] for row in rows]), "test_rows": len(rows)}


def _hardware(record: dict[str, Any]) -> str:
    import torch

    if record["device"] == "cuda":
        return f"{record['processes']} x {torch.cuda.get_device_name()}"
    name = torch.cpu.get_capabilities().get("cpu_name") or platform.machine()
    return f"{name}, {torch.get_num_threads()} of {cores()} cores"


def _commit() -> str | None:
    """None where nl2fol does not run from a clone."""
    clone = Path(__file__).parents[4]
    if not (clone / ".git").exists():
        return None
    describe = ["git", "describe", "--always", "--dirty", "--exclude=*"]
    return subprocess.run(describe, cwd=clone, capture_output=True, text=True).stdout.strip() or None
