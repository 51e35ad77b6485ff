"""A few marked-up sentences with the answers that a teacher would give. A word is `tag/label/head`."""

import re

from nl2fol.corpora.english.treebank import Taught, plain_text

TREES = {
    "All [n humans] are [a mortal].": "DT/det/1 NNS/nsubj/2 VBP/ROOT/2 JJ/acomp/2 ./punct/2",
    "[m Socrates] is a [n human].": "NNP/nsubj/1 VBZ/ROOT/1 DT/det/3 NN/attr/1 ./punct/1",
    "Some [n birds] [v sing].": "DT/det/1 NNS/nsubj/2 VBP/ROOT/2 ./punct/2",
}


def taught(text, tree):
    tokens = zip(re.finditer(r"\w+|\S", text), (word.split("/") for word in tree.split()), strict=True)
    return [Taught(*word.span(), tag, label, int(head), "O") for word, (tag, label, head) in tokens]


ANSWERS = {plain_text(line): taught(plain_text(line), tree) for line, tree in TREES.items()}
