import random
import re

import pytest

from nl2fol import parse, render
from nl2fol.logic.errors import Inexpressible, ParseError
from nl2fol.logic.formula import (
    And,
    Atom,
    Constant,
    Count,
    Equal,
    Exists,
    ForAll,
    Iff,
    Implies,
    Not,
    Or,
    Variable,
    Xor,
)
from tests.logic.published import published_texts
from tests.logic.random_formulas import ODD_NAMES, random_formula

A, B, C = Atom("A"), Atom("B"), Atom("C")
x, y = Variable("x"), Variable("y")
Px, Qx = Atom("P", (x,)), Atom("Q", (x,))


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("¬A ∧ B", And((Not(A), B))),
        ("A ∧ B ∧ C", And((A, B, C))),
        ("(A ∧ B) ∧ C", And((And((A, B)), C))),
        ("A ∨ B ∧ C", Or((A, And((B, C))))),
        ("A ⊕ B ∨ C", Xor(A, Or((B, C)))),
        ("A ⊕ B → C", Implies(Xor(A, B), C)),
        ("A ↔ B → C", Iff(A, Implies(B, C))),
        ("A → B → C", Implies(A, Implies(B, C))),
        ("A ⊕ B ⊕ C", Xor(Xor(A, B), C)),
        ("A ↔ B ↔ C", Iff(Iff(A, B), C)),
        ("∀x ∀y R(x, y)", ForAll((x, y), Atom("R", (x, y)))),
        ("∃x (x ≠ tom)", Exists((x,), Not(Equal(x, Constant("tom"))))),
        ("∃≥2 x P(x)", Count("≥", 2, x, Px)),
        ("∀x (P(x)) → Q(x)", Implies(ForAll((x,), Px), Qx)),
        ("R(x, a)", Atom("R", (x, Constant("a")))),
        ('R("x", ?a)', Atom("R", (Constant("x"), Variable("a")))),
        ("∀cat P(cat)", ForAll((Variable("cat"),), Atom("P", (Variable("cat"),)))),
        (r'"a \"b\" \\ \u{a}"', Atom('a "b" \\ \n')),
    ],
)
def test_the_tree(text, tree):
    assert parse(text) == tree


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("all x (Cat(x) & ~Wild(x) -> Pet(x) | Stray(x))", "∀x (Cat(x) ∧ ¬Wild(x) → Pet(x) ∨ Stray(x))"),
        ("forall x, y: [R(x,y) <=> !R(y,x)]", "∀x ∀y (R(x, y) ↔ ¬R(y, x))"),
        ("exists x.(-P(x) /\\ x != tom)", "∃x (¬P(x) ∧ x ≠ tom)"),
        ("(A xor B) ⟷ (A <~> C)", "A ⊕ B ↔ A ⊕ C"),
        ("∀x∃yR(x,y)", "∀x ∃y R(x, y)"),
        ("∃!x P(x)", "∃=1 x P(x)"),
        ("exists>=2 x P(x)", "∃≥2 x P(x)"),
        ("exists <= 10 x P(x)", "∃≤10 x P(x)"),
        ("¬(a == b)", "a ≠ b"),
        ("A ∨ B ∧ C", "A ∨ (B ∧ C)"),
        ("Rain → Wet.", "Rain → Wet"),
        ("Runs(ann, 42.195) ∧ Knows(o’neil, c++)", "Runs(ann, 42.195) ∧ Knows(o'neil, c++)"),
        ("Hero(iron  duke)", 'Hero("iron duke")'),
        ("Isle(“St. Kitts”)", 'Isle("St. Kitts")'),
        ("\ufeffCafe\u0301(zoë)\xa0", "Café(zoë)"),
        # A scope without brackets reaches as far as its variable is used.
        ("∀x P(x) → Q(x)", "∀x (P(x) → Q(x))"),
        ("∀x P(x) → Rain", "∀x P(x) → Rain"),
        ("∀x P(x) → ∀x Q(x)", "∀x P(x) → ∀x Q(x)"),
        ("∃x P(x) ∧ Q(x) → Rain", "∃x (P(x) ∧ Q(x)) → Rain"),
        ("¬∃x P(x) ∧ Q(x)", "¬∃x (P(x) ∧ Q(x))"),
        ("∀x P(x) → (Rain ↔ Q(x)) ↔ Wet", "∀x (P(x) → (Rain ↔ Q(x))) ↔ Wet"),
        ("∀x ∃y R(x, y) ∧ P(y) → ∃y Q(y)", "∀x ∃y (R(x, y) ∧ P(y)) → ∃y Q(y)"),
        ("Rain ∧ ∃x P(x) → Q(x)", "Rain ∧ ∃x P(x) → Q(?x)"),
        ("(∀x P(x) ∧ Rain) ∨ (Wet ∧ Q(x))", "(∀x P(x) ∧ Rain) ∨ (Wet ∧ Q(?x))"),
        ("(∀x P(x)) → Q(x)", "∀x P(x) → Q(?x)"),
    ],
)
def test_spellings(typed, printed):
    assert render(parse(typed)) == printed


