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
from nl2fol.logic.notations.symbols import Blanks, Entry, Key, Symbols, identifier
from nl2fol.logic.notations.text import comment
from nl2fol.logic.notations.theory import DraftedTheory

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

Draft = tuple[str, list[Key], str]  # the template, its names and the comment


class Theory(DraftedTheory[Draft]):
    """Each symbol is declared just before its first use. `symbols.table` maps names to symbols."""

    def __init__(self) -> None:
        self.symbols = Symbols(identifier, lambda symbol, arity: symbol in _RESERVED)
        self._header = HEADER

    def draft(self, formula: Formula, source: str | None) -> Draft:
        blanks = Blanks()
        return _text(closed(formula), blanks), list(blanks.names), comment(";", source)

    def enter(self, draft: Draft) -> str:
        template, names, source = draft
        expression = template.format(self.symbols.all_of(names))
        header, self._header = self._header, ""
        return f"{header}{self.declarations()}{source}(assert {expression})\n"

    def close(self) -> str:
        return self._header + "(check-sat)\n"

    def expression(self, formula: Formula) -> str:
        """The formula as a Boolean term. Raises Inexpressible."""
        return _text(closed(formula), self.symbols)

    def declarations(self) -> str:
        """Of the symbols that are new since the last call."""
        return "".join([entry.note(";") + _declaration(entry) for entry in self.symbols.take_new()])


def _text(node: Formula, symbols: Symbols | Blanks) -> str:
    match node:
        case Atom():
            symbol = symbols.of(node.predicate, len(node.terms))
            return f"({symbol} {_terms(node.terms, symbols)})" if node.terms else symbol
        case ForAll() | Exists():
            quantifier = "forall" if isinstance(node, ForAll) else "exists"
            variables = " ".join([f"(?{variable.name.lower()} {SORT})" for variable in node.variables])
            return f"({quantifier} ({variables}) {_text(node.body, symbols)})"
        case Equal():
            return f"(= {_terms((node.left, node.right), symbols)})"
    return f"({_OPERATORS[type(node)]} {' '.join([_text(child, symbols) for child in children(node)])})"


def _terms(terms: tuple[Term, ...], symbols: Symbols | Blanks) -> str:
    return " ".join([f"?{t.name.lower()}" if type(t) is Variable else symbols.of(t.name) for t in terms])


def _declaration(entry: Entry) -> str:
    if entry.arity is None:
        return f"(declare-const {entry.symbol} {SORT})\n"
    return f"(declare-fun {entry.symbol} ({' '.join([SORT] * entry.arity)}) Bool)\n"
