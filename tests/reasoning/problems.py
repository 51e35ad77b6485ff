"""Problems with known answers, in the `unicode` notation. Every engine is tested on this one table.

The label is classical: `true` if the premises entail the conclusion, `false` if they entail its negation,
`unknown` if neither, `inconsistent` if they have no model. Two constants may name the same thing.
"""

from typing import NamedTuple


class Problem(NamedTuple):
    name: str
    premises: tuple[str, ...]
    conclusion: str
    label: str


MORTAL = ("∀x (Human(x) → Mortal(x))", "Human(socrates)")
FAMILY = (
    "∀x ∀y (Parent(x, y) → Ancestor(x, y))",
    "∀x ∀y ∀z (Ancestor(x, y) ∧ Ancestor(y, z) → Ancestor(x, z))",
    "Parent(ada, ben)",
    "Parent(ben, cleo)",
    "Parent(cleo, dan)",
)
NEAR = ("∀x ∀y (Near(x, y) → Near(y, x))", "Near(oslo, bergen)")
CIRCLE = ("∀x (Hen(x) → Layer(x))", "∀x (Layer(x) → Hen(x))", "Hen(henrietta)", "Fox(rusty)")
PAINTER = (
    "∀x ∀a (Person(x) ∧ Paint(x, a) ∧ Portrait(a) → ∃b (WantToHang(x, b) ∧ Painting(b)))",
    "Person(ann)",
    "Paint(ann, mona)",
    "Portrait(mona)",
)
OWNERS = ("∀x (Owner(x) → ∃y (Owns(x, y) ∧ Dog(y)))", "Owner(ann)", "Owner(bob)")
ENDLESS = ("∀x (Person(x) → ∃y (Mother(y, x) ∧ Person(y)))", "Person(ann)")
PENGUIN = ("∀x (Penguin(x) → ¬Flies(x))", "Penguin(pingu)", "Flies(tweety)")
DRINK = ("∀x (Guest(x) → Tea(x) ∨ Coffee(x))", "Guest(ann)")
TWO_CATS = ("Cat(tom)", "Cat(felix)", "¬(tom = felix)")
ARITIES = ("∀x ∀y (Eats(x, y) → Eats(x))", "Eats(ann, soup)", "Eats(bob)")
# Consistent, but only in infinite worlds, so no search for a model ends. It is in no problem of the table.
UNENDING = ("∀x ∃y Less(x, y)", "∀x ¬Less(x, x)", "∀x ∀y ∀z (Less(x, y) ∧ Less(y, z) → Less(x, z))")

