"""Whole definitions: the term, the class that it falls under, and the ways of joining the two."""

import re
from collections.abc import Callable

from nl2fol.corpora.definitions import nouns, properties
from nl2fol.corpora.definitions.choices import Draw
from nl2fol.corpora.definitions.content_words import HEDGES, NEUTRAL, RARELY, Words
from nl2fol.corpora.definitions.differentiae import modifiers, possession, relative
from nl2fol.corpora.definitions.fragments import Phrase, all_of, any_of, series
from nl2fol.corpora.definitions.objects import object_of
from nl2fol.corpora.definitions.relations import IN_CLAUSE, IN_SENTENCE
from nl2fol.logic.description import Axiom, Complement, Equivalent, Some, SubClass, Top

Sentence = tuple[Words, Axiom]

_KIND_OF = "a kind of*8|a type of*10|a sort of|a form of*3|a species of|a variety of|a breed of|any kind of"
_SEVERAL = "the*3|several*2|various*2|many|numerous|a number of"
_FIELDS = "biology|law|computing|mathematics|chemistry|physics|medicine|music|finance|geometry|this document"


def _examples(draw: Draw) -> Words:
    items = [nouns.determined(draw).words for _ in range(draw.among(((45, 1), (40, 2), (15, 3))))]
    if draw.chance(0.08):
        return (*(word for item in items for word in (*item, ",")), "etc", ".")
    return series(draw, items, *draw.say("and|or"))


def _brackets(draw: Draw) -> Words:
    """Text in brackets, which adds nothing to the axiom."""
    kind = draw.random()
    if kind < 0.25:
        inside: Words = ("".join(draw.pick("ABCDEFGHLMNPRSTV") for _ in range(draw.pick((3, 3, 4)))),)
    elif kind < 0.33:
        inside = draw.say("s*3|es|pl .|n .|noun")
    elif kind < 0.65:
        inside = draw.say("*4|or*2|also called|also known as|see|i.e .") + nouns.compound(draw, False).words
    elif kind < 0.88:
        inside = draw.say("e.g .*2|e.g . ,|such as*2|for example ,|like|including") + _examples(draw)
    else:
        inside = properties.participial(draw, draw.chance(0.5)).words
    return ("(", *inside, ")") if draw.chance(0.93) else ("[", *inside, "]")


def _term(draw: Draw, plural: bool, article: Words) -> Phrase:
    kind = draw.random()
    first = nouns.term(draw, plural)
    if kind < 0.04 and len(first.name) < 4 and "of" not in first.name:
        second = nouns.compound(draw, plural)
        conjunction = "and" if plural and draw.chance(0.7) else "or"
        again = article if article in (("a",), ("the",)) and draw.chance(0.5) else ()
        words = (*article, *first.words, conjunction, *again, *second.words)
        return Phrase(words, any_of([first.concept, second.concept]))
    aside: Words = ()
    if kind > 0.95:
        aside = _brackets(draw)
    elif kind > 0.938:
        other = nouns.compound(draw, plural).words
        aside = (",", *draw.say("also called|also known as|or|sometimes called"), *other, ",")
    return Phrase(article + first.words + aside, first.concept)


def _subject(draw: Draw, plural: bool) -> Phrase:
    articles = "*14|all*5|all the|the" if plural else "a*22|the*7|*7|every*5|each*2|any"
    return _term(draw, plural, draw.say(articles))


