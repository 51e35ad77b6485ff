"""Functions and numbers, exported and run in the real engines."""

import pytest
import rdflib

from nl2fol import parse, render
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.limits import SORT_WINDOW
from nl2fol.logic.notations import open_theory
from tests.logic.engines import (
    clingo_model,
    cvc5_satisfiable,
    e_satisfiable,
    export,
    prolog_answers,
    run,
    z3_satisfiable,
)
from tests.logic.notations.konclude import classify
from tests.logic.test_engines import MODELS, both_ways
from tests.reasoning.number_problems import ADULT, AGED, NUMBERS

each_problem = pytest.mark.parametrize("problem", NUMBERS, ids=lambda problem: problem.name)
RULES = [
    ADULT,
    "age(ann) = 18 ∧ age(bob) = 17 ∧ age(cleo) = age(bob) × 2 - -6",
    "∀x ∀y (age(x) > age(y) + 20 ∨ age(x) = age(y) + 1 → Older(x, y))",
    "∃x (Paid(ann, x) ∧ dollars(x) = 33200)",
    "∀x (∃y (Paid(x, y) ∧ dollars(y) > 30000) → Rich(x))",
    "∀x (fee(x) = 5)",
]
ANSWERS = {
    "adult(ann)": True,
    "adult(bob)": False,
    "age(cleo,40)": True,
    "older(cleo,ann)": True,
    "older(ann,bob)": True,
    "older(bob,ann)": False,
    "rich(ann)": True,
    "fee(bob,5)": True,
}


@each_problem
def test_z3(problem):
    assert [z3_satisfiable(text) for text in both_ways("smtlib", problem)] == MODELS[problem.label]


@each_problem
@pytest.mark.parametrize(("to", "language"), [("smtlib", "smt2"), ("tptp", "tptp")])
def test_cvc5(problem, to, language):
    for text, satisfiable in zip(both_ways(to, problem), MODELS[problem.label], strict=True):
        assert cvc5_satisfiable(text, language) in ([True, None] if satisfiable else [False])


def test_functions_of_things_need_no_types():
    assert e_satisfiable(export("tptp", ["∀x Old(father(x))", "father(ann) = bob", "¬Old(bob)"])) is False


def test_names_from_arithmetic_stay_names():
    text = export(
        "smtlib",
        [
            f"{name}({name}1) ∧ f({name}) > 1"
            for name in ("abs", "div", "mod", "pi", "exp", "Real", "Int", "to_real")
        ],
    )
    assert z3_satisfiable(text) and cvc5_satisfiable(text, "smt2")


def test_a_symbol_keeps_the_sorts_that_it_was_written_with():
    theory = open_theory("smtlib")
    text = "".join(theory.add(parse(AGED[0])) for _ in range(SORT_WINDOW))
    with pytest.raises(Inexpressible, match="put it first"):
        theory.add(parse(AGED[1]))
    assert z3_satisfiable(text + theory.add(parse("Age(bob, old)")) + theory.close())


def test_convert_reads_sorts_across_lines(cli):
    assert z3_satisfiable(cli("convert", "--to", "smtlib", "Cat(tom)", *AGED, "¬Adult(ann)").out) is False


def test_prolog(tmp_path):
    exact = [
        "h(ann) = 0.1 + 0.2 ∧ h(bob) = 0",
        "∀x (h(x) = 0.3 ∧ 1 / h(x) > 3 → Exact(x))",
        "∀x (1 / h(x) > 9 → Low(x))",
    ]
    answers = ANSWERS | {"exact(ann)": True, "low(_)": False}
    assert prolog_answers(tmp_path, export("prolog", RULES + exact), *answers) == list(answers.values())


def test_clingo():
    model = clingo_model(export("clingo", [*RULES, "∀x (age(x) ≥ 18 ∨ Minor(x))"]))
    assert {query: query in model for query in ANSWERS} == ANSWERS
    assert {atom for atom in model if atom.startswith("minor")} == {"minor(bob)"}
    assert clingo_model(export("clingo", ["age(ann) = 3", "age(ann) = 4"])) is None


def test_owl(tmp_path):
    formulas = [
        "∀x (Adult(x) ↔ age(x) ≥ 18)",
        "∀x (Minor(x) ↔ ¬(age(x) ≥ 18))",
        "∀x (Senior(x) → 64.5 < age(x))",
        "∀x (Teen(x) → age(x) > 12 ∧ age(x) < 18)",
        "∀x (Debutant(x) → age(x) = 18)",
        "∀x (Odd(x) → Teen(x) ∧ Senior(x))",
        "age(ann) = 34 ∧ age(bob) > 3",
        "∃x (Paid(ann, x) ∧ dollars(x) > 30000)",
    ]
    (path := tmp_path / "ages.ofn").write_text(export("owl", formulas), encoding="utf-8")
    assert classify(path) == ({("Senior", "Adult"), ("Teen", "Minor"), ("Debutant", "Adult")}, {"Odd"})
    graph = rdflib.Graph().parse(data=export("turtle", formulas), format="turtle")
    assert sorted(bound.toPython() for bound in graph.objects(None, rdflib.XSD.minExclusive)) == [
        3,
        12,
        64.5,
        30000,
    ]


def test_latex(tmp_path):
    assert (
        render(parse("age(x) ≥ 2 × (n + 0.5)"), "latex")
        == r"\mathsf{age}(x) \geq 2 \times (\mathsf{n} + 0.5)"
    )
    formulas = [text for problem in NUMBERS for text in (*problem.premises, problem.conclusion)]
    (tmp_path / "all.tex").write_text(export("latex", formulas), encoding="utf-8")
    assert (
        run("pdflatex", "texlive-latex-base", "-halt-on-error", "all.tex", cwd=tmp_path, input="").returncode
        == 0
    )


@pytest.mark.parametrize(
    ("to", "text", "reason"),
    [
        ("prolog", "age(ann) > 18", "concludes a bound"),
        ("clingo", "∀x (Member(x) → age(x) ≥ 18 ∧ Known(x))", "concludes a bound"),
        ("prolog", "Old(father(ann))", "never a function"),
        ("prolog", "father(ann) = bob", "needs equality"),
        ("prolog", AGED[1], "a function's value"),
        ("clingo", "height(ann) = 1.7", "whole numbers"),
        ("clingo", "∀x (age(x) / 2 > 3 → Old(x))", "division rounds"),
        ("owl", "height(ann) > height(bob)", "a bound on one thing"),
        ("owl", "Old(father(ann))", "a bound on one thing"),
        ("owl", "share(ann) = 1/3", "no exact decimal"),
        ("dl", ADULT, "no numbers"),
        ("dket", ADULT, "no numbers"),
        ("thesis", "Old(father(x))", "no functions"),
    ],
)
def test_refusals(to, text, reason):
    with pytest.raises(Inexpressible, match=reason):
        render(parse(text), to)
