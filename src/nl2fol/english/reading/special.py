"""Sentences whose subject is no thing: "there is", "it is true that", "being A is necessary for being B"."""

from dataclasses import replace
from functools import partial
from typing import Literal

from nl2fol.english import closed_words as closed
from nl2fol.english.meaning import (
    TRUE,
    Conditional,
    Individual,
    Meaning,
    Modal,
    Negation,
    Quantified,
    Term,
    all_of,
    individual,
    negated,
    rebuilt,
)
from nl2fol.english.nodes import Node
from nl2fol.english.reading import (
    clauses,
    descriptions,
    impersonal,
    nominals,
    predicates,
    references,
    subjects,
)
from nl2fol.english.reading.phrases import phrases_of
from nl2fol.english.reading.pronouns import final, is_plural, is_proper
from nl2fol.english.reading.state import Mention, Place, Reader, misplaced

_TRUTH = {"true": True, "case": True, "false": False, "untrue": False}
_ENTAILING = closed.listed("imply entail mean")


def statement(reader: Reader, verbs: list[Node], place: Place) -> Meaning | None:
    verb = verbs[0]
    if topic := _topic(reader, verb):
        return _for_every(reader, verbs, topic, place)
    if verbs[1:] and not verb.kid("expl"):
        return _truth(reader, verbs, place)
    return (
        _existence(reader, verbs, place)
        or _truth(reader, verbs, place)
        or _cleft(reader, verb, place)
        or _entailment(reader, verb, place)
        or impersonal.rule(reader, verb, place)
        or _identity(reader, verb, place)
    )


def _topic(reader: Reader, verb: Node) -> Node | None:
    """A fronted "for every lock"."""
    for each in verb.kids("prep"):
        inner = each.kid("pobj")
        if each.low == "for" and each.at < verb.at and each not in reader.used and inner:
            is_referred = any(final(each).node is inner for each in reader.antecedents.values())
            is_every = any(closed.DETERMINERS.get(det.low) in ("every", "any") for det in inner.kids("det"))
            is_every |= closed.QUANTIFIERS.get(inner.low) in ("every", "any")
            if is_every and (
                is_referred or verb.kid("expl") or inner.sense == "variable" or _repeats(reader, inner)
            ):
                return each
    return None


def _repeats(reader: Reader, noun: Node) -> bool:
    return any(each.noun == noun.noun and each.at > noun.at for each in reader.tree.nodes)


def _for_every(reader: Reader, verbs: list[Node], topic: Node, place: Place) -> Meaning:

    [inner] = topic.kids("pobj")
    reader.used.add(topic)
    for each in reader.tree.nodes[inner.at + 1 :]:  # "for all cats, if a cat purrs"
        if each.noun == inner.noun and [det.low for det in each.children] in (["a"], ["an"]):
            reader.antecedents[each] = Mention(reader, inner)

    def body(_: Term) -> Meaning:
        about = partial(predicates.said_of, reader, verbs)
        return statement(reader, verbs, place) or subjects.with_subject(reader, verbs, about, place)

    return (
        body(reader.referent(inner))
        if inner.sense == "variable"
        else nominals.nominal(reader, inner, place).apply(body)
    )


def _existence(reader: Reader, verbs: list[Node], place: Place) -> Meaning | None:
    verb = verbs[0]
    others = [each for each in predicates.dependents(reader, verb) if not each.is_idle]
    if verb.kid("expl"):
        node = verb.kid("attr", "dobj", "nsubj")
    elif verb.verb == "exist" and not others:
        node = verb.kid("nsubj")
    else:
        return None
    if node is None or verbs[1:] or verb.verb not in ("be", "exist"):
        raise misplaced(verb)
    is_named = is_proper(node) or node.kid("det")
    if references.is_individual(reader, node) and not verb.kid("expl") and is_named:
        return None
    for each in others:
        if each is not node:
            if each.label not in ("prep", "advmod", "relcl", "acl", "advcl"):
                raise misplaced(each)
            each.move(node, "acl" if each.label == "advcl" else "")
    deny = predicates.denial_of(verb) is not None
    found = nominals.nominal(
        reader, node, place._replace(denied=deny, supposed=place.supposed or deny), "object"
    ).apply(lambda _: TRUE)
    found = rebuilt(found, _unfolded)
    if found == TRUE:
        raise misplaced(node)
    modality = next((closed.MODALS[each.low] for each in verb.kids("aux") if each.low in closed.MODALS), None)
    if modality in ("must", "should", "might"):
        return Modal(modality, None, negated(found) if deny else found)
    found = Modal(modality, None, found) if modality else found
    return Negation(found) if deny else found


def _unfolded(part: Meaning) -> Meaning:
    return replace(part, folds=False) if isinstance(part, Quantified) and part.scope == TRUE else part


def _truth(reader: Reader, verbs: list[Node], place: Place) -> Meaning | None:
    verb = verbs[0]
    subject, word = verb.kid("nsubj"), verb.kid("acomp", "attr")
    if not (subject and subject.low == "it" and word and word.low in _TRUTH and verb.verb == "be"):
        return None
    if not (content := verb.kid("ccomp") or word.kid("ccomp", "acl", "relcl")):
        return None
    if any(
        each not in (word, content) and each.low not in ("also", "however")
        for each in predicates.dependents(reader, verb)
    ):
        raise misplaced(verb)
    for each in verbs[1:]:  # a verb with no subject of its own continues the inner clause
        each.move(content.conjuncts()[-1])
    holds = _TRUTH[word.low] == (predicates.denial_of(verb) is None)
    found = clauses.clause(reader, content, place._replace(denied=place.denied or not holds))
    return found if holds else Negation(found)


