"""What a noun with its modifiers says of a thing."""

from dataclasses import replace
from typing import cast

from nl2fol.english import closed_words as closed
from nl2fol.english import wordnet
from nl2fol.english.meaning import (
    ANYONE,
    TRUE,
    Conditional,
    Individual,
    Junction,
    Meaning,
    Modifier,
    Negation,
    Part,
    Predication,
    Quantified,
    Referent,
    Same,
    Term,
    Words,
    all_of,
    individual,
    said,
    text_of,
)
from nl2fol.english.nodes import Node
from nl2fol.english.reading import adjectives, clauses, complements, measures, predicates, references
from nl2fol.english.reading.coordination import combined, take_joints
from nl2fol.english.reading.phrases import Phrase, phrases_of
from nl2fol.english.reading.pronouns import is_person, is_plural, is_proper
from nl2fol.english.reading.state import Place, Reader, Unreadable, misplaced
from nl2fol.english.reading.verbatim import verbatim, words_of
from nl2fol.english.scales import BY_KIND
from nl2fol.english.words import Word

_NOT_ALONE = closed.listed(
    "first second third last next only main same other following additional further"
    " own total extra entire whole average"
)
"""These place a thing among others of its kind, and say nothing of it by itself."""
_RECURRING = closed.listed(
    "regular frequent occasional rare daily weekly monthly annual yearly current primary"
)
_HAS_NO_PARTS = (
    wordnet.ACT,
    wordnet.RELATION,
    wordnet.EVENT,
    wordnet.STATE,
    wordnet.PROCESS,
    wordnet.ATTRIBUTE,
)
_BEFORE_A_NOUN = closed.listed("amod compound nmod nummod advmod npadvmod det quantmod")


def is_clause(modifier: Node) -> bool:
    """A relative clause or a participle, which says something of the noun's thing; not "a right to vote"."""
    if modifier.label == "relcl":
        return any(each.sense == "gap" for each in modifier.below())
    return (
        modifier.label == "acl"
        and modifier.tag in ("VBN", "VBG", "VBD")
        and not modifier.kid("mark", "aux", "nsubj")
    )


def described(reader: Reader, phrase: Phrase, term: Term, place: Place) -> Meaning:
    node = phrase.node
    reader.terms |= {each: term for each in phrase.after if each.label == "relcl"}
    if node.low in closed.GUESSES:
        raise Unreadable([node], "state what is so", "no formula says how likely a thing is, as in")
    bound, properties = _before(reader, phrase, term, place)
    slots: list[complements.Slot] = []
    others: list[Meaning] = []
    for each in phrase.after:
        if slot := _completing(reader, phrase, each, place):
            slots.append(slot)
        else:
            others.append(_after(reader, phrase, each, term, place))
    if phrase.owner:
        slots.append(complements.argument(reader, phrase.owner, "owner", said("of"), place))
    elif phrase.determiner == "the" and references.is_own_amount(reader, node):
        slots.append(complements.fixed(Part("owner", (*said("of"), ANYONE))))
    elif term in reader.pairs and closed.MUTUAL.get(node.noun) == "of" and not slots:
        slots.append(complements.fixed(Part("other", (*said("of"), reader.pairs[term]))))
    head = _head(phrase)
    if node.tag == "JJ" and is_plural(node):  # "the rich"
        properties.append(Predication("adjective", node.words, term))
    if node.amount:
        kind = measures.measured(reader, node, (), term)
        rest = (
            [complements.filled(slots, lambda parts: Predication("phrase", (), term, parts))] if slots else []
        )
        return all_of([kind, *properties, *rest, *others])
    if not head and not slots and not bound:
        return all_of([*properties, *others])
    head = head or said("thing")
    kind = complements.filled(slots, lambda parts: Predication("noun", head, term, parts, bound, place.past))
    return all_of([*properties, kind, *others])


def _head(phrase: Phrase) -> Words:
    """Nothing for "someone" or "things", which are of no kind."""
    node = phrase.node
    if (node.low in closed.QUANTIFIERS or node.noun in closed.ANY_THING) and not node.is_name:
        return ()
    if node.tag == "JJ" and is_plural(node):
        return said("person")
    return node.as_word("person" if node.noun == "individual" else node.noun)


