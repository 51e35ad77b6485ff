"""Statements in the shapes of ATOMIC-2020's further relations, put together from ATOMIC's phrases."""

from random import Random

from nl2fol.atomic.statement import BLANK, Statement
from nl2fol.corpora.atomic.new_statements import Phrase, Recombiner
from nl2fol.english import lexicon

# Relation: how often, then the kinds of phrase on its left and on its right.
_SHAPES = {
    "HinderedBy": (24, "event", "obstacle obstacle obstacle event"),
    "ObjectUse": (16, "thing", "action action action action action thing"),
    "isAfter": (7, "event", "event event obstacle"),
    "isBefore": (7, "event", "event event obstacle"),
    "isFilledBy": (6, "blank", "thing"),
    "AtLocation": (4, "thing", "thing"),
    "HasSubEvent": (4, "action", "action action action thing obstacle"),
    "CapableOf": (3, "thing", "action"),
    "HasProperty": (3, "thing", "trait trait thing action"),
    "MadeUpOf": (2, "thing", "thing"),
    "Causes": (2, "thing action", "thing thing action"),
    "Desires": (2, "thing", "thing action"),
    "NotDesires": (2, "thing", "thing action"),
    "xReason": (2, "action", "thing trait action obstacle"),
    "xNeed": (3, "action", "action thing"),
    "xEffect": (2, "action", "action thing trait"),
    "xWant": (1, "action thing", "action"),
    "xIntent": (1, "action", "action thing trait"),
}
_SUBJECTS = "PersonX|PersonX|PersonX|PersonX|PersonY|PersonY|they|he|it|no one|nobody|someone|everyone"
_OWNERS = ("the", "the", "the", "PersonX's", "PersonX's", "PersonY's", "their", "his", "a")
_BEFORE_ACTION = (
    "doesn't|does not|can't|cannot|can not|won't|didn't|did not|will not|couldn't|has to|is unable to|"
    "refuses to|"
    "doesn't want to|doesn't know how to|is not allowed to|forgot to|won't let PersonX|told PersonX not to|"
    "is too {trait} to|has no {thing} to|doesn't have the {thing} to|would rather|never|wants to|don't"
)
_PREDICATES = (
    "is {trait}|is too {trait}|is not {trait}|isn't {trait}|is not {trait} enough|are {trait}|was {trait}|"
    "has no {thing}|doesn't have a {thing}|does not have any {thing}|doesn't have enough {thing}|"
    "has a {thing}|"
    "is in the {thing}|is out of {thing}|is a {thing}|is {trait} of {thing}|is too {trait} for PersonX|"
    "is {trait} and {does}|{does}|{does}|{does}|{did}|{did}|is {doing}|keeps {doing}|has been {trait}"
)
_OPENERS = (
    "there is no {thing}|there are no {thing} in the {thing}|there is a {thing}|there isn't any {thing}"
)


class Recombiner2020:
    def __init__(self, recombiner: Recombiner) -> None:
        self._source = recombiner
        self._with_blank = [event for event in recombiner.events if BLANK in event]
        self._weights = [weight for weight, _, _ in _SHAPES.values()]

    def __call__(self, random: Random) -> Statement:
        while True:
            [relation] = random.choices(list(_SHAPES), self._weights)
            left, right = (
                self._phrase(random.choice(kinds.split()), random) for kinds in _SHAPES[relation][1:]
            )
            if random.random() < 0.25:
                right = self._source.echo(left, right, random)
            if self._source.allows(left) and self._source.allows(right):
                return Statement(" ".join(left), relation, " ".join(right))

    def _phrase(self, kind: str, random: Random) -> Phrase:
        source = self._source
        match kind:
            case "event":
                words = source.filled(source.event(random), random)
            case "blank":
                words = list(random.choice(self._with_blank or source.events))
            case "thing":
                words = list(random.choice(source.things))
            case "trait":
                words = list(random.choice(source.traits or source.things))
            case "obstacle":
                return self._obstacle(random)
            case _:
                words = self._verb_phrase(kind, random)
        return source.replace_word(words, [], random)[0] if random.random() < 0.35 else words

    def _verb_phrase(self, kind: str, random: Random) -> Phrase:
        verb, *rest = random.choice(self._source.actions)
        if kind == "action" and random.random() < 0.3:  # as terse as many of ATOMIC-2020's phrases
            rest = [word for word in rest if word not in ("a", "an", "the")]
        inflect = {
            "does": lexicon.third_person,
            "did": lexicon.past_participle,
            "doing": lexicon.present_participle,
        }.get(kind)
        return [(inflect and inflect(verb)) or verb, *rest]

    def _obstacle(self, random: Random) -> Phrase:
        """A whole sentence, such as `PersonX's car is too old`."""
        subject = (
            random.choice(_SUBJECTS.split("|"))
            if random.random() < 0.6
            else random.choice(_OWNERS) + " {thing}"
        )
        draw = random.random()
        if draw < 0.07:
            pattern = random.choice(_OPENERS.split("|"))
        elif draw < 0.42:
            pattern = f"{subject} {random.choice(_BEFORE_ACTION.split('|'))} {{action}}"
        else:
            pattern = f"{subject} {random.choice(_PREDICATES.split('|'))}"
        return [
            word
            for part in pattern.split()
            for word in (self._phrase(part[1:-1], random) if part[0] == "{" else [part])
        ]
