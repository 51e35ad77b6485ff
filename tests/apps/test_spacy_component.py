import pickle
import subprocess
import sys

import pytest

from nl2fol import Translator, parse

spacy = pytest.importorskip("spacy")

TEXT = "Tom sings. All humans are\nmortal."
FORMULAS = [parse("Sings(tom)"), parse("∀x (Human(x) → Mortal(x))")]


@pytest.fixture(scope="module")
def nlp():
    nlp = spacy.blank("en")
    nlp.add_pipe("nl2fol")
    return nlp


def formulas(doc):
    return [span._.formula for span in doc.sents]


def test_sentences_get_a_formula_or_a_reason(nlp):
    doc = nlp(f"{TEXT} Who is the teacher?")
    good, _, refused = doc.sents
    assert formulas(doc) == [*FORMULAS, None]
    assert good._.confidence > 0.5 and good._.error is None
    assert refused._.confidence == 0 and "question" in refused._.error
    assert doc[:1]._.formula is None and formulas(nlp("")) == []


def test_boundaries_are_kept_or_else_a_blank_line_is_one(nlp):
    words, starts = ["Tom", "sings", "Ann", "sings"], [True, False, True, False]
    both = [parse("Sings(tom)"), parse("Sings(ann)")]
    assert formulas(nlp(spacy.tokens.Doc(nlp.vocab, words, sent_starts=starts))) == both
    assert formulas(nlp("Tom sings\n\nAnn sings")) == both


def test_headings_and_labels(nlp):
    doc = nlp("# Rules\nRule 1: Tom sings.\n\n## More\n- **Ann** sings.")
    assert [(span.text.strip(), span._.formula) for span in doc.sents] == [
        ("# Rules", None),
        ("Rule 1: Tom sings.", parse("Sings(tom)")),
        ("## More", None),
        ("- **Ann** sings.", parse("Sings(ann)")),
    ]


def test_a_pronoun_reaches_back_within_its_doc(nlp):
    first, second = nlp.pipe(["Tom sings. He is rich.", "He is tall."])
    assert formulas(first)[1] == parse("Rich(tom)") and formulas(second) != [parse("Tall(tom)")]


def test_a_lead_in_has_the_formula_of_its_list(nlp):
    found = formulas(nlp("Ann sings if:\n- Tom is rich, or\n- Bob is tall.\n\nTom sings."))
    assert found == [parse("(Rich(tom) ∨ Tall(bob)) → Sings(ann)"), None, parse("Sings(tom)")]


def test_pipe_translates_a_batch_at_once(nlp, monkeypatch):
    sizes, read = [], Translator.read
    monkeypatch.setattr(Translator, "read", lambda own, texts: sizes.append(len(texts)) or read(own, texts))
    assert [formulas(doc) for doc in nlp.pipe([TEXT] * 5, batch_size=3)] == [FORMULAS] * 5
    assert sizes == [6, 4]


def test_documents_and_the_component_can_be_saved(nlp):
    assert formulas(spacy.tokens.Doc(nlp.vocab).from_bytes(nlp(TEXT).to_bytes())) == FORMULAS
    stored = spacy.tokens.DocBin(store_user_data=True, docs=[nlp(TEXT)]).to_bytes()
    assert (
        formulas(*spacy.tokens.DocBin(store_user_data=True).from_bytes(stored).get_docs(nlp.vocab))
        == FORMULAS
    )
    assert formulas(pickle.loads(pickle.dumps(nlp.get_pipe("nl2fol")))(nlp.make_doc(TEXT))) == FORMULAS


def test_another_model():
    nlp = spacy.blank("en")
    nlp.add_pipe("nl2fol", config={"model": "definitions"})
    assert formulas(nlp("A bee is an insect.")) == [parse("Bee ⊑ Insect", "dl")]


def test_a_saved_pipeline_in_two_processes_with_no_import_of_nl2fol(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    script = (
        f"import spacy; nlp = spacy.load({str(tmp_path)!r}); nlp('Ann sings.')\n"
        "for doc in nlp.pipe(['Tom sings.', 'Bob sings.'], n_process=2, batch_size=1):\n"
        "    print(doc[:]._.formula)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == ("Sings(tom)\nSings(bob)\n", "")


@pytest.mark.parametrize("space", ["\n", "\n\n", "  \n\n", "   "])
def test_white_space_is_no_sentence(nlp, space):
    doc = nlp(f"{space}Tom sings.{space}(Ann dances.){space}Bo swims.{space}")
    assert [span.text.strip() for span in doc.sents] == ["Tom sings.", "(Ann dances.)", "Bo swims."]
    assert str(next(doc.sents)._.formula) == "Sings(tom)"
