import json
import shutil

import pytest
import torch
from huggingface_hub import ModelCard
from safetensors.torch import load_file
from transformers import pipeline

import nl2fol
from nl2fol.hub.publishing import model_upload
from nl2fol.models import read_codec
from nl2fol.training.pair_files import read_pairs
from nl2fol.training.pair_tokens import pair_codec
from nl2fol.training.recipes import recipe_with
from nl2fol.training.starts import open_start
from nl2fol.training.t5 import t5_model
from nl2fol.training.trainer import Recorder
from tests.training.patterns import pairs, write_csv
from tests.training.tiny import write_t5

pytestmark = pytest.mark.usefixtures("toy_data")
PATTERNS = {
    "All {n}s are {a}.": "∀x ({N}(x) → {A}(x))",
    "{P} is a {n}.": "{N}({p})",
    "{P} is a doctor.": "Physician({p})",
}
SMALL = (
    "--width=32",
    "--feed-forward=64",
    "--encoder-layers=1",
    "--decoder-layers=1",
    "--learning-rate=0.01",
)
FEW = [
    ("All dogs are calm.", "∀x (Dog(x) → Calm(x))"),
    ("Zoë is a dog.", "Dog(zoë)"),
    ("Rex is a doctor.", "Physician(rex)"),
]
FEW_WORDS = ["All", "dogs", "are", "calm", "is", "a", "dog", "Rex", "doctor", "Physician"]


def opens_everywhere(cli, folder, rows):
    sentences, formulas = map(list, zip(*rows, strict=True))
    assert cli("translate", "-m", folder, *sentences).out.splitlines() == formulas
    found = pipeline("text2text-generation", model=str(folder))(sentences)
    assert found == [{"generated_text": formula} for formula in formulas]
    return ModelCard(model_upload(folder, "ada/own").files["README.md"].decode())


def test_from_scratch_it_learns_the_users_names_and_copies_new_words(cli, tmp_path):
    long = ("It is long.", " ∧ ".join("PQ" * 30))
    data, out = (
        write_csv(tmp_path / "pairs.csv", [("It rains.", "Rain("), long, *pairs(100, patterns=PATTERNS)]),
        tmp_path / "out",
    )
    command = ("train", "--data", data, *SMALL, "--steps=150", "--max-tokens=40", "-o", out)
    done = cli(*command)
    assert (done.status, json.loads(done.out)["fa"]) == (1, 1), done.err
    assert "line 2: " in done.err and "line 3: the formula needs more than 40 tokens" in done.err
    assert "Rows: 90 trained on, 10 held out for scoring, 2 left out." in done.err
    unseen = [("All goats are shy.", "∀x (Goat(x) → Shy(x))"), ("Olga is a doctor.", "Physician(olga)")]
    card = opens_everywhere(cli, out, unseen)
    assert (card.data.license, "90 of its author's own pairs" in card.text) == ("unknown", True)
    proof = cli(
        "prove", "-m", out, "--json", "Shy(olga)", "-i", "-", stdin="All goats are shy.\nOlga is a goat.\n"
    )
    assert json.loads(proof.out)["label"] == "true"

    assert cli(*command).out == done.out
    data.write_text(data.read_text(encoding="utf-8").replace("Physician", "Medic"), encoding="utf-8")
    changed = cli(*command)
    assert (changed.status, "the file has changed" in changed.err) == (2, True)


def test_a_bundled_model_keeps_its_weights_and_its_licence_follows_it(cli, tmp_path):
    base = shutil.copytree(nl2fol.checkpoint("definitions"), tmp_path / "base")
    record = (base / "run.json").read_text()
    (base / "run.json").write_text(record.replace('"config": "definitions"', '"config": "dket"'))
    data, out = write_csv(tmp_path / "pairs.csv", [("Bees hum.", "Bee ⊑ Hummer")]), tmp_path / "out"
    options = ("--notation=dl", "--steps=1", "--learning-rate=0")
    assert cli("train", "--data", data, "--init", base, *options, "-o", out).status == 0
    before, after = (load_file(folder / "model.safetensors") for folder in (base, out))
    for name in ("model.encoder.layers.3.fc1.weight", "model.decoder.layers.1.encoder_attn.k_proj.weight"):
        assert torch.equal(before[name].float(), after[name])
    old, new = (read_codec(folder).ids["which"] for folder in (base, out))
    assert torch.equal(before["model.shared.weight"][old].float(), after["model.shared.weight"][new])
    with pytest.raises(ValueError, match="add --include dket"):
        model_upload(out, "ada/own")
    card = model_upload(out, "ada/own", ["dket"]).files["README.md"].decode()
    assert "license: gpl-3.0" in card and "`base`" in card
    assert str(tmp_path) not in card + (out / "run.json").read_text()


