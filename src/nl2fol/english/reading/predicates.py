"""What verbs say of their subject, with their auxiliaries and negation."""

from collections.abc import Sequence
from typing import cast

from nl2fol.english import closed_words as closed
from nl2fol.english import wordnet
from nl2fol.english.meaning import (
    Meaning,
    Modal,
    Modality,
    Negation,
    Term,
    negated,
)
from nl2fol.english.nodes import SUBJECTS, Node
from nl2fol.english.reading import clauses, conditions, copulas, ellipsis, events
from nl2fol.english.reading.coordination import combined, joints
from nl2fol.english.reading.links import link_of
from nl2fol.english.reading.pronouns import is_proper
from nl2fol.english.reading.references import is_definite
from nl2fol.english.reading.state import Place, Reader, Unreadable

_ABILITIES = (
    wordnet.BODY,
    wordnet.MOTION,
    wordnet.PERCEPTION,
    wordnet.THINKING,
    wordnet.CONTACT,
    wordnet.CREATION,
)
_UNSURE = closed.listed("need have be qualify want depend vary apply wish differ result cause")
"""Before these, "may" says what is possible and not what is allowed."""
_GRAMMAR = (*SUBJECTS, "aux", "auxpass", "neg", "mark", "conj", "parataxis")
_WEAK_WHEN_DENIED = closed.listed("always necessarily just")
_UNSURE_WITH_COMPLEMENT = closed.listed("be have apply")


def denial_of(verb: Node) -> Node | None:
    for each in verb.children:
        if (each.low in ("not", "never") and not each.kid("conj")) or (
            each.low == "neither" and each.at < verb.at
        ):
            return each if each.label not in SUBJECTS and each.label != "det" else None
    return None


def said_of(reader: Reader, verbs: Sequence[Node], subject: Term | None, place: Place) -> Meaning:
    """Verbs that share a subject. Each finite one leads a run of those that share its auxiliary."""
    runs: dict[Node, list[Node]] = {}
    for verb in verbs:
        leader = next(reversed(runs), None)
        helper = leader and _finite_helper(leader)
        is_open = verb.tag in ("VB", "VBN", "VBG") or (
            verb.tag == "VBP" and helper and helper.verb in ("do", *closed.MODALS, "will")
        )
        is_both = any(each.at in reader.openers and each.low == "and" for each in reader.before(verb)[-1:])
        is_open = is_open or is_both or not verb.is_verb
        can_lead = leader and (helper or not leader.is_verb or leader.tag == "VB")
        if leader and can_lead and is_open and not _finite_helper(verb):
            runs[leader].append(verb)
        else:
            runs[verb] = [verb]
    place = place._replace(subject=subject)
    return combined(reader, [*runs], lambda leader, place: _run(reader, runs[leader], subject, place), place)


def _finite_helper(verb: Node) -> Node | None:
    helpers = verb.kids("aux", "auxpass")
    is_finite = helpers and (helpers[0].tag not in ("VB", "VBN", "VBG", "TO") or helpers[0].low == "need")
    return helpers[0] if is_finite else None


def _check_denial(reader: Reader, verb: Node, denial: Node, is_modal: bool) -> None:
    """ "Not always" and "usually not" leave open when it is so."""
    if any(each.low in _WEAK_WHEN_DENIED and each.at == denial.at + 1 for each in verb.children):
        raise Unreadable(reader.tree.nodes[denial.at : denial.at + 2], "say in which cases it is not so")
    hedge = next((each for each in verb.children if each.low in closed.HEDGES and each.at < denial.at), None)
    if hedge and not is_modal:
        raise Unreadable(reader.tree.nodes[hedge.at : denial.at + 1], "say in which cases it is not so")


