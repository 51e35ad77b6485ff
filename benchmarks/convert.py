"""`convert` beside NLTK's logic package, which only reads each formula and prints it again."""

from itertools import count as counting
from random import Random

from nltk.sem.logic import Expression

from benchmarks.inputs import distinct
from benchmarks.table import Baseline, Row
from benchmarks.timing import call, command
from nl2fol import parse, render

# Horn rules, so that every export can hold them.
_SHAPES = (
    "∀x (Kind{}(x) → Kind{}(x))",
    "∀x (Kind{}(x) ∧ Kind{}(x) → Kind{}(x))",
    "∀x ∀y (Person(x) ∧ Does{}(x, y) ∧ Kind{}(y) → ∃z (Wants{}(x, z) ∧ Kind{}(z)))",
    "Does{}(thing{}, zoë{})",
)
_FOR_NLTK = str.maketrans({"∀": "all ", "∃": "exists ", "∧": "&", "→": "->"})
_SAMPLE = 2000


def rows(plan):
    for count in plan.counts("command"):
        texts = _formulas(count, plan.seed)
        source, baseline = plan.file("formulas.txt", texts), _nltk(texts)
        for to in ("tptp", "clingo"):
            ours = command("convert", "-i", source, "--to", to)
            yield Row(f"convert to {to}", "command", count, ours, baseline)
    _each_to_tptp(["Ready(now)"])
    for count in plan.counts("python"):
        texts = _formulas(count, plan.seed)
        yield Row("convert to tptp", "python", count, call(_each_to_tptp, texts), _nltk(texts))


def _formulas(count, seed):
    """The vocabulary grows with the file, and so do an export's tables."""
    random = Random(seed)
    drawn = (random.choice(_SHAPES).format(*random.choices(range(at // 20 + 9), k=4)) for at in counting())
    return distinct(drawn, count)


def _each_to_tptp(texts):
    return [render(parse(text), "tptp") for text in texts]


def _nltk(texts):
    sample = [text.replace("x ", "x.").replace("y ", "y.").replace("z ", "z.") for text in texts[:_SAMPLE]]
    sample = [text.translate(_FOR_NLTK) for text in sample]
    timing = call(lambda: [str(Expression.fromstring(text)) for text in sample])
    return Baseline("NLTK reads and prints them", timing.seconds, len(sample))
