"""Seeded properties that hold across the parsers and the exports."""

import random
import re
from contextlib import suppress

import pyhornedowl
import pytest
from rdflib import Graph

from nl2fol import parse, render
from nl2fol.atomic.statement import Statement, read_statement
from nl2fol.logic.errors import Inexpressible, ParseError
from nl2fol.logic.notations import FORMATS, open_theory, owl
from tests.logic.engines import e_satisfiable, export, z3_satisfiable
from tests.logic.random_axioms import random_axiom
from tests.logic.random_formulas import ODD_NAMES, random_formula

SAMPLES = {
    "dl": ["Bee ⊑ Insect ⊓ ∃make.(Honey ⊔ ¬Wax)", "Spider ≡ =8 have.Leg ⊓ ∀eat.⊤", "Hive ⊑ <7 hold.Queen"],
    "thesis": ["A x z ( ( person (x) & buys (x,z) ) -> E a ( to sing (x,a) & song (a) ) )", "kind (x)"],
}
SAMPLES["dket"] = [render(parse(text, "dl"), "dket") for text in SAMPLES["dl"][::2]]


def damaged(rng, text):
    at = rng.randrange(len(text))
    return text[:at] + rng.choice(["", *text, *'"\\\t,;\0é9']) + text[at + rng.randrange(4) :]


@pytest.mark.parametrize("notation", SAMPLES)
def test_damaged_text_is_read_or_refused(notation):
    rng, read = random.Random(0), 0
    for _ in range(1500):
        text = damaged(rng, rng.choice(SAMPLES[notation]))
        try:
            formula = parse(text, notation)
        except ParseError as error:
            assert 0 <= error.position <= len(text), text
        else:
            with suppress(Inexpressible):  # the printers take fewer names than the parsers
                assert parse(render(formula, notation), notation) == formula, text
                read += 1
    assert 100 < read < 1400


def test_a_damaged_statement_is_read_or_refused():
    rng, read = random.Random(1), 0
    lines = ["PersonX rows, xWant, to rest", "personx rows xwant to rest", "If X rows, then X wants to rest"]
    for _ in range(3000):
        with suppress(ValueError):
            assert isinstance(statement := read_statement(damaged(rng, rng.choice(lines))), Statement)
            assert statement.event and statement.relation in ("xWant", "oWant", "xEffect")
            read += 1
    assert 500 < read < 2500


@pytest.mark.parametrize("to", FORMATS)
def test_a_refused_formula_leaves_no_trace(to):
    rng = random.Random(2)
    formulas = [random_formula(rng, ODD_NAMES, rng.randrange(3), free=n % 5 == 0) for n in range(200)]
    formulas += [random_axiom(rng, ["Bee", "Wax", "Hive"]) for _ in range(30)] + [parse("Bee ⊑ Wax", "dl")]
    rng.shuffle(formulas)
    theory, text, kept = open_theory(to), "", []
    for formula in formulas:
        with suppress(Inexpressible):
            text += theory.add(formula)
            kept.append(formula)
    assert kept
    assert text + theory.close() == export(to, kept)


def test_e_and_z3_agree_on_the_exports_of_random_theories():
    rng, answers = random.Random(3), []
    for _ in range(40):
        formulas = [random_formula(rng, ["P", "q"], 2, variables="xy") for _ in range(8)]
        pair = e_satisfiable(export("tptp", formulas)), z3_satisfiable(export("smtlib", formulas))
        if None not in pair:
            assert pair[0] == pair[1], list(map(render, formulas))
            answers.append(pair[0])
    assert min(answers.count(True), answers.count(False)) > 3


def test_latex_is_balanced_and_stays_in_its_mathematics():
    rng = random.Random(4)
    for _ in range(500):
        text = render(random_formula(rng, ODD_NAMES, 3, free=True), "latex")
        depth, unescaped = 0, re.sub(r"\\.", "", text)
        for character in unescaped:
            depth += {"{": 1, "}": -1}.get(character, 0)
            assert depth >= 0, text
        assert depth == 0 and not {*unescaped} & {*"$%#&\n"}, text


@pytest.mark.parametrize("to", ["owl", "turtle"])
def test_an_ontology_in_parts_holds_the_same_axioms(monkeypatch, to):
    def loaded(text):
        if to == "turtle":
            text = Graph().parse(data=text, format="turtle").serialize(format="xml")
        return set(pyhornedowl.open_ontology_from_string(text, "ofn" if to == "owl" else "rdf").get_axioms())

    rng = random.Random(5)
    axioms = [random_axiom(rng, "ABCDEFGH", joined_roles=False) for _ in range(12)]
    source = 'a \\" _:bn1 <b> )'
    whole = export(to, axioms, source)
    monkeypatch.setattr(owl, "_FORMULAS_A_PART", 4)
    assert loaded(parts := export(to, axioms, source)) == loaded(whole)
    assert parts != whole
