import json
import subprocess
import sys
import time
from pathlib import Path

import pytest
from safetensors.numpy import load_file

from nl2fol import Translator
from nl2fol.training.recipes import recipe_with
from nl2fol.training.run import train
from tests.training.toy import SETTINGS, flags

TRAIN = Path(__file__).parents[2] / "train.py"
pytestmark = pytest.mark.usefixtures("toy_data")


def test_accelerate_launch_trains_a_model_that_copies_unseen_words(tmp_path):
    launch = [sys.executable, "-m", "accelerate.commands.accelerate_cli", "launch", TRAIN]
    done = subprocess.run([*launch, *flags(), "-o", tmp_path / "model"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["fa"] == 1
    assert "120/120" in done.stderr
    found = Translator.from_pretrained(tmp_path / "model").translate("PersonX sings, xAttr, calm")
    assert str(found.formula) == "∀x (Person(x) ∧ Sing(x) → Calm(x))"


def test_a_killed_run_resumes_to_the_same_weights(tmp_path):
    settings, killed = {"steps": 200, "save_steps": 10}, tmp_path / "killed"
    command = [sys.executable, TRAIN, *flags(**settings), "-o", killed]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        while not (killed / "checkpoints" / "checkpoint-20").exists():
            assert process.poll() is None
            time.sleep(0.01)
        process.kill()
    record = json.loads((killed / "run.json").read_text())
    assert not record["finished"]
    half_saved = killed / "checkpoints" / f"checkpoint-{record['saved_step'] + 10}"
    half_saved.mkdir(exist_ok=True)
    (half_saved / "model.safetensors").write_bytes(b"cut short")

    recipe = recipe_with("small", **{**SETTINGS, **settings})
    rows = tmp_path / "data" / "atomic" / "v4_atomic_trn.csv"
    rows.write_text(rows.read_text().replace("polite", "modest"))
    with pytest.raises(ValueError, match="Resume it with the same data"):
        train("small", recipe, killed)
    rows.write_text(rows.read_text().replace("modest", "polite"))
    assert train("small", recipe, killed)["finished"]
    train("small", recipe, tmp_path / "unbroken")
    resumed, unbroken = (load_file(tmp_path / name / "model.safetensors") for name in ("killed", "unbroken"))
    assert all(resumed[name] == pytest.approx(unbroken[name], abs=1e-5) for name in unbroken)


@pytest.mark.parametrize("tokenizer", ["word", "sentencepiece"])
def test_the_thesis_recipe_at_reduced_size(cli, tmp_path, tokenizer):
    settings = flags(tokenizer=tokenizer, heads=4, steps=300, dropout=0, warmup_steps=50, max_tokens=100)
    assert cli("train", "thesis", *settings, "--label-smoothing=0.2", "-o", tmp_path / "model").status == 0
    found = Translator.from_pretrained(tmp_path / "model").translate(
        "PersonX swims in the garden, xAttr, brave"
    )
    assert str(found.formula) == "∀x ∀a (Person(x) ∧ SwimIn(x, a) ∧ Garden(a) → Brave(x))"
    assert found.confidence < 0.3  # label smoothing, which must not get it refused


def test_a_folder_with_another_run_or_other_files_is_left_alone(cli, tmp_path):
    assert cli("train", *flags(steps=2), "-o", tmp_path / "model").status == 0
    other = cli("train", *flags(steps=3), "-o", tmp_path / "model")
    assert (other.status, "holds a run with steps 2, not 3" in other.err) == (2, True)
    (tmp_path / "theirs" / "checkpoints").mkdir(parents=True)
    assert "holds other files" in cli("train", *flags(), "-o", tmp_path / "theirs").err
    (tmp_path / "theirs" / "run.json").write_text("[]")
    assert "cannot read" in cli("train", *flags(), "-o", tmp_path / "theirs").err


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("--config=atomik", "there is no config 'atomik'"),
        ("--rows=1000", "has 105 training rows"),
        ("--label-smoothing=2", "must be less than 1"),
        ("--batch-size=0", "batch_size must be at least 1"),
        ("--tokenizer=sentencepiece", "needs the method `spell`"),
    ],
)
def test_a_wrong_setting_is_named(cli, tmp_path, setting, message):
    result = cli("train", *flags(), setting, "-o", tmp_path / "model")
    assert result.status == 2
    assert message in result.err


@pytest.mark.parametrize(
    ("arguments", "name", "config"),
    [
        ([], "quick", "definitions"),
        (["--config=dket"], "small", "dket"),
        (["--device=auto"], "small", "atomic"),
        (["--steps=5"], "small", "atomic"),
    ],
)
def test_only_a_call_with_no_arguments_trains_the_quick_recipe(cli, monkeypatch, arguments, name, config):
    def trained(name, recipe, folder, device):
        return {"validation": [{"recipe": name, "config": recipe.config}]}

    monkeypatch.setattr("nl2fol.training.run.train", trained)
    expected = {"model": str(Path("runs", f"{name}-{config}")), "recipe": name, "config": config}
    assert json.loads(cli("train", *arguments).out) == expected
