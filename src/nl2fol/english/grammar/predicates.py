"""Verb phrases, and whatever follows "is"."""

from collections.abc import Callable
from itertools import chain
from typing import Literal, NamedTuple

from nl2fol.english import closed_words as closed
from nl2fol.english.grammar import phrases
from nl2fol.english.grammar.coordination import coordinated
from nl2fol.english.grammar.parser import DENIED, Found, Parser, deeper, rule
from nl2fol.english.inflection import base, is_gerund, is_participle
from nl2fol.english.tree import Frame, Gap, IsA, Joined, Name, Negated, Node, Nominal, Only, Parts, Word
from nl2fol.english.words import Words


class _After(NamedTuple):
    """What the auxiliary verbs so far have set up."""

    form: Literal["finite", "base", "perfect", "be", "reduced", "aside"] = "finite"
    modal: Words = ()
    denied: bool = False


_HAVE = ("has", "have", "had", "'s")
_NON_FINITE = {"be": "base", "been": "perfect", "being": "be"}
_AUXILIARIES = {*closed.BE, *closed.MODALS, *_HAVE, *_NON_FINITE, "not"}
_CAUSATIVES = ("help", "make", "let", "see", "hear", "watch")
_JOINING = ("combine", "mix", "blend", "link", "compare", "separate", "merge", "unite", "connect", "balance")
_COPULAS = {
    **dict.fromkeys(("considered", "called", "deemed", "termed", "said"), ""),
    **dict.fromkeys(("classified", "regarded", "known", "categorized", "defined", "referred to"), "as"),
}
_ABOUT = (*closed.FUSED, "in", "on", "than")
_LINKS = ("and", "or", "nor")
_BE = Word("infinitive", ("be",))
_HAS = Word("verb", ("have",))


def predicates(parser: Parser, at: int, depth: int) -> Found:
    return coordinated(parser, at, _predicate, depth, _After())


def reduced(parser: Parser, at: int, depth: int, aside: bool = False) -> Found:
    """A predicate with "that is" left out. Only an aside may be a noun phrase."""
    return coordinated(parser, at, _predicate, depth, _After("aside" if aside else "reduced"))


@rule
def _predicate(parser: Parser, at: int, depth: int, opener: str, after: _After) -> Found:
    item, word = parser.items[at], parser.words[at]
    leads = parser.words[at - 1] in _AUXILIARIES
    if after.form != "finite" and not leads and _is_finite(parser, at, after):
        if after.form in ("reduced", "aside") or (
            not opener and (after.denied or after.form != "be" or after.modal)
        ):
            return
        after = _After()
    copular = after.form in ("be", "reduced", "aside")
    if word == "not":
        if not after.denied or opener:
            modal = (*after.modal, "not") if after.modal in (("must",), ("should",)) else after.modal
            form = "base" if after.form == "finite" and parser.words[at - 1] in ("and", "but") else after.form
            for each, end in coordinated(
                parser, at + 1, _predicate, deeper(depth) | DENIED, _After(form, modal, True)
            ):
                yield Negated(each), end
    elif word in closed.MODALS and after.form == "finite":
        modal = (closed.MODALS[word],) if closed.MODALS[word] else ()
        modal *= not (modal == ("can",) and _lists_possibilities(parser, at + 1))
        yield from _then(parser, at + 1, depth, after._replace(form="base", modal=modal))
    elif word in _NON_FINITE or (word in closed.BE and after.form == "finite"):
        yield from coordinated(parser, at + 1, _predicate, depth, after._replace(form="be"))
    elif word in ("all", "each") or (word == "just" and not after.denied):
        if not after.denied:
            yield from _predicate(parser, at + 1, depth, opener, after)
    elif word == "only":
        for each, end in _predicate(parser, at + 1, depth, opener, after):
            if limited := _mapped(each, _with_only):
                yield limited, end
    elif item.kind == "r" and not {"not", "neither"} & {*parser.words[at + 1 : at + 3]}:
        for each, end in _predicate(parser, at + 1, depth, opener, after):
            yield extended(each, (Word("adverb", item.words),)), end
    elif (item.kind == "v" and copular == is_gerund(item.words[0])) or (
        item.kind == "a" and after.form == "perfect" and len(item.words) == 1 and is_participle(item.words[0])
    ):
        yield from _headed(parser, at, depth, "verb", _modal(after))
    if word in _HAVE and after.form in ("finite", "base"):
        yield from _then(parser, at + 1, depth, after._replace(form="perfect"))
    if copular:
        yield from _state(parser, at, depth, opener, after)


def _lists_possibilities(parser: Parser, at: int) -> bool:
    """ "can be either A or B" does not make one of the two impossible. It says that one holds."""
    return parser.words[parser.past(at, "be")] == "either"


def _then(parser: Parser, at: int, depth: int, after: _After) -> Found:
    return coordinated(parser, at, _predicate, deeper(depth), after)


def _is_finite(parser: Parser, at: int, after: _After) -> bool:
    word, verb = parser.words[at], parser.items[at].words[0]
    if parser.kinds[at] != "v":
        return word in closed.BE or word in closed.MODALS or word in _HAVE
    if after.form == "perfect":
        return not is_participle(verb)
    return base(verb) != verb if after.form == "base" else not is_gerund(verb)


def _modal(after: _After, *more: Word) -> Parts:
    return (Word("modal", after.modal), *more) if after.modal else ()