def _genus(draw: Draw, plural: bool) -> Phrase:
    """The class that the term falls under."""
    article = draw.say("*28|the*2|those" if plural else "a*32|the*6|any*3|*2")
    kind = draw.random()
    if kind < 0.085:
        kind_of = (
            draw.say("kinds of|types of*2|forms of") if plural and draw.chance(0.3) else draw.say(_KIND_OF)
        )
        if draw.chance(0.1) and kind_of[0] == "a":
            kind_of = ("a", *draw.say("special|particular|specific|common"), *kind_of[1:])
        noun = nouns.nominal(draw, plural and draw.chance(0.3)).after(kind_of)
    elif kind < 0.135:
        noun = nouns.noun_series(draw, plural, "or", article).after(draw.say("*6|either"))
    elif kind < 0.15:
        noun = nouns.noun_series(draw, plural, "and", article)
        noun = noun.after(draw.say("*3|both") if len(noun.names) == 2 else ())
    elif kind < 0.17:
        whole = object_of(nouns.one_name(draw, False).after(draw.say("a*2|the*3|")), "some")
        part = (*draw.say("*4|the" if plural else "the*3|a*3|"), draw.inflected_noun("part", plural), "of")
        return Phrase(part + whole.words, whole.restrictions(("part", "of")))
    elif kind < 0.19 and not plural:
        noun = nouns.nominal(draw, True).after(draw.say("any of*2|one of") + draw.say(_SEVERAL))
    else:
        noun = nouns.nominal(draw, plural).after(article)
    return Phrase(noun.words + (_brackets(draw) if draw.chance(0.02) else ()), noun.concept)


def _description(draw: Draw, plural: bool) -> Phrase:
    """What follows `is`."""
    kind = draw.random()
    if kind < 0.045:
        pronoun = draw.say("something*8|anything*2|everything|someone*4|anyone|one*3|somebody")
        if draw.chance(0.15):
            clause = properties.participial(draw)
        else:
            clause = relative(draw, False, "that*5|which" if "thing" in pronoun[0] else "who*5|that")
        return Phrase(pronoun + clause.words, clause.concept)
    genus = _genus(draw, plural)
    if kind < 0.2:
        return genus
    rest = modifiers(draw, plural)
    if kind > 0.965 and rest[0].words[0] != ",":
        return _sequence([genus, _aside(draw), *rest])
    return _sequence([genus, *rest])


def _aside(draw: Draw) -> Phrase:
    """`, such as a cow,` or `, usually made of steel,` between the class and its clause."""
    kind = draw.random()
    if kind < 0.45:
        inside = Phrase(draw.say("such as*6|for example|like|especially|e.g .") + _examples(draw), Top())
    elif kind < 0.65:
        inside = Phrase(draw.say(HEDGES) + _usual(draw), Top())
    else:
        inside = properties.participial(draw, hedged=kind < 0.88)
    return Phrase((",", *inside.words, ","), inside.concept)


def _sequence(phrases: list[Phrase]) -> Phrase:
    return Phrase(tuple(w for phrase in phrases for w in phrase.words), all_of(p.concept for p in phrases))


def _usual(draw: Draw) -> Words:
    """What follows `, usually` and adds nothing to the axiom."""
    kind = draw.random()
    return (draw.adjective(),) if kind < 0.3 else draw.say("*3|in*2|of|on|for") + nouns.determined(draw).words


def _continued(draw: Draw, phrase: Phrase, plural: bool) -> Phrase:
    """The phrase, at times with examples, brackets or a further statement after it."""
    kind = draw.random()
    if kind > 0.1:
        return phrase
    if kind < 0.018:
        return Phrase(phrase.words + _brackets(draw), phrase.concept)
    if kind < 0.05:
        link = draw.say(", such as*5|such as*3|, e.g .|, for example|, including*2|, especially*2|, like")
        return Phrase(phrase.words + link + _examples(draw), phrase.concept)
    if kind < 0.056:
        return Phrase((*phrase.words, ",", *draw.say(HEDGES), *_usual(draw)), phrase.concept)
    if kind < 0.088:
        hedged = draw.chance(0.55)
        more = properties.participial(draw, hedged) if draw.chance(0.75) else possession(draw, hedged)
        link = (",",)
    else:
        more = properties.predicate(draw, plural, IN_SENTENCE)
        link = (*draw.say(";|.|, and"), "they" if plural else "it")
    return _sequence([phrase, Phrase(link + more.words, more.concept)])


def _copula(draw: Draw, plural: bool) -> Words:
    kind = draw.random()
    if kind < 0.03:
        verb, *rest = draw.say("refer to*3|mean*2|denote")
        return (draw.inflected_verb(verb, plural), *rest)
    be = draw.inflected_verb("be", plural != (kind > 0.985))  # people slip in agreement
    return (be, *draw.say("*80|also*11|defined as*4|always*2|a term for"))


