"""From a meaning to a class axiom: the back end for description logic.

A part that no class can hold is left out, and named, where the axiom is then only weaker than the sentence.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from nl2fol.english import closed_words as closed
from nl2fol.english import inflection, wordnet
from nl2fol.english import meaning as m
from nl2fol.english.meaning import said, text_of
from nl2fol.english.spelling import predicate_name
from nl2fol.english.words import Word
from nl2fol.logic import description as dl
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.notations.iris import label
from nl2fol.models.codings.faithfulness import NO_DEFINITION
from nl2fol.vocabulary.terms import Kind, Vocabulary
from nl2fol.vocabulary.units import plain_head

Held = tuple[m.Quantified, ...]
"""Quantifiers on their way down to the predication that links their referent to the subject."""
_LONGEST_NAME = 8
"""Words. A longer one hides a clause."""
_NO_CLASS = "description logic cannot say this of a class"


@dataclass
class Classes:
    """Writes one axiom. With `exact`, a method gives a class that means just what the words do, or raises."""

    vocabulary: Vocabulary
    background: Sequence[m.Meaning]
    left_out: list[Word] = field(default_factory=list)

    def axiom(self, meaning: m.Meaning, equivalent: bool, term: dl.Concept | None = None) -> dl.Axiom:
        """`term` takes the place of the sentence's subject."""
        subject, kind, body = self._sides(meaning)
        if isinstance(meaning, m.Quantified) and meaning.word == "only":
            kind, body = body, kind
        if isinstance(body, m.Conditional):
            if body.word == "iff":
                whole = self.concept(m.all_of([kind, body.condition]), subject, True)
                return dl.Equivalent(self.concept(m.all_of([kind, body.main]), subject, True), whole)
            condition, body = (body.condition, body.main)[:: 1 if body.word == "if" else -1]
            kind = m.all_of([kind, condition])
        left = term or self.concept(kind, subject, True)
        if equivalent and isinstance(left, dl.Named) and not isinstance(body, m.Negation):
            with suppress(Inexpressible):
                whole = self.concept(body, subject, True)
                if not (isinstance(whole, dl.Named) and whole.name in self.vocabulary.above(left.name)):
                    return dl.Equivalent(left, whole)
        if (right := self.concept(body, subject, False)) in (dl.Top(), left):
            raise Inexpressible(_NO_CLASS)
        return dl.SubClass(left, right)

    def _sides(self, meaning: m.Meaning) -> tuple[m.Term, m.Meaning, m.Meaning]:
        if isinstance(meaning, m.Quantified) and meaning.word != "some" and not meaning.count:
            return meaning.referent, meaning.restrictor, meaning.scope
        # "Bronze" and "the owl" speak of a kind.
        things = {
            term for each in m.within(meaning) for term in m.own_terms(each) if isinstance(term, m.Individual)
        }
        first = min(things, key=lambda each: each.words[0].start, default=None)
        if first and first.words[0].start <= min((word.start for word in _words(meaning)), default=-1):
            name = text_of(first.words)
            is_proper = " " in name or wordnet.has(name, "n", wordnet.PROPER) or wordnet.gender(name)
            if not self._finds(first.words, "individual") and (
                self._description(first) or self._finds(first.words) or not is_proper
            ):
                return first, self._quantifier(first, ()).restrictor, meaning
        raise Inexpressible(NO_DEFINITION)

    def _description(self, thing: m.Individual) -> m.Meaning | None:
        for description in self.background:
            nouns = (each for each in m.within(description) if isinstance(each, m.Predication))
            if any(each.subject == thing and each.word_class == "noun" for each in nouns):
                return description
        return None

    def concept(self, meaning: m.Meaning, subject: m.Term, exact: bool, held: Held = ()) -> dl.Concept:
        held = tuple(each for each in held if _mentions(meaning, each.referent))
        match meaning:
            case m.Junction("and", members):
                shared = any(sum(_mentions(member, each.referent) for member in members) > 1 for each in held)
                _require(not shared or (not exact and all(map(_is_plain, held))))
                return _all(
                    self._or_nothing(each, subject, exact, held) for each in self._named_together(members)
                )
            case m.Junction(word, members):
                _require(all(map(_is_plain, held)))
                options = [self.concept(each, subject, exact and word == "or", held) for each in members]
                _require(dl.Top() not in options and (word == "or" or not exact))
                return _any([*dict.fromkeys(options)])
            case m.Negation(m.Modal("can" | "leave", _, content, hedge=())) if not held and not exact:
                return dl.Complement(self.concept(content, subject, True))
            case m.Negation(content) if not held:
                return dl.Complement(self.concept(content, subject, True))
            case m.Modal(content=content) if not exact and meaning.modality in (
                "can",
                "may",
                "might",
                "leave",
            ):
                return self._possible(self.concept(content, subject, False, held), meaning)
            case m.Quantified():
                return self._quantified(meaning, subject, exact, held)
            case m.Predication():
                return self._predication(meaning, subject, exact, held)
        raise Inexpressible(_NO_CLASS)

    def _or_nothing(self, meaning: m.Meaning, subject: m.Term, exact: bool, held: Held) -> dl.Concept:
        try:
            return self.concept(meaning, subject, exact, held)
        except Inexpressible:
            _require(not exact)
            self.left_out += _words(meaning)
            return dl.Top()

    def _possible(self, concept: dl.Concept, meaning: m.Meaning) -> dl.Concept:
        """`≥0` is true of everything: it records "can" and "usually" and claims nothing."""
        parts = concept.operands if isinstance(concept, dl.Intersection) else (concept,)
        _require(
            all(isinstance(each, dl.Some) and each.role not in self.vocabulary.chained for each in parts)
        )
        self.left_out += _words(meaning)
        return _all(
            dl.Cardinality("≥", 0, each.role, each.filler) for each in parts if isinstance(each, dl.Some)
        )

    def _named_together(self, members: Sequence[m.Meaning]) -> list[m.Meaning]:
        """An adjective joins the name of the noun after it, unless the vocabulary knows the noun."""
        found: list[m.Meaning] = []
        for member in members:
            noun = m.within(member)[-1] if isinstance(member, m.Quantified) else member
            while found and isinstance(noun, m.Predication) and noun.word_class == "noun":
                words = _attribute(found[-1], noun.subject)
                if not words or not 0 <= words[-1].start < noun.head[0].start:
                    break
                wider = replace(noun, modifiers=(m.Modifier(words, "gradable"), *noun.modifiers))
                if not self._finds(_own_words(wider)) and (self._finds(noun.head) or self._is_role(noun)):
                    break
                member = m.rebuilt(member, lambda each, old=noun, new=wider: new if each is old else each)  # type: ignore[misc]
                noun, found = wider, found[:-1]
            found.append(member)
        return found

    def _quantified(self, some: m.Quantified, subject: m.Term, exact: bool, held: Held) -> dl.Concept:
        parts = [*m.conjuncts(some.restrictor), *(m.conjuncts(some.scope) if some.word == "some" else ())]
        links = [each for each in parts if _mentions(each, subject)]
        kind = m.all_of(each for each in parts if each not in links)
        _require(not any(_mentions(kind, each.referent) for each in held))
        if some.word == "some":
            _require(bool(links) and (_is_plain(some) or all(map(_is_plain, held))))
            return self.concept(m.all_of(links), subject, exact, (*held, replace(some, restrictor=kind)))
        _require(not held)
        if some.word == "only":
            _require(not links)
            return self.concept(some.scope, subject, True, (some,))
        if isinstance(some.scope, m.Negation) and not links:  # "has no wings"
            return self.concept(
                m.Negation(replace(some, word="some", scope=some.scope.content)), subject, exact
            )
        _require(bool(links) and not _mentions(some.scope, subject))  # "whose walls are thick"
        odd = replace(some, word="some", scope=m.negated(some.scope))
        return dl.Complement(self._quantified(odd, subject, True, ()))

    def _predication(self, meaning: m.Predication, subject: m.Term, exact: bool, held: Held) -> dl.Concept:
        _require(
            not meaning.past
            and not any(
                each.kind == "unreal" and each.words[0].text in closed.HEDGES for each in meaning.modifiers
            )
        )
        hedges = [part for part in meaning.parts if getattr(part.pieces[0], "text", "") in closed.HEDGES]
        if hedges:
            _require(not exact)
            rest = replace(meaning, parts=tuple(part for part in meaning.parts if part not in hedges))
            return self._possible(self._predication(rest, subject, False, held), meaning)
        examples = [part for part in meaning.parts if part.role == "example"]
        meaning = replace(meaning, parts=tuple(part for part in meaning.parts if part not in examples))
        if meaning.word_class == "noun" and meaning.subject != subject:  # "whose wall"
            _require(
                [part.role for part in meaning.parts if subject in part.pieces] == ["owner"]
                and len(meaning.parts) == 1
            )
            owned = [
                replace(each, restrictor=m.all_of([replace(meaning, parts=()), each.restrictor]))
                for each in held
            ]
            return self._restriction(said("have"), meaning.subject, exact, (*owned,))
        head, parts = _seen_from(meaning, subject)
        objects = [part for part in parts if _term(part)]
        _require(
            not any(
                subject in part.pieces or sum(not isinstance(each, Word) for each in part.pieces) > 1
                for part in parts
            )
        )
        if meaning.word_class == "noun" and not self._is_role(meaning):
            return self._noun(meaning, exact, held)
        if not objects:
            words = (*head, *_part_words(parts))
            _require(
                meaning.word_class != "phrase" and closed.LOGICAL.isdisjoint(word.text for word in words)
            )
            return (
                dl.Some(self._name(words, "role"), dl.Top())
                if meaning.word_class == "verb"
                else dl.Named(self._name(words, is_noun=False))
            )
        _require(
            all(
                part.pieces[-1] == _term(part)
                and not (part.firm and part.role == "theme" and text_of(head) in closed.WISHES)
                for part in objects
            )
        )
        return self._relation(head, parts, exact, held)

    def _relation(self, head: m.Words, parts: list[m.Part], exact: bool, held: Held) -> dl.Concept:
        """One role to the last object, or, where that would hide a known term, one role to each."""
        *earlier, last = objects = [part for part in parts if _term(part)]
        spelt = [part for part in parts if part is not last]
        try:
            _require(parts[-1] is last)
            whole = (
                *head,
                *(word for part in spelt for word in self._spelt(part, held)),
                *_part_words([last]),
            )
            shorter = self._finds((*head, *_part_words([last])), "role") and not self._finds(whole, "role")
            if not (shorter and not exact and not any(part.firm for part in spelt)):
                return self._restriction(whole, _term(last), exact, held)
        except Inexpressible:
            _require(not exact and all(map(_is_plain, held)))
        _require(not any(part.firm and earlier for part in objects))
        firm = _part_words(part for part in parts if part.firm and part not in objects)
        self.left_out += _part_words(part for part in parts if not part.firm and part not in objects)
        # With its object gone, a verb says another thing: "gives rise to" is not "gives to".
        kept = [part for part in objects if part.role == "theme"] or objects
        self.left_out += [
            word for part in objects if part not in kept for word in self._all_words(part, held)
        ]
        return _all(
            self._restriction((*head, *firm, *_part_words([part])), _term(part), False, held) for part in kept
        )

    def _noun(self, meaning: m.Predication, exact: bool, held: Held) -> dl.Concept:
        own = _own_words(meaning)
        is_narrower = not self._finds(own) and all(each.kind != "unreal" for each in meaning.modifiers)
        if is_narrower and not exact and len(own) > _LONGEST_NAME:
            self.left_out += own[: -len(meaning.head)]
            own = meaning.head
        kind: dl.Concept = dl.Named(self._name(own))
        if is_narrower and self._finds(meaning.head):
            kind = _all([dl.Named(self._name(meaning.head)), kind])
        if not meaning.parts:
            return kind
        try:
            whole = (*own, *(word for part in meaning.parts for word in self._spelt(part, held)))
            named = dl.Named(self._name(whole))
            return _all([kind, named]) if self._finds(meaning.head) and not self._finds(whole) else named
        except Inexpressible:
            objects = [part for part in meaning.parts if _term(part) == part.pieces[-1]]
            _require(
                not any(part.firm for part in meaning.parts)
                and (not exact or objects == [*meaning.parts][:1] == [*meaning.parts])
            )
        self.left_out += _part_words(part for part in meaning.parts if part not in objects)
        links = [
            self._restriction((*meaning.head, *_part_words([part])), _term(part), exact, held)
            for part in objects
        ]
        return _all([kind, *links])

    def _is_role(self, noun: m.Predication) -> bool:
        """Whether it is one such as "part of"."""
        if len(noun.parts) != 1 or not _term(noun.parts[0]) or noun.modifiers:
            return False
        words = (*noun.head, *_part_words(noun.parts))
        return text_of(words) == "part of" or self._finds(words, "role")

    def _restriction(self, role: m.Words, term: m.Term | None, exact: bool, held: Held) -> dl.Concept:
        _require(term is not None and closed.LOGICAL.isdisjoint(word.text for word in role))
        name, some = self._name(role, "role"), self._quantifier(term, held)
        _require(all(_is_plain(each) or each is some for each in held))
        is_bounded = some.count and some.count[0] != "≥"
        filler = self._or_nothing(some.restrictor, some.referent, bool(exact or is_bounded), ())
        if some.word == "only":
            return dl.Only(name, filler)
        if some.count and name in self.vocabulary.chained:
            _require(not exact and some.count[0] != "≤" and some.count[1] > 0)
            self.left_out += (each for each in some.determiner if isinstance(each, Word))
            return dl.Some(name, filler)
        return dl.Cardinality(*some.count, name, filler) if some.count else dl.Some(name, filler)

    def _quantifier(self, term: m.Term | None, held: Held) -> m.Quantified:
        """In a definition, "the embryo" is some embryo, and a proper name is a class."""
        if isinstance(term, m.Individual):
            _require(not self._finds(term.words, "individual"))
            kind = self._description(term) or m.Predication("noun", term.words, term)
            return m.Quantified("some", term, kind, m.TRUE)  # type: ignore[arg-type]
        found = [each for each in held if each.referent == term]
        _require(bool(found))
        return found[0]

    def _spelt(self, part: m.Part, held: Held) -> m.Words:
        """As words of a name. Raises for a part that has structure, or a term that the vocabulary knows."""
        if not (term := _term(part)):
            _require(closed.LOGICAL.isdisjoint(word.text for word in _part_words([part])))
            return _part_words([part])
        some = self._quantifier(term, held)
        _require(_is_plain(some) and part.pieces[-1] == term)
        filler = self.concept(some.restrictor, some.referent, True)
        if not isinstance(filler, dl.Named) or filler.name in self.vocabulary.terms:
            raise Inexpressible(_NO_CLASS)
        return (*_part_words([part]), *said(filler.name))

    def _all_words(self, part: m.Part, held: Held) -> list[Word]:
        inside = [word for each in held if each.referent in part.pieces for word in _words(each.restrictor)]
        return [*_words(m.Predication("phrase", (), None, (part,))), *inside]

    def _finds(self, words: Sequence[Word], kind: Kind = "class") -> bool:
        return self.vocabulary.find(text_of(words), kind) is not None

    def _name(self, words: Sequence[Word], kind: Kind = "class", is_noun: bool = True) -> str:
        if term := self.vocabulary.find(text_of(words), kind, is_noun):
            return term.name
        name = predicate_name(
            [word.text for word in words if word.text not in closed.ARTICLES] or [text_of(words)]
        )
        _require(len(label(name).split()) <= _LONGEST_NAME)
        return self.vocabulary.unused_name(name)