def _state(parser: Parser, at: int, depth: int, opener: str, after: _After) -> Found:
    """What a thing is: a kind, an adjective, a passive, or a place."""
    item, word, front = parser.items[at], parser.words[at], _modal(after, _BE)
    if after.form == "be" and (start := _past_copula(parser, at)):
        for each, end in coordinated(parser, start, _predicate, depth, after):
            if not (isinstance(each, IsA) and isinstance(each.phrase, Name)):
                yield each, end
    if item.words == ("able",) and parser.words[at + 1] == "to" and not after.modal:
        yield from _then(parser, at + 2, depth, _After("base", ("can",), after.denied))
    names = (
        item.kind == "a"
        and is_participle(item.words[-1])
        and parser.kinds[at + 1 : at + 3] in (["m", ""], ["m", "v"])
    )
    kinds = () if after.form == "reduced" or names else phrases.phrase(parser, at, depth, opener, "kind")
    for phrase, middle in kinds:
        measure = isinstance(phrase, Nominal) and phrase.amount
        if measure or parser.kinds[middle] == "r":
            for rest, end in parts(parser, middle, depth, 0, False):
                yield Frame((*(front or (_BE,)), phrase, *rest)), end
        else:
            yield Frame((*front, phrase)) if front else IsA(phrase), middle
    passive = item.kind == "v" and parser.words[at - 1] in _AUXILIARIES and is_participle(item.words[0])
    if item.kind == "a" or passive:
        yield from _headed(parser, at, depth, "adjective", front)
    elif word in ("with", "without"):
        for phrase, middle in phrases.phrases(parser, at + 1, depth, "object"):
            more = parts(parser, middle, deeper(depth), 0, False) if parser.words[middle] in _ABOUT else ()
            for rest, end in (*more, ((), middle)):
                frame = Frame((*_modal(after), _HAS, phrase, *rest))
                yield frame if word == "with" else Negated(frame), end
    elif word in closed.PREPOSITIONS and parser.allows(
        word not in ("by", "to") or parser.words[at - 1] not in _LINKS
    ):
        for first, middle in prepositional(parser, at, depth, "", None):
            if after.form == "reduced" and isinstance(first[-1], Name):  # what follows describes the head
                yield Frame(first), middle
                continue
            for rest, end in parts(parser, middle, deeper(depth), 0, False):
                yield Frame(front + first + rest), end
    elif item.kind == "r" and after.form == "be":
        yield Frame((*front, Word("adjective", item.words))), at + 1


def _past_copula(parser: Parser, at: int) -> int | None:
    """ "is considered", "is known as" and the like say no more than "is"."""
    word = " ".join(parser.items[at].words)
    if word == "referred" and parser.words[at + 1] == "to":
        word, at = "referred to", at + 1
    if word not in _COPULAS:
        return None
    if parser.words[at + 1 : at + 3] == ["to", "be"]:
        return at + 3
    if parser.words[at + 1] == "as":
        return at + 2
    return None if _COPULAS[word] or parser.words[at + 1] in closed.PREPOSITIONS else at + 1


def _headed(parser: Parser, at: int, depth: int, kind: Literal["verb", "adjective"], front: Parts) -> Found:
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
    if item.kind == "r" and (parser.kinds[at + 1] == "v" or parser.words[at + 1] == "be"):
        for rest, end in _embedded(parser, at + 1, depth, opener, form):
            yield (*rest, Word("adverb", item.words)), end
    elif item.kind == "v" or item.word in ("be", "being"):
        if is_gerund(verb) if form == "gerund" else base(verb) == verb:
            for rest, end in parts(parser, at + 1, depth, 2, base(verb) in _CAUSATIVES):
                yield (alternatives("infinitive", item.words), *rest), end


def extended(predicate: Node, more: Parts) -> Node:
    """The predicate with more parts after each of its verbs' own."""
    return _mapped(predicate, lambda parts: parts + more)


def forbidden(predicate: Node) -> Node:
    """After "no one", "must" means "must not"."""
    modals = {Word("modal", (word,)): Word("modal", (word, "not")) for word in ("must", "should")}
    return _mapped(predicate, lambda parts: (modals.get(parts[0], parts[0]), *parts[1:]), keep_kinds=True)


def with_gap(predicate: Node) -> Node | None:
    return _mapped(predicate, _with_gap)


def _mapped(
    predicate: Node, change: Callable[[Parts], Parts | None], keep_kinds: bool = False
) -> Node | None:
    match predicate:
        case IsA() if keep_kinds:
            return predicate
        case Joined(connective, members):
            changed = tuple(_mapped(each, change, keep_kinds) for each in members)
            return Joined(connective, changed) if all(changed) else None
        case Negated(member):
            return (inner := _mapped(member, change, keep_kinds)) and Negated(inner)
    new = change((_BE, predicate.phrase) if isinstance(predicate, IsA) else predicate.parts)
    return Frame(new) if new else None


def _with_gap(parts: Parts) -> Parts | None:
    """After a stranded preposition, or else as the object of the last verb."""
    last = parts[-1]
    if isinstance(last, tuple):
        return (inner := _with_gap(last)) and (*parts[:-1], inner)
    if isinstance(last, Word) and last.kind == "preposition":
        return (*parts, Gap())
    for at, part in enumerate(parts):
        first = part.members[0] if isinstance(part, Joined) else part
        if isinstance(first, Word) and first.kind in ("verb", "infinitive") and first != _BE:
            rest = parts[at + 1 :]
            return (*parts[: at + 1], Gap(), *rest) if not rest or isinstance(rest[0], Word) else None
    return None


def _with_only(parts: Parts) -> Parts | None:
    """ "only eats plants" is "eats only plants". With two noun phrases it is not clear which is meant."""
    places = [at for at, part in enumerate(parts) if not isinstance(part, Word)]
    if len(places) != 1 or not isinstance(phrase := parts[places[0]], Name | Nominal | Joined):
        return None
    if parts[0] == _BE or (isinstance(phrase, Nominal) and phrase.amount):
        return None
    return (*parts[: places[0]], Only(phrase), *parts[places[0] + 1 :])
