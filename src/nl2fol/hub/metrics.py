"""The `evaluate` metrics. Their scripts, in metrics/ and in users' caches, only call this module."""

import hashlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import datasets
import evaluate

from nl2fol.machine import replacing
from nl2fol.scoring.token_scores import score

METRICS = {
    "nl2fol_fa": "Formula accuracy: the share of predictions that equal their reference, token for token.",
    "nl2fol_ed": "Edit distance: the mean number of token edits from a prediction to its reference.",
    "nl2fol_ta": "Token accuracy: the share of reference tokens that the prediction has in the same place.",
    "nl2fol_le": "Logical equivalence: the share of predictions that a prover finds equivalent.",
}

# evaluate reads one import a line, and would instantiate an imported class in place of this one.
_SCRIPT = '''"""{summary}"""

import evaluate

from nl2fol.hub import metrics


class {title}(evaluate.Metric):
    def _info(self) -> evaluate.MetricInfo:
        return metrics.info("{name}")

    def _compute(self, predictions: list[str], references: list[str], **options: object) -> dict:
        return metrics.compute("{name}", predictions, references, **options)
'''


def script(name: str) -> str:
    return _SCRIPT.format(name=name, summary=METRICS[name], title=f"Nl2fol{name[-2:].title()}")


def info(name: str) -> evaluate.MetricInfo:
    return evaluate.MetricInfo(
        description=METRICS[name],
        citation="",
        inputs_description="`predictions` and `references`: lists of formulas, as text.",
        features=datasets.Features(predictions=datasets.Value("string"), references=datasets.Value("string")),
    )


def compute(
    name: str, predictions: Sequence[str], references: Sequence[str], **options: Any
) -> Mapping[str, float]:
    if name == "nl2fol_le":
        from nl2fol.scoring.equivalence import score_equivalence

        return score_equivalence([each or "" for each in predictions], references, **options)
    key = name.removeprefix("nl2fol_")
    return {key: score(predictions, references, **options)[key]}


def install() -> None:
    """Put each script where `evaluate.load` finds a metric by its bare name."""
    modules = Path(evaluate.loading.init_dynamic_modules(), "metrics")
    for name in METRICS:
        text = script(name)
        folder = modules / f"evaluate-metric--{name}" / hashlib.sha256(text.encode()).hexdigest()
        folder.mkdir(parents=True, exist_ok=True)
        with replacing(folder / f"{name}.py") as scratch:
            scratch.write_text(text, encoding="utf-8")
