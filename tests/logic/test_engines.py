"""Every engine that can express a problem gives its known answer."""

import random

import pytest

from nl2fol import parse
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import Atom, Constant, Implies, Not
from tests.logic.engines import clingo_model, e_satisfiable, export, prolog_answers, z3_satisfiable
from tests.logic.published import published_texts
from tests.logic.random_formulas import ODD_NAMES, random_formula
from tests.reasoning.problems import PROBLEMS

each_problem = pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.name)

# Whether the premises have a model with the conclusion, and with its negation.
MODELS = {
    "true": [True, False],
    "false": [False, True],
    "unknown": [True, True],
    "inconsistent": [False, False],
}
BREAKOUTS = [
    f"a {mark}{end}{code}{end}"
    for mark in ["", "%*", "*% */ /*", "\\", '| "']
    for end in ["\n", "\r", "\r\n", "\x0b", "\x0c", "\x85", "\u2028", "\0"]
    for code in ["(assert false)", "fof(no, axiom, $false).", ":- cat(tom).", ":- halt(3)."]
]


def both_ways(to, problem):
    conclusion = parse(problem.conclusion)
    return [export(to, [*problem.premises, claim]) for claim in (conclusion, Not(conclusion))]


def uses(signs, problem):
    return any(sign in text for sign in signs for text in (*problem.premises, problem.conclusion))


@each_problem
def test_z3(problem):
    assert [z3_satisfiable(text) for text in both_ways("smtlib", problem)] == MODELS[problem.label]


@each_problem
def test_e(problem):
    for text, satisfiable in zip(both_ways("tptp", problem), MODELS[problem.label], strict=True):
        # E must find every proof. Its search for one that does not exist need not end.
        assert e_satisfiable(text) in ([True, None] if satisfiable else [False])


@each_problem
def test_clingo(problem):
    if uses("=≠≥≤", problem):
        with pytest.raises(Inexpressible, match="equality"):
            both_ways("clingo", problem)
    else:
        found = [clingo_model(text) is not None for text in both_ways("clingo", problem)]
        assert found == MODELS[problem.label]


@each_problem
def test_prolog(problem, tmp_path):
    formulas = [*problem.premises, Implies(parse(problem.conclusion), Atom("Proved"))]
    try:
        text = export("prolog", formulas)
    except Inexpressible:
        assert uses("=≠≥≤¬∨⊕", problem) or "∀" in problem.conclusion
    else:
        assert prolog_answers(tmp_path, text, "proved") == [problem.label == "true"]


def test_clingo_agrees_with_z3_on_random_theories():
    rng = random.Random(1)
    decided = {True: 0, False: 0}
    for _ in range(400):
        formulas = [random_formula(rng, ["p", "q"], 5, variables="xy", equality=False) for _ in range(4)]
        expected = z3_satisfiable(export("smtlib", formulas))
        model = clingo_model(export("clingo", formulas))
        if expected is not None and "fol_depth_reached" not in (model or ()):
            assert (model is not None) == expected, list(map(str, formulas))
            decided[expected] += 1
    assert min(decided.values()) > 30


def test_prolog_agrees_with_z3_on_random_theories(tmp_path):
    rng = random.Random(2)

    def horn():
        while True:
            formula = random_formula(rng, ["p", "q"], 5, variables="xy", equality=False)
            try:
                export("prolog", [formula])
            except Inexpressible:
                continue
            return formula

    queries = {"p": "p", "q(p)": "q(p)", "p(q, p)": "p(q, p)", "q(X, X)": "∃x q(x, x)", "p(_)": "∃x p(x)"}
    mentions = parse("p ∧ q(p) ∧ p(q, p) ∧ q(q, q) ∧ p(p) → r")
    seen = set()
    for _ in range(25):
        formulas = [mentions, *[horn() for _ in range(6)]]
        cut, *answers = prolog_answers(tmp_path, export("prolog", formulas), "fol_depth_reached", *queries)
        for answer, query in zip(answers, queries.values(), strict=True):
            countered = z3_satisfiable(export("smtlib", [*formulas, Not(parse(query))]))
            if countered is not None and (answer or not cut):
                assert answer != countered, (query, list(map(str, formulas)))
                seen.add(answer)
    assert seen == {True, False}


