from random import Random

import pytest

from nl2fol.corpora.english import treebank
from nl2fol.corpora.english.grafting import Grafter, hung, joined
from nl2fol.english.parse import LABELS, LOOSE, TAGS
from tests.corpora.english.taught import ANSWERS, TREES, taught


def projected(text, tree):
    return treebank.projected(text, taught(text, tree))


def arcs(tree):
    return [(each.text, each.label, tree[each.head].text if each.head >= 0 else None) for each in tree]


def test_the_teachers_tokens_become_the_parsers_words():
    tree = projected(
        "Tom is well-known.", "NNP/nsubj/1 VBZ/ROOT/1 RB/advmod/4 HYPH/punct/4 VBN/acomp/1 ./punct/1"
    )
    assert arcs(tree) == [("Tom", "nsubj", "is"), ("is", "ROOT", None), ("well-known", "acomp", "is")]
    assert tree[2].tag == "VBN"


def test_a_conjunct_hangs_on_the_one_before_it_and_a_loose_word_on_none():
    tree = projected("Al, Bo and Cy", "NNP/ROOT/0 ,/punct/0 NNP/conj/0 CC/cc/2 NNP/conj/0")
    assert [head for _, _, head in arcs(tree)] == [None, None, "Al", None, "Bo"]


def test_two_roots_are_no_tree():
    with pytest.raises(ValueError, match="no single root"):
        projected("Go away", "VB/ROOT/0 RB/ROOT/1")


def test_the_markup_corrects_word_classes_and_names():
    line = "[m Blue Sky] [v bakes]."
    tree = projected(treebank.plain_text(line), "JJ/amod/1 NN/compound/2 NNS/ROOT/2 ./punct/2")
    assert (wrong := treebank.mistagged(line, tree)) == {2: "VBZ"}
    assert treebank.plainer(tree, wrong) == "Blue Sky eats."
    assert [each.name for each in treebank.with_marked_names(line, tree)] == ["B", "I", "O"]


def test_joined_parts_hang_on_the_head():
    tree = joined(hung("advcl", joined("if/IN/mark it/PRP/nsubj rains/VBZ")), ",", "we/PRP/nsubj stay/VBP")
    assert [head for _, _, head in arcs(tree)] == ["rains", "rains", "stay", None, "stay", None]


def test_every_graft_is_one_tree_and_follows_the_seed():
    texts = {line: treebank.plain_text(line) for line in TREES}
    grafter = Grafter(
        treebank.with_marked_names(line, treebank.projected(text, ANSWERS[text]))
        for line, text in texts.items()
    )
    trees = [grafter.sentence(Random(seed)) for seed in range(300)]
    assert trees[7] == grafter.sentence(Random(7))
    assert {"If", "either", "neither"} <= {each.text for tree in trees for each in tree}
    for tree in trees:
        [root] = [at for at, each in enumerate(tree) if each.head < 0 and each.label not in LOOSE]
        for at, token in enumerate(tree):
            assert token.tag in TAGS and token.label in LABELS and (token.label == "ROOT") == (at == root)
            assert token.label != "conj" or token.head < at
            for _ in tree:
                at = tree[at].head if tree[at].head >= 0 else at
            assert at == root or token.label in LOOSE