def _require(condition: bool) -> None:
    if not condition:
        raise Inexpressible(_NO_CLASS)


def _all(concepts: Iterable[dl.Concept]) -> dl.Concept:
    parts = (
        part for each in concepts for part in (each.operands if isinstance(each, dl.Intersection) else [each])
    )
    distinct = [each for each in dict.fromkeys(parts) if each != dl.Top()]
    return dl.intersection(distinct) if distinct else dl.Top()


def _any(options: list[dl.Concept]) -> dl.Concept:
    """`∃eat.Fruit ⊔ ∃eat.Seed` is written `∃eat.(Fruit ⊔ Seed)`."""
    alike = [each for each in options if isinstance(each, dl.Some)]
    if len(alike) == len(options) and len({each.role for each in alike}) == 1:
        return dl.Some(alike[0].role, dl.union([each.filler for each in alike]))
    return dl.union(options)


def _is_plain(some: m.Quantified) -> bool:
    return some.word == "some" and not some.count


def _mentions(meaning: m.Meaning, term: m.Term) -> bool:
    return any(term in m.own_terms(each) for each in m.within(meaning))


def _term(part: m.Part) -> m.Term | None:
    return next((each for each in part.pieces if not isinstance(each, Word)), None)


def _part_words(parts: Iterable[m.Part]) -> m.Words:
    return tuple(each for part in parts for each in part.pieces if isinstance(each, Word))