def _is_a(draw: Draw) -> Sentence:
    plural = draw.chance(0.33)
    subject = _subject(draw, plural)
    copula = _copula(draw, plural)
    if copula[0] not in ("is", "are") and not plural and draw.chance(0.4):
        term = nouns.term(draw, False)
        quote = draw.say('"|')
        subject = Phrase((*draw.say("the term|"), *quote, *term.words, *quote), term.concept)
    description = _continued(draw, _description(draw, plural), plural)
    return subject.words + copula + description.words, SubClass(subject.concept, description.concept)


def _entry(draw: Draw) -> Sentence:
    """`Term: a ...`, as in a glossary. The lemmatised form has no such lines."""
    plural = draw.chance(0.12)
    term, description = _term(draw, plural, ()), _continued(draw, _description(draw, plural), plural)
    marker = draw.say("*40|-|•|1 .|12 .|3 )")
    separator = draw.say(":*12|–*3|—*2|-*4|=") if term.words[-1] != "," else ("is",)
    words = description.words
    if words[0] == "a" and draw.chance(0.15):
        words = words[1:]
    return marker + term.words + separator + words, SubClass(term.concept, description.concept)


def _does(draw: Draw) -> Sentence:
    """`Bees make honey.`"""
    plural = draw.chance(0.45)
    subject = _subject(draw, plural)
    said = properties.predicates(draw, plural, IN_SENTENCE)
    said = _continued(draw, said, plural) if draw.chance(0.4) else said
    return subject.words + said.words, SubClass(subject.concept, said.concept)


def _is_and_does(draw: Draw) -> Sentence:
    """`A bat is a mammal and has wings.`, `A bat is a mammal but not a rodent.`"""
    plural = draw.chance(0.4)
    subject, genus = _subject(draw, plural), nouns.compound(draw, plural).after(() if plural else ("a",))
    if draw.chance(0.75):
        link, more = draw.say("and*4|, and|but"), properties.predicate(draw, plural, IN_SENTENCE)
    else:
        other = nouns.compound(draw, plural).after(() if plural else ("a",))
        link, more = (
            draw.say("but not*2|, not|and not|, but not"),
            Phrase(other.words, Complement(other.concept)),
        )
    words = (*subject.words, draw.inflected_verb("be", plural), *genus.words, *link, *more.words)
    return words, SubClass(subject.concept, all_of([genus.concept, more.concept]))


def _affirmed(draw: Draw, plural: bool) -> Phrase:
    """A predicate with one plain restriction, which keeps its sense under `no`, `only` and `if`."""
    while True:
        clause = properties.predicate(draw, plural, IN_SENTENCE)
        if isinstance(clause.concept, Some) and not _LEFT_OUT.intersection(clause.words):
            return clause


# Words that an axiom leaves out. That weakens its right side, but would make a negation or a left side false.
_LEFT_OUT = frozenset(
    re.findall(r"[a-z]+", f"{NEUTRAL} must shall will its their other another some many several various")
) | {"certain", "multiple", "kind", "kinds", "type", "variety", "his", "her", "already", "yet", "longer"}


def _no(draw: Draw) -> Sentence:
    """`No bird is a mammal.`, `No snake has legs.`"""
    plural = draw.chance(0.4)
    term = nouns.term(draw, plural)
    if draw.chance(0.35):
        said = _affirmed(draw, plural)
    else:
        other = nouns.one_name(draw, plural).after(() if plural else ("a",))
        said = Phrase((draw.inflected_verb("be", plural), *other.words), other.concept)
    return ("no", *term.words, *said.words), SubClass(term.concept, Complement(said.concept))


def _is_not(draw: Draw) -> Sentence:
    """`Birds are not mammals.`"""
    plural, kind = draw.chance(0.4), draw.random()
    subject, article = _subject(draw, plural), () if plural else ("a",)
    be = draw.inflected_verb("be", plural)
    if kind < 0.15:
        other = nouns.noun_series(draw, plural, "nor", article).after((be, "neither"))
    else:
        verb = draw.say("cannot be*3|can never be") if kind < 0.35 else (be, *draw.say("not*5|never"))
        other = nouns.one_name(draw, plural).after(verb + article)
    return subject.words + other.words, SubClass(subject.concept, Complement(other.concept))


