"""How a meaning is spelt as a name. One phrase has one name, wherever it stands."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from nl2fol.english import inflection, lexicon
from nl2fol.english.closed_words import ARTICLES, listed
from nl2fol.english.meaning import (
    TRUE,
    Conditional,
    Junction,
    Meaning,
    Measure,
    Modal,
    Negation,
    Part,
    Piece,
    Predication,
    Quantified,
    Quantity,
    Referent,
    Same,
    Term,
    Words,
    conjuncts,
    said,
    text_of,
    within,
)
from nl2fol.english.scales import MEASURING, MOVING, PASSING
from nl2fol.english.words import Word

Pieces = tuple[Piece, ...]
Inlined = Mapping[Term, Pieces]
"""The referents that the name spells out, in place of taking them as arguments."""

_SYMBOLS = str.maketrans(
    {
        "%": " percent",
        "$": "dollar ",
        "€": "euro ",
        "£": "pound ",
        "+": " plus",
        "#": " sharp ",
        "&": " and ",
        "/": " or ",
    }
)
_DROPPED = re.compile(r"(?<=\d),(?=\d{3})|'|(?<!\d)\.|\.(?!\d)")
_MINUS = re.compile(r"^-(?=\d)")
_BETWEEN_DIGITS = re.compile(r"(?<=\d)[\W_]+(?=\d)")
_SMALL_NUMBERS = {str(value): word for word, value in lexicon.number_words().items() if value <= 12}
_TOPIC = Referent(-4, 0)
"""Among the inlined referents, it gives the first argument, whose things are its "own"."""
_MODALS = {"leave": "can"}
_INNER_MODALS = {"must": "have to", "should": "ought to", "may": "be allowed to", "might": "perhaps"}
_LINKS = {"if": "if", "only if": "only if", "iff": "exactly if"}
_PLURALS = {unit: unit for unit in listed("percent mph kph celsius fahrenheit yen")} | {"penny": "pence"}
_MEASURING_VERBS = {*MEASURING, *MOVING, *PASSING, "have"}
_MARK = Word("", -2, -2)
"""Holds a referent's places until its noun phrase is put in."""
_CURRENCY = re.compile(r"([$€£])(\w+)")


@lru_cache(maxsize=1 << 16)
def _capitalised(word: str) -> str:
    if word.isalpha():
        return word[0].upper() + word[1:]
    text = _BETWEEN_DIGITS.sub("_", _DROPPED.sub("", _MINUS.sub("minus ", word)))
    text = _CURRENCY.sub(r"\2 \1", text).translate(_SYMBOLS)
    return "".join(piece[0].upper() + piece[1:] for piece in re.findall(r"\w+", text))


def predicate_name(words: Iterable[str]) -> str:
    name = ""
    for piece in map(_capitalised, words):
        name += "_" * (name[-1:].isdigit() and piece[:1].isdigit()) + piece
    if not name:
        raise ValueError("it would make a name of something that is no word")
    return name


def constant_name(words: Iterable[str]) -> str:
    words = [*words]
    name = predicate_name(words[1:] if words[0] == "the" and words[1:] else words).removeprefix("_")
    return name[0].lower() + name[1:]


def function_words(quantity: Quantity) -> Words:
    """As in `age`, `dollars`, `incomeInPoundsPerYear`."""
    unit = _PLURALS.get(quantity.unit) or (quantity.unit and lexicon.plural(quantity.unit))
    link = "in" if quantity.attribute and unit else ""
    return (*quantity.attribute, *said(link), *said(unit), *said(quantity.per and f"per {quantity.per}"))


def topic_of(meaning: Meaning) -> Term | None:
    """The first argument of its name."""
    match meaning:
        case Quantified():
            return topic_of(meaning.scope)
        case Modal():
            return meaning.bearer
        case Predication(subject=None, promoted=promoted) if promoted:
            return next(_term_of(part) for part in meaning.parts if part.role == promoted)
        case Predication(subject=None, parts=(Part(role="theme") as theme, *_)):
            return _term_of(theme)
        case Predication():
            return meaning.subject
    return None


def _term_of(part: Part) -> Term | None:
    return next((each for each in part.pieces if not isinstance(each, Word)), None)


def name_of(meaning: Meaning) -> tuple[list[Word], list[Term]]:
    """The words of its predicate, and its arguments."""
    topic = topic_of(meaning)
    inlined: Inlined = {_TOPIC: (topic,) if topic else ()}
    if isinstance(meaning, Modal):
        pieces = _modal(meaning, inlined, is_outer=True)
    else:
        pieces = _about(meaning, topic, inlined, "name")
    words = [each for each in pieces if isinstance(each, Word)] or [*said("related to")]
    terms = [each for each in pieces if not isinstance(each, Word)]
    without_articles = [each for each in words if each.text not in ARTICLES or each.start < 0]
    return without_articles or words, [topic, *terms] if topic else terms


