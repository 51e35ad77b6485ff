"""A clause's subject: whether it speaks of a whole kind or of some one thing."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from nl2fol.english import closed_words as closed
from nl2fol.english import wordnet
from nl2fol.english.meaning import (
    ANYONE,
    Meaning,
    Modal,
    Negation,
    Predication,
    Quantified,
    Quantity,
    Same,
    Term,
    Words,
    all_of,
    individual,
    negated,
    rebuilt,
    said,
)
from nl2fol.english.nodes import SUBJECTS, Node
from nl2fol.english.reading import descriptions, measures, nominals, predicates, references
from nl2fol.english.reading.coordination import only_word, take_joints
from nl2fol.english.reading.phrases import Phrase, no_quantifier, phrases_of
from nl2fol.english.reading.pronouns import is_person, is_plural, is_proper
from nl2fol.english.reading.state import Place, Reader, Scope, Unreadable
from nl2fol.english.reading.verbatim import verbatim, words_of
from nl2fol.english.scales import MEASURING, MOVING, PASSING

About = Callable[[Term | None, Place], Meaning]
_PASSING_STATES = closed.listed("available present missing absent here there")
_JOINT_WORK = (wordnet.CONTACT, wordnet.CREATION, wordnet.GETTING, wordnet.MOTION)


def with_subject(reader: Reader, verbs: list[Node], about: About, place: Place) -> Meaning:
    verb = verbs[0]
    found = verb.kids(*SUBJECTS)
    if verb.sense == "proposition":
        letter = Predication("phrase", verb.words[-1:], None)
        return Negation(letter) if verb.words[1:] else letter
    if not found:
        if verb.tag in ("VB", "VBP") and not verb.kid("auxpass"):
            raise ValueError("this is a command or a request, not a statement; say who must do it")
        raise ValueError("this does not seem to be a whole English sentence")
    if found[1:]:
        raise Unreadable(
            [each for node in found for each in node.below()],
            "put a comma or 'and' between them",
            "it finds two subjects in",
        )
    [node] = found
    if node.low == "it" and node not in reader.antecedents:
        complement = verb.kid("acomp", "attr")
        if (complement.low if complement else verb.verb) in closed.AMBIENT:
            return _ambient(about, place)
    modality = next((closed.MODALS[each.low] for each in verb.kids("aux") if each.low in closed.MODALS), "")
    is_licence = modality in ("may", "can") or (modality and predicates.denial_of(verb) is not None)
    role: nominals.Role = "general" if _is_general(verb, node, modality, place) else "particular"
    outer = place._replace(modal=bool(is_licence), denied=False)
    phrases = phrases_of(reader, node) if not node.is_verb else []

    is_none = any(each.determiner == "no" for each in phrases)

    def scope(term: Term) -> Meaning:
        if is_person(node):
            reader.people.add(term)
        return about(term, place._replace(denied=place.denied or is_none))

    if phrases and (
        whole := _together(reader, verbs, phrases, about, place)
        or _share(reader, phrases, verb, about, place)
    ):
        return whole
    if phrases and (owned := _attribute(reader, verbs, phrases, about, place, role)):
        return owned
    is_rule = role == "general" and not place.supposed and phrases
    is_of_kind = is_rule and (is_plural(node) or phrases[0].determiner in ("a", "every"))
    hedges = [each for each in verb.kids("advmod") if each.low in closed.HEDGES]
    if is_of_kind and hedges and not modality:
        problem = "a rule of logic has no exceptions, so it cannot say"
        raise Unreadable(hedges[:1], "state the rule with its exceptions", problem)
    if is_rule and len(phrases) == 1 and is_plural(node):
        _note_examples(reader, phrases[0])
    meaning = nominals.nominal(reader, node, outer, role).apply(scope)
    if len(phrases) == 1 and not modality and not place.supposed:
        meaning = all_of([meaning, *_excepted(reader, phrases[0], scope)])
    if modality == "must" and phrases:
        meaning = _prohibiting(meaning, phrases[0], verb)
    is_denied = phrases and phrases[0].denied
    return _negation_first(reader, verb, node, Negation(meaning) if is_denied else meaning, phrases)


def _note_examples(reader: Reader, phrase: Phrase) -> None:
    """ "Metals, such as iron, ..." says that iron is a metal, and then speaks of all metals."""
    for word in phrase.after:
        if word.sense == "example" and (examples := word.kid("pobj")) and len(word.children) == 1:
            word.move(phrase.node, "case")
            kind = replace(phrase, after=[each for each in phrase.after if each is not word])
            reader.with_joiners(word.below())
            is_of_kind = partial(descriptions.described, reader, kind, place=Place(supposed=True))
            for example in {each.marker: each for each in phrases_of(reader, examples)}.values():
                is_general = is_plural(example.node) or not example.determiner
                listed = nominals.single(reader, example, Place(), "general" if is_general else "particular")
                reader.asides[listed.apply(is_of_kind)] = None


def _excepted(reader: Reader, phrase: Phrase, scope: Scope) -> list[Meaning]:
    """ "Nobody but Leo sings" says that Leo does."""
    words = [each for each in phrase.after if each.low in ("except", "but")]
    names = [name for word in words for each in word.kids("pobj") for name in each.conjuncts()]
    found = [scope(references.named(reader, name)) for name in names if is_proper(name)]
    return found if phrase.determiner == "no" else [negated(each) for each in found]


def _ambient(about: About, place: Place) -> Meaning:
    """ "It rains" is about no thing."""
    weather = individual(said("it"))

    def without(part: Meaning) -> Meaning:
        if isinstance(part, Predication) and part.subject == weather:
            return replace(part, subject=None)
        return part

    return rebuilt(about(weather, place), without)


def _is_general(verb: Node, subject: Node, modality: str, place: Place) -> bool:
    """Whether "a dog" or "dogs" is every dog here."""
    helpers = [each.verb for each in verb.kids("aux")]
    passive, plural = predicates.is_passive(verb), is_plural(subject)
    if not plural and passive and (place.consequent or (modality and verb.verb in closed.PROVIDING)):
        return False
    if modality or "will" in helpers:
        return bool(modality) or plural or is_person(subject) or verb.verb in ("be", *closed.STATES)
    if place.consequent and not plural:
        return False
    if verb.verb == "be" and not verb.kid("attr"):
        complement = verb.kid("acomp", "advmod")
        is_placed = (
            not plural and verb.kid("prep") and not subject.kid("relcl") and not predicates.denial_of(verb)
        )
        if complement.low in _PASSING_STATES if complement else is_placed:
            return False
    if predicates.is_past(verb):
        return plural and verb.verb == "be" and verb.kid("attr", "acomp") is not None
    return not (
        "be" in helpers or "have" in helpers or any(each.low == "being" for each in verb.kids("auxpass"))
    )


def _prohibiting(meaning: Meaning, phrase: Phrase, verb: Node) -> Meaning:
    """ "No guest shall smoke" and "Only staff shall enter" forbid, and do not merely lift a duty."""
    is_shall = any(each.low == "shall" for each in verb.kids("aux"))
    is_power = verb.verb in ("be", "have") or predicates.is_passive(verb)

    def forbidding(part: Meaning) -> Meaning:
        return replace(part, content=negated(part.content)) if isinstance(part, Modal) else Negation(part)

    def changed(part: Meaning) -> Meaning:
        match part:
            case Quantified("every", scope=Negation(Modal() as duty)) if phrase.determiner == "no":
                return replace(part, scope=forbidding(duty))
            case Quantified("only", scope=Modal() as duty) if is_shall or is_power:
                return Quantified("every", part.referent, negated(part.restrictor), forbidding(duty))
        return part

    return (
        all_of(map(changed, getattr(meaning, "members", None) or [meaning]))
        if phrase.only
        else changed(meaning)
    )


def _negation_first(
    reader: Reader, verb: Node, node: Node, meaning: Meaning, phrases: list[Phrase]
) -> Meaning:
    """In "they are not both tall", and perhaps in "all the guests didn't come", "not" covers the subject."""
    denial = predicates.denial_of(verb)
    if not denial or verb.kid("conj") or not phrases:
        return meaning
    after = reader.tree.nodes[denial.at + 1 : denial.at + 2]
    is_floating = any(each.low in ("both", "all") and each not in reader.openers.values() for each in after)
    is_floating &= is_plural(node) or bool(phrases[1:])
    words = {each.low for each in node.kids("det", "predet")} | {node.low}
    is_doubtful = phrases[0].determiner == "every" and (
        predicates.is_past(verb) or {"all", "the"} <= words or phrases[0].partitive
    )
    if not is_floating and not (is_doubtful and reader.doubt(denial, "all not")):
        return meaning
    if isinstance(meaning, Quantified):
        return Negation(replace(meaning, scope=negated(meaning.scope)))
    return Negation(all_of(map(negated, getattr(meaning, "members", [meaning]))))


def _together(
    reader: Reader, verbs: list[Node], phrases: list[Phrase], about: About, place: Place
) -> Meaning | None:
    """Two that are spoken of as a pair: "are siblings", "like each other", "have the same parent"."""
    node, verb = phrases[0].node, verbs[0]
    below = [each for member in verbs for each in member.below((*SUBJECTS, "advcl", "conj"))]
    complement = (
        verb.kid("attr", "acomp") if verb.verb == "be" else verb if predicates.is_passive(verb) else None
    )
    is_bare = complement and not complement.kid("prep", "poss", "agent") and not verb.kid("prep", "agent")
    is_mutual = complement and is_bare and closed.MUTUAL.keys() & {complement.noun, complement.low}
    is_reciprocal = any(each.sense == "each other" for each in below)
    same = next((each.head for each in below if each.low == "same" and each.label == "amod"), None)
    same = same if same and not any(each.low == "as" for each in below) else None
    members = [phrase.marker for phrase in phrases]
    is_names = len(phrases) > 1 and only_word(reader, members) == "and"
    is_names = is_names and all(
        references.is_individual(reader, each.node) or references.refers(reader, each.node)
        for each in phrases
    )

    def both(pair: tuple[Term, Term]) -> Meaning:
        reader.pairs |= {pair[0]: pair[1], pair[1]: pair[0]}
        if same is None:
            return all_of(about(each, place) for each in pair)
        shared = reader.terms[same] = reader.referent(same)
        reader.raised.add(same)
        [phrase, *_] = phrases_of(reader, same)
        rest = replace(phrase, before=[each for each in phrase.before if each.low != "same"])
        kind = descriptions.described(reader, rest, shared, place)
        return Quantified("some", shared, kind, all_of(about(each, place) for each in pair))

    is_pronoun = references.refers(reader, node) and not phrases[1:]
    if is_pronoun and (one := references.term_of(reader, node)) in reader.pairs:
        return both((one, reader.pairs[one]))
    is_pair = is_mutual or is_reciprocal or same
    if is_names and is_pair:
        take_joints(reader, members)
        terms = [references.term_of(reader, each.node) for each in phrases]
        return all_of(both((a, b)) for at, a in enumerate(terms) for b in terms[at + 1 :])
    is_group = verb.verb in closed.JOINTLY and not verb.kid("dobj", "prep", "ccomp", "xcomp")
    is_group |= any(each.low == "together" for each in below) or bool(
        complement and _is_one_thing(complement)
    )
    if is_names and (is_group or (_may_be_joint(verb, phrases, reader) and reader.doubt(node, "together"))):
        take_joints(reader, members)
        return about(individual(words_of(reader.tree.nodes[node.span().start : node.span().stop])), place)
    number = phrases[0].number
    is_two = bool(number and number.amount and number.amount[:2] == (2, ""))
    has_condition = bool(verb.kid("advcl")) or place.supposed
    is_of_two = is_two and (is_pair or (has_condition and _is_referred(reader, node)))
    if phrases[1:] or not (is_of_two or (is_reciprocal and is_plural(node))):
        return None
    first, second = reader.referent(node), reader.referent(node, 1)
    kinds = [
        descriptions.described(reader, phrases[0], each, place._replace(supposed=True))
        for each in (first, second)
    ]
    is_none = phrases[0].determiner == "no"
    is_rule = not is_none and (not is_two or (has_condition and not place.supposed))
    other = all_of([kinds[1], Negation(Same(first, second))])
    inner = Quantified("every" if is_rule else "some", second, other, both((first, second)))
    found = replace(inner, referent=first, restrictor=kinds[0], scope=inner)
    return Negation(found) if is_none else found


def _is_one_thing(noun: Node) -> bool:
    """As in "are a couple"."""
    return (
        noun.tag == "NN"
        and wordnet.entry(noun.noun, "n").topic == wordnet.GROUP
        and noun.kid("det") is not None
    )


def _is_referred(reader: Reader, node: Node) -> bool:
    return any(each.node is node for each in reader.antecedents.values())


def _may_be_joint(verb: Node, phrases: list[Phrase], reader: Reader) -> bool:
    """Two may have lifted a piano together, or each alone."""
    theme = verb.kid("dobj")
    is_marked = any(each.low in ("both", "each") for each in reader.tree.nodes)
    is_work = wordnet.entry(verb.verb, "v").topic in _JOINT_WORK and verb.verb not in closed.STATES
    return bool(
        theme and theme.kid("det", "nummod") and is_work and predicates.is_past(verb) and not is_marked
    )


def _share(reader: Reader, phrases: list[Phrase], verb: Node, about: About, place: Place) -> Meaning | None:
    """ "90% of users can log in" gives the percentage of the users of whom the rest holds."""
    node = phrases[0].node
    of = next((each for each in phrases[0].after if each.low == "of"), None)
    if not (node.amount and node.amount.unit == "percent" and of and (whole := of.kid("pobj"))):
        return None
    if phrases[1:] or len(phrases[0].after) > 1 or references.depends(reader, whole) or place.supposed:
        raise no_quantifier(node.below())
    group = individual(words_of(reader.tree.nodes[whole.span().start : whole.span().stop]))
    reader.with_joiners(whole.below())
    reader.terms |= {node: group, whole: group}
    helper = next(
        (each for each in verb.kids("aux") if closed.MODALS.get(each.low) in ("must", "should")), None
    )
    rest = [
        each
        for each in verb.below(SUBJECTS)
        if each is not helper
        and each not in reader.used
        and not any(above in reader.used for above in each.above())
    ]
    pieces = verbatim(reader, rest, place._replace(subject=group))
    words: Words = tuple(each for each in pieces if isinstance(each, tuple))
    if len(words) < len(pieces):
        raise no_quantifier(node.below())
    amount = node.amount._replace(relation=node.amount.relation or "≥")
    wording = (*said("true for"), *node.words, *words)
    quantity = Quantity((*node.as_word("percent")[-1:], *said("that"), *words), "", group)
    found = measures.between(quantity, amount.relation, amount, wording)
    if amount.relation == "~":
        raise Unreadable([node], "give a bound")
    return Modal(closed.MODALS[helper.low], group, found) if helper else found


def _attribute(
    reader: Reader,
    verbs: list[Node],
    phrases: list[Phrase],
    about: About,
    place: Place,
    role: "nominals.Role",
) -> Meaning | None:
    """In "Ann's income is £900" and "the price of the book is $5", the amount is a quantity of the owner."""
    phrase, node = phrases[0], phrases[0].node
    if phrases[1:] or phrase.determiner != "the" or is_proper(node) or not all(map(_is_measuring, verbs)):
        return None
    if wordnet.entry(node.noun, "n").topic not in references.AMOUNT_TOPICS or node in reader.antecedents:
        return None
    before = [each for modifier in phrase.before for each in modifier.below()]
    attribute = (*words_of(before), *node.as_word(node.noun))
    of = phrase.after[0].kid("pobj") if len(phrase.after) == 1 and phrase.after[0].low == "of" else None
    owner = phrase.owner if not phrase.after else of if not phrase.owner else None
    is_sum = (
        owner is not None and is_plural(owner) and any(each.low in closed.HEARER for each in owner.below())
    )
    if references.is_own_amount(reader, node) or (is_sum and reader.has_hearer):
        own = [each for each in reader.with_joiners(node.below()) if each.low not in closed.HEARER]
        return about(ANYONE, place._replace(attribute=words_of(own)))
    if owner is None:
        return None
    inside = place._replace(attribute=attribute)
    return nominals.nominal(reader, owner, place, role).apply(lambda term: about(term, inside))


def _is_measuring(verb: Node) -> bool:
    others = [
        each for each in verb.children if each.at > verb.at and each.label not in ("conj", "advcl", "neg")
    ]
    others = [each for each in others if not each.is_idle]
    if len(others) != 1 or not (
        verb.verb == "be" or verb.verb in MEASURING or verb.verb in PASSING or verb.verb in MOVING
    ):
        return False

    def is_amount(node: Node) -> bool:
        than = next((each.kid("pobj") for each in node.children if each.low == "than"), None)
        found = than or node
        return bool(
            found.amount and not found.below(("conj",))[1:] and found.amount.unit not in measures.TIMES
        )

    return all(map(is_amount, others[0].conjuncts()))
