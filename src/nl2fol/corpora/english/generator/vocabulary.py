"""The content words: everyday ones, the lexicon's rare ones, and those of marked-up sentences."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache

from nl2fol.corpora.definitions import content_words as definitions
from nl2fol.corpora.english.generator.rulebook import everyday, spaced
from nl2fol.english import closed_words as closed
from nl2fol.english import lexicon
from nl2fol.english.inflection import base

Words = tuple[str, ...]
Vocabulary = dict[str, tuple[Words, ...]]
"""For each kind of word, its sources. A source appears as often as it should be drawn from."""

_CLOSED = frozenset().union(
    *(closed.PREPOSITIONS, closed.MODALS, closed.DETERMINERS, closed.QUANTIFIERS, closed.SYNONYMS),
    *(closed.IDLE, closed.HEDGES, closed.FREQUENCIES, closed.SHARES, closed.BE, everyday("special")),
)
_PREPOSITION = "|".join(sorted(closed.PREPOSITIONS - {"including", "such as", "between"}))
_PHRASE = r"(?:(?:an?|the) )?(?:\[a [^\]]+\] )*\[[nm] [^\]]+\]"
_SPAN = re.compile(r"\[([navmr]) ([^\]]+)\]")
_COMPLEMENT = re.compile(rf"(?: (?:(?:{_PREPOSITION}) )?{_PHRASE}| \[r [^\]]+\])+(?=[.,]| (?:or|then|if) )")
_OBJECT = re.compile(rf" (?:({_PREPOSITION}) )?(?:an?|the|their|its|\[[nm]|\[a [^\]]+\] \[n)\b")
_COUNTED = re.compile(r"\b(?:an?|every|each) (?:\[a [^\]]+\] )*$", re.I)
_BARE = re.compile(r"\[v [^\]]+\] (?:(?:of|in|on|with) )?$")


@lru_cache(maxsize=2)
def vocabulary(seen: Words) -> Vocabulary:
    harvested: dict[str, set[str]] = defaultdict(set)
    for line in seen:
        for kind, entry in _harvest(line):
            harvested[kind].add(entry)
    harvested["noun"] -= {*harvested["person"], *everyday("person")}
    sources = {}
    for kind, (common, rare) in _own_words().items():
        found = tuple(sorted(harvested[kind]))
        # A handful of harvested words must not crowd out the rest.
        sources[kind] = (*common * (6 // len(common)), *rare, *[found] * min(8, -(-len(found) // 40)))
    return sources


@cache
def _own_words() -> dict[str, tuple[tuple[Words, ...], tuple[Words, ...]]]:
    """For each kind, the lists of common words and of rare ones."""

    def listed(*names: str) -> Words:
        return _open(spaced([entry for name in names for entry in definitions.listed(name)]))

    def rare(word_class: lexicon.WordClass) -> Words:
        """Those of one class only, since nothing else tells a reader what a strange word is."""
        return _open(
            tuple(word for word in definitions.pool(word_class).rare if len(lexicon.readings(word)) == 1)
        )

    nouns, verbs, adjectives = (_open(definitions.pool(each).frequent) for each in ("noun", "verb", "adj"))
    nouns = tuple(noun for noun in nouns if noun not in everyday("mass"))
    return {
        "noun": ((everyday("thing"), nouns), (rare("noun"),) * 2),
        "adjective": ((everyday("adjective"), adjectives), (rare("adj"),) * 2),
        "transitive": ((everyday("transitive"), verbs), (rare("verb"),)),
        "intransitive": ((everyday("intransitive"), listed("intransitive_verbs")), (rare("verb"),)),
        "prepositional": ((everyday("prepositional"), listed("prepositional_verbs")), ()),
        "relational": ((everyday("relational"), listed("passives", "relational_adjectives")), ()),
        "adverb": ((everyday("adverb"),), (_open(definitions.manner_adverbs().rare),) * 2),
        **{kind: ((everyday(kind),), ()) for kind in ("person", "mass", "name", "deed")},
    }


def _open(entries: Words) -> Words:
    return tuple(
        entry for entry in entries if entry.split()[0] not in _CLOSED and not entry.endswith("between")
    )


def _harvest(line: str) -> Iterator[tuple[str, str]]:
    """Each phrase whose neighbours show how it is used, with its kind."""
    for span in _SPAN.finditer(line):
        tag, text, before, after = span[1], span[2], line[: span.start()], line[span.end() :]
        if not before and tag != "m":
            text = text[0].lower() + text[1:]
            if not lexicon.readings(text.split()[0]):
                continue
        if tag == "m":
            if text[0].isupper() and not _COUNTED.search(before):
                yield "name", "the " * before.lower().endswith("the ") + text
        elif not _CLOSED.isdisjoint(text.split()[: 1 if tag == "v" else None]) or re.search(
            ",| and | or ", text
        ):
            continue
        elif tag == "n":
            yield from _noun(text, before, after)
        elif tag == "v":
            yield from _verb(text, before, after)
        elif tag == "r":
            if text.endswith("ly") or (" " in text and _BARE.search(before) is None):
                yield "adverb", text
        elif (follows := _OBJECT.match(after)) and follows[1] and re.search(r"\b(is|are|be) $", before):
            yield "relational", f"{text} {follows[1]}"
        elif after.startswith((".", " [n ")):
            yield "adjective", text


def _noun(text: str, before: str, after: str) -> Iterator[tuple[str, str]]:
    front, space, last = text.rpartition(" ")
    one = lexicon.singular(last)
    if not (last.isalpha() and last.islower()):
        return
    if (lexicon.plural(one) == last != one) or (one == last and _COUNTED.search(before)):
        human = after.startswith(" who ") or one in everyday("person") or one.endswith(("ist", "ian"))
        yield "person" if human else "noun", front + space + one
    elif one == last and _BARE.search(before) and not last.endswith("s"):
        yield "mass", text


def _verb(text: str, before: str, after: str) -> Iterator[tuple[str, str]]:
    first, space, particle = text.partition(" ")
    verb = base(first)
    if not (lexicon.third_person(verb) and lexicon.past_tense(verb) and lexicon.present_participle(verb)):
        return
    verb += space + particle
    if complement := _COMPLEMENT.match(after):
        yield "deed", f"{verb}:{complement[0]}"
    if follows := _OBJECT.match(after):
        yield ("prepositional", f"{verb} {follows[1]}") if follows[1] else ("transitive", verb)
    elif after == "." and not re.search(r"\b(that|which|to)\b", before):
        yield "intransitive", verb
