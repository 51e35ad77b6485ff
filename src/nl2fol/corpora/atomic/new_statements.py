"""New statements recombined from training statements, for the rule generator to label.

They need not make sense. They show a model each word in many places, and events that it has not seen.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from random import Random

from nl2fol.atomic.statement import BLANK, Statement, event_words, inference_words
from nl2fol.english import lexicon

_COMMON_WORDS = 60
_DETERMINERS = ("a", "an", "the", "some", "PersonX's", "PersonY's")
Phrase = list[str]


class Recombiner:
    """Draws statements whose event is never one of `held_out`."""

    def __init__(self, statements: Sequence[Statement], held_out: Iterable[Statement], blanks: bool) -> None:
        self._statements = [each for each in statements if not each.says_nothing]
        self._held_out = {event_words(each.event) for each in held_out}
        self._blanks = blanks
        self.events = sorted({event_words(each.event) for each in statements})
        inferences = sorted({inference_words(each.inference) for each in self._statements})
        self.actions = sorted({action for words in inferences if (action := _action(words))})
        self.things = sorted({thing for words in (*self.events, *self.actions) if (thing := _thing(words))})
        self.traits = [
            inference_words(each.inference) for each in self._statements if each.relation == "xAttr"
        ]
        counts = Counter(word for words in (*self.events, *inferences) for word in words)
        self._fixed = {word for word, _ in counts.most_common(_COMMON_WORDS)}
        self._alike = _pools(counts, self._fixed, lambda count: round(count**0.5))
        self._lexicon = _pools(Counter(lexicon.words()), self._fixed, lambda count: count)

    def __call__(self, random: Random) -> Statement:
        while True:
            statement = random.choice(self._statements)
            inference = self.inference(statement, random)
            event = list(event_words(statement.event)) if random.random() < 0.15 else self.event(random)
            if BLANK in event and not (self._blanks and random.random() < 0.7):
                event = self.filled(event, random)
            while random.random() < 0.4:
                event, inference = self.replace_word(event, inference, random)
            if random.random() < 0.1:
                inference = self.echo(event, inference, random)
            if self.allows(event):
                return Statement(" ".join(event), statement.relation, " ".join(inference))

    def allows(self, event: Phrase) -> bool:
        return event_words(" ".join(event)) not in self._held_out

    def event(self, random: Random) -> Phrase:
        event, other = list(random.choice(self.events)), random.choice(self.events)
        draw = random.random()
        if draw < 0.3:
            verb, *rest = random.choice(self.actions)
            return ["PersonX", lexicon.third_person(verb) or verb, *rest]
        if draw < 0.45:
            return [*event[:2], *other[2:]]
        if draw < 0.55:
            return [*event[: random.randint(2, 4)], *other[random.randint(2, 4) :]]
        return event

    def inference(self, statement: Statement, random: Random) -> Phrase:
        words = list(inference_words(statement.inference))
        draw = random.random()
        if draw < 0.1:
            words = list(inference_words(random.choice(self._statements).inference))
        elif draw < 0.16:
            words += random.choice(self.events)[2:]
        while random.random() < (0.5 if draw > 0.92 else 0.01):  # a few long ones
            joint = random.choice(("and", "and", "or", "to", "so", "that", "because", "but", "for", "if"))
            words += [joint, *inference_words(random.choice(self._statements).inference)]
        if random.random() < 0.25:
            words, _ = self.replace_word(words, [], random)
        return words

    def filled(self, event: Phrase, random: Random) -> Phrase:
        return [new for word in event for new in (random.choice(self.things) if word == BLANK else (word,))]

    def replace_word(self, phrase: Phrase, other: Phrase, random: Random) -> tuple[Phrase, Phrase]:
        """Put another word, mostly of the same classes, in place of one word in both phrases."""
        old = random.choice(phrase)
        if old in self._fixed:
            return phrase, other
        kind = _kind(random.choice(random.choice(self.actions)) if random.random() < 0.2 else old)
        pools = self._lexicon if random.random() < 0.15 else self._alike
        new = random.choice(pools.get(kind) or [old])
        if random.random() < 0.03 and len(new) > 3:  # a slip of the finger
            at = random.randrange(1, len(new))
            new = new[:at] + new[at + 1 :]
        return [new if word == old else word for word in phrase], [new if w == old else w for w in other]

    def echo(self, event: Phrase, inference: Phrase, random: Random) -> Phrase:
        """Make the inference mention a word of the event."""
        places = [at for at, word in enumerate(inference) if word not in self._fixed]
        words = [word for word in event[2:] or event if word not in self._fixed]
        if not places or not words:
            return inference
        at = places[-1] if random.random() < 0.7 else random.choice(places)
        return [*inference[:at], words[-1] if random.random() < 0.7 else words[0], *inference[at + 1 :]]


def _kind(word: str) -> tuple[tuple[str, bool], ...]:
    return tuple(sorted((name, lemmas != word) for name, lemmas in lexicon.readings(word).items()))


def _pools(
    counts: Counter[str], fixed: Collection[str], weight: Callable[[int], int]
) -> dict[object, Phrase]:
    pools: dict[object, Phrase] = defaultdict(list)
    for word, count in sorted(counts.items()):
        if word not in fixed and word != BLANK and not word.startswith("Person"):
            pools[_kind(word)] += [word] * weight(count)
    return pools


def _action(inference: tuple[str, ...]) -> tuple[str, ...]:
    """`to go home` gives `go home`; empty for anything but a verb phrase."""
    words = inference[1:] if inference[0] == "to" else inference
    return words if words and lexicon.third_person(words[0]) else ()


def _thing(words: tuple[str, ...]) -> tuple[str, ...]:
    """The last one or two words, where a determiner shows that they name a thing."""
    for length in (1, 2):
        if len(words) > length and words[-length - 1] in _DETERMINERS and BLANK not in words[-length:]:
            return words[-length:]
    return ()
