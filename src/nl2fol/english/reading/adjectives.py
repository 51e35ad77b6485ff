"""What an adjective or a prepositional phrase says of a thing, comparisons included."""

from collections.abc import Sequence

from nl2fol.english import closed_words as closed
from nl2fol.english import inflection, wordnet
from nl2fol.english.meaning import Meaning, Modifier, Negation, Part, Predication, Relation, Term, Words, said
from nl2fol.english.nodes import Node
from nl2fol.english.reading import (
    complements,
    descriptions,
    events,
    measures,
    nominals,
    predicates,
    references,
)
from nl2fol.english.reading.coordination import combined
from nl2fol.english.reading.state import Place, Reader, Unreadable, misplaced
from nl2fol.english.reading.verbatim import verbatim, words_of
from nl2fol.english.scales import scale_of

_GRADING = closed.listed("more less as")
_BY_DEGREE = closed.listed("more less too")


def listed(reader: Reader, node: Node, term: Term, place: Place) -> Meaning:
    """The word with its conjuncts."""
    return combined(
        reader, node.conjuncts(), lambda each, place: property_of(reader, each, term, place), place
    )


def property_of(reader: Reader, node: Node, term: Term, place: Place, extra: Sequence[Node] = ()) -> Meaning:
    """`extra` are phrases that hang on the verb "be", and belong with this word."""
    if node.low in closed.GUESSES:
        raise Unreadable([node], "state what is so", "no formula says how likely a thing is, as in")
    if (
        denial := next((each for each in node.children if each.low == "not" and each.at < node.at), None)
    ) and denial not in reader.used:
        reader.used.add(denial)
        try:
            return Negation(property_of(reader, node, term, place._replace(denied=True), extra))
        finally:
            reader.used.discard(denial)
    children = [each for each in (*node.children, *extra) if each.label != "conj" and each not in reader.used]
    if node.amount:
        return _amount(reader, node, children, term, place)
    if node.tag in ("IN", "TO") or node.label == "prep":
        return _prepositional(reader, node, extra, term, place)
    if node.tag in ("VBN", "VBG", "VBD"):
        return events.event(reader, node, term, place, extra)
    if modal := predicates.before_infinitive(reader, node, term, place, extra):
        return modal
    if found := compared(reader, node, term, place, ()):
        return found
    slots: list[complements.Slot] = []
    modifiers = []
    for each in children:
        if each.at < node.at and each.label in ("advmod", "npadvmod", "amod", "compound", "det"):
            if each.low in closed.GUESSES:
                raise Unreadable([each], "state what is so", "no formula says how likely a thing is, as in")
            if each.low not in closed.IDLE | {"both", "all"} or each.low in ("too", "so") or each.children:
                is_firm = each.low in closed.NOT_QUITE or each.low in closed.HEDGES or each.low in _BY_DEGREE
                is_firm |= each.label != "advmod"
                if each.low not in _GRADING or not _standard(node):
                    modifiers.append(Modifier(words_of(each.below()), "unreal" if is_firm else "gradable"))
        elif each is _standard(node) and each.kid("pobj"):
            slots.insert(0, degree_slot(reader, node, each, place, said("")))
        elif slot := complements.adjunct(reader, each, place, is_first=not slots):
            slots.append(slot)
    if term in reader.pairs and node.low in closed.MUTUAL and not slots:
        slots.append(
            complements.fixed(Part("other", (*said(closed.MUTUAL[node.low]), reader.pairs[term]), True))
        )
    head = (
        *(
            word
            for each in node.children
            if each.low in _GRADING and _standard(node) and each.at < node.at
            for word in each.words
        ),
        *node.words,
    )
    return complements.filled(
        slots, lambda parts: Predication("adjective", head, term, parts, tuple(modifiers), place.past)
    )


def _standard(node: Node) -> Node | None:
    """The "than" or the second "as" of a comparison."""
    has_as = any(each.low == "as" and each.at < node.at for each in node.children)
    return next(
        (each for each in node.kids("prep") if each.low == "than" or (has_as and each.low == "as")), None
    )


def _degree(node: Node) -> tuple[str, Relation]:
    words = {each.low for each in node.children if each.at < node.at}
    return inflection.plain_adjective(
        node.low
    ), "<" if "less" in words or node.low == "less" else "≥" if "as" in words else ">"


def degree_slot(reader: Reader, node: Node, standard: Node, place: Place, words: Words) -> "complements.Slot":
    inner = nominals.nominal(reader, standard.kids("pobj")[0], place._replace(supposed=False))
    pieces, degree = (*words, *standard.words), _degree(node)
    return complements.Slot(
        lambda rest: inner.apply(lambda term: rest(Part("degree", (*pieces, term), True, degree=degree))),
        inner.rank,
    )


