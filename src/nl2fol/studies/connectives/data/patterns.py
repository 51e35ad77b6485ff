"""The five inference patterns, each with distractors that look like it and do not follow."""

from random import Random

from nl2fol.studies.connectives.data.entailments import Pair
from nl2fol.studies.connectives.data.language import Language, shape
from nl2fol.studies.connectives.data.prefix import AND, IMPLIES, NOT, OR, Prefix, renamed, truth_table

A, B, C = 0, 1, 2
_CASES = (AND, AND, OR, A, B, IMPLIES, A, C, IMPLIES, B, C)
# Premise and hypothesis of the pattern, then of its distractors.
PATTERNS: dict[str, list[tuple[Prefix, Prefix]]] = {
    "double_negation": [
        ((A,), (NOT, NOT, A)),
        ((A,), (NOT, A)),
        ((NOT, NOT, A), (NOT, A)),
        ((NOT, A), (NOT, NOT, A)),
    ],
    "conjunction_elimination": [
        ((AND, A, B), (A,)),
        ((OR, A, B), (A,)),
        ((AND, A, B), (NOT, A)),
        ((AND, A, B), (C,)),
    ],
    "disjunction_introduction": [
        ((A,), (OR, A, B)),
        ((A,), (AND, A, B)),
        ((NOT, A), (OR, A, B)),
        ((C,), (OR, A, B)),
    ],
    "disjunction_elimination": [
        (_CASES, (C,)),
        (_CASES, (A,)),
        (_CASES, (NOT, C)),
        ((AND, AND, OR, A, B, IMPLIES, C, A, IMPLIES, C, B), (C,)),
    ],
    "modus_ponens": [
        ((AND, A, IMPLIES, A, B), (B,)),
        ((AND, B, IMPLIES, A, B), (A,)),
        ((AND, A, IMPLIES, A, B), (NOT, B)),
        ((AND, NOT, A, IMPLIES, A, B), (B,)),
    ],
}


def pattern_pairs(name: str, language: Language, count: int = 1200) -> list[Pair]:
    """Half follow. A, B and C are symbols in the first half, and have up to two connectives in the second."""
    random, found = Random(name), list[Pair]()
    while (at := len(found)) < count:
        entails = at % 2 == 0
        templates = PATTERNS[name][0 if entails else 1 + at // 2 % 3]
        parts: list[Prefix] = [(A,), (B,), (C,)]
        if at >= count // 2:
            parts = [shape(random.randrange(3), language.variables, random) for _ in parts]
        premise, hypothesis = (
            tuple(node for place in each for node in (parts[place] if place >= 0 else (place,)))
            for each in templates
        )
        given, claimed = (truth_table(each, language.variables) for each in (premise, hypothesis))
        if given and claimed and (given & ~claimed == 0) == entails:  # a filled distractor may follow
            names = language.vocabulary(language.variables, random)
            found.append(Pair(renamed(premise, names), renamed(hypothesis, names), entails))
    return found
