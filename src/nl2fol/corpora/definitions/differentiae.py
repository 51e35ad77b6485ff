"""What follows the class in a definition: `that ...`, `made of wood`, `with four legs`."""

from collections.abc import Callable

from nl2fol.corpora.definitions import nouns, relations
from nl2fol.corpora.definitions.choices import Draw
from nl2fol.corpora.definitions.content_words import HEDGES, Words
from nl2fol.corpora.definitions.fragments import Phrase, all_of, joined, named
from nl2fol.corpora.definitions.objects import HAVE, RESTRICT, Force, object_of, objects
from nl2fol.corpora.definitions.properties import (
    capable,
    infinitival,
    intransitive,
    participial,
    perfect,
    predicate,
    predicates,
    quality,
    restricted,
    with_aim,
)
from nl2fol.corpora.definitions.relations import IN_CLAUSE
from nl2fol.corpora.definitions.verbs import finite
from nl2fol.logic.description import Complement, Concept, Some, Top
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


def _excepted(draw: Draw) -> Phrase:
    """`other than a metal`."""
    other = nouns.determined(draw)
    link = draw.say("other than*4|, other than|except*2|, except|except for|excluding|, excluding")
    return Phrase(link + other.words, Complement(other.concept))


def _intended(draw: Draw) -> Phrase:
    """`for cutting wood`."""
    thing = object_of(nouns.activity(draw), "some")
    return Phrase(("for", *thing.words), thing.restrictions(("for",)))


def _used_by(draw: Draw) -> Phrase:
    """`used by plants to make food`."""
    role = ("used", *draw.say("by*2|in")) if draw.chance(0.6) else draw.phrase("passives")
    return with_aim(draw, role, role)


def _as_object(draw: Draw) -> Phrase:
    """`that a person owes`. There are no inverse roles, so the role is the pronoun."""
    plural, link = draw.chance(0.3), draw.say("that*4|which")
    subject = nouns.compound(draw, plural, draw.pick(("", "", "", "a", "n")))
    article, verb = draw.say("the" if plural else "a*2|the"), draw.verb(0.9)
    if plural and draw.chance(0.5):
        article, subject = (), nouns.Nominal((draw.inflected_noun("person", True),), ((("person",),),))
    force: Force = "can" if draw.chance(0.2) else "some"
    words, kind = finite(draw, verb, plural, force), draw.random()
    if kind < 0.5:
        stranded = draw.say("*12|through|on|in|with|from")
        clause = Phrase(words + stranded, RESTRICT[force](name_from_words((verb, *stranded)), Top()))
    else:
        rest = ("to", draw.verb(0.9)) if kind < 0.7 else draw.say("to*2|for*2|in*2|on|from|with")
        thing = object_of(nouns.determined(draw), force)
        clause = Phrase(words + rest + thing.words, thing.restrictions((verb, *rest)))
    filler = all_of([subject.concept, clause.concept])
    return Phrase(link + article + subject.words + clause.words, Some(name_from_words(link), filler))


def _when(draw: Draw, plural: bool) -> Phrase:
    """`that occurs when water freezes`, `formed where a river meets the sea`."""
    link = draw.say("when*5|where")
    if draw.chance(0.5):
        verb = draw.say("occur*4|form*2|happen|arise|result|develop")
        front = (*draw.say("that*4|which"), draw.inflected_verb(verb[0], plural))
    else:
        verb = (
            draw.say("formed*3|produced*2|caused|created|used|made")
            if draw.chance(0.7)
            else (draw.participle(),)
        )
        front = (*(("that", draw.inflected_verb("be", plural)) if draw.chance(0.3) else ()), *verb)
    clause = _with_subject(draw, link, verb)
    return Phrase(front + clause.words, clause.concept)


_LINKS = (
    "whose*9|in which*12|where*9|by which*5|through which*2|on which*2|whereby*2|from which*2|at which"
    "|during which"
    "|to which|for which|with which|into which|along which|under which|to whom|by whom|for whom|against whom"
)


def _with_subject(draw: Draw, link: Words, verb: Words = ()) -> Phrase:
    """`whose sides are equal`, `in which plants make food`: a clause about some other thing."""
    plural = draw.chance(0.5)
    subject = nouns.compound(draw, plural, draw.pick(("", "", "", "a")))
    article = () if link == ("whose",) else draw.say("*3|the" if plural else "a*3|the*2|")
    clause = predicate(draw, plural, relations.IN_SENTENCE)
    if draw.chance(0.2):
        state = (draw.adjective() if link == ("whose",) else draw.participle(),)
        clause = Phrase((draw.inflected_verb("be", plural), *state), named(state))
    elif draw.chance(0.16):
        clause = draw.pick((intransitive, intransitive, perfect))(draw, plural)
    role = name_from_words(HAVE if link == ("whose",) else verb + link)
    filler: Concept = all_of([subject.concept, clause.concept])
    return Phrase(link + article + subject.words + clause.words, Some(role, filler))


def _usual_quality(draw: Draw, plural: bool, link: str) -> Phrase:
    """`that is usually red` holds of not every member, so the axiom leaves it out."""
    verb = finite(draw, "be", plural, "can")
    return Phrase((link, *verb, *quality(draw).words), Top())


_MODIFIERS: tuple[tuple[float, Callable[[Draw], Phrase]], ...] = (
    (59, _participials),
    (22, possession),
    (9, _intended),
    (3, capable),
    (4, infinitival),
    (3, _used_by),
)


def _closed(phrase: Phrase) -> bool:
    """One plain restriction with an object, so that no `not`, `or` or verb reaches what follows."""
    return isinstance(phrase.concept, Some) and phrase.concept.filler != Top()


def modifiers(draw: Draw, plural: bool) -> list[Phrase]:
    """What follows the class in a definition. A `that` clause after another modifier is about it too."""
    kind = draw.random()
    if kind < 0.015:
        front = [] if draw.chance(0.5) else [relative(draw, plural)]
        return [*front, _usual_quality(draw, plural, "and" if front else "that")]
    if kind < 0.025:
        return [_excepted(draw)]
    if kind < 0.58:
        return [relative(draw, plural)]
    if kind < 0.64:
        return [_with_subject(draw, draw.say(_LINKS))]
    if kind < 0.655:
        return [_as_object(draw)]
    if kind < 0.67:
        return [_when(draw, plural)]
    first = draw.among(_MODIFIERS)(draw)
    if kind < 0.92:
        return [first]
    if kind < 0.94:  # `with a handle used for cutting`
        relation = draw.pick((relations.passive, relations.purpose))(draw)
        return [first, restricted(draw, (), relation, "some", 0)] if _closed(first) else [first]
    return [first, relative(draw, plural, "that*6|which|, which|, that|and that")]