def _run(reader: Reader, verbs: list[Node], subject: Term | None, place: Place) -> Meaning:
    leader = verbs[0]
    helper = _finite_helper(leader) or (leader if leader.tag == "MD" else None)
    modality = _modality(reader, helper, leader, subject)
    hedges = [
        each for each in leader.kids("advmod") if each.low in closed.HEDGES and modality and not each.children
    ]
    denial = denial_of(leader)
    is_need = helper is not None and helper.low == "need"
    is_shared = False  # whether one "not" covers all the verbs
    if denial:
        _check_denial(reader, leader, denial, bool(modality))
        is_alone = not any(map(denial_of, verbs[1:]))
        is_shared = is_alone and all(each.word != "but" for each in joints(reader, verbs))
        is_shared = is_shared and bool(verbs[1:] or modality or is_need)
    if place.requirement and modality == "must":
        modality = None
    if is_need and denial:  # "need not"
        modality = "must"
    inside = place._replace(denied=place.denied or is_shared, modal=place.modal or bool(modality))
    reader.used.update(hedges)
    is_apart = not is_shared and modality in ("can", "may", "leave") and any(map(denial_of, verbs))

    def wrapped(content: Meaning, deny: bool) -> Meaning:
        if not modality:
            return Negation(content) if deny else content
        words = cast(Node, helper).words if modality == "might" else ()
        hedge = tuple(word for each in hedges for word in each.words)
        is_inside = modality in ("must", "should", "might") and not is_need
        modal = Modal(modality, subject, negated(content) if deny and is_inside else content, hedge, words)
        return Negation(modal) if deny and not is_inside else modal

    def one(verb: Node, place: Place) -> Meaning:
        deny = denial_of(verb) is not None and not is_shared
        own = conditions.own(reader, verb)
        inner = place._replace(consequent=place.consequent or bool(own))
        found = predicate(reader, verb, subject, inner, deny=deny and not is_apart)
        found = wrapped(found, deny and is_apart) if is_apart or has_conditions else found
        return conditions.applied(reader, own, found, place)

    has_conditions = any(conditions.own(reader, verb) for verb in verbs)
    if has_conditions and is_shared and verbs[1:]:
        raise Unreadable(verbs, "give each its own sentence", "it cannot tell what the negation covers in")
    if has_conditions and is_shared:
        found = wrapped(predicate(reader, leader, subject, inside), True)
        return conditions.applied(reader, conditions.own(reader, leader), found, place)
    found = combined(reader, verbs, one, inside)
    return found if has_conditions or is_apart else wrapped(found, is_shared)


def _modality(reader: Reader, helper: Node | None, verb: Node, subject: Term | None) -> Modality | None:
    modality = closed.MODALS.get(helper.low) if helper else None
    is_passive = verb.kid("auxpass") is not None
    if modality == "may":
        complement = verb.kid("acomp", "attr", "xcomp")
        is_unsure = verb.verb in _UNSURE and (complement or verb.verb not in _UNSURE_WITH_COMPLEMENT)
        is_perfect = any(each.low == "have" for each in verb.kids("aux"))
        return "might" if is_perfect or (is_unsure and (not is_passive or verb.kid("xcomp"))) else "may"
    if modality == "can":
        is_ability = wordnet.entry(verb.verb, "v").topic in _ABILITIES or verb.verb in ("be", "speak")
        is_leave = not is_ability and (reader.is_question or clauses.is_addressed(verb))
        return "leave" if reader.has_hearer or is_leave else "can"
    return modality


def predicate(
    reader: Reader,
    verb: Node,
    subject: Term | None,
    place: Place,
    extra: Sequence[Node] = (),
    deny: bool = False,
) -> Meaning:
    """One verb, without its auxiliaries. `extra` are phrases that hang on a verb above it."""
    reader.step()
    inside = place._replace(denied=place.denied or deny)
    others = [*dependents(reader, verb), *extra]
    if not verb.is_verb and subject:
        found = copulas.complement(reader, verb, subject, inside, extra)
    elif (elided := ellipsis.elided(reader, verb, others)) is not None:
        source, full = elided
        found = predicate(source, full, subject, inside)
    elif modal := before_infinitive(reader, verb, subject, inside, extra):
        found = modal
    elif subject and (copula := copulas.copular(reader, verb, subject, place, others, deny)):
        return copula
    else:
        return events.event(reader, verb, subject, inside, extra, deny)
    return Negation(found) if deny else found


def dependents(reader: Reader, verb: Node) -> list[Node]:
    """Less what the clause and the auxiliaries have read."""
    return [
        each
        for each in (*verb.children, *_borrowed(reader, verb))
        if each.label not in _GRAMMAR
        and each not in reader.used
        and each is not denial_of(verb)
        and not (each.label == "advcl" and link_of(each))
        and not (each.low == "as" and not each.children)
        and not (
            each.at < verb.at
            and each.label in ("advmod", "prep")
            and each.low in closed.CONDITIONS
            and not each.kid("pobj")
        )
    ]


