"""Clauses: a subject with its verbs, the conditions on them, and clauses joined to one another."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Literal, cast

from nl2fol.english import closed_words as closed
from nl2fol.english import wordnet
from nl2fol.english.meaning import (
    TRUE,
    Conditional,
    Meaning,
    Measure,
    Modal,
    Negation,
    Part,
    Predication,
    Quantified,
    Quantity,
    Term,
    all_of,
    negated,
    said,
)
from nl2fol.english.nodes import SUBJECTS, Node
from nl2fol.english.reading import adjectives, predicates, special, subjects
from nl2fol.english.reading.coordination import combined
from nl2fol.english.reading.pronouns import is_person, is_proper
from nl2fol.english.reading.repairs import has_subject, link_of
from nl2fol.english.reading.state import Place, Reader, Unreadable, misplaced
from nl2fol.english.reading.verbatim import verbatim

_IMPERSONAL = closed.listed(
    "necessary required applicable possible appropriate needed available relevant any so not"
)
"""After a bare "if", these speak of the case and not of the subject."""
_STANDINGS = closed.listed("be qualify count become")
_HOLDING = closed.listed("have hold need")


def clause(reader: Reader, verb: Node, place: Place) -> Meaning:
    """The verb with its conjuncts, and with what "although" or "whereas" sets beside it."""
    members = verb.conjuncts()
    beside = [each for member in members for each in member.kids("advcl") if _is_beside(reader, each, member)]
    reader.used.update(beside)
    groups = _runs(members, has_subject)
    # A condition before a clause covers those after it, until one of them has its own.
    stretches = _runs([*groups], lambda leader: _starts_anew(reader, leader))

    def stretch(first: Node, place: Place) -> Meaning:
        leaders = stretches[first]
        # In a rule for "you", a later clause is seldom meant of everyone.
        goes_on = reader.has_hearer and not any(map(_conditions, leaders[1:]))
        shared = [
            each
            for each in _conditions(first)
            if leaders[1:] and (goes_on or not first.at < each.at < leaders[-1].at)
        ]
        reader.used.update(shared)
        inside = place._replace(consequent=place.consequent or bool(shared))
        found = combined(
            reader, leaders, lambda leader, place: _simple(reader, groups[leader], place), inside
        )
        return conditioned(reader, shared, found, place)

    parts = {verb.at: combined(reader, [*stretches], stretch, place)}
    parts |= {each.at: clause(reader, each, place) for each in beside}
    return all_of(parts[at] for at in sorted(parts))


def _runs(nodes: list[Node], starts_run: Callable[[Node], bool]) -> dict[Node, list[Node]]:
    """By the first of each run."""
    runs: dict[Node, list[Node]] = {}
    for node in nodes:
        runs.setdefault(node if not runs or starts_run(node) else next(reversed(runs)), []).append(node)
    return runs


def _starts_anew(reader: Reader, verb: Node) -> bool:
    is_general = reader.has_hearer or any(each.low in closed.PRONOUNS for each in verb.kids(*SUBJECTS))
    is_apart = any(each.low == ";" for each in reader.before(verb)) and not is_general
    has_own = any(each.at < verb.at for each in _conditions(verb))
    return has_own or is_apart or any(each.low == "otherwise" for each in verb.children)


def _is_beside(reader: Reader, node: Node, verb: Node) -> bool:
    if not has_subject(node):
        return False
    is_while = any(each.low == "while" for each in node.kids("mark")) and not verb.kid("aux", "expl")
    is_contrast = is_while and node.at > verb.at and any(each.low == "," for each in reader.before(node))
    return link_of(node) == "and" or (is_contrast and not reader.has_hearer)


def _conditions(verb: Node) -> list[Node]:
    return [each for each in verb.kids("advcl") if link_of(each) not in ("", "and")]


def _in_order(reader: Reader, verbs: list[Node], place: Place) -> Meaning | None:
    """ "Ann left before Bo arrived" tells of two events, and compares their dates."""
    [verb, *rest] = verbs
    clauses = [each for each in verb.kids("advcl") if each not in reader.used and has_subject(each)]
    words = [each.low for node in clauses for each in node.kids("mark", "advmod") if each.at < node.at]
    if rest or len(clauses) != 1 or words not in (["before"], ["after"]) or place.time:
        return None
    [other] = clauses
    if any(
        each.tag != "VBD" or each.verb in ("be", *closed.STATES) or each.kid("neg", "conj")
        for each in (verb, other)
    ):
        return None
    reader.used.add(other)
    first, second = (Quantity(said("date"), "", reader.referent(each)) for each in (verb, other))
    events = (
        _simple(reader, verbs, place._replace(time=first.owner)),
        clause(reader, other, place._replace(time=second.owner)),
    )
    reader.used.discard(other)
    order = Measure(first, "<" if words == ["before"] else ">", Fraction(0), said(words[0]), second)
    both = Quantified("some", reader.referent(other), TRUE, all_of([*events, order]))
    return Quantified("some", reader.referent(verb), TRUE, both)


def own_conditions(reader: Reader, verb: Node) -> list[Node]:
    """Those that no wider clause has taken."""
    return [each for each in _conditions(verb) if each not in reader.used]


def _simple(reader: Reader, verbs: list[Node], place: Place) -> Meaning:
    """One subject, and what is said of it."""
    first = verbs[0]
    if any(each.low == "otherwise" for each in first.children):
        return _otherwise(reader, verbs, place)
    if ordered := _in_order(reader, verbs, place):
        return ordered
    holders = [verb for verb in verbs if any(each.at > verb.at for each in own_conditions(reader, verb))]
    is_last = len(holders) == 1 and all(
        each.at > verbs[-1].at or each.at < first.at for each in own_conditions(reader, holders[0])
    )
    shared = [
        each for verb in verbs for each in own_conditions(reader, verb) if each.at < first.at or is_last
    ]
    purposes = _purposes(reader, first, place)
    focus = [each for verb in verbs for each in _only_if(verb, shared)]
    participles = [each for each in first.kids("advcl") if each.at < first.at and _is_bare_participle(each)]
    lacks = _unless_with(first) if not verbs[1:] else []
    taken = [*shared, *purposes, *focus, *participles, *lacks]
    reader.used.update(taken)
    inside = place._replace(consequent=place.consequent or bool(shared), requirement=bool(purposes))

    def about(subject: Term | None, place: Place) -> Meaning:
        found = predicates.said_of(reader, verbs, subject, place)
        found = all_of(
            [*(predicates.said_of(reader, each.conjuncts(), subject, place) for each in participles), found]
        )
        for purpose in purposes:
            found = Conditional(
                "only if", found, _goal(reader, purpose, subject, place._replace(requirement=False))
            )
        for word in lacks if subject else ():
            lacking = _without(reader, word, cast(Term, subject))
            found = (
                Conditional("if", lacking, found) if predicates.denial_of(first) else all_of([lacking, found])
            )
        bare = [each for each in shared if not has_subject(each)]
        return conditioned(reader, bare, found, place._replace(subject=subject), bool(focus))

    try:
        found = special.statement(reader, verbs, inside) or subjects.with_subject(
            reader, verbs, about, inside
        )
        full = [each for each in shared if has_subject(each)]
        return conditioned(reader, full, found, place, bool(focus))
    finally:
        reader.used.difference_update(taken)


def _unless_with(verb: Node) -> list[Node]:
    """The "without" of "may not enter without a badge", which is a condition of the ban."""
    is_modal = any(each.low in closed.MODALS for each in verb.kids("aux")) and not predicates.is_passive(verb)
    openers = [each.low for subject in verb.kids(*SUBJECTS) for each in (subject, *subject.kids("det"))]
    is_denied = predicates.denial_of(verb) is not None or (
        not {"no", "nobody"}.isdisjoint(openers) and verb.kids("aux")[0].low in ("may", "can")
        if is_modal
        else False
    )
    if not (is_modal and is_denied and is_addressed(verb)):
        return []
    return [
        each
        for each in verb.kids("prep")
        if each.low == "without" and not each.sense and len(each.children) == 1
    ]


def _without(reader: Reader, word: Node, subject: Term) -> Meaning:
    place = Place(supposed=True, subject=subject)
    if activity := word.kid("pcomp"):
        return Negation(predicates.infinitives(reader, activity, subject, place, ()))
    return adjectives.property_of(reader, word, subject, place)


def _is_bare_participle(node: Node) -> bool:
    """As in "Born in Rome, Ann paints", where it is said of the subject."""
    is_fact = (
        node.head is not None and not node.head.kid("aux") and all(map(is_proper, node.head.kids(*SUBJECTS)))
    )
    return (
        node.tag == "VBN"
        and is_fact
        and not has_subject(node)
        and not node.kid("mark", "aux")
        and not link_of(node)
    )


def _only_if(verb: Node, conditions: list[Node]) -> list[Node]:
    """The "only" of "can only apply if"."""
    if not any(link_of(each) == "if" and each.at > verb.at for each in conditions):
        return []
    holders = [verb, *verb.kids("acomp", "xcomp")]
    return [each for holder in holders for each in holder.kids("advmod") if each.low == "only"]


def conditioned(
    reader: Reader, conditions: Sequence[Node], main: Meaning, place: Place, only: bool = False
) -> Meaning:
    """`only` makes an "if" after the verb an "only if"."""
    plain: list[Meaning] = []
    firm = [node for node in conditions if not any(each.sense == "even if" for each in node.children)]
    firm = firm or list(conditions) * reader.has_hearer  # a rule for "you" is not meant of everyone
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
        return clause(reader, node, place)
    if node.tag[0] == "N" and node.kid("compound"):  # a clause whose verb was taken for a noun
        raise misplaced(node)
    if node.low in ("so", "not") or (
        any(each.low in ("so", "not") and len(node.children) == 2 for each in node.children)
        and not node.is_verb
    ):
        raise Unreadable(node.below(), "spell the condition out")
    is_own = (
        place.subject
        and node.low not in _IMPERSONAL
        and (node.tag != "VBG" or reader.is_personal(place.subject))
    )
    marks = [
        each
        for each in node.children
        if each.at < node.at and (each.low in closed.CONDITIONS or each.label == "mark")
    ]
    if is_own:
        reader.used.update(marks)
        return predicates.said_of(reader, node.conjuncts(), place.subject, place)
    pieces = verbatim(
        reader, [each for each in node.below() if each not in marks], place._replace(subject=None)
    )
    return Predication("phrase", (), None, (Part("other", pieces, True),))


def _otherwise(reader: Reader, verbs: list[Node], place: Place) -> Meaning:
    word = next(each for each in verbs[0].children if each.low == "otherwise")
    earlier = [
        each for each in reader.tree.nodes[: word.at] if each.label == "advcl" and link_of(each) == "if"
    ]
    if len(earlier) != 1 or not has_subject(earlier[0]):
        raise Unreadable([word], "spell the condition out")
    word.low = "then"
    try:
        condition = negated(clause(reader, earlier[0], Place(supposed=True)))
        return Conditional("if", condition, _simple(reader, verbs, place._replace(consequent=True)))
    finally:
        word.low = "otherwise"


def _purposes(reader: Reader, verb: Node, place: Place) -> list[Node]:
    """In "You must hold a licence to drive", the infinitive is what the licence is a condition of."""
    inner = verb.kid("xcomp") if verb.verb in ("have", "need", "require") and not verb.kid("dobj") else None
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
            nouns = [
                each
                for each in nouns
                if each.noun not in closed.POWERS and each.low not in closed.BEFORE_INFINITIVE
            ]
            candidates += [
                each
                for noun in nouns
                for each in noun.kids("acl", "relcl", "advcl", "xcomp")
                if noun.tag != "JJ"
            ]
            candidates += holder.kids("xcomp") if holder.kid("dobj", "attr", "acomp") else []
    found = [
        each
        for each in candidates
        if any(word.low == "to" for word in each.kids("aux"))
        and not has_subject(each)
        and (each.at < verb.at or each.verb in _STANDINGS or is_addressed(verb))
    ]
    for each in found[:1]:
        each.move(verb, "advcl")
    return found[:1]


def _goal(reader: Reader, purpose: Node, subject: Term | None, place: Place) -> Meaning:
    found = predicates.said_of(
        reader, purpose.conjuncts(), subject, place._replace(supposed=True, modal=True)
    )
    is_standing = purpose.verb in _STANDINGS and not purpose.kid("auxpass")
    return found if is_standing else Modal("may", subject, found)


def is_addressed(verb: Node) -> bool:
    """Whether its subject is someone to whom a rule can give leave."""
    subject = next((found for each in (verb, *verb.above()) if (found := each.kid(*SUBJECTS))), None)
    return bool(subject and (is_person(subject) or wordnet.entry(subject.noun, "n").topic == wordnet.GROUP))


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
        if verbs and not (verbs[-1].label == "conj" and not has_subject(verbs[-1])):
            if len(verbs) > 1 and verbs[-1].label == "ccomp" and reader.doubt(verb, "ellipsis"):
                return source, verbs[-2]
            return source, verbs[-1]
        source = None if verbs else source.earlier
    raise Unreadable(verb.below(), "repeat the verb", "it cannot tell what is left out in")


def _is_stub(verb: Node, others: list[Node]) -> bool:
    is_bare = all(each.is_idle or each.low in ("either", "well") for each in others)
    return is_bare and (verb.tag == "MD" or verb.verb in ("do", "be")) and not verb.kid("expl", "auxpass")


def if_readable(reader: Reader, node: Node) -> Meaning | None:
    """A clause that is only implied. The sentence does not depend on it."""
    try:
        return (
            clause(replace(reader, doubts={}, asides={}, used=set(reader.used)), node, Place())
            if has_subject(node)
            else None
        )
    except ValueError:
        return None
