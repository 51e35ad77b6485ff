"""The thesis's three scores (its section 4.3), over tokens that white space separates."""

from collections.abc import Sequence

from rapidfuzz.distance import Hamming, Levenshtein

from nl2fol.logic.formula import Formula


def score(
    predictions: Sequence[str | Formula | None], references: Sequence[str | Formula]
) -> dict[str, float]:
    """Formula accuracy `fa`, mean edit distance `ed` and token accuracy `ta`.

    `fa` is the share of predictions that equal their reference. `ed` counts token insertions, deletions
    and substitutions. `ta` is the share of all reference tokens that the prediction has in the same place.
    A prediction of None, from a sentence that was refused, counts as empty.
    """
    if isinstance(predictions, str) or isinstance(references, str):
        raise TypeError("give a list of predictions and a list of references, not one string")
    if len(predictions) != len(references):
        raise ValueError(f"{len(predictions)} predictions but {len(references)} references")
    if len(references) == 0:
        raise ValueError("there is nothing to score")
    wrong = edits = misplaced = length = 0
    for prediction, reference in zip(predictions, references, strict=True):
        if reference is None:
            raise ValueError("a reference is None; only a prediction may be missing")
        wanted = str(reference).split()
        length += len(wanted)
        if prediction == reference:
            continue
        found = [] if prediction is None else str(prediction).split()
        if distance := Levenshtein.distance(found, wanted):
            wrong += 1
            edits += distance
            misplaced += len(wanted) - Hamming.similarity(found, wanted, pad=True)
    if not length:
        raise ValueError("every reference is empty")
    count = len(references)
    return {"fa": (count - wrong) / count, "ed": edits / count, "ta": (length - misplaced) / length}
