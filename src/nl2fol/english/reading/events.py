"""A verb with its objects and phrases, as an event or as a measurement."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import cast

from nl2fol.english import closed_words as closed
from nl2fol.english import inflection, wordnet
from nl2fol.english.meaning import (
    Meaning,
    Negation,
    Part,
    Predication,
    Term,
    Words,
    all_of,
    said,
)
from nl2fol.english.nodes import Node
from nl2fol.english.reading import (
    adjectives,
    complements,
    descriptions,
    measures,
    nominals,
    predicates,
)
from nl2fol.english.reading.coordination import combined, only_word
from nl2fol.english.reading.phrases import phrases_of
from nl2fol.english.reading.state import Place, Reader, Unreadable, misplaced
from nl2fol.english.scales import MEASURING, MOVING, PASSING
from nl2fol.english.units import DIMENSIONS

_GIVING = closed.listed(
    "give send show tell teach offer lend sell hand pass owe pay award grant charge issue"
)
_PLACING = closed.listed("in at on")
_COMPARING = closed.listed("more less longer shorter")


def event(
    reader: Reader,
    verb: Node,
    subject: Term | None,
    place: Place,
    extra: Sequence[Node] = (),
    deny: bool = False,
) -> Meaning:
    others = [*predicates.dependents(reader, verb), *extra]
    lemma, passive, time, place = (
        verb.verb,
        predicates.is_passive(verb),
        place.time,
        place._replace(time=None),
    )
    lemma = "have" if lemma == "need" and place.requirement else lemma
    if lemma == "lack" and subject and [each.label for each in others] == ["dobj"] and others[0].kid("conj"):
        lacking = combined(reader, others[0].conjuncts(), partial(_lacks, reader, subject), place)
        return Negation(lacking) if deny else lacking
    if subject and (found := _measuring(reader, verb, lemma, others, subject, place)):
        return Negation(found) if deny else found
    head = (*verb.as_word(lemma), *(word for each in others if each.label == "prt" for word in each.words))
    others = [each for each in others if each.label != "prt"]
    theme = next((each for each in others if each.label == "dobj"), None)
    slots: list[tuple[int, complements.Slot]] = []
    role = ""
    if passive and subject:
        is_recipient = theme is not None and (lemma in _GIVING or not theme.amount)
        role, words = ("recipient", said("to")) if is_recipient else ("theme", ())
        slots.append((int(is_recipient), complements.fixed(Part(role, (*words, subject)))))
    slots += _slots(reader, verb, lemma, others, place)
    if time:
        slots.append((2, complements.fixed(Part("time", (time,)))))
    takers = [each for each in others if each.label == "dative" or (each.low == "to" and each.kid("pobj"))]
    if takers[1:] and lemma in _GIVING:
        raise Unreadable(verb.below(), "give each its own sentence", "it cannot tell who gets what in")
    helpers = [each.low for each in (verb.kids("aux") or verb.first().kids("aux"))]
    is_done = helpers[1:2] == ["have"] and helpers[0] in closed.MODALS  # "must have paid"
    is_done = is_done and not place.requirement
    is_state = is_done or (lemma in closed.STATES and predicates.is_past(verb) and not passive)

    def whole(parts: tuple[Part, ...]) -> Meaning:
        ordered = [parts[at] for at in sorted(range(len(slots)), key=lambda at: slots[at][0])]
        agent = next((part for part in ordered if part.role == "agent"), None)
        doer = cast(Term, agent.pieces[0]) if agent else None if passive else subject
        rest = tuple(part for part in ordered if part is not agent)
        return Predication("verb", head, doer, rest, past=is_state, promoted=role)

    if lemma == "lack" and theme and not theme.kid("conj"):
        head = verb.as_word("have")
        return complements.filled([slot for _, slot in slots], lambda parts: whole(_real(parts)), not deny)
    return complements.filled([slot for _, slot in slots], whole, deny)


def _slots(
    reader: Reader, verb: Node, lemma: str, others: list[Node], place: Place
) -> Iterator[tuple[int, "complements.Slot"]]:
    """Each with its place in the name: objects first, then phrases, adverbs and clauses."""
    focus = _focus(reader, others)
    theme = next((each for each in others if each.label == "dobj"), None)
    for each in others:
        inner, only = each.kid("pobj"), each is focus
        if each.low in ("only", "solely") and focus and not each.children:
            continue
        is_plain = inner is not None and len(each.children) == 1
        is_dative = each.label == "dative" and (inner is None or each.low == "to") and each.tag != "IN"
        is_given = each.low == "to" and is_plain and (lemma in _GIVING or each.label == "dative")
        is_agent = each.label == "agent" and is_plain
        if each.label == "dobj" and not (_is_span(each) and wordnet.has(lemma, "v", wordnet.INTRANSITIVE)):
            if each is not theme:
                raise misplaced(each)
            is_combined = lemma in closed.COMBINING and each.kid("conj")
            if is_combined and only_word(reader, each.conjuncts()) == "and":
                yield 0, complements.together(reader, each, place)
            else:
                is_wished = lemma in closed.WISHES and not place.requirement
                yield 0, complements.argument(reader, each, "theme", (), place, is_wished, only)
        elif is_dative or is_given:
            yield 1, complements.argument(reader, inner or each, "recipient", said("to"), place, only=only)
        elif is_agent and inner and not measures.date_of(each, inner) and not inner.amount:
            yield 0, complements.argument(reader, inner, "agent", (), place, only=only)
        elif slot := complements.adjunct(reader, each, place, _is_phrasal(lemma, each, theme), only):
            is_manner = each.label in ("advmod", "npadvmod") and not each.amount
            is_clause = each.label in ("ccomp", "xcomp", "advcl", "oprd", "acomp")
            yield 5 if is_clause else 4 if is_manner else 3 if each.at < verb.at else 2, slot


def _lacks(reader: Reader, subject: Term, noun: Node, place: Place) -> Meaning:
    thing = nominals.single(
        reader, phrases_of(reader, noun, alone=True)[0], place._replace(denied=True), "object"
    )
    return Negation(
        thing.apply(lambda term: Predication("verb", said("have"), subject, (Part("theme", (term,)),)))
    )


def _real(parts: tuple[Part, ...]) -> tuple[Part, ...]:
    return tuple(replace(part, firm=False) if part.role == "theme" else part for part in parts)


def _is_span(node: Node) -> bool:
    return bool(node.amount and DIMENSIONS.get(node.amount.unit) in ("duration", "months"))


def _is_phrasal(verb: str, node: Node, theme: Node | None) -> bool:
    """Whoever looks after Bob need not look."""
    if node.label != "prep" or theme or node.low in _PLACING:
        return False
    return wordnet.knows(f"{verb} {node.low}", "v") or (verb in closed.SOUGHT and node.low == "for")


def _focus(reader: Reader, others: list[Node]) -> Node | None:
    """What an "only" beside the verb picks out: the phrase after it, or else the last one."""
    word = next((each for each in others if each.low in ("only", "solely") and not each.children), None)
    phrases = [
        each for each in others if word and each.at > word.at and (each.label == "dobj" or each.kid("pobj"))
    ]
    if not word or not phrases:
        return None
    if phrases[0].span().start == word.at + 1 or not phrases[1:]:
        return phrases[0]
    return phrases[0] if reader.doubt(word, "only") else phrases[-1]


def _measuring(
    reader: Reader, verb: Node, lemma: str, others: list[Node], subject: Term, place: Place
) -> Meaning | None:
    """ "Costs $72", "exceeds 5 kg", "runs faster than 5 mph", "has a weight of 2 kg"."""
    others = [each for each in others if not each.is_idle]
    if len(others) != 1 or predicates.is_passive(verb):
        return None
    [node] = others
    if lemma == "have" and node.label == "dobj":
        return descriptions.having(reader, node, subject, place)
    if lemma in MEASURING and node.low in _COMPARING:
        own = place._replace(attribute=place.attribute or said(MEASURING[lemma]))
        return adjectives.compared(reader, node, subject, own, ())
    if node.label in ("advmod", "acomp"):
        activity: Words = said(f"of {inflection.gerund(lemma)}")
        found = adjectives.compared(reader, node, subject, place, activity)
        return found and all_of([Predication("verb", verb.as_word(lemma), subject), found])
    is_moving = lemma in MOVING and node.amount and node.amount.relation
    if not all(each.amount and not each.below(("conj",))[1:] for each in node.conjuncts()):
        return None
    if lemma not in MEASURING and lemma not in PASSING and not is_moving:
        return None
    attribute = place.attribute or said(MEASURING.get(lemma, ""))

    def member(each: Node, _: Place) -> Meaning:
        wording = (*place.attribute, *verb.as_word(lemma), *each.words)
        return measures.measured(reader, each, attribute, subject, PASSING.get(lemma, ""), wording)

    return combined(reader, node.conjuncts(), member, place)
