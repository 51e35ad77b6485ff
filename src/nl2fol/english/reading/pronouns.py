"""What each pronoun, and each "the X" that repeats an earlier phrase, stands for."""

from collections.abc import Iterator

from nl2fol.english import closed_words as closed
from nl2fol.english import lexicon, wordnet
from nl2fol.english.nodes import Node
from nl2fol.english.reading.state import Mention, Reader, Unreadable
from nl2fol.english.scope import is_particular

_WEIGHTS = {"nsubj": 3.0, "nsubjpass": 3.0, "csubj": 3.0, "attr": 2.5, "dobj": 1.6, "dative": 1.6}
_WEIGHTS |= {"pobj": 0.8, "poss": 0.8, "appos": 0.8}
_CLOSE = 0.9
"""An antecedent that scores within this of the best gives a second reading."""
_SENTENCES_BACK = 3
_POINTING = closed.listed("same following other above latter former first last")
_SINGULAR = closed.listed("a an every each this")
_PEOPLE = closed.listed("human staff those")
_TRUTH = closed.listed("true false case untrue")


def is_plural(node: Node) -> bool:
    if node.tag == "JJ" and not node.is_name and any(each.low == "the" for each in node.kids("det")):
        return node.low not in _POINTING
    if node.tag in ("NNS", "NNPS") or node.low in closed.UNMARKED_PLURALS:
        return not any(each.low in _SINGULAR for each in node.kids("det"))
    if node.label in ("nsubj", "nsubjpass") and node.head and node.noun != node.low and not node.kid("conj"):
        verb = node.head.kid("aux", "auxpass") or node.head
        return verb.low in ("are", "were") or verb.tag == "VBP"
    return False


def is_proper(node: Node) -> bool:
    """A name, and not a common noun that is written with a capital."""
    determiners = [each.low for each in node.kids("det", "predet", "poss")]
    if node.sense == "class" or node.amount or determiners not in ([], ["the"]):
        return False
    if (node.low in closed.QUANTIFIERS and not node.words[1:]) or any(
        each.at < node.at or node.tag != "NNP"
        for each in node.kids("nummod")
        if each.amount and (each.amount.relation or node.tag != "NNP")
    ):
        return False
    if is_plural(node):
        is_common = node.noun != node.low and (wordnet.knows(node.noun, "n") or len(node.words) == 1)
        is_title = len(node.words) > 1 and (
            bool(determiners) or not wordnet.has(node.noun, "n", wordnet.PERSON)
        )
        return node.is_name and (not is_common or (is_title and (node.at > 0 or bool(determiners))))
    if node.tag == "NN" and not node.is_name and not node.children:
        is_unknown = wordnet.has(node.low, "n", wordnet.PROPER) and not lexicon.readings(node.low)
        return is_unknown or (node.is_capital and node.at > 0)
    return node.tag in ("NNP", "NNPS") or node.sense == "variable" or (node.is_name and node.tag[0] != "J")


def is_person(node: Node) -> bool:
    """Whether it may be one."""
    if (
        node.low in closed.HEARER
        or node.low in closed.SPEAKER
        or node.low.endswith(("one", "body", "who", "whoever"))
    ):
        return True
    if is_proper(node):
        is_place = wordnet.entry(node.low, "n").topic in (wordnet.PLACE, wordnet.GROUP)
        return not node.kid("det") and not (is_place and wordnet.has(node.low, "n", wordnet.PROPER))
    if node.low in closed.PRONOUNS:
        return closed.PRONOUNS[node.low] != "it"
    is_unknown = not wordnet.knows(node.noun, "n") and node.tag[0] == "N"
    return is_unknown or node.noun in _PEOPLE or wordnet.has(node.noun, "n", wordnet.PERSON)


def resolve(reader: Reader) -> None:
    for node in reader.tree.nodes:
        found = None
        if node.low in closed.PRONOUNS and node.tag.startswith("PRP") and not node.sense:
            found = None if _is_dummy(node) else _antecedent(reader, node)
        elif (det := node.kid("det")) and node.words[0].start not in reader.loosened:
            is_known = closed.DETERMINERS.get(det.low) == "the" or _is_said_again(node, det)
            found = _repeated(reader, node) if is_known else None
        if found:
            reader.antecedents[node] = found


