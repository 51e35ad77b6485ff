"""TPTP's first-order form (FOF), for E, Vampire and their kin."""

from nl2fol.logic.closed import closed
from nl2fol.logic.formula import (
    And,
    Atom,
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
    children,
)
from nl2fol.logic.notations.symbols import Symbols, lower_identifier
from nl2fol.logic.notations.text import comment

_CONNECTIVES = {And: " & ", Or: " | ", Implies: " => ", Iff: " <=> ", Xor: " <~> "}


class Theory:
    """The formulas are the axioms f1, f2 and so on."""

    def __init__(self) -> None:
        self.symbols = Symbols(lower_identifier)
        self._count = 0

    def add(self, formula: Formula, source: str | None = None) -> str:
        text = self._text(closed(formula))
        self._count += 1
        notes = "".join([entry.note("%") for entry in self.symbols.take_new()])
        return f"{notes}{comment('%', source)}fof(f{self._count}, axiom, {text}).\n"

    def close(self) -> str:
        return ""

    def _text(self, node: Formula) -> str:
        match node:
            case Atom():
                symbol = self.symbols.of(node.predicate, len(node.terms))
                return f"{symbol}({','.join(map(self._term, node.terms))})" if node.terms else symbol
            case ForAll() | Exists():
                quantifier = "!" if isinstance(node, ForAll) else "?"
                return f"{quantifier} [{','.join(map(self._term, node.variables))}] : {self._text(node.body)}"
            case Not(operand):
                return f"~ {self._text(operand)}"
            case Equal(left, right):
                return f"({self._term(left)} = {self._term(right)})"
        return f"({_CONNECTIVES[type(node)].join(map(self._text, children(node)))})"

    def _term(self, term: Term) -> str:
        return term.name if isinstance(term, Variable) else self.symbols.of(term.name)
