"""Edit distance: the mean number of token edits from a prediction to its reference."""

import evaluate

from nl2fol.hub import metrics


class Nl2folEd(evaluate.Metric):
    def _info(self) -> evaluate.MetricInfo:
        return metrics.info("nl2fol_ed")

    def _compute(self, predictions: list[str], references: list[str], **options: object) -> dict:
        return metrics.compute("nl2fol_ed", predictions, references, **options)
