"""What a cooperative reader would grant, though the text does not say it.

Each assumption is a formula with its English. The prover gives up any that contradict the text.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from itertools import islice

from nl2fol.english import closed_words as closed
from nl2fol.english import meaning as m
from nl2fol.english import senses, wordnet
from nl2fol.english.formulas import Writer
from nl2fol.english.meaning import text_of
from nl2fol.english.name_wording import words_of
from nl2fol.english.paraphrase import clause
from nl2fol.english.passages import Analysis
from nl2fol.english.words import Word
from nl2fol.logic.formula import (
    Atom,
    Count,
    Equal,
    Exists,
    Formula,
    Implies,
    Not,
    Or,
    Xor,
    atoms,
    children,
    conjunction,
    conjuncts,
    exists,
    free_variables,
    substitute,
)
from nl2fol.logic.sorts import symbol_of
from nl2fol.reasoning.rules import constants_of, rules_of

_CLASSES: dict[str, wordnet.WordClass] = {"noun": "n", "verb": "v", "adjective": "a", "phrase": "r"}
_PLACES = closed.listed("in at on inside near under behind")
_SAME_PLACE = closed.listed("in at inside within")
_LINKING = closed.listed("of in at on for from with by and to")
_OTHERS = re.compile(r"\b(?:some|another|other|there|least|several|one)\b", re.I)
_TELLING = re.compile(r"\d+|\b\w{1,2}\b")
"""What tells Room 101 from Room 102, and Building A from Building B."""
_SLIP = 0.85
"""How alike two spellings must be."""
_MOST_NAMES = 20


def assumptions(premises: Sequence[Analysis], goals: Sequence[Analysis], wording: str) -> dict[Formula, str]:
    """`wording` is the text of all the sentences."""
    text, found = _Text(premises, goals), dict[Formula, str]()
    same = () if _OTHERS.search(wording) else text.same_ones()
    for each in (
        *_Words(text).implications(),
        *text.habits(),
        *text.names(),
        *text.kinds(),
        *text.members(),
        *same,
    ):
        with suppress(ValueError):  # what English cannot say cannot be listed, and so is not assumed
            found[each] = clause(each)
    return found


class _Text:
    def __init__(self, premises: Sequence[Analysis], goals: Sequence[Analysis]) -> None:
        self.analyses = [*premises, *goals]
        self.premises = [each.formula for each in premises if not each.is_other]
        self.goals = [each.formula for each in goals]
        self.sentences = [*self.premises, *self.goals]
        self.entries = {
            symbol_of(entry.atom): entry for each in self.analyses for entry in each.glossary.entries
        }
        self.rules = [rule for each in self.premises for rule in rules_of(each)]

    def noun(self, formula: Formula) -> str:
        entry = self.entries.get(symbol_of(formula)) if isinstance(formula, Atom) else None
        if entry and isinstance(entry.meaning, m.Predication) and entry.meaning.word_class == "noun":
            return text_of(entry.meaning.head)
        return ""

    def habits(self) -> Iterator[Formula]:
        """In a text that sets no duties, what someone can do they do."""
        parts = [part for each in self.analyses for part in m.within(each.meaning)]
        if any(isinstance(part, m.Modal) and part.modality in ("must", "may") for part in parts):
            return
        for entry in self.entries.values():
            if (
                isinstance(modal := entry.meaning, m.Modal)
                and modal.modality in ("can", "leave")
                and not modal.hedge
            ):
                deed = Writer().formula(modal.content, entry.scope)
                yield entry.rule(Implies(entry.atom, deed))
                yield entry.rule(Implies(deed, entry.atom))

    def names(self) -> Iterator[Formula]:
        """A short form or a slip of a name means the one name that it fits, and a name may say its kind."""
        together = [set(constants_of(each)) for each in self.sentences]
        words = {name: words_of(name.name) for name in constants_of(*self.goals, *self.premises)}
        nouns = {
            tuple(words_of(entry.atom.predicate)): entry.atom.predicate
            for entry in self.entries.values()
            if self.noun(entry.atom) and not entry.atom.terms[1:]
        }
        for name, own in islice(words.items(), _MOST_NAMES):
            apart = words.keys() - set().union(*(each for each in together if name in each))
            if len(fitting := [other for other in apart if _may_mean(own, words[other])]) == 1:
                yield Equal(name, fitting[0])
            core = tuple(_before_link(own))
            for part in (core[:1], *(core[at:] for at in range(len(core)))):
                yield from [Atom(nouns[part], (name,))] if part in nouns else ()

    def kinds(self) -> Iterator[Formula]:
        """A name is of the kind that its rule speaks of, if the text never says who is of that kind."""
        heads = ((rule, part) for rule in self.rules for part in _branches(rule.head))
        told = {
            part.predicate for rule, part in heads if isinstance(part, Atom) and part not in rule.conditions
        }
        shared = Counter(each for rule in self.rules for each in set(rule.conditions))
        asked = {atom for each in self.goals for atom in atoms(each)}
        for name in constants_of(*self.goals)[:_MOST_NAMES]:
            said = [atom for each in self.sentences for atom in atoms(each) if atom.terms[:1] == (name,)]
            for rule in (each for each in self.rules if each.variables and said):
                # Were the kind a rule's only condition, "All poets are rich" would make anyone rich.
                for condition in (
                    rule.conditions if rule.conditions[1:] or isinstance(rule.head, Or | Xor) else ()
                ):
                    kind, noun = substitute(condition, {rule.variables[0]: name}), self.noun(condition)
                    if not isinstance(kind, Atom) or kind.terms[:1] != (name,) or free_variables(kind):
                        continue
                    is_setting = noun or (shared[condition] > 1 and kind.terms[1:])
                    is_open = kind.predicate not in told and kind not in asked
                    if is_setting and is_open and not any(_differ(noun, self.noun(each)) for each in said):
                        yield kind

    def members(self) -> Iterator[Formula]:
        """A kind that is spoken of has members."""
        for rule in (*self.rules, *(rule for each in self.goals for rule in rules_of(each))):
            is_kind = len(rule.variables) == 1 and all(isinstance(each, Atom) for each in rule.conditions)
            if (
                is_kind
                and any(self.noun(each) for each in rule.conditions)
                and all(map(free_variables, rule.conditions))
            ):
                yield exists(rule.variables, conjunction(rule.conditions))

    def same_ones(self) -> Iterator[Formula]:
        """ "A man is not singing" denies "A man is singing", where the text brings in no other man."""
        for goal in self.goals[:1]:
            for premise in self.premises if len(self.premises) == 1 else ():
                match premise, goal:
                    case (
                        Exists((x,), body) | Count("≥", _, x, body),
                        Exists(_, asked) | Count("≥", _, _, asked),
                    ):
                        nouns = [
                            each for each in conjuncts(body) if self.noun(each) and each in conjuncts(asked)
                        ]
                        if nouns and any(
                            isinstance(each, Not) for each in (*conjuncts(body), *conjuncts(asked))
                        ):
                            yield Count("≤", getattr(premise, "number", 1), x, nouns[0])


class _Words:
    """One name implies another that has its synonym, its kind or another tense, and denies its opposite."""

    def __init__(self, text: _Text) -> None:
        self.together = [{symbol_of(atom) for atom in atoms(each)} for each in text.sentences]
        self.named = [
            (entry, entry.meaning)
            for entry in text.entries.values()
            if isinstance(entry.meaning, m.Predication) and entry.meaning.word_class in _CLASSES
        ]
        used = {text_of(meaning.head) for _, meaning in self.named}
        used |= {text_of(each.words) for _, meaning in self.named for each in meaning.modifiers}
        odd = (
            word for word in used if word[5:] and not any(senses.of(word, each) for each in _CLASSES.values())
        )
        self.slips = {word: near for word in odd for near in get_close_matches(word, used - {word}, 1, _SLIP)}

    def senses(self, words: Sequence[Word], word_class: str) -> set[str]:
        """A word's spelling counts as a sense, so that it matches itself in any class."""
        word = text_of(words)
        return {f" {word}", f" {self.slips.get(word, word)}", *senses.of(word.lower(), _CLASSES[word_class])}

    def broader(self, words: Sequence[Word], word_class: str) -> set[str]:
        """A rarer sense counts only if it is no person: in its second, a dog is one."""
        rare = senses.of(text_of(words).lower(), "n")[1:] if word_class == "noun" else ()
        own, person = self.senses(words, word_class), senses.of("person", "n")[0]
        return own.union(
            *(senses.above(each) for each in own if each not in rare or person not in senses.above(each))
        )

    def implications(self) -> Iterator[Formula]:
        by_sense = defaultdict(list)
        for at, (_, meaning) in enumerate(self.named):
            for sense in self.senses(meaning.head, meaning.word_class):
                by_sense[sense].append(at)
        for entry, ours in self.named:
            implied = self.broader(ours.head, ours.word_class)
            if any(text_of(_words(part)) in _PLACES for part in ours.parts):  # who lives in Leeds is in Leeds
                implied |= self.senses((), "phrase")
            first = senses.of(text_of(ours.head), _CLASSES[ours.word_class])[:1]
            for wanted, holds in ((implied, True), (senses.opposed(*first) if first else (), False)):
                for other, theirs in (
                    self.named[at] for at in sorted({at for each in wanted for at in by_sense[each]})
                ):
                    pair = {symbol_of(entry.atom), symbol_of(other.atom)}
                    if other is entry or not (holds or not any(pair <= each for each in self.together)):
                        continue  # "a black and white dog"
                    reworded = self.reworded(ours, theirs, holds)
                    if reworded and symbol_of(atom := Writer().atom(reworded, entry.scope)) == symbol_of(
                        other.atom
                    ):
                        yield entry.rule(Implies(entry.atom, atom if holds else Not(atom)))

    def reworded(self, ours: m.Predication, theirs: m.Predication, may_drop: bool) -> m.Predication | None:
        """Their words with our arguments, if each of their parts is one of ours and the rest can go."""
        parts, spare = [], list(ours.parts)
        for wanted in theirs.parts:
            if not (part := next((each for each in spare if self.covers(each, wanted)), None)):
                return None
            spare.remove(part)
            terms = (each for each in part.pieces if not isinstance(each, Word))
            pieces = tuple(each if isinstance(each, Word) else next(terms) for each in wanted.pieces)
            parts.append(replace(wanted, pieces=pieces))
        if any(each.firm or not may_drop for each in spare) or bool(ours.subject) != bool(theirs.subject):
            return None
        # The definitions already drop a modifier wherever that is safe, and a small dog is no small animal.
        if len(ours.modifiers) != len(theirs.modifiers) or not all(
            self.broader(own.words, "adjective") & self.senses(its.words, "adjective")
            and (its.kind != "gradable" or text_of(ours.head) == text_of(theirs.head))
            for own, its in zip(ours.modifiers, theirs.modifiers, strict=True)
        ):
            return None
        return replace(theirs, subject=ours.subject, parts=tuple(parts))

    def covers(self, ours: m.Part, theirs: m.Part) -> bool:
        own, its = _words(ours), _words(theirs)
        if ours.role != theirs.role or (terms := len(ours.pieces) - len(own)) != len(theirs.pieces) - len(
            its
        ):
            return False
        if terms:
            return text_of(own) == text_of(its) or {text_of(own), text_of(its)} <= _SAME_PLACE
        return bool(self.broader(own, "phrase") & self.senses(its, "phrase"))


