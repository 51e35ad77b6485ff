import json
import pickle
import re
from pathlib import Path

import pyhornedowl
import pytest

from nl2fol import Translator, check, prove
from nl2fol.cli import main
from nl2fol.vocabulary import files
from tests.logic.notations.konclude import classify

GARDEN, ZOO = (Path(__file__).with_name(name) for name in ("garden.obo", "zoo.csv"))


@pytest.fixture(scope="module", autouse=True)
def own_cache(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "cache_folder", lambda: folder)
        yield


@pytest.fixture(scope="module")
def zoo():
    return Translator.from_pretrained(vocabulary=ZOO)


@pytest.fixture(scope="module")
def garden():
    return Translator.from_pretrained("definitions", vocabulary=GARDEN)


@pytest.fixture(scope="module")
def model():
    return Translator.from_pretrained("definitions")


@pytest.mark.parametrize(
    ("text", "formula", "new"),
    [
        ("Every animal that lives at the zoo likes Bouncer.", "∀x (Z(x) → L(x, b))", ()),
        ("Amos owns a sea turtle.", "∃x (S(x) ∧ O(x, a))", ()),
        ("If it is raining, Amos likes Fred.", "P → L(a, fred)", ("fred",)),
        ("Amos has a daughter.", "∃x (F(x) ∧ C(x, a))", ()),
        ("Every monkey that has a child likes it.", "∀x ∀y (M(x) ∧ C(y, x) → L(x, y))", ()),
        ("Only Amos takes the food from the keeper.", "T(a) ∧ ∀x (T(x) → x = a)", ()),
        ("Amos has a son.", "∃x (Son(x) ∧ Has(a, x))", ("Son", "Has")),
        ("The monkey likes Amos.", "∃x (M(x) ∧ ∀y (M(y) → x = y) ∧ L(x, a))", ()),
        ("Amos dances and sings.", "Sings(a) ∧ SingsNew(a)", ("SingsNew",)),
    ],
)
def test_a_key_gives_its_symbols(zoo, text, formula, new):
    found = zoo.translate(text)
    assert (str(found.formula), found.new_names) == (formula, new)


def test_spans_and_copies_keep_the_symbols(zoo):
    assert zoo.translate("Amos likes Bouncer.").spans == {"a": [(0, 4)], "L": [(5, 10)], "b": [(11, 18)]}
    assert str(pickle.loads(pickle.dumps(zoo)).translate("Amos is a monkey.").formula) == "M(a)"


@pytest.mark.parametrize(
    ("text", "axiom", "left_out"),
    [
        ("bud: A plant organ that is part of an aerial part.", "Bud ⊑ PlantOrgan ⊓ ∃partOf.ShootSystem", ()),
        (
            "rind: A portion of cortex tissue that develops from a root.",
            "Rind ⊑ Cortex ⊓ ∃developsFrom.Root",
            (),
        ),
        ("bud: An organ (GA:0000001) that lacks a root.", "Bud ⊑ PlantOrgan ⊓ ¬∃have.Root", ()),
        ("A bee is an insect that is usually yellow.", "Bee ⊑ Insect", ("usually yellow",)),
        ("Spiders have eight legs.", "Spider ⊑ ≥8 have.Leg", ()),
        ("A cow is an animal that eats only leaves.", "Cow ⊑ Animal ⊓ ∀eat.Leaf", ()),
        ("Any animal that eats leaves or roots is a pest.", "Animal ⊓ ∃eat.(Leaf ⊔ Root) ⊑ Pest", ()),
    ],
)
def test_a_definition_uses_the_ontology(garden, text, axiom, left_out):
    found = garden.translate(text)
    assert (str(found.formula), found.left_out) == (axiom, left_out)


def test_an_id_that_contradicts_its_words_is_refused(garden):
    assert "but the words say" in garden.translate("bud: A plant organ (GA:0000006).").error


def test_a_condition_is_never_left_out(garden):
    assert garden.translate("Any animal that is usually yellow is a bee.").formula is None


def test_the_model_reads_as_the_analyser_does(model, garden):
    for text in (
        "stub: A leaf that lacks a blade.",
        "A bee is an insect that is usually yellow.",
        "Spiders have eight legs.",
        "A spider has exactly eight legs.",
        "A leaf that is part of a stem.",
    ):
        first, second = model.translate(text), garden.translate(text)
        assert (first.formula, first.left_out, first.error) == (second.formula, second.left_out, second.error)
    assert "which term" in first.error


def test_a_proof_uses_the_ontology():
    found = prove(["Tim is a tap root."], "Tim is a leaf.", vocabulary=GARDEN)
    assert (found.label, found.used) == ("false", (0,))
    assert "∀x (TapRoot(x) → Root(x))" in map(str, found.meanings)
    assert prove([], "TapRoot ⊑ PlantOrgan", notation="dl", vocabulary=GARDEN).label == "true"
    assert prove(["Tim is a root."], "Tim is a tap root.", vocabulary=GARDEN).label == "unknown"


def test_a_proof_joins_sentences_to_symbols():
    assert prove(["Amos likes Bouncer dearly."], "Amos likes Bouncer.", vocabulary=ZOO).label == "true"
    assert prove(["∀x L(x, b)"], "Amos likes Bouncer.", vocabulary=ZOO).label == "true"
    assert prove(["Amos dances."], "Amos sings.", vocabulary=ZOO).label == "unknown"


