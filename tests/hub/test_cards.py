import json
from dataclasses import asdict, replace

import pytest
from huggingface_hub import ModelCard

from nl2fol.corpora.configs import CONFIGS
from nl2fol.hub import cards
from nl2fol.training.recipes import recipe_with


def recorded(folder, config="atomic", **changes):
    record = {
        "format": 1,
        "nl2fol": "0.1.0",
        "recipe": "small",
        "settings": asdict(recipe_with("small", config=config, width=64)),
        "finished": True,
        "rows": 2000,
        "usable_rows": 1990,
        "steps": 3000,
        "validation": [{"step": 3000, "fa": 0.8125, "ed": 0.5, "ta": 0.96}],
    }
    (folder / "run.json").write_text(json.dumps(record | changes, indent=1))
    return folder


def test_a_card_has_the_recorded_recipe_data_and_scores(tmp_path):
    tests = [{"data": "new | unseen\nevents", "rows": 30000, "fa": 29999 / 30000, "ed": 0.0123, "ta": 1.0}]
    card = cards.model_card(recorded(tmp_path, test=tests))
    assert "| 3,000 | 81.25% | 0.500 | 96.00% |" in card
    assert r"| new \| unseen events | 30,000 | 99.99% | 0.012 | 100.00% |" in card
    assert "1,990 training rows of the config `atomic`" in card
    assert "| `--width` | 64 |" in card
    assert "Sap et al. 2019, CC BY 4.0" in card


def test_a_card_claims_no_score_that_was_not_recorded(tmp_path):
    card = cards.model_card(recorded(tmp_path, validation=[]))
    assert "This run recorded no scores." in card
    assert "%" not in card


def test_usage_names_the_repository_or_the_folder_and_no_path(tmp_path):
    assert "translate -m ada/rules " in cards.model_card(recorded(tmp_path), "ada/rules")
    assert f"translate -m {tmp_path.name} " in cards.model_card(tmp_path)
    assert str(tmp_path.parent) not in cards.model_card(tmp_path)


@pytest.mark.parametrize(
    ("config", "weights", "data"),
    [
        ("atomic_sound", "apache-2.0", "cc-by-4.0"),
        ("definitions", "apache-2.0", "apache-2.0"),
        ("dket_open", "gpl-3.0", "gpl-3.0"),
    ],
)
def test_a_model_takes_a_restrictive_licence_from_its_data(tmp_path, config, weights, data):
    card = ModelCard(cards.model_card(recorded(tmp_path, config)))
    assert card.data.license == weights
    assert f"The training data is under `{data}`: {CONFIGS[config].credit}." in card.text


def test_only_dket_is_restricted():
    assert {name for name in CONFIGS if cards.restricted(name)} == {"dket", "dket_open", "dket_curated"}


@pytest.mark.parametrize(
    ("credit", "licence"),
    [
        ("MALLS (CC BY-NC 4.0)", "cc-by-nc-4.0"),
        ("FOLIO (CC BY-SA 4.0)", "cc-by-sa-4.0"),
        ("ATOMIC (CC BY 4.0) and DKET (GPL-3.0)", "gpl-3.0"),
        ("Someone (CC BY-ND 4.0)", "unknown"),
        ("ProverQA", "unknown"),
    ],
)
def test_a_new_config_is_restricted_unless_its_licence_is_open(monkeypatch, credit, licence):
    monkeypatch.setitem(CONFIGS, "new", replace(CONFIGS["atomic"], credit=credit))
    assert (cards.licence("new"), cards.restricted("new")) == (licence, True)


def test_a_record_saved_by_an_editor_gives_the_same_card(tmp_path):
    card, path = cards.model_card(recorded(tmp_path)), tmp_path / "run.json"
    path.write_text(path.read_text(), encoding="utf-8-sig", newline="\r\n")
    assert cards.model_card(tmp_path) == card


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"finished": False}, "is not finished"),
        ({"format": 99}, "needs a newer nl2fol"),
        ({"settings": {"config": "malls"}}, "there is no config 'malls'"),
        ({"test": [{"data": "events", "rows": 5}]}, "run.json: 'fa' is missing"),
    ],
)
def test_a_wrong_record_is_refused(tmp_path, changes, message):
    with pytest.raises(ValueError, match=message):
        cards.model_card(recorded(tmp_path, **changes))


def test_a_missing_or_cut_record_is_refused(tmp_path):
    with pytest.raises(ValueError, match=r"has no run\.json"):
        cards.model_card(tmp_path)
    (tmp_path / "run.json").write_text('{"format": 1,')
    with pytest.raises(ValueError, match=r"cannot read .*run\.json"):
        cards.model_card(tmp_path)


def test_a_parsers_card_credits_its_encoder_teacher_and_sources(tmp_path):
    parser = {
        "settings": asdict(recipe_with("english")),
        "sources": {"labelled": 1200, "documents": 0, "wordnet": 3400},
        "validation": [{"step": 3000, "heads": 0.95, "arcs": 0.94, "trees": 0.625}],
    }
    card = ModelCard(cards.model_card(recorded(tmp_path, **parser)))
    assert card.data.license == "apache-2.0"
    for part in (
        "`sentence-transformers/all-MiniLM-L6-v2` (by the Sentence Transformers project, Apache-2.0)",
        "`en_core_web_trf`",
        "| 3,400 | examples and glosses of WordNet 3.0, Copyright 2006 by Princeton University",
        "| 3,000 | 95.00% | 94.00% | 62.50% |",
    ):
        assert part in card.text
    assert "Handbook" not in card.text and "--width" not in card.text
    assert cards.example(tmp_path) == "All humans are mortal."
    parser["settings"]["encoder"] = "ada/bert"
    assert ModelCard(cards.model_card(recorded(tmp_path, **parser))).data.license == "unknown"


def test_a_taggers_record_is_still_read(tmp_path):
    settings = asdict(recipe_with("english")) | {"method": "tag"}
    assert "| `--method` | tag |" in cards.model_card(recorded(tmp_path, settings=settings))
