"""Moves in the tree that put a conjunct, a modifier or an exception with its phrase."""

from typing import cast

from nl2fol.english import closed_words as closed
from nl2fol.english import wordnet
from nl2fol.english.nodes import Node, Tree
from nl2fol.english.reading.links import has_subject

_PLACES = closed.listed("in at to on")


def is_contrast(tree: Tree, noun: Node) -> bool:
    """As in "weeks, not months"."""
    start = noun.span().start
    word = tree.nodes[start if tree.nodes[start].low == "not" else start - 1]
    if word.low != "not" or tree.nodes[word.at - 1].low != "," or noun.is_verb:
        return False
    word.move(noun, "neg")
    return True


def mend_list(tree: Tree, noun: Node) -> None:
    verb = noun.head
    if (
        verb
        and verb.is_verb
        and verb.verb != "be"
        and noun.tag[0] == "N"
        and (theme := _last_object(verb, noun))
    ):
        noun.move(theme.conjuncts()[-1])  # "eats meat or fish"
    first, joiner = noun.first(), tree.nodes[noun.span(("conj",)).start - 1]
    words = {first.low, *(each.low for each in first.kids("det"))}
    is_whole = any(
        closed.QUANTIFIERS.get(each) == "every" or closed.DETERMINERS.get(each) in ("every", "no", "any")
        for each in words
    )
    is_whole |= closed.QUANTIFIERS.get(first.low) in ("no", "any")
    is_bare = noun.head is first and not noun.kid("det", "neg") and noun.tag[0] in "NP"
    if joiner.low == "but" and is_whole and is_bare:
        joiner.move(first, "prep")  # "all birds but penguins"
        noun.move(joiner, "pobj")
    elif first.head and first.label == "dobj":
        for each in first.head.kids("prep", "dative"):
            if first.at < each.at < noun.at:  # "gold in Rome and silver in Oslo"
                each.move(noun.head, "prep")
    _mend_compound(noun, first)


def _mend_compound(noun: Node, first: Node) -> None:
    """A later conjunct whose modifier may be a conjunct itself."""
    modifiers = noun.kids("compound", "amod", "nmod")
    if first.label == "dobj" and first.head and modifiers and modifiers[0].is_name and not noun.kid("det"):
        is_named = any(each.is_name and wordnet.gender(each.low) for each in first.head.kids("nsubj"))
        is_bare = first.tag == noun.tag == "NN" and not first.kid("det")  # "Mia plays chess and Leo tennis"
        if is_named and is_bare and not wordnet.has(modifiers[0].low, "a", wordnet.RELATIONAL):
            raise ValueError("it cannot tell which verb is left out; repeat the verb")
    is_pair = len(first.children) == len(noun.children) == len(modifiers) == 1
    if noun.head is first and is_pair and first.tag == "NN":
        own, other = (wordnet.entry(each.low, "n").topic for each in (first, modifiers[0]))
        is_known = wordnet.knows(f"{first.low} {noun.noun}", "n") or _are_alike(first.low, modifiers[0].low)
        is_one_topic = own == other != wordnet.entry(noun.noun, "n").topic >= 0 <= own
        if is_known or is_one_topic:  # "alto and tenor flute"
            noun.move(first.head, first.label)
            first.move(noun, "nmod")
            modifiers[0].move(first, "conj")


def _are_alike(one: str, other: str) -> bool:
    """Whether both can be adjectives too, as "alto" and "tenor" can, and "chess" and "table" cannot."""
    return wordnet.knows(one, "a") and wordnet.knows(other, "a")


def mend_adverb(tree: Tree, word: Node) -> None:
    verb = next((each for each in word.above() if has_subject(each)), None)
    subject = verb and verb.kid("nsubj", "nsubjpass")
    is_adjective = (
        wordnet.knows(word.low, "a") and not word.low.endswith("ly") and word.low not in closed.IDLE
    )
    if subject and is_adjective and word.at + 2 == subject.span().start and subject.kid("amod"):
        word.move(subject, "amod")  # "Nice, cold people"
    elif (
        word.tag in ("RB", "RBR")
        and word.head
        and (amount := word.head.kid("dobj", "npadvmod"))
        and (
            amount.amount
            and amount.amount.unit
            and amount.at + 1 == word.span().start
            and word.kid("advmod", "prep")
        )
    ):
        amount.move(word, "npadvmod")  # "runs 7 mph more slowly than Ken"
    if word.low == "there":
        places = [each for each in tree.nodes[: word.at] if each.low in _PLACES and each.kid("pobj")]
        if places and word.head:
            is_goal = wordnet.entry(word.head.verb, "v").topic in (wordnet.MOTION, wordnet.CONTACT)
            word.low = "to" if is_goal and places[-1].low == "to" else places[-1].low.replace("to", "at")
            place = Node(
                word.words, "there", "PRP", "pobj", "there", at=word.at, borrowed=places[-1].kids("pobj")
            )
            word.words, word.tag, word.label = word.as_word(word.low), "IN", "prep"
            place.move(word)