def _own_words(meaning: m.Predication) -> m.Words:
    return (*(word for each in meaning.modifiers for word in each.words), *meaning.head)


def _words(meaning: m.Meaning) -> list[Word]:
    """Those that have a place in the sentence."""
    found: list[Word] = []
    for each in m.within(meaning):
        found += (*_own_words(each), *_part_words(each.parts)) if isinstance(each, m.Predication) else ()
        said_too = (
            *getattr(each, "wording", ()),
            *getattr(each, "determiner", ()),
            *getattr(each, "words", ()),
        )
        found += (word for word in said_too if isinstance(word, Word))
        found += (word for term in m.own_terms(each) if isinstance(term, m.Individual) for word in term.words)
    return [word for word in found if word.start >= 0]


def _attribute(meaning: m.Meaning, subject: m.Term | None) -> m.Words:
    """Its words, if it is a bare adjective or participle."""
    if not (isinstance(meaning, m.Predication) and subject):
        return ()
    if meaning.word_class == "adjective" and meaning.subject == subject and not meaning.parts:
        return _own_words(meaning)
    is_passive = not meaning.subject and [part.pieces for part in meaning.parts] == [(subject,)]
    return _seen_from(meaning, subject)[0] if meaning.word_class == "verb" and is_passive else ()


def _seen_from(meaning: m.Predication, subject: m.Term) -> tuple[m.Words, list[m.Part]]:
    """Its first words and its other parts, in the passive if the subject is what is acted on."""
    head = plain_head(meaning.head) if meaning.word_class == "verb" else _own_words(meaning)
    if meaning.subject == subject:
        return head, [*meaning.parts]
    parts = [part for part in meaning.parts if (part.role, part.pieces) != ("theme", (subject,))]
    _require(len(parts) < len(meaning.parts) and meaning.word_class == "verb")
    agent = [m.Part("other", (*said("by"), meaning.subject))] if meaning.subject else []
    return (head[0]._replace(text=inflection.participle(head[0].text)), *head[1:]), parts + agent