def _words(part: m.Part) -> list[Word]:
    return [each for each in part.pieces if isinstance(each, Word)]


def _branches(head: Formula) -> Iterator[Formula]:
    """Its parts, but for those that only say that there is such a thing."""
    yield head
    for child in () if isinstance(head, Exists | Count) else children(head):
        yield from _branches(child)


def _may_mean(short: list[str], long: list[str]) -> bool:
    """The capital of France is a capital, and is not France."""
    core, other = _before_link(short), _before_link(long)
    if core and set(core) <= set(other) and short[len(core) :] in ([], long[len(other) :]):
        return True
    one, two = " ".join(short), " ".join(long)
    is_alike = len(one) > 6 and abs(len(one) - len(two)) < 2 and get_close_matches(one, [two], 1, _SLIP)
    return bool(is_alike) and _TELLING.findall(one) == _TELLING.findall(two)


def _before_link(words: list[str]) -> list[str]:
    return words[: next((at for at, word in enumerate(words) if word in _LINKING), len(words))]


def _differ(one: str, other: str) -> bool:
    """Whether one noun is for people and the other, as "dog" is, for something else."""
    kinds = {wordnet.has(each, "n", wordnet.PERSON) for each in (one, other)}
    return len(kinds) > 1 and all(wordnet.knows(each, "n") for each in (one, other))
