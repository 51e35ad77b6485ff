"""Predicates and noun phrases, each as a formula. Quantifiers nest in the order of the words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace

from nl2fol.english import closed_words as closed
from nl2fol.english import tree
from nl2fol.english.semantics import policy
from nl2fol.english.semantics.mentions import Mentions, Referent
from nl2fol.english.semantics.names import Names
from nl2fol.english.semantics.pieces import UNFOLD, Folded, Piece
from nl2fol.english.semantics.policy import Place
from nl2fol.english.semantics.scope import all_of, any_of, implies, negated
from nl2fol.english.semantics.spelling import constant
from nl2fol.english.tree import Joined, Name, Negated, Node, Nominal, Parts, Pronoun, Word
from nl2fol.logic.formula import (
    Constant,
    Count,
    Equal,
    Formula,
    Not,
    Term,
    Variable,
    exists,
    for_all,
    free_variables,
)

_MOST_ATOMS = 200
_OF = Word("preposition", ("of",))
_SPEAKERS = {"i": "i", "me": "i", "my": "i", "we": "we", "us": "we", "our": "we", "you": "you", "your": "you"}


Scope = Callable[[Referent, Place], Formula | None]


class Composer(ABC):
    def __init__(self, referred: set[Node], lazy: bool) -> None:
        """With `lazy`, the "them" of "buys books or borrows them" just repeats "books"."""
        self._lazy = lazy
        self.names = Names()
        self.constants: set[str] = set()
        self._mentions = Mentions(referred)
        self._asides: list[Formula] = []
        self._unknowns: dict[str, Variable] = {}
        """In a rule, "you" and the letters x, y and z stand for anything."""
        self._atoms = 0

    def _joined(
        self, node: Joined | Negated, place: Place, read: Callable[[Node, Place], Formula]
    ) -> Formula:
        if isinstance(node, Negated):
            return negated(read(node.member, place._replace(denied=True)))
        members = [read(member, place) for member in node.members]
        if node.connective == "and":
            return all_of(members)
        return any_of(
            members,
            node.connective == "xor"
            or (node.connective == "either" and not (place.denied or place.is_condition)),
        )

    @abstractmethod
    def _statement(self, node: Node, place: Place) -> Formula: ...

    def _predicate(self, node: Node, subject: Referent, place: Place) -> Formula:
        place = place._replace(subject=subject)
        match node:
            case Joined() | Negated():
                return self._joined(node, place, lambda each, inner: self._predicate(each, subject, inner))
            case tree.Clause():
                return self._statement(node, place._replace(gap=subject, supposed=True))
            case tree.IsA(phrase) if not subject.part and subject.term:
                return self._is_a(phrase, subject.term, place)
            case tree.IsA(phrase):
                return self._frame([*subject.part, Word("verb", ("be",))], (phrase,), place)
        copula = [Word("verb", ("be",))] * bool(subject.part and policy.is_state(node.parts))
        return self._frame([*subject.part, *copula], node.parts, place)

    def _is_a(self, phrase: Node, thing: Term, place: Place) -> Formula:
        if isinstance(phrase, Name | Pronoun):  # in "likes everyone but himself", that is the one who likes
            place = (
                place._replace(subject=place.outer)
                if getattr(phrase, "word", "") in closed.REFLEXIVES
                else place
            )
            return self._bound(phrase, place, lambda other, _: Equal(thing, _term(other)))
        if (
            not isinstance(phrase, Nominal)
            or phrase.amount
            or (phrase.determiner == "every" and (phrase.noun or not phrase.modifiers))
        ):
            raise ValueError("it cannot say that one thing is several")
        if phrase.determiner == "the" and phrase.adjectives[:1] == (("only",),):
            kind, other = replace(phrase, adjectives=phrase.adjectives[1:]), self.names.variable()
            alone = for_all([other], implies(self._is_a(kind, other, place), Equal(other, thing)))
            return all_of([self._is_a(kind, thing, place), alone])
        described = self._described(phrase, thing, place, False) or self.names.atom(
            thing, [Word("noun", ("thing",))]
        )
        return negated(described) if phrase.determiner == "no" else described

    def _described(self, nominal: Nominal, thing: Term, place: Place, narrowed: bool) -> Formula | None:
        """That the thing fits the noun phrase. None for "everything"."""
        inner = place._replace(
            subject=Referent(thing),
            outer=place.subject,
            supposed=True,
            denied=False,
            is_condition=place.is_condition or not place.subject,
        )
        noun, adjectives = policy.noun_of(nominal, narrowed), nominal.adjectives
        facts: list[Formula] = []
        if adjectives[:1] == (("other",),) and place.subject and place.subject.term not in (thing, None):
            facts.append(Not(Equal(thing, _term(place.subject))))
            adjectives = adjectives[1:]
        if noun or adjectives:
            owner = nominal.owner
            if owner and place.subject != Referent(thing) and not self._owner(nominal, place):
                owner = place.subject

            def kind(pieces: Sequence[Piece]) -> Formula:
                return all_of(self.names.kind(thing, adjectives, noun, pieces))

            facts.insert(
                0, self._frame([], (*((_OF, owner) if owner else ()), *nominal.complement), inner, kind)
            )
        facts += [self._predicate(each, Referent(thing), inner) for each in nominal.modifiers]
        return all_of(facts) if facts else None

    def _owner(self, nominal: Nominal, place: Place) -> Node:
        """ "his" adds nothing where it means the subject."""
        owner = nominal.owner
        if not (isinstance(owner, Pronoun) and place.subject) or owner.other:
            return owner
        return owner if owner.word in _SPEAKERS and place.subject != self._speaker(owner.word) else None

    def _frame(
        self,
        done: list[Piece],
        rest: Parts,
        place: Place,
        make: Callable[[list[Piece]], Formula] | None = None,
    ) -> Formula:
        """Spread lists, and bind each object or fold it into the name, from left to right."""
        if not rest:
            self._atoms += 1
            if self._atoms > _MOST_ATOMS:
                raise ValueError("its lists multiply into too long a formula")
            return (
                make(done) if make else self.names.atom(place.subject.term if place.subject else None, done)
            )
        part, rest = rest[0], rest[1:]
        match part:
            case Word() | Folded():
                return self._frame([*done, part], rest, place, make)
            case Referent():
                return self._frame([*done, *_pieces(part)], rest, place, make)
            case tuple():
                return self._frame(done, part + rest, place, make)
            case Joined() | Negated():
                if policy.is_opaque(done) and isinstance(part, Joined) and part.connective == "or":
                    part = Joined("and", part.members)  # "without salt or sugar"
                return self._joined(
                    part, place, lambda each, inner: self._frame(done, (each, *rest), inner, make)
                )
            case Nominal() if referent := self._earlier(part):
                return self._frame([*done, *_pieces(referent)], rest, place, make)
            case Nominal() if part not in self._mentions.referred and policy.folds(part, done, rest):
                self._mentions.add(part, None, False)
                owner = self._owner(part, place)
                inside = (*((_OF, owner) if owner else ()), *part.complement)
                formula = self._frame(
                    [*done, policy.folded(part, done, bool(part.owner) and not owner)],
                    (*inside, UNFOLD, *rest),
                    place,
                    make,
                )
                return negated(formula) if policy.denies(part, done) else formula
            case Pronoun(word) if word in closed.PRONOUNS and word not in _SPEAKERS:
                if self._lazy and (again := self._mentions.repeated(part)):
                    return self._frame(done, (again, *rest), place, make)
                referent = self._mentions.of_pronoun(part, place.subject, not policy.is_embedded(done))
                return self._frame([*done, *_pieces(referent)], rest, place, make)
        indefinite = (
            isinstance(part, Nominal) and part.determiner != "the" and part not in self._mentions.referred
        )
        if indefinite and policy.is_opaque(done):  # "without a ticket that is valid" denies every one
            part = replace(part, determiner="every")
        return self._bound(
            part, place, lambda each, inner: self._frame([*done, *_pieces(each)], rest, inner, make)
        )

    def _earlier(self, nominal: Nominal) -> Referent | None:
        plain = nominal.determiner in ("the", "these") and nominal.noun and not nominal.tail
        return self._mentions.of_definite(nominal) if plain else None

    def _bound(self, phrase: Node, place: Place, scope: Scope) -> Formula:
        """`scope`, said of whatever the noun phrase picks out."""
        match phrase:
            case Joined() | Negated():
                return self._joined(phrase, place, lambda each, inner: self._bound(each, inner, scope))
            case tree.Only(inner):
                return self._only(inner, place, scope)
            case tree.Gap():
                referent = place.gap
            case Name(words, asides):
                referent = self._named(phrase, words, place)
                self._asides += [self._predicate(each, referent, Place()) for each in asides]
            case Pronoun(word) if word in closed.REFLEXIVES:
                referent = place.subject
            case Pronoun(word) if word in _SPEAKERS:
                referent = self._speaker(word)
            case Pronoun():
                referent = self._mentions.of_pronoun(phrase, place.subject, place.subject is not None)
            case _:
                again = (
                    place.conditional
                    and not (place.subject or place.supposed)
                    and phrase.determiner in ("", "a")
                )
                if not (referent := self._mentions.of_repetition(phrase) if again else self._earlier(phrase)):
                    return self._nominal(phrase, place, scope)
        if not referent or not (formula := scope(referent, place)):
            raise ValueError("it cannot tell what the sentence is about")
        return formula

    def _speaker(self, word: str) -> Referent:
        return Referent(self._unknowns.get(_SPEAKERS[word]) or Constant(_SPEAKERS[word]))

    def _named(self, phrase: Node, words: Sequence[str], place: Place) -> Referent:
        name: Term = constant(words)
        if not (unknown := self._unknowns.get(name.name)):
            self.constants.add(name.name)
        name = unknown or name
        self._mentions.add(phrase, Referent(name), place.subject is None)
        return Referent(name)

    def _only(self, phrase: Node, place: Place, scope: Scope) -> Formula:
        members = phrase.members if isinstance(phrase, Joined) else (phrase,)
        thing = self.names.variable()
        self._mentions.add(phrase, Referent(thing), place.subject is None)
        chosen = scope(Referent(thing), place._replace(supposed=True))
        named = [each for each in members if not isinstance(each, Nominal) or policy.definite_words(each)]

        def fits(member: Node) -> Formula:
            if member in named:
                return self._bound(member, place, lambda other, _: Equal(thing, _term(other)))
            return self._is_a(member, thing, place)

        kinds = [*map(fits, members)]
        only = for_all([thing], implies(chosen, any_of(kinds, False) if kinds[1:] else kinds[0]))
        return all_of([self._bound(phrase, place, scope), only]) if len(named) == len(members) else only

    def _nominal(self, nominal: Nominal, place: Place, scope: Scope) -> Formula:
        is_subject = place.subject is None
        if words := policy.definite_words(nominal, is_subject):
            referent = self._named(nominal, words, place)
            if fact := self._described(nominal, _term(referent), Place(), False):
                self.names.meanings += [fact] * (not free_variables(fact))
            if (
                fact and not free_variables(fact) and (nominal.owner or nominal.complement)
            ):  # there is only one
                other = self.names.variable()
                alike = self._described(nominal, other, Place(), False)
                self.names.meanings.append(for_all([other], implies(alike, Equal(other, _term(referent)))))
            self._asides += [self._predicate(each, referent, Place()) for each in nominal.asides]
            return _needed(scope(referent, place))
        if is_subject and (whole := policy.whole_of(nominal)):  # "its price is high": `PriceIsHigh(x)`
            part = (*(Word("adjective", each) for each in nominal.adjectives), Word("noun", nominal.noun))
            return self._bound(
                whole, place, lambda each, inner: scope(Referent(each.term, each.part + part), inner)
            )
        if wider := policy.linked(nominal):
            return self._bound(wider[0], place, lambda one, inner: self._nominal(wider[1](one), inner, scope))
        quantifier = policy.quantifier(nominal, nominal in self._mentions.referred, place)
        return self._quantified(nominal, quantifier, place, scope)

    def _quantified(self, nominal: Nominal, quantifier: str, place: Place, scope: Scope) -> Formula:
        thing = self.names.variable()
        self._mentions.add(nominal, Referent(thing), place.subject is None)
        narrowed = place.conditional and nominal in self._mentions.referred
        kind = self._described(
            nominal,
            thing,
            place,
            narrowed
            or bool(place.gap)
            or (place.sorts and not place.subject and nominal.noun == ("people",) and quantifier == "every"),
        )
        said = [self._predicate(each, Referent(thing), place) for each in nominal.asides]
        if nominal.examples:
            listed = (
                replace(nominal.examples, connective="and") if isinstance(nominal.examples, Joined) else None
            )
            example = tree.Clause(listed or nominal.examples, tree.IsA(replace(nominal, determiner="a")))
            self._asides.append(self._statement(example, Place()))
        if said and quantifier not in ("every", "some"):
            raise ValueError("it cannot tell what the words between the commas are said of")
        said += filter(
            None, [scope(Referent(thing), place._replace(denied=quantifier == "no" or place.denied))]
        )
        if quantifier == "every":
            return for_all([thing], implies(kind, all_of(said)))
        if quantifier == "no" and place.subject is None:
            return for_all([thing], implies(kind, negated(all_of(said))))
        body = all_of([each for each in (kind, *said) if each] or [_needed(None)])
        if quantifier == "count":
            assert nominal.count
            return Count(*nominal.count, thing, body)
        return negated(exists([thing], body)) if quantifier == "no" else exists([thing], body)


def _needed(formula: Formula | None) -> Formula:
    if formula is None:
        raise ValueError("it says nothing that a formula could hold")
    return formula


def _term(referent: Referent) -> Term:
    if referent.part or not referent.term:
        raise ValueError("it cannot tell what a pronoun refers to")
    return referent.term


def _pieces(referent: Referent) -> list[Piece]:
    term = _term(Referent(referent.term))
    return [*referent.part, _OF, term] if referent.part else [term]
