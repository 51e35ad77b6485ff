"""`Fx`, `Lxy` and `Lab` as textbooks mean them: a predicate letter and its arguments, with no brackets.

`Rain` and `Tax` have that shape too. So such a name is split only on evidence: a quantifier for its letters,
or another name in the same problem that has one.
"""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence

from nl2fol.logic.formula import (
    Atom,
    Atomic,
    Constant,
    Formula,
    Variable,
    atoms,
    bound_by,
    children,
    free_variables,
    map_atoms,
    map_children,
    terms_of,
)
from nl2fol.logic.notations.unicode.tokens import FREE_LETTERS

Row = tuple[int, Formula, str]  # a line's number, its formula and its text

SHAPE = re.compile("[A-Z][a-z]{1,4}")
_USUAL_CONSTANTS = frozenset("abcd")


class Letters(str):
    """A predicate's name that was written bare in this shape, or the capital that was split from one.

    It equals the plain name, so the formula is the same tree however it was written.
    """

    __slots__ = ()


def has_letters(formula: Formula) -> bool:
    return any(type(atom.predicate) is Letters for atom in atoms(formula))


def split_bound(
    formula: Formula, bound: frozenset[str] = frozenset(), idle: frozenset[str] = frozenset()
) -> Formula:
    """Split each name whose small letters are all bound, or that has the only use of a bound letter."""
    if isinstance(formula, Atom) and type(formula.predicate) is Letters:
        letters = set(formula.predicate[1:])
        return _split(formula.predicate, bound) if letters <= bound or letters & idle else formula
    if variables := bound_by(formula):
        names = {variable.name for variable in variables}
        used = {variable.name for variable in free_variables(children(formula)[0])}
        bound, idle = bound | names, (idle | names) - (names & used)
    return map_children(formula, lambda child: split_bound(child, bound, idle))


def as_textbooks(formulas: Sequence[Formula]) -> list[Formula]:
    """The formulas of one problem. If one has `Fx` after a quantifier, names such as `Fa` are split too."""
    marked = [atom for formula in formulas for atom in atoms(formula) if type(atom.predicate) is Letters]
    if not any(atom.terms for atom in marked):
        return list(formulas)
    predicates = {(atom.predicate, len(atom.terms)) for formula in formulas for atom in atoms(formula)}
    constants = {
        term.name for formula in formulas for term in terms_of(formula) if isinstance(term, Constant)
    }
    constants |= _USUAL_CONSTANTS | {atom.predicate[1] for atom in marked if len(atom.predicate) == 2}

    def split(atom: Atomic) -> Formula:
        if not isinstance(atom, Atom) or type(name := atom.predicate) is not Letters or atom.terms:
            return atom
        fits = (name[0], len(name) - 1) in predicates or constants.issuperset(name[1:])
        return _split(name, frozenset()) if fits else atom

    return [map_atoms(formula, split) for formula in formulas]


def read_together(rows: Iterable[Row], window: int) -> Iterator[Row]:
    """The same for a file. A name such as `Fa` waits for evidence through at most `window` rows."""
    rows, waiting = iter(rows), deque[Row]()
    for row in rows:
        waiting.append(row)
        if any(type(atom.predicate) is Letters and atom.terms for atom in atoms(row[1])):
            waiting += rows
        elif len(waiting) > window:
            yield waiting.popleft()
    for (line, _, text), formula in zip(waiting, as_textbooks([row[1] for row in waiting]), strict=True):
        yield line, formula, text


def _split(name: str, bound: frozenset[str]) -> Atom:
    terms = [Variable(each) if each in bound or each in FREE_LETTERS else Constant(each) for each in name[1:]]
    return Atom(Letters(name[0]), tuple(terms))