def test_part_of_a_conclusion_is_not_proved():
    found = prove(["A bee is an insect."], "A bee is an insect that is usually yellow.", model="definitions")
    assert found.label == "untranslated"


def test_check_finds_a_class_that_is_left_empty(tmp_path, capsys):
    (path := tmp_path / "new.txt").write_text("Every root hair is small.\nNo plant organ is a tap root.\n")
    assert main(["check", "-i", str(path), "--vocabulary", str(GARDEN), "--strict", "--json"]) == 1
    assert json.loads(capsys.readouterr().out)["conflicts"] == [
        {"lines": [2], "case": "any tap root, so that class is empty"}
    ]
    assert not check(["Every root hair is small."], vocabulary=GARDEN).conflicts


def test_equivalent_is_only_for_a_whole_definition(tmp_path, capsys):
    table = tmp_path / "terms.csv"
    table.write_text("name,def\nstub,A leaf that lacks a blade.\nbee,An insect that is usually yellow.\n")
    assert (
        main(["translate", "-m", "definitions", "-i", str(table), "--term-column", "name", "--equivalent"])
        == 0
    )
    out, err = capsys.readouterr()
    assert out == "Stub ≡ Leaf ⊓ ¬∃have.Blade\nBee ⊑ Insect\n"
    assert err == 'line 3: the axiom leaves out "usually yellow"\n'


def test_a_near_match_is_only_suggested(capsys):
    assert main(["translate", "--vocabulary", str(GARDEN), "--json", "Every leaf is a crown."]) == 0
    out, err = capsys.readouterr()
    assert "ShootSystem" not in json.loads(out)["formula"]
    assert 'new name: Crown (did you mean "shoot system"' in err
    assert "elsewhere is not fetched" in err


def test_the_export_merges_with_the_ontology(tmp_path):
    written, merged = tmp_path / "new.ofn", tmp_path / "merged.ofn"
    assert main(["translate", "-m", "definitions", "-i", str(GARDEN), "--to", "owl", "-o", str(written)]) == 0
    text = written.read_text()
    assert "Cardinality" not in text  # OWL cannot count a transitive role
    assert (
        "ObjectSomeValuesFrom(<http://purl.obolibrary.org/obo/BFO_0000051> <http://purl.obolibrary.org/obo/GA_0000005>)"
        in text
    )
    whole = pyhornedowl.open_ontology_from_string(text, "ofn")
    for each in pyhornedowl.open_ontology_from_file(str(GARDEN), "obo").get_axioms():
        if not re.search("Import|Annotation", type(each.component).__name__):  # a reasoner fetches imports
            whole.add_axiom(each.component)
    whole.save_to_file(str(merged), "ofn")
    assert ("GA_0000007", "GA_0000001") in classify(merged).subclasses


@pytest.mark.parametrize(
    ("suffix", "syntax"), [("owl", "rdf"), ("owl", "ofn"), ("owx", "owx"), ("ttl", "ttl")]
)
def test_each_syntax_gives_the_same_terms(tmp_path, suffix, syntax):
    path = tmp_path / f"garden.{suffix}"
    path.write_text(pyhornedowl.open_ontology_from_file(str(GARDEN), "obo").save_to_string(syntax))
    found, wanted = files.load(path), files.load(GARDEN)
    assert (found.iris(), found.index, found.axioms) == (wanted.iris(), wanted.index, wanted.axioms)
    assert found.find("aerial parts").name == "ShootSystem"
    assert found.find("frond") is None


def test_two_terms_with_one_label_match_neither(tmp_path):
    path = tmp_path / "twins.obo"
    path.write_text("[Term]\nid: A:1\nname: cell\n\n[Term]\nid: B:2\nname: Cell\n")
    found = files.load(path)
    assert (found.find("cell"), [*found.terms]) == (None, ["CellA_1", "CellB_2"])


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("a.obo", "[Term]\nid: A:1\nis_a A:2\n", "line 3: this is not a well-formed .obo"),
        ("a.ttl", "<a> <b", "line 1: this is not a well-formed .ttl"),
        ("a.ttl", "", "no classes"),
        ("a.owl", '<!DOCTYPE r [<!ENTITY a "x"><!ENTITY b "&a;&a;">]><r/>', "one XML entity by another"),
        (
            "a.ofn",
            "Ontology(SubClassOf(<a:a> " + "ObjectComplementOf(" * 20000 + "<a:b>" + ")" * 20002,
            "nested",
        ),
        ("a.csv", "symbol,gloss\nb,Bo\n", "no column 'meaning'"),
        ("a.csv", "symbol,meaning\nL(x;y),x sings\n", "line 2: .* each of its variables"),
        ("a.csv", "symbol,meaning\nb,Bo\nb,Bea\n", "line 3: b already means 'Bo'"),
        ("a.csv", "symbol,meaning\nL(x,y),x likes y\n", "line 2"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused(tmp_path, name, text, reason):
    (path := tmp_path / name).write_text(text)
    with pytest.raises(ValueError, match=reason):
        files.load(path)


def test_an_outsize_file_is_refused(monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 10)
    with pytest.raises(ValueError, match="over the limit"):
        files.load(GARDEN)
