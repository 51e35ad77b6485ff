"""A propositional formula as a tuple of numbers in prefix order: quick to make, hash and label."""

from collections.abc import Mapping, Sequence
from functools import cache

from nl2fol.logic.formula import And, Atom, Formula, Implies, Not, Or, children

Prefix = tuple[int, ...]
"""Connectives are negative, and symbols count from 0."""
CONNECTIVES = NOT, AND, OR, IMPLIES = -1, -2, -3, -4
_CODES = {Not: NOT, And: AND, Or: OR, Implies: IMPLIES}


def symbol_name(symbol: int) -> str:
    return f"p{symbol}"


def to_formula(prefix: Prefix) -> Formula:
    stack: list[Formula] = []
    for node in reversed(prefix):
        if node >= 0:
            stack.append(Atom(symbol_name(node)))
        elif node == NOT:
            stack.append(Not(stack.pop()))
        else:
            both = stack.pop(), stack.pop()
            stack.append(And(both) if node == AND else Or(both) if node == OR else Implies(*both))
    return stack[0]


def from_formula(formula: Formula, symbols: dict[Formula, int]) -> Prefix:
    """Adds new atoms to `symbols`. A run of `∧` or `∨` is grouped from the left."""
    if isinstance(formula, Atom) and not formula.terms:
        return (symbols.setdefault(formula, len(symbols)),)
    if type(formula) not in _CODES:
        raise ValueError("only symbols without arguments, ¬, ∧, ∨ and → are allowed here")
    operands = children(formula)
    nodes = (node for operand in operands for node in from_formula(operand, symbols))
    return (*[_CODES[type(formula)]] * max(1, len(operands) - 1), *nodes)


def symbols_of(prefix: Prefix) -> list[int]:
    """In order of first appearance."""
    return [node for node in dict.fromkeys(prefix) if node >= 0]


def renamed(prefix: Prefix, names: Sequence[int] | Mapping[int, int]) -> Prefix:
    return tuple([node if node < 0 else names[node] for node in prefix])


def canonical(prefix: Prefix) -> Prefix:
    """Symbols numbered by first appearance, so that all renamings of a formula are equal."""
    return renamed(prefix, {symbol: at for at, symbol in enumerate(symbols_of(prefix))})


def truth_table(prefix: Prefix, variables: int) -> int:
    """Bit w is the formula's value in world w, where symbol s is true if bit s of w is set."""
    return values(prefix, _columns(variables), (1 << 2**variables) - 1)


def values(prefix: Prefix, columns: Sequence[int], everywhere: int) -> int:
    """The value in all worlds at once, a bit for each. `columns` has the symbols' bits."""
    stack: list[int] = []
    for node in reversed(prefix):
        if node >= 0:
            stack.append(columns[node])
        elif node == NOT:
            stack[-1] ^= everywhere
        else:
            left = stack.pop()
            if node == AND:
                stack[-1] &= left
            else:
                stack[-1] |= left if node == OR else left ^ everywhere
    return stack[0]


@cache
def _columns(variables: int) -> list[int]:
    return [sum(1 << w for w in range(2**variables) if w >> symbol & 1) for symbol in range(variables)]
