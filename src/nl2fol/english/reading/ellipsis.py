"""Verbs that are left out, as in "so does Bob"."""

from nl2fol.english.nodes import Node
from nl2fol.english.reading import predicates
from nl2fol.english.reading.links import has_subject
from nl2fol.english.reading.state import Reader, Unreadable, misplaced


def elided(reader: Reader, verb: Node, others: list[Node]) -> tuple[Reader, Node] | None:
    """For "so does Bob" or "Ann cannot", the verb that is left out, with its sentence."""
    if verb.tag in ("MD", "TO") and others and not _is_stub(verb, others):
        raise misplaced(verb)
    if not _is_stub(verb, others):
        return None
    source: Reader | None = reader
    for _ in range(2):
        if source is None:
            break
        verbs = [
            each
            for each in source.tree.nodes
            if each.is_verb
            and each.first().label in ("ROOT", "advcl", "ccomp", "relcl")
            and (source is not reader or each.at < verb.at)
            and not _is_stub(each, predicates.dependents(source, each))
            and (each.verb == "be" or bool(each.kid("auxpass")) or each.tag == "VBG") == (verb.verb == "be")
        ]
        verbs = [each for each in verbs if each.first().label != "relcl"] or verbs
        if verbs and (verbs[-1].label != "conj" or has_subject(verbs[-1])):
            if len(verbs) > 1 and verbs[-1].label == "ccomp" and reader.doubt(verb, "ellipsis"):
                return source, verbs[-2]
            return source, verbs[-1]
        source = None if verbs else source.earlier
    raise Unreadable(verb.below(), "repeat the verb", "it cannot tell what is left out in")


def _is_stub(verb: Node, others: list[Node]) -> bool:
    is_bare = all(each.is_idle or each.low in ("either", "well") for each in others)
    return is_bare and (verb.tag == "MD" or verb.verb in ("do", "be")) and not verb.kid("expl", "auxpass")
