"""Rules that name nobody: "It is illegal to steal",  "A licence is required to drive"."""

from typing import cast

from nl2fol.english import closed_words as closed
from nl2fol.english.meaning import (
    ANYONE,
    Conditional,
    Meaning,
    Modal,
    Modality,
    Negation,
    Part,
    Predication,
    Term,
    negated,
    said,
)
from nl2fol.english.nodes import Node
from nl2fol.english.reading import nominals, predicates
from nl2fol.english.reading.pronouns import is_person, is_proper
from nl2fol.english.reading.references import is_definite
from nl2fol.english.reading.state import Place, Reader

_VERDICTS = closed.table(
    forbidden="prohibited forbidden banned illegal unlawful",
    may="allowed permitted legal lawful",
    must="mandatory compulsory obligatory required necessary needed",
    should="recommended advisable",
)


def rule(reader: Reader, verb: Node, place: Place) -> Meaning | None:
    word = verb.kid("acomp") if verb.verb == "be" else verb if verb.kid("auxpass") else None
    subject = verb.kid("nsubj", "nsubjpass", "csubj")
    if not word or not subject or word.low not in _VERDICTS or word.kid("conj") or verb.kid("aux"):
        return None
    kind, deny = _VERDICTS[word.low], predicates.denial_of(verb) is not None
    others = [each for each in {*predicates.dependents(reader, verb), *word.children} if each is not word]
    others = [
        each
        for each in others
        if each.label in ("prep", "xcomp", "advcl", "ccomp", "advmod") and not each.is_idle
    ]
    goal = next(filter(None, map(_activity, others)), None)
    if subject.low.endswith("ing") and not subject.kid("det", "poss", "nsubj", "compound", "amod"):
        subject.tag = "VBG"
        return _judged(reader, kind, subject, others, deny)
    if not goal:
        return None
    rest = [each for each in others if _activity(each) is not goal]
    if subject.low == "it":
        return _judged(reader, kind, goal, rest, deny)
    is_thing = not (is_person(subject) or is_definite(subject) or is_proper(subject))
    if kind != "must" or not is_thing or deny or rest or any(each.low == "no" for each in subject.children):
        return None
    has = nominals.nominal(reader, subject, Place(supposed=True)).apply(
        lambda thing: Predication("verb", said("have"), ANYONE, (Part("theme", (thing,)),))
    )
    doing = predicates.said_of(reader, goal.conjuncts(), ANYONE, Place(supposed=True, modal=True))
    return Conditional("only if", has, Modal("may", ANYONE, doing))


def _activity(node: Node) -> Node | None:
    """The verb of "to drive" or "for driving"."""
    if any(each.low == "to" for each in node.kids("aux")):
        return node
    inner = node.kid("pcomp", "pobj") if node.low == "for" else None
    if inner and inner.low.endswith("ing") and not inner.kid("det", "compound", "amod"):
        inner.tag = "VBG"
        return inner
    return None


def _judged(reader: Reader, kind: str, activity: Node, extra: list[Node], deny: bool) -> Meaning:
    def of(doer: Term) -> Meaning:
        place = Place(denied=deny or kind == "forbidden", modal=True, subject=doer)
        doing = predicates.infinitives(reader, activity, doer, place, extra)
        found = Modal(
            cast(Modality, kind.replace("forbidden", "must")),
            doer,
            negated(doing) if kind == "forbidden" else doing,
        )
        return Negation(found) if deny else found

    doers = activity.kid("nsubj")  # "for drivers to wear a belt"
    return nominals.nominal(reader, doers, Place(), "general").apply(of) if doers else of(ANYONE)
