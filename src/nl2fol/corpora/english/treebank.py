"""The teacher's trees, in the parser's own words and conventions."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from nl2fol.english.parse import CONTINUES, LABELS, LOOSE, OPENS, OUTSIDE, TAGS, Token
from nl2fol.english.words import sentence_words

Tree = list[Token]


class Taught(NamedTuple):
    """One of the teacher's tokens."""

    start: int
    end: int
    tag: str
    label: str
    head: int
    entity: str
    """Such as `BORG`: B or I, and the kind of entity."""


MARKED = re.compile(r"\[(\w) ([^\[\]]+)\]")
"""A phrase whose word class is given: `All [n humans] are [a mortal].`"""

_NAMED = frozenset({"PERSON", "ORG", "GPE", "LOC", "FAC", "PRODUCT", "EVENT", "WORK_OF_ART", "LAW"})
_RENAMED = {"csubjpass": "csubj", "$": "CD", "FW": "NN", "ADD": "NNP", "AFX": "JJ"}
_FITTING = {"n": ("NN", "VBG", "JJ", "CD"), "v": ("VB",), "a": ("JJ", "VBN", "VBG", "RB", "NN")}
_PLAIN_WORDS = {"NN": "teacher", "NNS": "teachers", "VBZ": "eats", "VB": "eat", "JJ": "happy", "NNP": "Mary"}


def projected(text: str, taught: Sequence[Taught]) -> Tree:
    """Raises ValueError where the teacher's tokens cannot be matched with ours."""
    words = sentence_words(text)
    starts = [word.start for word in words]
    owners = [bisect_right(starts, each.end - 1) - 1 if each.start < words[-1].end else -1 for each in taught]
    parts: list[list[int]] = [[] for _ in words]
    for at, owner in enumerate(owners):
        if owner >= 0:
            parts[owner].append(at)
    tree = []
    for place, (word, own) in enumerate(zip(words, parts, strict=True)):
        outward = [at for at in own if owners[taught[at].head] != place or taught[at].head == at]
        if not outward:
            raise ValueError(f"the teacher has no token for {word.text!r}")
        top = min(outward, key=lambda at: (_depth(taught, at), taught[at].label in LOOSE, -at))
        tag, label = (_RENAMED.get(each, each) for each in (taught[top].tag, taught[top].label))
        if tag not in TAGS:
            tag = "." if label == "punct" else "X"
        head = -1 if taught[top].head == top else owners[taught[top].head]
        entity = taught[own[0]].entity
        mark = entity[0] if entity[1:] in _NAMED else OUTSIDE
        tree.append(Token(word.text, tag, label if label in LABELS else "dep", head, mark))
    if sum(token.head < 0 and token.label not in LOOSE for token in tree) != 1:
        raise ValueError("the teacher's tree has no single root")
    return conventional(tree)


def _depth(taught: Sequence[Taught], at: int) -> int:
    return 0 if taught[at].head == at else 1 + _depth(taught, taught[at].head)


def conventional(tree: Tree) -> Tree:
    """Each conjunct on the one before it, no head for a loose word, and no article or "'s" in a name."""
    tree, last = list(tree), dict[int, int]()
    heads = [token.head for token in tree]
    for at, token in enumerate(tree):
        head = token.head
        while head >= 0 and tree[head].label in LOOSE and heads[head] >= 0:
            head = heads[head]
        if token.label == "conj":
            while tree[head].label == "conj":
                head = heads[head]
            last[head], head = at, last.get(head, head)
        goes_on = at + 1 < len(tree) and tree[at + 1].name == CONTINUES
        name = token.name
        if (token.tag == "POS" and not goes_on) or (name == OPENS and token.text == "the"):
            name = OUTSIDE
        elif name == CONTINUES and (not at or tree[at - 1].name == OUTSIDE):
            name = OPENS
        tree[at] = token._replace(head=-1 if token.label in LOOSE else head, name=name)
    return tree


def plain_text(markup: str) -> str:
    return markup.partition(" ")[2] if markup.startswith("!") else MARKED.sub(r"\2", markup)


def _phrases(markup: str) -> list[tuple[str, list[int]]]:
    """Each marked phrase's class, and the positions of its words."""
    words, phrases = sentence_words(plain_text(markup)), []
    for count, found in enumerate(MARKED.finditer(markup)):
        start = found.start() - 4 * count
        inside = [at for at, word in enumerate(words) if start <= word.start < start + len(found[2])]
        phrases += [(found[1], inside)] if inside else []
    return phrases


def mistagged(markup: str, tree: Tree) -> dict[int, str]:
    """The words that the teacher took for another class than the markup gives, each with its right tag."""
    wrong = {}
    for kind, inside in _phrases(markup):
        at = inside[0 if kind == "v" else -1]
        word, tag = tree[at].text, tree[at].tag
        ends_in_s = word.endswith("s") and not word.endswith(("ss", "us"))
        if kind == "m" and len(inside) == 1 and word.istitle() and word.isalpha() and tag[:3] != "NNP":
            wrong[at] = "NNP"
        elif kind in _FITTING and not tag.startswith(_FITTING[kind]) and not word.endswith(("ed", "ing")):
            wrong[at] = {"n": ("NN", "NNS"), "v": ("VB", "VBZ"), "a": ("JJ", "JJ")}[kind][ends_in_s]
    return wrong


def plainer(tree: Tree, wrong: dict[int, str]) -> str:
    """The sentence with a word that has one class only in the place of each mistagged word."""
    return (
        " ".join(_PLAIN_WORDS[wrong[at]] if at in wrong else each.text for at, each in enumerate(tree)) + "."
    )


def with_marked_names(markup: str, tree: Tree) -> Tree:
    """The markup knows where a name starts and ends better than the teacher does."""
    marks = [OUTSIDE] * len(tree)
    for kind, inside in _phrases(markup):
        inside = [at for at in inside if tree[at].text not in "\"'"]
        if kind == "m" and inside and any(tree[at].text[0].isupper() for at in inside):
            for at in inside:
                opens = at == inside[0] or tree[at - 1].text == ","
                marks[at] = OUTSIDE if tree[at].text == "," else OPENS if opens else CONTINUES
    return conventional([token._replace(name=mark) for token, mark in zip(tree, marks, strict=True)])