def _before(
    reader: Reader, phrase: Phrase, term: Term, place: Place
) -> tuple[tuple[Modifier, ...], list[Meaning]]:
    """Modifiers that are bound to the noun, and properties that the thing has by itself."""
    bound: list[Modifier] = []
    properties: list[Meaning] = []
    for at, each in enumerate(phrase.before):
        is_listed = each is phrase.marker
        inside = each.below(("conj",) if is_listed else ())
        later = [word.text for other in phrase.before[at:] for word in other.words]
        term_of_art = " ".join([*later, phrase.node.noun]) if phrase.node.noun != "person" else ""
        is_idiom = wordnet.has(term_of_art, "n", wordnet.IDIOM)
        is_adjective = (
            each.label == "amod" and not is_listed and all(other.kind == "gradable" for other in bound)
        )
        if each.low == "own" and phrase.owner:
            continue
        if each.amount and each.amount.is_age:
            properties.append(measures.measured(reader, each, (), term))
        elif each.low in closed.NOT_QUITE or wordnet.has(each.low, "a", wordnet.UNREAL) or is_idiom:
            bound.append(Modifier(words_of(reader.with_joiners(inside)), "unreal"))
        elif is_adjective and _stands_alone(each, phrase) and not wordnet.knows(term_of_art, "n"):
            properties.append(adjectives.listed(reader, each, term, place))
        elif each.first().label in _BEFORE_A_NOUN:
            if any(other.low in closed.LOGICAL - {"only"} and not other.is_name for other in inside):
                raise misplaced(each)
            words = tuple(word for word in verbatim(reader, inside, place) if isinstance(word, Word))
            is_gradable = is_adjective and each.tag in ("JJ", "VBN")
            bound.append(
                Modifier(words, "gradable" if is_gradable and each.low not in _NOT_ALONE else "compound")
            )
        else:
            raise misplaced(each)
    return tuple(each for each in bound if each.words), properties


def _stands_alone(adjective: Node, phrase: Phrase) -> bool:
    """Whether an "A N" is A, whatever else it is. A close friend of Ann is no close friend of Bo."""
    low = adjective.low
    is_measured = any(each.amount and each.amount.unit for each in adjective.children)
    is_of_people = phrase.node.noun == "person" and low in BY_KIND
    if not _head(phrase) or adjective.kid("prep") or is_measured or is_of_people:
        return low not in _NOT_ALONE
    is_compared = adjective.tag in ("JJS", "JJR") or any(
        each.low in ("most", "more") for each in adjective.children
    )
    if low in BY_KIND or low in _NOT_ALONE or low in _RECURRING or adjective.amount or is_compared:
        return False
    if adjective.is_capital or (wordnet.has(low, "n", wordnet.PROPER) and adjective.at == 0):  # a nationality
        return adjective.tag == "JJ"
    has_noun_after = any(each.label != "amod" and each.at > adjective.at for each in phrase.before)
    is_role = any(each.low == "of" for each in phrase.after) and is_person(phrase.node)
    is_known = (
        wordnet.knows(low, "a") or adjective.tag == "VBN" or not ("-" in low or wordnet.knows(low, "n"))
    )
    is_plain = adjective.tag in ("JJ", "VBN") and not adjectives.is_relational(adjective)
    return is_plain and is_known and not has_noun_after and not is_role


def _completing(reader: Reader, phrase: Phrase, node: Node, place: Place) -> "complements.Slot | None":
    """A modifier after the noun that joins its name: "a friend of Bob", "a right to vote"."""
    host, amount = phrase.node, node.amount
    is_measure = amount and (amount.unit or amount.relation or amount.upper or amount.is_age)
    if node.sense == "example" or (node.label in ("appos", "nummod") and not is_measure):
        if node.low in closed.DETERMINERS or references.refers(reader, node):
            return None
        is_label = not references.is_aside(reader, node, host)
        opening = () if is_label or node.sense else said("namely")
        pieces = verbatim(reader, node.below(), place._replace(subject=None))
        return complements.fixed(Part("other" if is_label else "example", (*opening, *pieces)))
    if node.label in ("relcl", "acl", "ccomp", "xcomp", "advcl") and not is_clause(node):
        return complements.fixed(Part("other", verbatim(reader, node.below(), place)))
    if node.label != "prep" or amount or not (_head(phrase) or host.amount):
        return None
    inner = node.kid("pobj")
    is_of_amount = node.low == "of" and inner and inner.amount
    if inner and is_of_amount and not references.is_number(inner) and not inner.kid("prep"):
        return None
    is_employer = inner and (is_proper(inner) or wordnet.entry(inner.noun, "n").topic == wordnet.GROUP)
    is_post = node.low == "at" and is_employer and is_person(host) and host.noun != "person"
    is_partner = node.low in ("with", "by") and wordnet.entry(host.noun, "n").topic in _HAS_NO_PARTS
    is_complement = node.low in closed.COMPLETING or node.low in ("than", "as") or node.kid("pcomp")
    if node.low == "with" and inner and having(reader, inner, ANYONE, place):
        return None
    is_time = (inner and inner.noun in closed.FICTIONS) or (inner and measures.date_of(node, inner))
    if is_complement or is_post or is_partner or is_time or host.amount:
        return complements.prepositional(reader, node, place)
    return None


