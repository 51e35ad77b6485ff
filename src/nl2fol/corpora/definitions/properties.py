"""Predicates: `eats only plants`, `is not a mammal`, and without `that is`, `made of wood`."""

from nl2fol.corpora.definitions import nouns, relations
from nl2fol.corpora.definitions.choices import Draw
from nl2fol.corpora.definitions.content_words import Words, listed
from nl2fol.corpora.definitions.fragments import Phrase, joined, named, series
from nl2fol.corpora.definitions.objects import HAVE, RESTRICT, Force, Object, object_of, objects
from nl2fol.corpora.definitions.relations import AFTER_NOUN, IN_CLAUSE, Relation, Relations
from nl2fol.corpora.definitions.verbs import finite, in_manner, reduced, with_only
from nl2fol.english import lexicon
from nl2fol.logic.description import Complement, Some, Top
from nl2fol.logic.names import name_from_words

_FORCES: tuple[tuple[float, Force], ...] = ((74, "some"), (13, "can"), (7, "only"), (6, "none"))
_MODALS = frozenset({"can", "may", "could", "might", "cannot", "can't"})
_SIDES = ("in", "on", "near", "under", "above", "below", "around", "to", "from")
_NEGATIONS = frozenset({"not", "never", "cannot", "can't"})


def _object(draw: Draw, relation: Relation, force: Force, nest: float, modal: bool) -> Object:
    if relation.role[-1] in ("for", "by") and draw.chance(0.55 if relation.role[-1] == "for" else 0.07):
        return object_of(nouns.activity(draw), force)
    thing = objects(draw, force, relation.counts, modal)
    if nest and thing.is_one_thing and draw.chance(nest):
        return thing.modified(_on_object(draw, thing))
    return thing


def _on_object(draw: Draw, thing: Object) -> Phrase:
    kind = draw.random()
    if kind < 0.5:
        return participial(draw)
    if kind < 0.65:
        return infinitival(draw)
    plural = lexicon.singular(thing.words[-1]) != thing.words[-1]
    guess = draw.chance(0.4)
    clause = predicate(draw, plural if draw.typed else guess, IN_CLAUSE)
    return Phrase(draw.say("that*5|which|who") + clause.words, clause.concept)


def _two_prepositions(draw: Draw, verb: Words, relation: Relation) -> Phrase:
    """`lives on or in a host`."""
    other = draw.pick([side for side in _SIDES if side != relation.role[1]])
    thing, conjunction = object_of(nouns.determined(draw), "some"), draw.pick(("or", "or", "and"))
    both = map(thing.restrictions, (relation.role, (relation.role[0], other)))
    return Phrase((*verb, *relation.rest, conjunction, other, *thing.words), joined(conjunction, both))


def restricted(draw: Draw, verb: Words, relation: Relation, force: Force, nest: float) -> Phrase:
    if force == "some" and relation.role != HAVE and draw.chance(0.03):
        verb, relation = in_manner(draw, verb, relation)
    if force == "only" and draw.chance(0.08):
        thing = object_of(nouns.determined(draw), force)
        return Phrase((*verb, *relation.rest, *thing.words, "only"), thing.restrictions(relation.role))
    if force == "some" and len(relation.role) == 2 and relation.role[1] in _SIDES and draw.chance(0.025):
        return _two_prepositions(draw, verb, relation)
    words = with_only(draw, verb, relation) if force == "only" else verb + relation.rest
    thing = _object(draw, relation, force, nest, modal=not _MODALS.isdisjoint(verb))
    phrase = Phrase(words + thing.words, thing.restrictions(relation.role))
    if force == "some" and thing.extra is None and isinstance(phrase.concept, Some):
        return _with_second_ending(draw, phrase, relation.role)
    return phrase


def _with_second_ending(draw: Draw, phrase: Phrase, role: Words) -> Phrase:
    """At times `used to store data and run programs`, or `found in soil or on plants`."""
    if len(role) == 3 and role[1] == "to" and draw.chance(0.1):
        ending = (*draw.say("*3|to"), draw.verb(1))
    elif len(role) == 2 and role[1] in ("in", "on", "at", "by") and draw.chance(0.03):
        ending = draw.say("in|on|near|under") if role[1] != "by" else ("by",)
    else:
        return phrase
    thing, conjunction = object_of(nouns.determined(draw), "some"), draw.pick(("and", "and", "or"))
    both = [phrase.concept, thing.restrictions((*role[:-1], ending[-1]))]
    return Phrase((*phrase.words, conjunction, *ending, *thing.words), joined(conjunction, both))


