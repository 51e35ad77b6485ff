"""The term that a phrase stands for: an individual with a name, or a referent for a quantifier to bind."""

from dataclasses import replace

from nl2fol.english import closed_words as closed
from nl2fol.english import wordnet
from nl2fol.english.amounts import Amount
from nl2fol.english.meaning import ANYONE, Individual, Referent, Term, Word, Words, individual, said
from nl2fol.english.nodes import Node
from nl2fol.english.reading import phrases
from nl2fol.english.reading.pronouns import final, is_plural, is_proper, local_subject, unresolved
from nl2fol.english.reading.state import Reader
from nl2fol.english.scales import ATTRIBUTES

AMOUNT_TOPICS = (
    wordnet.POSSESSION,
    wordnet.QUANTITY,
    wordnet.ATTRIBUTE,
    wordnet.TIME,
    wordnet.RELATION,
    wordnet.KNOWLEDGE,
    wordnet.EVENT,
    wordnet.STATE,
)
"""Of the nouns that can name a quantity: income, size, duration, score, balance."""
_INDEFINITE = closed.listed("a an any")
_SETTING_ASIDE = closed.listed(", ( -")


def refers(reader: Reader, node: Node) -> bool:
    """Whether it only points at something that is described elsewhere, or at the speaker or the hearer."""
    if node in reader.antecedents or node.sense in ("gap", "variable", "each other", "there"):
        return True
    return node.tag.startswith("PRP") and (
        node.low in closed.HEARER or node.low in closed.SPEAKER or node.low == "one"
    )


def term_of(reader: Reader, node: Node, is_group: bool = False) -> Term:
    if is_group:
        return reader.referent(node, -1)
    if node in reader.terms:
        return reader.terms[node]
    if mention := reader.antecedents.get(node):
        return term_of(*final(mention))
    if node.sense == "there":
        return term_of(reader, node.borrowed[0])
    if node.sense == "gap":
        clause = next(each for each in node.above() if each.label == "relcl")
        return reader.terms.get(clause) or term_of(reader, clause.head or clause)
    if node.sense == "variable":
        return Referent(-1, ord(node.low))
    if node.tag.startswith("PRP"):
        if node.low in closed.SPEAKER:
            return individual(node.as_word(closed.SPEAKER[node.low]))
        if node.low in closed.HEARER or node.low == "one":
            return ANYONE if reader.is_rule else individual(node.as_word("you"))
        raise unresolved(node)
    if is_individual(reader, node):
        return named(reader, node)
    return reader.referent(node)


def is_definite(node: Node) -> bool:
    """Also a conjunct that shares the article of the first: "the car, van or lorry"."""
    if node.label == "conj" and not node.kid("det", "poss", "nummod") and node.head and node.tag[0] == "N":
        return is_definite(node.head) and not is_proper(node.first())
    words = [closed.DETERMINERS.get(each.low) for each in node.kids("det", "predet")]
    return words == ["the"] or (not words and node.kid("poss") is not None)


def is_number(node: Node) -> bool:
    """A number that is spoken of, and counts or measures nothing."""
    amount = node.amount
    return bool(
        amount and amount == Amount(amount.value) and not node.below(("conj",))[1:] and node.low != "one"
    )


def is_individual(reader: Reader, node: Node) -> bool:
    if node.amount:
        return is_number(node)
    if is_proper(node):
        return not any(_varies(reader, each, node) for each in node.below(("conj", "relcl", "appos")))
    is_subject = node.first().label in ("nsubj", "nsubjpass")
    if is_definite(node):
        is_kind = is_plural(node) and (is_subject or node.kid("relcl", "acl") is not None)
        return not is_kind and not depends(reader, node)
    is_bare = not node.kid("det", "predet", "nummod", "poss") and not node.amount and node.tag[0] == "N"
    is_bare &= node.low not in closed.QUANTIFIERS and node.sense != "class"
    if node.label == "conj" and node.first().kid("det", "nummod", "poss"):
        return False
    return (
        is_bare
        and is_subject
        and not is_plural(node)
        and not depends(reader, node)
        and not node.kid("relcl", "acl")
    )


def depends(reader: Reader, node: Node) -> bool:
    """Whether a description picks out something else for each value of a variable: "your child"."""
    inside = node.below(("conj", "appos"))
    if node.label == "conj" and not node.kid("det", "poss") and (owner := node.first().kid("poss")):
        inside += owner.below()
    return any(_varies(reader, each, node) for each in inside) or is_own_amount(reader, node)


