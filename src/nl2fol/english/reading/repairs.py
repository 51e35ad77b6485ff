"""Moves in the tree that put a word where its meaning belongs, before the tree is read."""

from typing import cast

from nl2fol.english import closed_words as closed
from nl2fol.english import wordnet
from nl2fol.english.meaning import said
from nl2fol.english.nodes import SUBJECTS, Node, Tree

_CLAUSES = ("ROOT", "advcl", "relcl", "ccomp", "csubj", "parataxis")
_OBJECTS = ("dobj", "attr", "acomp", "oprd", "ccomp", "xcomp")
_WH_WORDS = closed.RELATIVES | {"where", "when", "why", "whereby", "wherein", "what", "how"}
_SAYING = closed.listed("say state read show display tell")
_PLACES = closed.listed("in at to on")


def link_of(clause: Node) -> str:
    """How a subordinate clause joins the main one: `if`, `only if`, `iff`, `unless`, `and`, or nothing."""
    for word in clause.children:
        if word.at < clause.at and word.label in ("mark", "advmod", "prep") and not word.kid("pobj"):
            if word.sense in ("only if", "iff"):
                return word.sense
            if word.low == "when" and clause.tag == "VBD" and clause.head and _is_over(clause.head):
                return ""  # it tells when something happened
            if word.low in closed.CONDITIONS:
                return closed.CONDITIONS[word.low]
    first = clause.children[0] if clause.children else clause
    if first.low == "should" and first.label == "aux" and clause.kid(*SUBJECTS) and clause.label == "advcl":
        first.low = "do"  # "should you need help"
        first.sense = "if"
    return "if" * (first.sense == "if")


def _is_over(verb: Node) -> bool:
    return (verb.kid("aux", "auxpass") or verb).tag == "VBD"


def has_subject(verb: Node) -> bool:
    return verb.kid(*SUBJECTS) is not None or verb.sense == "proposition"


def repair(tree: Tree) -> Tree:
    tree = _join_clauses(tree)
    for node in tree.nodes:
        if node.head is None:
            continue
        if _is_until(node):
            node.kids("mark")[0].low = "unless"
        if node.label in ("advcl", "ccomp", "relcl", "prep", "dep", "acl") and (link := link_of(node)):
            is_condition = (
                node.label == "advcl" or link != "if" or (node.label != "relcl" and not _asks(node))
            )
            if is_condition and not _is_local(tree, node):
                _raise_condition(node)
        if node.label == "relcl":
            _fill_gap(node)
        elif node.low in ("than", "as") and node.label in ("prep", "mark"):
            _attach_standard(tree, node)
        elif node.low in ("except", "but") and node.label == "prep" and node.kid("pobj"):
            _attach_exception(node)
        elif node.label in ("appos", "attr", "npadvmod") and _is_contrast(tree, node):
            other = node.head.kid("attr", "acomp", "dobj") if node.head.is_verb else node.head
            node.move(other if other and other is not node else node.head, "conj")
        elif node.label == "conj":
            _share_object(node) if node.is_verb else _mend_list(tree, node)
        elif node.label == "advmod" or (node.label == "acomp" and node.at < node.head.at):
            _mend_adverb(tree, node)
        else:
            _mend_modifier(node)
    return tree


def _is_contrast(tree: Tree, noun: Node) -> bool:
    """As in "weeks, not months"."""
    start = noun.span().start
    word = tree.nodes[start if tree.nodes[start].low == "not" else start - 1]
    if word.low != "not" or tree.nodes[word.at - 1].low != "," or noun.is_verb:
        return False
    word.move(noun, "neg")
    return True


def _is_local(tree: Tree, clause: Node) -> bool:
    """ "(if required)" is about the phrase before it, and stays in that phrase's name."""
    if tree.nodes[clause.span().start - 1].low != "(" or has_subject(clause):
        return False
    for word in clause.kids("mark", "advmod"):
        word.low, word.sense = "as", ""
    return True


def _join_clauses(tree: Tree) -> Tree:
    """Clauses with only a semicolon, a dash or a colon between them become conjuncts."""
    root = tree.root
    for node in tree.nodes:
        head = node.head
        if node.label not in ("ccomp", "parataxis") or not head or not has_subject(node) or link_of(node):
            continue
        first, second = (node, head) if node.at < head.at else (head, node)
        gap = [
            each
            for each in tree.nodes[first.at : second.at]
            if each.head is None and each.low in (";", "-", ":")
        ]
        if (
            not gap
            or not has_subject(head)
            or node.kid("mark")
            or (first.verb in _SAYING and gap[-1].low == ":")
        ):
            continue
        if first is head:
            node.move(head, "conj")
            continue
        for each in [*head.children]:
            if each.at < gap[-1].at and each is not node:
                each.move(node)
        node.move(head.head, head.label)
        head.move(node, "conj")
        root = node if root is head else root
    return Tree(tree.nodes, root)


