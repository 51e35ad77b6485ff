"""The part of an ontology that bears on a problem."""

from collections.abc import Iterable

from nl2fol.logic.formula import Formula, atoms
from nl2fol.logic.notations import parse
from nl2fol.reasoning.relevance import settled_by
from nl2fol.vocabulary.terms import Vocabulary


def axioms_for(vocabulary: Vocabulary, predicates: Iterable[str]) -> list[Formula]:
    """All the other axioms are true where every other predicate is empty, so they can change no answer."""
    fresh = ["", *predicates]
    filled, seen = {*fresh}, set[str]()
    waiting: list[Formula] = []
    taken: list[Formula] = []
    while fresh:
        texts = {text for name in fresh for text in vocabulary.axioms.get(name, "").splitlines()} - seen
        seen |= texts
        asked, waiting, fresh = [*waiting, *map(parse, sorted(texts))], [], []
        for axiom in asked:
            is_idle = (
                settled_by(axiom, True, lambda name, value: not value and name not in filled) is not None
            )
            (waiting if is_idle else taken).append(axiom)
            fresh += (
                () if is_idle else (atom.predicate for atom in atoms(axiom) if atom.predicate not in filled)
            )
            filled.update(fresh)
    return taken


def classes_below(vocabulary: Vocabulary, names: Iterable[str]) -> list[str]:
    """Those of these names that are its classes, and then all their asserted subclasses."""
    children: dict[str, list[str]] = {}
    for child, parents in vocabulary.parents.items():
        for parent in parents.split():
            children.setdefault(parent, []).append(child)
    found = [name for name in dict.fromkeys(names) if vocabulary.terms.get(name, ("",))[0] == "class"]
    seen = {*found}
    for name in found:
        found += (new := [child for child in children.get(name, ()) if child not in seen])
        seen.update(new)
    return found
