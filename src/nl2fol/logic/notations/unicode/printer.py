"""Tree to text. LaTeX shares the layout, and changes the signs and the spelling of names."""

import re
from typing import ClassVar

from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import (
    And,
    Arithmetic,
    Atom,
    Compare,
    Constant,
    Count,
    Equal,
    Exists,
    ForAll,
    Formula,
    Function,
    Iff,
    Implies,
    Not,
    Number,
    Or,
    Term,
    Variable,
    Xor,
)
from nl2fol.logic.limits import (
    MAX_DEPTH,
    MAX_LENGTH,
    MAX_TERM_DEPTH,
    TERM_TOO_DEEP,
    TOO_DEEP,
    TOO_LONG,
    written_number,
)
from nl2fol.logic.notations.unicode.textbook import SHAPE
from nl2fol.logic.notations.unicode.tokens import FREE_LETTERS, OPERATORS, quoted, spelling, variable_spelling
from nl2fol.logic.numerals import numeral

# What gets brackets under each kind of node. Only → and ↔ lean on precedence, which readers can recall.
_ARROWS = frozenset({Implies, Iff})
_BINARY = _ARROWS | {And, Or, Xor}
_NOTHING: frozenset[type] = frozenset()
_NO_ARGUMENT = re.compile("[-+]")
_NO_QUANTITY = re.compile(r"[-+]|^\d")


def render(formula: Formula) -> str:
    return Printer().text(formula)


class Printer:
    """Writes one formula. It tests types with `is`, which is three times as fast as `match`."""

    signs: ClassVar[dict[object, str]] = {
        And: " ∧ ",
        Or: " ∨ ",
        Xor: " ⊕ ",
        Implies: " → ",
        Iff: " ↔ ",
        Not: "¬",
        ForAll: "∀{} ",
        Exists: "∃{} ",
        **{sign: f" {sign} " for sign in "=≠<≤>≥+-×/"},
    }
    longest = MAX_LENGTH

    def __init__(self) -> None:
        self.bound: dict[str, str] = {}
        # Names quantified so far. Left bare outside its scope, such a name would draw the scope out to it.
        self.used: set[str] = set()

    def text(self, node: Formula, depth: int = 0, bracketed: frozenset[type] = _NOTHING) -> str:
        if depth > MAX_DEPTH:
            raise Inexpressible(TOO_DEEP)
        if type(node) is Atom:
            text = self.predicate(node.predicate)
            if node.terms:
                text = f"{text}({', '.join(map(self.term, node.terms))})"
            elif self.bound and SHAPE.fullmatch(text) and not self.bound.keys().isdisjoint(text[1:]):
                text = quoted(text)  # or it could be read as a textbook's Fx
        elif (type(node) is And or type(node) is Or) and len(node.operands) > 1:
            text = self.signs[type(node)].join([self.text(o, depth + 1, _BINARY) for o in node.operands])
        elif type(node) is Implies or type(node) is Iff or type(node) is Xor:
            inner = _BINARY if type(node) is Xor else _ARROWS
            left = self.text(node.left, depth + 1, inner)
            text = left + self.signs[type(node)] + self.text(node.right, depth + 1, inner)
        elif (type(node) is ForAll or type(node) is Exists) and node.variables:
            text = self.quantified(self.signs[type(node)], node.variables, node.body, depth)
        else:
            text = self.rarer(node, depth)
        if len(text) > self.longest:
            raise Inexpressible(TOO_LONG)
        return f"({text})" if type(node) in bracketed else text

    def rarer(self, node: Formula, depth: int) -> str:
        match node:
            case Equal(left, right):
                return self.related(left, "=", right)
            case Not(Equal(left, right)) if depth < MAX_DEPTH:
                return self.related(left, "≠", right)
            case Compare(relation, left, right):
                return self.related(left, relation, right)
            case Not(operand):
                return self.signs[Not] + self.scope(operand, depth)
            case Count(comparison, number, variable, body) if number >= 0:
                sign = self.count(comparison, written_number(number))
                return self.quantified(sign, (variable,), body, depth)
        raise Inexpressible(f"this {type(node).__name__} is not a well-formed part of a first-order formula")

    def count(self, comparison: str, number: str) -> str:
        return f"∃{comparison}{number} {{}} "

    def quantified(self, sign: str, variables: tuple[Variable, ...], body: Formula, depth: int) -> str:
        outer = self.bound
        self.bound = outer.copy()
        prefix = ""
        for variable in variables:
            name = variable.name
            token = self.variable(name)
            prefix += sign.format(token)
            self.bound[name] = token if token == name else f"?{token}"  # quotes alone make a constant
            self.used.add(name)
        text = prefix + self.scope(body, depth)
        self.bound = outer
        return text

    def scope(self, body: Formula, depth: int) -> str:
        text = self.text(body, depth + 1, _BINARY)
        return f"({text})" if type(body.operand if type(body) is Not else body) in (Equal, Compare) else text

    def variable(self, name: str) -> str:
        return variable_spelling(name)

    def predicate(self, name: str) -> str:
        return quoted(name) if name in self.used else spelling(name)

    def related(self, left: Term, sign: str, right: Term) -> str:
        kinds = {type(left), type(right)}
        if sign in "=≠" and kinds.isdisjoint((Function, Arithmetic)):
            # Here a bare numeral is a name, and a leading dash is "not".
            first, second = (
                self.quantity(side, 0) if Number in kinds and type(side) is not Number else self.term(side)
                for side in (left, right)
            )
            return (f"({first})" if first[0] == "-" else first) + self.signs[sign] + second
        return self.quantity(left, 0) + self.signs[sign] + self.quantity(right, 0)

    def term(self, term: Term, depth: int = 0) -> str:
        """As an argument, where a number needs a sign to tell it from a name."""
        if type(term) is Variable:
            name = term.name
            if name in self.bound:
                return self.bound[name]
            return name if name in FREE_LETTERS and name not in self.used else f"?{variable_spelling(name)}"
        if type(term) is Constant:
            return self.guarded(term.name, _NO_ARGUMENT) if depth else self.constant(term.name)
        text = self.quantity(term, depth)
        return f"+{text}" if type(term) is Number and text[0] != "-" and "/" not in text else text

    def quantity(self, term: Term, depth: int, weakest: int = 0) -> str:
        """As a side of a comparison or of an operator."""
        if depth > MAX_TERM_DEPTH:
            raise Inexpressible(TERM_TOO_DEEP)
        match term:
            case Constant(name):
                return self.guarded(name, _NO_QUANTITY)
            case Number(value):
                text = numeral(value)
                return f"({text})" if "/" in text and weakest > OPERATORS["/"] else text
            case Function(name, terms) if terms:
                inner = ", ".join([self.term(each, depth + 1) for each in terms])
                return f"{self.function(name)}({inner})"
            case Arithmetic(operator, left, right):
                strength = OPERATORS[operator]
                first = self.quantity(left, depth + 1, strength)
                text = first + self.signs[operator] + self.quantity(right, depth + 1, strength + 1)
                return f"({text})" if strength < weakest else text
            case Variable(name):
                return f"?{name}" if name.isdigit() else self.term(term)
        raise Inexpressible("a function with no arguments is not a well-formed part of a formula")

    def constant(self, name: str) -> str:
        return quoted(name) if name in FREE_LETTERS else self.predicate(name)

    def function(self, name: str) -> str:
        return self.guarded(name, _NO_QUANTITY)

    def guarded(self, name: str, misread: re.Pattern[str]) -> str:
        """A constant or a function, in quotes where it could pass for arithmetic."""
        return quoted(name) if misread.search(name) else self.constant(name)
