"""spaCy's `en_core_web_trf` labels the parser's sentences. Its answers are kept, so a stopped run goes on."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import torch
from filelock import FileLock
from tqdm import tqdm

from nl2fol.corpora.english.treebank import Taught, Tree, projected
from nl2fol.machine import Unavailable, cache_folder

TEACHER = "en_core_web_trf"


def kept_answers() -> Path:
    return cache_folder() / f"{TEACHER}-1.jsonl"


def taught_trees(texts: Iterable[str]) -> dict[str, Tree]:
    """A sentence is left out where the teacher's tokens do not match the parser's words."""
    wanted, path = dict.fromkeys(texts), kept_answers()
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):  # of several processes, one asks
        answers = _answers(wanted, path)
    trees = {}
    for text in wanted:
        with suppress(ValueError):
            trees[text] = projected(text, [Taught(*token) for token in answers[text]])
    return trees


def _answers(wanted: Iterable[str], path: Path) -> dict[str, list[Taught]]:
    answers = {}
    for line in path.read_bytes().splitlines() if path.exists() else ():
        with suppress(ValueError):  # a line that a kill cut short
            text, tokens = json.loads(line)
            answers[text] = tokens
    if missing := sorted((text for text in wanted if text not in answers), key=len):
        with path.open("a", encoding="utf-8") as file:
            for text, tokens in tqdm(_ask(missing), "teacher", len(missing)):
                answers[text] = tokens
                file.write("\n" + json.dumps([text, tokens], ensure_ascii=False))
    return answers


def _ask(texts: list[str]) -> Iterator[tuple[str, list[Taught]]]:
    if not (find_spec(TEACHER) and find_spec("spacy")):
        raise Unavailable(
            f'this needs its teacher: pip install ".[spacy]" && python -m spacy download {TEACHER}'
        )
    import spacy

    nlp = spacy.load(TEACHER, exclude=["lemmatizer", "attribute_ruler"])

    def as_one_sentence(text: str) -> Any:
        doc = nlp.make_doc(text)
        for token in doc[1:]:
            token.is_sent_start = False
        return doc

    with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
        for doc in nlp.pipe(map(as_one_sentence, texts), batch_size=32):
            yield (
                doc.text,
                [
                    Taught(w.idx, w.idx + len(w), w.tag_, w.dep_, w.head.i, w.ent_iob_ + w.ent_type_)
                    for w in doc
                ],
            )
