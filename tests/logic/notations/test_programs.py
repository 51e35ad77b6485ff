"""What is particular to the Prolog and clingo exports."""

import pytest

from nl2fol import parse
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import Atom, Constant
from nl2fol.logic.limits import MANY_EXISTENTIALS
from nl2fol.logic.notations import open_theory
from tests.logic.engines import clingo_model, export, prolog_answers, run

ENDLESS = ["∀x (Person(x) → ∃y (Mother(y, x) ∧ Person(y)))", "Person(ann)"]
GENERATIONS = [
    "mother(_, ann)",
    "mother(A, ann), mother(_, A)",
    "mother(A, ann), mother(B, A), mother(_, B)",
]


def mothers(model):
    return sum(atom.startswith("mother(") for atom in model)


@pytest.mark.parametrize("to", ["prolog", "clingo"])
def test_the_bound_is_stated_where_there_are_skolem_terms(to):
    assert "\n% their depth is bounded at 2" in export(to, ENDLESS)
    assert "bounded" not in export(to, ["∀x (∃y Mother(x, y) → Parent(x))"])


def test_prolog_keeps_the_bound(tmp_path):
    text = export("prolog", ENDLESS)
    assert prolog_answers(tmp_path, text, *GENERATIONS, "fol_depth_reached") == [True, True, False, True]
    assert all(prolog_answers(tmp_path, text.replace("fol_max_depth(2)", "fol_max_depth(3)"), *GENERATIONS))


def test_clingo_keeps_the_bound():
    text = export("clingo", ENDLESS)
    assert mothers(clingo_model(text)) == 2
    assert mothers(clingo_model(text, "-c", "fol_max_depth=5")) == 5
    assert "fol_depth_reached" in clingo_model(text)


def test_a_theory_within_the_bound_says_so(tmp_path):
    formulas = ["∀x (Person(x) → ∃y Mother(y, x))", "Person(ann)"]
    assert "fol_depth_reached" not in clingo_model(export("clingo", formulas))
    assert prolog_answers(tmp_path, export("prolog", formulas), "fol_depth_reached") == [False]


def test_many_existentials_lower_clingos_bound():
    text = export(
        "clingo", [*ENDLESS, *[f"∀x (Rare(x) → ∃y Has{n}(x, y))" for n in range(MANY_EXISTENTIALS)]]
    )
    assert "\n% their depth is bounded at 1" in text
    assert mothers(clingo_model(text)) == 1


def test_only_the_same_conclusion_shares_a_witness():
    rules = ["Cook(x) → ∃y Owns(x, y)", "Baker(x) → ∃y Owns(x, y)", "Cook(x) → ∃y Owns(y, x)"]
    model = clingo_model(export("clingo", [*[f"∀x ({rule})" for rule in rules], "Cook(ann) ∧ Baker(ann)"]))
    assert {atom for atom in model if atom.startswith("owns")} == {
        "owns(ann,fol_witness(1,y_1(ann)))",
        "owns(fol_witness(1,y_2(ann)),ann)",
    }


def test_conclusions_that_differ_only_deep_down_stay_apart():
    formulas = [f"{when} → ∃x (Box(x) ∧ ∃y (In(y, x) ∧ {what}(y)))" for when, what in ["AP", "BQ"]]
    model = clingo_model(export("clingo", [*formulas, "B"]))
    assert {atom[0] for atom in model if atom[0] in "pq"} == {"q"}


def test_a_common_head_is_still_derived():
    text = export("clingo", [f"∀x (Kind{n}(x) → Animal(x)) ∧ Kind{n}(a{n})" for n in range(30)])
    assert text.count("\nanimal(") == 21
    assert {f"animal(a{n})" for n in range(30)} <= clingo_model(text)


def test_left_recursion_ends_in_prolog(tmp_path):
    text = export("prolog", ["∀x ∀y ∀z (To(x, y) ∧ To(y, z) → To(x, z))", "To(a, b)", "Other(a)", "To(b, a)"])
    queries = "findall(X-Y, to(X, Y), All), length(All, 4)", "to(a, c)"
    assert prolog_answers(tmp_path, text, *queries) == [True, False]


def test_facts_from_another_file_meet_the_rules(tmp_path):
    rules = ["∀x (Owner(x) → ∃y Owns(x, y))", "∀x Likes(x, ann)", "Owner(ann)"]
    assert {"owns(bob,fol_witness(1,y_1(bob)))", "likes(bob,ann)"} <= clingo_model(
        export("clingo", rules) + "owner(bob)."
    )
    (tmp_path / "facts.pl").write_text("owner(bob).")
    queries = f"consult('{tmp_path}/facts.pl')", "owns(bob, _)", "owns(ann, _)", "likes(X, ann), X == bob"
    assert prolog_answers(tmp_path, export("prolog", rules), *queries) == [True] * 4


def test_every_name_that_prolog_knows_can_be_a_users(tmp_path):
    known = "(member(M, [system, user]), current_predicate(M:N/A) ; current_op(_, _, N), between(1, 2, A))"
    goal = f"forall({known}, format('~w ~w~n', [N, A])), halt"
    listed = run("swipl", "swi-prolog-nox", "-q", "-f", "none", "-g", goal, input="").stdout.splitlines()
    pairs = {tuple(line.rsplit(" ", 1)) for line in listed if line[0].isalpha()}
    pairs |= {("member", "2"), ("maplist", "2"), ("main", "0"), ("portray", "1"), ("end_of_file", "0")}
    facts = [Atom(name, (Constant(name),) * int(arity)) for name, arity in sorted(pairs)]
    assert len(facts) > 500
    assert prolog_answers(tmp_path, export("prolog", [*facts, "Last"]), "last", "1 is 2") == [True, False]


@pytest.mark.parametrize(
    ("to", "formula", "reason"),
    [
        ("prolog", "∀x (Cat(x) → ¬Dog(x))", "needs negation"),
        ("prolog", "∀x (Cat(x) ∧ ¬Wild(x) → Pet(x))", "needs a choice"),
        ("prolog", "∃x (Cat(x) ∧ (Pet(x) ∨ Wild(x)))", "needs a choice"),
        ("prolog", "tom = felix", "needs equality"),
        ("clingo", "∃x Cat(x) ∧ ∃≥2 x Cat(x)", "needs equality"),
        ("clingo", "Cat(tom) ∧ Cat(x)", "'x' is free"),
        ("tptp", "Cat(tom) ∧ Cat(x)", "'x' is free"),
        ("smtlib", "Cat(tom) ∧ Cat(x)", "'x' is free"),
    ],
)
def test_a_refusal_leaves_the_theory_as_it_was(to, formula, reason):
    theory = open_theory(to)
    with pytest.raises(Inexpressible, match=reason):
        theory.add(parse(formula))
    assert theory.add(parse("∃x cat(x)")) + theory.close() == export(to, ["∃x cat(x)"])