@pytest.fixture(scope="module")
def odd_facts():
    """A different fact for each name, as a predicate of each arity and as a constant."""
    atoms = [Atom(name, (Constant("c"),) * arity) for name in ODD_NAMES for arity in range(3)]
    return atoms + [Atom("holds", (Constant(name),)) for name in ODD_NAMES]


@pytest.mark.parametrize("to", ["smtlib", "tptp", "clingo", "prolog"])
def test_odd_names_load_and_stay_apart(to, odd_facts, tmp_path):
    facts = export(to, odd_facts)
    if to == "smtlib":
        assert z3_satisfiable(facts)
        lines = [line for line in facts.split("\n") if line.startswith("(assert")]
    elif to == "tptp":
        assert e_satisfiable(facts)
        lines = [line.split(", axiom,")[1] for line in facts.split("\n") if line.startswith("fof(")]
    elif to == "clingo":
        lines = clingo_model(facts)
    else:
        lines = [line[:-1] for line in facts.split("\n") if line[:1].isalpha()]
        assert all(prolog_answers(tmp_path, facts, *lines))
    assert len(set(lines)) == len(odd_facts)


def test_odd_variables_load():
    rng = random.Random(3)
    formulas = [random_formula(rng, ODD_NAMES, 4, equality=False) for _ in range(60)]
    harmless = [Implies(Atom("never"), formula) for formula in formulas]
    assert z3_satisfiable(export("smtlib", harmless))
    assert clingo_model(export("clingo", harmless)) is not None
    assert e_satisfiable(export("tptp", harmless)) is not False


@pytest.mark.parametrize("to", ["smtlib", "tptp", "clingo", "prolog"])
def test_folio_loads_as_one_theory(to, public_data, cli, tmp_path):
    # The stories contradict one another, so each premise gets a condition that does not hold.
    premises = [f"Believed → ({text})" for text in published_texts(public_data, "folio-train")]
    result = cli("convert", "--to", to, *premises, "Last")
    assert result.out.count("Believed → ") > 1000
    if to == "smtlib":
        assert z3_satisfiable(result.out + "(assert (not Believed))")
    elif to == "tptp":
        assert e_satisfiable(result.out + "fof(goal, axiom, ~ last).") is False
    elif to == "clingo":
        assert "last" in clingo_model(result.out)
    else:
        assert prolog_answers(tmp_path, result.out, "last", "believed") == [True, False]


@pytest.mark.parametrize("to", ["smtlib", "tptp", "clingo", "prolog", "latex"])
def test_a_source_stays_one_comment_line(to):
    plain = export(to, ["Cat(tom)"], "a").splitlines()
    for source in BREAKOUTS:
        lines = export(to, ["Cat(tom)"], source).splitlines()
        (changed,) = [line for line, old in zip(lines, plain, strict=True) if line != old]
        assert changed.startswith(("% a", "; a", "% Source: a")) and changed.isprintable()


def test_engines_ignore_what_a_source_says(tmp_path):
    source = "* " + "".join(BREAKOUTS) + " é %* \\"
    assert z3_satisfiable(export("smtlib", ["Cat(tom)"], source))
    assert z3_satisfiable(export("smtlib", ["Cat(tom)", "¬Cat(tom)"], source)) is False
    assert clingo_model(export("clingo", ["Cat(tom)"], source)) == {"cat(tom)"}
    assert e_satisfiable(export("tptp", ["Cat(tom)"], source))
    assert e_satisfiable(export("tptp", ["Cat(tom)", "¬Cat(tom)"], source)) is False
    assert prolog_answers(tmp_path, export("prolog", ["Cat(tom)"], source), "cat(tom)") == [True]
