"""One parsed sentence, in its passage, to its formula and whatever else can be said of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from nl2fol.english import closed_words as closed
from nl2fol.english import lists
from nl2fol.english.chunks import Chunk
from nl2fol.english.definitions import Glossary, glossary
from nl2fol.english.formulas import Writer
from nl2fol.english.meaning import (
    ANYONE,
    TRUE,
    Meaning,
    Quantified,
    Referent,
    all_of,
    free_referents,
)
from nl2fol.english.nodes import Node, Tree, tree_of
from nl2fol.english.parse import Token
from nl2fol.english.reading import clauses, predicates, references
from nl2fol.english.reading.coordination import check_all_used, pair_openers
from nl2fol.english.reading.coverage import check_covered
from nl2fol.english.reading.links import link_of
from nl2fol.english.reading.pronouns import final, is_plural, resolve, unresolved
from nl2fol.english.reading.repairs import repair
from nl2fol.english.reading.state import Doubt, Place, Reader
from nl2fol.english.reading.traps import check_shapes
from nl2fol.english.scope import bound, continued, narrowed_modals
from nl2fol.logic.formula import Formula

QUESTION = "this is a question, not a statement"
_MOST_DOUBTS = 3
_ANYBODY = ("one", "body", "whoever")
_ASKING = closed.listed("who whom what which")
_RULE_WORDS = closed.listed("need have required allowed entitled eligible qualify able")
_SHORT = 5


@dataclass(frozen=True)
class Setting:
    """What a sentence is read with."""

    earlier: Reader | None = None
    exclusive: bool = True
    asking: bool = False
    """Whether a question is welcome."""


@dataclass(frozen=True, eq=False)
class Analysis:
    """A formula, with the meaning that it was written from."""

    meaning: Meaning
    formula: Formula
    background: tuple[Meaning, ...] = ()
    """What its descriptions take for granted."""
    people: frozenset[Referent] = frozenset()
    """The referents of "someone", "everyone" and "you"."""
    is_episode: bool = False
    """Whether it tells of something that happened."""
    asks_who: bool = False
    """Whether it asks "who" or "which". The formula's first variable is then what is asked for."""
    is_other: bool = False
    """Whether it is a less likely reading."""
    shift: int = 0
    """Where its sentence starts in the text."""

    @cached_property
    def glossary(self) -> Glossary:
        return glossary([self.meaning], [*self.background])

    def spans(self) -> dict[str, list[tuple[int, int]]]:
        """For each name, the offsets of its words."""
        writer, found = Writer(), dict[str, set[tuple[int, int]]]()
        writer.formula(self.meaning, unfold=self.asks_who)
        for name, words in writer.spellings:
            places = ((word.start + self.shift, word.end + self.shift) for word in words if word.start >= 0)
            found.setdefault(name, set()).update(places)
        return {name: sorted(spans) for name, spans in found.items()}


class Reading(NamedTuple):
    analysis: Analysis
    reader: Reader
    """What the next sentence's pronouns can reach."""


def readings(chunks: Sequence[Chunk], tokens: Sequence[Token], setting: Setting) -> Iterator[Reading]:
    """The likeliest reading, and then one for each point on which the sentence is ambiguous."""
    first = finished(*open_meaning(chunks, tokens, setting))
    yield first
    for doubt in [*first.reader.doubts][:_MOST_DOUBTS]:
        try:
            yield finished(*open_meaning(chunks, tokens, setting, doubt))
        except ValueError:
            continue


def list_readings(
    branch: lists.Branch, parts: Sequence[tuple[Sequence[Chunk], Sequence[Token]]], setting: Setting
) -> Iterator[Reading]:
    """`parts` are the lead-in's whole sentences, one for each item."""
    opened = [open_meaning(chunks, tokens, setting) for chunks, tokens in parts]
    reader = opened[0][1]
    reader.background = {each: None for _, other in opened for each in other.background}
    for is_other in (False, True):
        meaning, is_open = lists.joined(branch, (each for each, _ in opened), is_other)
        yield finished(meaning, replace(reader) if is_other else reader)
        if not is_open:
            return


def open_meaning(
    chunks: Sequence[Chunk], tokens: Sequence[Token], setting: Setting, flipped: Doubt | None = None
) -> tuple[Meaning, Reader]:
    """The meaning before scope is settled. A phrase out of its antecedent's reach is read again, unbound."""
    loosened: set[int] = set()
    while True:
        reader = _reader(repair(tree_of(chunks, tokens)), setting, flipped, loosened)
        root = reader.tree.root
        meaning = clauses.clause(reader, root, Place(supposed=reader.is_question))
        check_all_used(reader)
        meaning = all_of([*reader.asides, meaning])
        check_covered(reader, meaning)
        for word, letter in reversed(chunks[0].binders):
            meaning = Quantified(word, Referent(-1, ord(letter)), TRUE, meaning)
        if not (free := _unbound(reader, meaning)):
            return meaning, reader
        lost = [
            node
            for node, mention in reader.antecedents.items()
            if references.term_of(*final(mention)) in free
        ]
        loose = {node.words[0].start for node in lost if _can_repeat(reader, node)} - loosened
        if not loose:
            raise (
                unresolved(lost[0])
                if lost
                else ValueError("it cannot tell what one of its phrases refers to")
            )
        loosened |= loose


