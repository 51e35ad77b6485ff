"""TPTP's first-order form (FOF) for E, Vampire and their kin, and its typed form (TFF) for numbers."""

import re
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
from nl2fol.logic.notations.symbols import Blanks, Entry, Symbols, lower_identifier
from nl2fol.logic.numerals import decimal_parts
from nl2fol.logic.sorts import Sorts, Variables

_NUMBER = re.compile("[$.]")  # in a template, which holds no name
_CONNECTIVES = {And: " & ", Or: " | ", Implies: " => ", Iff: " <=> ", Xor: " <~> "}
_SIGNS = {
    "<": "$less",
    "≤": "$lesseq",
    ">": "$greater",
    "≥": "$greatereq",
    "+": "$sum",
    "-": "$difference",
    "×": "$product",
    "/": "$quotient",
}


class Theory(SortedTheory):
    """The formulas are the axioms f1, f2 and so on. Only a symbol with a number needs its type declared."""

    comment_mark = "%"

    def __init__(self) -> None:
        super().__init__(Symbols(lower_identifier))
        self._count = 0
        self._form = "fof"

    def template(self, formula: Formula, blanks: Blanks, variables: Variables | None) -> str:
        return _Writer(blanks, self.sorts, variables or {}).text(formula)

    def enter(self, draft: Draft) -> str:
        template, names, source = draft
        text = template.format(self.symbols.all_of(names))
        self._count += 1
        new = self.symbols.take_new()
        types = "".join(map(self._type, new))
        if types or _NUMBER.search(template):
            self._form = "tff"
        notes = "".join([entry.note("%") for entry in new])
        return f"{notes}{types}{source}{self._form}(f{self._count}, axiom, {text}).\n"

    def _type(self, entry: Entry) -> str:
        if not any(numeric := self.sorts.numeric(entry[:2])):
            return ""
        *places, value = ["$real" if each else "$i" for each in numeric]
        if places:
            domain = f"({' * '.join(places)})" if len(places) > 1 else places[0]
            value = f"{domain} > {value if (entry.arity or 0) < 0 else '$o'}"
        return f"tff({entry.symbol}_type, type, {entry.symbol}: {value}).\n"


class _Writer:
    def __init__(self, blanks: Blanks, sorts: Sorts, variables: Variables) -> None:
        self.blanks, self.sorts = blanks, sorts
        self.types = {name: f"{name}: $real" for name, sort in variables.items() if sort.numeric}

    def text(self, node: Formula) -> str:
        match node:
            case Atom():
                symbol = self.blanks.of(node.predicate, len(node.terms))
                return f"{symbol}({self.terms(node.terms)})" if node.terms else symbol
            case ForAll() | Exists():
                bound = ",".join([self.types.get(each.name, each.name) for each in node.variables])
                return f"{'!' if isinstance(node, ForAll) else '?'} [{bound}] : {self.text(node.body)}"
            case Not():
                return f"~ {self.text(node.operand)}"
            case Equal():
                return f"({self.terms(arguments(node), ' = ')})"
            case Compare(relation):
                return f"{_SIGNS[relation]}({self.terms(arguments(node))})"
        return f"({_CONNECTIVES[type(node)].join([self.text(child) for child in children(node)])})"

    def terms(self, terms: Sequence[Term], separator: str = ",") -> str:
        return separator.join([term.name if type(term) is Variable else self._term(term) for term in terms])

    def _term(self, term: Term) -> str:
        match term:
            case Constant(name):
                return self.blanks.of(name) if (value := self.sorts.number(term)) is None else _real(value)
            case Function(name, terms):
                return f"{self.blanks.of(name, -len(terms))}({self.terms(terms)})"
            case Arithmetic(operator):
                return f"{_SIGNS[operator]}({self.terms(arguments(term))})"
        assert isinstance(term, Number)
        return _real(term.value)


def _real(value: Fraction) -> str:
    parts = decimal_parts(value)
    text = "-" * (value < 0) + ",".join(parts)
    return f"$quotient({text})" if len(parts) > 1 else text
