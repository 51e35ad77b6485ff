"""One run of the study: train, measure, and record the result."""

import time
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from pathlib import Path

import torch

from nl2fol.documents import file_lines
from nl2fol.downloads import local_folder
from nl2fol.machine import batched
from nl2fol.studies.connectives.data import held_out
from nl2fol.studies.connectives.data.entailments import PAIRS, Pair, Predict, accuracy, pairs
from nl2fol.studies.connectives.data.language import Language
from nl2fol.studies.connectives.data.patterns import PATTERNS, pattern_pairs
from nl2fol.studies.connectives.data.prefix import renamed
from nl2fol.studies.connectives.fitting import fit
from nl2fol.studies.connectives.language_models import pretrained, sample_shares
from nl2fol.studies.connectives.long_pairs import edited_pairs, independent_pairs
from nl2fol.studies.connectives.network import WORLDS
from nl2fol.studies.connectives.network_training import train_network
from nl2fol.studies.connectives.pair_rows import read_rows
from nl2fol.studies.connectives.plan import Run, Scale
from nl2fol.studies.connectives.run_results import STORAGE
from nl2fol.studies.connectives.sequences import Classifier, Encoder
from nl2fol.studies.storage import Result

_SYMBOL_PAIRS_SEEN = 1_000_000  # by each run of the part `symbols`, so that all take as many steps
_LONG_PAIRS = 1000
_pairs = lru_cache(maxsize=4)(pairs)


def run_one(run: Run, scale: Scale, folder: Path) -> Result:
    """The result goes to `folder`, and models that are kept go under it."""
    started, models = time.process_time(), folder / "models"
    models.mkdir(parents=True, exist_ok=True)
    measure = {"samples": _samples, "symbols": _symbols, "network": _network}.get(run.part, _entailment)
    result = {"format": STORAGE.version, "run": run.name, "settings": run.settings(scale)}
    result |= measure(run, scale, models)
    result["cpu_seconds"] = round(time.process_time() - started)
    STORAGE.write(folder, result)
    return result


def _scores(predict: Predict, language: Language) -> Result:
    validation = _pairs(PAIRS["validation"], "validation", language)
    by_pattern = {name: pattern_pairs(name, language) for name in PATTERNS}
    items = [pair for each in by_pattern.values() for pair in each]
    # New names for the hypothesis's symbols: what accuracy remains owes nothing to matching the two sides.
    shifted = [*range(1, language.symbols), 0]
    unmatched = [pair._replace(hypothesis=renamed(pair.hypothesis, shifted)) for pair in validation]
    return {
        "validation": accuracy(predict, validation),
        "unmatched": accuracy(predict, unmatched),
        "patterns": accuracy(predict, items),
        "positive": accuracy(predict, [pair for pair in items if pair.entails]),
        "negative": accuracy(predict, [pair for pair in items if not pair.entails]),
        "by_pattern": {name: accuracy(predict, each) for name, each in by_pattern.items()},
    }


def _fine_tuned(encoder: Encoder, training: Sequence[Pair], epochs: int, seed: int) -> Predict:
    model = Classifier(encoder)
    fit(model, list(batched(training, 4)), epochs, batch=32, rate=3e-3, seed=seed)
    return model.predict


def _entailment(run: Run, scale: Scale, models: Path) -> Result:
    language = Language(zipf=run.part == "zipf")
    model, facts = pretrained(run, language, scale, models) if run.corpus != "none" else (None, None)
    torch.manual_seed(run.seed)
    training = _pairs(scale.pairs, "train", language)
    encoder = model.encoder if model else Encoder(run.body, language.symbols)
    predict = _fine_tuned(encoder, training, scale.epochs, run.seed)
    return {**_scores(predict, language), "train": accuracy(predict, training[:5000]), "pretraining": facts}


def _samples(run: Run, scale: Scale, models: Path) -> Result:
    model, _ = pretrained(run, Language(), scale, models)
    torch.manual_seed(run.seed)
    return {"shares": sample_shares(model)}


def _symbols(run: Run, scale: Scale, models: Path) -> Result:
    assert run.row
    rows, symbols = run.row
    data = held_out.splits(rows, 2000, symbols)
    torch.manual_seed(run.seed)
    encoder = Encoder(run.body, symbols + held_out.NOVEL_SYMBOLS)
    predict = _fine_tuned(encoder, data["train"], _SYMBOL_PAIRS_SEEN // rows, run.seed)
    return {split: accuracy(predict, each[:5000]) for split, each in data.items()}


def _network(run: Run, scale: Scale, models: Path) -> Result:
    network, starts = train_network(_pairs(scale.pairs, "train", Language()), run.seed)
    network.save(models / f"{run.name}.safetensors")
    long = {
        kind: {str(n): accuracy(partial(network.predict, worlds=n), each) for n in (32, 256, 4096, WORLDS)}
        for kind, each in _long_pairs(_LONG_PAIRS).items()
    }
    folder = local_folder()
    files = sorted(Path(folder, "entailment").glob("test_*.txt")) if folder else []
    evans = {path.name: accuracy(network.predict, _labelled(path)) for path in files}
    return {**_scores(network.predict, Language()), "long": long, "evans": evans, "starts": starts}


@cache
def _long_pairs(count: int) -> dict[str, list[Pair]]:
    return {"independent": independent_pairs(count, "test"), "one edit apart": edited_pairs(count, "test")}


def _labelled(path: Path) -> list[Pair]:
    """A file of Evans et al., whose third column is the label."""
    found = []
    for line, row in read_rows(file_lines(path)):
        if isinstance(row, ValueError) or row.cells[2:3] not in (["0"], ["1"]):
            raise ValueError(f"{path}, line {line}: expected a premise, a hypothesis and 0 or 1")
        found.append(Pair(row.premise, row.hypothesis, row.cells[2] == "1"))
    return found
