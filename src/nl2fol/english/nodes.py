"""A parsed sentence as linked nodes. A name, an amount or a fixed phrase is one node."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from nl2fol.english import inflection, lexicon, wordnet
from nl2fol.english.amounts import Amount
from nl2fol.english.chunks import Chunk
from nl2fol.english.closed_words import IDLE, listed
from nl2fol.english.meaning import Words
from nl2fol.english.parse import CONTINUES, LOOSE, OUTSIDE, Token
from nl2fol.english.words import Word, has_case

SUBJECTS = ("nsubj", "nsubjpass", "csubj", "expl")
JOINERS = listed("and or nor but & yet")
PARTNERS = {"either": ("or",), "neither": ("nor", "or"), "both": ("and",)}
_AUXILIARIES = {"'s": "be", "am": "be", "is": "be", "are": "be", "was": "be", "were": "be", "been": "be"}
_INSIDE_NAME = ("compound", "amod", "nmod", "nummod")


@dataclass(eq=False, slots=True)
class Node:
    words: Words
    """As written, but in lower case."""
    low: str
    """The word, or the one that stands for the phrase."""
    tag: str
    label: str
    sense: str = ""
    amount: Amount | None = None
    is_name: bool = False
    is_capital: bool = False
    at: int = 0
    head: "Node | None" = field(default=None, repr=False)
    children: "list[Node]" = field(default_factory=list, repr=False)
    borrowed: "Sequence[Node]" = field(default=(), repr=False)
    """Phrases of a later verb that this one shares."""

    def kids(self, *labels: str) -> "list[Node]":
        return [child for child in self.children if child.label in labels]

    def kid(self, *labels: str) -> "Node | None":
        for child in self.children:
            if child.label in labels:
                return child
        return None

    def below(self, without: tuple[str, ...] = ()) -> "list[Node]":
        """The node and all under it, in no order, less its own children with these labels."""
        found = [child for child in self.children if child.label not in without]
        for each in found:
            found += each.children
        return [self, *found]

    def above(self) -> "list[Node]":
        return [self.head, *self.head.above()] if self.head else []

    def span(self, without: tuple[str, ...] = ()) -> range:
        places = [each.at for each in self.below(without)]
        return range(min(places), max(places) + 1)

    def conjuncts(self) -> "list[Node]":
        found = [self]
        for each in found:
            found += each.kids("conj")
        return sorted(found, key=lambda each: each.at) if found[1:] else found

    def discard(self) -> None:
        """Leaves it out of the sentence, once its words have been taken up otherwise."""
        self.move(None, "punct")
        self.low = "_"

    def first(self) -> "Node":
        """The first conjunct, which has the label of them all."""
        return self.head.first() if self.label == "conj" and self.head else self

    def move(self, head: "Node | None", label: str = "") -> None:
        if self.head:
            self.head.children.remove(self)
        self.head, self.label = head, label or self.label
        if head:
            head.children = sorted([*head.children, self], key=lambda each: each.at)

    @property
    def is_idle(self) -> bool:
        return self.low in IDLE and self.label in ("advmod", "dep") and not self.children

    @property
    def is_verb(self) -> bool:
        return self.tag[0] == "V" or self.tag == "MD"

    @property
    def verb(self) -> str:
        """Its dictionary form as a verb."""
        if self.tag == "VB" and lexicon.third_person(self.low):
            return self.low
        return _AUXILIARIES.get(self.low) or inflection.base(self.low, self.tag in ("VBD", "VBN"))

    @property
    def noun(self) -> str:
        """Its dictionary form as a noun."""
        last = self.words[-1].text
        if self.tag in ("NN", "NNP") and not last.endswith("s"):
            return last
        is_unknown = self.tag in ("NNS", "NNPS") and last.endswith("is") and not wordnet.knows(last, "n")
        return last[:-1] if is_unknown else inflection.singular(last)

    def as_word(self, text: str) -> Words:
        """The words with the last in another form."""
        return (*self.words[:-1], self.words[-1]._replace(text=text))


@dataclass(frozen=True, slots=True)
class Tree:
    nodes: list[Node]
    """In the sentence's order. Punctuation and joining words are here, but under no head."""
    root: Node


def tree_of(chunks: Sequence[Chunk], tokens: Sequence[Token]) -> Tree:
    """`tokens` has one for each word that the chunks show."""
    nodes, units = _linked(chunks, tokens)
    gone = {node for unit in units for node in _merge(unit, unit[0].words)}
    marked = [(node, token) for node, token in zip(nodes, tokens, strict=True) if node not in gone]
    for name in _names(marked):
        for node in name:
            node.is_name = True
        gone.update(_merge(name, tuple(word for node in name for word in node.words)))
    nodes = [node for node in nodes if node not in gone]
    for at, node in enumerate(nodes):
        node.at = at
    for node in nodes:
        _settle(node, nodes)
    roots = [node for node in nodes if node.head is None and node.label not in LOOSE]
    if len(roots) != 1:
        raise ValueError("this does not seem to be one whole English sentence")
    return Tree(nodes, roots[0])


