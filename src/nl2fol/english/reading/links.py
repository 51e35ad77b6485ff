"""How a clause joins the one above it, and whether it has a subject of its own."""

from nl2fol.english import closed_words as closed
from nl2fol.english.nodes import SUBJECTS, Node


def link_of(clause: Node) -> str:
    """How a subordinate clause joins the main one: `if`, `only if`, `iff`, `unless`, `and`, or nothing."""
    for word in clause.children:
        if word.at < clause.at and word.label in ("mark", "advmod", "prep") and not word.kid("pobj"):
            if word.sense in ("only if", "iff"):
                return word.sense
            if word.low == "when" and clause.tag == "VBD" and clause.head and _is_over(clause.head):
                return ""  # it tells when something happened
            if word.low in closed.CONDITIONS:
                return closed.CONDITIONS[word.low]
    first = clause.children[0] if clause.children else clause
    if first.low == "should" and first.label == "aux" and clause.kid(*SUBJECTS) and clause.label == "advcl":
        first.low = "do"  # "should you need help"
        first.sense = "if"
    return "if" if first.sense == "if" else ""


def _is_over(verb: Node) -> bool:
    return (verb.kid("aux", "auxpass") or verb).tag == "VBD"


def has_subject(verb: Node) -> bool:
    return verb.kid(*SUBJECTS) is not None or verb.sense == "proposition"
