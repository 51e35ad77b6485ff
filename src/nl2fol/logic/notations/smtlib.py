"""SMT-LIB 2, with a sort of things and the real numbers, for Z3 and cvc5."""

from collections.abc import Sequence
from fractions import Fraction

from nl2fol.logic.formula import (
    And,
    Arithmetic,
    Atom,
    Compare,
    Constant,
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
    arguments,
    children,
)
from nl2fol.logic.notations.sorted_theory import Draft, SortedTheory
from nl2fol.logic.notations.symbols import Blanks, Entry, Symbols, identifier
from nl2fol.logic.numerals import decimal_parts
from nl2fol.logic.sorts import Sorts, Variables

SORT = "Thing"
HEADER = f"(set-logic UFNRA)\n(declare-sort {SORT} 0)\n"

_OPERATORS = {And: "and", Or: "or", Not: "not", Implies: "=>", Iff: "=", Xor: "xor"}
_SIGNS = {"≤": "<=", "≥": ">=", "×": "*"}
# The standard's reserved words, commands and core theory, then the words that Z3 and cvc5 add.
_RESERVED_WORDS = """
    as exists forall lambda let match par BINARY DECIMAL HEXADECIMAL NUMERAL STRING assert echo exit pop push
    reset true false not and or xor distinct ite Bool Real abs
    choice equals equiv iff if implies include simplify
"""
_RESERVED = frozenset(_RESERVED_WORDS.split())


class Theory(SortedTheory):
    """Each symbol is declared just before its first use."""

    comment_mark = ";"

    def __init__(self) -> None:
        super().__init__(symbol_table())
        self._header = HEADER

    def template(self, formula: Formula, blanks: Blanks, variables: Variables | None) -> str:
        return Writer(blanks, self.sorts, variables or {}).text(formula)

    def enter(self, draft: Draft) -> str:
        template, names, source = draft
        expression = template.format(self.symbols.all_of(names))
        header, self._header = self._header, ""
        return f"{header}{declarations(self.symbols, self.sorts)}{source}(assert {expression})\n"

    def close(self) -> str:
        return super().close() + self._header + "(check-sat)\n"


def symbol_table() -> Symbols:
    return Symbols(identifier, lambda symbol, arity: symbol in _RESERVED)


def declarations(symbols: Symbols, sorts: Sorts) -> str:
    """Of the symbols that are new since the last call."""
    return "".join([entry.note(";") + _declaration(entry, sorts) for entry in symbols.take_new()])


def _declaration(entry: Entry, sorts: Sorts) -> str:
    *places, value = ["Real" if numeric else SORT for numeric in sorts.numeric(entry[:2])]
    if entry.arity is None:
        return f"(declare-const {entry.symbol} {value})\n"
    return f"(declare-fun {entry.symbol} ({' '.join(places)}) {value if entry.arity < 0 else 'Bool'})\n"


class Writer:
    """Writes one `closed` formula as a Boolean term."""

    def __init__(self, symbols: Symbols | Blanks, sorts: Sorts, variables: Variables) -> None:
        self.symbols, self.sorts = symbols, sorts
        self.numbers = {name for name, sort in variables.items() if sort.numeric}

    def text(self, node: Formula) -> str:
        match node:
            case Atom():
                symbol = self.symbols.of(node.predicate, len(node.terms))
                return f"({symbol} {self.terms(node.terms)})" if node.terms else symbol
            case ForAll() | Exists():
                return self.quantified(isinstance(node, ForAll), node.variables, self.text(node.body))
            case Equal():
                return f"(= {self.terms(arguments(node))})"
            case Compare(relation):
                return f"({_SIGNS.get(relation, relation)} {self.terms(arguments(node))})"
        return f"({_OPERATORS[type(node)]} {' '.join([self.text(child) for child in children(node)])})"

    def quantified(self, universal: bool, variables: Sequence[Variable], body: str) -> str:
        bound = [
            f"(?{each.name.lower()} {'Real' if each.name in self.numbers else SORT})" for each in variables
        ]
        return f"({'forall' if universal else 'exists'} ({' '.join(bound)}) {body})"

    def terms(self, terms: Sequence[Term]) -> str:
        return " ".join([f"?{t.name.lower()}" if type(t) is Variable else self._term(t) for t in terms])

    def _term(self, term: Term) -> str:
        match term:
            case Constant(name):
                return self.symbols.of(name) if (value := self.sorts.number(term)) is None else _real(value)
            case Function(name, terms):
                return f"({self.symbols.of(name, -len(terms))} {self.terms(terms)})"
            case Arithmetic(operator):
                return f"({_SIGNS.get(operator, operator)} {self.terms(arguments(term))})"
        assert isinstance(term, Number)
        return _real(term.value)


def _real(value: Fraction) -> str:
    parts = decimal_parts(value)
    text = f"(/ {' '.join(parts)})" if len(parts) > 1 else parts[0]
    return f"(- {text})" if value < 0 else text
