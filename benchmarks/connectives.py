"""CPU time to generate all the connectives study's data, beside one pretraining epoch of its quickest model.

The epoch is timed on a tenth of the sentences and multiplied by ten; `--full` times all of it.
"""

import argparse
import sys
import time
from contextlib import redirect_stdout

import torch

from nl2fol.studies.connectives.data.entailments import PAIRS, pairs
from nl2fol.studies.connectives.data.language import SENTENCES, Language, sentences
from nl2fol.studies.connectives.data.patterns import PATTERNS, pattern_pairs
from nl2fol.studies.connectives.language_models import pretrain
from nl2fol.studies.connectives.sequence_tokens import pretraining_tokens
from nl2fol.studies.connectives.sequences import LanguageModel


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--full", action="store_true")
    parts = 1 if parser.parse_args().full else 10
    torch.set_num_threads(1)
    language, started = Language(), time.process_time()
    corpus = {split: list(sentences(count, split, language)) for split, count in SENTENCES.items()}
    for split, count in PAIRS.items():
        pairs(count, split, language)
    for name in PATTERNS:
        pattern_pairs(name, language)
    generating = time.process_time() - started
    rows = [pretraining_tokens(each, "plain") for each in corpus.pop("train")[::parts]]
    with redirect_stdout(sys.stderr):
        epoch = parts * pretrain(LanguageModel("lstm", language.symbols), rows, epochs=1)
    print(f"all the data: {generating:.0f} s; one LSTM epoch: {epoch:.0f} s; {epoch / generating:.1f}x")


if __name__ == "__main__":
    main()