def _condition(draw: Draw, plural: bool) -> Phrase:
    """A predicate without `can`, which on the left of an axiom would hold of everything."""
    while True:
        clause = properties.predicate(draw, plural, IN_CLAUSE)
        if not _VAGUE.intersection(clause.words) and not _LEFT_OUT.intersection(clause.words):
            return clause


_VAGUE = frozenset(re.findall(r"[a-z]+", f"can may could might able capable {HEDGES} {RARELY}"))


def _sufficient(draw: Draw) -> Sentence:
    """`Any animal that eats meat is a carnivore.`"""
    plural, kind = draw.chance(0.3), draw.random()
    genus, term = nouns.compound(draw, plural), nouns.term(draw, plural).after(() if plural else ("a",))
    clause = _condition(draw, plural)
    front = (*draw.say("*3|all" if plural else "a*3|any*3|every*2"), *genus.words)
    words, left = (
        (*front, *draw.say("that*5|which|who"), *clause.words),
        all_of([genus.concept, clause.concept]),
    )
    if kind < 0.15 and not plural:
        words, left = (
            (*draw.say("anything that*2|everything that|anyone who|whatever"), *clause.words),
            clause.concept,
        )
    elif kind < 0.3 and not plural:
        words = ("if", "a", *genus.words, *clause.words, *draw.say(", then it|, it|then it"))
    elif kind < 0.42:
        clause = possession(draw)
        if _LEFT_OUT.intersection(clause.words):
            return _sufficient(draw)
        words, left = front + clause.words, all_of([genus.concept, clause.concept])
    be = (draw.inflected_verb("be", plural), *draw.say("*6|called*3|known as|also"))
    return words + be + term.words, SubClass(left, term.concept)


def _none_that(draw: Draw) -> Sentence:
    """`Nothing that has gills is a mammal.`, `No animal that has gills is a mammal.`"""
    genus, term, clause = nouns.compound(draw, False), nouns.compound(draw, False), _condition(draw, False)
    front, left = draw.say("nothing that*3|nothing which|no one who|nobody who"), clause.concept
    if draw.chance(0.5):
        front, left = ("no", *genus.words, *draw.say("that*4|which|who")), all_of([genus.concept, left])
    return (*front, *clause.words, "is", "a", *term.words), SubClass(left, Complement(term.concept))


def _only(draw: Draw) -> Sentence:
    """`Only birds have feathers.`"""
    term, clause = nouns.compound(draw, True), _affirmed(draw, True)
    return ("only", *term.words, *clause.words), SubClass(clause.concept, term.concept)


def _equivalence(draw: Draw) -> Sentence:
    """`An animal is a carnivore if and only if it eats meat.`"""
    genus, term, clause = nouns.compound(draw, False), nouns.compound(draw, False), _condition(draw, False)
    link = draw.say("if and only if*5|iff|exactly when|if")
    words = ("a", *genus.words, "is", "a", *term.words, *link, "it", *clause.words)
    condition = all_of([genus.concept, clause.concept])
    return words, SubClass(condition, term.concept) if link == ("if",) else Equivalent(
        term.concept, condition
    )


def _in_field(draw: Draw) -> Sentence:
    words, axiom = _is_a(draw)
    return ("in", *(draw.say(_FIELDS) if draw.chance(0.6) else (draw.noun(),)), ",", *words), axiom


_Frames = tuple[tuple[float, Callable[[Draw], Sentence]], ...]
_BOTH: _Frames = ((15, _does), (1.3, _no), (1.2, _is_not), (2.5, _sufficient), (1.5, _is_and_does))
_TYPED: _Frames = (
    *((59, _is_a), (17, _entry), *_BOTH),
    *((1, _in_field), (0.6, _equivalence), (0.4, _only), (0.5, _none_that)),
)
_LEMMATISED: _Frames = ((74.5, _is_a), (4, _does), *_BOTH)


def definition(draw: Draw) -> Sentence:
    return draw.among(_TYPED if draw.typed else _LEMMATISED)(draw)
