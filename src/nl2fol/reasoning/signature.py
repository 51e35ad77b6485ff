"""The predicates and constants of a formula, and the formula with other names for them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import count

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
    Xor,
    children,
)
from nl2fol.reasoning.deadline import Deadline

Symbol = tuple[str, int | None]  # a name and its arity, which is None for a constant


def signature(formula: Formula) -> list[Symbol]:
    """Each symbol once, in order of appearance."""
    return list(dict.fromkeys(_symbols(formula)))


def _symbols(formula: Formula) -> list[Symbol]:
    symbols: list[Symbol] = []
    stack = [formula]
    while stack:
        if isinstance(node := stack.pop(), Atom):
            symbols.append((node.predicate, len(node.terms)))
            symbols += [(term.name, None) for term in node.terms if isinstance(term, Constant)]
        elif isinstance(node, Equal):
            symbols += [(term.name, None) for term in (node.left, node.right) if isinstance(term, Constant)]
        else:
            stack += children(node)[::-1]
    return symbols


def symbols_of(formulas: Iterable[Formula], deadline: Deadline) -> dict[Symbol, None]:
    """The same for many formulas, as a set that keeps its order."""
    return dict.fromkeys(symbol for formula in deadline.over(formulas) for symbol in _symbols(formula))


def unused_names(stem: str, symbols: Iterable[Symbol]) -> Iterator[str]:
    taken = {name for name, _ in symbols}
    return (name for n in count(1) if (name := f"{stem}{n}") not in taken)


def renamed(formula: Formula, names: Mapping[Symbol, str]) -> Formula:
    match formula:
        case Atom(predicate, terms):
            name = names.get((predicate, len(terms)), predicate)
            return Atom(name, tuple([_term(term, names) for term in terms]))
        case Equal(left, right):
            return Equal(_term(left, names), _term(right, names))
        case Not(operand):
            return Not(renamed(operand, names))
        case And(operands) | Or(operands):
            return type(formula)(tuple([renamed(operand, names) for operand in operands]))
        case Implies() | Iff() | Xor():
            return type(formula)(renamed(formula.left, names), renamed(formula.right, names))
        case ForAll() | Exists() | Count():
            return replace(formula, body=renamed(formula.body, names))
    raise TypeError(f"not a first-order formula: {formula!r}")


def _term(term: Term, names: Mapping[Symbol, str]) -> Term:
    return Constant(names.get((term.name, None), term.name)) if isinstance(term, Constant) else term