def _varies(reader: Reader, node: Node, host: Node) -> bool:
    if node is host:
        return False
    if node in reader.terms:
        return isinstance(reader.terms[node], Referent) and node.label != "relcl" and node in reader.raised
    if node.sense == "gap":
        return not any(each.label == "relcl" and host in each.above() for each in node.above())
    if _is_subjects_own(reader, node, host):
        return True
    if refers(reader, node):
        mention = reader.antecedents.get(node)
        if mention and (host is final(mention).node or host in final(mention).node.above()):
            return False
        return isinstance(term_of(reader, node), Referent)
    # "The owner of a dog must ..." is about every such owner.
    is_indefinite = node.low in _INDEFINITE or (
        node.label == "nummod" and not (node.amount and node.amount.unit)
    )
    owner = node.head
    is_complement = owner and (owner.label == "poss" or (owner.head and owner.head.low == "of"))
    is_subject = host.first().label.startswith("nsubj") or node.low == "any"
    return bool(is_indefinite and is_complement and is_subject and owner and host in owner.above()[:2])


def _is_subjects_own(reader: Reader, node: Node, host: Node) -> bool:
    """ "Tom washes his car" is named as "everyone washes their car" is, unless the car comes up again."""
    subject = local_subject(reader, node) if node.tag == "PRP$" and refers(reader, node) else None
    if (
        not subject
        or host.first().label == "attr"
        or any(final(each).node is host for each in reader.antecedents.values())
    ):
        return False
    if node in reader.antecedents:
        return final(reader.antecedents[node]) == final(subject)
    return (
        subject.node.tag == "PRP"
        and refers(reader, subject.node)
        and term_of(reader, node) == term_of(*subject)
    )


def is_own_amount(reader: Reader, node: Node) -> bool:
    """In a rule for "you", a condition on "the total value of goods" is about each person's own."""
    verb = node.head
    if not (reader.has_hearer and verb and verb.first().label == "advcl" and node.label.startswith("nsubj")):
        return False
    is_amount = node.noun in ATTRIBUTES or wordnet.entry(node.noun, "n").topic in AMOUNT_TOPICS[:2]
    return is_amount and not any(refers(reader, each) or is_proper(each) for each in node.below(("conj",)))


def named(reader: Reader, node: Node) -> Individual:
    """ "Mary's father" and "the father of Mary" are one name."""
    if is_proper(node):
        own = [each for each in node.children if is_in_name(each, node)]
        return individual(_spelt(reader, [node, *(each for child in own for each in child.below())]))
    if name := next(filter(is_proper, node.kids("appos")), None):
        return named(reader, name)
    phrase = phrases.own_phrase(reader, node)
    modifiers = [
        each
        for each in (*phrase.before, *phrase.after)
        if not is_aside(reader, each, node) and each.label != "appos"
    ]
    words = _spelt(reader, [node, *(each for modifier in modifiers for each in modifier.below())])
    if phrase.owner:
        return individual((*words, *said("of"), *_spelt(reader, phrase.owner.below())))
    return replace(individual(words), is_mass=not node.children and node.label != "conj")


def is_in_name(modifier: Node, name: Node) -> bool:
    if modifier.at < name.at:
        return modifier.label in ("compound", "amod", "nmod", "nummod") and modifier.low not in (
            "only",
            "just",
        )
    is_proper_too = all(each.tag not in ("NN", "NNS", "PRP$") for each in modifier.below())
    return modifier.label == "nummod" or (modifier.low == "of" and is_proper_too)


def is_aside(reader: Reader, modifier: Node, host: Node) -> bool:
    """Whether a comma or a bracket sets it off."""
    is_set_off = modifier.sense == "example" or any(
        each.low in _SETTING_ASIDE for each in reader.before(modifier)
    )
    return modifier.at > host.at and is_set_off


def _spelt(reader: Reader, nodes: list[Node]) -> Words:
    words: list[Word] = []
    for node in reader.with_joiners(nodes):
        mention = reader.antecedents.get(node)
        is_inside = mention is not None and (
            final(mention).node in nodes or final(mention).node in node.above()
        )
        is_pronoun = node.tag.startswith("PRP") and refers(reader, node) and not is_inside
        if is_pronoun and isinstance(term := term_of(reader, node), Individual):
            words += term.words
        elif (
            not (node.label == "det" and closed.DETERMINERS.get(node.low) in ("the", "a"))
            and node.tag != "POS"
        ):
            words += node.words if node.words[0].start >= 0 else ()
    return tuple(words)
