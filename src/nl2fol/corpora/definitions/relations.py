"""Verbs and other words that name a role."""

from collections.abc import Callable
from dataclasses import dataclass

from nl2fol.corpora.definitions.choices import Draw
from nl2fol.corpora.definitions.content_words import Words
from nl2fol.corpora.definitions.nouns import PLACES
from nl2fol.corpora.definitions.objects import HAVE

_AFTER_VERB = f"{PLACES}|to*5|with*4|for*3|as*2|into*2|from*2|through|by|against|over|up|out|down|towards"
_AFTER_PARTICIPLE = f"{PLACES}|by*30|to*5|with*6|for*4|as*2|into*2|from*4|through|of|between|via"
_PURPOSES = "used*12|designed*4|intended|made|built|trained|required|employed|adapted|licensed|needed|meant"


@dataclass(frozen=True, slots=True)
class Relation:
    """`verb` is in its base form, and is `be` for a passive. `counts` is how often a number follows."""

    verb: str
    rest: Words
    role: Words
    counts: float = 0.05


def _active(verb: str, *rest: str, counts: float = 0.05) -> Relation:
    return Relation(verb, rest, (verb, *rest), counts)


def _after_be(*words: str, counts: float = 0.04) -> Relation:
    return Relation("be", words, words, counts)


def transitive(draw: Draw) -> Relation:
    return _active(draw.coined_verb() if draw.chance(0.025) else draw.verb(), counts=0.11)


def familiar(draw: Draw) -> Relation:
    """A verb that can be told from a noun with no `that` before it."""
    return _active(draw.verb(0.93), counts=0.16)


def having(draw: Draw) -> Relation:
    return _active(*HAVE, counts=0.42)


def prepositional(draw: Draw) -> Relation:
    if draw.chance(0.7):
        words = draw.phrase("prepositional_verbs")
        return _active(*words, counts=0.25 if words[0] == "consist" else 0.03)
    return _active(draw.verb(0.5), *draw.say(_AFTER_VERB))


def passive(draw: Draw) -> Relation:
    if draw.chance(0.55):
        return _after_be(*draw.phrase("passives"))
    return _after_be(draw.participle(), *draw.say(_AFTER_PARTICIPLE))


def purpose(draw: Draw) -> Relation:
    """`is used to cut`."""
    return _after_be(*draw.say(_PURPOSES), "to", *draw.say("*30|help"), draw.verb(), counts=0.02)


def infinitive(draw: Draw) -> Relation:
    """`helps to digest`."""
    return _active(
        *draw.say("help*2|help to*2|serve to|aim to|try to|seek to|attempt to|act to"), draw.verb()
    )


def adjectival(draw: Draw) -> Relation:
    if draw.chance(0.8):
        return _after_be(*draw.phrase("relational_adjectives"))
    return _after_be(draw.adjective(), *draw.say("to*3|for*2|in|with"))


def part_of(draw: Draw) -> Relation:
    return Relation("be", (*draw.say("*4|a"), "part", "of"), ("part", "of"))


def place(draw: Draw) -> Relation:
    return _after_be(*draw.say(PLACES))


Relations = tuple[tuple[float, Callable[[Draw], Relation]], ...]

IN_CLAUSE: Relations = (
    *((35, transitive), (18, having), (16, prepositional), (18, passive), (4, purpose), (4.5, part_of)),
    *((2.5, adjectival), (1, infinitive), (1, place)),
)
IN_SENTENCE: Relations = (
    *((28, familiar), (35, having), (13, prepositional), (14, passive), (2, purpose), (6, part_of)),
    *((1.5, adjectival), (0.5, place)),
)
AFTER_NOUN: Relations = (
    *((58, passive), (16, purpose), (10, familiar), (4, having), (8, prepositional), (4, adjectival)),
)