def _about(meaning: Meaning, topic: Term | None, inlined: Inlined, form: str) -> Pieces:
    """What it says of the topic. `form` is `name`, `finite`, `base` or, after a noun, `bare`."""
    match meaning:
        case Predication():
            return _predication(meaning, topic, inlined, form)
        case Measure(quantity=quantity, wording=wording):
            is_verb = not wording or (isinstance(wording[0], Word) and _has_verb(wording))
            opening = _unless_topic(quantity.owner, topic, inlined)
            return (*opening, *(() if is_verb else _be(form)), *_filled(wording, inlined))
        case Same(left, right):
            return (*_be(form), *_filled((right if left == topic else left,), inlined))
        case Negation(content):
            return (*said("not"), *_about(content, topic, inlined, form))
        case Junction(word, members):
            spelt = [pieces for each in members if (pieces := _about(each, topic, inlined, form))]
            return _joined(spelt, word)
        case Conditional(word, condition, main):
            supposed = _about(condition, topic, inlined, "finite")
            return (*_about(main, topic, inlined, form), *said(_LINKS[word]), *supposed)
        case Quantified():
            return _quantified(meaning, topic, inlined, form)
        case Modal():
            return (*_unless_topic(meaning.bearer, topic, inlined), *_modal(meaning, inlined, form != "base"))


def _unless_topic(subject: Term | None, topic: Term | None, inlined: Inlined) -> Pieces:
    return _filled((subject,), inlined) if subject and subject != topic else ()


def _quantified(some: Quantified, topic: Term | None, inlined: Inlined, form: str) -> Pieces:
    """The noun phrase stands where the referent is first used, and "it" after that."""
    phrase = _noun_phrase(some, topic, inlined)
    if some.scope == TRUE:
        return (*_be(form), *phrase)
    if sum(some.referent in _terms(each) for each in within(some.scope)) < 2:
        return _about(some.scope, topic, {**inlined, some.referent: phrase}, form)
    marked = _about(some.scope, topic, {**inlined, some.referent: (_MARK,)}, form)
    first = marked.index(_MARK)
    rest = (Word("it", -1, -1) if each is _MARK else each for each in marked[first + 1 :])
    return (*marked[:first], *phrase, *rest)


def _terms(meaning: Meaning) -> Iterator[Piece]:
    if isinstance(meaning, Predication):
        yield from [meaning.subject] if meaning.subject else ()
        yield from (each for part in meaning.parts for each in part.pieces)


def _has_verb(wording: Pieces) -> bool:
    return any(isinstance(each, Word) and each.text in _MEASURING_VERBS for each in wording)


def _be(form: str) -> Words:
    return said({"base": "be", "finite": "is"}.get(form, ""))


def _joined(members: list[Pieces], word: str) -> Pieces:
    """Words with which all the members start or end stand once: `WearHelmetOrCapAtWork`."""
    keys = [[each.text if isinstance(each, Word) else each for each in member] for member in members]
    start = end = 0
    while keys[1:] and all(len(key) > start + 1 and key[start] == keys[0][start] != "not" for key in keys):
        start += 1
    while keys[1:] and all(len(key) > start + end + 1 and key[-1 - end] == keys[0][-1 - end] for key in keys):
        end += 1
    pieces = [*members[0][:start], *said("either" * (word == "either"))] if members else []
    for at, member in enumerate(members):
        pieces += [*said("and" if word == "and" else "or") * (at > 0), *member[start : len(member) - end]]
    return (*pieces, *members[0][len(members[0]) - end :]) if members else ()


def _modal(modal: Modal, inlined: Inlined, is_outer: bool) -> Pieces:
    modality = modal.modality
    word = _MODALS.get(modality, modality) if is_outer else _INNER_MODALS.get(modality, "be able to")
    opening = said("there" * (modal.bearer is None and isinstance(modal.content, Quantified | Negation)))
    words = modal.words if is_outer and modal.words else said(word)
    return (*opening, *words, *modal.hedge, *_about(modal.content, modal.bearer, inlined, "base"))


def _filled(pieces: Iterable[Piece], inlined: Inlined) -> Pieces:
    return tuple(
        each
        for piece in pieces
        for each in ((piece,) if isinstance(piece, Word) else inlined.get(piece, (piece,)))
    )


