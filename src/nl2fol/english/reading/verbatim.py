"""A phrase that stays whole, as part of a name: what is wanted or believed, a purpose, a manner."""

from collections.abc import Iterable

from nl2fol.english import closed_words as closed
from nl2fol.english import inflection
from nl2fol.english.meaning import Individual, Piece, Words, individual, said
from nl2fol.english.nodes import Node
from nl2fol.english.reading import references
from nl2fol.english.reading.pronouns import final, is_proper
from nl2fol.english.reading.state import Place, Reader

_TENSE_ONLY = closed.listed("do does did will would")
_CONNECTING = closed.listed("then also however")


def verbatim(reader: Reader, nodes: Iterable[Node], place: Place, names: bool = False) -> tuple[Piece, ...]:
    """The nodes' words in one form. A pronoun becomes an argument; with `names`, a name does too."""
    chosen = set(nodes)
    pieces: list[Piece] = []
    for node in reader.with_joiners(chosen):
        if node.label == "det" and node.head in reader.antecedents and node.head in chosen:
            continue
        if references.refers(reader, node) and not _points_inside(reader, node, chosen):
            term, owns = references.term_of(reader, node), node.tag == "PRP$"
            if term == place.subject:
                pieces += node.as_word("own" if owns else "self")
            elif isinstance(term, Individual) and not names:
                pieces += term.words
            else:
                word = "their" if owns else "it" if node.low not in closed.HEARER else "they"
                pieces += said(word) if node.sense != "gap" else ()
                pieces += [term] if term not in pieces else []
        elif names and is_proper(node) and not node.children and node.label in ("dobj", "pobj"):
            pieces.append(individual(node.words))
        elif node.words[0].start >= 0:
            pieces += _form(node)
    return tuple(pieces)


def _points_inside(reader: Reader, node: Node, chosen: set[Node]) -> bool:
    if node.sense == "gap":
        return any(each.label == "relcl" and each.head in chosen for each in node.above())
    return node in reader.antecedents and final(reader.antecedents[node]).node in chosen


def _form(node: Node) -> Words:
    if node.amount or node.is_name or node.sense:
        return node.words
    is_idle = node.low in _CONNECTING and node.label == "advmod"
    if (
        is_idle
        or node.low in closed.ARTICLES
        or node.tag == "POS"
        or (node.label == "aux" and node.low in _TENSE_ONLY)
    ):
        return ()
    if node.tag == "NNS":
        return node.as_word(node.noun)
    helpers = [each.low for each in node.kids("aux")]
    if node.tag in ("VBZ", "VBP") or (node.tag == "VB" and helpers and _TENSE_ONLY.issuperset(helpers)):
        return node.as_word(inflection.present(node.verb))
    return node.words


def words_of(nodes: Iterable[Node]) -> Words:
    """As written, without articles."""
    ordered = sorted(nodes, key=lambda node: node.at)
    return tuple(
        word for node in ordered if node.low not in closed.ARTICLES or node.sense for word in node.words
    )
