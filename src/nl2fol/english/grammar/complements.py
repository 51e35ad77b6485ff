"""A verb or an adjective, and what follows it: objects, prepositions, infinitives and adverbs."""

from itertools import chain
from typing import Literal

from nl2fol.english import closed_words as closed
from nl2fol.english.grammar import phrases
from nl2fol.english.grammar.coordination import coordinated
from nl2fol.english.grammar.parser import Found, Parser, deeper, rule
from nl2fol.english.inflection import base, is_gerund, is_participle
from nl2fol.english.tree import Frame, Joined, Negated, Node, Parts, Word
from nl2fol.english.words import Words

_CAUSATIVES = ("help", "make", "let", "see", "hear", "watch")
_JOINING = ("combine", "mix", "blend", "link", "compare", "separate", "merge", "unite", "connect", "balance")


def headed(parser: Parser, at: int, depth: int, kind: Literal["verb", "adjective"], front: Parts) -> Found:
    words = parser.items[at].words
    objects = 2 if kind == "verb" else int(is_participle(words[-1]) or words[-1] == "worth")
    for rest, end in parts(parser, at + 1, depth, objects, base(words[0]) in _CAUSATIVES):
        if rest and base(words[0]) in _JOINING:
            rest = (_as_one(rest[0]), *rest[1:])
        yield Frame((*front, alternatives(kind, words), *rest)), end


def alternatives(kind: Literal["verb", "adjective", "infinitive"], words: Words) -> Node:
    """One word, or the list in "designs and builds (bridges)"."""
    runs: list[list[str]] = [[]]
    for word in words:
        if word in (",", "and", "or", "but"):
            runs.append([])
        else:
            runs[-1].append(word)
    members = tuple(Word(kind, tuple(run)) for run in runs if run)
    if not members or ("or" in words and "and" in words):
        raise ValueError(f"it cannot group {' '.join(words)!r}")
    return members[0] if len(members) == 1 else Joined("or" if "or" in words else "and", members)


@rule
def parts(parser: Parser, at: int, depth: int, objects: int, causative: bool) -> Found:
    """What follows a verb. `objects` is how many noun phrases may still come with no preposition."""
    item, word, inner = parser.items[at], parser.words[at], deeper(depth)
    if objects:
        for phrase, middle in phrases.phrases(parser, at, depth, "object"):
            for rest, end in parts(parser, middle, inner, objects - 1, causative):
                yield (phrase, *rest), end
        for each, end in coordinated(parser, at, _object_and_more, depth, None):
            if isinstance(each, Joined):
                yield (each,), end
    start = at + (word == "," and parser.words[at + 1] in ("such as", "including", "like"))
    for first, middle in coordinated(parser, start, prepositional, depth, None):
        for rest, end in parts(parser, middle, inner, 0, False):
            if not _is_parallel(first, rest):
                yield (first if isinstance(first, tuple) else (first,)) + rest, end
    if (item.kind == "v" and (causative or is_gerund(item.words[0]))) or word == "being":
        form = "gerund" if is_gerund(item.words[0]) else "base"
        for each, end in coordinated(parser, at, _embedded, inner, form):
            yield (each,), end
    elif item.kind == "a":
        for each, middle in coordinated(parser, at, _adjective, inner, None):
            for rest, end in parts(parser, middle, inner, int(is_participle(item.words[-1])), False):
                yield (each, *rest), end
    elif item.words[0] in closed.FREQUENCIES and parser.kinds[at + 1] == "v":
        pass  # it belongs to that verb
    elif item.kind == "r" or word in ("either", "both", "neither"):
        for each, middle in coordinated(parser, at, _adverb, depth, None):
            for rest, end in parts(parser, middle, depth, 0, False):
                yield (each, *rest), end
    elif word in closed.PREPOSITIONS and not item.mark:
        for rest, end in parts(parser, at + 1, depth, 0, False):
            yield (Word("preposition", item.words), *rest), end
    yield (), at


def _object_and_more(parser: Parser, at: int, depth: int, opener: str, _: None) -> Found:
    """One member of "gold in Athens and silver in Rome"."""
    for phrase, middle in phrases.phrase(parser, at, deeper(depth), opener, "object"):
        for rest, end in parts(parser, middle, deeper(depth), 0, False):
            yield (phrase, *rest), end


def _adverb(parser: Parser, at: int, depth: int, opener: str, _: None) -> Found:
    if parser.kinds[at] == "r":
        yield Word("adverb", parser.items[at].words), at + 1


def _is_parallel(first: Node, rest: Parts) -> bool:
    """ "sends tea to Ann and milk to Bob" does not send tea to milk."""
    listed = isinstance(first, tuple) and isinstance(first[-1], Joined)
    return bool(listed and rest and rest[0] == first[0])


def _adjective(parser: Parser, at: int, depth: int, opener: str, _: None) -> Found:
    if parser.kinds[at] == "a":
        yield alternatives("adjective", parser.items[at].words), at + 1


@rule
def prepositional(parser: Parser, at: int, depth: int, opener: str, _: None) -> Found:
    """A preposition and its object, or "to" and its verb."""
    word, inner = parser.words[at], deeper(depth)
    if word == "not" and parser.words[at - 1] in ("but", "and"):
        yield from ((Negated(each), end) for each, end in prepositional(parser, at + 1, depth, opener, None))
    if word not in closed.PREPOSITIONS and word not in ("when", "while"):
        return
    preposition = Word("preposition", (word,))
    if word in ("such as", "including"):  # examples are not conditions, so they stay together
        for _, end in chain(
            phrases.phrases(parser, at + 1, inner, "object"),
            coordinated(parser, at + 1, _embedded, inner, "gerund"),
        ):
            yield (Word("preposition", parser.text(at, end)),), end
        return
    if word in closed.PREPOSITIONS:
        for phrase, end in phrases.phrases(parser, at + 1, depth, "object"):
            yield (preposition, _as_one(phrase) if word == "between" else phrase), end
    for form in ("base", "gerund") if word == "to" else ("gerund",):
        for each, end in coordinated(parser, at + 1, _embedded, inner, form):
            yield (preposition, each), end
    if word in ("when", "while") and parser.kinds[at + 1] == "a":
        for rest, end in parts(parser, at + 1, inner, 0, False):
            if rest:
                yield (preposition, *rest), end


def _as_one(phrase: Node) -> Node:
    """ "between A and B" and "combines A and B" are about the two together."""
    if isinstance(phrase, Joined) and phrase.connective == "and":
        return tuple(part for member in phrase.members for part in (Word("preposition", ("and",)), member))[
            1:
        ]
    return phrase


@rule
def _embedded(parser: Parser, at: int, depth: int, opener: str, form: str) -> Found:
    """An infinitive or a gerund. It stays as written, in the name of the verb above it."""
    item = parser.items[at]
    verb = item.words[0]
    fits = is_gerund(verb) if form == "gerund" else base(verb) == verb
    if item.kind == "r" and (parser.kinds[at + 1] == "v" or parser.words[at + 1] == "be"):
        for rest, end in _embedded(parser, at + 1, depth, opener, form):
            yield (*rest, Word("adverb", item.words)), end
    elif (item.kind == "v" or item.word in ("be", "being")) and fits:
        for rest, end in parts(parser, at + 1, depth, 2, base(verb) in _CAUSATIVES):
            yield (alternatives("infinitive", item.words), *rest), end