def adverb_slot(reader: Reader, node: Node, place: Place) -> "complements.Slot | None":
    """As in "runs faster than Bob"."""
    standard = _standard(node)
    if not standard or not standard.kid("pobj") or len(node.below()) > len(standard.below()) + 3:
        return None
    return degree_slot(
        reader, node, standard, place, words_of(set(node.below()).difference(standard.below()))
    )


def compared(reader: Reader, node: Node, term: Term, place: Place, activity: Words) -> Meaning | None:
    """With an amount: "5 feet tall", "taller than 5 feet", "5 cm taller than Bob", "twice as long"."""
    amount = next((each for each in node.children if each.amount and each.label != "conj"), None)
    standard = _standard(node)
    other = standard.kid("pobj") if standard else None
    rest = [each for each in node.children if each not in (amount, standard) and each not in reader.used]
    if any(each.label != "conj" and each.low not in _GRADING for each in rest) or (
        amount and amount.children
    ):
        return None
    adjective, relation = _degree(node)
    name, rises = scale_of(adjective)
    attribute = (*(place.attribute if name == "amount" and place.attribute else said(name)), *activity)
    relation = relation if rises else measures.CONVERSE[relation]
    wording = words_of(node.below(("conj",)))
    if other and other.amount:
        is_plain = not amount and not other.children
        return measures.measured(reader, other, attribute, term, relation, wording) if is_plain else None
    if not (amount and amount.amount):
        return None
    if not other:
        return (
            None
            if node.tag in ("JJR", "RBR")
            else measures.measured(reader, amount, attribute, term, "", wording)
        )
    words = words_of(set(node.below(("conj",))).difference(other.below()))
    difference = measures.difference(amount.amount, attribute, relation, term, words)
    return difference and nominals.nominal(reader, other, place).apply(difference)


def superlative(node: Node) -> bool:
    return node.label == "amod" and (node.tag == "JJS" or any(each.low == "most" for each in node.children))


def surpasses(node: Node, term: Term, rival: Term) -> Meaning:
    plain = inflection.plain_adjective(node.low)
    irregular = {"best": "better", "worst": "worse"}.get(node.low)
    head = (
        node.as_word(irregular or node.low[:-2] + "r") if node.tag == "JJS" else (*said("more"), *node.words)
    )
    return Predication(
        "adjective", head, term, (Part("degree", (*said("than"), rival), True, degree=(plain, ">")),)
    )


def _amount(reader: Reader, node: Node, children: list[Node], term: Term, place: Place) -> Meaning:
    amount = node.amount
    children = [each for each in children if not each.is_idle]
    whole = children[0].kid("pobj") if [each.low for each in children] == ["of"] else None
    if amount and amount.unit == "percent" and whole and references.is_individual(reader, whole):
        words = (*node.words, *children[0].words)
        if share := measures.difference(amount, place.attribute or said("amount"), "=", term, words):
            return nominals.nominal(reader, whole, place).apply(share)
    if children or (amount and amount.unit in measures.TIMES):
        nodes = [node, *(each for child in children for each in child.below())]
        return Predication(
            "phrase", (), term, (Part("other", verbatim(reader, nodes, place), True),), past=place.past
        )
    wording = (
        (*place.attribute, *node.words) if place.attribute and place.attribute[0].start >= 0 else node.words
    )
    return measures.measured(reader, node, place.attribute, term, wording=wording)


def _prepositional(reader: Reader, node: Node, extra: Sequence[Node], term: Term, place: Place) -> Meaning:
    inner = node.kid("pobj")
    if inner and node.low in ("with", "without") and not node.sense and not extra and node.label != "ROOT":
        denied = node.low == "without"
        found = descriptions.having(reader, inner, term, place) or nominals.nominal(
            reader, inner, place._replace(denied=denied or place.denied)
        ).apply(lambda thing: Predication("verb", said("have"), term, (Part("theme", (thing,)),)))
        return Negation(found) if denied else found
    if node.low == "except":
        raise misplaced(node)
    slots = [complements.prepositional(reader, node, place, alone=True)]
    slots += filter(None, (complements.adjunct(reader, each, place) for each in extra))
    return complements.filled(slots, lambda parts: Predication("phrase", (), term, parts, past=place.past))


def is_relational(node: Node) -> bool:
    return wordnet.has(node.low, "a", wordnet.RELATIONAL)
