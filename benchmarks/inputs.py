"""Distinct sentences that no model was fitted to. A shorter list is the start of a longer one."""

from functools import cache
from itertools import chain
from random import Random

from nl2fol.atomic.statement import Statement
from nl2fol.corpora import definitions
from nl2fol.corpora.atomic import rule_rows
from nl2fol.corpora.english import generator
from nl2fol.english.markup import plain_text


def sentences(model, count, seed):
    """Of the kind that a bundled model reads."""
    if model == "english":
        lines = (plain_text(line) for line in generator.sentences(Random(seed)) if not line.startswith("!"))
        return distinct(lines, count)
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
def _test_statements():
    return [each for each in rule_rows.statements(rule_rows.ATOMIC["test"]) if not each.outside_thesis()]


def _recombined(real, random):
    while True:
        first, second = random.choices(real, k=2)
        yield Statement(first.event, second.relation, second.inference)
