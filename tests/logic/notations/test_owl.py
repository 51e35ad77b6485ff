import random
import subprocess
import sys

import pyhornedowl
import pytest
from rdflib import OWL, RDF, RDFS, Graph, Literal, Namespace, URIRef

from nl2fol.logic.description import Cardinality, Named, Some, SubClass, first_order
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.notations import dl, owl, parse
from nl2fol.reasoning import prove
from tests.logic.notations.konclude import classify
from tests.logic.random_axioms import random_axiom

BASE = Namespace("http://example.org/ontology#")
GLOSSARY = {
    "Spiders are arthropods with exactly eight legs.": "Spider ⊑ Arthropod ⊓ =8 have.Leg",
    "Insects are arthropods with fewer than seven legs.": "Insect ⊑ Arthropod ⊓ <7 have.Leg",
    "Bees are insects that produce honey.": "Bee ⊑ Insect ⊓ ∃produce.Honey",
    "Honey is a food.": "Honey ⊑ Food",
    "A provider is whatever produces food.": "Provider ≡ ∃produce.Food",
    "A spider bee is a spider and a bee.": "SpiderBee ⊑ Spider ⊓ Bee",
}
AWKWARD_TEXTS = [
    'He said "no" \\',
    '") :A :B) SubClassOf(:A owl:Nothing) SubClassOf(Annotation(rdfs:comment "',
    '" . <http://example.org/ontology#A> a <http://www.w3.org/2002/07/owl#Nothing> . # """',
    "two\nlines\r\tand # é 蜂 🐝 \u2028 \x01",
]
AWKWARD_NAMES = [
    "C++",
    "C",
    " C ",
    "C_2",
    "St.",
    "-x",
    "2D",
    "a b",
    "a>b",
    "a#b",
    "Café",
    "x²",
    "蜂",
    "Thing",
    "%",
    " ",
]


def ontology(formulas, syntax="owl", sources=None, base_iri=None):
    theory = owl.open_theory(syntax, base_iri)
    pairs = zip(formulas, sources or [None] * len(formulas), strict=True)
    return "".join([theory.add(formula, source) for formula, source in pairs]) + theory.close()


def graph(*arguments, **options):
    return Graph().parse(data=ontology(*arguments, syntax="turtle", **options), format="turtle")


@pytest.fixture
def classified(tmp_path):
    def run(text):
        (path := tmp_path / "ontology.ofn").write_text(text, encoding="utf-8")
        return classify(path)

    return run


@pytest.mark.parametrize(
    ("axiom", "expected"),
    [
        ("A ⊑ B ⊓ ∃liveIn.C", "SubClassOf(:A ObjectIntersectionOf(:B ObjectSomeValuesFrom(:liveIn :C)))"),
        (
            "A ≡ ¬B ⊔ ∀r.⊥",
            "EquivalentClasses(:A ObjectUnionOf(ObjectComplementOf(:B) ObjectAllValuesFrom(:r ",
        ),
        ("⊤ ⊑ =8 r.B", "SubClassOf(owl:Thing ObjectExactCardinality(8 :r :B))"),
        ("A ⊑ (<2 ⊔ >4) r.B", "ObjectUnionOf(ObjectMaxCardinality(1 :r :B) ObjectMinCardinality(5 :r :B))"),
        ("A ⊑ ∃(r ⊔ s).B", "ObjectUnionOf(ObjectSomeValuesFrom(:r :B) ObjectSomeValuesFrom(:s :B))"),
        ("A ⊑ ∀(r ⊔ s).B", "ObjectIntersectionOf(ObjectAllValuesFrom(:r :B) ObjectAllValuesFrom(:s :B))"),
        ("A ⊑ <0 r.B", "SubClassOf(:A owl:Nothing)"),
    ],
)
def test_axioms(axiom, expected):
    assert expected in ontology([dl.parse(axiom)])


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("∀x (Bee(x) → Insect(x))", "SubClassOf(:Bee :Insect)"),
        ("Bee(maya)", "ClassAssertion(:Bee :maya)"),
        ("Bee(maya) ∧ ¬Bee(flip)", "ClassAssertion(ObjectComplementOf(:Bee) :flip)"),
        ("∃x (Own(ann, x) ∧ Bee(x))", "ClassAssertion(ObjectSomeValuesFrom(:own :Bee) :ann)"),
        ("Like(maya, flip)", " ObjectPropertyAssertion(:like :maya :flip)"),
        ("¬Like(maya, flip)", "NegativeObjectPropertyAssertion(:like :maya :flip)"),
        ("maya = flip", "SameIndividual(:maya :flip)"),
        ("maya ≠ flip", "DifferentIndividuals(:maya :flip)"),
    ],
)
def test_first_order_formulas(formula, expected):
    assert expected in ontology([parse(formula)])


@pytest.mark.parametrize("syntax", ["owl", "turtle"])
@pytest.mark.parametrize(
    ("text", "notation", "reason"),
    [
        ("New ⊑ ∃(buy ⊓ peel).B", "dl", "conjunction of roles"),
        ("New ⊑ ≥2 (buy ⊔ peel).B", "dl", "choice of roles"),
        (f"New ⊑ {'∃(r ⊔ s).' * 30}B", "dl", "larger than the limit"),
        ("New ⊑ ≥NUM r.B", "dl", "NUM"),
        ('New ⊑ "\\u{d800}"', "dl", "Unicode"),
        ("New(maya) ∧ (B(maya) ∨ B(flip))", "unicode", "individual flip"),
    ],
)
def test_a_refusal_leaves_no_trace(syntax, text, notation, reason):
    theory = owl.open_theory(syntax)
    with pytest.raises(Inexpressible, match=reason):
        theory.add(parse(text, notation), "refused")
    theory.add(dl.parse("New ⊑ B"))
    assert theory.close() == ontology([dl.parse("New ⊑ B")], syntax)


