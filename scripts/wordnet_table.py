"""Builds the lexicon's table of word knowledge from WordNet 3.0: `python scripts/wordnet_table.py`.

A row has a word, its class, the topic of its first sense, its traits and its opposite. `english/wordnet.py`
says what they mean.
"""

import gzip
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from nl2fol.english import lexicon, wordnet, wordnet_files
from nl2fol.models import TOKENIZER, WEIGHTS, locate
from nl2fol.training.recipes import RECIPES

SYNSETS = {each.key: each for kind in wordnet_files.CLASSES for each in wordnet_files.synsets(kind)}
SENSES = {
    (fields[0].replace("_", " "), fields[1]): [fields[1] + offset for offset in fields[-int(fields[2]) :]]
    for kind in wordnet_files.CLASSES
    for fields in map(str.split, wordnet_files.lines(f"index.{kind}"))
}
INTRANSITIVE = {
    "v" + fields[0]
    for fields in (line.partition("|")[0].split() for line in wordnet_files.lines("data.verb"))
    if any(a == "+" and b in ("01", "02") for a, b in pairwise(fields))
}
# The heads of WordNet's clusters of adjectives after which a thing need not be what its noun says.
UNREAL = {
    *("counterfeit", "artificial", "unreal", "false", "imaginary", "alleged", "questionable", "supposed"),
    *("former", "past", "future", "potential", "prospective", "possible", "probable", "nonexistent"),
}


USES = {
    (key.partition("%")[0].replace("_", " "), int(sense)): int(count)
    for key, sense, count in map(str.split, wordnet_files.lines("cntlist.rev"))
    if key.partition("%")[2][0] == "2"
}


def is_intransitive(verb: str) -> bool:
    """Whether the senses that need no object are at least half of its uses."""
    uses = {key: USES.get((verb, at), 0) + 1 / at for at, key in enumerate(SENSES[verb, "v"], 1)}
    return 2 * sum(count for key, count in uses.items() if key in INTRANSITIVE) >= sum(uses.values())


def linked(key: str, *symbols: str) -> list[str]:
    return [target for symbol, target, _, _ in SYNSETS[key].pointers if symbol in symbols]


def above(key: str) -> Iterator[str]:
    yield key
    for parent in linked(key, "@", "@i"):
        yield from above(parent)


def first(word: str, letter: str) -> str:
    """Of a noun, the first sense that is no proper name, if it has one."""
    senses = SENSES[word, letter]
    return next((key for key in senses if word in SYNSETS[key].words), senses[0])


PERSON, ANIMAL = first("person", "n"), first("animal", "n")
UNREAL_SENSES = {first(word, "a") for word in UNREAL}


def traits(word: str, letter: str) -> Iterator[str]:
    key, senses = first(word, letter), SENSES[word, letter]
    if letter == "n":
        kinds = set(above(key))
        yield wordnet.PERSON * (PERSON in kinds or SYNSETS[key].topic == wordnet.PEOPLE)
        yield wordnet.ANIMAL * (ANIMAL in kinds)
        yield wordnet.MAY_BE_PERSON * any(
            PERSON in above(each) or SYNSETS[each].topic == wordnet.PEOPLE for each in senses[:3]
        )
        yield wordnet.PROPER * (word not in SYNSETS[key].words)
        head = word.rpartition(" ")[2]
        if head != word and (head, "n") in SENSES:
            is_kind = any(head == name.rpartition(" ")[2] for each in senses for name in _parents_names(each))
            heads = set(SENSES[head, "n"])
            yield wordnet.IDIOM * (not is_kind and all(heads.isdisjoint(above(each)) for each in senses))
    elif letter == "a":
        yield wordnet.RELATIONAL * (SYNSETS[key].topic == 1)
        is_unreal = key in UNREAL_SENSES or (
            not linked(key, "!") and not UNREAL_SENSES.isdisjoint(linked(key, "&"))
        )
        yield wordnet.UNREAL * is_unreal
    elif letter == "v":
        yield wordnet.INTRANSITIVE * is_intransitive(word)


def _parents_names(key: str) -> Iterator[str]:
    return (name for parent in linked(key, "@", "@i") for name in SYNSETS[parent].words)


def opposite(word: str, letter: str) -> str:
    synset = SYNSETS[first(word, letter)]
    for symbol, target, here, there in synset.pointers:
        if symbol == "!" and synset.words[here - 1] == word:
            return SYNSETS[target].words[there - 1].lower()
    return ""


def genders() -> Iterator[str]:
    """WordNet has no first names. Their lean comes from the word embeddings of the parser's encoder."""
    folder = locate(RECIPES["english"].encoder)
    ids = Tokenizer.from_file(str(folder / TOKENIZER)).get_vocab()
    vectors = load_file(folder / WEIGHTS)["embeddings.word_embeddings.weight"]
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    pairs = "she he,her his,woman man,girl boy,sister brother,mary john,sarah david,emma peter,anna paul"
    way = sum(vectors[ids[a]] - vectors[ids[b]] for a, b in map(str.split, pairs.split(",")))
    leans = vectors @ way / np.linalg.norm(way)
    for word, id in ids.items():
        is_word = lexicon.readings(word).keys() - {"noun"} and len(word) > 4
        could_be_name = word.isalpha() and word.isascii() and len(word) > 2 and not is_word
        if could_be_name and not -0.06 < leans[id] < 0.09:
            yield f"{word}\tg\t0\t{'she' if leans[id] > 0 else 'he'}\t"


rows = [
    f"{word}\t{letter}\t{SYNSETS[first(word, letter)].topic}\t{''.join(traits(word, letter))}\t"
    + (opposite(word, letter) if letter in "ar" else "")
    for word, letter in SENSES
    if word.count(" ") < 3 and word.isascii()
]
rows = sorted([*rows, *genders()])
wordnet.TABLE.write_bytes(gzip.compress(("\n".join(["", *rows, "~"]) + "\n").encode(), mtime=0))