@pytest.mark.parametrize(
    ("marked", "reason"),
    [
        ("‸", "expected a formula but found the end"),
        ("Cat(tom) ∧‸ ", "expected a formula but found the end"),
        ("Cat(tom) ∧ ‸∨ Rain", "expected a formula but found '∨'"),
        ("Cat(tom) ‸Dog(rex)", "expected a connective but found 'Dog'"),
        ("Cat(tom)‸. Dog(rex)", "expected a connective but found '.'"),
        ("∀x ‸(Cat(x) → Pet(x)", "this bracket is never closed"),
        ("Cat(tom)‸)", "this bracket closes nothing"),
        ("[Rain‸)", "expected a connective or ']'"),
        ("Cat(‸)", "expected a variable or a constant"),
        ("Owns(ann, ‸)", "expected a variable or a constant"),
        ("∀x ∀y Owns(x ‸y)", "expected ',' or ')'"),
        ("∀‸(Cat(x))", "expected a variable after ∀"),
        ('Cat(‸"tom)', "this quote is never closed"),
        (r'Cat(‸"a\n")', "the escapes in a quoted name"),
        (r'Cat(‸"\u{110000}")', "the escapes in a quoted name"),
        ("‸∃≥2 x, y R(x, y)", "a counting quantifier takes one variable"),
        ("∀x (‸x ∧ Rain)", "x is a variable here"),
    ],
)
def test_faults(marked, reason):
    with pytest.raises(ParseError, match=re.escape(reason)) as caught:
        parse(marked.replace("‸", ""))
    assert caught.value.position == marked.index("‸")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Cat(tom)\t∧ )", ["column 12", "  Cat(tom) ∧ )", "             ^"]),
        ("猫(tom) )", ["column 8", "  猫(tom) )", "          ^"]),
        ("A ∧ " * 50 + ")", ["column 201", "  " + "A ∧ " * 15 + ")", " " * 62 + "^"]),
    ],
)
def test_the_caret_is_under_the_fault(text, shown):
    with pytest.raises(ValueError) as caught:
        parse(text)
    assert str(caught.value).split(" at ")[1].split("\n") == shown


@pytest.mark.parametrize("names", [["P", "q", "x", "y", "a"], ODD_NAMES], ids=["plain", "odd"])
def test_printing_then_parsing_is_the_identity(names):
    rng = random.Random(0)
    for _ in range(3000):
        formula = random_formula(rng, rng.sample(names, 4), 6, free=True)
        text = render(formula)
        assert parse(text) == formula, text
        assert text.isprintable()


def test_a_damaged_formula_is_read_or_refused():
    rng = random.Random(1)
    read = 0
    for _ in range(3000):
        text = render(random_formula(rng, ["P", "x", "all", "a b"], 4, free=True))
        at = rng.randrange(len(text))
        text = text[:at] + rng.choice(["", *'()[]∀∃¬∧→=≠,."?\\!2 x']) + text[at + rng.randrange(3) :]
        try:
            formula = parse(text)
        except ParseError as error:
            assert 0 <= error.position <= len(text)
        else:
            assert parse(render(formula)) == formula, text
            read += 1
    assert 100 < read < 2900


@pytest.mark.parametrize("to", ["unicode", "tptp", "smtlib", "prolog", "clingo", "latex"])
@pytest.mark.parametrize("tree", [And(()), Or((A,)), Count("≥", -1, x, Px), ForAll((), A)], ids=repr)
def test_an_ill_formed_tree_is_refused(tree, to):
    with pytest.raises(Inexpressible, match="not a well-formed part"):
        render(tree, to)


def signs_and_names(text):
    return re.sub(r'[\s()"?]', "", text.rstrip(". ").translate(str.maketrans("⟷^’", "↔∧'")))


@pytest.mark.parametrize(
    ("name", "formulas", "unbalanced", "otherwise_malformed"),
    [("folio-train", 1648, 7, 1), ("malls_sample", 1997, 0, 0)],
)
def test_published_formulas(public_data, name, formulas, unbalanced, otherwise_malformed):
    texts = published_texts(public_data, name)
    balanced = []
    for text in texts:
        try:
            formula = parse(text)
        except ParseError as error:
            assert str(error).endswith("^")
            balanced.append(text.count("(") == text.count(")"))
        else:
            assert parse(render(formula)) == formula
            assert signs_and_names(render(formula)) == signs_and_names(text)
    assert (len(texts), balanced.count(False), sum(balanced)) == (formulas, unbalanced, otherwise_malformed)