def before_infinitive(
    reader: Reader, node: Node, subject: Term | None, place: Place, extra: Sequence[Node]
) -> Meaning | None:
    """ "Has to pay", "is allowed to pay", "failed to pay" and "has the right to pay"."""
    word = node.verb if node.is_verb else node.low
    others = [*dependents(reader, node), *extra]
    kind = closed.BEFORE_INFINITIVE.get(word) or closed.BEFORE_INFINITIVE.get(node.low)
    holder = node
    if word == "have" and any(each.low == "yet" for each in node.below(("conj",))) and not denial_of(node):
        kind = "undone"  # "has yet to pay"
    noun = node.kid("dobj")
    if word == "have" and noun and noun.noun in closed.POWERS and not noun.kid("amod", "conj"):
        if any(each.low == "no" for each in noun.children):
            return None
        kind, holder = closed.POWERS[noun.noun], noun
        others = [*(each for each in others if each is not noun), *noun.kids("acl", "relcl", "prep")]
    elif word == "require" and not (clauses.is_addressed(node) or _has_definite_subject(node)):
        return None  # "a licence is required to drive"
    elif not kind or (node.is_verb and (word in closed.ACTIVE) == is_passive(node)) or node.kid("dobj"):
        return None
    clausal = [each for each in others if each.label in ("xcomp", "acl", "relcl", "advcl")]
    inner = next(filter(_is_bare_infinitive, clausal), None)
    link = inner or next((each for each in others if each.low in ("from", "of") and each.kid("pcomp")), None)
    takes_gerund = kind in ("forbidden", "can", "cannot")
    if not link or (word == "go" and node.tag != "VBG") or not (inner or takes_gerund):
        return None
    inner = inner or link.kids("pcomp")[0]
    passed = [each for each in others if each is not link and each.label != "prt" and each.head is not None]
    passed = [each for each in passed if not each.is_idle]
    hedges = [each for each in passed if each.low in closed.HEDGES]
    is_denied = kind in ("cannot", "forbidden", "undone")
    inside = place._replace(
        modal=place.modal or kind not in ("done", "undone"), denied=place.denied or is_denied
    )
    content = infinitives(reader, inner, subject, inside, [each for each in passed if each not in hedges])
    hedge = tuple(each for node in hedges for each in node.words)
    if (kind in ("done", "undone") and not hedges) or (kind == "must" and place.requirement):
        return Negation(content) if kind == "undone" else content
    if kind in ("done", "undone"):
        return None
    modality = cast(Modality, {"cannot": "can", "forbidden": "must"}.get(kind, kind))
    if modality == "can" and reader.has_hearer and holder is node:
        modality = "leave"
    modal = Modal(modality, subject, negated(content) if kind == "forbidden" else content, hedge)
    return Negation(modal) if kind == "cannot" else modal


def _has_definite_subject(verb: Node) -> bool:
    found = verb.kids(*SUBJECTS)
    return not found or any(is_definite(each) or is_proper(each) for each in found)


def _is_bare_infinitive(verb: Node) -> bool:
    marks = [each for each in verb.kids("aux") if each.low == "to" and each.sense != "in order to"]
    return bool(marks) and not verb.kid("nsubj", "nsubjpass")


def is_passive(verb: Node) -> bool:
    if verb.kid("auxpass", "nsubjpass", "agent"):
        return True
    if verb.tag not in ("VBN", "VBD") or verb.kid("aux", "nsubj"):
        return False
    if verb.label == "conj" and verb.head:
        return verb.tag == "VBN" and (
            is_passive(verb.head) or verb.head.verb == "be" or not verb.head.is_verb
        )
    return verb.label in ("acl", "amod", "acomp", "advcl", "oprd", "pcomp", "pobj")


def is_past(verb: Node) -> bool:
    helpers = verb.kids("aux", "auxpass") or (
        verb.first().kids("aux", "auxpass") if verb.tag != "VBD" else []
    )
    return (helpers[0] if helpers and verb.tag not in ("VBZ", "VBP") else verb).tag == "VBD"


def infinitives(
    reader: Reader, first: Node, subject: Term | None, place: Place, extra: Sequence[Node]
) -> Meaning:
    """A verb with no tense, and its conjuncts. A "not" before the first covers them all."""
    members = first.conjuncts()

    def member(verb: Node, place: Place) -> Meaning:
        deny = denial_of(verb) is not None and (verb is not first or not members[1:])
        return predicate(reader, verb, subject, place, extra, deny)

    found = combined(reader, members, member, place)
    return Negation(found) if denial_of(first) and members[1:] else found


def _borrowed(reader: Reader, verb: Node) -> Sequence[Node]:
    """In "reads and writes books" the first verb may stand alone, and so may any before a shared place."""
    if not verb.borrowed or verb.tag == "VBN":
        return verb.borrowed
    may_stand_alone = wordnet.has(verb.verb, "v", wordnet.INTRANSITIVE)
    if not may_stand_alone and all(each.label in ("dobj", "agent") for each in verb.borrowed):
        return verb.borrowed
    topics = {wordnet.entry(each.verb, "v").topic for each in verb.first().conjuncts()}
    is_likely = verb.tag == "VB" or not may_stand_alone or len(topics) == 1
    return verb.borrowed if is_likely != reader.doubt(verb, "shared object") else ()
