"""What a cooperative reader would grant, though the text does not say it.

Each assumption is a formula with its English. The prover gives up any that contradict the text.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from functools import cached_property

from nl2fol.english import closed_words as closed
from nl2fol.english import meaning as m
from nl2fol.english import senses, wordnet
from nl2fol.english.definitions import Entry
from nl2fol.english.formulas import Writer
from nl2fol.english.meaning import text_of
from nl2fol.english.name_wording import words_of
from nl2fol.english.paraphrase import clause
from nl2fol.english.passages import Analysis
from nl2fol.english.words import Word
from nl2fol.logic.formula import (
    Atom,
    Constant,
    Equal,
    Formula,
    Implies,
    Not,
    atoms,
    conjunction,
    conjuncts,
    exists,
    substitute,
)
from nl2fol.reasoning.purity import uses_of
from nl2fol.reasoning.rules import constants_of, rules_of

_CLASSES: dict[str, wordnet.WordClass] = {"noun": "n", "verb": "v", "adjective": "a", "phrase": "r"}
_PLACES = closed.listed("in at on inside near under behind")
_SAME_PLACE = closed.listed("in at inside within")
_LINKING = closed.listed("of in at on for from with by and to")
_SLIP = 0.85
"""How alike two spellings must be."""
_MOST_NAMES = 20


def assumptions(premises: Sequence[Analysis], goals: Sequence[Analysis]) -> dict[Formula, str]:
    text, found = _Text(premises, goals), dict[Formula, str]()
    for each in (*text.words(), *text.habits(), *text.names(), *text.kinds(), *text.members()):
        with suppress(ValueError):  # what English cannot say cannot be listed, and so is not assumed
            found[each] = clause(each)
    return found


class _Text:
    def __init__(self, premises: Sequence[Analysis], goals: Sequence[Analysis]) -> None:
        self.premises = [each.formula for each in premises if not each.is_other]
        self.goals = [each.formula for each in goals]
        self.entries = {_key(entry.atom): entry for each in (*premises, *goals) for entry in each.glossary.entries}
        self.plain = [
            (entry, entry.meaning) for entry in self.entries.values() if isinstance(entry.meaning, m.Predication)
        ]
        self.rules = [rule for each in self.premises for rule in rules_of(each) if rule.variables]

    def noun(self, atom: Atom) -> str:
        meaning = getattr(self.entries.get(_key(atom)), "meaning", None)
        return text_of(meaning.head) if isinstance(meaning, m.Predication) and meaning.word_class == "noun" else ""

    @cached_property
    def spellings(self) -> dict[str, str]:
        """For each word that no dictionary has, the word of the text that it may be a slip for."""
        used = {word for name, _ in self.entries for word in words_of(name)}
        odd = (word for word in used if len(word) > 5 and not any(wordnet.knows(word, each) for each in "nvar"))  # type: ignore[arg-type]
        return {word: min(word, near) for word in odd for near in get_close_matches(word, used - {word}, 1, _SLIP)}

    def own_senses(self, words: Iterable[Word], word_class: str) -> set[str]:
        """A word is one of its own senses, so that it matches itself in any class."""
        word = text_of(words).lower()
        return {f" {self.spellings.get(word, word)}", *senses.of(word, _CLASSES[word_class])}

    def broader(self, words: Iterable[Word], word_class: str) -> set[str]:
        return {each for sense in self.own_senses(words, word_class) for each in senses.above(sense)}

    def words(self) -> Iterator[Formula]:
        """One name implies another that has its synonym, its kind or another tense, and denies its opposite."""
        by_sense = defaultdict(list)
        for entry, meaning in self.plain:
            for sense in self.own_senses(meaning.head, meaning.word_class):
                by_sense[sense].append((entry, meaning))
        for entry, meaning in self.plain:
            first = senses.of(text_of(meaning.head), _CLASSES[meaning.word_class])[:1]
            implied = self.broader(meaning.head, meaning.word_class)
            implied |= {" "} if any(text_of(_words(part)) in _PLACES for part in meaning.parts) else set()
            for wanted, holds in ((implied, True), (senses.opposed(*first) if first else set(), False)):
                for other, its in {_key(pair[0].atom): pair for sense in sorted(wanted) for pair in by_sense[sense]}.values():
                    if other is not entry and (atom := self.reworded(entry, meaning, its, holds)) and _key(atom) == _key(other.atom):
                        yield entry.rule(Implies(entry.atom, atom if holds else Not(atom)))

    def reworded(self, entry: Entry, ours: m.Predication, theirs: m.Predication, holds: bool) -> Atom | None:
        """Their name with our arguments, if each of their parts is one of ours and the rest can be left out."""
        parts, spare = [], list(ours.parts)
        for wanted in theirs.parts:
            if not (part := next((each for each in spare if self.covers(each, wanted)), None)):
                return None
            spare.remove(part)
            terms = (each for each in part.pieces if not isinstance(each, Word))
            parts.append(replace(wanted, pieces=tuple(each if isinstance(each, Word) else next(terms) for each in wanted.pieces)))
        left = list(ours.modifiers)
        for modifier in theirs.modifiers:
            # A small dog is no small animal.
            if modifier.kind == "gradable" and text_of(ours.head) != text_of(theirs.head):
                return None
            wanted_senses = self.own_senses(modifier.words, "adjective")
            if not (own := next((each for each in left if self.broader(each.words, "adjective") & wanted_senses), None)):
                return None
            left.remove(own)
        # The definitions already drop a modifier wherever that is safe.
        if left or any(each.firm for each in spare) or (spare and not holds) or bool(ours.subject) != bool(theirs.subject):
            return None
        return Writer().atom(replace(theirs, subject=ours.subject, parts=tuple(parts)), entry.scope)

    def covers(self, ours: m.Part, theirs: m.Part) -> bool:
        own, its = _words(ours), _words(theirs)
        if ours.role != theirs.role or len(ours.pieces) - len(own) != len(theirs.pieces) - len(its):
            return False
        if {text_of(own), text_of(its)} <= _SAME_PLACE:
            return True
        return bool(self.broader(own, "phrase") & self.own_senses(its, "phrase"))

    def habits(self) -> Iterator[Formula]:
        """In a text that sets no duties, what someone can do they do."""
        modals = [(entry, entry.meaning) for entry in self.entries.values() if isinstance(entry.meaning, m.Modal)]
        stated = {_key(atom) for each in (*self.premises, *self.goals) for atom in atoms(each)}
        has_duties = any(modal.modality in ("must", "may") and _key(entry.atom) in stated for entry, modal in modals)
        for entry, modal in () if has_duties else modals:
            if modal.modality in ("can", "leave") and not modal.hedge:
                deed = Writer().formula(modal.content, entry.scope)
                if all(_key(atom) in self.entries for atom in atoms(deed)):
                    yield entry.rule(Implies(entry.atom, deed))
                    yield entry.rule(Implies(deed, entry.atom))

    def names(self) -> Iterator[Formula]:
        """A short form or a slip of a name means the one name that it fits, and a name may say its kind."""
        sentences = [set(constants_of(each)) for each in (*self.premises, *self.goals)]
        words = {name: words_of(name.name) for name in constants_of(*self.premises, *self.goals)}
        cores = {name: set(_before_link(its)) for name, its in words.items()}
        nouns = {tuple(words_of(entry.atom.predicate)): entry.atom for entry, _ in self.plain if self.noun(entry.atom) and not entry.atom.terms[1:]}
        for name in [*dict.fromkeys([*constants_of(*self.goals), *words])][:_MOST_NAMES]:
            own = words[name]
            apart = [other for other in words if not any({name, other} <= each for each in sentences)]
            longer = [other for other in apart if own and cores[name] <= cores[other] and set(own) <= set(words[other])]
            slips = get_close_matches(name.name, [each.name for each in apart if words_of(each.name)[-1:] != [] and _digits(each.name) == _digits(name.name)], 2, _SLIP) if len(name.name) > 6 else []
            if len(fitting := longer or [*map(Constant, slips)]) == 1:
                yield Equal(name, fitting[0])
            core = _before_link(own)
            for part in {tuple(core[:1]), *(tuple(core[at:]) for at in range(len(core)))} & nouns.keys():
                yield Atom(nouns[part].predicate, (name,))

    def kinds(self) -> Iterator[Formula]:
        """A name is of the kind that its rule speaks of, if the text never says who is of that kind."""
        asserted = {name for each in self.premises for name, value in uses_of(each) if value}
        asked = {atom.predicate for each in self.goals for atom in conjuncts(each.operand if isinstance(each, Not) else each) if isinstance(atom, Atom)}
        shared = Counter(each for rule in self.rules for each in set(rule.conditions))
        said = defaultdict(list)
        for atom in (atom for each in (*self.premises, *self.goals) for atom in atoms(each)):
            said[atom.terms[:1]].append(atom)
        for rule in self.rules:
            for kind in rule.conditions:
                if not isinstance(kind, Atom) or kind.terms[:1] != rule.variables[:1] or kind.predicate in asked:
                    continue
                if not (self.noun(kind) or shared[kind] > 1) or any(each in rule.variables for each in kind.terms[1:]):
                    continue
                for name in constants_of(*self.goals)[:_MOST_NAMES]:
                    own = said[name,]
                    told = {atom.predicate for atom in own if any(atom in atoms(each) for each in self.premises)}
                    is_tied = rule.conditions[1:] or any(atom.predicate in told for atom in atoms(rule.head))
                    if own and is_tied and kind.predicate not in asserted and not any(_differ(self.noun(kind), self.noun(each)) for each in own):
                        yield substitute(kind, {rule.variables[0]: name})

    def members(self) -> Iterator[Formula]:
        """A kind that is spoken of has members."""
        for rule in (*self.rules, *(rule for each in self.goals for rule in rules_of(each))):
            if rule.conditions and len(rule.variables) == 1 and all(isinstance(each, Atom) for each in rule.conditions):
                if isinstance(rule.head, Not) and rule in self.rules and rule.conditions[1:]:
                    continue
                yield exists(rule.variables, conjunction(rule.conditions))


def _key(atom: Atom) -> tuple[str, int]:
    return atom.predicate, len(atom.terms)


def _words(part: m.Part) -> list[Word]:
    return [each for each in part.pieces if isinstance(each, Word)]


def _before_link(words: list[str]) -> list[str]:
    """The capital of France is a capital, and is not France."""
    return words[: next((at for at, word in enumerate(words) if word in _LINKING), len(words))]


def _digits(name: str) -> list[str]:
    return [each for each in name if each.isdigit()]


def _differ(one: str, other: str) -> bool:
    """Whether one noun is for people and the other, as "dog" is, for something else."""
    kinds = {wordnet.has(each, "n", wordnet.PERSON) for each in (one, other)}
    return len(kinds) > 1 and all(wordnet.knows(each, "n") for each in (one, other))