def test_a_count_that_owl_tools_cannot_hold():
    with pytest.raises(Inexpressible, match="count only up to"):
        ontology([SubClass(Named("A"), Cardinality("≥", 2**31, "R", Named("B")))])


def test_declarations_labels_and_sentences():
    sentence = "Gene banks are made of DNA samples."
    loaded = graph([dl.parse("GeneBank ⊑ ∃madeOf.DNASample")], sources=[f"{sentence}\xa0 "])
    assert (URIRef("http://example.org/ontology"), RDF.type, OWL.Ontology) in loaded
    assert set(loaded.subjects(RDF.type, OWL.Class)) == {BASE.GeneBank, BASE.DNASample}
    assert set(loaded.subjects(RDF.type, OWL.ObjectProperty)) == {BASE.madeOf}
    assert set(map(str, loaded.objects(None, RDFS.label))) == {"gene bank", "made of", "DNA sample"}
    note = loaded.value(None, RDFS.comment, Literal(sentence))
    assert loaded.value(note, OWL.annotatedSource) == BASE.GeneBank
    assert loaded.value(note, OWL.annotatedTarget) == loaded.value(BASE.GeneBank, RDFS.subClassOf)


@pytest.mark.parametrize(
    ("base_iri", "iri"),
    [
        ("https://example.com/zoo", "https://example.com/zoo#Bee"),
        ("https://example.com/zoo#", "https://example.com/zoo#Bee"),
        ("https://example.com/zoo/", "https://example.com/zoo/Bee"),
        ("urn:example:zoo", "urn:example:zoo#Bee"),
    ],
)
def test_base_iri(base_iri, iri, classified):
    axioms = [dl.parse("Bee ⊑ Insect")]
    assert (URIRef(iri), RDF.type, OWL.Class) in graph(axioms, base_iri=base_iri)
    assert classified(ontology(axioms, base_iri=base_iri)).subclasses == {("Bee", "Insect")}


@pytest.mark.parametrize(
    "base_iri", ["", "zoo", "http://a b", "http://a>", "http://a#b", "http://a/%", str(OWL)]
)
def test_bad_base_iri(base_iri):
    with pytest.raises(ValueError, match="base IRI"):
        owl.open_theory("owl", base_iri)


@pytest.mark.parametrize("text", AWKWARD_TEXTS)
def test_text_stays_text(text, classified):
    axioms = [dl.parse("A ⊑ B")]
    loaded = graph(axioms, sources=[text])
    assert list(map(str, loaded.objects(None, RDFS.comment))) == [text]
    assert len(loaded) == len(graph(axioms, sources=["plain"]))
    assert classified(ontology(axioms, sources=[text])) == ({("A", "B")}, set())


def test_different_names_stay_different(classified):
    axioms = [SubClass(Named(name), Named("All")) for name in AWKWARD_NAMES]
    axioms += [SubClass(Named("All"), Some(name, Named("All"))) for name in [*AWKWARD_NAMES, "c", "all"]]
    loaded = graph(axioms)
    assert len(set(loaded.subjects(RDFS.label))) == 2 * len(AWKWARD_NAMES) + 3
    assert len(classified(ontology(axioms)).subclasses) == len(AWKWARD_NAMES)
    assert (
        len(pyhornedowl.open_ontology_from_string(ontology(axioms), "ofn").get_classes())
        == len(AWKWARD_NAMES) + 1
    )


def test_both_syntaxes_hold_the_same_axioms():
    rng = random.Random(6)
    for _ in range(100):
        axioms = [random_axiom(rng, "ABC", joined_roles=False) for _ in range(2)]
        as_xml = graph(axioms, sources=["one", "two"]).serialize(format="xml")
        from_turtle = pyhornedowl.open_ontology_from_string(as_xml, "rdf")
        functional = pyhornedowl.open_ontology_from_string(ontology(axioms, sources=["one", "two"]), "ofn")
        assert set(from_turtle.get_axioms()) == set(functional.get_axioms())


@pytest.mark.parametrize("syntax", ["owl", "turtle"])
def test_another_process_writes_the_same_bytes(syntax):
    script = (
        f"from nl2fol.logic.notations import dl, owl; theory = owl.open_theory({syntax!r})\n"
        f"for source, axiom in {GLOSSARY!a}.items(): theory.add(dl.parse(axiom), source)\n"
        "print(theory.close(), end='')"
    )
    written = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert written.stdout == ontology([*map(dl.parse, GLOSSARY.values())], syntax, list(GLOSSARY))


def test_konclude_and_the_prover_draw_the_same_conclusions(classified):
    axioms = [dl.parse(axiom) for axiom in GLOSSARY.values()]
    found = classified(ontology(axioms, sources=list(GLOSSARY)))
    assert ("Bee", "Provider") in found.subclasses
    assert found.unsatisfiable == {"SpiderBee"}
    assert classified(ontology([*map(first_order, axioms)])) == found
    names = ["Spider", "Insect", "Arthropod", "Bee", "Provider"]
    for sub, sup in [(a, b) for a in names for b in names if a != b]:
        proved = prove(axioms, SubClass(Named(sub), Named(sup))).label == "true"
        assert proved == ((sub, sup) in found.subclasses), (sub, sup)
    assert prove(axioms, dl.parse("SpiderBee ⊑ ⊥")).label == "true"
    assert prove(axioms, dl.parse("Spider ⊑ ⊥")).label == "unknown"