def _cleft(reader: Reader, verb: Node, place: Place) -> Meaning | None:
    """ "It is Leo who sings"."""
    subject, name = verb.kid("nsubj"), verb.kid("attr")
    is_it = subject and subject.low == "it" and verb.verb == "be"
    if not (is_it and name and is_proper(name) and not name.kid("conj")):
        return None
    rest = verb.kid("ccomp", "relcl") or name.kid("relcl")
    pronoun = rest and rest.kid("nsubj", "nsubjpass")
    if not rest or not pronoun or pronoun.low not in closed.RELATIVES:
        return None
    found = predicates.said_of(reader, rest.conjuncts(), individual(name.words), place)
    return Negation(found) if predicates.denial_of(verb) else found


def _entailment(reader: Reader, verb: Node, place: Place) -> Meaning | None:
    subject = verb.kid("csubj", "nsubj")
    if not subject or not subject.is_verb:
        return None
    link = verb.kid("acomp", "attr")
    words = {each.low for each in link.below(("prep", "xcomp"))} if link else set()
    kinds = words & {"necessary", "sufficient", "enough"}
    holders = [verb, *(link.conjuncts() if link else [])]
    prepositions = [prep for each in holders for prep in each.kids("prep")]
    goal = next((found for each in prepositions if (found := each.kid("pcomp") or _gerund(each))), None)
    goal = goal or next((found for each in holders if (found := each.kid("xcomp", "ccomp"))), None)
    if verb.verb in _ENTAILING and goal:
        kinds = {"sufficient"}
    if not kinds or not goal:
        return None
    if subject.kid("nsubj", "nsubjpass") and goal.kid("nsubj", "nsubjpass"):
        term, sides = None, [clauses.clause(reader, each, Place(supposed=True)) for each in (subject, goal)]
    elif subject.tag in ("VBG", "VB") and not goal.kid("nsubj", "nsubjpass"):
        term = reader.referent(subject)
        sides = [
            predicates.said_of(reader, each.conjuncts(), term, Place(supposed=True))
            for each in (subject, goal)
        ]
    else:
        return None
    if link:
        reader.used.update(reader.tree.nodes[link.span().start : goal.at])
    word: Literal["if", "only if", "iff"] = (
        "if" if "necessary" not in kinds else "iff" if kinds - {"necessary"} else "only if"
    )
    rule = Conditional(word, *sides)
    whole = Quantified("every", term, TRUE, rule) if term else rule
    return Negation(whole) if predicates.denial_of(verb) else whole


def _gerund(preposition: Node) -> Node | None:
    """One that the parser took for a noun."""
    node = preposition.kid("pobj")
    if node and node.low.endswith("ing") and not node.children:
        node.tag = "VBG"
        return node
    return None


def _identity(reader: Reader, verb: Node, place: Place) -> Meaning | None:
    """ "The capital of France is Paris" and "The only pets are cats", which are about their last phrase."""
    subject, other = verb.kid("nsubj"), verb.kid("attr")
    is_plain = verb.verb == "be" and not verb.kid("aux")
    if not (is_plain and subject and other) or subject.kid("conj") or subject.is_verb:
        return None
    if any(each is not other and each.low not in closed.IDLE for each in predicates.dependents(reader, verb)):
        return None
    [phrase, *_] = phrases_of(reader, subject)
    only = next((each for each in phrase.before if each.low == "only"), None)
    sole = (
        next((each for each in other.kids("amod") if each.low == "only"), None) if is_plural(other) else None
    )
    member = reader.referent(subject)
    if only and phrase.determiner == "the" and not is_proper(other):
        rest = replace(phrase, before=[each for each in phrase.before if each is not only])
        kind = descriptions.described(reader, rest, member, Place(supposed=True))
        found: Meaning = Quantified(
            "every", member, kind, descriptions.is_one_of(reader, other, member, place)
        )
    elif sole and not references.is_individual(reader, subject):
        [wide, *_] = phrases_of(reader, other)
        wide = replace(wide, before=[each for each in wide.before if each is not sole])
        kinds = [
            descriptions.described(reader, each, member, Place(supposed=True)) for each in (phrase, wide)
        ]
        found = Quantified("every", member, TRUE, Conditional("iff", kinds[1], kinds[0]))
    elif (
        phrase.determiner == "the"
        and is_proper(other)
        and not is_proper(subject)
        and not other.kid("conj")
        and references.is_individual(reader, subject)
    ):
        name = references.term_of(reader, other)
        if not isinstance(name, Individual) or subject in reader.antecedents:
            return None
        descriptions.note_individual(reader, phrases_of(reader, other)[0], name)
        found = all_of(
            [descriptions.is_a(reader, phrase, name, place._replace(past=predicates.is_past(verb)))]
        )
    else:
        return None
    return Negation(found) if predicates.denial_of(verb) else found
