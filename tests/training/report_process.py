"""Run by `accelerate launch`: trains, and writes down what this process's model holds and decodes."""

import json
import os
import sys
from pathlib import Path

from nl2fol.cli import main
from nl2fol.training.trainer import DecodingTrainer

decode = DecodingTrainer.decode


def decode_and_report(trainer, sentences):
    texts = decode(trainer, sentences)
    report = {
        "weights": [parameter.double().sum().item() for parameter in trainer.model.parameters()],
        "rows": list(zip(sentences, texts, strict=True)),
    }
    Path(f"{sys.argv[-1]}-{os.environ.get('RANK', 0)}.json").write_text(json.dumps(report))
    return texts


if __name__ == "__main__":
    DecodingTrainer.decode = decode_and_report
    sys.exit(main(["train", *sys.argv[1:]]))
