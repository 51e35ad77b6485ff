"""What "is" says of its subject."""

from collections.abc import Sequence
from dataclasses import replace

from nl2fol.english import closed_words as closed
from nl2fol.english.meaning import Meaning, Negation, Part, Predication, Term, all_of, said
from nl2fol.english.nodes import Node
from nl2fol.english.reading import adjectives, complements, descriptions, predicates
from nl2fol.english.reading.coordination import combined, joints
from nl2fol.english.reading.phrases import Phrase, phrases_of
from nl2fol.english.reading.state import Place, Reader, Unreadable
from nl2fol.english.reading.verbatim import verbatim

_COMPLEMENTS = ("attr", "acomp", "oprd", "dobj")
_FLOATING = closed.listed("all both each")


def copular(
    reader: Reader, verb: Node, subject: Term, place: Place, others: list[Node], deny: bool
) -> Meaning | None:
    """None where the verb is no "is", "is considered" or "counts as"."""
    others = [each for each in others if not each.is_idle]
    others = [each for each in others if each.children or each.low not in _FLOATING or each.label == "pobj"]
    main = next((each for each in others if each.label in _COMPLEMENTS), None)
    link = main
    if (
        verb.verb in closed.LINKING
        and not verb.kid("agent")
        and (predicates.is_passive(verb) or verb.verb == "count")
    ):
        if not main and (
            link := next((each for each in others if each.low == "as" or each.verb == "be"), None)
        ):
            main = link.kid("pobj", "amod", "attr", "acomp", "pcomp")
    elif verb.verb != "be":
        return None
    elif not main:
        later = [each for each in others if each.at > verb.at]
        main = link = next(
            (each for each in later if each.label in ("prep", "advmod", "npadvmod", "dep")), None
        )
    if not main:
        if verb.verb != "be":
            return None
        if not others or not all(each.label in ("xcomp", "ccomp", "advcl", "prep") for each in others):
            raise Unreadable(verb.below(), "say what it is", "it finds nothing after the verb in")
        pieces = verbatim(reader, [each for other in others for each in other.below()], place)
        found: Meaning = Predication("phrase", (), subject, (Part("other", pieces, True),))
        return Negation(found) if deny else found
    extra = [each for each in others if each is not link]
    place = place._replace(past=predicates.is_past(verb) and verb.verb == "be")
    members = main.conjuncts()
    # In "is not tall but rich" and "is not a poet and not a cook", it denies the first alone.
    is_local = (
        deny
        and members[1:]
        and (
            any(each.word == "but" for each in joints(reader, members))
            or any(map(predicates.denial_of, members[1:]))
        )
    )
    inside = place._replace(denied=place.denied or (deny and not is_local))
    phrases = _phrases(reader, main)

    def member(node: Node, place: Place) -> Meaning:
        own = [each for each in extra if each.at > members[-1].at or each.at < main.at or node is main]
        found = _one(reader, node, phrases.get(node), subject, place, own)
        return Negation(found) if is_local and node is markers[0] else found

    markers = [*phrases] if len(phrases) > len(members) else members
    found = combined(reader, markers, member, inside)
    return Negation(found) if deny and not is_local else found


def _is_noun(node: Node) -> bool:
    if node.amount:
        return bool(node.kid("prep")) and not node.amount.unit
    return (
        node.tag[0] == "N"
        or node.tag in ("PRP", "DT", "CD", "WDT", "WP")
        or node.sense == "class"
        or bool(node.kid("det"))
    )


def _phrases(reader: Reader, main: Node) -> dict[Node, Phrase]:
    """The noun phrases among the conjuncts."""
    members = main.conjuncts()
    if all(map(_is_noun, members)):
        found = phrases_of(reader, main)
        return (
            dict(zip(members, found, strict=True))
            if len(found) == len(members)
            else {each.marker: each for each in found}
        )
    return {each: phrases_of(reader, each, alone=True)[0] for each in members if _is_noun(each)}


def complement(reader: Reader, node: Node, subject: Term, place: Place, extra: Sequence[Node]) -> Meaning:
    """A noun or an adjective that shares the "is" of a verb before it."""
    phrase = phrases_of(reader, node, alone=True)[0] if _is_noun(node) else None
    return _one(reader, node, phrase and replace(phrase, denied=False), subject, place, extra, True)


def _one(
    reader: Reader,
    node: Node,
    phrase: Phrase | None,
    subject: Term,
    place: Place,
    extra: Sequence[Node],
    bare: bool = False,
) -> Meaning:
    if bare and (denial := predicates.denial_of(node)):
        reader.used.add(denial)
    if phrase is None:
        if node.is_verb and node.tag not in ("VBN", "VBG"):
            return predicates.said_of(reader, [node], subject, place._replace(past=False))
        if (
            node.amount
            and not place.attribute
            and node.amount.unit in ("", "year")
            and reader.is_personal(subject)
        ):
            place = place._replace(attribute=said("age"))
        return adjectives.property_of(reader, node, subject, place, extra)
    if phrase.only:
        phrase = replace(phrase, only=False)
    loose = [each for each in extra if each.label != "prep" or each.amount]
    phrase = replace(phrase, after=[*phrase.after, *(each for each in extra if each not in loose)])
    found = descriptions.is_a(reader, phrase, subject, place._replace(supposed=True, denied=False))
    if slots := [slot for each in loose if (slot := complements.adjunct(reader, each, place))]:
        # An adverb or a clause qualifies the whole: "is often a guest".
        words = verbatim(reader, phrase.node.below(("conj",)), place)
        kind = Part(
            "other",
            words,
            True,
            found
            if not any(each.low in closed.HEDGES or each.low in closed.NOT_QUITE for each in loose)
            else None,
        )
        found = complements.filled(
            slots, lambda parts: Predication("phrase", (), subject, (kind, *parts), past=place.past)
        )
    return Negation(found) if phrase.denied else all_of([found])