def mend_modifier(node: Node) -> None:
    head = cast(Node, node.head)
    if node.label in ("det", "poss") and head.label in ("compound", "nmod") and head.head:
        node.move(head.head)
    elif node.low == "like" and node.label == "prep" and head.tag == "NNS" and head.label.startswith("nsubj"):
        node.sense = "example"
    elif node.low == "for" and node.at == 0 and head.label == "advcl" and node.kid("pobj"):
        node.move(head.head)  # "for all humans, if they ..."
    elif node.low == "no" and head.label == "nummod" and head.head:
        node.move(head.head, "det")
    elif (
        node.label == "acl"
        and node.verb in ("name", "call")
        and len(node.children) == 1
        and any(each.low == "the" for each in head.kids("det"))
        and node.children[0].is_name
    ):
        node.children[0].move(head, "appos")
        node.discard()
    elif node.label == "prep" and not head.is_verb and (inner := node.kid("pobj")) and not inner.children:
        verb = next((each for each in head.above() if each.is_verb), None)
        if verb and head.label in ("dobj", "pobj") and wordnet.knows(f"{node.low} {inner.low}", "r"):
            node.move(verb)  # "in person"
    elif node.low in ("more", "less") and head.amount and node.at == head.at + 1 and head.head:
        node.move(head.head, "advmod")  # "costs $45 more than the room"
        head.move(node, "npadvmod")
    elif node.low == "by" and head.tag == "JJ" and head.low.endswith("ed") and node.kid("pobj"):
        head.tag, node.label = "VBN", "agent"
    elif (
        node.low == "to"
        and node.label in ("xcomp", "prep")
        and not node.children
        and head.low in closed.BEFORE_INFINITIVE | {"going": ""}
    ):
        raise ValueError('it cannot tell what is left out after "to"; repeat the verb')


def attach_standard(tree: Tree, word: Node) -> None:
    """ "Than Bob" and "as Bob does" go with the adjective that they complete."""
    clause = word.head if word.label == "mark" else None
    openers = ("as",) if word.low == "as" else ("more", "less", "fewer")
    for each in reversed(tree.nodes[max(word.at - 6, 0) : word.at]):
        is_opener = each.low in openers and each.label in ("advmod", "amod")
        if is_opener or (word.low == "than" and each.tag in ("JJR", "RBR")):
            host = each.head if is_opener and each.head and each.head.tag[:2] in ("JJ", "RB") else each
            break
    else:
        return
    if word in host.above() or (clause and clause in host.above()):
        return
    subject = clause and clause.kid("nsubj")
    if clause and subject and len(clause.children) == 2 and clause.verb in ("be", "do"):
        subject.move(word, "pobj")
        word.move(host, "prep")
        clause.discard()
    else:
        (clause or word).move(host)


def attach_exception(word: Node) -> None:
    """ "Except guide dogs" narrows the nearest phrase that covers a whole kind."""

    def is_general(noun: Node) -> bool:
        determiners = {closed.DETERMINERS.get(each.low) for each in noun.kids("det", "predet")}
        return noun.low in closed.QUANTIFIERS or bool(determiners & {"every", "no", "any"})

    if not word.head or is_general(word.head):
        return
    verb = next((each for each in (word.head, *word.head.above()) if has_subject(each)), None)
    if verb:
        near = [each for each in verb.below() if each.at < word.at or word.at < verb.at]
        nouns = [each for each in near if each.tag[0] in "NDP" and each.label != "det"]
        general = [each for each in nouns if is_general(each) and word not in each.above()]
        subject = verb.kid("nsubj", "nsubjpass")
        if general or (word.head.is_verb and subject and subject.tag == "NNS" and not verb.kid("dobj")):
            word.move(max(general, key=lambda each: each.at) if general else subject)


def _last_object(verb: Node, before: Node) -> Node | None:
    """A preposition that `before` repeats starts a parallel phrase, so its object is no partner."""
    repeated = {each.low for each in before.kids("prep")}
    words = [each for each in verb.kids("prep") if each.low not in repeated]
    objects = [*verb.kids("dobj"), *(each for word in words for each in word.kids("pobj"))]
    return max((each for each in objects if each.at < before.at), key=lambda each: each.at, default=None)