def _predication(meaning: Predication, topic: Term | None, inlined: Inlined, form: str) -> Pieces:
    parts, head, subject = list(meaning.parts), meaning.head, meaning.subject
    is_verb = meaning.word_class == "verb"
    objects = (part for part in parts if part.role in ("theme", "recipient"))
    taken = next((part for part in objects if _term_of(part) == topic), None)  # the subject of a passive
    is_passive = (
        is_verb and taken and subject != topic and (not subject or form == "base" or meaning.promoted)
    )
    opening = () if is_passive else _unless_topic(subject, topic, inlined)
    if is_verb and not subject and not taken and parts and parts[0].role == "theme":
        taken, is_passive, opening = parts[0], True, _filled(parts[0].pieces, inlined)
    form = "finite" if opening and form != "base" else form
    be = said("was" if form != "base" else "have been") if meaning.past else _be(form)
    if not is_verb:
        head = (*be, *(word for each in meaning.modifiers for word in each.words), *head)
    elif is_passive and taken:
        parts.remove(taken)
        parts += [Part("agent", (*said("by"), subject))] if subject else []
        head = (*be, *_inflected(head, inflection.participle))
    elif form != "base":
        head = _inflected(head, inflection.past if meaning.past else inflection.present)
    elif meaning.past:
        head = (*said("have"), *_inflected(head, inflection.participle))
    rest = [piece for part in parts for piece in _worded(part, inlined) if not (piece == topic and opening)]
    return (*opening, *head, *_filled(rest, inlined))


def _inflected(verb: Words, inflect: Callable[[str], str]) -> Words:
    return (verb[0]._replace(text=inflect(verb[0].text)), *verb[1:])


def _worded(part: Part, inlined: Inlined) -> Pieces:
    """A date that is spelt out brings its own preposition, and so does "within"."""
    if text_of(each for each in _filled(part.pieces, inlined)[:2] if isinstance(each, Word)) == "in within":
        return part.pieces[1:]
    needs_preposition = part.role == "time" and _term_of(part) not in inlined
    return (*said("at"), *part.pieces) if needs_preposition else part.pieces


def _noun_phrase(some: Quantified, topic: Term | None, inlined: Inlined) -> Pieces:
    """The restrictor as a noun with its modifiers: `OwnBigDogInGarden`."""
    before: list[Piece] = []
    noun: list[Piece] = []
    after: list[Piece] = []
    for each in conjuncts(some.restrictor):
        core = _core(each)
        word_class = core.word_class if isinstance(core, Predication) else ""
        if isinstance(core, Predication) and word_class == "noun" and not noun:
            owners = (part for part in core.parts if part.role == "owner")
            owner = next((part for part in owners if part.pieces[-1:] == inlined[_TOPIC]), None)
            if core is each and owner:
                before[:0] = said("own")
                each = replace(core, parts=tuple(part for part in core.parts if part is not owner))
            noun += _about(each, some.referent, inlined, "bare")
        elif isinstance(each, Measure) and each.quantity.owner == some.referent and not after:
            is_early = bool(noun) or each.quantity.attribute == said("age")
            (before if is_early else noun).extend(_filled(each.wording, inlined))
        elif word_class != "share":
            is_early = not noun and word_class in ("adjective", "verb") and not _has_words_after(core)
            (before if is_early else after).extend(_modifier(each, some.referent, inlined))
    written = [each for each in some.determiner if isinstance(each, Word)]
    words = written or said("" if some.word == "some" else some.word)
    determiner = [each._replace(text=_SMALL_NUMBERS.get(each.text, each.text)) for each in words]
    return (*determiner, *before, *(noun or said("thing" if determiner else "something")), *after)


def _core(meaning: Meaning) -> Meaning:
    """The first predication in it, under whatever quantifiers."""
    if isinstance(meaning, Junction) and meaning.members:
        return _core(meaning.members[0])
    return _core(meaning.scope) if isinstance(meaning, Quantified) else meaning


def _has_words_after(meaning: Meaning) -> bool:
    if not isinstance(meaning, Predication):
        return True
    if meaning.word_class == "verb":
        return len(meaning.parts) > 1 or bool(meaning.subject)
    return bool(meaning.parts)


def _modifier(meaning: Meaning, referent: Term, inlined: Inlined) -> Pieces:
    denied = isinstance(meaning, Negation)
    content = meaning.content if isinstance(meaning, Negation) else meaning
    core = _core(content)
    if isinstance(core, Predication) and core.word_class == "noun":
        return (*said("and"), *_about(meaning, referent, inlined, "bare"))
    if isinstance(core, Predication) and core.head == said("have"):  # it was written "with"
        return (*said("without" if denied else "with"), *_about(content, referent, inlined, "base")[1:])
    is_active = isinstance(core, Predication) and core.word_class == "verb" and core.subject
    if denied or is_active or not isinstance(core, Predication | Measure):
        return (*said("that"), *_about(meaning, referent, inlined, "finite"))
    return _about(meaning, referent, inlined, "bare")