def _is_said_again(node: Node, determiner: Node) -> bool:
    """The second "a bird" of "If a bird sings, then a bird is happy"."""
    conditions = node.head.kids("advcl") if node.head and node.label.startswith("nsubj") else []
    subjects = [
        each for clause in conditions if clause.at < node.at for each in clause.kids("nsubj", "nsubjpass")
    ]
    return determiner.low in ("a", "an") and any(
        each.low == node.low and len(node.children) == 1 for each in subjects
    )


def _is_dummy(node: Node) -> bool:
    """The "it" of "it is true that" and "it is easy to"."""
    verb = node.head
    if node.low != "it" or not verb or not node.label.startswith("nsubj"):
        return False
    if wordnet.entry(verb.verb, "v").topic == wordnet.WEATHER and verb.verb in closed.AMBIENT:
        return True
    complement = verb.kid("acomp", "attr")
    has_clause = verb.kid("ccomp") or (complement and complement.kid("ccomp", "acl"))
    return bool(complement and has_clause and complement.low in _TRUTH)


def _mentions(reader: Reader) -> Iterator[tuple[Mention, int]]:
    """With how many sentences back each is."""
    source: Reader | None = reader
    for back in range(_SENTENCES_BACK + 1):
        if source is None:
            return
        for node in source.tree.nodes:
            label, verb = node.first().label, node.first().head
            is_noun = node.tag[0] == "N" or node.low in closed.QUANTIFIERS
            if label == "attr" and not (verb and verb.kid("expl")):
                continue
            if label in _WEIGHTS and (is_noun or node in source.antecedents) and node.sense != "gap":
                yield Mention(source, node), back
                if node.label != "conj" and node.kid("conj"):
                    yield Mention(source, node, True), back
        source = source.earlier


def final(mention: Mention) -> Mention:
    """The phrase at the end of a chain of pronouns."""
    further = None if mention.is_group else mention.reader.antecedents.get(mention.node)
    return final(further) if further else mention


def _antecedent(reader: Reader, pronoun: Node) -> Mention | None:
    subject = local_subject(reader, pronoun)
    is_reflexive = pronoun.low.endswith(("self", "selves"))
    scores: dict[Mention, float] = {}
    for mention, back in _mentions(reader):
        node, target = mention.node, final(mention)
        is_local = subject is not None and final(subject)[:2] == target[:2]
        if not back and node.at >= pronoun.at and not (node.head and _is_fronted_on(pronoun, node)):
            continue
        is_bound = is_reflexive or not pronoun.label.startswith("nsubj")
        if pronoun.tag == "PRP" and pronoun.label != "pobj" and is_bound and is_local != is_reflexive:
            continue
        if pronoun.tag == "PRP" and not is_reflexive and not back and _governs(node, pronoun):
            continue
        if (fit := _agreement(closed.PRONOUNS[pronoun.low], target)) is None:
            continue
        score = fit + _WEIGHTS[node.first().label] - 2.5 * back - (not back and node.at > pronoun.at)
        score -= 0.8 * sum(
            each.label in ("relcl", "acl") for each in node.above() if each not in pronoun.above()
        )
        score += (node.first().label[:5] == pronoun.label[:5]) + 0.02 * node.at + 0.5 * mention.is_group
        is_topic = node.head is not None and node.head.at == 0 and node.head.low == "for"
        if not back and (closed.QUANTIFIERS.get(node.low) in ("some", "any") or is_topic):
            score += 3 if is_topic else 1
        if not back and node.kid("det") and _is_named_again(reader, node):
            score -= 2
        if is_local and any(each.low == pronoun.low for each in node.kids("poss")):
            continue  # in "its income exceeds its costs", both are the same thing's
        if is_local:
            score += 3 if pronoun.tag == "PRP$" or is_reflexive else -3 if pronoun.label == "pobj" else 0
        scores[target] = max(score, scores.get(target, score))
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    others = [each for each in ranked[1:] if not _is_same(each, ranked[0])]
    if others and scores[ranked[0]] - scores[others[0]] < _CLOSE and reader.doubt(pronoun, "pronoun"):
        return others[0]
    return ranked[0] if ranked else None


def _is_named_again(reader: Reader, node: Node) -> bool:
    """Whoever repeats "the rabbit" does not also call it "it"."""
    definite = [
        each
        for each in reader.tree.nodes
        if each.low == node.low and any(det.low == "the" for det in each.kids("det"))
    ]
    return node in definite and len(definite) > 1


