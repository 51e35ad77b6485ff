"""Sentences to time the models on. A shorter list is the start of a longer one."""

from functools import cache
from itertools import chain, cycle, islice
from random import Random

from nl2fol.atomic.statement import Statement
from nl2fol.corpora import definitions
from nl2fol.corpora.atomic import rule_rows
from nl2fol.corpora.english import texts


def sentences(model, count, seed):
    """Of the kind that a bundled model reads."""
    if model == "english":
        return list(islice(cycle(Random(seed).sample(_english(), len(_english()))), count))
    if model == "definitions":
        return distinct((each.text for each in definitions.generate(10**9, seed)), count)
    return [each.line for each in statements(count, seed)]


def statements(count, seed):
    """ATOMIC's test split, shuffled. Past its end, its events with others of its inferences."""
    random, real = Random(seed), _test_statements()
    shuffled = random.sample(real, len(real))
    return distinct(chain(shuffled, _recombined(real, random)), count, lambda each: each.text)


def distinct(items, count, key=lambda item: item):
    found = {}
    for item in items:
        found.setdefault(key(item), item)
        if len(found) == count:
            break
    return [*found.values()]


@cache
def _english():
    """Whole sentences of real documents or, without them, model-written rules."""
    found = [*texts.document_sentences()] or texts.own_lines("written")
    return [text for text in found if text[0].isupper() and text.endswith(".")]


@cache
def _test_statements():
    return [each for each in rule_rows.statements(rule_rows.ATOMIC["test"]) if not each.outside_thesis()]


def _recombined(real, random):
    while True:
        first, second = random.choices(real, k=2)
        yield Statement(first.event, second.relation, second.inference)
