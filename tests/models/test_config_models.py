import shutil

import pytest

from nl2fol import Translator, checkpoint, render
from nl2fol.corpora.configs import CONFIGS
from nl2fol.models import CONFIG_MODELS, WEIGHTS, locate, read_codec
from tests.test_translator import PORTRAIT


def test_each_atomic_config_has_a_model_of_its_task():
    assert {"atomic", *CONFIG_MODELS} == {name for name in CONFIGS if name.startswith("atomic")}
    for name in CONFIG_MODELS:
        assert read_codec(checkpoint(name)).settings["task"] == CONFIGS[name].task
    assert read_codec(checkpoint("atomic-thesis")).settings["task"] == CONFIGS["atomic"].task


def test_translate_writes_what_rules_writes_without_quantifiers(cli, tagger_data):
    expected = cli("rules", "-", "--style", "thesis", "--no-quantifiers", stdin=PORTRAIT).out
    assert "paints" in expected
    assert cli("translate", "-m", "atomic_noquant", PORTRAIT).out == expected


def test_a_damaged_copy_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HOME", str(tmp_path))
    (checkpoint("atomic_noquant") / WEIGHTS).write_bytes(b"")
    found = Translator.from_pretrained("atomic_noquant").translate(PORTRAIT)
    assert render(found.formula, "thesis").startswith("person (x)")


def test_a_users_model_with_a_configs_name_comes_first(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "atomic_sound").mkdir()  # as in a prepared data set
    assert locate("atomic_sound") == checkpoint("atomic")
    shutil.copy(checkpoint("atomic") / "config.json", "atomic_sound")
    assert locate("atomic_sound").samefile(tmp_path / "atomic_sound")


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(ValueError, match=r"choose from .*definitions.*atomic_noquant"):
        checkpoint("dket")
