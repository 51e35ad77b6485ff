"""New definitions recombined from DKET's training rows, and from nothing else."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from random import Random

from nl2fol.logic import description as dl
from nl2fol.logic.names import name_from_words, words_of_name

UNKNOWN_WORD = "<UNK>"
Words = tuple[str, ...]
Definition = tuple[Words, dl.Axiom]

_Restriction = dl.Some | dl.Only | dl.Cardinality | dl.CardinalityPair


class Recombiner:
    """`tags` gives each content word's tags in the training rows, such as `JJ|NN`."""

    def __init__(self, definitions: Sequence[Definition], tags: Mapping[str, str]) -> None:
        self._definitions, self._tags = definitions, tags
        self._by_tag: dict[str, list[str]] = defaultdict(list)
        for word, choices in tags.items():
            for tag in choices.split("|"):
                self._by_tag[tag].append(word)
        self._with_verbs = [(each, at) for each in definitions if (at := self._verb_start(each))]
        self._phrases: dict[object, list[Words]] = defaultdict(list)
        for each in definitions:
            for start, end in self._noun_phrases(each):
                self._phrases[self._context(each[0], start, end)].append(each[0][start:end])

    def __call__(self, random: Random) -> Definition:
        definition = random.choice(self._definitions)
        if (at := self._verb_start(definition)) and random.random() < 0.6:
            definition = _crossed(definition, at, *random.choice(self._with_verbs))
        if len(set(content := [word for word in definition[0] if word in self._tags])) < len(content):
            return definition  # a word that comes twice cannot be told from itself in the axiom
        words = definition[0]
        new: dict[str, Words] = {word: (self._like(word, random),) for word in content}
        for start, end in self._noun_phrases(definition):
            if random.random() < 0.6 and (phrases := self._phrases.get(self._context(words, start, end))):
                new |= dict.fromkeys(words[start:end], ())
                phrase = random.choice(phrases)[-1 if random.random() < 0.25 else 0 :]  # or its noun alone
                new[words[start]] = tuple(self._like(word, random) for word in phrase)
        if random.random() < 0.6:
            hidden = random.choice((0.1, 0.2))
            new = {
                old: tuple(UNKNOWN_WORD if random.random() < hidden else w for w in new[old]) for old in new
            }

        def rewritten(old: Words) -> Words:
            return tuple(each for word in old for each in new.get(word, (word,)))

        return rewritten(words), _renamed(
            definition[1], lambda name: name_from_words(rewritten(_words(name)))
        )

    def _like(self, word: str, random: Random) -> str:
        tag = self._tags[word]
        return word if "|" in tag else random.choice(self._by_tag[tag])

    def _verb_start(self, definition: Definition) -> int:
        """Where the words of the restrictions start, or 0 if there are none."""
        words, axiom = definition
        first = next((each for each in dl.concepts(axiom) if isinstance(each, _Restriction)), None)
        verb = first and _words(dl.role_names(first.role)[0])[0]
        if words.count(verb) != 1:
            return 0
        at = words.index(verb)
        return at - 2 if words[at - 2 : at] == ("do", "not") else at

    def _noun_phrases(self, definition: Definition) -> list[tuple[int, int]]:
        """Runs of adjectives and nouns that end in a noun and that the axiom never takes apart."""
        words, axiom = definition
        names = [_words(each.name) for each in dl.concepts(axiom) if isinstance(each, dl.Named)]
        named = {word for name in names for word in name if word in self._tags}
        spans = []
        for is_named, run in groupby(range(len(words)), lambda at: words[at] in named):
            places = list(run)
            phrase = set(words[places[0] : places[-1] + 1])
            whole = all(phrase <= set(name) or phrase.isdisjoint(name) for name in names)
            if is_named and whole and self._tags[words[places[-1]]] == "NN":
                spans.append((places[0], places[-1] + 1))
        return spans

    def _context(self, words: Words, start: int, end: int) -> tuple[str, ...]:
        return tuple(
            self._tags.get(word, word) for word in words[max(start - 1, 0) : start] + words[end : end + 1]
        )


def _crossed(first: Definition, first_verb: int, second: Definition, second_verb: int) -> Definition:
    """The first definition up to its verb, and the second from its verb on."""
    classes = [each for each in _conjuncts(first[1].right) if not _restricts(each)]
    restrictions = [each for each in _conjuncts(second[1].right) if _restricts(each)]
    right = dl.intersection([*classes, *restrictions])
    return first[0][:first_verb] + second[0][second_verb:], replace(first[1], right=right)


def _conjuncts(concept: dl.Concept) -> tuple[dl.Concept, ...]:
    return concept.operands if isinstance(concept, dl.Intersection) else (concept,)


def _restricts(concept: dl.Concept) -> bool:
    return isinstance(concept, _Restriction) or any(map(_restricts, dl.parts(concept)))


def _words(name: str) -> Words:
    return words_of_name(name) or (name,)


def _renamed(axiom: dl.Axiom, rename: Callable[[str], str]) -> dl.Axiom:
    def visit(concept: dl.Concept) -> dl.Concept:
        match concept:
            case dl.Named(name):
                return dl.Named(rename(name))
            case dl.Complement(operand):
                return dl.Complement(visit(operand))
            case dl.Intersection(operands) | dl.Union(operands):
                return type(concept)(tuple(map(visit, operands)))
            case dl.Some() | dl.Only() | dl.Cardinality() | dl.CardinalityPair():
                role = concept.role
                role = rename(role) if isinstance(role, str) else type(role)(tuple(map(rename, role.roles)))
                return replace(concept, role=role, filler=visit(concept.filler))
        return concept

    return type(axiom)(visit(axiom.left), visit(axiom.right))
