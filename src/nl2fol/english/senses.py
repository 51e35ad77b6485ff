"""WordNet's synonyms, kinds and opposites.

A row has a word, its class and its commonest senses; or a sense, those that it is a kind of, and its
opposites. `scripts/wordnet_senses.py` builds the table, and the licence is in wordnet_licence.txt.
"""

from functools import lru_cache
from pathlib import Path

from nl2fol.english.wordnet import WordClass, row

TABLE = Path(__file__).with_name("senses.tsv.gz")
MOST = 3
"""Senses of one word. Rarer ones would connect almost any two words."""


def of(word: str, word_class: WordClass) -> list[str]:
    return "".join(row(TABLE, word, word_class)).split()


@lru_cache(maxsize=1 << 14)
def above(sense: str) -> frozenset[str]:
    """The sense, and all that it is a kind of."""
    found = [sense]
    for each in found:
        found += [parent for parent in "".join(row(TABLE, f"#{each}")[:1]).split() if parent not in found]
    return frozenset(found)


def opposed(sense: str) -> set[str]:
    return {other for each in above(sense) for other in "".join(row(TABLE, f"#{each}")[1:]).split()}