def _can_repeat(reader: Reader, node: Node) -> bool:
    source, other, is_group = final(reader.antecedents[node])
    is_bare = not other.kid("det", "nummod") or references.is_definite(other)
    is_general = (
        is_bare and (is_plural(other) or not other.kid("det", "poss")) and other.low not in closed.QUANTIFIERS
    )
    is_general &= (
        source is not reader or references.is_definite(other) or not other.first().label.startswith("nsubj")
    )
    return not node.tag.startswith("PRP") or (
        node.tag == "PRP" and (is_general or (is_group and source is not reader))
    )


def _reader(tree: Tree, setting: Setting, flipped: Doubt | None, loosened: set[int]) -> Reader:
    nodes = tree.nodes
    reader = Reader(
        tree,
        setting.earlier.number + 1 if setting.earlier else 0,
        setting.exclusive,
        flipped,
        setting.earlier,
        loosened,
    )
    oldest = setting.earlier and setting.earlier.earlier and setting.earlier.earlier.earlier
    if oldest:  # a paragraph may be a million lines long
        oldest.earlier = None
    reader.is_question = any(node.low == "?" for node in nodes)
    if reader.is_question and not setting.asking:
        raise ValueError(QUESTION)
    if any(node.low == "." and after.is_capital for node, after in pairwise(nodes)):
        raise ValueError("this is more than one sentence; put each on a line of its own")
    pair_openers(reader)
    reader.is_rule = not reader.is_question and not _tells_the_hearer(tree)
    reader.has_hearer = reader.is_rule and any(node.low in closed.HEARER for node in nodes)
    resolve(reader)
    check_shapes(reader)
    if reader.is_question:
        _mark_asked(reader)
    elif (subject := tree.root.kid("nsubj", "nsubjpass")) and _is_inverted(tree.root, subject):
        raise ValueError(QUESTION)
    return reader


def _is_inverted(verb: Node, subject: Node) -> bool:
    return subject.low in ("who", "what") or any(
        each.at == 0 and each.at < subject.at
        for each in (*verb.kids("aux", "auxpass"), *[verb] * (verb.verb == "be"))
    )


def _mark_asked(reader: Reader) -> None:
    first = next((node for node in reader.tree.nodes[:2] if node.tag[0] == "W" or node.low in _ASKING), None)
    if first is None or first.head is None or (link_of(first.head) and first.head.label == "advcl"):
        return
    if first.low not in _ASKING:
        raise ValueError("it answers only questions that take yes or no, or that ask who or which")
    reader.asked = first.head if first.label == "det" else first
    first.low = "a" if first.label == "det" else "someone"
    first.tag = "DT" if first.label == "det" else "NN"


def _settled(reader: Reader, meaning: Meaning) -> Meaning:
    meaning, source = bound(meaning), reader.earlier
    while source and any(0 <= each.sentence < reader.number for each in free_referents(meaning)):
        meaning = continued(source.meaning, meaning) if source.meaning else meaning
        source = source.earlier
    return meaning


def _unbound(reader: Reader, meaning: Meaning) -> set[Referent]:
    free = {each for each in free_referents(meaning) if each.sentence >= 0}
    return free and {each for each in free_referents(_settled(reader, meaning)) if each.sentence >= 0}


def finished(meaning: Meaning, reader: Reader) -> Reading:
    """ "You", and a letter such as x, stand for anything."""
    meaning = reader.meaning = _settled(reader, meaning)
    for referent in sorted(
        free_referents(meaning), key=lambda each: (each != ANYONE, each.offset), reverse=True
    ):
        if referent.sentence < 0:
            meaning = Quantified("every", referent, TRUE, meaning)
    meaning = narrowed_modals(meaning, reader.is_question)
    if reader.asked and not (
        isinstance(meaning, Quantified) and meaning.referent == reader.referent(reader.asked)
    ):
        raise ValueError("it can only ask who or which of the sentence's subject")
    background = tuple(narrowed_modals(bound(each)) for each in reader.background)
    formula = Writer().formula(meaning, unfold=bool(reader.asked))
    people = frozenset(
        {ANYONE, *(reader.referent(node) for node in reader.tree.nodes if node.low.endswith(_ANYBODY))}
    )
    is_episode = any(
        node.tag == "VBD" or (node.tag == "VBN" and node.kid("aux")) for node in reader.tree.nodes
    )
    return Reading(Analysis(meaning, formula, background, people, is_episode, bool(reader.asked)), reader)


def _tells_the_hearer(tree: Tree) -> bool:
    """Whether it is a plain fact about the hearer, like "You are a student", and no rule for anyone."""
    root, subject = tree.root, tree.root.kid("nsubj", "nsubjpass")
    if any(
        node.tag == "MD" or (node.label == "advcl" and link_of(node)) or node.low in closed.HEDGES
        for node in tree.nodes
    ):
        return False
    if (
        any(node.low in _RULE_WORDS and node.kid("xcomp", "prep") for node in tree.nodes)
        or root.verb == "need"
    ):
        return False
    is_addressed = subject is not None and any(
        each.low in closed.HEARER for each in (subject, *subject.kids("poss"))
    )
    return predicates.is_past(root) or (is_addressed and not root.kid("auxpass")) or len(tree.nodes) <= _SHORT