@pytest.mark.parametrize("flan", [True, False])
def test_a_t5_starts_out_computing_what_it_did(tmp_path, flan):
    original = write_t5(tmp_path / "t5", FEW_WORDS, flan)
    start, recipe = open_start(str(tmp_path / "t5")), recipe_with("pairs-t5")
    codec = pair_codec(
        read_pairs(str(write_csv(tmp_path / "few.csv", FEW)), print).rows, "unicode", recipe, start
    )
    model, _ = t5_model(start, recipe, codec)
    ids, old = torch.tensor([[9, 20, 1]]), start.tokenizer.get_vocab_size()
    before = original(ids, decoder_input_ids=torch.tensor([[0, 7]])).logits
    after = model.eval()(ids, decoder_input_ids=torch.tensor([[codec.ids["<s>"], 7]])).logits
    assert torch.allclose(before[..., :old], after[..., :old], atol=1e-4)


@pytest.mark.parametrize("flan", [True, False])
def test_a_t5_learns_signs_that_it_lacks_across_a_stop(cli, tmp_path, monkeypatch, flan):
    write_t5(tmp_path / "t5", FEW_WORDS, flan)
    data, out = write_csv(tmp_path / "few.csv", FEW), tmp_path / "out"
    options = ("--held-out=0", "--steps=80", "--save-steps=70", "--batch-size=3", "--learning-rate=0.01")
    command = ("train", "--data", data, "--init", tmp_path / "t5", *options, "-o", out)
    on_save = Recorder.on_save

    def save_and_stop(*arguments, **named):
        on_save(*arguments, **named)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Recorder, "on_save", save_and_stop)
        assert cli(*command).status == 130
    assert "started from other weights" in cli("train", "--data", data, *options, "-o", out).err
    done = cli(*command)
    assert done.status == 0, done.err
    assert "A T5 model" in opens_everywhere(cli, out, FEW).text
    assert "no tokens for 'Жук'" in nl2fol.Translator(out).translate("Жук is a dog.").error
    codec = read_codec(out)
    with pytest.raises(ValueError, match="it names 'Rex', which is not in the sentence"):
        codec.formula(codec.target(nl2fol.parse(FEW[2][1]), codec.source(FEW[2][0])), codec.source(FEW[0][0]))


def test_no_formula_with_a_free_variable_comes_out(tmp_path):
    rows = [("All sing.", "∀x Sing(x)"), ("All hum.", "∀x1 Hum(x1)")]
    file = read_pairs(str(write_csv(tmp_path / "few.csv", rows)), print)
    codec = pair_codec(file.rows, "unicode", recipe_with("pairs"), None)
    for row in file.rows:
        tokens = codec.target(row.formula, source := codec.source(row.text))
        assert codec.formula(tokens, source) == row.formula
        with pytest.raises(ValueError, match="is free"):
            codec.formula(tokens[1:], source)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--init=definitions"], "--init needs --data"),
        (["small", "--data=few.csv"], "leave out small"),
        (["--data=few.csv", "--config=dket"], "--config does not go with --data"),
        (["--data=few.csv", "--init=definitions", "--width=64"], "--width does not go with this --init"),
        (["--data=few.csv", "--held-out=10"], "--held-out is a share"),
        (["--data=few.csv", "--init=pickled"], "has no model.safetensors"),
        (["--data=few.csv", "--init=other"], "it is a gpt2 model"),
    ],
)
def test_a_wrong_call_is_named(cli, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    write_csv(tmp_path / "few.csv", FEW)
    shutil.copytree(nl2fol.checkpoint("definitions"), "other")
    (tmp_path / "other" / "config.json").write_text('{"model_type": "gpt2"}')
    shutil.copytree("other", "pickled")
    (tmp_path / "pickled" / "model.safetensors").rename("pickled/pytorch_model.bin")
    done = cli("train", *arguments)
    assert (done.status, message in done.err) == (2, True), done.err
    assert not (tmp_path / "runs").exists()