def _linked(chunks: Sequence[Chunk], tokens: Sequence[Token]) -> tuple[list[Node], list[list[Node]]]:
    """A node for each token, and the runs of them that are one chunk."""
    nodes: list[Node] = []
    units = []
    tells = has_case([token.text for token in tokens])
    for chunk in chunks:
        words = tuple(Word(each.text.lower(), each.start, each.end) for each in chunk.words)
        words = tuple(each for each in words if each.text not in ('"', "'")) or words
        first = chunk.words[1].text if chunk.sense == "quoted" else chunk.shown[0]
        is_capital = tells and first[0].isupper() and first != "I" and not chunk.amount
        unit = [
            Node(words, text.lower(), tag, label, chunk.sense, chunk.amount, is_capital=is_capital)
            for text, tag, label, *_ in tokens[len(nodes) : len(nodes) + len(chunk.shown)]
        ]
        if unit[0].low == "during" and chunk.amount:  # a range of dates brings its own preposition
            unit[0].words, unit[0].amount, unit[1].words = words[:1], None, words[1:]
        elif chunk.sense in ("need", "apart"):  # each of its words is a word of its own
            for node in unit:
                node.words, node.sense = (words[0]._replace(text=node.low),), ""
                node.low = "need" if node.low == "must" else node.low
        elif unit[1:]:
            units.append(unit)
        nodes += unit
    for at, (node, token) in enumerate(zip(nodes, tokens, strict=True)):
        node.at, node.is_name = at, token.name != OUTSIDE and not node.amount
        if token.head >= 0:
            node.head = nodes[token.head]
            node.head.children.append(node)
    return nodes, units


def _settle(node: Node, nodes: list[Node]) -> None:
    """Corrects a tag that the word cannot have, and takes a joining word off its head."""
    if node.sense in ("quoted", "class", "variable", "proposition", "plain"):
        node.is_name = node.sense == "quoted" and node.is_capital
        node.low = node.words[-1].text
    if node.sense in ("plain", "in name"):
        node.sense = ""
    if node.tag == "VBN" and not inflection.is_participle(node.low) and wordnet.knows(node.low, "a"):
        node.tag = "JJ"
        if be := node.kid("auxpass"):  # "being divisible": the verb is "be"
            _under_be(node, be)
    if _is_loose(node, nodes):
        for child in [*node.children]:
            child.move(node.head)
        node.move(None, node.label if node.label in LOOSE else "cc" if node.low in JOINERS else "preconj")


def _under_be(adjective: Node, be: Node) -> None:
    be.move(adjective.head, adjective.label)
    for child in [*adjective.children]:
        if child.at < adjective.at or child.label == "conj":
            child.move(be, child.label.removesuffix("pass"))
    adjective.move(be, "acomp")


def _is_loose(node: Node, nodes: list[Node]) -> bool:
    if node.label in LOOSE or not node.head:
        return node.label in LOOSE
    partners = PARTNERS.get(node.low, ())
    if partners and not node.kids("prep") and any(each.low in partners for each in nodes[node.at :]):
        is_subject = node.head.label.startswith("nsubj") and not node.head.kid("conj")
        return node.label != "det" or node.head.tag == "NNP" or (node.low != "both" and not is_subject)
    return len(node.words) == 1 and node.low in ("and", "or", "nor")


def _names(marked: list[tuple[Node, Token]]) -> Iterable[list[Node]]:
    """Runs of words that are one name: as the parser marks them, or as their capitals show."""
    runs: list[list[Node]] = []
    for at, (node, token) in enumerate(marked):
        before = marked[at - 1][0] if at else None
        follows = runs and runs[-1][-1] is before and not (node.amount and node.amount.unit)
        if before and ((follows and token.name == CONTINUES) or _goes_on(before, node)):
            runs[-1:] = [[*runs[-1], node]] if follows else [*runs[-1:], [before, node]]
        elif token.name != OUTSIDE:
            runs.append([node])
    for run in runs:
        while run and (run[-1].label in LOOSE or run[-1].tag in ("IN", "DT", "POS")):
            run.pop().is_name = False
        has_verb = any(node.label in ("ROOT", "aux") and node.is_verb for node in run)
        if run[1:] and not _is_two_names(run) and not has_verb:
            yield run


def _is_two_names(run: list[Node]) -> bool:
    """As "Ann and Bob" is, and "Pride and Prejudice" is not."""
    if len(run) != 3 or run[1].low not in JOINERS - {"&"} or run[0].kid("det"):
        return False
    are_nouns = all(len(each.low) > 2 and "noun" in lexicon.readings(each.low) for each in run[::2])
    return run[1].low != "and" or run[0].label == "conj" or not are_nouns


def _is_known_name(before: Node, node: Node) -> bool:
    """Either of the joints in such a name as "Trinidad and Tobago"."""
    first = node.head if before.low == "and" else before
    last = node if before.low == "and" else before.kid("conj") if node.low == "and" else None
    return bool(first and last and wordnet.has(f"{first.low} and {last.low}", "n", wordnet.PROPER))


def _goes_on(before: Node, node: Node) -> bool:
    if node.sense == "in name" or _is_known_name(before, node):
        return True
    is_labelled = before.low in ("no", "no.") and before.is_capital and before.at > 0 and bool(node.amount)
    is_capitals = before.is_capital and node.is_capital and (before.at > 0 or before.tag == "NNP")
    is_attached = node.head is before and node.label in (*_INSIDE_NAME, "appos")
    is_one_phrase = is_attached or before.label in _INSIDE_NAME
    return is_labelled or (is_capitals and is_one_phrase and not before.sense and not node.sense)


def _merge(unit: list[Node], words: Words) -> list[Node]:
    """Makes the highest node stand for them all. Gives the others."""
    top = min(reversed(unit), key=lambda node: (node.label in LOOSE, len(node.above())))
    others = [node for node in unit if node is not top]
    for node in others:
        for child in [*node.children]:
            if child not in unit:
                child.move(top)
        node.move(None)
    if top.amount:
        top.tag = "CD"
    top.words, top.is_capital = words, unit[0].is_capital
    if top.is_name:
        top.low, top.amount, top.sense = words[-1].text, None, ""
        top.tag = top.tag if top.tag.startswith(("NNP", "JJ")) else "NNPS" if top.tag == "NNS" else "NNP"
    return others
