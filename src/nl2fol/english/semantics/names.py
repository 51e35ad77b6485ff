"""Atoms, and the meanings that tie a long name to its parts."""

from collections.abc import Sequence
from itertools import count, groupby

from nl2fol.english import closed_words as closed
from nl2fol.english import lexicon
from nl2fol.english.inflection import base, is_gerund, is_participle, singular
from nl2fol.english.semantics.pieces import BY, UNFOLD, Folded, Piece, active, end_of, in_order, outer
from nl2fol.english.semantics.scope import all_of, any_of, negated
from nl2fol.english.semantics.spelling import constant, spelling, spelt
from nl2fol.english.tree import Word
from nl2fol.english.words import Words
from nl2fol.logic.formula import (
    Count,
    Equal,
    Formula,
    Iff,
    Implies,
    Not,
    Term,
    Variable,
    exists,
    for_all,
)

_CAN, _BE = Word("modal", ("can",)), Word("infinitive", ("be",))
_ABOUT, _OF, _WITHOUT = (Word("preposition", (word,)) for word in ("about", "of", "without"))
_DEPENDENT = closed.NOT_QUITE | closed.RELATIVE | {"and", "or"}
_HAVE = Word("verb", ("have",))
_LOCATED = (Word("adjective", ("located",)), Word("adjective", ("situated",)))


