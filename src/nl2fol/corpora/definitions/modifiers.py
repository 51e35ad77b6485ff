"""What follows the class in a definition: `that ...`, `made of wood`, `with four legs`."""

from collections.abc import Callable

from nl2fol.corpora.definitions import nouns, relations
from nl2fol.corpora.definitions.clauses import (
    capable,
    infinitival,
    participial,
    predicate,
    predicates,
    quality,
    restricted,
)
from nl2fol.corpora.definitions.draw import Draw
from nl2fol.corpora.definitions.objects import HAVE, Force, object_of, objects
from nl2fol.corpora.definitions.phrases import Phrase, all_of, joined, named
from nl2fol.corpora.definitions.relations import IN_CLAUSE
from nl2fol.corpora.definitions.verbs import finite
from nl2fol.corpora.definitions.vocabulary import HEDGES
from nl2fol.logic.description import Concept, Some, Top
from nl2fol.logic.names import name_from_words

THAT = "that*15|which*3|who*2|, which"


def relative(draw: Draw, plural: bool, pronouns: str = THAT) -> Phrase:
    that = draw.say(pronouns)
    clause = predicates(draw, plural, IN_CLAUSE, that)
    return Phrase(that + clause.words, clause.concept)


def _participials(draw: Draw) -> Phrase:
    first = participial(draw)
    kind = draw.random()
    if kind > 0.2:
        return first
    relation = draw.among(((70, relations.passive), (30, relations.purpose)))(draw)
    second = restricted(draw, (), relation, "some", 0)
    link = draw.say("and*8|, and|,|or")
    if not isinstance(first.concept, Some):  # `not` and `usually` could reach the second
        return first
    return Phrase(first.words + link + second.words, joined(link[-1], [first.concept, second.concept]))


def possession(draw: Draw, hedged: bool = False) -> Phrase:
    """`with four legs`, `without wings`."""
    force: Force = "can" if hedged else "none" if draw.chance(0.13) else "some"
    thing = objects(draw, force, 0 if hedged else 0.35)
    words = (*draw.say(HEDGES), "with") if hedged else ("without" if force == "none" else "with",)
    return Phrase(words + thing.words, thing.restrictions(HAVE))


def _intended(draw: Draw) -> Phrase:
    """`for cutting wood`."""
    thing = object_of(nouns.activity(draw), "some")
    return Phrase(("for", *thing.words), thing.restrictions(("for",)))


def _with_subject(draw: Draw) -> Phrase:
    """`whose sides are equal`, `in which plants make food`: a clause about some other thing."""
    plural = draw.chance(0.5)
    link = draw.say("whose*5|in which*6|where*5|by which*2|through which|on which|whereby|from which")
    subject = nouns.compound(draw, plural, draw.pick(("", "", "", "a")))
    article = () if link == ("whose",) else draw.say("*3|the" if plural else "a*3|the*2|")
    clause = predicate(draw, plural, relations.IN_SENTENCE)
    if draw.chance(0.2):
        state = (draw.adjective() if link == ("whose",) else draw.participle(),)
        clause = Phrase((draw.inflected_verb("be", plural), *state), named(state))
    role = name_from_words(HAVE if link == ("whose",) else link)
    filler: Concept = all_of([subject.concept, clause.concept])
    return Phrase(link + article + subject.words + clause.words, Some(role, filler))


def _usual_quality(draw: Draw, plural: bool, link: str) -> Phrase:
    """`that is usually red` holds of not every member, so the axiom leaves it out."""
    verb = finite(draw, "be", plural, "can")
    return Phrase((link, *verb, *quality(draw).words), Top())


_MODIFIERS: tuple[tuple[float, Callable[[Draw], Phrase]], ...] = (
    (62, _participials),
    (24, possession),
    (9, _intended),
    (3, capable),
    (2, infinitival),
)


def modifiers(draw: Draw, plural: bool) -> list[Phrase]:
    """What follows the class in a definition. A `that` clause after another modifier is about it too."""
    kind = draw.random()
    if kind < 0.015:
        front = [] if draw.chance(0.5) else [relative(draw, plural)]
        return [*front, _usual_quality(draw, plural, "and" if front else "that")]
    if kind < 0.62:
        return [relative(draw, plural)]
    if kind < 0.67:
        return [_with_subject(draw)]
    first = draw.among(_MODIFIERS)(draw)
    if kind < 0.94:
        return [first]
    return [first, relative(draw, plural, "that*6|which|, which|, that|and that")]
