"""Logical equivalence: the share of predictions that a prover finds equivalent."""

import evaluate

from nl2fol.hub import metrics


class Nl2folLe(evaluate.Metric):
    def _info(self) -> evaluate.MetricInfo:
        return metrics.info("nl2fol_le")

    def _compute(self, predictions: list[str], references: list[str], **options: object) -> dict:
        return metrics.compute("nl2fol_le", predictions, references, **options)
