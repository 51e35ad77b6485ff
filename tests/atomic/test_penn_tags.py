import random
import shutil

import nltk
import pytest

from nl2fol.atomic.penn_tags import TAGGERS, load_tagger
from nl2fol.machine import Unavailable

MODEL = "taggers/averaged_perceptron_tagger_eng"


def test_the_tags_are_those_of_nltk(tagger_data):
    text = (
        "PersonX PersonY's runs a the Well-known - 1999 42 3rd café zzyzx to , can light that her back fast"
    )
    rng = random.Random(0)
    sentences = [tuple(rng.choices(text.split(), k=rng.randrange(8))) for _ in range(1000)]
    expected = [tuple(tag for _, tag in nltk.pos_tag(list(words))) for words in sentences]
    assert load_tagger("nltk")(sentences * 5) == expected * 5


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    """No tagger, and a stand-in for NLTK's downloader that finds no network."""

    def unreachable(*_, **__):
        raise ValueError("no route")

    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    monkeypatch.setattr(nltk, "download", unreachable)
    monkeypatch.setenv("HF_HOME", str(tmp_path))
    monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)


def test_a_missing_tagger_is_fetched_on_first_use(tagger_data, request, tmp_path, monkeypatch):
    source = str(nltk.data.find(f"{MODEL}/"))
    request.getfixturevalue("bare_machine")
    monkeypatch.setattr(
        nltk, "download", lambda name, **_: shutil.copytree(source, tmp_path / "taggers" / name)
    )
    assert TAGGERS["nltk"]()([("a", "kite")]) == [("DT", "NN")]


@pytest.mark.parametrize(("offline", "cause"), [("0", "no route"), ("1", "HF_HUB_OFFLINE is set")])
def test_a_tagger_that_cannot_be_fetched(bare_machine, monkeypatch, offline, cause):
    monkeypatch.setenv("HF_HUB_OFFLINE", offline)
    with pytest.raises(Unavailable, match=rf"https://\S+_eng\.zip \({cause}\).*NLTK_DATA"):
        TAGGERS["nltk"]()
