"""Moves that put a word where its meaning belongs, before the tree is read. Those of clauses are here."""

from nl2fol.english import closed_words as closed
from nl2fol.english import wordnet
from nl2fol.english.meaning import said
from nl2fol.english.nodes import SUBJECTS, Node, Tree
from nl2fol.english.reading import phrase_repairs
from nl2fol.english.reading.links import has_subject, link_of

_CLAUSES = ("ROOT", "advcl", "relcl", "ccomp", "csubj", "parataxis")
_OBJECTS = ("dobj", "attr", "acomp", "oprd", "ccomp", "xcomp")
_WH_WORDS = closed.RELATIVES | {"where", "when", "why", "whereby", "wherein", "what", "how"}
_SAYING = closed.listed("say state read show display tell")
_BREAKS = closed.listed("; - :")
_PLACE_RELATIVES = closed.listed("where wherein when")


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
            phrase_repairs.attach_standard(tree, node)
        elif node.low in ("except", "but") and node.label == "prep" and node.kid("pobj"):
            phrase_repairs.attach_exception(node)
        elif node.label in ("appos", "attr", "npadvmod") and phrase_repairs.is_contrast(tree, node):
            other = node.head.kid("attr", "acomp", "dobj") if node.head.is_verb else node.head
            node.move(other if other and other is not node else node.head, "conj")
        elif node.label == "conj":
            _share_object(node) if node.is_verb else phrase_repairs.mend_list(tree, node)
        elif node.label == "advmod" or (node.label == "acomp" and node.at < node.head.at):
            phrase_repairs.mend_adverb(tree, node)
        else:
            phrase_repairs.mend_modifier(node)
    return tree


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
        between = tree.nodes[first.at : second.at]
        gap = [each for each in between if each.head is None and each.low in _BREAKS]
        is_quoted = gap and first.verb in _SAYING and gap[-1].low == ":"
        if not gap or not has_subject(head) or node.kid("mark") or is_quoted:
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
    while host and host.head:
        if host.is_verb and host.first().label in _CLAUSES and not _is_infinitive(host):
            break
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
    if word and word.low in _PLACE_RELATIVES:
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
