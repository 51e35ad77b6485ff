"""Tree to text. LaTeX shares the layout, and changes the signs and the spelling of names."""

from typing import ClassVar

from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import (
    And,
    Atom,
    Constant,
    Count,
    Equal,
    Exists,
    ForAll,
    Formula,
    Iff,
    Implies,
    Not,
    Or,
    Term,
    Variable,
    Xor,
)
from nl2fol.logic.limits import MAX_DEPTH, MAX_LENGTH, TOO_DEEP, TOO_LONG, written_number
from nl2fol.logic.notations.unicode.tokens import FREE_LETTERS, quoted, spelling, variable_spelling

# What gets brackets under each kind of node. Only → and ↔ lean on precedence, which readers can recall.
_ARROWS = frozenset({Implies, Iff})
_BINARY = _ARROWS | {And, Or, Xor}
_NOTHING: frozenset[type] = frozenset()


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
        "=": " = ",
        "≠": " ≠ ",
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
                return self.term(left) + self.signs["="] + self.term(right)
            case Not(Equal(left, right)) if depth < MAX_DEPTH:
                return self.term(left) + self.signs["≠"] + self.term(right)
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
        return f"({text})" if type(body.operand if type(body) is Not else body) is Equal else text

    def variable(self, name: str) -> str:
        return variable_spelling(name)

    def predicate(self, name: str) -> str:
        return quoted(name) if name in self.used else spelling(name)

    def term(self, term: Term) -> str:
        name = term.name
        if type(term) is Constant:
            return quoted(name) if name in FREE_LETTERS else self.predicate(name)
        if name in self.bound:
            return self.bound[name]
        return name if name in FREE_LETTERS and name not in self.used else f"?{variable_spelling(name)}"
