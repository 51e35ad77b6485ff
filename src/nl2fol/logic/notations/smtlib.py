"""SMT-LIB 2, in the logic UF with one sort, for Z3 and cvc5."""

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
from nl2fol.logic.notations.symbols import Entry, Symbols, identifier
from nl2fol.logic.notations.text import comment

SORT = "Thing"
HEADER = f"(set-logic UF)\n(declare-sort {SORT} 0)\n"

_OPERATORS = {And: "and", Or: "or", Not: "not", Implies: "=>", Iff: "=", Xor: "xor"}
# The standard's reserved words, commands and core theory, then the words that Z3 and cvc5 add.
_RESERVED_WORDS = """
    as exists forall lambda let match par BINARY DECIMAL HEXADECIMAL NUMERAL STRING assert echo exit pop push
    reset true false not and or xor distinct ite Bool
    choice equals equiv iff if implies include simplify
"""
_RESERVED = frozenset(_RESERVED_WORDS.split())


class Theory:
    """Each symbol is declared just before its first use. `symbols.table` maps names to symbols."""

    def __init__(self) -> None:
        self.symbols = Symbols(identifier, lambda symbol, arity: symbol in _RESERVED)
        self._header = HEADER

    def add(self, formula: Formula, source: str | None = None) -> str:
        assertion = f"(assert {self.expression(formula)})\n"
        header, self._header = self._header, ""
        return header + self.declarations() + comment(";", source) + assertion

    def close(self) -> str:
        return self._header + "(check-sat)\n"

    def expression(self, formula: Formula) -> str:
        """The formula as a Boolean term. Raises Inexpressible."""
        return self._text(closed(formula))

    def declarations(self) -> str:
        """Of the symbols that are new since the last call."""
        return "".join([entry.note(";") + _declaration(entry) for entry in self.symbols.take_new()])

    def _text(self, node: Formula) -> str:
        match node:
            case Atom():
                symbol = self.symbols.of(node.predicate, len(node.terms))
                return f"({symbol} {' '.join(map(self._term, node.terms))})" if node.terms else symbol
            case ForAll() | Exists():
                quantifier = "forall" if isinstance(node, ForAll) else "exists"
                variables = " ".join([f"({self._term(variable)} {SORT})" for variable in node.variables])
                return f"({quantifier} ({variables}) {self._text(node.body)})"
            case Equal(left, right):
                return f"(= {self._term(left)} {self._term(right)})"
        return f"({_OPERATORS[type(node)]} {' '.join(map(self._text, children(node)))})"

    def _term(self, term: Term) -> str:
        return f"?{term.name.lower()}" if isinstance(term, Variable) else self.symbols.of(term.name)


def _declaration(entry: Entry) -> str:
    if entry.arity is None:
        return f"(declare-const {entry.symbol} {SORT})\n"
    return f"(declare-fun {entry.symbol} ({' '.join([SORT] * entry.arity)}) Bool)\n"
