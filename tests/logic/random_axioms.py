"""Seeded random axioms, and what formulas mean in small random worlds."""

import operator
from itertools import product

from nl2fol.logic import description as d
from nl2fol.logic import formula as f

COMPARE = {"≥": operator.ge, "≤": operator.le, "=": operator.eq, "<": operator.lt, ">": operator.gt}
THINGS = range(3)


def random_axiom(rng, names, kinds=(d.SubClass, d.Equivalent), numbers=(0, 1, 2, 3), joined_roles=True):
    def role():
        several = tuple(rng.choices(names, k=rng.choice([2, 3])))
        joined = [d.RoleConjunction(several), d.RoleDisjunction(several)] if joined_roles else []
        return rng.choice([*several, *joined])

    def bound():
        return rng.choice(list(COMPARE)), rng.choice(numbers)

    def concept(depth):
        if depth == 0 or rng.random() < 0.2:
            return rng.choice([d.Top(), d.Bottom(), *[d.Named(name) for name in rng.choices(names, k=8)]])
        parts = tuple(concept(depth - 1) for _ in range(rng.choice([2, 2, 3])))
        connective = rng.choice(["and", "or"])
        return rng.choice(
            [
                d.Complement(parts[0]),
                d.Intersection(parts),
                d.Union(parts),
                d.Some(role(), parts[0]),
                d.Only(role(), parts[0]),
                d.Cardinality(*bound(), role(), parts[0]),
                d.CardinalityPair(d.Bound(*bound()), connective, d.Bound(*bound()), role(), parts[0]),
            ]
        )

    return rng.choice(kinds)(concept(rng.choice([0, 2])), concept(3))


def random_world(rng, names):
    """The set of true facts, such as ("A", 0) and ("A", 0, 2)."""
    facts = [*product(names, THINGS), *product(names, THINGS, THINGS)]
    density = rng.random()
    return {fact for fact in facts if rng.random() < density}


def members(concept, world):
    match concept:
        case d.Named(name):
            return {x for x in THINGS if (name, x) in world}
        case d.Top() | d.Bottom():
            return set(THINGS) if concept == d.Top() else set()
        case d.Complement(operand):
            return set(THINGS) - members(operand, world)
        case d.Intersection(operands):
            return set.intersection(*(members(each, world) for each in operands))
        case d.Union(operands):
            return set.union(*(members(each, world) for each in operands))
    fillers, roles = members(concept.filler, world), d.role_names(concept.role)
    joined = any if isinstance(concept.role, d.RoleDisjunction) else all
    related = {x: {y for y in THINGS if joined((role, x, y) in world for role in roles)} for x in THINGS}
    return {x for x in THINGS if _restricted(concept, related[x], fillers)}


def _restricted(concept, related, fillers):
    def within(bound):
        return COMPARE[bound.comparison](len(related & fillers), bound.number)

    match concept:
        case d.Some():
            return bool(related & fillers)
        case d.Only():
            return related <= fillers
        case d.CardinalityPair(first, connective, second):
            return (all if connective == "and" else any)([within(first), within(second)])
    return within(concept)


def holds(formula, world, values=None):
    def inner(part, variables=(), things=()):
        return holds(part, world, (values or {}) | dict(zip(variables, things, strict=True)))

    match formula:
        case d.SubClass(left, right):
            return members(left, world) <= members(right, world)
        case d.Equivalent(left, right):
            return members(left, world) == members(right, world)
        case f.Atom(name, terms):
            return (name, *(values[term] for term in terms)) in world
        case f.Equal(left, right):
            return values[left] == values[right]
        case f.Not(operand):
            return not inner(operand)
        case f.And(operands):
            return all(map(inner, operands))
        case f.Or(operands):
            return any(map(inner, operands))
        case f.Implies(left, right):
            return not inner(left) or inner(right)
        case f.Iff(left, right) | f.Xor(left, right):
            return (inner(left) == inner(right)) == isinstance(formula, f.Iff)
        case f.ForAll(variables, body) | f.Exists(variables, body):
            cases = (inner(body, variables, things) for things in product(THINGS, repeat=len(variables)))
            return all(cases) if isinstance(formula, f.ForAll) else any(cases)
        case f.Count(comparison, number, variable, body):
            return COMPARE[comparison](sum(inner(body, [variable], [x]) for x in THINGS), number)