PROBLEMS = [
    # Horn rules
    Problem("fact", ("Human(socrates)",), "Human(socrates)", "true"),
    Problem("modus ponens", MORTAL, "Mortal(socrates)", "true"),
    Problem("a stranger", MORTAL, "Mortal(zeus)", "unknown"),
    Problem("denied consequence", MORTAL, "¬Mortal(socrates)", "false"),
    Problem("some consequence", MORTAL, "∃x Mortal(x)", "true"),
    Problem("converse", ("∀x (Human(x) → Mortal(x))", "Mortal(rex)"), "Human(rex)", "unknown"),
    Problem(
        "chained rules",
        ("∀x (Bee(x) → Insect(x))", "∀x (Insect(x) → Animal(x))"),
        "∀x (Bee(x) → Animal(x))",
        "true",
    ),
    Problem("two heads", ("∀x (Bee(x) → Insect(x) ∧ Flies(x))", "Bee(maya)"), "Flies(maya)", "true"),
    Problem("propositions", ("Rain", "Rain → Wet"), "Wet", "true"),
    Problem("no premises", (), "∀x (Cat(x) → Cat(x))", "true"),
    # Cyclic rules
    Problem("transitive", FAMILY, "Ancestor(ada, dan)", "true"),
    Problem("transitive, backwards", FAMILY, "Ancestor(dan, ada)", "unknown"),
    Problem("symmetric", NEAR, "Near(bergen, oslo)", "true"),
    Problem("symmetric, not reflexive", NEAR, "Near(oslo, oslo)", "unknown"),
    Problem("circle", CIRCLE, "Layer(henrietta)", "true"),
    Problem("circle with no way in", CIRCLE, "Layer(rusty)", "unknown"),
    # Existential heads
    Problem("existential head", PAINTER, "∃y (WantToHang(ann, y) ∧ Painting(y))", "true"),
    Problem("the witness has no name", PAINTER, "WantToHang(ann, mona)", "unknown"),
    Problem("a witness each", OWNERS, "∃y (Owns(bob, y) ∧ Dog(y))", "true"),
    Problem("witnesses may differ", OWNERS, "∃y (Owns(ann, y) ∧ Owns(bob, y))", "unknown"),
    Problem("endless witnesses", ENDLESS, "∃y ∃z (Mother(y, ann) ∧ Mother(z, y))", "true"),
    Problem("endless witnesses, no proof", ENDLESS, "Mother(ann, ann)", "unknown"),
    Problem("one for all", ("∃y ∀x Loves(x, y)",), "∀x ∃y Loves(x, y)", "true"),
    Problem("one each", ("∀x ∃y Loves(x, y)",), "∃y ∀x Loves(x, y)", "unknown"),
    # Negation
    Problem("negated head", PENGUIN, "Flies(pingu)", "false"),
    Problem("contraposition", PENGUIN, "¬Penguin(tweety)", "true"),
    Problem(
        "not known is not false",
        ("∀x (Bird(x) ∧ ¬Penguin(x) → Flies(x))", "Bird(tweety)"),
        "Flies(tweety)",
        "unknown",
    ),
    Problem("none", ("¬∃x (Cat(x) ∧ Dog(x))", "Cat(tom)"), "Dog(tom)", "false"),
    Problem("clash", (*PENGUIN, "Flies(pingu)"), "Bird(pingu)", "inconsistent"),
    Problem("a clash proves nothing", ("Cat(tom)", "Rain", "¬Rain"), "Cat(tom)", "inconsistent"),
    Problem("barber", ("∃x ∀y (Shaves(x, y) ↔ ¬Shaves(y, y))",), "Rain", "inconsistent"),
    # Disjunction, ⊕ and ↔
    Problem("either", DRINK, "Tea(ann)", "unknown"),
    Problem("elimination", (*DRINK, "¬Coffee(ann)"), "Tea(ann)", "true"),
    Problem("cases", (*DRINK, "∀x (Tea(x) ∨ Coffee(x) → Awake(x))"), "Awake(ann)", "true"),
    Problem("or allows both", (*DRINK, "Tea(ann)"), "Coffee(ann)", "unknown"),
    Problem("xor forbids both", ("Tea(ann) ⊕ Coffee(ann)", "Tea(ann)"), "Coffee(ann)", "false"),
    Problem("xor needs one", ("∀x (Odd(x) ⊕ Even(x))", "¬Odd(two)"), "Even(two)", "true"),
    Problem("iff, right to left", ("∀x (Hen(x) ↔ Layer(x))", "Layer(hetty)"), "Hen(hetty)", "true"),
    Problem("iff and xor", ("Rain ↔ Wet", "Rain ⊕ Wet"), "Rain", "inconsistent"),
    # Equality
    Problem("substitution", ("clark = superman", "Flies(superman)"), "Flies(clark)", "true"),
    Problem("two names may be one thing", ("Cat(tom)", "Cat(felix)"), "tom = felix", "unknown"),
    Problem("told apart", ("Cat(tom)", "¬Cat(rex)"), "tom = rex", "false"),
    Problem("the only one", ("∀x (King(x) → x = harald)", "King(olav)"), "olav = harald", "true"),
    # Counting
    Problem("at least two", TWO_CATS, "∃≥2 x Cat(x)", "true"),
    Problem("two names are not two things", ("Cat(tom)", "Cat(felix)"), "∃≥2 x Cat(x)", "unknown"),
    Problem("at most one", TWO_CATS, "∃≤1 x Cat(x)", "false"),
    Problem("exactly two", (*TWO_CATS, "∃=2 x Cat(x)", "Cat(kitty)"), "kitty = tom ∨ kitty = felix", "true"),
    Problem("at most is not at least", ("∃≤2 x Cat(x)",), "∃x Cat(x)", "unknown"),
    Problem("too many", ("∃≥3 x Cat(x)", "∃≤2 x Cat(x)"), "Cat(tom)", "inconsistent"),
    Problem(
        "counting under a rule",
        ("∀x (Bike(x) → ∃=2 y Wheel(y, x))", "Bike(rusty)"),
        "∃≤1 y Wheel(y, rusty)",
        "false",
    ),
    # Names
    Problem("one name, two arities", ARITIES, "Eats(ann)", "true"),
    Problem("arities stay apart", ARITIES, "∃y Eats(bob, y)", "unknown"),
    Problem("predicate and constant", ("∀x (love(x) → Good(x))", "love(love)"), "Good(love)", "true"),
    Problem("case matters", ("Polish(ann)",), "polish(ann)", "unknown"),
    Problem(
        "reserved words",
        ("∀x (assert(x) ∧ distinct(x, let) → call(x))", "assert(fof)", "distinct(fof, let)"),
        "call(fof)",
        "true",
    ),
    Problem("reserved words mean nothing", ("distinct(halt, mod)", "is(halt, mod)"), "halt = mod", "unknown"),
    Problem("accents", ("∀x (Café(x) → Crêperie(x))", "Café(zoë)"), "Crêperie(zoë)", "true"),
    Problem("accents matter", ("Café(zoë)",), "Cafe(zoë) ∨ Café(zoe)", "unknown"),
    Problem("digits", ("Born(ann, 1990)", "∀x (Born(x, 1990) → Gen2(x))"), "Gen2(ann)", "true"),
]