def _two_verbs(draw: Draw, plural: bool) -> Phrase:
    """`buys and sells shares`, `is made or sold by a baker`, `is used to cut or shape wood`."""
    force: Force = "can" if draw.chance(0.12) else "some"
    count, conjunction, kind = draw.among(((85, 2), (15, 3))), draw.pick(("and", "and", "or")), draw.random()
    verbs = [draw.verb(0.9) for _ in range(count)]
    if kind < 0.65:
        roles: list[Words] = [(verb,) for verb in verbs]
        forms = [(draw.inflected_verb(verb, plural or force == "can"),) for verb in verbs]
        words = (("can",) if force == "can" else ()) + series(draw, forms, conjunction)
    else:
        front, back = (("used", "to"), ()) if kind < 0.85 else ((), draw.say("by*3|in|from"))
        forms = [(verb if front else draw.participle(),) for verb in verbs]
        roles = [front + form + back for form in forms]
        words = finite(draw, "be", plural, force) + front + series(draw, forms, conjunction) + back
    thing = objects(draw, force, 0)
    if thing.words[0] in ("no", "neither") or "not" in thing.words:
        return _two_verbs(draw, plural)
    return Phrase(words + thing.words, joined(conjunction, map(thing.restrictions, roles)))


def _neither_verb(draw: Draw, plural: bool) -> Phrase:
    """`does not buy or sell shares`, `neither buys nor sells shares`."""
    first, second = draw.verb(0.9), draw.verb(0.9)
    if draw.chance(0.7):
        words = (*draw.pick((("cannot",), (draw.inflected_verb("do", plural), "not"))), first, "or", second)
    else:
        words = ("neither", draw.inflected_verb(first, plural), "nor", draw.inflected_verb(second, plural))
    thing = objects(draw, "none", 0)
    return Phrase(words + thing.words, joined("and", map(thing.restrictions, ((first,), (second,)))))


def intransitive(draw: Draw, plural: bool) -> Phrase:
    force = draw.among(_INTRANSITIVE_FORCES)
    role = (draw.frequent(listed("intransitive_verbs")), *((draw.adverb(),) if draw.chance(0.2) else ()))
    words = finite(draw, role[0], plural, force) + role[1:]
    return Phrase(words, RESTRICT[force](name_from_words(role), Top()))


_INTRANSITIVE_FORCES: tuple[tuple[float, Force], ...] = ((40, "some"), (30, "can"), (30, "none"))


def quality(draw: Draw) -> Phrase:
    kind = draw.random()
    if kind < 0.1:
        role = (draw.adverb(), draw.participle())
        return Phrase(role, Some(name_from_words(role), Top()))
    if kind < 0.3:
        adjectives, conjunction = [(draw.adjective(),), (draw.adjective(),)], draw.pick(("and", "or"))
        return Phrase(series(draw, adjectives, conjunction), joined(conjunction, map(named, adjectives)))
    name = (draw.participle(),) if kind < 0.4 else (*draw.say("*12|very|highly"), draw.adjective())
    return Phrase(name, named(name))


def _copular(draw: Draw, plural: bool) -> Phrase:
    """`is toxic`, `is not a mammal`."""
    negated = draw.chance(0.35)
    if draw.chance(0.55):
        phrase = quality(draw)
    else:
        noun = nouns.one_name(draw, plural).after(() if plural else ("a",))
        phrase = Phrase(noun.words, noun.concept)
    verb = (draw.inflected_verb("be", plural), *draw.say("not*9|never" if negated else "*9|also|always"))
    return Phrase(verb + phrase.words, Complement(phrase.concept) if negated else phrase.concept)


def capable(draw: Draw) -> Phrase:
    verb = draw.verb()
    force: Force = "can" if draw.chance(0.8) else "none"
    able = ("able", "to", verb) if force == "can" else ("unable", "to", verb)
    if draw.chance(0.6):
        able = ("capable" if force == "can" else "incapable", "of", lexicon.present_participle(verb) or verb)
    thing = objects(draw, force, 0)
    return Phrase(able + thing.words, thing.restrictions((verb,)))


def _letting(draw: Draw, plural: bool) -> Phrase:
    """`lets users share files`, which has no `to`."""
    verb, aim, thing = draw.say("let*2|help"), draw.verb(1), object_of(nouns.determined(draw), "some")
    who = object_of(nouns.compound(draw, True, ""), "some")
    who = who.modified(Phrase((aim, *thing.words), thing.restrictions((aim,))))
    return Phrase((draw.inflected_verb(verb[0], plural), *who.words), who.restrictions(verb))


def perfect(draw: Draw, plural: bool) -> Phrase:
    """`has passed an exam`, `has not received training`, `has served in an army`, `has died`."""
    force: Force = "none" if draw.chance(0.25) else "some"
    adverb = draw.say("not*2|never|not yet" if force == "none" else "*9|already")
    front, role = (draw.inflected_verb("have", plural), *adverb), (draw.participle(),)
    kind = draw.random()
    if kind < 0.2:
        return Phrase(front + role, RESTRICT[force](name_from_words(HAVE + role), Top()))
    rest = draw.say("in*2|from|to|for|on") if kind < 0.35 else ()
    noun = nouns.one_name(draw, False).after(
        draw.say("a*3|the*2|*2" if adverb else "a*3|the*2|*2|its|his|her")
    )
    thing = object_of(noun, force)
    return Phrase(front + role + rest + thing.words, thing.restrictions(HAVE + role + rest))


