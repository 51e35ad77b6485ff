"""Larger models through `generate`, on every core, without their start-up.

Each is timed on a few batches spread evenly over a pool of sentences sorted by length, so it pads little.
"""

from contextlib import suppress
from functools import cache

from benchmarks import inputs
from benchmarks.table import Baseline
from benchmarks.timing import call
from nl2fol import Translator, checkpoint, render
from nl2fol.logic.errors import Inexpressible
from nl2fol.machine import Unavailable, cores
from nl2fol.models import read_codec

_POOL = 2000
_FLAN = "google/flan-t5-base"


def peer(model, count, seed):
    """The baseline for `count` sentences. One sentence is timed alone, and more share one sample."""
    return _peer(model, 1 if count == 1 else _POOL, seed)


@cache
def _peer(model, count, seed):
    texts = inputs.sentences(model, count, seed)
    return _flan(texts) if model == "english" else _thesis_bart(model, texts)


def _flan(texts):
    """It writes one token for each word, which is fewer than the formula would take."""
    tokenizer, model = _open_flan()
    jobs = [(tokenizer(text).input_ids, len(text.split()) + 1) for text in texts]
    return Baseline("flan-t5-base through `generate`", *_generating(model, jobs, size=32, batches=4))


@cache
def _open_flan():
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

    try:
        return AutoTokenizer.from_pretrained(_FLAN), AutoModelForSeq2SeqLM.from_pretrained(_FLAN)
    except OSError:
        raise Unavailable(f"the Hub did not supply {_FLAN}; leave english out of --models") from None


def _thesis_bart(name, texts):
    """Random weights cost the same as trained ones. A token is what white space separates, plus the end."""
    from nl2fol.training.model import new_model
    from nl2fol.training.recipes import RECIPES

    recipe, codec = RECIPES["thesis"], read_codec(checkpoint(name))

    def tokens(text):
        return min(len(text.split()) + 1, recipe.max_tokens)

    def job(found):
        written = found.text
        with suppress(Inexpressible):
            written = render(found.formula, codec.task.default_format) if found.formula else written
        return [len(codec.ids) - 1] * tokens(found.text), tokens(written)

    jobs = list(map(job, Translator.from_pretrained(name).translate(texts)))
    timed = _generating(new_model(recipe, codec).eval(), jobs, size=64, batches=6)
    return Baseline("thesis-size BART through `generate`", *timed)


def _generating(model, jobs, size, batches):
    """Seconds, and how many jobs they were for. A job is the ids to read and how many tokens to write."""
    import torch

    def generate(batch, length):
        ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(ids) for ids, _ in batch], batch_first=True)
        return model.generate(ids, attention_mask=ids != 0, min_length=length + 1, max_length=length + 1)

    torch.set_num_threads(cores())
    generate(jobs[:1], 2)
    jobs, step = sorted(jobs, key=lambda job: job[1]), max(size, len(jobs) // batches)
    sample = [jobs[at : at + size] for at in range((step - size) // 2, len(jobs), step)][:batches]
    timings = [call(generate, batch, round(sum(n for _, n in batch) / len(batch))) for batch in sample]
    return sum(each.seconds for each in timings), sum(map(len, sample))
