"""Shapes of sentence that the rules would read wrongly, and that are refused with a way to reword them."""

from itertools import pairwise

from nl2fol.english import closed_words as closed
from nl2fol.english.nodes import Node
from nl2fol.english.reading.phrases import no_quantifier
from nl2fol.english.reading.pronouns import is_plural, is_proper, unresolved
from nl2fol.english.reading.state import Reader, Unreadable, misplaced

_FRACTIONS = closed.listed("third quarter fifth tenth fraction")
_LISTING = closed.listed("include comprise")
_POINTING = closed.listed("these those")
_OF_THE_CASE = closed.listed("necessary applicable possible appropriate available relevant")
_HELPERS = closed.listed("do does did is")


def check_shapes(reader: Reader) -> None:
    nodes = reader.tree.nodes
    for node, following in pairwise(nodes):
        if node.low == "only" and following.low == "some":
            raise Unreadable([node, following], "say 'some but not all'")
        is_floating = (
            node.low == "not" and following.low == "both" and following not in reader.openers.values()
        )
        if is_floating and node.head and any(each.low in closed.MODALS for each in node.head.children):
            raise Unreadable([node, following], "write 'not both' with no modal verb")
    for node in nodes:
        if node.head and node.label.startswith("nsubj"):
            _check_subject(reader, node, node.head)
        elif node.head and not node.sense:
            _check_other(reader, node, node.head)


def _check_subject(reader: Reader, node: Node, verb: Node) -> None:
    if node.noun in _FRACTIONS and any(each.low == "of" for each in node.children):
        raise no_quantifier(node.below())
    is_pointing = any(each.low in _POINTING for each in node.kids("det")) and not node.kid("relcl", "acl")
    if is_pointing and node not in reader.antecedents:
        raise Unreadable(node.below(), "say which ones", "it cannot tell what is meant by")
    is_kind = is_plural(node) and not node.kid("det", "relcl", "acl") and not verb.kid("aux")
    if is_kind and verb.verb in _LISTING and any(map(is_plural, verb.kids("dobj"))):
        raise Unreadable([verb], "write 'X are Y' or 'each Y has X'", "there are two ways to read")
    if node.kid("conj") and any(each.low == "only" for other in verb.kids("attr") for each in other.children):
        raise Unreadable(verb.below(), "start with 'only'")


def _check_other(reader: Reader, node: Node, head: Node) -> None:
    if node.label == "dobj" and not node.children and [word.text for word in node.words] == ["one"]:
        raise unresolved(node)
    is_helper = node.label in ("dobj", "pobj") and node.low in _HELPERS
    is_stray_noun = node.label == "conj" and node.tag[0] == "N" and head.is_verb and head.verb != "be"
    if is_helper or (is_stray_noun and not head.kid("auxpass") and not node.kid("det", "nsubj")):
        raise misplaced(node)
    is_run_on = node.label == "appos" and node.kid("det") and not reader.before(node) and not is_proper(node)
    if is_run_on and head.first().label == "dobj":
        raise Unreadable([head, *node.below()], "put commas in the list")
    is_bare_condition = (
        node.label == "advcl" and node.tag == "JJ" and node.kid("mark") and not node.children[1:]
    )
    if is_bare_condition and head.kid("dobj") and node.low not in _OF_THE_CASE:
        raise Unreadable(node.below(), "say who or what is so")
