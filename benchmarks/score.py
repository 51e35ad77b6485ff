"""`score` beside the textbook edit distance in plain Python.

A prediction that is right costs less, so the rows say how many are wrong. A wrong one is another rule.
"""

from pathlib import Path

from benchmarks import inputs
from benchmarks.table import Baseline, Row
from benchmarks.timing import call, command
from nl2fol import score

_METRIC = Path(__file__).parents[1] / "metrics" / "nl2fol_ed"
_SAMPLE = 10_000


def rows(plan):
    source = plan.file("to-score.txt", inputs.sentences("atomic-thesis", max(plan.sizes) + 100, plan.seed))
    rules = command("rules", "--style", "thesis", source).result
    for share, every in (("a tenth", 10), ("all", 1)):
        # Equal texts are separate objects, as they are when read from two files.
        predictions = [" ".join(rules[at - (at % every == 0)].split()) for at in range(len(rules))]
        for interface, timed in _INTERFACES.items():
            for count in plan.counts(interface, len(rules)):
                pairs = predictions[:count], rules[:count]
                target = 100 if interface == "python" and count > 1 else None
                ours = timed(plan, *pairs)
                yield Row(f"score, {share} wrong", interface, len(pairs[0]), ours, _plain(*pairs), target)


def edit_distance(found, wanted):
    above = list(range(len(wanted) + 1))
    for row, token in enumerate(found, 1):
        costs = [row]
        for column, other in enumerate(wanted):
            costs.append(min(above[column + 1] + 1, costs[column] + 1, above[column] + (token != other)))
        above = costs
    return above[-1]


def _plain(predictions, references):
    predictions, references = predictions[:_SAMPLE], references[:_SAMPLE]
    timing = call(sum, map(edit_distance, map(str.split, predictions), map(str.split, references)))
    assert timing.result / len(references) == score(predictions, references)["ed"]
    return Baseline("edit distance in plain Python", timing.seconds, len(references))


def _command(plan, predictions, references):
    return command("score", plan.file("found.txt", predictions), plan.file("wanted.txt", references))


def _python(plan, predictions, references):
    return call(score, predictions, references)


def _evaluate(plan, predictions, references):
    import evaluate

    metric = evaluate.load(str(_METRIC), cache_dir=str(plan.folder))
    metric.compute(predictions=["a"], references=["a"])  # the first call imports more
    return call(metric.compute, predictions=predictions, references=references)


_INTERFACES = {"command": _command, "python": _python, "evaluate": _evaluate}
