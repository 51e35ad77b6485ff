"""`translate`: its start-up, its rate through each interface, and its memory on a long stream."""

from statistics import median_low

from benchmarks import inputs
from benchmarks.peers import peer
from benchmarks.table import Baseline, Row
from benchmarks.timing import call, command, python
from nl2fol import Translator, checkpoint
from nl2fol.machine import Unavailable

_THESIS_TARGET = 30_000
_MOST_FOR_A_COMMAND = {"english": 5000, "atomic": 30_000, "definitions": 20_000}
_STARTS = 5


def start(plan):
    """The medians of runs that take turns."""
    if "command" in plan.interfaces:
        Translator.from_pretrained()  # fills the cache, as a first use does
        texts = inputs.sentences("english", _STARTS, plan.seed)
        runs = [(command("translate", text), python("-c", "import torch")) for text in texts]
        ours = sorted((ours for ours, _ in runs), key=lambda run: run.seconds)[_STARTS // 2]
        torch = Baseline('`python -c "import torch"`', median_low(theirs.seconds for _, theirs in runs))
        yield Row("translate, default model", "command", 1, ours, torch, least_ratio=2)


def rates(plan):
    for model in plan.models:
        counts = plan.counts("command", _MOST_FOR_A_COMMAND.get(model))
        if model == "atomic-thesis" and max(counts, default=0) > _THESIS_TARGET:
            counts = sorted({*counts, _THESIS_TARGET})
        for count in counts:
            yield _row(plan, model, "command", count, _command(plan, model, count))
        for interface, (opener, most) in _LIBRARIES.items():
            if counts := plan.counts(interface, 1000 if model == "english" else most):
                *texts, spare = inputs.sentences(model, counts[-1] + 1, plan.seed)
                translate = opener(model)
                translate([spare])
                for count in counts:
                    yield _row(plan, model, interface, count, call(translate, texts[:count]))


def stream(plan):
    """The largest size, beside a tenth of it: neither time for a line nor memory should grow."""
    model = plan.models[0]
    for count in plan.counts("command")[-1:]:
        tenth = _command(plan, model, few := max(1, count // 10))
        baseline = Baseline(f"a tenth of the lines, in {tenth.megabytes:.0f} MB", tenth.seconds, few)
        ours = _command(plan, model, count)
        yield Row(f"stream, `{model}`", "command", count, ours, baseline, most_megabytes=500)


def _row(plan, model, interface, count, ours):
    target = None
    if model == "english" and count >= 1000 and interface in ("command", "python"):
        target = 10
    elif (model, interface, count) == ("atomic-thesis", "command", _THESIS_TARGET):
        target = 100
    return Row(f"translate, `{model}`", interface, count, ours, peer(model, count, plan.seed), target)


def _command(plan, model, count):
    Translator.from_pretrained(model)  # fills the cache
    source = plan.file("sentences.txt", inputs.sentences(model, count, plan.seed))
    timing = command("translate", "-m", model, "-i", source)
    # Documents hold many commands and fragments, which `english` parses before it refuses them.
    if count >= 100 and len(timing.result) < count / (3 if model == "english" else 2):
        raise Unavailable(f"{model} refused most of the sentences, so its time means nothing")
    return timing


def _python(model):
    return Translator.from_pretrained(model).translate


def _pipeline(model):
    from transformers import pipeline

    return pipeline("text2text-generation", model=checkpoint(model), device="cpu")


def _spacy(model):
    import spacy

    nlp = spacy.blank("en")
    nlp.add_pipe("nl2fol", config={"model": model})
    return lambda texts: [span._.formula for doc in nlp.pipe(texts) for span in doc.sents]


# Each interface, with the most sentences that it gets by default.
_LIBRARIES = {"python": (_python, 10_000), "pipeline": (_pipeline, 1000), "spacy": (_spacy, 1000)}
