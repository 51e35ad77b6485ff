"""Description logic as textbooks write it: `Spider ⊑ Arthropod ⊓ =8 have.Leg`."""

import re
from collections.abc import Iterator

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
from nl2fol.logic.errors import ParseError
from nl2fol.logic.formula import Formula
from nl2fol.logic.limits import check_length, written_line, written_number
from nl2fol.logic.notations.dl_grammar import Parser, Token, bound_token
from nl2fol.logic.notations.text import tidy
from nl2fol.logic.notations.unicode.tokens import name_of, quoted

_SPELLINGS = {
    "⊑": "⊆ [= SubClassOf",
    "≡": "== EquivalentTo",
    "⊓": "∩ ∧ & and",
    "⊔": "∪ ∨ | or",
    "¬": "~ ! not",
    "∃": "exists",
    "∀": "forall",
    "⊤": "top",
    "⊥": "bottom",
    **dict.fromkeys("().", ""),
}
_SYMBOLS = {each: symbol for symbol, others in _SPELLINGS.items() for each in (symbol, *others.split())}
_BARE = r"\w++(?:['-]\w++)*+"
_TOKEN = (
    r"\[=|=="
    r"|(?P<comparison>[<>]=?|[≥≤=])\s*(?P<number>[0-9]+|NUM\b)?"
    rf"|(?P<bare>{_BARE})"
    r'|(?P<quoted>"(?:[^"\\]|\\.)*+")'
    r"|\S"
)


def parse(text: str) -> Axiom:
    check_length(text)
    text = tidy(text)
    return Parser(text, _tokens(text), "⊑", bracketed_fillers=False).axiom()


def _tokens(text: str) -> Iterator[Token]:
    for match in re.finditer(_TOKEN, text):
        if match[0] in _SYMBOLS:
            yield Token(_SYMBOLS[match[0]], match.start())
        elif match["comparison"]:
            yield bound_token(match["comparison"], match["number"], text, match.start())
        elif match["bare"]:
            yield Token("name", match.start(), match[0], _swap_first(match[0]))
        elif match["quoted"]:
            name = _unquoted(match, text)
            yield Token("name", match.start(), name, name)
        else:
            reason = "this quotation mark is not closed" if match[0] == '"' else f"unexpected {match[0]!r}"
            raise ParseError(reason, text, match.start())


def _unquoted(match: re.Match[str], text: str) -> str:
    name = name_of(match[0])
    if not name:
        reason = "bad escape in a quoted name" if name is None else "a name cannot be empty"
        raise ParseError(reason, text, match.start())
    return name


def _swap_first(name: str) -> str:
    """`liveIn` for `LiveIn` and back. Swapping, unlike lowering, keeps `r` and `R` two roles."""
    swapped = name[:1].swapcase()
    return swapped + name[1:] if len(swapped) == 1 and swapped.swapcase() == name[0] else name


def render(formula: Formula) -> str:
    axiom = class_axiom(formula)
    sign = "≡" if isinstance(axiom, Equivalent) else "⊑"
    return written_line(f"{_concept(axiom.left)} {sign} {_concept(axiom.right)}")


def _concept(concept: Concept) -> str:
    match concept:
        case Named(name):
            return _name(name, name)
        case Top():
            return "⊤"
        case Bottom():
            return "⊥"
        case Complement(operand):
            return f"¬{_operand(operand)}"
        case Intersection(operands):
            return " ⊓ ".join([_operand(operand) for operand in operands])
        case Union(operands):
            return " ⊔ ".join([_operand(operand) for operand in operands])
        case Some() | Only() | Cardinality() | CardinalityPair():
            return f"{_quantifier(concept)}{_role(concept.role)}.{_operand(concept.filler)}"
    raise TypeError(f"not a concept: {concept!r}")


def _operand(concept: Concept) -> str:
    return f"({_concept(concept)})" if isinstance(concept, Intersection | Union) else _concept(concept)


def _quantifier(concept: Some | Only | Cardinality | CardinalityPair) -> str:
    match concept:
        case Cardinality():
            return f"{_bound(concept)} "
        case CardinalityPair(first, connective, second):
            symbol = "⊓" if connective == "and" else "⊔"
            return f"({_bound(first)} {symbol} {_bound(second)}) "
    return "∃" if isinstance(concept, Some) else "∀"


def _bound(bound: Bound | Cardinality) -> str:
    return bound.comparison + written_number(bound.number)


def _role(role: Role) -> str:
    if isinstance(role, str):
        return _name(role, _swap_first(role))
    connective = " ⊓ " if isinstance(role, RoleConjunction) else " ⊔ "
    return f"({connective.join(map(_role, role.roles))})"


def _name(name: str, bare: str) -> str:
    """The bare spelling where it reads back as this name, else the name itself in quotes."""
    if bare not in _SYMBOLS and re.fullmatch(_BARE, bare) and tidy(bare) == bare:
        return bare
    return quoted(name)
