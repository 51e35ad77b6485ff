"""The notation of DKET (Petrucci, Rospocher and Ghidini 2018): `bee := insect ^ E produce . ( honey )`."""

import re
from collections.abc import Iterator
from itertools import groupby

from nl2fol.logic.class_axioms import class_axiom
from nl2fol.logic.description import (
    Axiom,
    Bottom,
    Bound,
    Cardinality,
    CardinalityPair,
    Complement,
    Concept,
    Equivalent,
    Intersection,
    Named,
    Only,
    Role,
    RoleConjunction,
    Some,
    Top,
    Union,
)
from nl2fol.logic.errors import Inexpressible, ParseError
from nl2fol.logic.formula import Formula
from nl2fol.logic.limits import check_length, written_line, written_number
from nl2fol.logic.names import name_from_words, words_of_name
from nl2fol.logic.notations.dl_grammar import Parser, Token, bound_token
from nl2fol.logic.notations.text import tidy

_SYMBOLS = {
    **{":=": "⊑", "^": "⊓", "&&": "⊓", "U": "⊔", "||": "⊔", "!": "¬", "E": "∃", "A": "∀", "T": "⊤"},
    **{symbol: symbol for symbol in "()."},
}
_ASCII = {"≥": ">=", "≤": "<="}
_WORD = r"<UNK>(?=[\s()^]|$)|(?:[^\s()^!<>=&|:.⊑≡⊓⊔¬∃∀≥≤]|:(?!=)|&(?!&)|\|(?!\|)|\.(?!\s*\())+"
_TOKEN = (
    r"(?P<bottom>!\s*T(?=[\s)^]|$))"
    rf"|(?P<word>{_WORD})"
    r"|(?P<comparison>[<>]=?|=)\s*(?P<number>(?:[0-9]+|NUM)(?=[\s()^&|]))?"
    r"|:=|&&|\|\||\S"
)


def parse(text: str) -> Axiom:
    check_length(text)
    text = tidy(text)
    return Parser(text, _tokens(text), ":=", bracketed_fillers=True).axiom()


def _tokens(text: str) -> Iterator[Token]:
    """A run of words is one name."""
    for is_name, matches in groupby(re.finditer(_TOKEN, text), lambda m: _is_word(m["word"] or "")):
        if is_name:
            run = list(matches)
            name = name_from_words([match[0] for match in run])
            yield Token("name", run[0].start(), name, name)
        else:
            yield from (_symbol(match, text) for match in matches)


def _is_word(text: str) -> bool:
    return text not in _SYMBOLS and any(map(str.isalnum, text))


def _symbol(match: re.Match[str], text: str) -> Token:
    if match["bottom"]:
        return Token("⊥", match.start())
    if match["comparison"]:
        return bound_token(match["comparison"], match["number"], text, match.start())
    if match[0] not in _SYMBOLS:
        raise ParseError(f"unexpected {match[0]!r}", text, match.start())
    return Token(_SYMBOLS[match[0]], match.start())


def render(formula: Formula) -> str:
    axiom = class_axiom(formula)
    if isinstance(axiom, Equivalent):
        raise Inexpressible("the dket notation has no equivalence, only subclasses")
    return written_line(f"{_concept(axiom.left)} := {_concept(axiom.right)}")


def _concept(concept: Concept) -> str:
    match concept:
        case Named(name):
            return _words(name)
        case Top():
            return "T"
        case Bottom():
            return "! T"
        case Complement(Top()):
            return "! ( T )"
        case Complement(operand):
            return f"! {_operand(operand)}"
        case Intersection(operands):
            return " ^ ".join([_operand(operand) for operand in operands])
        case Union(operands):
            return " U ".join([_operand(operand) for operand in operands])
        case Some() | Only() | Cardinality() | CardinalityPair():
            return f"{_quantifier(concept)} {_role(concept.role)} . ( {_concept(concept.filler)} )"
    raise TypeError(f"not a concept: {concept!r}")


def _operand(concept: Concept) -> str:
    return f"( {_concept(concept)} )" if isinstance(concept, Intersection | Union) else _concept(concept)


def _quantifier(concept: Some | Only | Cardinality | CardinalityPair) -> str:
    match concept:
        case Cardinality():
            return _bound(concept)
        case CardinalityPair(first, connective, second):
            return f"( {_bound(first)} {'&&' if connective == 'and' else '||'} {_bound(second)} )"
    return "E" if isinstance(concept, Some) else "A"


def _bound(bound: Bound | Cardinality) -> str:
    return f"{_ASCII.get(bound.comparison, bound.comparison)} {written_number(bound.number)}"


def _role(role: Role) -> str:
    if isinstance(role, str):
        return _words(role)
    connective = " ^ " if isinstance(role, RoleConjunction) else " U "
    return f"( {connective.join(map(_words, role.roles))} )"


def _words(name: str) -> str:
    words = words_of_name(name)
    if not words:
        raise Inexpressible(
            f"the dket notation writes LongNeck as 'long neck', and has no words for {name!r}"
        )
    for word in words:
        if not (_is_word(word) and word.isprintable() and tidy(word) == word and re.fullmatch(_WORD, word)):
            raise Inexpressible(f"the dket notation cannot use {word!r} as a word")
    return " ".join(words)
