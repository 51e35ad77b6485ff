"""A noun phrase taken apart: its determiner, its number and its modifiers, shared ones too."""

import itertools
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction

from nl2fol.english import closed_words as closed
from nl2fol.english import wordnet
from nl2fol.english.amounts import Amount
from nl2fol.english.meaning import Words, said
from nl2fol.english.nodes import Node
from nl2fol.english.reading import references
from nl2fol.english.reading.pronouns import is_plural, is_proper
from nl2fol.english.reading.state import Reader, Unreadable, misplaced

_SHARED = ("prep", "relcl", "acl")
_FOCUS = closed.listed("only just solely exclusively")
_QUANTIFYING = closed.listed("one none some any several either neither both each all")


@dataclass(slots=True)
class Phrase:
    node: Node
    marker: Node
    """The conjunct that sets it apart: the noun, or its modifier in "alto and tenor flute"."""
    determiner: str = ""
    """`every`, `some`, `no`, `any`, `a`, `one` (of), `the`, or nothing."""
    words: Words = ()
    """Of a determiner or a number that a name must keep."""
    number: Node | None = None
    share: Node | None = None
    """Such as "many"."""
    owner: Node | None = None
    before: list[Node] = field(default_factory=list)
    after: list[Node] = field(default_factory=list)
    partitive: bool = False
    only: bool = False
    exactly: bool = False
    denied: bool = False


_KEPT_IN_A_NAME = closed.listed("some any every")


def phrases_of(reader: Reader, node: Node, alone: bool = False) -> list[Phrase]:
    """One for each conjunct."""
    members = node.conjuncts() if node.label != "conj" and not alone else [node]
    phrases = [_phrase(member) for member in members]
    first, last = phrases[0], phrases[-1]
    trailing = [each for each in first.after if each.at > last.node.at] if phrases[1:] else []
    for before, phrase in itertools.pairwise(phrases):
        is_bare = not (phrase.determiner or phrase.number or phrase.owner or phrase.node.amount)
        is_common = not is_proper(phrase.node) and not is_proper(before.node)
        if is_bare and is_common and not references.refers(reader, phrase.node):
            phrase.determiner, phrase.owner = before.determiner, before.owner
            phrase.words = before.words if not before.number else ()
            may_share = before.before and not phrase.before and _are_alike(phrase.node, before.node)
            if may_share and not reader.doubt(phrase.node, "shared modifier"):
                phrase.before = before.before
            if phrase is last and not any(each.after for each in phrases[:-1]):
                for each in phrases[:-1]:
                    each.after = [after for after in last.after if after.label in _SHARED]
        phrase.after += trailing
    return [each for phrase in phrases for each in _opened(reader, phrase)]


def _are_alike(noun: Node, other: Node) -> bool:
    is_one_topic = wordnet.entry(noun.noun, "n").topic == wordnet.entry(other.noun, "n").topic
    return is_one_topic and is_plural(noun) == is_plural(other) and wordnet.knows(noun.noun, "n")


def _phrase(node: Node) -> Phrase:
    is_word = node.sense != "gap" and not node.is_name
    phrase = Phrase(
        node, node, closed.QUANTIFIERS.get(node.low, "") if is_word else "", denied=node.sense == "not"
    )
    for child in node.children:
        if child.label in ("aux", "auxpass", "mark", "expl", "nsubj", "nsubjpass") and not node.is_verb:
            raise misplaced(child)
        is_idle = child.label == "advmod" and child.low in closed.IDLE and child.low != "just"
        if child.label not in ("conj", "case") and not is_idle and not _determines(phrase, child):
            (phrase.before if child.at < node.at and child.label != "prep" else phrase.after).append(child)
    if phrase.number and phrase.only:
        phrase.only, phrase.exactly = False, True
    if phrase.number and phrase.determiner in ("the", "every", "a"):  # "the two dogs"
        phrase.before, phrase.number, phrase.words = [phrase.number, *phrase.before], None, ()
    return phrase


