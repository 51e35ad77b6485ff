"""What a statement depends on: "if", "unless", "without a badge" and "in order to"."""

from collections.abc import Sequence
from typing import Literal, cast

from nl2fol.english import closed_words as closed
from nl2fol.english.meaning import (
    Conditional,
    Meaning,
    Modal,
    Negation,
    Part,
    Predication,
    Term,
    all_of,
)
from nl2fol.english.nodes import SUBJECTS, Node
from nl2fol.english.reading import adjectives, clauses, predicates
from nl2fol.english.reading.links import has_subject, link_of
from nl2fol.english.reading.state import Place, Reader, Unreadable, misplaced
from nl2fol.english.reading.verbatim import verbatim

_IMPERSONAL = closed.listed(
    "necessary required applicable possible appropriate needed available relevant any so not"
)
"""After a bare "if", these speak of the case and not of the subject."""
_STANDINGS = closed.listed("be qualify count become")
_HOLDING = closed.listed("have hold need")
_NOBODY = closed.listed("no nobody")
_FOR_A_CLAUSE = closed.listed("so not")
_NEEDING = closed.listed("have need require")


def conditions_of(verb: Node) -> list[Node]:
    return [each for each in verb.kids("advcl") if link_of(each) not in ("", "and")]


def own(reader: Reader, verb: Node) -> list[Node]:
    """Those that no wider clause has taken."""
    return [each for each in conditions_of(verb) if each not in reader.used]


def unless_with(verb: Node) -> list[Node]:
    """The "without" of "may not enter without a badge", which is a condition of the ban."""
    is_modal = any(each.low in closed.MODALS for each in verb.kids("aux")) and not predicates.is_passive(verb)
    openers = [each.low for subject in verb.kids(*SUBJECTS) for each in (subject, *subject.kids("det"))]
    if not is_modal:
        return []
    is_nobody = not _NOBODY.isdisjoint(openers) and verb.kids("aux")[0].low in ("may", "can")
    if not ((predicates.denial_of(verb) or is_nobody) and clauses.is_addressed(verb)):
        return []
    words = [each for each in verb.kids("prep") if each.low == "without"]
    return [each for each in words if not each.sense and len(each.children) == 1]


def without(reader: Reader, word: Node, subject: Term) -> Meaning:
    place = Place(supposed=True, subject=subject)
    if activity := word.kid("pcomp"):
        return Negation(predicates.infinitives(reader, activity, subject, place, ()))
    return adjectives.property_of(reader, word, subject, place)


def only_if(verb: Node, conditions: list[Node]) -> list[Node]:
    """The "only" of "can only apply if"."""
    if not any(link_of(each) == "if" and each.at > verb.at for each in conditions):
        return []
    holders = [verb, *verb.kids("acomp", "xcomp")]
    return [each for holder in holders for each in holder.kids("advmod") if each.low == "only"]


def applied(
    reader: Reader, conditions: Sequence[Node], main: Meaning, place: Place, only: bool = False
) -> Meaning:
    """`only` makes an "if" after the verb an "only if"."""
    plain: list[Meaning] = []
    firm = [node for node in conditions if not any(each.sense == "even if" for each in node.children)]
    if not firm and reader.has_hearer:  # a rule for "you" is not meant of everyone
        firm = list(conditions)
    for node in set(conditions).difference(firm):
        reader.with_joiners(node.below())
    for node in firm:
        link = link_of(node)
        if any(link_of(each) not in ("", link) for each in node.conjuncts()[1:]):
            raise Unreadable(node.below(), "give each condition a sentence of its own")
        link = "only if" if only and link == "if" and node.head and node.at > node.head.at else link
        found = _condition(reader, node, Place(supposed=True, subject=place.subject))
        if link in ("if", "unless"):
            plain.append(found if link == "if" else Negation(found))
        else:
            main = Conditional(cast(Literal["only if", "iff"], link), found, main)
    return Conditional("if", all_of(plain), main) if plain else main


def _condition(reader: Reader, node: Node, place: Place) -> Meaning:
    if has_subject(node):
        return clauses.clause(reader, node, place)
    if node.tag[0] == "N" and node.kid("compound"):  # a clause whose verb was taken for a noun
        raise misplaced(node)
    is_stub = len(node.children) == 2 and any(each.low in _FOR_A_CLAUSE for each in node.children)
    if node.low in _FOR_A_CLAUSE or (is_stub and not node.is_verb):
        raise Unreadable(node.below(), "spell the condition out")
    is_own = place.subject and (node.tag != "VBG" or reader.is_personal(place.subject))
    before = [each for each in node.children if each.at < node.at]
    marks = [each for each in before if each.low in closed.CONDITIONS or each.label == "mark"]
    if is_own and node.low not in _IMPERSONAL:
        reader.used.update(marks)
        return predicates.said_of(reader, node.conjuncts(), place.subject, place)
    pieces = verbatim(
        reader, [each for each in node.below() if each not in marks], place._replace(subject=None)
    )
    return Predication("phrase", (), None, (Part("other", pieces, True),))


def purposes(reader: Reader, verb: Node, place: Place) -> list[Node]:
    """In "You must hold a licence to drive", the infinitive is what the licence is a condition of."""
    inner = verb.kid("xcomp") if verb.verb in _NEEDING and not verb.kid("dobj") else None
    is_needed = verb.verb == "need" and verb.kid("dobj") is not None
    if not (inner or is_needed or any(each.low == "must" for each in verb.kids("aux"))) or place.supposed:
        return []
    if predicates.denial_of(verb) or any(
        each.low in closed.HEDGES or each.low in ("may", "might") for each in verb.children
    ):
        return []
    holders = [*(inner or verb).conjuncts(), *([verb] if inner else [])]
    candidates = [each for holder in holders for each in holder.kids("advcl")]
    for holder in holders:
        if holder.verb in _HOLDING or holder.verb == "be":
            nouns = [each for noun in holder.kids("dobj", "attr", "acomp") for each in noun.conjuncts()]
            for noun in nouns:
                is_modal = noun.noun in closed.POWERS or noun.low in closed.BEFORE_INFINITIVE
                if not is_modal and noun.tag != "JJ":
                    candidates += noun.kids("acl", "relcl", "advcl", "xcomp")
            candidates += holder.kids("xcomp") if holder.kid("dobj", "attr", "acomp") else []
    found = [
        each
        for each in candidates
        if any(word.low == "to" for word in each.kids("aux"))
        and not has_subject(each)
        and (each.at < verb.at or each.verb in _STANDINGS or clauses.is_addressed(verb))
    ]
    for each in found[:1]:
        each.move(verb, "advcl")
    return found[:1]


def goal(reader: Reader, purpose: Node, subject: Term | None, place: Place) -> Meaning:
    found = predicates.said_of(
        reader, purpose.conjuncts(), subject, place._replace(supposed=True, modal=True)
    )
    is_standing = purpose.verb in _STANDINGS and not purpose.kid("auxpass")
    return found if is_standing else Modal("may", subject, found)
