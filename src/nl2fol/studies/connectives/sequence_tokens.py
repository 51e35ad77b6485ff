"""Sentences as the sequence models read them: `( A & ~ B )`, then any truth assignment."""

from collections.abc import Sequence

from nl2fol.studies.connectives.data.language import Sentence
from nl2fol.studies.connectives.data.prefix import AND, IMPLIES, NOT, OR, Prefix, canonical, truth_table

# A connective's token is its code negated. Symbols come after all of these.
PAD, START, STOP, OPEN, CLOSE, FALSE, TRUE, VALUE, FIRST_SYMBOL = 0, *range(5, 13)


def tokens(prefix: Prefix) -> list[int]:
    stack: list[list[int]] = []
    for node in reversed(prefix):
        if node >= 0:
            stack.append([FIRST_SYMBOL + node])
        elif node == NOT:
            stack[-1].insert(0, -NOT)
        else:
            stack.append([OPEN, *stack.pop(), -node, *stack.pop(), CLOSE])
    return [START, *stack[0], STOP]


def pretraining_tokens(sentence: Sentence, corpus: str) -> list[int]:
    """The corpus `plain` has the sentence, `assignments` adds those, and `false` then adds the value."""
    ids = tokens(sentence.prefix)
    if corpus != "plain":
        for symbol, value in sentence.assignment:
            ids += FIRST_SYMBOL + symbol, FALSE + value
    return [*ids, VALUE, FALSE + sentence.value] if corpus == "false" else ids


def read_tokens(ids: Sequence[int]) -> Prefix | None:
    """The formula in the tokens between START and STOP, or None if they are not one."""
    rest = iter(ids)

    def formula() -> Prefix:
        first = next(rest, PAD)
        if first >= FIRST_SYMBOL:
            return (first - FIRST_SYMBOL,)
        if first == -NOT:
            return (NOT, *formula())
        if first == OPEN:
            left, connective, right = formula(), -next(rest, PAD), formula()
            if connective in (AND, OR, IMPLIES) and next(rest, PAD) == CLOSE:
                return (connective, *left, *right)
        raise ValueError

    try:
        prefix = formula()
    except ValueError:
        return None
    return prefix if next(rest, None) is None else None


def sample_kind(ids: Sequence[int]) -> str:
    """Of what a language model wrote after START."""
    if ids[-1] != STOP:
        return "unfinished"
    if (prefix := read_tokens(ids[:-1])) is None:
        return "invalid"
    prefix = canonical(prefix)
    return "consistent" if truth_table(prefix, max(prefix) + 1) else "inconsistent"