def _past(draw: Draw, plural: bool, nest: float) -> Phrase:
    """`has been made from milk`, `was written by a poet`, `has passed an exam`, `has been dried`."""
    have, kind = draw.inflected_verb("have", plural), draw.random()
    if kind < 0.5:
        return perfect(draw, plural)
    verb = (have, "been") if draw.chance(0.6) else ("were" if plural else "was",)
    if kind < 0.6:
        state = (draw.participle(),)
        return Phrase(verb + state, named(state))
    return restricted(draw, verb, relations.passive(draw), "some", nest)


def predicate(draw: Draw, plural: bool, table: Relations, nest: float = 0) -> Phrase:
    """A finite verb and what follows it. `nest` is how often its object has a clause of its own."""
    kind = draw.random()
    if kind < 0.06:
        return _copular(draw, plural)
    if kind < 0.095:
        return _two_verbs(draw, plural)
    if kind < 0.12:
        return intransitive(draw, plural)
    if 0.15 < kind < 0.155:
        return _neither_verb(draw, plural)
    if 0.155 < kind < 0.159 and nest:
        return _letting(draw, plural)
    if kind < 0.126:
        able = capable(draw)
        return Phrase((draw.inflected_verb("be", plural), *able.words), able.concept)
    if kind < 0.15 and nest:
        verb = (
            draw.say("allow*4|enable*3|cause*2|help|permit|require|use*4") if kind < 0.142 else (draw.verb(),)
        )
        return with_aim(draw, (draw.inflected_verb(verb[0], plural),), verb)
    if kind > 0.96 and table is IN_CLAUSE:
        return _past(draw, plural, nest)
    relation, force = draw.among(table)(draw), draw.among(_FORCES)
    verb = finite(draw, relation.verb, plural, force)
    if force == "only" and draw.chance(0.08):
        verb = (*draw.say("can*2|may"), relation.verb)
    if table is relations.IN_SENTENCE and relation.role == ("part", "of"):
        nest = 0  # in `A lens is part of an eye that bends light`, the clause is about the lens
    return restricted(draw, verb, relation, force, nest)


def _following(draw: Draw, before: Phrase, plural: bool, table: Relations, nest: float) -> Phrase:
    """The next predicate of a series. A bare verb after `can cut meat` is under that `can` too."""
    if before.words[0] not in _MODALS and "able" not in before.words[:2]:
        return predicate(draw, plural, table, nest)
    if _NEGATIONS.isdisjoint(before.words) and before.words[1] != "be" and draw.chance(0.5):
        relation = draw.pick((relations.familiar, relations.prepositional))(draw)
        return restricted(draw, (relation.verb,), relation, "can", nest)
    relation = draw.pick((relations.having, relations.passive, relations.part_of))(draw)
    return restricted(draw, (draw.inflected_verb(relation.verb, plural),), relation, "some", nest)


def predicates(draw: Draw, plural: bool, table: Relations, that: Words = ()) -> Phrase:
    """One predicate or a series, in which `that` may come again."""
    count = draw.among(((71, 1), (22, 2), (6, 3), (1, 4)))
    clauses = [predicate(draw, plural, table, 0.09 if count == 1 else 0)]
    if count == 1:
        return clauses[0]
    again = that[-1:] if draw.chance(0.2) else ()
    for nest in (*[0] * (count - 2), 0.09):
        modal = next((clause for clause in clauses if clause.words[0] in _MODALS), clauses[-1])
        clauses.append(
            predicate(draw, plural, table, nest) if again else _following(draw, modal, plural, table, nest)
        )
    plain = all(isinstance(clause.concept, Some) for clause in clauses)
    conjunction = draw.say("and*6|or" if plain else "and*9|but" if count == 2 else "and")[0]
    parts = [clauses[0].words, *(again + clause.words for clause in clauses[1:])]
    if plain and parts[0][0] == parts[1][0] and parts[1][0] in ("is", "are") and draw.chance(0.4):
        parts[1] = parts[1][1:]
    return Phrase(series(draw, parts, conjunction), joined(conjunction, (c.concept for c in clauses)))


def participial(draw: Draw, hedged: bool = False) -> Phrase:
    """`made of wood`, `containing iron`, `rich in iron`."""
    relation = draw.among(AFTER_NOUN)(draw)
    force: Force = "can" if hedged else draw.among(_REDUCED_FORCES)
    return restricted(draw, reduced(draw, relation.verb, force), relation, force, 0)


_REDUCED_FORCES: tuple[tuple[float, Force], ...] = ((89, "some"), (5, "can"), (4, "only"), (2, "none"))


def infinitival(draw: Draw) -> Phrase:
    """`to make food`."""
    if draw.chance(0.12):
        role = ("to", draw.frequent(listed("intransitive_verbs")))
        return Phrase(role, Some(name_from_words(role), Top()))
    role = ("to", draw.verb(0.95))
    thing = object_of(nouns.determined(draw), "some") if draw.chance(0.6) else objects(draw, "some", 0)
    return Phrase(role + thing.words, thing.restrictions(role))


def with_aim(draw: Draw, verb: Words, role: Words) -> Phrase:
    """`allows users to share files`, `used by plants to make food`."""
    thing = object_of(nouns.determined(draw), "some").modified(infinitival(draw))
    return Phrase(verb + thing.words, thing.restrictions(role))