def _determines(phrase: Phrase, child: Node) -> bool:
    """Takes the word into the phrase if it is a determiner, a number or the like."""
    node, low, is_before = phrase.node, child.low, child.at < phrase.node.at
    is_first = not (phrase.determiner or phrase.before)
    is_determiner = child.label in ("det", "predet") or (is_first and child.tag == "JJ")
    if low in _FOCUS and ((child.label == "advmod" and not phrase.determiner) or is_first or not is_before):
        phrase.only = True
    elif low == "not" and is_before:
        phrase.denied = True
    elif child.label == "poss":
        phrase.owner, phrase.determiner = child, phrase.determiner or "the"
    elif low in ("more", "fewer") or (low in closed.SHARES and is_first and child.label != "compound"):
        phrase.share, phrase.words = child, _words(each for each in child.below() if each.at < node.at)
        phrase.after += [each for each in child.children if each.at > node.at]
    elif low == "several" and is_first:
        child.amount, phrase.number, phrase.words = Amount(Fraction(2)), child, child.words
    elif low in closed.DETERMINERS and is_before and is_determiner:
        if any(each.low in closed.NOT_QUITE for each in child.children):
            raise no_quantifier(child.below())
        phrase.denied |= child.sense == "not" or any(each.low == "not" for each in child.children)
        phrase.only |= any(each.low in _FOCUS for each in child.children)
        word = closed.DETERMINERS[low]
        if not phrase.determiner or (phrase.determiner in ("the", "a") and word != "the"):
            phrase.determiner = word
            phrase.words = child.words if word in _KEPT_IN_A_NAME or low == "another" else ()
    elif child.label == "nummod" and is_before and _counts(child, node):
        phrase.number, phrase.words = child, _words(child.below())
        phrase.exactly = any(each.low in _FOCUS for each in child.children)
        if child.amount and any(each.low not in _FOCUS and each.low != "a" for each in child.children):
            child.amount = child.amount._replace(relation="~")
    else:
        return False
    return True


def no_quantifier(nodes: Iterable[Node]) -> Unreadable:
    return Unreadable(nodes, "say 'all', 'some' or a number", "first-order logic has no quantifier for")


def _words(nodes: Iterable[Node]) -> Words:
    return tuple(word for node in sorted(nodes, key=lambda node: node.at) for word in node.words)


def _counts(number: Node, noun: Node) -> bool:
    """Whether the number says how many, and is no measure or label: "a 2-day course", "the 2019 season"."""
    amount = number.amount
    if amount and (amount.unit or amount.is_age):
        return False
    is_many = noun.tag in ("NNS", "NNPS") or noun.low in closed.UNMARKED_PLURALS
    return is_many or not amount or amount.value == 1 or bool(amount.relation)


def _opened(reader: Reader, phrase: Phrase) -> list[Phrase]:
    """Looks through "one of", "all of" and "a kind of"; and makes two phrases of "alto and tenor flute"."""
    node = phrase.node
    of = next((each for each in phrase.after if each.low == "of" and each.at == node.at + 1), None)
    inner = of.kid("pobj") if of and len(of.children) == 1 else None
    if inner and (outer := _portion(phrase)):
        if references.refers(reader, inner) and outer.partitive:
            return phrases_of(reader, inner) if outer.determiner == "every" else [phrase]
        rest = [each for each in phrase.after if each is not of]
        found = [
            replace(
                outer,
                node=each.node,
                marker=each.marker,
                owner=each.owner,
                before=each.before,
                after=each.after + rest,
            )
            for each in phrases_of(reader, inner)
        ]
        found[0].marker = node if node.kid("conj") or node.label == "conj" else found[0].marker
        return found
    listed = next((each for each in phrase.before if each.kid("conj") and _names_kinds(each)), None)
    if listed and not node.kid("conj") and node.label != "conj" and not references.is_definite(node):
        return [
            replace(
                phrase, marker=member, before=[member if each is listed else each for each in phrase.before]
            )
            for member in listed.conjuncts()
        ]
    return [phrase]


def _portion(phrase: Phrase) -> Phrase | None:
    """What a word before "of" says of the noun after it, if it only says how many."""
    node, amount = phrase.node, phrase.node.amount
    part = replace(phrase, words=node.words, partitive=True, number=None)
    is_unmodified = not phrase.before and not phrase.number
    if node.noun in closed.KINDS_OF and phrase.determiner not in ("the", "every") and is_unmodified:
        return phrase
    if node.low in closed.SHARES or (node.low == "number" and phrase.determiner == "a" and not phrase.before):
        return replace(part, determiner="", share=node, words=(*node.words, *said("of")))
    if amount and amount.unit == "percent" and amount.value == 100:
        return replace(part, determiner="every", words=said("all"))
    is_count = amount and not amount.unit and not amount.is_age
    if is_count and (node.low != "one" or node.words[1:] or phrase.only):
        return replace(part, determiner="", number=node, only=False, exactly=phrase.only)
    if node.low in _QUANTIFYING:
        return replace(part, determiner="one" if node.low == "one" else closed.DETERMINERS[node.low])
    return None


def _names_kinds(modifier: Node) -> bool:
    return not modifier.is_name and any(
        each.tag[0] == "N" or wordnet.has(each.low, "a", wordnet.RELATIONAL) for each in modifier.conjuncts()
    )


def own_phrase(reader: Reader, node: Node) -> Phrase:
    """That of one conjunct, with what it shares."""
    found = phrases_of(reader, node.first()) if node.first().tag[0] == "N" else []
    own = [each for each in found if each.node is node]
    return own[0] if len(own) == 1 else _phrase(node)
