"""Every noun, verb, adjective and number of a sentence must be in its meaning."""

from collections.abc import Iterator

from nl2fol.english import closed_words as closed
from nl2fol.english import meaning as m
from nl2fol.english.nodes import Node
from nl2fol.english.reading.state import Reader, misplaced
from nl2fol.english.words import Word

_GRAMMATICAL = {
    *closed.BEFORE_INFINITIVE,
    *closed.DETERMINERS,
    *closed.QUANTIFIERS,
    *closed.POWERS,
    *closed.LINKING,
    *closed.KINDS_OF,
    *closed.ANY_THING,
    *closed.IDLE,
    *closed.listed(
        "be do get exist only own same true false untrue case necessary sufficient enough imply entail mean"
    ),
    *closed.listed("condition number name else others lack"),
    *closed.listed("illegal unlawful legal lawful mandatory compulsory obligatory advisable"),
}
"""Words that a rule turns into logic."""


def check_covered(reader: Reader, meaning: m.Meaning) -> None:
    places = {place for each in (meaning, *reader.background) for place in _places(each)}
    for node in reader.tree.nodes:
        is_content = node.tag[0] in "NVJC" and node.tag != "CC" and node.low != "_"
        is_placed = node.words[-1].start in places or node.words[0].start in places
        if not is_content or is_placed or not _GRAMMATICAL.isdisjoint((node.low, node.verb, node.noun)):
            continue
        is_count = node.amount is not None and (
            not node.amount.unit or node.amount[:4] == (100, "", None, "percent")
        )
        if not is_count and not any(_is_spoken_for(reader, each) for each in (node, *node.above())):
            raise misplaced(node)


def _is_spoken_for(reader: Reader, node: Node) -> bool:
    """It repeats another phrase, or is a concession that changes nothing."""
    is_concession = any(each.sense == "even if" for each in node.children)
    return node in reader.antecedents or node.sense in ("variable", "example", "regardless") or is_concession


def _places(meaning: m.Meaning) -> Iterator[int]:
    for part in m.within(meaning):
        pieces: list[m.Piece] = [*m.own_terms(part)]
        match part:
            case m.Predication():
                pieces += [*part.head, *(word for each in part.modifiers for word in each.words)]
                pieces += [piece for each in part.parts for piece in each.pieces]
            case m.Measure():
                pieces += [*part.wording, *part.quantity.attribute]
            case m.Quantified():
                pieces += part.determiner
            case m.Modal():
                pieces += part.hedge
        for piece in pieces:
            if isinstance(piece, Word):
                yield piece.start
            elif isinstance(piece, m.Individual):
                yield from (word.start for word in piece.words)
