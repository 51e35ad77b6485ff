"""Lines that are no definitions, from which a model learns to refuse."""

from collections.abc import Callable
from functools import cache

from nl2fol.corpora.definitions import nouns, properties
from nl2fol.corpora.definitions import shapes as sentences
from nl2fol.corpora.definitions.choices import Draw
from nl2fol.corpora.definitions.content_words import Words, listed, read
from nl2fol.corpora.definitions.differentiae import modifiers, relative
from nl2fol.corpora.definitions.relations import IN_SENTENCE
from nl2fol.english import lexicon

_UNFINISHED = frozenset(
    {"a", "the", "that", "which", "of", "and", "or", "is", "are", "by", "with", "can", ":"}
)
_SLOTS: dict[str, Callable[[Draw], Words]] = {
    "ONE": lambda draw: nouns.term(draw, False).words,
    "MANY": lambda draw: nouns.term(draw, True).words,
    "THING": lambda draw: nouns.determined(draw).words,
    "CLASS": lambda draw: nouns.nominal(draw, False).words,
    "THAT": lambda draw: modifiers(draw, False)[0].words,
    "WHICH": lambda draw: relative(draw, False, "that*4|which|who").words,
    "NAME": lambda draw: (_foreign_word(draw).capitalize(),),
    "DOES": lambda draw: properties.predicate(draw, False, IN_SENTENCE).words,
    "DO": lambda draw: properties.predicate(draw, True, IN_SENTENCE).words,
    "VERB": lambda draw: (draw.verb(0.85),),
    "VERBED": lambda draw: (lexicon.past_tense(draw.verb()) or "used",),
    "DONE": lambda draw: (draw.participle(),),
    "VERBING": lambda draw: (draw.gerund(),),
    "ADJECTIVE": lambda draw: (draw.adjective(),),
    "VERDICT": lambda draw: (draw.pick(listed("verdicts")),),
    "PERSON": lambda draw: (draw.pick(listed("people")).capitalize(),),
    "PLACE": lambda draw: (draw.pick(listed("places")).capitalize(),),
    "AT": lambda draw: draw.say(nouns.PLACES),
    "NUMBER": lambda draw: (draw.number(draw.value())[0],),
    "YEAR": lambda draw: (str(1500 + int(draw.random() * 530)),),
    "WHEN": lambda draw: draw.say(
        "yesterday*2|today*2|last night|last week|last year|this morning|two days ago"
    ),
    "PAST": lambda draw: draw.say("went|sat|came|ran|fell|walked|arrived|looked|stood|slept|met|jumped|died"),
}


@cache
def _templates() -> list[list[str]]:
    """One a line. A word in capitals is a slot, `a|b` is a choice, and `_` joins the words of a choice."""
    return [line.split() for line in read("refusals").splitlines()]


def _from_template(draw: Draw) -> Words:
    words: Words = ()
    for choices in draw.pick(_templates()):
        for word in draw.say(choices.replace("_", " ")):
            words += _SLOTS[word](draw) if word in _SLOTS else (word,)
    return words


def _cut_short(draw: Draw) -> Words:
    words = sentences.definition(draw)[0]
    ends = [at for at, word in enumerate(words) if word in _UNFINISHED]
    return words[: draw.pick(ends) + 1] if ends else _salad(draw)


def _shuffled(draw: Draw) -> Words:
    words = sentences.definition(draw)[0]
    return tuple(sorted(words, key=lambda _: draw.random())) if 7 < len(words) < 30 else _shuffled(draw)


def _question(draw: Draw) -> Words:
    return (*sentences.definition(draw)[0], "?")


def _salad(draw: Draw) -> Words:
    kinds = (Draw.noun, Draw.noun, Draw.adjective, Draw.adverb, _keystrokes, _keystrokes)
    return tuple(draw.pick(kinds)(draw) for _ in range(1 + int(draw.random() * 8)))


def _keystrokes(draw: Draw) -> str:
    keys = draw.pick(
        ("asdfghjklqwertyzxcvb", "aeioulmnrstdp", "aeioulmnrstdp", "0123456789", "#$%&*+=/<>@{}")
    )
    return "".join(draw.pick(keys) for _ in range(1 + int(draw.random() * 7)))


def _foreign_word(draw: Draw) -> str:
    return "".join(draw.pick("bdfgklmnprstvz") + draw.pick("aeiou") for _ in range(draw.pick((2, 3, 4))))


def _foreign(draw: Draw) -> Words:
    """Unknown words between the articles and copulas of another language."""
    article, copula, link = map(draw.say, draw.pick(_LANGUAGES))
    first, second, third = ((_foreign_word(draw),) for _ in range(3))
    return article + first + copula + article + second + (link + third if draw.chance(0.6) else ())


_LANGUAGES = (
    ("een", "is", "met|van|zonder|die"),
    ("ein|eine", "ist", "mit|von|ohne|, das"),
    ("un|une|le", "est", "de|qui|avec"),
    ("un|una|el", "es", "de|que|con"),
)


def _two_sentences(draw: Draw) -> Words:
    """Two definitions on a line, of which one axiom would lose one."""
    first, second = sentences.definition(draw)[0], sentences.definition(draw)[0]
    if second[0] not in ("a", "the", "every", "all") and "are" not in second[:4]:
        return _two_sentences(draw)
    return (*first, *draw.say(".*4|;"), *second)


_KINDS = (
    *((67, _from_template), (7, _cut_short), (5, _shuffled), (3, _question), (5, _salad)),
    *((10, _two_sentences), (3, _foreign)),
)


def non_definition(draw: Draw) -> Words:
    return draw.among(_KINDS)(draw)
