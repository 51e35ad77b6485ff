"""What the parser says of a sentence: a dependency tree, with the labels of spaCy's English models."""

from typing import NamedTuple

TAGS = (
    *("NN", "NNS", "NNP", "NNPS", "VB", "VBZ", "VBP", "VBD", "VBN", "VBG", "MD", "JJ", "JJR", "JJS"),
    *("RB", "RBR", "RBS", "RP", "DT", "PDT", "CD", "IN", "TO", "CC", "PRP", "PRP$", "POS", "EX"),
    *("WDT", "WP", "WP$", "WRB", "UH", ".", "X"),
)
"""The Penn Treebank's, with one tag for all punctuation and one for anything else."""
LABELS = (
    *("ROOT", "nsubj", "nsubjpass", "csubj", "expl", "dobj", "dative", "attr", "acomp", "oprd", "xcomp"),
    *("ccomp", "advcl", "relcl", "acl", "aux", "auxpass", "neg", "mark", "prep", "agent", "pobj", "pcomp"),
    *("det", "predet", "poss", "case", "amod", "compound", "nmod", "nummod", "quantmod", "appos", "advmod"),
    *("npadvmod", "prt", "conj", "parataxis", "dep", "cc", "preconj", "punct"),
)
LOOSE = frozenset({"cc", "preconj", "punct"})
"""Words with these labels have no head: their place in the sentence says what they join."""
NAME_MARKS = OUTSIDE, OPENS, CONTINUES = "O", "B", "I"
KINDS = ("english", "language", "nonsense")


class Token(NamedTuple):
    text: str
    tag: str
    label: str
    head: int
    """The head's position; -1 for the root and for a loose word. A conjunct hangs on the one before it."""
    name: str = OUTSIDE
    """Whether it opens or continues a proper name."""
