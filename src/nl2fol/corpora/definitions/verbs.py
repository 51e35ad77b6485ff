"""A verb with the auxiliaries and adverbs around it."""

from dataclasses import replace

from nl2fol.corpora.definitions.choices import Draw
from nl2fol.corpora.definitions.content_words import EXCLUSIVE, HEDGES, NEUTRAL, RARELY, TOTAL, Words
from nl2fol.corpora.definitions.objects import Force
from nl2fol.corpora.definitions.relations import Relation
from nl2fol.english import lexicon

_FILLING = ("made", "composed", "covered", "surrounded", "enclosed", "filled", "bounded", "consist", "built")


def _with_adverb(verb: str, adverb: Words) -> Words:
    return (verb, *adverb) if verb in ("is", "are") else (*adverb, verb)


def finite(draw: Draw, verb: str, plural: bool, force: Force) -> Words:
    """A verb in the present tense, with the words that make it possible or negative."""
    inflected, kind = draw.inflected_verb(verb, plural), draw.random()
    if force == "can":
        if kind < 0.7:
            return (*draw.say("can*12|may*6|could*2|might|can also|may also"), verb)
        if kind < 0.76 and verb != "be":
            return (draw.inflected_verb("be", plural), "able", "to", verb)
        return _with_adverb(inflected, draw.say(HEDGES if kind < 0.98 else RARELY))
    if force == "none":
        if kind < 0.25:
            return (*draw.say("cannot*5|can not|can't|must not|can never"), verb)
        if kind < 0.38:
            return _with_adverb(inflected, draw.say("never*4|no longer"))
        front = inflected if verb == "be" else draw.inflected_verb("do", plural)
        negated = (front + "n't",) if kind < 0.44 and draw.typed else (front, "not")
        return negated if verb == "be" else (*negated, verb)
    if kind < 0.015:
        return (*draw.say("must*4|shall|will"), verb)
    return _with_adverb(inflected, draw.say(NEUTRAL)) if kind < 0.05 and force == "some" else (inflected,)


def reduced(draw: Draw, verb: str, force: Force) -> Words:
    """What is left of a verb with no `that`: `containing`, `often containing`, or nothing of `be`."""
    adverb = {"can": HEDGES, "none": "not*4|never", "some": "*25|mainly|primarily", "only": ""}[force]
    return draw.say(adverb) + (() if verb == "be" else (lexicon.present_participle(verb) or verb,))


def with_only(draw: Draw, verb: Words, relation: Relation) -> Words:
    rest, kind = relation.rest, draw.random()
    only = draw.say(TOTAL if relation.role[0] in _FILLING and draw.chance(0.6) else EXCLUSIVE)
    if kind < 0.25 or (kind < 0.5 and only[0] in TOTAL):
        return (*verb, *only, *rest) if relation.verb == "be" else (*verb[:-1], *only, verb[-1], *rest)
    if len(relation.role) == 2 and relation.role[0] != "part" and (kind < 0.8 or only[0] in TOTAL):
        return (*verb, *rest[:-1], *only, *rest[-1:])
    return (*verb, *rest, *(draw.say("only*12|nothing but") if only[0] in TOTAL or kind > 0.97 else only))


def in_manner(draw: Draw, verb: Words, relation: Relation) -> tuple[Words, Relation]:
    """`is directly attached to`, `acts directly on`: the adverb joins the role."""
    adverb = draw.adverb()
    if len(relation.role) == 2 and relation.role[0] != "part" and draw.chance(0.35):
        rest = (*relation.rest[:-1], adverb, relation.rest[-1])
        return verb, replace(relation, rest=rest, role=(relation.role[0], adverb, relation.role[1]))
    verb = (*verb, adverb) if relation.verb == "be" else (*verb[:-1], adverb, verb[-1])
    return verb, replace(relation, role=(adverb, *relation.role))
