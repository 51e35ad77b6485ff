"""Problems with functions and numbers, and with large counts, whose answers are known."""

from tests.reasoning.problems import Problem

ADULT = "∀x (age(x) ≥ 18 → Adult(x))"
AGED = ("Age(ann, 18)", "∀x ∀n (Age(x, n) ∧ n ≥ 18 → Adult(x))")
PAID = ("∃x (Paid(ann, x) ∧ dollars(x) = 33200)",)
TALLER = ("height(ann) = height(bob) + 0.05", "height(bob) = 1.7")
NUMBERS = [
    Problem("on the bound", (ADULT, "age(ann) = 18"), "Adult(ann)", "true"),
    Problem("under the bound", (ADULT, "age(ann) = 17.5"), "Adult(ann)", "unknown"),
    Problem("backwards", (ADULT, "¬Adult(ann)"), "age(ann) > 20", "false"),
    Problem("bounds clash", ("age(ann) > 18", "age(ann) < 16"), "Rain", "inconsistent"),
    Problem("an amount", PAID, "∃x (Paid(ann, x) ∧ dollars(x) > 30000)", "true"),
    Problem("a difference", TALLER, "height(ann) = 1.75", "true"),
    Problem("exact thirds", ("share(ann) = 1/3",), "3 × share(ann) - 2 = -1", "true"),
    Problem("alike, then a number", ("h(ann) = h(bob)", "h(bob) / 2 > 1"), "h(ann) ≤ 2", "false"),
    Problem("two places", ("∀w (Ideal(w) → age(w, ann) ≥ 13)", "age(now, ann) = 9"), "Ideal(now)", "false"),
    Problem("a function of things", ("∀x Old(father(x))", "father(ann) = bob"), "Old(bob)", "true"),
    Problem("fathers differ", ("Old(father(ann))",), "Old(father(bob))", "unknown"),
    Problem("a numeral as a number", AGED, "Adult(ann)", "true"),
    Problem("a named number", ("limit > 50", "cost(box) ≥ limit"), "cost(box) > 49", "true"),
    Problem("numbers are dense", (), "∃n (n > 1 ∧ n < 2)", "true"),
    Problem("numerals elsewhere are names", ("age(ann) > 1", "Room(1)"), "1 = 2", "unknown"),
    Problem("function and predicate", ("age(ann) = 3", "age(ann)"), "age(bob)", "unknown"),
]

COUSINS = "∃{} x (Cousin(x) ∧ Has(ann, x))".format
SMOKERS = "∃{} x ({}Guest(x) ∧ Smokes(x))".format
PASSWORDS = "∀x (Password(x) → ∃≥8 y (Character(y) ∧ Has(x, y)))"
HAS = "∃{} y (Character(y) ∧ Has(foo, y))".format
CLASS = ("∃={} x Boy(x)", "∃=20 x Girl(x)", "∀x (Child(x) ↔ Boy(x) ⊕ Girl(x))", "¬∃x (Boy(x) ∧ Girl(x))")
COUNTS = [
    Problem("fewer", (COUSINS("≥30"),), COUSINS("≥25"), "true"),
    Problem("more", (COUSINS("≥30"),), COUSINS("≥31"), "unknown"),
    Problem("thousands", (COUSINS("≥5000"),), COUSINS("≥4999"), "true"),
    Problem("thousands more", (COUSINS("≥5000"),), COUSINS("≥6000"), "unknown"),
    Problem("too few", (COUSINS("=5000"),), COUSINS("≤4999"), "false"),
    Problem("some", (COUSINS("≥5000"),), "∃x Cousin(x)", "true"),
    Problem("the young ones", (SMOKERS("≤12", ""),), SMOKERS("≤12", "Young(x) ∧ "), "true"),
    Problem("the old ones too", (SMOKERS("≤12", "Young(x) ∧ "),), SMOKERS("≤12", ""), "unknown"),
    Problem("by a rule", (COUSINS("≥300"), "∀x (Cousin(x) → Kin(x))"), "∃≥200 y Kin(y)", "true"),
    Problem("under a rule", (PASSWORDS, HAS("=6")), "Password(foo)", "false"),
    Problem("under a rule, enough", (PASSWORDS, HAS("=8")), "Password(foo)", "unknown"),
    Problem("a sum", tuple(each.format(130) for each in CLASS), "∃=150 x Child(x)", "true"),
    Problem("many are not one", (COUSINS("≥500"),), "∀x ∀y (Cousin(x) ∧ Cousin(y) → x = y)", "false"),
    Problem("with numbers", ("∃≥40 x (age(x) > 30)",), "∃≥35 x (age(x) > 18)", "true"),
]
