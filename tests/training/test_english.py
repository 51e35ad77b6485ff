"""The recipe `english` on a tiny random BERT, what may start it, and a user's pairs on top of it."""

import json
import re
import shlex

import pytest
import torch
from safetensors.torch import load_file
from transformers import BertForTokenClassification, pipeline

from nl2fol import Translator
from nl2fol.corpora.english import texts
from nl2fol.hub.publishing import model_upload
from nl2fol.machine import Unavailable
from nl2fol.models import read_codec, read_tokenizer
from nl2fol.training.parser import teacher
from tests.corpora.english.taught import ANSWERS, TREES
from tests.training.patterns import write_csv
from tests.training.tiny import write_bert, write_tagger

WORDS = ["all", "some", "is", "are", "a", "humans", "human", "mortal", "birds", "sing", "socrates", "walrus"]
UNMOVED = ("--steps=1", "--learning-rate=0", "--batch-size=2")
PAIRS = {"All humans are mortal.": "∀y (person(y) → mortal(y))", "Birds sing.": "sings(birds)"}


@pytest.fixture(autouse=True)
def three_sentences(toy_data, tmp_path, monkeypatch):
    """The teacher's answers are kept already. The same sentences serve for validation."""
    monkeypatch.chdir(tmp_path)
    write_bert(tmp_path / "bert", WORDS)
    write_csv(tmp_path / "pairs.csv", PAIRS.items())
    answers = [*ANSWERS.items(), ("Some birds sing!", ANSWERS["Some birds sing."])]
    (tmp_path / "answers.jsonl").write_text("\n".join(map(json.dumps, answers)) + '\n["Cut sh')
    own = {"labelled": [*TREES, "!language Alle Menschen sind sterblich."], "written": ["Some birds sing!"]}
    monkeypatch.setattr(teacher, "kept_answers", lambda: tmp_path / "answers.jsonl")
    monkeypatch.setattr(texts, "own_lines", own.get)
    monkeypatch.setattr(texts, "wordnet_sentences", list)
    monkeypatch.setattr(texts, "split_of", lambda text: "validation" if "!" in text else "train")


def weights(folder):
    return load_file(f"{folder}/model.safetensors")


def test_it_learns_to_parse_and_starts_a_parser_or_a_users_pairs(cli, tmp_path):
    length = ("--steps=60", "--warmup-steps=5", "--learning-rate=0.003")
    done = cli(
        "train", "english", "--encoder=bert", *length, "--batch-size=6", "--evaluations=1", "-o", "parser"
    )
    assert (done.status, json.loads(done.out)["trees"]) == (0, 1), done.err
    assert cli("translate", "-m", "parser", "All humans are mortal.").out == "∀x (Human(x) → Mortal(x))\n"
    assert b"dependency parser" in model_upload("parser", "ada/parser").files["README.md"]

    assert cli("train", "english", "--init=parser", *UNMOVED, "-o", "again").status == 0
    torch.testing.assert_close(weights("again"), weights("parser"))
    assert "other weights" in cli("train", "english", "--encoder=bert", *UNMOVED, "-o", "again").err

    command = ("train", "--data=pairs.csv", "--init=parser", "--held-out=0")
    assert cli(*command, *length, "--batch-size=4", "-o", "own").status == 0
    assert cli("translate", "-m", "own", *PAIRS).out.splitlines() == [*PAIRS.values()]

    assert cli(*command, *UNMOVED, "-o", "unmoved").status == 0
    bart = pipeline("text2text-generation", model="unmoved").model.model.encoder
    bert = BertForTokenClassification.from_pretrained("parser").bert
    ours, theirs = read_codec(tmp_path / "unmoved").ids, read_tokenizer(tmp_path / "parser").get_vocab()
    before = bert(torch.tensor([[theirs[each] for each in ("[CLS]", "a", "walrus", "[SEP]")]]))[0]
    after = bart(torch.tensor([[ours[each] for each in ("<s>", "a", "walrus", "</s>")]]))[0]
    assert torch.allclose(before, after, atol=0.05)  # the two normalise with different epsilons


def test_opening_a_tagger_names_the_command_that_makes_a_parser_of_it(cli, tmp_path):
    write_tagger(tagger := tmp_path / "runs" / "my tagger", tmp_path / "bert")
    messages = [
        cli(*command).err
        for command in (
            ("translate", "-m", tagger, "Birds sing."),
            ("prove", "-m", tagger, "Birds sing."),
            ("push", "model", tagger, "ada/tagger", "--dry-run"),
        )
    ]
    for opener in (Translator.from_pretrained, lambda path: pipeline("text2text-generation", model=path)):
        with pytest.raises((Unavailable, ValueError)) as refusal:
            opener(str(tagger))
        messages.append(str(refusal.value))
    [command] = {re.search("`nl2fol (.*)`", message)[1] for message in messages}
    done = cli(*shlex.split(command), *UNMOVED)
    assert done.status == 0, done.err
    parser = json.loads(done.out)["model"]
    ours, old = weights(parser), weights(tagger)
    assert torch.equal(
        ours["bert.encoder.layer.0.output.dense.weight"], old["model.encoder.layers.0.fc2.weight"]
    )
    assert Translator.from_pretrained(parser).translate("Birds sing.").text == "Birds sing."
    assert cli("train", "--data=pairs.csv", "--init", tagger, "--held-out=0", *UNMOVED).status == 0


@pytest.mark.parametrize(
    ("option", "message"),
    [("--init=definitions", "definitions is neither"), ("--width=64", "--width does not go with")],
)
def test_a_wrong_call_is_named(cli, option, message):
    done = cli("train", "english", "--encoder=bert", option)
    assert (done.status, message in done.err) == (2, True), done.err


def test_a_missing_teacher_is_named(monkeypatch):
    monkeypatch.setattr(teacher, "find_spec", lambda name: None)
    with pytest.raises(Unavailable, match="spacy download en_core_web_trf"):
        teacher.taught_trees(["A new sentence."])
