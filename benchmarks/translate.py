"""`nl2fol translate -m atomic-thesis` beside the thesis-size BART through `generate`, on the same cores.

Ours is a whole command, start-up included, on distinct statements of ATOMIC's test split. The peer has
random weights, which cost the same as trained ones. It is timed without start-up on a sample of the same
statements, in batches of one length, and writes exactly as many tokens as each batch's rules have.
"""

import argparse
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import torch
from transformers import pipeline

import nl2fol
from nl2fol.corpora.configs import CONFIGS, Row
from nl2fol.machine import cores
from nl2fol.training.examples import collate, encode
from nl2fol.training.model import new_model
from nl2fol.training.recipes import RECIPES
from nl2fol.training.vocabularies import learn_codec

MODEL = "atomic-thesis"
PEER_BATCH, PEER_BATCHES = 64, 8


def command_seconds(rows: list[Row]) -> float:
    with TemporaryDirectory() as folder:
        source, target = Path(folder, "in.txt"), Path(folder, "out.txt")
        source.write_text(
            "".join(f"{r['event']}\t{r['relation']}\t{r['inference']}\n" for r in rows), "utf-8"
        )
        started = time.perf_counter()
        command = [sys.executable, "-m", "nl2fol", "translate", "-m", MODEL, "-i", source, "-o", target]
        subprocess.run(command, stderr=subprocess.DEVNULL)
        seconds = time.perf_counter() - started
        assert len(target.read_text("utf-8").splitlines()) > 0.95 * len(rows)
    return seconds


def peer_rate(rows: list[Row]) -> float:
    pairs = [(row["text"], nl2fol.parse(row["formula"], "thesis")) for row in rows]
    codec = learn_codec(pairs, "thesis-rules", RECIPES["thesis"], {})
    model = new_model(RECIPES["thesis"], codec).eval()
    examples = sorted(encode(pairs, codec), key=lambda example: len(example["labels"]))
    step = len(examples) // PEER_BATCHES
    torch.set_num_threads(cores())
    started = time.perf_counter()
    for at in range(step // 2, len(examples), step):
        batch = collate(examples[at : at + PEER_BATCH], codec)
        length = batch["labels"].shape[1]
        inputs = {name: batch[name] for name in ("input_ids", "attention_mask")}
        model.generate(**inputs, min_length=length + 1, max_length=length + 1)
    return PEER_BATCH * PEER_BATCHES / (time.perf_counter() - started)


def call_seconds(translate: object, rows: list[Row]) -> float:
    started = time.perf_counter()
    translate([row["text"] for row in rows])
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=30_000)
    count = parser.parse_args().count
    distinct = {row["text"]: row for row in CONFIGS["atomic"].splits["test"].rows()}
    rows = Random(0).sample(list(distinct.values()), count)
    translator = nl2fol.Translator.from_pretrained(MODEL)  # also fills the cache, as a first use does
    rates = {
        "nl2fol translate": count / command_seconds(rows),
        "Translator": count / call_seconds(translator.translate, rows),
        "pipeline": count
        / call_seconds(pipeline("text2text-generation", model=nl2fol.checkpoint(MODEL)), rows),
        "thesis-size BART": peer_rate(rows),
    }
    print(f"{count:,} statements, {cores()} cores")
    for name, rate in rates.items():
        print(f"{name:18} {rate:7,.0f} a second {rate / rates['thesis-size BART']:6.1f}x")
    print(f"one statement, as a whole command: {command_seconds(rows[:1]):.2f} s")


if __name__ == "__main__":
    main()
