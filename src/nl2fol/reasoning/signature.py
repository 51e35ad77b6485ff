"""The predicates, functions and constants of a formula, and the formula with other names for them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count

from nl2fol.logic.closed import closed
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import (
    Atom,
    Atomic,
    Constant,
    Formula,
    Function,
    Term,
    Variable,
    arguments,
    map_atoms,
    map_terms,
    nodes,
    subterms,
)
from nl2fol.logic.sorts import Sorts, Symbol, is_plain, symbol_of
from nl2fol.reasoning.deadline import Deadline


def signature(formula: Formula) -> list[Symbol]:
    """Each symbol once, in order of appearance."""
    return list(dict.fromkeys(_symbols(formula)))


def _symbols(formula: Formula) -> list[Symbol]:
    symbols: list[Symbol] = []
    for node in nodes(formula):
        if type(node) is Atom:
            symbols.append((node.predicate, len(node.terms)))
        for term in arguments(node):
            if type(term) is Constant:
                symbols.append((term.name, None))
            elif type(term) is not Variable:
                symbols += [
                    symbol_of(t) for t in (term, *subterms(term)) if isinstance(t, Constant | Function)
                ]
    return symbols


def symbols_of(formulas: Iterable[Formula], deadline: Deadline) -> dict[Symbol, None]:
    """The same for many formulas, as a set that keeps its order."""
    return dict.fromkeys(symbol for formula in deadline.over(formulas) for symbol in _symbols(formula))


def unused_names(stem: str, symbols: Iterable[Symbol]) -> Iterator[str]:
    taken = {name for name, _ in symbols}
    return (name for n in count(1) if (name := f"{stem}{n}") not in taken)


def renamed(formula: Formula, names: Mapping[Symbol, str]) -> Formula:
    def term(old: Term) -> Term:
        if isinstance(old, Constant | Function):
            return replace(old, name=names.get(symbol_of(old), old.name))
        return old

    def atomic(old: Atomic) -> Formula:
        if isinstance(old, Atom):
            old = Atom(names.get(symbol_of(old), old.predicate), old.terms)
        return map_terms(old, term)

    return map_atoms(formula, atomic)


def sorts_of(formulas: Sequence[Formula], deadline: Deadline) -> Sorts | None:
    """None for formulas with no function or number. Raises ValueError where a term would be of both sorts."""
    if all(map(is_plain, deadline.over(formulas))):
        return None
    sorts = Sorts()
    for formula in deadline.over(formulas):
        try:
            sorts.add(closed(formula, keep_counts=True, spare_levels=1))
        except Inexpressible as error:
            raise Inexpressible(f"{error}, given {formula}") from None
    sorts.settle()
    return sorts
