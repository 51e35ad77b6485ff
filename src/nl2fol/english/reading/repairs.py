"""Moves in the tree that put a word where its meaning belongs, before the tree is read."""

from nl2fol.english import closed_words as closed
from nl2fol.english import wordnet
from nl2fol.english.meaning import said
from nl2fol.english.nodes import SUBJECTS, Node, Tree

_CLAUSES = ("ROOT", "advcl", "relcl", "ccomp", "csubj", "parataxis")
_OBJECTS = ("dobj", "attr", "acomp", "oprd", "ccomp", "xcomp")
_WH_WORDS = closed.RELATIVES | {"where", "when", "why", "whereby", "wherein", "what", "how"}


def link_of(clause: Node) -> str:
    """How a subordinate clause joins the main one: `if`, `only if`, `iff`, `unless`, `and`, or nothing."""
    for word in clause.children:
        if word.at < clause.at and word.label in ("mark", "advmod", "prep") and not word.kid("pobj"):
            if word.sense in ("only if", "iff"):
                return word.sense
            if word.low in closed.CONDITIONS:
                return closed.CONDITIONS[word.low]
    first = clause.children[0] if clause.children else clause
    if first.low == "should" and first.label == "aux" and clause.kid(*SUBJECTS) and clause.label == "advcl":
        first.low = "do"  # "should you need help"
        first.sense = "if"
    return "if" * (first.sense == "if")


def has_subject(verb: Node) -> bool:
    return verb.kid(*SUBJECTS) is not None


def repair(tree: Tree) -> None:
    for node in tree.nodes:
        if node.head is None:
            continue
        if node.label in ("advcl", "ccomp", "relcl", "prep", "dep", "acl") and (link := link_of(node)):
            if node.label == "advcl" or link != "if" or (node.label != "relcl" and not _asks(node)):
                _raise_condition(node)
        if node.label == "relcl":
            _fill_gap(node)
        elif node.low in ("than", "as") and node.label in ("prep", "mark"):
            _attach_standard(tree, node)
        elif node.low in ("except", "but") and node.label == "prep" and node.kid("pobj"):
            _attach_exception(node)
        elif node.label == "conj" and node.is_verb:
            _share_object(node)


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
        clause.move(None, "punct")
        clause.low = "."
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
            each for each in verb.below() if each.at < word.at and each.tag[0] in "ND" and is_general(each)
        ]
        general = [each for each in general if each.label != "det"]
        subject = verb.kid("nsubj", "nsubjpass")
        if general or (word.head.is_verb and subject and subject.tag == "NNS" and not verb.kid("dobj")):
            word.move(max(general, key=lambda each: each.at) if general else subject)


def _share_object(verb: Node) -> None:
    """In "view and edit records", the object of the last verb is that of the first too."""
    members = [each for each in verb.first().conjuncts() if each.at < verb.at]
    shared = [each for each in verb.children if each.at > verb.at and each.label in ("dobj", "agent")]
    if verb.tag == "VBN" or (
        not shared and any(each.kid("prep") and not each.kid("pobj") for each in members)
    ):
        shared = [
            each for each in verb.children if each.at > verb.at and each.label in ("dobj", "agent", "prep")
        ]
    if not shared or verb.kid(*SUBJECTS):
        return
    for earlier in reversed(members):
        if any(each.at > earlier.at and each.label not in ("conj", "prt") for each in earlier.children):
            break
        takes_object = len(members) > 1 or not wordnet.has(earlier.verb, "v", wordnet.INTRANSITIVE)
        if earlier.tag[:2] != "VB" or earlier.verb == "be" or not (takes_object or verb.tag == "VBN"):
            break
        earlier.borrowed = shared
