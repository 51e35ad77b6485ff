"""Seeded random formulas for property tests."""

from nl2fol.logic.formula import (
    And,
    Atom,
    Constant,
    Count,
    Equal,
    Iff,
    Implies,
    Not,
    Or,
    Variable,
    Xor,
    exists,
    for_all,
)

# fmt: off
ODD_NAMES = [
    "Cat", "cat", "CAT", "cat_2", "x", "y", "a", "X", "x1", "xP", "_", "", " ", "two words", "1990",
    "4.2", "c++", "anti-hero", "o'clock", "o’clock", "Café", "Cafe\u0301", "Cafe", "猫", "Ægir", "ß", "🙂",
    "all", "exists", "forall", "xor", "not", "and", "let", "distinct", "true", "fof", "is", "mod",
    "dynamic", "call", "halt", "end_of_file", "term_expansion", "Thing", "Bool", "fol_thing",
    "fol_bound", "?x", "$true", "#show", "∧", "(", ")", ",", '"', '"a"', "“a”", "'", "\\", "\\u{41}",
    "|", "%*", "*%", "*/", "{}", "^^M", "a\xa0b", "\n", "\n\u0301", "a\rb", "\u2028", "\x85", "\0",
    "\ud800", "a).\n:- halt(3).\np(a",
]
# fmt: on


def random_formula(rng, names, depth, *, variables=None, bound=(), free=False, equality=True):
    """Predicates and constants come from `names`, and so do variables unless `variables` is given."""

    def term():
        if bound and rng.random() < 0.7:
            return rng.choice(bound)
        return (Variable if free and rng.random() < 0.5 else Constant)(rng.choice(names))

    def part(*more):
        options = {"variables": variables, "bound": (*bound, *more), "free": free, "equality": equality}
        return random_formula(rng, names, rng.randrange(depth), **options)

    if depth == 0:
        if equality and rng.random() < 0.15:
            return Equal(term(), term())
        return Atom(rng.choice(names), tuple(term() for _ in range(rng.choice([0, 1, 1, 1, 2]))))
    kind = rng.choice(
        [Not, And, Or, Xor, Implies, Implies, Iff, for_all, for_all, exists] + [Count] * equality
    )
    if kind is Not:
        return Not(part())
    if kind in (And, Or):
        return kind(tuple(part() for _ in range(rng.randint(2, 3))))
    if kind in (Xor, Implies, Iff):
        return kind(part(), part())
    variable = Variable(rng.choice(variables or names))
    if kind is Count:
        return Count(rng.choice("≥≤="), rng.randrange(4), variable, part(variable))
    return kind([variable], part(variable))
