"""Which names of a prediction are the reference's names, only spelt differently: `is_cat` and `Cats`."""

import re
from collections import defaultdict

from nl2fol.english.lexicon import base_verb, readings, singular
from nl2fol.logic.formula import Formula
from nl2fol.reasoning.signature import Symbol, signature

_BREAK = re.compile(r"[\s_]+|(?<=[^\W\d])-(?=[^\W\d])|(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
# "A" at either end may be a letter, as in `VitaminA`.
_IDLE = re.compile(r"^(?:is|are) (?:an? (?=\S))?|(?<= )an? |\bthe ")


def alignment(prediction: Formula, reference: Formula) -> dict[Symbol, str]:
    """The reference's name for each symbol that has the same words. A name with two matches gets none."""
    wanted = _by_words(reference)
    return {
        own[0]: other[0][0]
        for key, own in _by_words(prediction).items()
        if len(own) == len(other := wanted.get(key, [])) == 1 and own != other
    }


def _by_words(formula: Formula) -> dict[Symbol, list[Symbol]]:
    found = defaultdict(list)
    for name, arity in signature(formula):
        words = _IDLE.sub("", _BREAK.sub(" ", name).lower()).split()
        found["".join(words if arity is None else map(_without_s, words)), arity].append((name, arity))
    return found


def _without_s(word: str) -> str:
    """Other endings stay, since `Loved` is not `Loves`."""
    is_verb = word.endswith("s") and word != "was" and "verb" in readings(word)
    return base_verb(word) if is_verb else singular(word)
