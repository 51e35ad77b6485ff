"""Plain English to first-order logic, once a model has said what each word is.

words -> tags (the model's job) -> items -> a syntax tree (`grammar`) -> a formula (`semantics`).
docs/english.md states the convention that this package carries out.
"""

from functools import lru_cache

from nl2fol.english.grammar import parse_sentence
from nl2fol.english.items import items_of
from nl2fol.english.markup import REFUSALS, Tags
from nl2fol.english.rewording import reworded
from nl2fol.english.semantics import Reading, compose
from nl2fol.english.words import Words


@lru_cache(maxsize=16)
def interpret(words: Words, tags: Tags) -> Reading:
    """The formula that tagged words state. Raises ValueError, with the reason that they state none."""
    if tags[0] in REFUSALS:
        raise ValueError(REFUSALS[tags[0]])
    return compose(parse_sentence(reworded(items_of(words, tags))))
