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
from nl2fol.logic.notations.symbols import Blanks, Key, Symbols, lower_identifier
from nl2fol.logic.notations.text import comment
from nl2fol.logic.notations.theory import DraftedTheory

_CONNECTIVES = {And: " & ", Or: " | ", Implies: " => ", Iff: " <=> ", Xor: " <~> "}

Draft = tuple[str, list[Key], str]  # the template, its names and the comment


class Theory(DraftedTheory[Draft]):
    """The formulas are the axioms f1, f2 and so on."""

    def __init__(self) -> None:
        self.symbols = Symbols(lower_identifier)
        self._count = 0

    def draft(self, formula: Formula, source: str | None) -> Draft:
        blanks = Blanks()
        return _text(closed(formula), blanks), list(blanks.names), comment("%", source)

    def enter(self, draft: Draft) -> str:
        template, names, source = draft
        text = template.format(self.symbols.all_of(names))
        self._count += 1
        notes = "".join([entry.note("%") for entry in self.symbols.take_new()])
        return f"{notes}{source}fof(f{self._count}, axiom, {text}).\n"


def _text(node: Formula, blanks: Blanks) -> str:
    match node:
        case Atom():
            symbol = blanks.of(node.predicate, len(node.terms))
            return f"{symbol}({_terms(node.terms, ',', blanks)})" if node.terms else symbol
        case ForAll() | Exists():
            quantifier = "!" if isinstance(node, ForAll) else "?"
            return f"{quantifier} [{_terms(node.variables, ',', blanks)}] : {_text(node.body, blanks)}"
        case Not():
            return f"~ {_text(node.operand, blanks)}"
        case Equal():
            return f"({_terms((node.left, node.right), ' = ', blanks)})"
    return f"({_CONNECTIVES[type(node)].join([_text(child, blanks) for child in children(node)])})"


def _terms(terms: tuple[Term, ...], separator: str, blanks: Blanks) -> str:
    return separator.join([term.name if type(term) is Variable else blanks.of(term.name) for term in terms])
