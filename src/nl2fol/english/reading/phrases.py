"""A noun phrase taken apart: its determiner, its number and its modifiers, with those that conjuncts share."""

from dataclasses import dataclass, field, replace

from nl2fol.english import closed_words as closed
from nl2fol.english import wordnet
from nl2fol.english.meaning import Words
from nl2fol.english.nodes import Node
from nl2fol.english.reading import references
from nl2fol.english.reading.pronouns import is_proper
from nl2fol.english.reading.state import Reader, Unreadable, misplaced

_SHARED = ("prep", "relcl", "acl")
_FOCUS = closed.listed("only solely exclusively")
_QUANTIFYING = closed.listed("one none some any several either neither both each all")


@dataclass(slots=True)
class Phrase:
    node: Node
    marker: Node
    """The conjunct that sets it apart from the others: the noun, or its modifier in "alto and tenor flute"."""
    determiner: str = ""
    """`every`, `some`, `no`, `any`, `a`, `the`, or nothing."""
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


def phrases_of(reader: Reader, node: Node, alone: bool = False) -> list[Phrase]:
    """One for each conjunct."""
    members = node.conjuncts() if node.label != "conj" and not alone else [node]
    phrases = [_phrase(member) for member in members]
    first, last = phrases[0], phrases[-1]
    trailing = [each for each in first.after if each.at > last.node.at] if phrases[1:] else []
    for before, phrase in zip(phrases, phrases[1:], strict=False):
        is_bare = not (phrase.determiner or phrase.number or phrase.owner or phrase.node.amount)
        if (
            is_bare
            and not is_proper(phrase.node)
            and not references.refers(reader, phrase.node)
            and not is_proper(before.node)
        ):
            phrase.determiner, phrase.owner = before.determiner, before.owner
            phrase.words = before.words if not before.number else ()
            if phrase is last and not any(each.after for each in phrases[:-1]):
                for each in phrases[:-1]:
                    each.after = [after for after in last.after if after.label in _SHARED]
        phrase.after += trailing
    return [each for phrase in phrases for each in _opened(reader, phrase)]


def _phrase(node: Node) -> Phrase:
    phrase = Phrase(
        node, node, closed.QUANTIFIERS.get(node.low, "") if node.sense != "gap" and not node.is_name else ""
    )
    phrase.denied = node.sense == "not"
    for child in node.children:
        label, low = child.label, child.low
        if label in ("conj", "case") or (label == "advmod" and low in closed.IDLE and low != "just"):
            continue
        if low in _FOCUS and label == "advmod" or low == "just":
            phrase.only = True
        elif low == "not" and child.at < node.at:
            phrase.denied = True
        elif label == "poss":
            phrase.owner, phrase.determiner = child, phrase.determiner or "the"
        elif (
            low in closed.SHARES
            and not child.kid("prep")
            and label != "compound"
            and not node.kid("det")
            or low in ("more", "fewer")
        ):
            phrase.share, phrase.words = (
                child,
                tuple(word for each in sorted(child.below(), key=_at) for word in each.words),
            )
            phrase.after += [each for each in child.children if each.at > node.at]
            phrase.words = tuple(word for word in phrase.words if word.start < node.words[0].start)
        elif (
            low in closed.DETERMINERS
            and child.at < node.at
            and (label in ("det", "predet") or low in ("several", "certain", "various"))
        ):
            if any(each.low in closed.NOT_QUITE for each in child.children):
                raise Unreadable(
                    child.below(), "say 'all', 'some' or a number", "first-order logic has no quantifier for"
                )
            phrase.denied |= child.sense == "not" or any(each.low == "not" for each in child.children)
            phrase.only |= any(each.low in _FOCUS for each in child.children)
            if phrase.determiner in ("", "the", "a") and not (
                phrase.determiner and closed.DETERMINERS[low] == "the"
            ):
                phrase.determiner = closed.DETERMINERS[low]
                phrase.words = child.words * (
                    phrase.determiner in ("some", "any", "every") or low == "another"
                )
        elif label == "nummod" and child.at < node.at and _counts(child, node):
            phrase.number, phrase.words = (
                child,
                tuple(word for each in sorted(child.below(), key=_at) for word in each.words),
            )
            phrase.exactly = any(each.low in _FOCUS or each.low == "just" for each in child.children)
            if any(each.low not in _FOCUS and each.low not in ("just", "a") for each in child.children):
                child.amount = child.amount and child.amount._replace(relation="~")
        elif label in ("aux", "auxpass", "mark", "expl", "nsubj", "nsubjpass") and not node.is_verb:
            raise misplaced(child)
        else:
            (phrase.before if child.at < node.at else phrase.after).append(child)
    if phrase.number and phrase.only:
        phrase.only, phrase.exactly = False, True
    if phrase.number and phrase.determiner in ("the", "every", "a"):  # "the two dogs"
        phrase.before, phrase.number = (
            [phrase.number, *phrase.before] * (phrase.determiner != "every") or phrase.before,
            None,
        )
        phrase.words = ()
    return phrase


