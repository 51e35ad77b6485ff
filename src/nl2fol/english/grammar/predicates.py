"""Verb phrases, and whatever follows "is"."""

from typing import Literal, NamedTuple

from nl2fol.english import closed_words as closed
from nl2fol.english.grammar import complements, phrases
from nl2fol.english.grammar.coordination import coordinated
from nl2fol.english.grammar.parser import DENIED, Found, Parser, deeper, rule
from nl2fol.english.grammar.rewriting import BE, extended, mapped, with_only
from nl2fol.english.inflection import base, is_gerund, is_participle
from nl2fol.english.tree import Frame, IsA, Joined, Name, Negated, Nominal, Parts, Word
from nl2fol.english.words import Words


class _After(NamedTuple):
    """What the auxiliary verbs so far have set up."""

    form: Literal["finite", "base", "perfect", "be", "reduced", "aside"] = "finite"
    modal: Words = ()
    denied: bool = False


_HAVE = ("has", "have", "had", "'s")
_HAVE_TO = (("has",), ("have",), ("had",))
_NON_FINITE = {"be": "base", "been": "perfect", "being": "be"}
_AUXILIARIES = {*closed.BE, *closed.MODALS, *_HAVE, *_NON_FINITE, "not"}
_COPULAS = {
    **dict.fromkeys(("considered", "called", "deemed", "termed", "said"), ""),
    **dict.fromkeys(("classified", "regarded", "known", "categorized", "defined", "referred to"), "as"),
}
_ABOUT = (*closed.FUSED, "in", "on", "than")
_LINKS = ("and", "or", "nor")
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
                if modal != after.modal and isinstance(each, Joined) and each.connective == "and":
                    raise ValueError("it cannot forbid two things only together")
                yield Negated(each), end
    elif word in closed.MODALS and after.form == "finite":
        modal = (closed.MODALS[word],) if closed.MODALS[word] else ()
        if modal in (("can",), ("may",)) and _denies_both(parser, at + 1):
            raise ValueError(closed.NOT_TOGETHER)
        modal *= not (modal == ("can",) and _lists_possibilities(parser, at + 1))
        yield from _then(parser, at + 1, depth, after._replace(form="base", modal=modal))
    elif item.words in _HAVE_TO and parser.words[at + 1] == "to" and not after.modal:
        yield from _then(parser, at + 2, depth, _After("base", ("must",), after.denied))
    elif word in _NON_FINITE or (word in closed.BE and after.form == "finite"):
        yield from coordinated(parser, at + 1, _predicate, depth, after._replace(form="be"))
    elif word in ("all", "each") or (word == "just" and not after.denied):
        if not after.denied:
            yield from _predicate(parser, at + 1, depth, opener, after)
    elif word == "only":
        for each, end in _predicate(parser, at + 1, depth, opener, after):
            if limited := mapped(each, with_only):
                yield limited, end
    elif item.kind == "r" and not {"not", "neither"} & {*parser.words[at + 1 : at + 3]}:
        for each, end in _predicate(parser, at + 1, depth, opener, after):
            yield extended(each, (Word("adverb", item.words),)), end
    elif (item.kind == "v" and copular == is_gerund(item.words[0])) or (
        item.kind == "a" and after.form == "perfect" and len(item.words) == 1 and is_participle(item.words[0])
    ):
        yield from complements.headed(parser, at, depth, "verb", _modal(after))
    if word in _HAVE and after.form in ("finite", "base"):
        yield from _then(parser, at + 1, depth, after._replace(form="perfect"))
    if copular:
        yield from _state(parser, at, depth, opener, after)


def _lists_possibilities(parser: Parser, at: int) -> bool:
    """ "can be either A or B" does not make one of the two impossible. It says that one holds."""
    return parser.words[parser.past(at, "be")] == "either"


def _denies_both(parser: Parser, at: int) -> bool:
    """ "cannot be both A and B" allows each alone, which `¬(CanBeA ∧ CanBeB)` would not."""
    first = parser.words[0]
    of_none = "no" in (closed.DETERMINERS.get(first), closed.QUANTIFIERS.get(first))
    denied = of_none or parser.words[at] == "not"
    return denied and parser.words[parser.past(parser.past(at, "not"), "be")] == "both"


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
    item, word, front = parser.items[at], parser.words[at], _modal(after, BE)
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
            for rest, end in complements.parts(parser, middle, depth, 0, False):
                yield Frame((*(front or (BE,)), phrase, *rest)), end
        else:
            yield Frame((*front, phrase)) if front else IsA(phrase), middle
    passive = item.kind == "v" and parser.words[at - 1] in _AUXILIARIES and is_participle(item.words[0])
    if item.kind == "a" or passive:
        yield from complements.headed(parser, at, depth, "adjective", front)
    elif word in ("with", "without"):
        for phrase, middle in phrases.phrases(parser, at + 1, depth, "object"):
            more = (
                complements.parts(parser, middle, deeper(depth), 0, False)
                if parser.words[middle] in _ABOUT
                else ()
            )
            for rest, end in (*more, ((), middle)):
                frame = Frame((*_modal(after), _HAS, phrase, *rest))
                yield frame if word == "with" else Negated(frame), end
    elif word in closed.PREPOSITIONS and parser.allows(
        word not in ("by", "to") or parser.words[at - 1] not in _LINKS
    ):
        for first, middle in complements.prepositional(parser, at, depth, "", None):
            if after.form == "reduced" and isinstance(first[-1], Name):  # what follows describes the head
                yield Frame(first), middle
                continue
            for rest, end in complements.parts(parser, middle, deeper(depth), 0, False):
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