def _after(reader: Reader, phrase: Phrase, node: Node, term: Term, place: Place) -> Meaning:
    place = place._replace(past=False)
    if node.low in closed.DETERMINERS or node.low.endswith(("self", "selves")):  # "the guests all came"
        return all_of([])
    if node.sense == "regardless":  # it narrows nothing
        reader.with_joiners(node.below())
        return all_of([])
    if node.low == "else":
        others = [each for each in phrase.node.first().conjuncts() if each is not phrase.node]
        terms: list[Term | None] = [references.term_of(reader, each) for each in others]
        terms = terms or [place.subject]
        if not all(
            each is not None and (isinstance(each, Individual) or each == place.subject) for each in terms
        ):
            raise Unreadable([phrase.node, node], "name who is left out")
        return all_of(Negation(Same(term, each)) for each in terms if each)
    is_aside = node.label in ("relcl", "acl") and references.is_aside(reader, node, phrase.node)
    is_of_kind = phrase.node.label.startswith("nsubj") and phrase.determiner in ("", "every", "the")
    if is_aside and is_of_kind and node.label == "relcl" and node.children[0].low != "that":
        # "Whales, which are mammals, ..." says that they all are.
        kind = described(reader, replace(phrase, after=[]), term, place)
        stated = clauses.clause(reader, node, Place())
        reader.asides[Quantified("every", cast(Referent, term), kind, stated)] = None
        return all_of([])
    return said_after(reader, node, term, place, phrase.node)


def said_after(reader: Reader, node: Node, term: Term, place: Place, host: Node) -> Meaning:
    """A modifier after a noun, as a statement about its thing."""
    if node.label == "relcl":
        reader.terms[node] = term
        return clauses.clause(reader, node, place._replace(requirement=False, attribute=()))
    if node.label == "acl":
        return predicates.said_of(reader, node.conjuncts(), term, place._replace(subject=term, attribute=()))
    if node.low in ("except", "but") and (inner := node.kid("pobj")):
        return Negation(is_one_of(reader, inner, term, place))
    if node.low == "of" and (inner := node.kid("pobj")) and inner.amount:
        return measures.measured(reader, inner, (), term)
    if node.amount or node.label in ("prep", "amod", "advmod", "npadvmod"):
        attribute = said("age") if is_person(host) and _is_bare(node) else ()
        return adjectives.listed(reader, node, term, place._replace(attribute=attribute))
    raise misplaced(node)


def _is_bare(node: Node) -> bool:
    return bool(node.amount and node.amount.unit in ("", "year"))


def is_one_of(reader: Reader, node: Node, term: Term, place: Place) -> Meaning:
    """The term is among what the phrase and its conjuncts cover."""
    phrases = phrases_of(reader, node)
    take_joints(reader, [phrase.marker for phrase in phrases])
    cases = tuple(is_a(reader, phrase, term, place) for phrase in phrases)
    return Junction("or", cases) if cases[1:] else cases[0]


