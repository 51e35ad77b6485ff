"""What the rules share while they read one sentence."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from nl2fol.english.meaning import Meaning, Referent, Term, Words
from nl2fol.english.nodes import Node, Tree

Scope = Callable[[Term], Meaning]
Doubt = tuple[int, str]
"""Where a sentence has two readings: a word's offset, and what is in doubt there."""

_MOST_STEPS = 400


class Unreadable(ValueError):
    """The words that could not be read, and how to put them otherwise."""

    def __init__(self, nodes: Iterable[Node], advice: str, problem: str = "it cannot read") -> None:
        words = [word.text for node in sorted(nodes, key=lambda node: node.at) for word in node.words]
        quoted = " ".join(words if len(words) <= 8 else [*words[:7], "…"])
        super().__init__(f'{problem} "{quoted}"; {advice}')


def misplaced(node: Node) -> Unreadable:
    return Unreadable(
        node.below(), "say it in a shorter sentence of its own", "it cannot tell the part played by"
    )


class Place(NamedTuple):
    """Where in the sentence a phrase stands."""

    supposed: bool = False
    """In a condition, a relative clause or a question, where "a dog" is some dog and not every dog."""
    denied: bool = False
    consequent: bool = False
    modal: bool = False
    subject: Term | None = None
    requirement: bool = False
    """Its "must" says what something else takes, and is no duty."""
    attribute: Words = ()
    """What an amount measures of the subject, as "income" does in "Ann's income is £900"."""
    past: bool = False
    time: Term | None = None
    """When its event happens, where another event's time is compared with it."""


class Mention(NamedTuple):
    """A phrase that a pronoun can stand for."""

    reader: "Reader"
    node: Node
    is_group: bool = False
    """The node with all its conjuncts."""


@dataclass(eq=False)
class Reader:
    tree: Tree
    number: int
    """Of the sentence, in its passage."""
    exclusive: bool
    flipped: Doubt | None = None
    """The one doubt that this reading settles the less likely way."""
    earlier: "Reader | None" = None
    loosened: set[int] = field(default_factory=set)
    """The offsets of phrases that are not bound to their antecedents, but repeat them."""
    is_rule: bool = False
    has_hearer: bool = False
    """Whether it is a rule that says "you"."""
    is_question: bool = False
    asked: Node | None = None
    """The "who" of a question."""
    doubts: dict[Doubt, None] = field(default_factory=dict)
    antecedents: dict[Node, Mention] = field(default_factory=dict)
    terms: dict[Node, Term] = field(default_factory=dict)
    raised: set[Node] = field(default_factory=set)
    """Phrases whose quantifier is already in place, further out."""
    people: set[Term] = field(default_factory=set)
    pairs: dict[Term, Term] = field(default_factory=dict)
    """For each of two that are spoken of together, the other."""
    openers: dict[int, Node] = field(default_factory=dict)
    """By an "or"'s place, its "either"; the same for "neither" and "both"."""
    used: set[Node] = field(default_factory=set)
    """The joining words that a rule has taken up."""
    asides: dict[Meaning, None] = field(default_factory=dict)
    """What the sentence states in passing: "Tom, a painter, ..."."""
    background: dict[Meaning, None] = field(default_factory=dict)
    """What its descriptions take for granted: the dog is a dog."""
    meaning: Meaning | None = None
    steps: int = 0

    def doubt(self, node: Node, kind: str) -> bool:
        """Notes that there is a second reading, and says whether this is it."""
        self.doubts[node.words[0].start, kind] = None
        return self.flipped == (node.words[0].start, kind)

    def referent(self, node: Node, member: int = 0) -> Referent:
        return Referent(self.number, node.words[0].start, member)

    def is_personal(self, term: Term) -> bool:
        return term in self.people

    def step(self) -> None:
        """Each list in a sentence multiplies its cases."""
        self.steps += 1
        if self.steps > _MOST_STEPS:
            raise ValueError("its lists combine in too many ways; split it into shorter sentences")

    def with_joiners(self, nodes: Iterable[Node]) -> list[Node]:
        """In order, with the joining words that stand among them, which then count as read."""
        chosen = sorted(set(nodes), key=lambda node: (node.at, node.words[0].start < 0))
        places, joiners = {node.at for node in chosen}, []
        for node in self.tree.nodes[chosen[0].at : chosen[-1].at]:
            if node.head is None and node.low[0].isalpha() and node.at not in places:
                following = next(
                    each for each in self.tree.nodes[node.at :] if each.head or each is self.tree.root
                )
                if following.at in places:
                    joiners.append(node)
        self.used.update(joiners)
        return sorted([*chosen, *joiners], key=lambda node: node.at)

    def before(self, node: Node) -> list[Node]:
        """The punctuation and joining words straight before a phrase, in order."""
        nodes, at = self.tree.nodes, node.span(("conj",)).start
        start = at
        while start and nodes[start - 1].head is None and nodes[start - 1] is not self.tree.root:
            start -= 1
        return nodes[start:at]