def _is_same(one: Mention, other: Mention) -> bool:
    texts = [[word.text for word in each.node.words] for each in (one, other)]
    return texts[0] == texts[1] or one.node.first() is other.node.first()


def local_subject(reader: Reader, node: Node) -> Mention | None:
    for verb in node.above():
        subject = verb.kid("nsubj", "nsubjpass")
        if subject and subject is not node and subject not in node.above():
            if subject.sense == "gap" and (host := verb.first().head):
                return Mention(reader, host)
            return Mention(reader, subject, bool(subject.kid("conj")))
        if subject:
            return None
        if verb.label == "acl" and verb.head:
            return Mention(reader, verb.head)
    return None


def _is_fronted_on(pronoun: Node, later: Node) -> bool:
    """As in "If he is rich, Bo is happy"."""
    return later.label.startswith("nsubj") and any(
        each.head is later.head and each.label in ("advcl", "prep") for each in pronoun.above()
    )


def _governs(noun: Node, pronoun: Node) -> bool:
    """A pronoun straight under a noun, as in "a picture of it", is not that noun."""
    path = pronoun.above()
    return noun in path and not any(each.label == "advcl" for each in path[: path.index(noun)])


def _agreement(pronoun: str, mention: Mention) -> float | None:
    """How well the phrase fits: None if it cannot."""
    node = mention.node
    if mention.is_group:
        lone = not any(each.low == "and" for each in mention.reader.before(node.conjuncts()[-1]))
        if pronoun == "they":
            return 0.0
        return _agreement(pronoun, mention._replace(is_group=False)) if lone else None
    if node.amount or (wordnet.entry(node.noun, "n").topic == wordnet.TIME and not is_proper(node)):
        return None if node.amount else -2.0 if (pronoun == "they") == is_plural(node) else None
    person, named = is_person(node), is_proper(node)
    if pronoun == "they":
        if is_plural(node) or node.low in ("those", "all"):
            return 0.0
        is_body = wordnet.entry(node.noun, "n").topic == wordnet.GROUP or wordnet.has(
            node.noun, "n", wordnet.ANIMAL
        )
        return -0.6 if person and not named else -1.2 if is_body else -3.0 if person or named else None
    if is_plural(node) and not named:
        return None
    gender = closed.GENDERED.get(node.words[0].text if named else node.noun)
    lean = wordnet.gender(node.words[0].text) if named and not node.kid("det") else ""
    if pronoun == "it":
        is_known_person = person and not named and wordnet.knows(node.noun, "n")
        is_person_like = is_known_person or node.low.endswith(("one", "body")) or (named and person)
        return None if gender else -3.0 if is_person_like else 0.0
    if gender:
        return 1.0 if gender == pronoun else None
    if person:
        return 0.0 if not lean else 0.8 if lean == pronoun else -2.0
    may_be = wordnet.has(node.noun, "n", wordnet.ANIMAL) or wordnet.has(node.noun, "n", wordnet.MAY_BE_PERSON)
    return -1.5 if may_be or named else None


def _repeated(reader: Reader, node: Node) -> Mention | None:
    """The latest phrase with the same noun and with no "the", which has all of this one's modifiers."""

    def modifiers(noun: Node) -> set[str]:
        return {each.low for each in noun.below(("conj", "det")) if each.label != "det"} - {noun.low}

    if is_proper(node) or node.label == "attr":
        return None
    found = None
    for mention, back in _mentions(reader):
        other = mention.node
        is_vague = node.noun in ("thing", "person") and closed.QUANTIFIERS.get(other.low) in ("some", "any")
        is_alike = is_vague or (other.noun == node.noun and is_plural(other) == is_plural(node))
        if mention.is_group or not is_alike or back > 1:
            continue
        if (back or other.at < node.at) and other not in node.above() and modifiers(node) <= modifiers(other):
            determiner = other.kid("det")
            is_definite = determiner and closed.DETERMINERS.get(determiner.low) == "the"
            if not is_definite and not is_proper(other) and not (back and _is_general(mention)):
                found = mention if not back or not found else found
    return found


def _is_general(mention: Mention) -> bool:
    """Whether its sentence is a rule or a denial, and so brings in no particular thing."""
    meaning = mention.reader.meaning
    return not (meaning and is_particular(meaning, mention.reader.referent(mention.node)))


def unresolved(node: Node) -> Unreadable:
    return Unreadable([node], "repeat the noun in its place", "it cannot tell what is meant by")
