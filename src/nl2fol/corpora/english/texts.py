"""The sentences that the English parser learns from."""

import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from random import Random

from nl2fol.corpora.english.treebank import plain_text
from nl2fol.documents import Style
from nl2fol.documents.labels import Marks
from nl2fol.documents.reader import read_text
from nl2fol.documents.sentences import all_items
from nl2fol.documents.splitting import sentence_spans
from nl2fol.downloads import local_folder
from nl2fol.english import wordnet_files

_HELD_OUT = {0: "test", 1: "validation"}
_DOCUMENTS = ("github-policies", "tts-handbook")
_NO_PROSE = re.compile(r"[{}|<>*`@]|http|www\.")
_GLOSSES = 10_000


def split_of(text: str) -> str:
    """A twentieth of the sentences are for testing and as many for validation, chosen by their text."""
    return _HELD_OUT.get(zlib.crc32(text.encode()) % 20, "train")


def own_lines(folder: str) -> list[str]:
    """Model-written lines: in `labelled` with their word classes marked, and in `written` as plain text."""
    paths = sorted(Path(__file__).with_name(folder).glob("*.txt"))
    lines = (line for path in paths for line in path.read_text(encoding="utf-8").splitlines() if line)
    return list({plain_text(line): line for line in lines}.values())


def document_sentences() -> Iterator[str]:
    """From the public-domain handbook and policies, where `NL2FOL_DATA` has them."""
    data = local_folder()
    paths = [
        path for name in _DOCUMENTS if data for path in sorted(Path(data, "documents", name).rglob("*.md"))
    ]
    texts = dict.fromkeys(text for path in paths for text in _sentences_and_items(path))
    return (text for text in texts if 3 <= len(text.split()) <= 70 and not _NO_PROSE.search(text))


def _sentences_and_items(path: Path) -> Iterator[str]:
    for sentence in read_text(path.read_text(encoding="utf-8"), Style(markdown=True)):
        if not sentence.fault:
            yield sentence.text
            for item in all_items(sentence.items):
                yield from (item.text[start:end] for _, start, end in sentence_spans(item.text, Marks()))


def wordnet_sentences() -> Iterator[str]:
    """Its examples, and some of its glosses made into definitions."""
    definitions = []
    for word_class in wordnet_files.CLASSES:
        for synset in wordnet_files.synsets(word_class):
            for example in re.findall(r'"([^"]+)"', synset.gloss):
                if len(example.split()) >= 5:
                    yield example[0].upper() + example[1:] + "." * example[-1].isalnum()
            gloss, word = synset.gloss.partition(";")[0].strip(), synset.words[0]
            is_phrase = re.match("(an?|the|any|someone) ", gloss) and '"' not in gloss
            if word_class == "noun" and is_phrase and len(gloss.split()) >= 8:
                article = "" if word[0].isupper() else "An " if word[0] in "aeiou" else "A "
                definitions.append(f"{article}{word} is {gloss}.")
    yield from Random(0).sample(definitions, _GLOSSES)
