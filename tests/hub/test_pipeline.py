import logging
import subprocess
import sys

import pytest
from datasets import Dataset
from transformers import AutoTokenizer, BartForConditionalGeneration, pipeline

import nl2fol
from nl2fol.corpora import definitions
from tests.test_translator import PORTRAIT, PORTRAIT_RULE

TASK = "text2text-generation"
STATEMENTS = [
    f"PersonX {event}, {rest}"
    for event in ("oils the hinge", "lends PersonY a ladder", "never waters the ferns", "naps")
    for rest in ("xWant, to tell PersonY about it", "oReact, puzzled", "xNeed, a rag and a can", "xFoo, calm")
]


@pytest.fixture(scope="module")
def pipe():
    return pipeline(TASK, model=nl2fol.checkpoint("atomic-thesis"))


def test_it_returns_finished_formulas(pipe):
    assert pipe(PORTRAIT) == [{"generated_text": PORTRAIT_RULE}]
    assert pipe([PORTRAIT] * 2) == [{"generated_text": PORTRAIT_RULE}] * 2
    assert pipe(Dataset.from_dict({"text": [PORTRAIT]})["text"]) == [{"generated_text": PORTRAIT_RULE}]
    assert list(pipe(each for each in [PORTRAIT])) == [[{"generated_text": PORTRAIT_RULE}]]
    assert pipe(PORTRAIT, to="unicode")[0]["generated_text"].startswith("∀x ∀z (Person(x) ∧ Paints(x, z)")


@pytest.mark.parametrize("name", ["atomic-thesis", "atomic", "definitions"])
def test_it_agrees_with_the_translator(name):
    sentences = (
        [each.text for each in definitions.generate(30, 99, 0.1)] if name == "definitions" else STATEMENTS
    )
    translator = nl2fol.Translator.from_pretrained(name)
    expected = [
        {"generated_text": nl2fol.render(each.formula, translator.default_format)}
        if each.formula
        else {"generated_text": "", "error": each.error}
        for each in translator.translate(sentences)
    ]
    assert pipeline(TASK, model=nl2fol.checkpoint(name))(sentences) == expected
    assert sum("error" not in each for each in expected) >= len(sentences) / 2


def test_no_option_cuts_a_formula_short_or_is_lost_in_silence(pipe):
    assert pipe(PORTRAIT, max_new_tokens=3) == [{"generated_text": PORTRAIT_RULE}]
    with pytest.raises(ValueError, match="one checked formula"):
        pipe(PORTRAIT, num_return_sequences=2)


def test_a_saved_pipeline_opens_without_remote_code(pipe, tmp_path):
    pipe.save_pretrained(tmp_path)
    assert pipeline(TASK, model=tmp_path)(PORTRAIT) == [{"generated_text": PORTRAIT_RULE}]
    found = nl2fol.Translator.from_pretrained(tmp_path).translate(PORTRAIT)
    assert nl2fol.render(found.formula, "thesis") == PORTRAIT_RULE


@pytest.mark.filterwarnings("error")
def test_the_parser_runs_on_torch_without_a_warning_and_after_saving(tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("transformers"), "propagate", True)
    english = pipeline(TASK, model=nl2fol.checkpoint("english"))
    texts = ["All humans are mortal.", "Tom is rich. He is either tall or old.", "Who sings?"]
    found = english(texts)
    assert found[:2] == [
        {"generated_text": "∀x (Human(x) → Mortal(x))"},
        {"generated_text": "Rich(tom) ∧ (Tall(tom) ⊕ Old(tom))"},
    ]
    assert "question" in found[2]["error"]
    assert "∨" in english(texts[1], either="inclusive")[0]["generated_text"]
    assert english("Ann sings if:\n- Tom is rich\n- Bob is tall")[0]["readings"]
    english.save_pretrained(tmp_path)
    assert pipeline(TASK, model=tmp_path)(texts) == found
    assert not list(tmp_path.glob("*.py")) and not caplog.records


def test_a_bundled_model_is_a_stock_bart():
    folder = nl2fol.checkpoint("atomic-thesis")
    model, loading = BartForConditionalGeneration.from_pretrained(folder, output_loading_info=True)
    assert not loading["missing_keys"]
    both = pipeline(TASK, model=model, tokenizer=AutoTokenizer.from_pretrained(folder))
    assert both(PORTRAIT) == [{"generated_text": PORTRAIT_RULE}]


def test_other_models_return_ordinary_text():
    try:
        t5 = pipeline(TASK, model="google-t5/t5-small")
    except OSError:
        pytest.skip("needs google-t5/t5-small from the Hub")
    request = "translate English to German: The house is wonderful."
    assert t5(request) == [{"generated_text": "Das Haus ist wunderbar."}]
    assert t5([request] * 2, batch_size=2) == [{"generated_text": "Das Haus ist wunderbar."}] * 2
    assert t5(request, max_new_tokens=2) == [{"generated_text": "Das Haus"}]


def test_nl2fol_may_be_imported_first_and_then_loads_nothing_heavy():
    program = f"""
import sys, nl2fol
assert not {{"torch", "transformers", "numpy"}} & set(sys.modules)
from transformers import pipeline
print(pipeline({TASK!r}, model=nl2fol.checkpoint("atomic-thesis"))({PORTRAIT!r})[0]["generated_text"])
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == PORTRAIT_RULE + "\n", done.stderr
