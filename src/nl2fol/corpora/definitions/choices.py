"""Random choices for one sentence, and its words in typed or lemmatised form."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import TypeVar

from nl2fol.corpora.definitions import content_words
from nl2fol.corpora.definitions.content_words import Pool, Words, listed, pool
from nl2fol.english import lexicon
from nl2fol.logic.description import NUM, Number

T = TypeVar("T")


@cache
def _options(choices: str) -> tuple[Words, ...]:
    options: list[Words] = []
    for choice in choices.split("|"):
        words, _, weight = choice.partition("*")
        options += [tuple(words.split())] * int(weight or 1)
    return tuple(options)


@cache
def _number_word(value: int) -> str | None:
    return next((word for word, its in lexicon.number_words().items() if its == value < 100), None)


class Draw:
    """Both forms make the same choices, so one seed gives one sentence in either."""

    def __init__(self, random: Random, typed: bool) -> None:
        self.random = random.random
        self.typed = typed
        self._nouns: list[str] = []

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]

    def among(self, table: Sequence[tuple[float, T]]) -> T:
        """One entry of a table whose weights are percentages. The first entry takes what is left over."""
        left = self.random() * 100
        for weight, entry in table:
            left -= weight
            if left < 0:
                return entry
        return table[0][1]

    def say(self, choices: str) -> Words:
        """One choice of words: `a kind of*3|a sort of|` gives the first 3 times in 5, and may be empty."""
        return self.pick(_options(choices))

    def frequent(self, words: Sequence[str]) -> str:
        """A word of a list, the earlier ones more often."""
        return words[int(self.random() ** 1.7 * len(words))]

    def phrase(self, name: str) -> Words:
        return tuple(self.frequent(listed(name)).split("_"))

    def _word(self, words: Pool, frequent: float) -> str:
        return self.frequent(words.frequent) if self.chance(frequent) else self.pick(words.rare)

    def _coined(self, words: Pool, endings: str) -> str:
        """A word that the lexicon is likely to lack: technical, compound or misspelt."""
        kind, word = self.random(), self._word(words, 0.5)
        if kind < 0.5:
            ending = self.pick(listed(endings))
            stem = self.pick(listed("stems"))
            return (stem.rstrip("aeio") if ending[0] in "aeiou" else stem) + ending
        if kind < 0.65:
            return self.pick(listed("stems")) + word
        if len(word) < 6 and kind > 0.78:
            return self._coined(words, endings)
        if kind < 0.78 or "-" in word:
            return self.frequent(pool("noun").frequent) + self.pick(("-", "")) + word
        at = 1 + int(self.random() * (len(word) - 2))
        return word[:at] + word[at + 1 :]

    def noun(self) -> str:
        """At times one that came before: definitions often repeat the term's words."""
        if self._nouns and self.chance(0.05):
            return self.pick(self._nouns)
        self._nouns.append(self._new_noun())
        return self._nouns[-1]

    def _new_noun(self) -> str:
        if self.chance(0.002):
            return self.pick(("mean", "term"))  # reserved, yet ordinary nouns too
        if not self.chance(0.11):
            return self._word(pool("noun"), 0.62)
        noun = self._coined(pool("noun"), "noun_endings")
        return (
            noun
            if noun == lexicon.singular(noun) and noun not in content_words.reserved()
            else self._new_noun()
        )

    def adjective(self) -> str:
        if not self.chance(0.12):
            return self._word(pool("adj"), 0.6)
        if self.chance(0.25):
            front = self.pick(("non", self.noun(), self.adjective()))
            return f"{front}-{self.adjective() if front == 'non' else self.participle()}"
        adjective = self._coined(pool("adj"), "adjective_endings")
        return adjective if adjective not in content_words.reserved() else self.adjective()

    def verb(self, frequent: float = 0.7) -> str:
        return self._word(pool("verb"), frequent)

    def coined_verb(self) -> str:
        verb = self.pick(listed("stems")) + self.verb()
        return verb if lexicon.base_verb(lexicon.with_s(verb)) == verb == lexicon.base_verb(verb) else "use"

    def adverb(self) -> str:
        return self._word(content_words.manner_adverbs(), 0.4)

    def participle(self) -> str:
        return lexicon.past_participle(self.verb(0.55)) or "used"

    def gerund(self) -> str:
        return lexicon.present_participle(self.verb()) or "using"

    def inflected_noun(self, noun: str, plural: bool) -> str:
        """The plural, where it leads back to the noun."""
        if not (plural and self.typed):
            return noun
        form = "people" if noun == "person" else lexicon.plural(noun)
        return form if lexicon.singular(form) == noun and content_words.is_plain(form) else noun

    def inflected_verb(self, verb: str, plural: bool) -> str:
        """The present tense. The lemmatised form keeps `is` and `are`."""
        if verb == "be":
            return "are" if plural else "is"
        if plural or not self.typed:
            return verb
        return lexicon.third_person(verb) or lexicon.with_s(verb)

    def value(self) -> int:
        return 1 + int(self.random() ** 1.5 * self.among(((72, 8), (20, 30), (8, 400))))

    def number(self, value: int) -> tuple[str, Number]:
        """A number's token, and what an axiom writes for it."""
        word = _number_word(value) if self.chance(0.65 if value < 13 else 0.25) else None
        return (word or str(value), value) if self.typed else (NUM, NUM)
