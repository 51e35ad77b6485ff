"""What the user's ontology adds to a problem."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from nl2fol.logic.description import first_order
from nl2fol.logic.formula import Formula, atoms
from nl2fol.questions.lines import Claim, Reading

if TYPE_CHECKING:
    from nl2fol.vocabulary.terms import Vocabulary


class Background(NamedTuple):
    axioms: tuple[Formula, ...] = ()
    classes: tuple[tuple[str, str], ...] = ()
    """For `check`: the name and the label of each class that the lines could leave empty."""


def background(vocabulary: "Vocabulary", premises: Iterable[Claim], conclusion: Claim | None) -> Background:
    from nl2fol.vocabulary.modules import axioms_for, classes_below

    names = [name for claim in (*premises, conclusion) if claim for name in _predicates(claim)]
    below = [] if conclusion else classes_below(vocabulary, names)
    labels = tuple((name, vocabulary.terms[name][1]) for name in below)
    return Background(tuple(axioms_for(vocabulary, [*names, *below])), labels)


def _predicates(claim: Claim) -> Iterator[str]:
    if isinstance(claim, str):  # not parsed yet, and `dl` starts a role in lower case
        yield from (word[0].upper() + word[1:] for word in re.findall(r"\w+", claim))
    elif isinstance(claim, Reading):
        meanings: list[Formula] = []
        with suppress(ValueError):  # the sentence is refused later
            meanings += (each for analysis in claim.analyses for each in analysis.glossary.meanings)
        for formula in filter(None, (claim.formula, *claim.readings, *meanings)):
            yield from _predicates(formula)
    else:
        yield from (atom.predicate for atom in atoms(first_order(claim)))
