"""What verbs say of their subject, with their auxiliaries and negation."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import cast

from nl2fol.english import closed_words as closed
from nl2fol.english import inflection, wordnet
from nl2fol.english.meaning import (
    Meaning,
    Modal,
    Modality,
    Negation,
    Part,
    Predication,
    Term,
    Words,
    all_of,
    negated,
    said,
)
from nl2fol.english.nodes import SUBJECTS, Node
from nl2fol.english.reading import adjectives, clauses, complements, copulas, descriptions, measures, nominals
from nl2fol.english.reading.coordination import combined, joints, only_word
from nl2fol.english.reading.phrases import phrases_of
from nl2fol.english.reading.pronouns import is_proper
from nl2fol.english.reading.references import is_definite
from nl2fol.english.reading.repairs import link_of
from nl2fol.english.reading.state import Place, Reader, Unreadable
from nl2fol.english.scales import MEASURING, MOVING, PASSING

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
_GIVING = closed.listed(
    "give send show tell teach offer lend sell hand pass owe pay award grant charge issue"
)
_GRAMMAR = (*SUBJECTS, "aux", "auxpass", "neg", "mark", "conj", "parataxis")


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
        if (
            leader
            and (helper or not leader.is_verb or leader.tag == "VB")
            and is_open
            and not _finite_helper(verb)
        ):
            runs[leader].append(verb)
        else:
            runs[verb] = [verb]
    place = place._replace(subject=subject)
    return combined(reader, [*runs], lambda leader, place: _run(reader, runs[leader], subject, place), place)


def _finite_helper(verb: Node) -> Node | None:
    helpers = verb.kids("aux", "auxpass")
    return (
        helpers[0]
        if helpers and (helpers[0].tag not in ("VB", "VBN", "VBG", "TO") or helpers[0].low == "need")
        else None
    )


def _run(reader: Reader, verbs: list[Node], subject: Term | None, place: Place) -> Meaning:
    leader = verbs[0]
    helper = _finite_helper(leader) or (leader if leader.tag == "MD" else None)
    modality = _modality(reader, helper, leader, subject)
    hedges = [
        each for each in leader.kids("advmod") if each.low in closed.HEDGES and modality and not each.children
    ]
    denial = denial_of(leader)
    if denial and any(
        each.low in ("always", "necessarily", "just") and each.at == denial.at + 1 for each in leader.children
    ):
        raise Unreadable(reader.tree.nodes[denial.at : denial.at + 2], "say in which cases it is not so")
    is_shared = (
        denial
        and not any(map(denial_of, verbs[1:]))
        and all(each.word != "but" for each in joints(reader, verbs))
    )
    is_shared = bool(is_shared and (verbs[1:] or modality or (helper and helper.low == "need")))
    if (
        denial
        and not modality
        and (
            hedge := next(
                (each for each in leader.children if each.low in closed.HEDGES and each.at < denial.at), None
            )
        )
    ):
        raise Unreadable(reader.tree.nodes[hedge.at : denial.at + 1], "say in which cases it is not so")
    if place.requirement and modality == "must":
        modality = None
    if helper and helper.low == "need" and denial:  # "need not"
        modality = "must"
    inside = place._replace(denied=place.denied or is_shared, modal=place.modal or bool(modality))
    reader.used.update(hedges)

    def wrapped(content: Meaning, deny: bool) -> Meaning:
        if not modality:
            return Negation(content) if deny else content
        words = cast(Node, helper).words if modality == "might" else ()
        hedge = tuple(word for each in hedges for word in each.words)
        is_inside = modality in ("must", "should", "might") and cast(Node, helper).low != "need"
        modal = Modal(modality, subject, negated(content) if deny and is_inside else content, hedge, words)
        return Negation(modal) if deny and not is_inside else modal

    def one(verb: Node, place: Place) -> Meaning:
        deny = denial_of(verb) is not None and not is_shared
        is_apart = not is_shared and modality in ("can", "may", "leave") and any(map(denial_of, verbs))
        own = clauses.own_conditions(reader, verb)
        inner = place._replace(consequent=place.consequent or bool(own))
        found = predicate(reader, verb, subject, inner, deny=deny and not is_apart)
        return clauses.conditioned(
            reader, own, wrapped(found, deny and is_apart) if is_apart or apart else found, place
        )

    apart = any(clauses.own_conditions(reader, verb) for verb in verbs)
    if apart and is_shared and verbs[1:]:
        raise Unreadable(verbs, "give each its own sentence", "it cannot tell what the negation covers in")
    if apart and is_shared:
        found = predicate(reader, leader, subject, inside)
        return clauses.conditioned(
            reader, clauses.own_conditions(reader, leader), wrapped(found, True), place
        )
    found = combined(reader, verbs, one, inside)
    is_apart = not is_shared and modality in ("can", "may", "leave") and any(map(denial_of, verbs))
    return found if apart or is_apart else wrapped(found, is_shared)


def _modality(reader: Reader, helper: Node | None, verb: Node, subject: Term | None) -> Modality | None:
    modality = closed.MODALS.get(helper.low) if helper else None
    is_passive = verb.kid("auxpass") is not None
    if modality == "may":
        complement = verb.kid("acomp", "attr", "xcomp")
        is_unsure = verb.verb in _UNSURE and (complement or verb.verb not in ("be", "have", "apply"))
        is_perfect = any(each.low == "have" for each in verb.kids("aux"))
        return "might" if is_perfect or (is_unsure and (not is_passive or verb.kid("xcomp"))) else "may"
    if modality == "can":
        is_ability = wordnet.entry(verb.verb, "v").topic in _ABILITIES or verb.verb in ("be", "speak")
        return (
            "leave"
            if reader.has_hearer or (not is_ability and (reader.is_question or clauses.is_addressed(verb)))
            else "can"
        )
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
    elif (elided := clauses.elided(reader, verb, others)) is not None:
        source, full = elided
        found = predicate(source, full, subject, inside)
    elif modal := before_infinitive(reader, verb, subject, inside, extra):
        found = modal
    elif subject and (copula := copulas.copular(reader, verb, subject, place, others, deny)):
        return copula
    else:
        return event(reader, verb, subject, inside, extra, deny)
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
    if (
        word == "have"
        and (noun := node.kid("dobj"))
        and noun.noun in closed.POWERS
        and not noun.kid("amod", "conj")
    ):
        if any(each.low == "no" for each in noun.children):
            return None
        kind, holder = closed.POWERS[noun.noun], noun
        others = [*(each for each in others if each is not noun), *noun.kids("acl", "relcl", "prep")]
    elif word == "require" and not (clauses.is_addressed(node) or _has_definite_subject(node)):
        return None  # "a licence is required to drive"
    elif not kind or (node.is_verb and (word in closed.ACTIVE) == is_passive(node)) or node.kid("dobj"):
        return None
    inner = next(
        (
            each
            for each in others
            if each.label in ("xcomp", "acl", "relcl", "advcl") and _is_bare_infinitive(each)
        ),
        None,
    )
    link = inner or next((each for each in others if each.low in ("from", "of") and each.kid("pcomp")), None)
    if (
        not link
        or (word == "go" and node.tag != "VBG")
        or (not inner and kind not in ("forbidden", "can", "cannot"))
    ):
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
    return any(is_definite(each) or is_proper(each) for each in verb.kids(*SUBJECTS)) or not verb.kid(
        *SUBJECTS
    )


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
    return verb.label in ("acl", "amod", "acomp", "advcl", "oprd")


def is_past(verb: Node) -> bool:
    helpers = verb.kids("aux", "auxpass") or (
        verb.first().kids("aux", "auxpass") if verb.tag != "VBD" else []
    )
    return (helpers[0] if helpers and verb.tag not in ("VBZ", "VBP") else verb).tag == "VBD"


def event(
    reader: Reader,
    verb: Node,
    subject: Term | None,
    place: Place,
    extra: Sequence[Node] = (),
    deny: bool = False,
) -> Meaning:
    others = [*dependents(reader, verb), *extra]
    lemma, passive, time, place = verb.verb, is_passive(verb), place.time, place._replace(time=None)
    lemma = "have" if lemma == "need" and place.requirement else lemma
    if lemma == "lack" and subject and [each.label for each in others] == ["dobj"] and others[0].kid("conj"):
        lacking = combined(reader, others[0].conjuncts(), partial(_lacks, reader, subject), place)
        return Negation(lacking) if deny else lacking
    if subject and (found := _measuring(reader, verb, lemma, others, subject, place)):
        return Negation(found) if deny else found
    head = (*verb.as_word(lemma), *(word for each in others if each.label == "prt" for word in each.words))
    others = [each for each in others if each.label != "prt"]
    focus = _focus(reader, others)
    theme = next((each for each in others if each.label == "dobj"), None)
    slots: list[tuple[int, complements.Slot]] = []
    role = ""
    if passive and subject:
        is_recipient = theme is not None and (lemma in _GIVING or not theme.amount)
        role, words = ("recipient", said("to")) if is_recipient else ("theme", ())
        slots.append((int(is_recipient), complements.fixed(Part(role, (*words, subject)))))
    for each in others:
        inner, only = each.kid("pobj"), each is focus
        if each.low in ("only", "solely") and focus and not each.children:
            continue
        if each.label == "dobj" and not (
            each.amount and wordnet.has(lemma, "v", wordnet.INTRANSITIVE) and _is_span(each)
        ):
            if each is not theme:
                raise complements.misplaced(each)
            is_together = (
                lemma in closed.COMBINING
                and each.kid("conj")
                and only_word(reader, each.conjuncts()) == "and"
            )
            is_wished = lemma in closed.WISHES and not place.requirement
            slot = complements.together(reader, each, place) if is_together else None
            slots.append((0, slot or complements.argument(reader, each, "theme", (), place, is_wished, only)))
        elif (each.label == "dative" and (inner is None or each.low == "to") and each.tag != "IN") or (
            each.low == "to"
            and inner
            and (lemma in _GIVING or each.label == "dative")
            and len(each.children) == 1
        ):
            slots.append(
                (1, complements.argument(reader, inner or each, "recipient", said("to"), place, only=only))
            )
        elif (
            each.label == "agent"
            and inner
            and len(each.children) == 1
            and not measures.date_of(each, inner)
            and not inner.amount
        ):
            slots.append((0, complements.argument(reader, inner, "agent", (), place, only=only)))
        elif slot := complements.adjunct(reader, each, place, _is_phrasal(lemma, each, theme), only):
            is_manner = each.label in ("advmod", "npadvmod") and not each.amount
            is_clause = each.label in ("ccomp", "xcomp", "advcl", "oprd", "acomp")
            slots.append((5 if is_clause else 4 if is_manner else 3 if each.at < verb.at else 2, slot))
    if time:
        slots.append((2, complements.fixed(Part("time", (time,)))))
    if (
        len([each for each in others if each.label == "dative" or (each.low == "to" and each.kid("pobj"))])
        > 1
        and lemma in _GIVING
    ):
        raise Unreadable(verb.below(), "give each its own sentence", "it cannot tell who gets what in")
    helpers = [each.low for each in (verb.kids("aux") or verb.first().kids("aux"))]
    is_done = (
        helpers[1:2] == ["have"] and helpers[0] in closed.MODALS and not place.requirement
    )  # "must have paid"
    is_state = is_done or (lemma in closed.STATES and is_past(verb) and not passive)

    def whole(parts: tuple[Part, ...]) -> Meaning:
        ordered = [
            part
            for _, part in sorted(zip((at for at, _ in slots), parts, strict=True), key=lambda pair: pair[0])
        ]
        agent = next((part for part in ordered if part.role == "agent"), None)
        doer = cast(Term, agent.pieces[0]) if agent else None if passive else subject
        return Predication(
            "verb",
            head,
            doer,
            tuple(part for part in ordered if part is not agent),
            past=is_state,
            promoted=role * passive,
        )

    if lemma == "lack" and theme and not theme.kid("conj"):
        head = verb.as_word("have")
        return complements.filled([slot for _, slot in slots], lambda parts: whole(_real(parts)), not deny)
    return complements.filled([slot for _, slot in slots], whole, deny)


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
    return bool(node.amount and complements.DIMENSIONS.get(node.amount.unit) in ("duration", "months"))


def _is_phrasal(verb: str, node: Node, theme: Node | None) -> bool:
    """Whoever looks after Bob need not look."""
    return (
        node.label == "prep"
        and not theme
        and (wordnet.knows(f"{verb} {node.low}", "v") or (verb in closed.SOUGHT and node.low == "for"))
        and node.low not in ("in", "at", "on")
    )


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
    if len(others) != 1 or is_passive(verb):
        return None
    [node] = others
    if lemma == "have" and node.label == "dobj":
        return descriptions.having(reader, node, subject, place)
    if lemma in MEASURING and node.low in ("more", "less", "longer", "shorter"):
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
    is_sure = all(each.label in ("dobj", "agent") for each in verb.borrowed) or verb.tag == "VBN"
    is_sure &= not wordnet.has(verb.verb, "v", wordnet.INTRANSITIVE) or verb.tag == "VBN"
    return () if verb.borrowed and not is_sure and reader.doubt(verb, "shared object") else verb.borrowed
