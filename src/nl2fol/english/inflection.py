"""The one form that a word has in a name, whatever its number or tense in the sentence."""

from functools import lru_cache

from nl2fol.english import lexicon

Words = tuple[str, ...]

_PAST = {"found": "find", "saw": "see", "fell": "fall", "felt": "feel", "bore": "bear", "rose": "rise"}
"""Each is also a rarer verb of its own."""


_OWN_PLURALS = frozenset({"goods", "valuables", "news", "means"})
"""Without the -s, each is another word."""


@lru_cache(maxsize=1 << 16)
def base(verb: str) -> str:
    if verb in _PAST:
        return _PAST[verb]
    front, hyphen, last = verb.rpartition("-")
    if hyphen and last:
        return front + hyphen + base(last)
    if "verb" not in lexicon.readings(verb):
        for ending in ("ed", "ing"):
            if verb.endswith(ending) and len(stem := verb.removesuffix(ending)) > 2:
                return stem + "e" * stem.endswith(("z", "at", "v", "c", "is"))
    return lexicon.base_verb(verb)


def present(verb: str) -> str:
    """The form in -s, which no singular noun has: `Flies` is not `Fly`."""
    return lexicon.third_person(base(verb)) or lexicon.with_s(base(verb))


def is_gerund(verb: str) -> bool:
    return verb.endswith("ing") and base(verb) != verb


def is_participle(word: str) -> bool:
    verb = lexicon.lemma(word, "verb") if "verb" in lexicon.readings(word) else base(word)
    return word.endswith("ed") or word in (lexicon.past_participle(verb), lexicon.past_participle(base(word)))


def is_plural(noun: Words) -> bool:
    return bool(noun) and lexicon.singular(noun[-1]) != noun[-1]


def singular(noun: Words) -> Words:
    return tuple(map(_singular, noun))


def _singular(word: str) -> str:
    if word.endswith("uses") and not lexicon.readings(word.rpartition("-")[2]):
        return word[:-2]
    return word if word in _OWN_PLURALS else lexicon.singular(word)
