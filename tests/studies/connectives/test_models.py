import json

import pytest

from nl2fol.studies.connectives.data.entailments import accuracy, pairs
from nl2fol.studies.connectives.data.language import Language, Sentence, sentences
from nl2fol.studies.connectives.data.prefix import AND, NOT
from nl2fol.studies.connectives.network import Network, joined, plan, scores, world_rounds
from nl2fol.studies.connectives.sequence_tokens import (
    CLOSE,
    FALSE,
    FIRST_SYMBOL,
    OPEN,
    START,
    STOP,
    TRUE,
    VALUE,
    pretraining_tokens,
    read_tokens,
    sample_kind,
    tokens,
)

torch = pytest.importorskip("torch")
from nl2fol.studies.connectives import language_models, measurements  # noqa: E402
from nl2fol.studies.connectives.fitting import fit  # noqa: E402
from nl2fol.studies.connectives.network_training import train_network  # noqa: E402
from nl2fol.studies.connectives.sequences import BODIES, Classifier, Encoder, LanguageModel  # noqa: E402

P, Q = FIRST_SYMBOL, FIRST_SYMBOL + 1


@pytest.fixture(autouse=True)
def one_thread():
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    yield
    torch.set_num_threads(threads)


def test_tokens():
    sentence = Sentence((AND, 0, NOT, 1), ((0, True), (1, True)), False)
    plain = [START, OPEN, P, -AND, -NOT, Q, CLOSE, STOP]
    assert pretraining_tokens(sentence, "plain") == plain
    assert pretraining_tokens(sentence, "assignments") == [*plain, P, TRUE, Q, TRUE]
    assert pretraining_tokens(sentence, "false") == [*plain, P, TRUE, Q, TRUE, VALUE, FALSE]
    assert all(
        read_tokens(tokens(each.prefix)[1:-1]) == each.prefix for each in sentences(200, "a", Language())
    )


@pytest.mark.parametrize(
    ("ids", "kind"),
    [
        ([OPEN, P, -AND, -NOT, Q, CLOSE, STOP], "consistent"),
        ([OPEN, P, -AND, -NOT, P, CLOSE, STOP], "inconsistent"),
        ([OPEN, P, -AND, P, STOP], "invalid"),
        ([P, Q, STOP], "invalid"),
        ([STOP], "invalid"),
        ([OPEN, P, -AND, OPEN], "unfinished"),
    ],
)
def test_kinds_of_sample(ids, kind):
    assert sample_kind(ids) == kind


@pytest.mark.parametrize("body", BODIES)
def test_no_state_sees_later_tokens(body):
    encoder = Encoder(body, 2)
    one, other = (encoder(torch.tensor([[START, OPEN, P, last]])) for last in (P, Q))
    assert torch.allclose(one[:3], other[:3], atol=1e-6)
    assert not torch.allclose(one[3], other[3], atol=1e-3)


@pytest.mark.parametrize("body", BODIES)
def test_a_pairs_score_does_not_depend_on_its_batch(body):
    model, some = Classifier(Encoder(body, 50)).eval(), pairs(80, "a", Language(50, variables=2))
    together = model(**model.batch([some]))["logits"]
    alone = torch.cat([model(**model.batch([[pair]]))["logits"] for pair in some])
    assert torch.allclose(together, alone, atol=1e-5)


def test_the_sampled_softmax_estimates_the_full_one():
    model, rows = LanguageModel("lstm", 3000), [tokens(s.prefix) for s in sentences(256, "a", Language(3000))]
    fit(model, rows, epochs=5, batch=32, rate=1e-2, seed=0)
    batch = model.batch(rows[:32])
    full = torch.nn.functional.cross_entropy(model.logits(model.encoder(batch["ids"])), batch["following"])
    assert model(**batch)["loss"].item() == pytest.approx(full.item(), abs=0.03)


def test_numpy_and_torch_give_the_same_scores():
    import numpy as np

    weights, worlds = Network.load().weights, next(world_rounds(3, 8))
    nodes = plan([joined(*pair[:2]) for pair in pairs(20, "a", Language(variables=3))], 3)
    tensors = {name: torch.tensor(each) for name, each in weights.items()}
    expected = scores(tensors, nodes, torch.tensor(worlds), torch).numpy()
    assert scores(weights, nodes, worlds, np) == pytest.approx(expected, abs=1e-4)


def test_the_tree_network_learns_from_labels():
    language = Language(connectives=3, variables=3)
    network, _ = train_network(pairs(32_000, "a", language), seed=0)
    assert accuracy(network.predict, pairs(400, "b", language)) > 0.98


def test_a_small_study_resumes_and_says_that_it_is_small(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(measurements, "PAIRS", {"validation": 40})
    monkeypatch.setattr(measurements, "PATTERNS", ["modus_ponens"])
    command = ("connectives", "run", "--part", "false", "--sentences", 256, "--epochs", 1, "-o", tmp_path)
    first = cli(*command, "--pairs", 256, "--seed", 0)
    assert json.loads(first.out)["run"] == "false-lstm-false-0"
    monkeypatch.delattr(language_models, "pretrain")  # the next seed finds the pretrained model
    second = cli(*command, "--pairs", 256, "--seed", 0, 1)
    assert (second.out.count("\n"), second.out.startswith(first.out)) == (2, True)
    report = cli("connectives", "report", tmp_path).out
    assert "| LSTM, false sentences (only 256 sentences, only 256 pairs, 2 of 3 seeds) | uniform |" in report
    other = cli(*command, "--pairs", 512)
    assert (other.status, '"pairs": 256' in other.err) == (2, True)