class Names:
    """Makes the atoms of one sentence, and collects what their names mean."""

    def __init__(self) -> None:
        self.meanings: list[Formula] = []
        self._explained: set[tuple[str, int]] = set()
        self._numbers = count()

    def variable(self) -> Variable:
        return Variable(str(next(self._numbers)))

    def kind(
        self, thing: Term, adjectives: Sequence[Words], noun: Words, rest: Sequence[Piece]
    ) -> list[Formula]:
        """That a thing is what a noun and its adjectives say."""
        if adjectives and "or" in adjectives[0]:  # "a red or blue ball" is a red ball or a blue one
            choices = [
                tuple(run) for links, run in groupby(adjectives[0], ("or", ",").__contains__) if not links
            ]
            if choices[1:]:
                kinds = (self.kind(thing, (choice, *adjectives[1:]), noun, rest) for choice in choices)
                return [any_of([*map(all_of, kinds)], False)]
        apart = 0
        while apart < len(adjectives) and (
            not noun or (_stands_alone(adjectives[apart]) and not _classifies(adjectives[apart]))
        ):
            apart += 1
        atoms = [self.atom(thing, [Word("adjective", each)]) for each in adjectives[:apart]]
        if noun:
            front = [Word("adjective", each) for each in adjectives[apart:]]
            atoms.append(self.atom(thing, [*front, Word("noun", noun), *rest]))
        return atoms

    def atom(self, subject: Term | None, pieces: Sequence[Piece]) -> Formula:
        subject, pieces = active(subject, list(pieces))
        pieces = in_order(pieces)
        atom = spelt(subject, pieces)
        if subject and (atom.predicate, len(atom.terms)) not in self._explained:
            self._explained.add((atom.predicate, len(atom.terms)))
            general: list[Piece] = [self.variable() if isinstance(each, Term) else each for each in pieces]
            self._explain(self.variable(), general)
        # "must not" denies the whole phrase, so its atom is denied once more: see `scope.negated`.
        return Not(atom) if _is_forbidding(pieces) else atom

    def _explain(self, subject: Variable, pieces: list[Piece]) -> None:
        atom = spelt(subject, pieces)
        variables = [each for each in atom.terms if isinstance(each, Variable)]

        def note(connective: type[Iff | Implies], other: Formula) -> None:
            self.meanings.append(for_all(variables, connective(atom, other)))

        words = [each for each in pieces if isinstance(each, Word) and each.words]
        first = pieces[0]
        if _is_forbidding(pieces):
            for modal in ("must", "may"):
                note(Implies, Not(self.atom(subject, [Word("modal", (modal,)), *pieces[1:]])))
            return
        done = pieces[2:] if pieces[1:2] == [_BE] else pieces[1:]
        if first == _CAN and done and isinstance(done[0], Word):  # what a thing does, it can do
            self.meanings.append(for_all(variables, Implies(self.atom(subject, done), atom)))
        if any(
            each.kind == "infinitive" or (each.kind == "verb" and base(each.words[0]) in closed.WISHES)
            for each in words
        ):
            return
        if _WITHOUT in words:
            match pieces:
                case [Word("verb"), *_, preposition, Folded(), _] if preposition == _WITHOUT:
                    lacks = Not(self.atom(subject, [_HAVE, *pieces[-2:]]))
                    note(Iff, all_of([self.atom(subject, pieces[:-3]), lacks]))
            return
        if isinstance(first, Word) and len(pieces) == 1 and first.words[0].startswith("non-"):
            if len(first.words) == 1:
                note(Iff, negated(self.atom(subject, [Word(first.kind, (first.words[0][4:],))])))
            return
        if (unfolded := self._unfolded(subject, pieces)) is not None:
            note(*unfolded)
        if first in _LOCATED and pieces[1:] and isinstance(pieces[1], Word):
            note(Iff, self.atom(subject, pieces[1:]))
        elif isinstance(first, Word) and first.kind == "adjective" and _is_passive(pieces):
            agent = self.variable()
            active = self.atom(subject, [*pieces, BY, agent])
            self.meanings.append(for_all([agent, *variables], Implies(active, atom)))
        match pieces:
            case [Word(words=("different" | "distinct",)), Word(words=("from",)), Variable() as other]:
                note(Implies, Not(Equal(subject, other)))
            case [Word("adjective", (word,)), *rest] if is_gerund(word) and all(
                getattr(each, "kind", "") != "noun" or each == UNFOLD for each in rest
            ):
                note(Iff, self.atom(subject, [Word("verb", (word,)), *rest]))
            case [Word("noun", (word, noun))] if "adj" in lexicon.readings(
                word
            ):  # it may also be tagged apart
                apart = all_of(self.kind(subject, [(word,)], (noun,), ()))
                if apart != atom:
                    meaning = Iff(atom, apart) if _is_kind((word, noun)) else Implies(apart, atom)
                    self.meanings.append(for_all(variables, meaning))
            case [Word("noun"), Word(words=("of",)), Variable() as owner]:
                note(Implies, self.atom(owner, [_HAVE, subject]))
        if _is_described_noun(pieces) or (
            isinstance(first, Word) and first.kind == "noun" and pieces[1:2] == [_ABOUT]
        ):
            note(Iff, all_of([self.atom(subject, pieces[:1]), self.atom(subject, pieces[1:])]))
        elif shorter := _shortened(pieces):
            note(Implies, self.atom(subject, shorter))

    def _unfolded(self, subject: Term, pieces: list[Piece]) -> tuple[type[Iff | Implies], Formula] | None:
        """`OwnsDog(x)` is `∃y (Dog(y) ∧ Owns(x, y))`."""
        found = next(((at, each) for at, each in enumerate(pieces) if isinstance(each, Folded)), None)
        if not found:
            return None
        start, folded = found
        end = end_of(pieces, start)
        inside, thing = pieces[start + 1 : end - 1], self.variable()
        inside = [_OF, subject, *inside] if folded.own else inside
        if not folded.noun or (folded.amount and not folded.number):
            return None
        if folded.mass and not inside:
            name = constant(spelling(folded, False))
            self.meanings += self.kind(name, folded.adjectives, folded.noun, ())
            named = self.atom(subject, [*pieces[:start], name, *pieces[end:]])
            atom = spelt(subject, pieces)
            self.meanings.append(
                for_all([each for each in atom.terms if isinstance(each, Variable)], Iff(atom, named))
            )
        relation = self.atom(subject, [*pieces[:start], thing, *pieces[end:]])
        body = all_of([*self.kind(thing, folded.adjectives, folded.noun, inside), relation])
        return (
            (Implies, Count("≥", folded.number, thing, body))
            if folded.number
            else (Iff, exists([thing], body))
        )


