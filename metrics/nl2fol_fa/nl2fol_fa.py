"""Formula accuracy: the share of predictions that equal their reference, token for token."""

import evaluate

from nl2fol.hub import metrics


class Nl2folFa(evaluate.Metric):
    def _info(self) -> evaluate.MetricInfo:
        return metrics.info("nl2fol_fa")

    def _compute(self, predictions: list[str], references: list[str], **options: object) -> dict:
        return metrics.compute("nl2fol_fa", predictions, references, **options)