def _mend_list(tree: Tree, noun: Node) -> None:
    verb = noun.head
    if verb and verb.is_verb and verb.verb != "be" and noun.tag[0] == "N" and (theme := verb.kid("dobj")):
        noun.move(theme.conjuncts()[-1])  # "eats meat or fish"
    first, joiner = noun.first(), tree.nodes[noun.span(("conj",)).start - 1]
    words = {first.low, *(each.low for each in first.kids("det"))}
    is_whole = any(
        closed.QUANTIFIERS.get(each) == "every" or closed.DETERMINERS.get(each) in ("every", "no", "any")
        for each in words
    )
    is_whole |= closed.QUANTIFIERS.get(first.low) in ("no", "any")
    if (
        joiner.low == "but"
        and is_whole
        and noun.head is first
        and not noun.kid("det", "neg")
        and noun.tag[0] in "NP"
    ):
        joiner.move(first, "prep")  # "all birds but penguins"
        noun.move(joiner, "pobj")
    elif first.head and first.label == "dobj":
        for each in first.head.kids("prep", "dative"):
            if first.at < each.at < noun.at:  # "gold in Rome and silver in Oslo"
                each.move(noun.head, "prep")
    modifiers = noun.kids("compound", "amod", "nmod")
    if first.label == "dobj" and first.head and modifiers and modifiers[0].is_name and not noun.kid("det"):
        is_named = any(each.is_name and wordnet.gender(each.low) for each in first.head.kids("nsubj"))
        if (
            is_named
            and not wordnet.has(modifiers[0].low, "a", wordnet.RELATIONAL)
            and first.tag == noun.tag == "NN"
            and not first.kid("det")
        ):  # "Mia plays chess and Leo tennis"
            raise ValueError("it cannot tell which verb is left out; repeat the verb")
    if (
        noun.head is first
        and len(first.children) == len(noun.children) == len(modifiers) == 1
        and first.tag == "NN"
    ):
        own, other = (wordnet.entry(each.low, "n").topic for each in (first, modifiers[0]))
        is_known = wordnet.knows(f"{first.low} {noun.noun}", "n") or _are_alike(first.low, modifiers[0].low)
        if (
            is_known or own == other != wordnet.entry(noun.noun, "n").topic >= 0 <= own
        ):  # "alto and tenor flute"
            noun.move(first.head, first.label)
            first.move(noun, "nmod")
            modifiers[0].move(first, "conj")


def _are_alike(one: str, other: str) -> bool:
    """Whether both can be adjectives too, as "alto" and "tenor" can, and "chess" and "table" cannot."""
    return wordnet.knows(one, "a") and wordnet.knows(other, "a")


def _mend_adverb(tree: Tree, word: Node) -> None:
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


def _mend_modifier(node: Node) -> None:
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


def _is_until(clause: Node) -> bool:
    """ "Not ... until" is "not ... unless"."""
    if clause.label != "advcl" or [each.low for each in clause.kids("mark")] != ["until"] or not clause.head:
        return False
    return any(each.low in ("not", "never") for each in clause.head.first().children)


def _asks(clause: Node) -> bool:
    """As in "ask if they can", where the clause is an object."""
    return clause.label == "ccomp" and clause.head is not None and clause.head.verb not in ("be", "have")


def _raise_condition(clause: Node) -> None:
    """A condition belongs to the nearest finite verb, and not to an infinitive, a noun or an adjective."""
    host = clause.head
    has_own_pronoun = any(each.low in closed.PRONOUNS for each in clause.below())
    while (
        host
        and host.head
        and not (host.is_verb and host.first().label in _CLAUSES and not _is_infinitive(host))
    ):
        if host.first().label in ("xcomp", "ccomp") and has_own_pronoun and _has_own_actor(host.first()):
            return
        host = host.head
    clause.move(host, "advcl")


def _is_infinitive(verb: Node) -> bool:
    return any(each.low == "to" for each in verb.first().kids("aux"))


def _has_own_actor(verb: Node) -> bool:
    return has_subject(verb) or bool(verb.head and verb.head.kid("dobj"))


