"""The one form that a word has in a name, whatever its number or tense in the sentence."""

from functools import lru_cache

from nl2fol.english import lexicon, wordnet

_PAST = {"found": "find", "saw": "see", "fell": "fall", "felt": "feel", "bore": "bear", "rose": "rise"}
"""Each is also a rarer verb of its own."""
_OWN_PLURALS = frozenset(
    {"goods", "valuables", "news", "means", "savings", "earnings", "premises", "species"}
)
"""Without the -s, each is another word."""
_PARTICIPLES = {"bear": "born", "run": "run", "come": "come", "become": "become"}
_IRREGULAR = {"better": "good", "best": "good", "well": "good", "worse": "bad", "worst": "bad"}


@lru_cache(maxsize=1 << 16)
def base(verb: str, is_past: bool = False) -> str:
    if verb in _PAST and is_past:
        return _PAST[verb]
    front, hyphen, last = verb.rpartition("-")
    if hyphen and last:
        return front + hyphen + base(last, is_past)
    if "verb" not in lexicon.readings(verb):
        for ending in ("ed", "ing"):
            if verb.endswith(ending) and len(stem := verb.removesuffix(ending)) > 2:
                known = (each for each in (stem + "e", stem, stem[:-1]) if wordnet.knows(each, "v"))
                return next(known, stem + "e" * stem.endswith(("z", "at", "v", "c", "is")))
    return lexicon.base_verb(verb)


@lru_cache(maxsize=1 << 16)
def present(verb: str) -> str:
    """The form in -s of a dictionary form. No singular noun has it: `Flies` is not `Fly`."""
    return lexicon.third_person(verb) or lexicon.with_s(verb)


def past(verb: str) -> str:
    return lexicon.past_tense(verb) or verb.removesuffix("e") + "ed"


@lru_cache(maxsize=1 << 16)
def participle(verb: str) -> str:
    front, hyphen, last = verb.rpartition("-")
    return front + hyphen + (_PARTICIPLES.get(last) or lexicon.past_participle(last) or past(last))


def gerund(verb: str) -> str:
    return lexicon.present_participle(verb) or verb.removesuffix("e") + "ing"


@lru_cache(maxsize=1 << 16)
def singular(noun: str) -> str:
    if noun.endswith("uses") and not lexicon.readings(noun.rpartition("-")[2]):
        return noun[:-2]
    return noun if noun in _OWN_PLURALS else lexicon.singular(noun)


def plain_adjective(word: str) -> str:
    """Of a comparative, a superlative or an adverb: "taller" gives "tall", and "slowly" gives "slow"."""
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    stems = (word.removesuffix("ily") + "y", word.removesuffix("ly")) if word.endswith("ly") else ()
    known = (stem for stem in stems if word != "early" and wordnet.knows(stem, "a"))
    return next(known, None) or lexicon.lemma(word, "adj")


def is_participle(word: str) -> bool:
    verb = lexicon.lemma(word, "verb")
    return word.endswith(("ed", "en")) or word != verb or word == lexicon.past_participle(verb)
