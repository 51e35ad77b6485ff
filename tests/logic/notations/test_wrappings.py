"""Formulas as language models write them."""

import json

import pytest

from nl2fol import parse, prove, render

RULE = "∀x (Man(x) → Mortal(x))"


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        (r"\forall x (Man(x) \rightarrow Mortal(x))", RULE),
        (r"$\forall x\, \big(\text{Man}(x) \implies \mathrm{Mortal}(x)\big)$.", RULE),
        (r"\[ \forall x \left( \text{Man(x)} \to Mortal(x) \right) \]", RULE),
        (r"1. & \forall x (Man(x) \Rightarrow Mortal(x)) \quad \text{(All men die)} \\", RULE),
        (r"∀x (Man(x) $\to$ Mortal(x))", RULE),
        (r"\exists x_{1}\text{Has\_Fur}(x_1, \text{New York})", '∃x_1 Has_Fur(x_1, "New York")'),
        (r"\exists! x (x \neq a \land \lnot P(x))", "∃=1 x (x ≠ a ∧ ¬P(x))"),
        (f"```fol\n{RULE}\n```", RULE),
        (f"**Premise 1:** `{RULE}` (All men are mortal.)", RULE),
        (f"2) {RULE}  # all men (so far) die", RULE),
        (f"P3: {RULE} ::: All men are mortal.", RULE),
        (f"{RULE} // rule", RULE),
        (f"- ${RULE}$ — All men die", RULE),
        ('(4) Tag("a # b") % a tag', 'Tag("a # b")'),
        ("fof(a, axiom, man(socrates)).", "man(socrates)"),
        ("fof(a, axiom, ! [X,Y] : (p(X,y) => ~ q(Y))). % why", '∀X ∀Y (p(X, "y") → ¬q(Y))'),
        ("?[X]: (p(X) & X != 'New York')", '∃X (p(X) ∧ X ≠ "New York")'),
        ("![X]: p(X) => q(X)", "(∀X p(X)) → q(?X)"),
        ("cnf(c, axiom, ~p(X) | q(X)).", "∀X (¬p(X) ∨ q(X))"),
        ("Likes (Tom Smith)", 'Likes("Tom Smith")'),
        ("P ^ ~Q", "P ∧ ¬Q"),
    ],
)
def test_read(written, plain):
    assert parse(written) == parse(plain)


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        (r"\forall x~P(x)", "'not' or a space"),
        ("$P^Q$", "superscript"),
        (r"\neg P(a) & \text{Premise}", "column"),
        (r"\forall x \in S\, P(x)", r"\\in is not read"),
        (r"- \neg P(a)", "bullet"),
        ("- P(a) # a fact", "bullet"),
        ("f(a) = b % 2", "expected"),
        ("f(a) = b // size", "expected"),
        ("Rich(tom) (if he works)", "expected"),
        (r"Rich(tom) \quad \text{if he works}", "expected"),
        ("Cost(a, $5) ∧ Cost(b, $6)", "expected"),
        ("```\nP(a) # one\nQ(a)\n```", "expected"),
        ("Rich(tom) (Unless he is ill)", "expected"),
        (r"\text{not}(P(a))", "for 'not'"),
        ("Conclusion: P(a)", "expected"),
        ("fof(g, conjecture, p(a)).", "as the conclusion"),
        ("fof(a, axiom, p <= q).", "'<=' is not read"),
        ("fof(a, axiom, $true).", "is not read"),
    ],
)
def test_nothing_is_guessed(written, reason):
    with pytest.raises(ValueError, match=reason):
        parse(written)


@pytest.mark.parametrize("text", [RULE, "∃≥2 x (P(x) ⊕ ¬Q(x, ann))", "∀x (age(x) ≥ 18 ↔ Has_Id(x))"])
def test_the_latex_export_reads_back(text):
    assert parse(render(parse(text), "latex")) == parse(text)


LISTINGS = [
    f"```\n# the rule\n1. {RULE}  # All men die. All of them.\n2. Man(tom)  // Tom is a man\n```\n",
    "$$\n\\begin{aligned}\n& \\forall x (\\text{Man}(x) \\to \\text{Mortal}(x)) \\\\\n"
    "& \\text{Man}(\\text{tom})\n\\end{aligned}\n$$\n",
    f"- ${RULE}$\n- `Man(tom)` (Tom is a man.)\n",
    "% men\nfof(a, axiom,\n  ![X]: ('Man'(X) % so\n   => 'Mortal'(X))).\nfof(b, axiom, 'Man'(tom)).\n",
]


@pytest.mark.parametrize("listing", LISTINGS)
@pytest.mark.parametrize("notation", ["english", "unicode"])
def test_a_listing_is_proved_from(cli, listing, notation):
    goal = "fof(g, conjecture, 'Mortal'(tom))." if "fof" in listing else r"Conclusion: $\text{Mortal}(tom)$"
    result = cli("prove", goal, "--from", notation, "--json", stdin=listing)
    found = json.loads(result.out)
    assert (found["label"], len(found["used"]), result.err) == ("true", 2, "")


@pytest.mark.parametrize("listing", LISTINGS)
def test_a_listing_is_converted(cli, listing):
    assert cli("convert", "--to", "unicode", stdin=listing).out.replace("X", "x") == f"{RULE}\nMan(tom)\n"


def test_a_premise_may_be_a_listing():
    assert prove([LISTINGS[0]], "```\nMortal(tom)\n```").label == "true"


def test_code_is_still_skipped_and_a_slip_in_logic_is_not(cli):
    assert cli("check", stdin="P(a)\n\n```\nmake && run(a\n```\n").out == "consistent\n"
    assert "line 4" in cli("check", stdin="P(a)\n\n```\n∀x (¬P(x)\n```\n").err


def test_a_conjecture_is_no_premise(cli):
    assert cli("prove", "p", stdin="fof(g, conjecture, p).").out.startswith("untranslated")
