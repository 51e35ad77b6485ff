"""Clauses: a subject with its verbs, the conditions on them, and clauses joined to one another."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import cast

from nl2fol.english import closed_words as closed
from nl2fol.english import wordnet
from nl2fol.english.meaning import (
    TRUE,
    Conditional,
    Meaning,
    Measure,
    Quantified,
    Quantity,
    Term,
    all_of,
    negated,
    said,
)
from nl2fol.english.nodes import SUBJECTS, Node
from nl2fol.english.reading import conditions, predicates, special, subjects
from nl2fol.english.reading.coordination import combined
from nl2fol.english.reading.links import has_subject, link_of
from nl2fol.english.reading.pronouns import is_person, is_proper
from nl2fol.english.reading.state import Place, Reader, Unreadable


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
        goes_on = reader.has_hearer and not any(map(conditions.conditions_of, leaders[1:]))
        shared = [
            each
            for each in conditions.conditions_of(first)
            if leaders[1:] and (goes_on or not first.at < each.at < leaders[-1].at)
        ]
        reader.used.update(shared)
        inside = place._replace(consequent=place.consequent or bool(shared))
        found = combined(
            reader, leaders, lambda leader, place: _simple(reader, groups[leader], place), inside
        )
        return conditions.applied(reader, shared, found, place)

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
    has_own = any(each.at < verb.at for each in conditions.conditions_of(verb))
    return has_own or is_apart or any(each.low == "otherwise" for each in verb.children)


def _is_beside(reader: Reader, node: Node, verb: Node) -> bool:
    if not has_subject(node):
        return False
    is_while = any(each.low == "while" for each in node.kids("mark")) and not verb.kid("aux", "expl")
    is_contrast = is_while and node.at > verb.at and any(each.low == "," for each in reader.before(node))
    return link_of(node) == "and" or (is_contrast and not reader.has_hearer)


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


def _simple(reader: Reader, verbs: list[Node], place: Place) -> Meaning:
    """One subject, and what is said of it."""
    first = verbs[0]
    if any(each.low == "otherwise" for each in first.children):
        return _otherwise(reader, verbs, place)
    if ordered := _in_order(reader, verbs, place):
        return ordered
    holders = [verb for verb in verbs if any(each.at > verb.at for each in conditions.own(reader, verb))]
    is_last = len(holders) == 1 and all(
        each.at > verbs[-1].at or each.at < first.at for each in conditions.own(reader, holders[0])
    )
    shared = [
        each for verb in verbs for each in conditions.own(reader, verb) if each.at < first.at or is_last
    ]
    purposes = conditions.purposes(reader, first, place)
    focus = [each for verb in verbs for each in conditions.only_if(verb, shared)]
    participles = [each for each in first.kids("advcl") if each.at < first.at and _is_bare_participle(each)]
    lacks = conditions.unless_with(first) if not verbs[1:] else []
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
                "only if", found, conditions.goal(reader, purpose, subject, place._replace(requirement=False))
            )
        for word in lacks if subject else ():
            lacking = conditions.without(reader, word, cast(Term, subject))
            found = (
                Conditional("if", lacking, found) if predicates.denial_of(first) else all_of([lacking, found])
            )
        bare = [each for each in shared if not has_subject(each)]
        return conditions.applied(reader, bare, found, place._replace(subject=subject), bool(focus))

    try:
        found = special.statement(reader, verbs, inside) or subjects.with_subject(
            reader, verbs, about, inside
        )
        full = [each for each in shared if has_subject(each)]
        return conditions.applied(reader, full, found, place, bool(focus))
    finally:
        reader.used.difference_update(taken)


def _is_bare_participle(node: Node) -> bool:
    """As in "Born in Rome, Ann paints", where it is said of the subject."""
    verb = node.head
    is_fact = verb is not None and not verb.kid("aux") and all(map(is_proper, verb.kids(*SUBJECTS)))
    is_bare = not has_subject(node) and not node.kid("mark", "aux")
    return node.tag == "VBN" and is_fact and is_bare and not link_of(node)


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


def is_addressed(verb: Node) -> bool:
    """Whether its subject is someone to whom a rule can give leave."""
    subject = next((found for each in (verb, *verb.above()) if (found := each.kid(*SUBJECTS))), None)
    return bool(subject and (is_person(subject) or wordnet.entry(subject.noun, "n").topic == wordnet.GROUP))


def if_readable(reader: Reader, node: Node) -> Meaning | None:
    """A clause that is only implied. The sentence does not depend on it."""
    aside = replace(reader, doubts={}, asides={}, used=set(reader.used))
    try:
        return clause(aside, node, Place()) if has_subject(node) else None
    except ValueError:
        return None
