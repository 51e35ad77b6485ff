"""A vocabulary's terms, and how words find them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple
from unicodedata import normalize

from nl2fol.english import inflection
from nl2fol.english.closed_words import ARTICLES

Kind = Literal["class", "role", "individual"]
PORTION = "portion of "
"""Ontologies say this of any stuff, and mean the stuff."""
_WORD = re.compile(r"[^\W_]+[+#]*")
_BE = re.compile("^(?:is|are|be) ")
_LEAST_LIKENESS = 82


class Term(NamedTuple):
    name: str
    """Its symbol in formulas, which no other term has."""
    kind: Kind
    label: str
    """Words that find this term and no other."""
    iri: str = ""


@lru_cache(maxsize=1 << 16)
def key(text: str, kind: Kind = "class") -> str:
    """The same for each way to write a term: without articles, letter case, hyphens or inflection."""
    found = _WORD.findall(normalize("NFKC", text).lower().replace("'s", ""))
    # A last "a" is a letter, as in "vitamin A".
    words = [word for word in found[:-1] if word not in ARTICLES] + found[-1:]
    if kind == "individual":
        return "".join(words)
    if kind == "role" and words:
        first, *rest = _BE.sub("", " ".join(words)).split()
        words = [inflection.base(first), *rest]
    return " ".join(map(inflection.singular, words))


@dataclass
class Vocabulary:
    """Mostly dictionaries of strings, which the cache can hold as JSON and give back quickly."""

    terms: dict[str, tuple[Kind, str, str]] = field(default_factory=dict)
    """By name: the rest of each `Term`."""
    index: dict[str, dict[str, str]] = field(
        default_factory=lambda: {"class": {}, "role": {}, "individual": {}}
    )
    """By kind and key, a name. It is empty where the words fit several terms."""
    ids: dict[str, str] = field(default_factory=dict)
    """By an id such as PO:0009032, a name."""
    related: dict[str, str] = field(default_factory=dict)
    """By the key of a synonym that is inexact or ambiguous, a name to suggest."""
    longest: dict[str, int] = field(default_factory=dict)
    """By the last word of a class's key, the most words that such a key has."""
    phrases: list[tuple[str, list[str], str]] = field(default_factory=list)
    """A table's rows that need the parser: the symbol, its variables and its meaning."""
    verb_phrases: dict[str, list[str]] = field(default_factory=dict)
    """By their last word, the meanings of one variable that hold a preposition, less the variable."""
    domain: str = ""
    """The noun for what everything is."""
    axioms: dict[str, str] = field(default_factory=dict)
    """Lines of `unicode`, by a predicate without which they say nothing; or else by ""."""
    parents: dict[str, str] = field(default_factory=dict)
    """By a class, its asserted superclasses with spaces between them."""
    chained: list[str] = field(default_factory=list)
    """The roles that are transitive or follow from a chain, which OWL reasoners refuse to count."""
    notes: list[str] = field(default_factory=list)
    """What the user should know of the files, such as an import that was not given."""
    unused: int = 0
    """How many logical axioms have no formula here."""

    def term(self, name: str | None) -> Term | None:
        return Term(name, *self.terms[name]) if name else None

    def find(self, text: str, kind: Kind = "class", is_noun: bool = True) -> Term | None:
        """An adjective finds only a label: an initial stage is no "initial", which is a kind of cell."""
        term = self.term(self.index[kind].get(key(text, kind)))
        return term if not term or is_noun or kind != "class" or key(term.label) == key(text) else None

    def above(self, name: str) -> list[str]:
        """The class and its asserted superclasses."""
        found = [name]
        for each in found:
            found += (parent for parent in self.parents.get(each, "").split() if parent not in found)
        return found

    def add(self, wordings: Iterable[tuple[str, str]]) -> None:
        """Pairs of a name and words for it. Words keep the term that an earlier call gave them."""
        found: dict[tuple[Kind, str], str] = {}
        for name, text in wordings:
            kind = self.terms[name][0]
            if found.setdefault((kind, key(text, kind)), name) != name:
                found[kind, key(text, kind)], self.related[key(text)] = "", name
        for (kind, words), name in found.items():
            self.index[kind].setdefault(words, name)
            if kind == "class" and len(each := words.split()) > 1:
                self.longest[each[-1]] = max(self.longest.get(each[-1], 0), len(each))

    def unused_name(self, name: str) -> str:
        """For something new, which must not be taken for a term."""
        is_taken = name in self.terms or any(name == symbol for symbol, _, _ in self.phrases)
        return self.unused_name(f"{name}New") if is_taken else name

    def near(self, text: str) -> Term | None:
        """A term that the words may have meant."""
        from rapidfuzz import fuzz, process

        if name := self.related.get(key(text)):
            return self.term(name)
        found = [
            (best[1], names[best[0]])
            for names in self.index.values()
            if (
                best := process.extractOne(
                    key(text), names.keys(), scorer=fuzz.ratio, score_cutoff=_LEAST_LIKENESS
                )
            )
        ]
        return self.term(max(found)[1]) if found else None

    def iris(self) -> dict[tuple[str, str], str]:
        return {(kind, name): iri for name, (kind, _, iri) in self.terms.items() if iri}
