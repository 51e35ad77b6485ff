"""A syntax tree to a formula."""

from dataclasses import dataclass

from nl2fol.english.semantics.scope import OutOfReach, tidied
from nl2fol.english.semantics.statements import StatementComposer
from nl2fol.english.tree import Clause, Conditional, Joined, Node
from nl2fol.logic.formula import Formula

_PASSES = 3


@dataclass(frozen=True, slots=True)
class Reading:
    formula: Formula
    meanings: tuple[Formula, ...]
    """What the formula's long names say, in terms of shorter ones."""


def compose(sentence: Node) -> Reading:
    """Raises ValueError, with the reason, for a sentence that first-order logic cannot state."""
    try:
        return _composed(sentence, lazy=False)
    except OutOfReach:
        if not _has_choice(sentence):
            raise
        return _composed(sentence, lazy=True)


def _has_choice(sentence: Node) -> bool:
    main = sentence.main if isinstance(sentence, Conditional) else sentence
    choice = main.predicate if isinstance(main, Clause) else main
    return isinstance(choice, Joined) and choice.connective != "and"


def _composed(sentence: Node, lazy: bool) -> Reading:
    referred: set[Node] = set()
    for _ in range(_PASSES):  # a pronoun changes how its antecedent is read, so go again
        known, composer = len(referred), StatementComposer(referred, lazy)
        formula = composer.sentence(sentence)
        if len(referred) == known:
            break
    taken = frozenset(composer.constants)
    return Reading(
        tidied(formula, taken), tuple({tidied(each, taken): None for each in composer.names.meanings})
    )
