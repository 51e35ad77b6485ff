from random import Random

import numpy as np
import pytest
from safetensors.numpy import save_file

from nl2fol.studies.connectives.data.entailments import accuracy, pairs
from nl2fol.studies.connectives.data.language import Language
from nl2fol.studies.connectives.data.patterns import PATTERNS, pattern_pairs
from nl2fol.studies.connectives.data.prefix import AND, NOT, renamed
from nl2fol.studies.connectives.long_pairs import edited_pairs, independent_pairs
from nl2fol.studies.connectives.network import BUNDLED, Network, world_rounds

NETWORK = Network.load()


@pytest.fixture(scope="module")
def validation():
    return pairs(5000, "validation", Language())


def test_the_bundled_network(validation):
    assert BUNDLED.stat().st_size < 2_000_000
    assert accuracy(NETWORK.predict, validation) == 1
    assert [accuracy(NETWORK.predict, pattern_pairs(name, Language())) for name in PATTERNS] == [1] * 5


@pytest.mark.parametrize("make", [independent_pairs, edited_pairs])
def test_long_formulas(make):
    found = make(24, "unit test")
    assert sum(pair.entails for pair in found) == 12
    assert min(sum(node < 0 for node in side) for pair in found for side in pair[:2]) >= 40
    assert accuracy(NETWORK.predict, found) >= 0.9


def test_nothing_drifts_with_depth():
    negations = [((0,), (*[NOT] * count, 0)) for count in range(100)]
    assert NETWORK.predict(negations) == [True, False] * 50
    chain = (*[AND] * 2000, 0, *[1] * 2000)
    assert NETWORK.predict([(chain, (0,)), (chain, (2,))]) == [True, False]


def test_the_logic_is_in_the_weights(validation):
    """With the layers of ∧ and ∨ exchanged, it answers as if the formulas had them exchanged."""
    order = [0, 2, 1, 3, 4]
    swapped = Network(
        {name: each[order] if each.ndim == 3 else each for name, each in NETWORK.weights.items()}
    )
    some = validation[:400]
    duals = [[tuple({-2: -3, -3: -2}.get(node, node) for node in side) for side in pair[:2]] for pair in some]
    assert swapped.predict(duals) == [pair.entails for pair in some]
    assert accuracy(swapped.predict, some) < 0.8


def test_names_and_other_rows_change_no_answer_even_in_few_worlds(validation):
    names = list(range(30_000))
    Random(0).shuffle(names)
    some = validation[:200]
    answers = NETWORK.predict(some, worlds=3)
    assert answers != [pair.entails for pair in some]
    assert answers == [NETWORK.predict([[renamed(side, names) for side in p[:2]]], worlds=3)[0] for p in some]


def test_every_world_is_tried_where_they_are_few():
    assert np.unique(np.hstack(list(world_rounds(11, 2048))), axis=1).shape == (11, 2048)
    assert np.hstack(list(world_rounds(70, 1500))).shape == (70, 1500)


@pytest.mark.parametrize(
    ("drop", "metadata", "message"),
    [
        (None, {"nl2fol_connectives_format": "2"}, "needs a newer nl2fol"),
        (None, None, "is not a network"),
        ("bias", {"nl2fol_connectives_format": "1"}, "is not a network"),
    ],
)
def test_other_files_are_refused(tmp_path, drop, metadata, message):
    save_file(
        {name: each for name, each in NETWORK.weights.items() if name != drop}, tmp_path / "n", metadata
    )
    with pytest.raises(ValueError, match=message):
        Network.load(tmp_path / "n")
