"""Fitting a model's confidence to how often it is right on rows that it did not train on."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from nl2fol.corpora.configs import Row
from nl2fol.models import CONFIG, read_codec
from nl2fol.models.codings.codec import log_odds
from nl2fol.models.engine import Engine

_LEAST_OF_EACH = 5


def calibrate(folder: Path, rows: Sequence[Row]) -> None:
    """Platt scaling: a line from the log-odds of the greedy output to the log-odds that it is right."""
    codec = read_codec(folder)
    sources = codec.sources([row["text"] for row in rows])
    found = Engine(folder, codec.max_tokens, "cpu").search([*sources.values()], 1)
    outcomes = [
        (log_odds(probability), text == rows[at]["formula"])
        for at, [(tokens, probability)] in zip(sources, found, strict=True)
        if (text := codec.text(tokens, sources[at]))
    ]
    right = np.array([is_right for _, is_right in outcomes], dtype=float)
    if min(right.sum(), (1 - right).sum()) < _LEAST_OF_EACH:
        return
    inputs, line = np.array([(odds, 1.0) for odds, _ in outcomes]), np.zeros(2)
    for _ in range(25):  # Newton's method, with a weak pull towards zero
        fitted = 1 / (1 + np.exp(-inputs @ line))
        curvature = (inputs.T * fitted * (1 - fitted)) @ inputs + 0.1 * np.eye(2)
        line += np.linalg.solve(curvature, inputs.T @ (right - fitted) - 0.1 * line)
    config = json.loads((folder / CONFIG).read_bytes())
    config["nl2fol"]["calibration"] = [round(float(each), 4) for each in line]
    (folder / CONFIG).write_text(json.dumps(config, indent=2) + "\n", encoding="utf-8")
