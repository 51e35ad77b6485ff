"""The objects, prepositional phrases, adverbs and clauses that go with a word, and their order of scope."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from nl2fol.english import closed_words as closed
from nl2fol.english.meaning import (
    Meaning,
    Negation,
    Part,
    Piece,
    Quantified,
    Quantity,
    Words,
    individual,
    said,
)
from nl2fol.english.nodes import Node
from nl2fol.english.reading import adjectives, clauses, measures, nominals, predicates
from nl2fol.english.reading.coordination import combined, only_word, take_joints
from nl2fol.english.reading.state import Place, Reader, Unreadable, misplaced
from nl2fol.english.reading.verbatim import verbatim, words_of
from nl2fol.english.units import DIMENSIONS

Rest = Callable[[Part], Meaning]
_OBJECTS = ("pobj", "pcomp", "prep")
_WHOLE_WITH_NO = closed.listed("with at for")
"""After these, "no" denies the noun and not the verb: "at no cost"."""
_WHOLE_TIMES = closed.listed("any all same")
_OTHER_CASES = closed.listed("otherwise respectively versa")
_FLOATING = closed.listed("all both each either")


class Slot(NamedTuple):
    """Gives its part to the rest of the predication, inside whatever quantifier it brings."""

    apply: Callable[[Rest], Meaning]
    rank: int = 1


def fixed(part: Part) -> Slot:
    return Slot(lambda rest: rest(part))


def filled(
    slots: Sequence[Slot], whole: Callable[[tuple[Part, ...]], Meaning], deny: bool = False
) -> Meaning:
    """Quantifiers nest in the order of the words, but one that only joins the name goes innermost."""
    order = sorted(range(len(slots)), key=lambda at: slots[at].rank)

    def fill(left: list[int], parts: dict[int, Part], deny: bool) -> Meaning:
        if deny and not (left and slots[left[0]].rank == nominals.WIDE):
            return Negation(fill(left, parts, False))
        if not left:
            return whole(tuple(parts[at] for at in range(len(slots))))
        return slots[left[0]].apply(lambda part: fill(left[1:], parts | {left[0]: part}, deny))

    return fill(order, {}, deny)


def argument(
    reader: Reader, node: Node, role: str, words: Words, place: Place, firm: bool = False, only: bool = False
) -> Slot:
    inner = nominals.nominal(reader, node, place, only=only)
    return Slot(lambda rest: inner.apply(lambda term: rest(Part(role, (*words, term), firm))), inner.rank)


def whole(
    reader: Reader, node: Node, place: Place, firm: bool = False, implies: Meaning | None = None
) -> Slot:
    """The phrase as words."""
    for each in node.below():
        is_near = each is node or each.head in (node, *node.kids("pobj"))
        if each.low in closed.GUESSES and is_near and not node.is_verb:
            raise Unreadable([each], "state what is so", "no formula says how likely a thing is, as in")
    is_finite = node.label in ("ccomp", "advcl") and not any(each.low == "to" for each in node.kids("aux"))
    pieces = verbatim(reader, node.below(), place, names=not is_finite)
    is_bare = node.label == "ccomp" and (node.kid("aux", "auxpass") or node).tag in ("VBZ", "VBD", "MD")
    is_bare = is_bare and not node.kid("mark") and not any(each.tag[0] == "W" for each in node.below())
    return fixed(Part("other", (*said("that" if is_bare else ""), *pieces), firm, implies))


def adjunct(
    reader: Reader, node: Node, place: Place, is_first: bool = False, only: bool = False
) -> Slot | None:
    """None for a word that adds nothing. With `is_first`, it completes an adjective: "good at chess"."""
    label = node.label
    if node.low in closed.IDLE and not node.children and label in ("advmod", "dep"):
        return None
    if (node.low in _FLOATING and not node.children) or (
        node.low.endswith(("self", "selves")) and label != "dobj"
    ):
        return None
    if node.amount and label in ("prep", "npadvmod", "advmod", "oprd", "attr", "dobj"):
        return _amount(reader, node, place)
    if label in ("prep", "dative", "agent") and node.tag in ("IN", "TO", "VBG", "VBN", "RP"):
        return prepositional(reader, node, place, firm=is_first, only=only)
    if label in ("advmod", "npadvmod", "prep"):
        is_firm = any(each.low in closed.NOT_QUITE or each.low in closed.HEDGES for each in node.below())
        if any(each.low in closed.LOGICAL - {"every"} for each in node.below()) or node.low in _OTHER_CASES:
            raise Unreadable(node.below(), "state each case in a sentence of its own")
        return adjectives.adverb_slot(reader, node, place) or whole(reader, node, place, is_firm)
    if label in ("xcomp", "ccomp", "oprd", "acomp", "attr"):
        return _content(reader, node, place)
    if label == "advcl":
        marks = {each.low for each in node.kids("mark")}
        is_opened = any(each.tag in ("IN", "WRB", "TO", "WDT") for each in node.children if each.at < node.at)
        if node.kid("nsubj", "nsubjpass") and node.tag in ("VBZ", "VBP", "VBD") and not (marks or is_opened):
            raise misplaced(node)  # a sentence of its own
        implies = clauses.if_readable(reader, node) if marks & {"because", "after", "since"} else None
        return whole(reader, node, place, is_first or bool(marks & {"as", "whether"}), implies)
    raise misplaced(node)


def _not_done(reader: Reader, verb: Node, place: Place) -> Meaning | None:
    """That the subject does not do it, where that can be read."""
    if not place.subject or verb.kid("nsubj"):
        return None
    aside = replace(reader, doubts={}, asides={}, used=set(reader.used))
    try:
        return Negation(predicates.infinitives(aside, verb, place.subject, place._replace(denied=True), ()))
    except ValueError:
        return None


def _content(reader: Reader, node: Node, place: Place) -> Slot:
    """What is wanted, said or made so. "Wants to sing and dance" is two wishes."""
    members, verb = node.conjuncts(), node.head
    lemma = verb.verb if verb else ""
    is_undone = node.label == "xcomp" and lemma in closed.UNDOING and not members[1:]
    if is_undone and (lemma != "forget" or node.tag == "VB"):
        is_purpose = lemma == "stop" and node.tag == "VB"  # "stopped to rest"
        return whole(reader, node, place, True, None if is_purpose else _not_done(reader, node, place))
    is_known = node.label == "ccomp" and lemma in closed.FACTIVES and not place.denied
    if (
        is_known
        and all(each.low == "that" for each in node.kids("mark", "advmod"))
        and node.kid("nsubj", "nsubjpass")
    ):
        return whole(reader, node, place, True, clauses.if_readable(reader, node))
    is_plain = (
        not (place.denied or place.supposed or node.kid("nsubj", "nsubjpass", "neg"))
        and node.label == "xcomp"
    )
    if not (
        members[1:]
        and is_plain
        and only_word(reader, members) == "and"
        and all(each.kid("dobj", "prep") or not members[-1].kid("dobj") for each in members)
    ):
        return whole(reader, node, place, True)
    opening = words_of(node.kids("aux"))

    def part(each: Node, place: Place) -> Part:
        pieces = verbatim(reader, each.below(("conj", "aux")), place, names=True)
        return Part("other", (*opening, *pieces), True)

    return Slot(lambda rest: combined(reader, members, lambda each, place: rest(part(each, place)), place))


def _amount(reader: Reader, node: Node, place: Place) -> Slot:
    """An amount with no preposition of its own: "works 40 hours", "answers within 5 seconds"."""
    unit, is_within = node.amount.unit if node.amount else "", node.words[0].text == "within"
    if not unit or unit in measures.TIMES or (node.below(("conj",))[1:] and not is_within):
        return whole(reader, node, place)
    words = said("in" if is_within else "for" if DIMENSIONS.get(unit) in ("duration", "months") else "")
    return argument(reader, node, "other" if words else "extent", words, place)


def prepositional(
    reader: Reader, node: Node, place: Place, firm: bool = False, only: bool = False, alone: bool = False
) -> Slot:
    """With its conjuncts, unless `alone`."""
    is_list = not alone and any(each.tag == "IN" for each in node.kids("conj"))
    members = node.conjuncts() if is_list else [node]
    if members[1:]:
        if not all(each.kid(*_OBJECTS) for each in members):  # "to and from Rome"
            return whole(reader, node, place, firm)
        return Slot(
            lambda rest: combined(
                reader,
                members,
                lambda each, place: prepositional(reader, each, place, firm, only, True).apply(rest),
                place,
            )
        )
    rest = [
        each for each in node.children if not (alone and each.label == "conj") and each not in reader.used
    ]
    focus = [each for each in rest if each.low in ("only", "solely")]
    rest = [
        each
        for each in rest
        if each not in focus and not (each.low in closed.IDLE and each.label == "advmod")
    ]
    inner = rest[0] if len(rest) == 1 and (rest[0].label == "pobj" or rest[0].amount) else None
    is_firm = firm or node.low in closed.UNREAL_CIRCUMSTANCES or node.sense == "firm" or node.low == "except"
    is_firm |= node.words[0].text == "according" or bool(
        inner and node.low == "in" and inner.noun in closed.FICTIONS
    )
    denies = (
        inner and node.low in _WHOLE_WITH_NO and any(each.low in ("no", "zero") for each in inner.children)
    )
    is_pair = inner and node.low in ("between", "among") and inner.kid("conj")
    is_time = inner and measures.is_time_noun(inner)
    is_every_time = inner and is_time and any(each.low in _WHOLE_TIMES for each in inner.children)
    is_whole = denies or is_pair or is_every_time or node.low in ("without", "except")
    if not inner or is_whole or node.sense == "example":
        if inner and inner.low in closed.GUESSES:
            raise Unreadable([inner], "state what is so", "no formula says how likely a thing is, as in")
        lacks = None
        if inner and node.low == "without" and not node.sense and place.subject and not inner.kid("conj"):
            lacks = adjectives.property_of(reader, node, place.subject, place)
        elif node.low == "without" and not node.sense and (activity := node.kid("pcomp")):
            lacks = _not_done(reader, activity, place)
        pieces = verbatim(reader, node.below(("conj",) if alone else ()), place, names=True)
        role = "example" if node.sense == "example" and not place.subject else "other"
        return fixed(Part(role, pieces, is_firm, lacks))
    if (date := measures.date_of(node, inner)) and not inner.children:
        host = node.first().head
        if host and host.is_verb and host.verb != "be":
            return _time(reader, node, inner, date)
        return fixed(Part("other", (*node.words, individual(inner.words)), firm))
    return argument(reader, inner, "other", node.words, place, is_firm, only or bool(focus))


def _time(reader: Reader, node: Node, inner: Node, date: "measures.Amount") -> Slot:
    """An event's time is a thing with a date. An exact one stays a name: `BornIn(ann, 1990)`."""
    if date.other and reader.doubt(inner, "date"):
        date = date._replace(value=date.other)
    time = reader.referent(inner)
    is_range = node.words[0].text in ("between", "from") and date.upper and len(inner.words) > 2
    relation = "" if is_range else measures.WHEN[node.low] or date.relation
    is_exact = not relation and not is_range
    words = inner.as_word(str(date.value)) if date.other else inner.words
    wording: tuple[Piece, ...] = (*node.words, individual(words)) if is_exact else (*node.words, *inner.words)
    when = measures.between(Quantity(said(date.unit), "", time), relation, date, wording)
    part = Part("time", (time,))
    return Slot(lambda rest: Quantified("some", time, when, rest(part), folds=is_exact), 2 if is_exact else 1)


def together(reader: Reader, node: Node, place: Place) -> Slot:
    """Objects that are taken as one: "mixes oil and water"."""
    take_joints(reader, node.conjuncts())
    return whole(reader, node, place, True)