def is_a(reader: Reader, phrase: Phrase, term: Term, place: Place) -> Meaning:
    """A noun phrase after "is"."""
    node = phrase.node
    is_name = is_proper(node) and (
        phrase.determiner == "the" or isinstance(term, Individual) or not node.low.endswith("s")
    )
    if (
        is_name and not node.children and wordnet.has(text_of(node.words), "a", wordnet.RELATIONAL)
    ):  # "is German"
        return Predication("adjective", node.words, term, past=place.past)
    if not phrase.partitive and (is_name or references.refers(reader, node)):
        other = references.term_of(reader, node)
        note_individual(reader, phrase, other)
        return Same(term, other)
    is_counted = phrase.number or phrase.share or node.tag.startswith("PRP")
    if phrase.determiner == "every" or (is_counted and not phrase.partitive):
        part = Part("other", verbatim(reader, node.below(("conj",)), place), True)
        return Predication("phrase", (), term, (part,))
    top = next((each for each in phrase.before if each.low == "only" or adjectives.superlative(each)), None)
    if top and phrase.determiner == "the":
        rest = replace(phrase, before=[each for each in phrase.before if each is not top])
        rival = reader.referent(top)
        if top.low == "only":
            sole = Quantified("every", rival, described(reader, rest, rival, place), Same(rival, term))
        else:
            others = all_of([described(reader, rest, rival, place), Negation(Same(rival, term))])
            sole = Quantified("every", rival, others, adjectives.surpasses(top, term, rival))
        return all_of([described(reader, rest, term, place), sole])
    found = described(reader, phrase, term, place)
    if found == TRUE:
        found = Predication("noun", said("thing"), term)
    is_title = phrase.determiner == "the" and isinstance(term, Individual)
    if is_title and not references.depends(reader, node) and node.tag == "NN" and not phrase.owner:
        # Whoever is "the manager" is the one that is so called.
        reader.background[Conditional("if", found, Same(term, references.named(reader, node)))] = None
    return Negation(found) if phrase.determiner == "no" else found


def note_individual(reader: Reader, phrase: Phrase, term: Term) -> None:
    """What the words around a name or a description state in passing, or take for granted."""
    node = phrase.node
    if node.amount:
        reader.background[measures.measured(reader, node, (), term)] = None
        return
    if references.refers(reader, node):
        passing = [
            each
            for each in phrase.after
            if each.low not in closed.DETERMINERS and not each.low.endswith("self")
        ]
    elif is_proper(node):
        passing = [each for each in phrase.after if not references.is_in_name(each, node)]
    else:
        passing = [
            each for each in phrase.after if references.is_aside(reader, each, node) or each.label == "appos"
        ]
        kept = replace(phrase, after=[each for each in phrase.after if each not in passing])
        named = any(each.label == "appos" and is_proper(each) for each in passing)
        (reader.asides if named else reader.background)[
            described(reader, kept, term, Place(supposed=True))
        ] = None
    for each in passing:
        if each.low in closed.DETERMINERS and not each.children:  # "Ann and Bo both sing"
            continue
        if each.label == "appos" and is_proper(each):
            if is_proper(node):  # "Lyon, France"
                where = Part("other", (*said("in"), individual(each.words)))
                reader.asides[Predication("phrase", (), term, (where,))] = None
        elif each.label == "appos" and not each.amount:
            reader.asides[_in_apposition(reader, each, term)] = None
        elif each.sense == "example" or (each.label in ("relcl", "acl") and not is_clause(each)):
            part = Part("other", verbatim(reader, each.below(), Place()), True)
            reader.asides[Predication("phrase", (), term, (part,))] = None
        else:
            reader.asides[said_after(reader, each, term, Place(), node)] = None


def _in_apposition(reader: Reader, node: Node, term: Term) -> Meaning:
    members = {phrase.marker: phrase for phrase in phrases_of(reader, node)}
    return combined(reader, [*members], lambda each, place: is_a(reader, members[each], term, place), Place())


def having(reader: Reader, node: Node, owner: Term, place: Place) -> Meaning | None:
    """ "Has an income of £900" and "with a weight over 2 kg" give the owner's own quantity."""
    [phrase, *others] = phrases_of(reader, node)
    if others or len(phrase.after) != 1 or phrase.determiner not in ("a", "") or node.amount:
        return None
    [after] = phrase.after
    amount = after if after.amount else after.kid("pobj", "prep", "pcomp") if after.low == "of" else None
    if not amount or not amount.amount or amount.children or amount.amount.unit in measures.TIMES:
        return None
    if wordnet.entry(node.noun, "n").topic not in references.AMOUNT_TOPICS:
        return None
    attribute = (
        *words_of(each for modifier in phrase.before for each in modifier.below()),
        *node.as_word(node.noun),
    )
    wording = (*said("have"), *attribute, *said("of"), *amount.words)
    return measures.measured(reader, amount, attribute, owner, wording=wording)
