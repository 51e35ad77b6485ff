"""One sentence in the making: its source of chance, its current subject, and its content words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import NamedTuple, TypeVar

from nl2fol.corpora.english.generator.rulebook import everyday
from nl2fol.corpora.english.generator.vocabulary import Vocabulary
from nl2fol.english import lexicon

T = TypeVar("T")


class Subject(NamedTuple):
    text: str = ""
    pronoun: str = "it"
    """Empty for a name that does not show which it takes."""
    plural: bool = False
    human: bool = False
    again: str = ""
    """How to mention it a second time with no pronoun."""
    alone: bool = False
    """One person, although the verb is plural: "they are a pilot"."""


@dataclass(slots=True)
class Draw:
    random: Random
    words: Vocabulary
    growth: int
    """How many more of the alternatives that lengthen a sentence it may take."""
    subject: Subject = field(default_factory=Subject)
    form: str = "now"
    """That of the next verb: now, past, base, ing or done."""

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.random.random() * len(choices))]

    def word(self, kind: str) -> str:
        return self.pick(self.pick(self.words[kind]))

    def listed(self, heading: str) -> str:
        return self.pick(everyday(heading))

    def invented(self) -> str:
        return self.listed("onset") + self.listed("middle") + self.listed("ending")

    def noun(self) -> str:
        if self.chance(0.025):
            return self.invented()
        noun = self.word("noun")
        return f"{self.listed('modifier')} {noun}" if self.chance(0.1) and " " not in noun else noun

    def verb(self, phrase: str) -> str:
        """A verb and any particle, in the current form."""
        return _inflected(phrase, "s" if self.form == "now" and not self.subject.plural else self.form)


@cache
def _inflected(phrase: str, form: str) -> str:
    verb, space, particle = phrase.partition(" ")
    inflect = {
        "s": lexicon.third_person,
        "past": lexicon.past_tense,
        "ing": lexicon.present_participle,
        "done": lexicon.past_participle,
    }.get(form, str)
    return f"{inflect(verb)}{space}{particle}"


def plural(noun: str) -> str:
    front, space, last = noun.rpartition(" ")
    many = "people" if last == "person" else lexicon.plural(last)
    return front + space + (lexicon.with_s(last) if many == last and last not in everyday("herd") else many)