def _classifies(adjective: Words) -> bool:
    """Whether it is likely to form a fixed term with its noun: "electric car", "social worker"."""
    word = adjective[-1].rpartition("-")[2]
    classes = lexicon.readings(word)
    if word.isdigit() or (classes and "adj" not in classes and not (is_participle(word) or word == "polish")):
        return True
    return word.endswith(("al", "ic", "ar", "ary", "ory", "ive", "ing"))


def _stands_alone(adjective: Words) -> bool:
    """Whether a thing that is "adjective noun" is both, each by itself."""
    superlative = adjective[-1].endswith("est") and lexicon.lemma(adjective[-1], "adj") != adjective[-1]
    return not (superlative or _DEPENDENT.intersection(adjective))


def _is_described_noun(pieces: Sequence[Piece]) -> bool:
    kinds = [each.kind if isinstance(each, Word) and each.words else "" for each in pieces]
    first = pieces[0]
    front = kinds[: kinds.index("noun")] if "noun" in kinds else []
    return (
        {*front} == {"adjective"}
        and "verb" not in kinds
        and isinstance(first, Word)
        and _stands_alone(first.words)
    )


def _is_forbidding(pieces: Sequence[Piece]) -> bool:
    return isinstance(first := pieces[0], Word) and first.kind == "modal" and first.words[-1] == "not"


def _is_passive(pieces: Sequence[Piece]) -> bool:
    first, rest = pieces[0], pieces[1:]
    named = any(isinstance(each, Word) and each.kind == "noun" and each.words for each in rest)
    return isinstance(first, Word) and is_participle(first.words[-1]) and BY not in rest and not named


def _shortened(pieces: list[Piece]) -> list[Piece] | None:
    """What follows when the last circumstance, or a noun's first describing word, is left out."""
    first, last = pieces[0], pieces[-1]
    if not isinstance(first, Word):
        return None
    nouns = [at for at in outer(pieces) if isinstance(word := pieces[at], Word) and word.kind == "noun"]
    if nouns and last is pieces[nouns[0]]:
        if not closed.NOT_QUITE.isdisjoint(first.words) or (
            not nouns[0] and {"and", "or", "of"}.intersection(first.words)
        ):
            return None

        return pieces[1:] if nouns[0] else [Word("noun", first.words[1:])] if _is_kind(first.words) else None
    if nouns:
        return (
            pieces[: nouns[0] + 1] if isinstance(pieces[nouns[0] + 1], Word) and _is_whole(pieces) else None
        )
    if first.kind != "verb" and not (first.kind == "adjective" and is_participle(first.words[-1])):
        return None
    if isinstance(last, Word) and last.kind == "adverb":
        plain = (
            len(last.words) == 1 and last.words[0].endswith("ly") and last.words[0] not in closed.NOT_QUITE
        )
        return pieces[:-1] if plain else None
    starts = outer(pieces)
    if len(starts) > 2 and isinstance(word := pieces[starts[-2]], Word) and not isinstance(last, Word):
        return pieces[: starts[-2]] if word.words[0] in closed.CIRCUMSTANCES else None
    if len(starts) > 3 and isinstance(word := pieces[starts[-2]], Word) and last == UNFOLD:
        return pieces[: starts[-2]] if word.words[0] in closed.CIRCUMSTANCES else None
    return None


def _is_kind(compound: Words) -> bool:
    head = singular(compound)[-1]
    return len(compound) > 1 and (head in closed.KINDS or head.endswith(("er", "or", "ist", "ian")))


def _is_whole(pieces: list[Piece]) -> bool:
    """Whether a noun has only its complement after it, and no verb of which it is the subject."""
    return all(each.kind in ("noun", "preposition") for each in pieces[1:] if isinstance(each, Word))
