"""The grammar that the `dl` and `dket` notations share. They differ in their tokens and their spacing."""

from collections.abc import Iterable
from typing import NamedTuple, NoReturn, cast

from nl2fol.logic.description import (
    CONCEPT_TOO_DEEP,
    NUM,
    Axiom,
    Bottom,
    Bound,
    Cardinality,
    CardinalityPair,
    Comparison,
    Complement,
    Concept,
    Equivalent,
    Named,
    Only,
    Role,
    RoleDisjunction,
    Some,
    SubClass,
    Top,
    concept_too_deep,
    intersection,
    role_of,
    union,
)
from nl2fol.logic.errors import ParseError
from nl2fol.logic.limits import MAX_DEPTH, MAX_DIGITS, TOO_MANY_DIGITS

_COMPARISONS = {"≥": "≥", "≤": "≤", "=": "=", "<": "<", ">": ">", ">=": "≥", "<=": "≤"}


class Token(NamedTuple):
    kind: str
    """`name`, `bound`, `end`, or a symbol as `dl` prints it."""
    position: int
    name: str = ""
    role: str = ""
    """The name that the token stands for where a role is expected."""
    bound: Bound = Bound("=", 0)


def bound_token(comparison: str, number: str | None, text: str, position: int) -> Token:
    if not number:
        raise ParseError(f"expected a whole number or NUM after {comparison!r}", text, position)
    if len(number) > MAX_DIGITS:
        raise ParseError(TOO_MANY_DIGITS, text, position)
    symbol = cast(Comparison, _COMPARISONS[comparison])
    return Token("bound", position, bound=Bound(symbol, NUM if number == NUM else int(number)))


class Parser:
    """Recursive descent. Prefixes bind tightest, then `⊓`, then `⊔`."""

    def __init__(self, text: str, tokens: Iterable[Token], subclass: str, bracketed_fillers: bool) -> None:
        self._text, self._subclass, self._bracketed_fillers = text, subclass, bracketed_fillers
        self._tokens = [*tokens, Token("end", len(text.rstrip()))]
        self._index = 0

    def axiom(self) -> Axiom:
        left = self._side()
        is_equivalence = self._accept("≡")
        if not is_equivalence:
            self._expect("⊑", repr(self._subclass))
        right = self._side()
        self._expect("end", "the end of the axiom")
        return Equivalent(left, right) if is_equivalence else SubClass(left, right)

    def _side(self) -> Concept:
        start = self._tokens[self._index].position
        if concept_too_deep(concept := self._union(0)):
            raise ParseError(CONCEPT_TOO_DEEP, self._text, start)
        return concept

    def _union(self, depth: int) -> Concept:
        operands = [self._intersection(depth)]
        while self._accept("⊔"):
            operands.append(self._intersection(depth))
        return union(operands)

    def _intersection(self, depth: int) -> Concept:
        operands = [self._unary(depth)]
        while self._accept("⊓"):
            operands.append(self._unary(depth))
        return intersection(operands)

    def _unary(self, depth: int) -> Concept:
        if depth > MAX_DEPTH:  # brackets count here, and `_side` counts without them
            self._fail(CONCEPT_TOO_DEEP)
        token = self._tokens[self._index]
        if self._accept("name"):
            return Named(token.name)
        if self._accept("⊤"):
            return Top()
        if self._accept("⊥"):
            return Bottom()
        if self._accept("¬"):
            return Complement(self._unary(depth + 1))
        if self._accept("∃"):
            return Some(self._role(), self._filler(depth))
        if self._accept("∀"):
            return Only(self._role(), self._filler(depth))
        if self._accept("bound"):
            return Cardinality(token.bound.comparison, token.bound.number, self._role(), self._filler(depth))
        self._expect("(", "a class")
        if self._ahead("bound", "⊓", "bound") or self._ahead("bound", "⊔", "bound"):
            return self._pair(depth)
        return self._closed(depth + 1)

    def _closed(self, depth: int) -> Concept:
        concept = self._union(depth)
        self._expect(")", "')'")
        return concept

    def _pair(self, depth: int) -> Concept:
        first, connective, second = self._tokens[self._index : self._index + 3]
        self._index += 3
        self._expect(")", "')'")
        return CardinalityPair(
            first.bound,
            "and" if connective.kind == "⊓" else "or",
            second.bound,
            self._role(),
            self._filler(depth),
        )

    def _role(self) -> Role:
        if not self._accept("("):
            return self._expect("name", "a role").role
        names = [self._expect("name", "a role").role]
        connective = "⊔" if self._ahead("⊔") else "⊓"
        while self._accept(connective):
            names.append(self._expect("name", "a role").role)
        self._expect(")", "')'")
        return RoleDisjunction(tuple(names)) if connective == "⊔" else role_of(names)

    def _filler(self, depth: int) -> Concept:
        self._expect(".", "'.' after the role")
        if not self._bracketed_fillers:
            return self._unary(depth + 1)
        self._expect("(", "'('")
        return self._closed(depth + 1)

    def _ahead(self, *kinds: str) -> bool:
        return kinds == tuple(token.kind for token in self._tokens[self._index : self._index + len(kinds)])

    def _accept(self, kind: str) -> bool:
        found = self._tokens[self._index].kind == kind
        self._index += found
        return found

    def _expect(self, kind: str, description: str) -> Token:
        if not self._accept(kind):
            self._fail(f"expected {description}")
        return self._tokens[self._index - 1]

    def _fail(self, reason: str) -> NoReturn:
        raise ParseError(reason, self._text, self._tokens[self._index].position)
