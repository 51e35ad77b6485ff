"""What a sentence has spoken of so far, and which of those things a pronoun means."""

from dataclasses import dataclass

from nl2fol.english.inflection import is_plural, singular
from nl2fol.english.tree import Name, Node, Nominal, Pronoun, Word
from nl2fol.logic.formula import Term, Variable

_OF_THINGS = ("it", "its", "they", "them", "their")


@dataclass(frozen=True, slots=True)
class Referent:
    """A thing, or by `part` something of that thing's: "its price". The weather has no term."""

    term: Term | None
    part: tuple[Word, ...] = ()


@dataclass(frozen=True, slots=True)
class Mention:
    phrase: Node
    referent: Referent | None
    """None for an object that went into a predicate's name."""
    is_subject: bool


class Mentions:
    def __init__(self, referred: set[Node]) -> None:
        self.referred = referred
        """The phrases that something refers back to. They need a variable, so a second pass may follow."""
        self._all: list[Mention] = []
        self._topic: Mention | None = None
        self._new_statement = True

    def start_statement(self) -> None:
        self._new_statement = True

    def add(self, phrase: Node, referent: Referent | None, is_subject: bool) -> None:
        self._all.append(Mention(phrase, referent, is_subject))
        if is_subject and (self._new_statement or (self._topic and self._topic.phrase is phrase)):
            self._topic, self._new_statement = self._all[-1], False

    def topic_phrase(self) -> Node | None:
        return self._topic and self._topic.phrase

    def of_pronoun(self, pronoun: Pronoun, subject: Referent | None, apart: bool) -> Referent:
        """`subject` is that of the pronoun's own clause. With `apart`, the pronoun cannot mean it."""
        topic = self._topic
        others = [each for each in self._all if not (topic and each.phrase is topic.phrase)]
        others = [each for each in others if not _is_same(each.referent, subject)]
        if subject is None:
            self._new_statement = False
        if (
            topic
            and not (pronoun.other and others)
            and not (
                apart
                and _is_same(topic.referent, subject)
                and not (subject and subject.part and pronoun.word != "it")
            )
        ):
            return self._use(topic)
        if pronoun.word in _OF_THINGS:
            others = _likeliest_thing(
                others, topic if topic and not _is_same(topic.referent, subject) else None, pronoun
            )
        else:
            others.sort(
                key=lambda each: (each.is_subject and not pronoun.other, isinstance(each.phrase, Name))
            )
        if not others:
            raise ValueError(f"it cannot tell what {pronoun.word!r} refers to")
        return self._use(others[-1])

    def repeated(self, pronoun: Pronoun) -> Nominal | None:
        """The last object, if it is a bare plural or a mass noun that the pronoun could stand in for."""
        last = self._all[-1] if self._all else None
        if (
            last
            and not last.is_subject
            and isinstance(last.phrase, Nominal)
            and pronoun.word in ("it", "them")
        ):
            return None if last.phrase.determiner or last.phrase.tail else last.phrase
        return None

    def of_definite(self, nominal: Nominal) -> Referent | None:
        """What "the book" means after "a book"."""
        noun = singular(nominal.noun)
        for mention in reversed(self._all):
            earlier = mention.phrase
            if isinstance(earlier, Nominal) and earlier is not nominal and earlier.determiner != "the":
                same = singular(earlier.noun)[-len(noun) :] == noun
                if same and set(nominal.adjectives) <= set(earlier.adjectives) and not earlier.owner:
                    return self._use(mention)
        return None

    def of_repetition(self, nominal: Nominal) -> Referent | None:
        """What the second "a bird" of "If a bird sings, then a bird is happy" means."""
        earlier = self._topic and self._topic.phrase
        if not (self._topic and isinstance(earlier, Nominal) and earlier is not nominal):
            return None
        same = all(
            getattr(earlier, part) == getattr(nominal, part)
            for part in ("determiner", "noun", "adjectives", "tail")
        )
        return self._use(self._topic) if same and not nominal.owner else None

    def _use(self, mention: Mention) -> Referent:
        self.referred.add(mention.phrase)
        return mention.referent or Referent(Variable("?"))  # a later pass binds it, or the formula is refused


def _is_same(one: Referent | None, other: Referent | None) -> bool:
    return bool(one and other and one.term == other.term)


def _likeliest_thing(others: list[Mention], topic: Mention | None, pronoun: Pronoun) -> list[Mention]:
    """The first indefinite of the right number, as in "opens a bottle from the bar, and drinks it"."""
    for each in (*others, *filter(None, [topic])):
        phrase = each.phrase
        indefinite = isinstance(phrase, Nominal) and phrase.determiner != "the"
        if indefinite and (is_plural(phrase.noun) == pronoun.word.startswith("the") or not phrase.noun):
            return [each]
    return others