def _at(node: Node) -> int:
    return node.at


def _counts(number: Node, noun: Node) -> bool:
    """Whether the number says how many, and is no measure or label: "a 2-day course", "the 2019 season"."""
    amount = number.amount
    if amount and (amount.unit or amount.is_age):
        return False
    return (
        noun.tag in ("NNS", "NNPS") or noun.low in closed.UNMARKED_PLURALS or not amount or amount.value <= 1
    )


def _opened(reader: Reader, phrase: Phrase) -> list[Phrase]:
    """Looks through "one of", "all of" and "a kind of"; and makes two phrases of "alto and tenor flute"."""
    node = phrase.node
    of = next((each for each in phrase.after if each.low == "of" and each.at == node.at + 1), None)
    is_whole = node.amount and node.amount.unit == "percent" and node.amount.value == 100
    is_count = node.amount and not node.amount.unit and not node.amount.is_age
    is_kind = (
        node.noun in closed.KINDS_OF
        and phrase.determiner != "the"
        and not phrase.before
        and not phrase.number
    )
    is_share = node.low in closed.SHARES or (node.low == "number" and phrase.determiner == "a")
    if (
        of
        and (inner := of.kid("pobj"))
        and (node.low in _QUANTIFYING or is_whole or is_count or is_kind or is_share)
    ):
        if references.refers(reader, inner) and not is_kind:
            return [phrase] if node.low not in ("all", "each", "both") else phrases_of(reader, inner)
        word = "every" if is_whole else phrase.determiner if is_kind else closed.DETERMINERS.get(node.low, "")
        outer = {
            "determiner": "some" if node.low == "one" and is_count else word,
            "number": node if is_count and (node.low != "one" or len(node.words) > 1) else None,
            "share": node if is_share else None,
            "words": node.words * (not is_kind) if not is_kind else phrase.words,
            "partitive": not is_kind,
            "only": phrase.only and not is_count,
            "exactly": phrase.only and bool(is_count),
            "denied": phrase.denied,
        }
        if is_count and phrase.only:
            outer["number"] = node
        rest = [each for each in phrase.after if each is not of]
        inside = phrases_of(reader, inner)
        found = [replace(each, after=each.after + rest, **outer) for each in inside]  # type: ignore[arg-type]
        found[0].marker = phrase.marker if node.kid("conj") or node.label == "conj" else found[0].marker
        return found
    listed = next((each for each in phrase.before if each.kid("conj") and _names_kinds(each)), None)
    if listed and not node.kid("conj") and node.label != "conj":
        return [
            replace(
                phrase, marker=member, before=[member if each is listed else each for each in phrase.before]
            )
            for member in listed.conjuncts()
        ]
    return [phrase]


def _names_kinds(modifier: Node) -> bool:
    return (
        any(
            each.tag[0] == "N" or wordnet.has(each.low, "a", wordnet.RELATIONAL)
            for each in modifier.conjuncts()
        )
        and not modifier.is_name
    )
