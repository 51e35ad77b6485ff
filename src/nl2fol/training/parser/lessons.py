"""The parser's examples: the teacher's trees, trees grafted from them, and lines to refuse."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

import torch

from nl2fol.corpora.english import texts
from nl2fol.corpora.english.grafting import Grafter
from nl2fol.corpora.english.treebank import Tree, mistagged, plain_text, plainer, with_marked_names
from nl2fol.english.parse import KINDS, LABELS, LOOSE, NAME_MARKS, TAGS
from nl2fol.english.words import sentence_words
from nl2fol.models.parsing.layout import UNTOLD, Pieces
from nl2fol.training.examples import IGNORED, Example, padded
from nl2fol.training.parser.teacher import taught_trees

SHARES = {"labelled": 20, "written": 21, "documents": 20, "wordnet": 24, "grafted": 12, "refused": 3}
"""Of every hundred examples."""
_CASE_UNTOLD = 0.08
_REFUSED = ("!language", "!nonsense")
_PER_WORD = ("heads", "relations", "tags", "names")


@dataclass(frozen=True)
class Lessons:
    trees: dict[str, list[Tree]]
    """By source."""
    refused: list[str]
    validation: list[Tree]


def gather() -> Lessons:
    marked = texts.own_lines("labelled")
    refused = [line for line in marked if line.startswith(_REFUSED)]
    sources = {
        "labelled": [plain_text(line) for line in marked if not line.startswith(_REFUSED)],
        "written": texts.own_lines("written"),
        "documents": list(texts.document_sentences()),
        "wordnet": list(texts.wordnet_sentences()),
    }
    trees = taught_trees(text for source in sources.values() for text in source)
    trees |= _corrected([line for line in marked if line[0] != "!" and plain_text(line) in trees], trees)

    def of_split(split: str, source: str) -> list[Tree]:
        return [trees[text] for text in sources[source] if trees.get(text) and texts.split_of(text) == split]

    validation = [
        tree for source in sources if source != "wordnet" for tree in of_split("validation", source)
    ]
    return Lessons({source: of_split("train", source) for source in sources}, refused, validation)


def _corrected(marked: list[str], trees: dict[str, Tree]) -> dict[str, Tree]:
    """Where the teacher mistook a word's class, it gets the sentence again with a plainer word."""
    first = {line: trees[plain_text(line)] for line in marked}
    again = {line: plainer(tree, wrong) for line, tree in first.items() if (wrong := mistagged(line, tree))}
    second, corrected = taught_trees(again.values()), {}
    for line, tree in first.items():
        if line in again:
            other = second.get(again[line], [])
            fits = len(other) == len(tree) and not mistagged(line, other)
            tree = [new._replace(text=old.text) for old, new in zip(tree, other, strict=True)] if fits else []
        corrected[plain_text(line)] = tree and with_marked_names(line, tree)
    return corrected


class Examples:
    def __init__(self, lessons: Lessons, pieces: Pieces, mask: int, word_dropout: float) -> None:
        self._lessons, self._pieces, self._mask, self._word_dropout = lessons, pieces, mask, word_dropout
        self._grafter = Grafter(lessons.trees["labelled"])

    def endless(self, random: Random) -> Iterator[Example]:
        trees = self._lessons.trees
        sources = [source for source in SHARES if trees.get(source, True)]
        while True:
            [source] = random.choices(sources, [SHARES[each] for each in sources])
            if source == "refused":
                yield self._refused(random)
                continue
            example = self.of(
                self._grafter.sentence(random) if source == "grafted" else random.choice(trees[source])
            )
            if random.random() < _CASE_UNTOLD:
                example["token_type_ids"] = [UNTOLD] * len(example["input_ids"])
            for at, tag in zip(example["firsts"][1:], example["tags"][1:], strict=True):
                if TAGS[tag][:2] in ("NN", "JJ", "VB") and random.random() < self._word_dropout:
                    example["input_ids"][at] = self._mask
            yield example

    def of(self, tree: Tree) -> Example:
        return self._unlabelled([token.text for token in tree], "english") | {
            "heads": [IGNORED, *(IGNORED if token.label in LOOSE else token.head + 1 for token in tree)],
            "relations": [IGNORED, *(LABELS.index(token.label) for token in tree)],
            "tags": [IGNORED, *(TAGS.index(token.tag) for token in tree)],
            "names": [IGNORED, *(NAME_MARKS.index(token.name) for token in tree)],
        }

    def _refused(self, random: Random) -> Example:
        if random.random() < 0.4:
            line = random.choice(self._lessons.refused)
            return self._unlabelled([word.text for word in sentence_words(plain_text(line))], line[1:9])
        tree = max(random.choices(self._lessons.trees["labelled"], k=3), key=len)
        words = [token.text.lower() for token in random.sample(tree, len(tree))]
        return self._unlabelled([words[0].title(), *words[1:]], "nonsense")

    def _unlabelled(self, words: list[str], kind: str) -> Example:
        ids, cases, firsts = self._pieces.encode(words)
        encoded = {"input_ids": ids, "token_type_ids": cases, "firsts": firsts, "kinds": [KINDS.index(kind)]}
        return encoded | dict.fromkeys(_PER_WORD, [IGNORED] * len(firsts))


def collate(examples: Sequence[Example]) -> dict[str, torch.Tensor]:
    """Each is (batch, pieces) or (batch, words). `firsts` is -1 past a sentence's end."""
    fill = {"input_ids": 0, "token_type_ids": 0, "firsts": -1}
    batch = {name: padded([each[name] for each in examples], fill.get(name, IGNORED)) for name in examples[0]}
    return batch | {"attention_mask": padded([[1] * len(each["input_ids"]) for each in examples], 0)}
