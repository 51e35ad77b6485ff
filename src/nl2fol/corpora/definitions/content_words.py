"""The content words of definitions: our lists of frequent ones, most frequent first, and the lexicon's."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from nl2fol.english import lexicon

Words = tuple[str, ...]


def read(name: str) -> str:
    return (files(__package__) / "words" / f"{name}.txt").read_text(encoding="utf-8")


@cache
def listed(name: str) -> Words:
    """The entries of a word list. `_` joins the words of one entry."""
    return tuple(read(name).split())


@dataclass(frozen=True)
class Pool:
    frequent: Words
    rare: Words


@cache
def reserved() -> frozenset[str]:
    """Words that the grammar gives a meaning of their own, or that no sentence should have."""
    lists = ("reserved", "offensive", "verdicts", "people", "places")
    return frozenset(word for name in lists for word in listed(name)).union(lexicon.number_words())


def is_plain(form: str | None) -> bool:
    """One word in lower case. The lexicon also has forms such as `meat loaves` and `zincKing`."""
    return form is not None and form.islower() and " " not in form


def _noun_inverts(noun: str) -> bool:
    plural = lexicon.plural(noun)
    return lexicon.singular(noun) == noun == lexicon.singular(plural) and is_plain(plural)


def _verb_inverts(verb: str) -> bool:
    forms = (verb, lexicon.third_person(verb), lexicon.present_participle(verb))
    if not all(map(is_plain, (*forms, lexicon.past_tense(verb), lexicon.past_participle(verb)))):
        return False
    return all(form and lexicon.base_verb(form) == verb for form in forms)


@cache
def pool(word_class: lexicon.WordClass) -> Pool:
    """The words of a class whose inflected forms lead back to them."""
    inverts = {"noun": _noun_inverts, "verb": _verb_inverts}.get(word_class, bool)
    name = {"noun": "nouns", "verb": "verbs", "adj": "adjectives"}[word_class]

    def usable(word: str) -> bool:
        return word not in reserved() and inverts(word)

    rare = [word for word in lexicon.lemmas(word_class) if len(word) > 2 and word.replace("-", "").isalpha()]
    return Pool(tuple(filter(usable, listed(name))), tuple(filter(usable, rare)))


@cache
def frequent_verbs() -> frozenset[str]:
    """The base and third-person forms of the frequent verbs."""
    phrases = (*pool("verb").frequent, *listed("prepositional_verbs"), *listed("intransitive_verbs"))
    verbs = {phrase.partition("_")[0] for phrase in phrases}
    return frozenset(verbs | {lexicon.with_s(verb) for verb in verbs})


# Adverbs by what they do to an axiom, written as `Draw.say` reads them.
HEDGES = "usually*4|typically*4|often*4|sometimes*2|generally|normally|commonly*2|frequently|occasionally"
RARELY = "rarely|seldom|possibly|probably|optionally|potentially|traditionally"
NEUTRAL = "also*3|always*2|mainly*2|mostly|primarily*2|chiefly|largely|principally|partly|partially"
EXCLUSIVE = "only*8|exclusively|solely"
TOTAL = "completely|entirely*2|wholly"


@cache
def manner_adverbs() -> Pool:
    frequent = "directly highly widely naturally permanently legally rapidly slowly closely automatically"
    special = "|".join((HEDGES, RARELY, NEUTRAL, EXCLUSIVE, TOTAL, "hardly|scarcely|barely|especially"))
    rare = [word for word in lexicon.lemmas("adv") if word.endswith("ly") and word not in special]
    return Pool(tuple(frequent.split()), tuple(word for word in rare if word not in reserved()))
