"""Brings an axiom from a model of definitions into line with how `english` reads the same words."""

import re
from dataclasses import replace

from nl2fol.english import lexicon
from nl2fol.logic import description as dl
from nl2fol.models.codings.faithfulness import NO_DEFINITION, name_words
from nl2fol.models.translation import Translation

NO_TERM = 'it does not say which term it defines; write "TERM: ..." or "A TERM is ...", or give --term-column'
_RELATIVE = r"(?:that|which|who|whose|where|when)"
_NOUN_PHRASE = re.compile(
    rf"(?:an?|the) (?:(?!is |are )[\w'’()-]+,? ){{1,12}}?(?:{_RELATIVE}|with|of)\b", re.I
)
_DESCRIBING = re.compile(rf"(?: \([^)]*\))?(?:,(?= and))? ({_RELATIVE}|and|with|in|of|at|\w+(?:ed|ing))\b")
_SEPARATOR = re.compile("[:–—]| - ")
_BE = re.compile(r"\b(?:is|are)\b")
_EXACT = re.compile(r"\b(?:exactly|precisely|only|just|total of) (?:a )?(\w+)|\ba (single)\b")
_HEDGED = re.compile(
    r"\b(?:usually|typically|often|sometimes|generally|normally|commonly|(?:can|could|may|might)(?! not))\b"
    r"(?:(?! and | but | that | which )[^,;.()])*"
)


def with_term(found: Translation) -> Translation:
    """A refusal that asks for the term, for a mere noun phrase such as "An organ that is part of a leaf"."""
    text = found.text.lower()
    if _SEPARATOR.search(text):
        return found
    if isinstance(found.formula, dl.SubClass):
        is_bare = _lacks_verb(found.formula, text)
    else:
        is_bare = found.error == NO_DEFINITION and bool(_NOUN_PHRASE.match(text))
    return Translation(found.text, None, 0.0, NO_TERM, sentence=found.sentence) if is_bare else found


def _lacks_verb(axiom: dl.SubClass, text: str) -> bool:
    """Whether the words of the right side only go on describing the class on the left."""
    left = replace(axiom, right=dl.Top())
    if any(name.endswith("Which") for name in dl.names(left)) and len(_BE.findall(text)) == 1:
        return True  # "the stage at which the leaf is visible"
    forms = (f"{re.escape(word)}|{re.escape(lexicon.plural(word))}" for word in name_words(left))
    ends = [found.end() for each in forms if (found := re.search(rf"\b(?:{each})\w*", text))]
    after = _DESCRIBING.match(text, max(ends)) if ends else None
    is_finite = after and after[1].endswith(("ed", "ing")) and lexicon.third_person(after[1])  # "feed"
    return bool(after and not is_finite)


def conventional(found: Translation, equivalent: bool) -> Translation:
    found, text = with_term(found), found.text.lower()
    if not isinstance(axiom := found.formula, dl.Axiom):
        return found
    named = name_words(axiom)
    counts = [each for each in dl.concepts(axiom) if isinstance(each, dl.Cardinality) and each.number == 0]
    left_out = [
        each[0].strip() for each in _HEDGED.finditer(text) if counts or each[0].split()[0] not in named
    ]
    axiom = replace(axiom, left=_mended(axiom.left, text), right=_mended(axiom.right, text))
    if equivalent and isinstance(axiom.left, dl.Named) and not left_out:
        axiom = axiom if isinstance(axiom.right, dl.Complement) else dl.Equivalent(axiom.left, axiom.right)
    return replace(found, formula=axiom, left_out=(*left_out,))


def _mended(concept: dl.Concept, text: str) -> dl.Concept:
    """To lack is not to have, and a bare number is the least that there are."""
    match concept:
        case dl.Intersection(operands) | dl.Union(operands):
            return replace(concept, operands=tuple(_mended(each, text) for each in operands))
        case dl.Complement(operand):
            return dl.Complement(_mended(operand, text))
        case dl.Some(str(role), filler) if role in ("Lack", "LackIn") and filler != dl.Top():
            return dl.Complement(dl.Some("Have", _mended(filler, text)))
        case dl.Cardinality("=", int(number)) if number and not _is_exact(number, text):
            return replace(concept, comparison="≥", filler=_mended(concept.filler, text))
        case dl.Some() | dl.Only() | dl.Cardinality() | dl.CardinalityPair():
            return replace(concept, filler=_mended(concept.filler, text))
    return concept


def _is_exact(number: int, text: str) -> bool:
    words = (each[1] or each[2] for each in _EXACT.finditer(text))
    return any((1 if word == "single" else lexicon.number_of(word)) == number for word in words)
