"""Which formulas lead, rule by rule, to a predicate that is both asserted and denied.

Arguments are ignored, so this is quick, and what it keeps need not clash. It can miss a clash that shows only
by trying a condition both ways. Finding a model of all the rest is what would take the prover's time.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from itertools import permutations, product
from typing import NamedTuple

from nl2fol.logic.formula import (
    And,
    Atom,
    Compare,
    Count,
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
    Xor,
    subterms,
)
from nl2fol.reasoning.relevance import Use
from nl2fol.reasoning.rules import cases_of
from nl2fol.reasoning.structure import one_decides, parts

_SAME = "="


class Link(NamedTuple):
    """A rule with its arguments left out."""

    needs: frozenset[Use]
    gives: frozenset[Use]


Placed = tuple[int, Link]


def links_of(formula: Formula, value: bool = True, needs: frozenset[Use] = frozenset()) -> list[Link]:
    """What follows forwards if the formula has this value."""
    match formula:
        case Atom(predicate, terms) if not any(type(term) is Function for term in terms):
            return [Link(needs, frozenset([(predicate, value)]))]
        case Not(operand) | Count("≤", _, _, operand):
            return links_of(operand, not value, needs)
        case ForAll(_, body) | Exists(_, body) | Count("≥", _, _, body):
            return links_of(body, value, needs)
        case Count(_, _, _, body):
            return links_of(body, True, needs) + links_of(body, False, needs)
        case Iff(left, right) | Xor(left, right):
            other = right if value == isinstance(formula, Iff) else Not(right)
            both = [Implies(left, other), Implies(other, left), *[Or((left, right))] * (other is not right)]
            return [link for each in both for link in links_of(each, True, needs)]
        case Implies(left, right) if value:
            return [link for case in cases_of(left) for link in links_of(right, True, needs | _needs(case))]
        case And((*first, last)) if not value:
            return links_of(last, False, needs | _needs(first))
        case And() | Or() | Implies():
            found = [link for part, its in parts(formula, value) for link in links_of(part, its, needs)]
            is_choice = one_decides(formula, value)
            return (
                [Link(needs, frozenset(use for link in found for use in link.gives))] if is_choice else found
            )
    return _of_values(formula, value, needs)


def _of_values(atomic: Formula, value: bool, needs: frozenset[Use]) -> list[Link]:
    """A lower bound on a function asserts it, and an upper bound denies it."""
    names = [" " + term.name for term in subterms(atomic) if isinstance(term, Function)]
    match atomic:
        case Compare(relation, Function(), Number()):
            return [Link(needs, frozenset([(names[0], (relation in ">≥") == value)]))]
        case Equal() if value and len(set(names)) == 2:  # such as a change of unit
            pairs = product(permutations(set(names)), (True, False))
            return [Link(needs | {(old, its)}, frozenset([(new, its)])) for (old, new), its in pairs]
    own = [(getattr(atomic, "predicate", _SAME), value)] if isinstance(atomic, Atom) or not names else []
    return [Link(needs, frozenset([*own, *product(names, (True, False))]))]


def _needs(conditions: Iterable[Formula]) -> frozenset[Use]:
    links = (link for each in conditions for link in links_of(each))
    return frozenset(use for link in links if len(link.gives) == 1 for use in link.gives if use[0] != _SAME)


def contested(
    links: Mapping[int, list[Link]], is_idle: Callable[[str], bool], cause: int | None = None
) -> list[int]:
    """Their positions. With a `cause`, only for the predicates that this formula leads to.

    A predicate that `is_idle` is not traced, since unrelated formulas share it.
    """
    givers = _fired(((at, link) for at, own in links.items() for link in own), is_idle)
    stack = [(name, value) for name, value in givers if (name, not value) in givers]
    if cause is not None and stack:
        names = _results(links, cause, is_idle)
        stack = [use for use in stack if use[0] in names]
    uses = set[Use]()
    while stack:
        if (use := stack.pop()) not in uses and not is_idle(use[0]):
            uses.add(use)
            stack += [need for _, link in givers[use] for need in link.needs]
    plain = {at for at, own in links.items() if all(is_idle(name) for link in own for name, _ in link.gives)}
    return sorted({at for use in uses for at, _ in givers[use]} | plain) if uses else []


def _fired(links: Iterable[Placed], is_idle: Callable[[str], bool]) -> dict[Use, list[Placed]]:
    """All that follows, each with the links that give it."""
    waiting: defaultdict[Use, list[Placed]] = defaultdict(list)
    givers: dict[Use, list[Placed]] = {}
    due = [*links]
    while due:
        link = (entry := due.pop())[1]
        if lacking := next((use for use in link.needs if use not in givers and not is_idle(use[0])), None):
            waiting[lacking].append(entry)
            continue
        for use in link.gives:
            givers.setdefault(use, []).append(entry)
            due += waiting.pop(use, ())
    return givers


def _results(links: Mapping[int, list[Link]], cause: int, is_idle: Callable[[str], bool]) -> set[str]:
    """By the statements that it helps to set off, and then by definitions, which have negative positions."""
    own = Link(frozenset(), frozenset(use for link in links[cause] for use in link.gives))
    stated = (
        (at, Link(frozenset([need]), link.gives))
        for at in links
        for link in (links[at] if at >= 0 else ())
        for need in link.needs
        if not is_idle(need[0])
    )
    start = own._replace(gives=frozenset(_fired([(cause, own), *stated], is_idle)))
    defined = ((at, link) for at in links if at < 0 for link in links[at])
    conditional = (each for each in defined if not all(is_idle(name) for name, _ in each[1].needs))
    return {name for name, _ in _fired([(cause, start), *conditional], is_idle)}
