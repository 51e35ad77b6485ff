"""A statement to a rule: the facts of its event, then those of its inference."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from nl2fol.atomic.sound.binding import (
    THINGS,
    Choice,
    Fact,
    Item,
    Negation,
    close,
    conjoin,
    letters_in,
    own_letters,
    variables,
)
from nl2fol.atomic.sound.clause_atoms import Clause
from nl2fol.atomic.sound.frames import EVENT, FRAMES, UNNEGATED_EVENT, Frame, Mood
from nl2fol.atomic.sound.halves import Sentence, read_sentence
from nl2fol.atomic.sound.noun_phrases import Mention
from nl2fol.atomic.sound.references import PEOPLE, Discourse, Referent, Thing
from nl2fol.atomic.sound.word_classes import Kind, read_words
from nl2fol.atomic.statement import BLANK, Statement, event_words, inference_words
from nl2fol.atomic.style import Dropped
from nl2fol.logic.formula import Formula, Implies, for_all
from nl2fol.logic.names import name_from_words

_EMPTY = (("nothing",), ("n/a",), ("na",))


@dataclass(frozen=True, slots=True)
class _Body:
    formula: Formula
    universal: frozenset[str]
    things: tuple[Thing, ...]
    letters: dict[Thing, str]


class _Writer:
    """Turns clauses into facts, and gives each thing a letter when it first appears."""

    def __init__(self, discourse: Discourse, letters: dict[Thing, str]) -> None:
        self._discourse = discourse
        self.letters = dict(letters)

    def sentence(self, sentence: Sentence) -> list[Item]:
        parts: list[Item] = []
        for clauses in sentence:
            sides = [self._clause(clause) for clause in clauses]
            for part in sides[0] if len(sides) == 1 else [Choice(sides)]:
                if part not in parts:
                    parts.append(part)
        return parts

    def _clause(self, clause: Clause) -> list[Item]:
        mentions = [part for part in clause.parts if isinstance(part, Mention)]
        referents = dict(zip(mentions, self._discourse.resolve(clause.parts), strict=True))
        words = [
            part if isinstance(part, str) else part.pronoun
            for part in clause.parts
            if isinstance(part, str) or referents[part] is None
        ]
        arguments = [each for mention in mentions if (each := referents[mention])] or [self._discourse.holder]
        main = self.fact(words if words and words != ["person"] else ["be", *words], arguments)
        if not clause.negated:
            return [main, *self._describe(arguments)]
        given = [each for each in arguments if isinstance(each, Thing) and each.definite]
        denied = Negation([main, *self._describe(each for each in arguments if each not in given)])
        # Without an atom outside the negation, `others do not pay` would say that nobody pays.
        strangers = (
            () if self._discourse.in_event else sorted(set(PEOPLE) & set(main[1]) - self._discourse.people)
        )
        return [denied, *self._describe(given), *(("Other", letter) for letter in strangers)]

    def _describe(self, referents: Iterable[Referent | None]) -> list[Item]:
        facts: list[Item] = []
        for thing in referents:
            if isinstance(thing, Thing) and thing not in self._discourse.known:
                if thing.name:
                    facts.append(
                        self.fact(thing.name if thing.name != ("person",) else ("someone",), [thing])
                    )
                if thing.owner:
                    facts.append(self.fact(("have",), [thing.owner, thing]))
                    facts += self._describe([thing.owner])
                if thing.of:
                    facts.append(self.fact(("of",), [thing, thing.of]))
                    facts += self._describe([thing.of])
        return facts

    def fact(self, words: Iterable[str], arguments: list[Referent]) -> Fact:
        return name_from_words(words), "".join(map(self._letter, arguments))

    def _letter(self, referent: Referent) -> str:
        if isinstance(referent, str):
            return referent
        if referent not in self.letters:
            if len(self.letters) == len(THINGS):
                raise Dropped(f"it mentions more than {len(THINGS)} things")
            self.letters[referent] = THINGS[len(self.letters)]
        return self.letters[referent]


def rule(statement: Statement) -> Formula:
    """The rule that says what the statement says. Raises Dropped if there is none."""
    frame, words = FRAMES[statement.relation], inference_words(statement.inference)
    if reason := statement.outside_sound():
        raise Dropped(reason)
    if (frame.mood is not Mood.WISH and words in _EMPTY) or words == ("n/a",):
        raise Dropped("the inference is empty or 'none'")
    if statement.relation == "isFilledBy":
        body = _event(statement.event, UNNEGATED_EVENT)
        head = _filler(words, frame, body)
    else:
        body = _concept(statement.event) if frame.holder == "a" else _event(statement.event, EVENT)
        head = _inference(words, frame, body)
    if not head:
        raise Dropped("the inference is empty or 'none'")
    return for_all(variables(body.universal), Implies(body.formula, close(head, body.universal)))


def _inference(words: tuple[str, ...], frame: Frame, body: _Body) -> list[Item]:
    wishing, quoting = frame.mood is Mood.WISH, frame.mood is Mood.CONDITION
    discourse = Discourse(_holder(frame, body), body.universal, body.things, wishing, quoting)
    return _Writer(discourse, body.letters).sentence(read_sentence(words, frame))


def _holder(frame: Frame, body: _Body) -> Referent:
    if frame.holder == BLANK:
        return _blank(body)
    if frame.holder == "a":
        return body.things[0]
    return "u" if frame.holder == "y" and "y" not in body.universal else frame.holder


def _blank(body: _Body) -> Thing:
    for thing in body.things:
        if thing.blank:
            return thing
    raise Dropped("the event has no blank to fill")


def _filler(words: tuple[str, ...], frame: Frame, body: _Body) -> list[Item]:
    name = _noun(words)
    if not name or not set(PEOPLE).isdisjoint(name):
        return _inference(words, frame, body)
    return [(name_from_words((*frame.prefix, *name)), body.letters[_blank(body)])]


def _noun(spellings: tuple[str, ...]) -> tuple[str, ...]:
    """All the words as one noun, in the singular and without an article."""
    words = [word for word in read_words(spellings) if word.text not in (",", BLANK)]
    words = words[1:] if len(words) > 1 and words[0].kind is Kind.DETERMINER else words
    return (*(word.text for word in words[:-1]), *(word.noun or word.text for word in words[-1:]))


@lru_cache(maxsize=1 << 16)
def _concept(event: str) -> _Body:
    name = _noun(event_words(event))
    if not name:
        raise Dropped("the event has no words")
    if not set(PEOPLE[:3]).isdisjoint(name):
        name = tuple(word for word in name if word not in PEOPLE) or ("someone",)
    thing = Thing(name if name != ("person",) else ("someone",))
    universal = frozenset("a")
    formula = conjoin([(name_from_words(thing.name), "a")], universal, universal)
    return _Body(formula, universal, (thing,), {thing: "a"})


@lru_cache(maxsize=1 << 16)
def _event(event: str, frame: Frame) -> _Body:
    discourse = Discourse("x", in_event=True)
    writer = _Writer(discourse, {})
    parts = writer.sentence(read_sentence(event_words(event), frame))
    if not parts:
        raise Dropped("the event has no words")
    universal = frozenset(own_letters(parts) | letters_in(parts).intersection(PEOPLE) | {"x"})
    things = [thing for thing, letter in writer.letters.items() if letter in universal]
    return _Body(conjoin(parts, universal, universal), universal, tuple(things), writer.letters)