def _fill_gap(clause: Node) -> None:
    """Every relative clause gets a pronoun, also "the book Ann read" and "the town where Ann lives"."""
    if _is_infinitive(clause) or not clause.head:
        return
    gap = Node(said("which"), "which", "WDT", "pobj", "gap", at=clause.at)
    own = [each for each in clause.below(("advcl",)) if each.at < clause.at and each.low in _WH_WORDS]
    word = min(own, key=lambda each: each.at, default=None)
    if word and word.low in ("where", "wherein", "when"):
        word.words, word.low, word.tag, gap.at = word.as_word("in"), "in", "IN", word.at
        word.move(clause, "prep")
        gap.move(word)
    elif word and word.label != "mark":
        word.sense = "gap"
    elif has_subject(clause):
        for verb in clause.conjuncts():
            while (inner := verb.kid("xcomp", "acomp")) and not verb.kid("dobj"):
                verb = inner
            stranded = next((each for each in verb.kids("prep", "agent") if not each.children), None)
            if stranded or not verb.kid("dobj", "attr"):
                copy = Node(
                    gap.words, "which", "WDT", "pobj" if stranded else "dobj", "gap", at=(stranded or verb).at
                )
                copy.move(stranded or verb)
    for verb in clause.conjuncts()[1:]:
        for each in verb.children:
            each.sense = "gap" if each.low in closed.RELATIVES and each.label != "mark" else each.sense
    if word and word.sense == "gap" and word.label == "dobj":
        for verb in clause.conjuncts()[1:]:  # "that Ann wrote and Bob read"
            if not verb.kid(*_OBJECTS) and not any(each.low in _WH_WORDS for each in verb.children):
                Node(gap.words, "which", "WDT", "dobj", "gap", at=verb.at).move(verb)


def _attach_standard(tree: Tree, word: Node) -> None:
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
    if (
        clause
        and len(clause.children) == 2
        and clause.verb in ("be", "do")
        and (subject := clause.kid("nsubj"))
    ):
        subject.move(word, "pobj")
        word.move(host, "prep")
        clause.discard()
    else:
        (clause or word).move(host)


def _attach_exception(word: Node) -> None:
    """ "Except guide dogs" narrows the nearest phrase that covers a whole kind."""

    def is_general(noun: Node) -> bool:
        determiners = {closed.DETERMINERS.get(each.low) for each in noun.kids("det", "predet")}
        return noun.low in closed.QUANTIFIERS or bool(determiners & {"every", "no", "any"})

    if not word.head or is_general(word.head):
        return
    verb = next((each for each in (word.head, *word.head.above()) if has_subject(each)), None)
    if verb:
        general = [
            each
            for each in verb.below()
            if (each.at < word.at or word.at < verb.at)
            and word not in each.above()
            and each.tag[0] in "NDP"
            and is_general(each)
        ]
        general = [each for each in general if each.label != "det" and each is not word.kid("pobj")]
        subject = verb.kid("nsubj", "nsubjpass")
        if general or (word.head.is_verb and subject and subject.tag == "NNS" and not verb.kid("dobj")):
            word.move(max(general, key=lambda each: each.at) if general else subject)


def _share_object(verb: Node) -> None:
    """In "view and edit records", the object of the last verb is that of the first too."""
    members = [each for each in verb.first().conjuncts() if each.at < verb.at]
    shared = [each for each in verb.children if each.at > verb.at and each.label in ("dobj", "agent")]
    if verb.tag == "VBN" or (not shared and verb.tag == "VB" and not verb.kid("aux")):
        shared = [
            each for each in verb.children if each.at > verb.at and each.label in ("dobj", "agent", "prep")
        ]
    if not shared or verb.kid(*SUBJECTS):
        return
    for earlier in reversed(members):
        if any(each.at > earlier.at and each.label not in ("conj", "prt") for each in earlier.children):
            break
        stands_alone = wordnet.has(earlier.verb, "v", wordnet.INTRANSITIVE) or earlier.verb == "sing"
        stands_alone &= (
            wordnet.entry(earlier.verb, "v").topic in (wordnet.MOTION, wordnet.BODY, wordnet.CREATION)
            and earlier.verb != "write"
        )
        takes_object = len(members) > 1 or not stands_alone or not verb.kid("dobj")
        if earlier.tag[:2] != "VB" or earlier.verb == "be" or not (takes_object or verb.tag == "VBN"):
            break
        earlier.borrowed = shared
