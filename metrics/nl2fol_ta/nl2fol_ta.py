"""Token accuracy: the share of reference tokens that the prediction has in the same place."""

import evaluate

from nl2fol.hub import metrics


class Nl2folTa(evaluate.Metric):
    def _info(self) -> evaluate.MetricInfo:
        return metrics.info("nl2fol_ta")

    def _compute(self, predictions: list[str], references: list[str], **options: object) -> dict:
        return metrics.compute("nl2fol_ta", predictions, references, **options)
