"""DKET's curated rows spell "has a long neck" in two ways. Scoring counts them as one."""

from dataclasses import replace

from nl2fol.logic.description import (
    Axiom,
    Cardinality,
    CardinalityPair,
    Complement,
    Concept,
    Intersection,
    Named,
    Only,
    Some,
    Top,
    Union,
)
from nl2fol.logic.errors import Inexpressible, ParseError
from nl2fol.logic.names import name_from_words, words_of_name
from nl2fol.logic.notations import dket


def normalise_have(formula: str) -> str:
    """Dket text with `E have long neck . ( T )` written as `E have . ( long neck )`, and counts likewise.

    Text that is no formula comes back as it is.
    """
    try:
        return dket.render(with_plain_have(dket.parse(formula)))
    except (ParseError, Inexpressible):
        return formula


def with_plain_have(axiom: Axiom) -> Axiom:
    return replace(axiom, left=_plain(axiom.left), right=_plain(axiom.right))


def _plain(concept: Concept) -> Concept:
    match concept:
        case Complement(operand):
            return Complement(_plain(operand))
        case Intersection(operands) | Union(operands):
            return replace(concept, operands=tuple(map(_plain, operands)))
        case Some() | Cardinality() | CardinalityPair() if owned := _owned(concept):
            return replace(concept, role="Have", filler=owned)
        case Some() | Only() | Cardinality() | CardinalityPair():
            return replace(concept, filler=_plain(concept.filler))
    return concept


def _owned(concept: Some | Cardinality | CardinalityPair) -> Named | None:
    if concept.filler == Top() and isinstance(concept.role, str):
        match words_of_name(concept.role):
            case ("have", *words) if words:
                return Named(name_from_words(words))
    return None
