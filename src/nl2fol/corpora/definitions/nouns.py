"""Noun phrases. A class is named by a phrase's words without determiners, each head noun in the singular."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from nl2fol.corpora.definitions.choices import Draw
from nl2fol.corpora.definitions.content_words import Words, frequent_verbs, listed
from nl2fol.corpora.definitions.fragments import all_of, any_of, length_of_series, named, series
from nl2fol.english import lexicon
from nl2fol.logic.description import Concept

KINDS = ("kind", "type", "sort", "form", "species", "variety", "breed")
PLACES = (
    "in*9|on*4|at*2|within|inside|near|under|from*3|around|along|above|below|behind|during|across|outside"
)
_PREPOSITIONS = f"{PLACES}|in*4|for*6|to*3|by|into|through|about|against|over|after|per"
_SINGULAR = "a*46|the*30|*20|its*2|another|some|his|her"
_PLURAL = "*72|the*16|other*3|their*2|its|some|many|several|various|certain|multiple"
_MODIFIERS = (
    *((47, ""), (22, "a"), (12, "n"), (4, "an"), (3, "aa"), (1.6, "nn"), (0.9, "aan"), (0.8, "ann")),
    *((0.3, "aann"), (0.2, "nnn"), (0.3, "aaa"), (2, "p"), (0.5, "pa"), (0.4, "pn"), (0.3, "ap"), (1, "g")),
    *((0.3, "gn"), (0.2, "ag"), (0.1, "ng"), (0.5, "da"), (0.1, "daa"), (0.3, "rp"), (0.6, "a,a")),
    *((0.1, "a,a,a"), (0.15, "a,an"), (0.25, "s"), (0.1, "pt"), (0.2, "n#"), (0.2, "n@"), (0.2, "@")),
)
_MODIFIER: dict[str, Callable[[Draw], str]] = {
    "a": Draw.adjective,
    "n": Draw.noun,
    "p": Draw.participle,
    "g": Draw.gerund,
    "r": Draw.adverb,
    "d": lambda draw: draw.say("very*2|most*2|highly|relatively|extremely")[0],
    "s": lambda draw: draw.noun() + "'s",
    "t": lambda draw: draw.say("up|down|out|off")[0],
    "#": lambda draw: str(draw.value()),
    "@": lambda draw: draw.pick("bcdkstx"),
    ",": lambda draw: ",",
}


@dataclass(frozen=True, slots=True)
class Nominal:
    """A noun phrase. `names` holds what `and` joins, and within each of those what `or` joins."""

    words: Words
    names: tuple[tuple[Words, ...], ...]

    @property
    def name(self) -> Words:
        return self.names[0][0]

    @property
    def concept(self) -> Concept:
        return all_of(any_of(map(named, choices)) for choices in self.names)

    def after(self, words: Words) -> "Nominal":
        return Nominal(words + self.words, self.names)

    def named_with(self, words: Words) -> "Nominal":
        return _attached(_single(words, words), (), self)

    def as_choices(self) -> "Nominal":
        return replace(self, names=(tuple(name for choices in self.names for name in choices),))


def _single(words: Words, name: Words) -> Nominal:
    return Nominal(words, ((name,),))


def _joined(words: Words, names: Sequence[Words], conjunction: str) -> Nominal:
    return Nominal(words, tuple((name,) for name in names) if conjunction == "and" else (tuple(names),))


def determiner(draw: Draw, plural: bool) -> Words:
    return draw.say(_PLURAL if plural else _SINGULAR)


def compound(draw: Draw, plural: bool, modifiers: str | None = None) -> Nominal:
    """`small marine animals`: a noun after its modifiers."""
    pattern = draw.among(_MODIFIERS) if modifiers is None else modifiers
    front = tuple([_MODIFIER[letter](draw) for letter in pattern])
    if plural and pattern == "a" and draw.chance(0.01):
        front = ("single",)  # no count, unlike `a single`
    noun = draw.noun()
    kept = tuple(word for word in front if word != ",") if "," in pattern else front
    return _single((*front, draw.inflected_noun(noun, plural)), (*kept, noun))


def _head(draw: Draw, plural: bool, modifiers: str | None = None) -> Nominal:
    """A compound that `of` may follow without making it `a kind of` or `part of`."""
    head = compound(draw, plural, modifiers)
    return _head(draw, plural, modifiers) if head.name[-1] in KINDS or head.name == ("part",) else head


def determined(draw: Draw) -> Nominal:
    """`the embryo`, `cells`, `Africa`."""
    if draw.chance(0.025):
        place = draw.pick(listed("places"))
        return _single((place.capitalize(),), (place,))
    plural = draw.chance(0.35)
    return compound(draw, plural).after(determiner(draw, plural))


def _attached(head: Nominal, link: Words, tail: Nominal) -> Nominal:
    """Each head with each tail: `the top or side of a box` is a top of a box or a side of a box."""
    names = tuple(
        tuple(front + link + back for back in backs for front in fronts)
        for backs in tail.names
        for fronts in head.names
    )
    return Nominal(head.words + link + tail.words, names)


def _complement(draw: Draw) -> Nominal:
    if not draw.chance(0.13):
        return determined(draw)
    plural = draw.chance(0.2)
    return _attached(_head(draw, plural).after(determiner(draw, plural)), ("of",), determined(draw))


def activity(draw: Draw) -> Nominal:
    """`cutting wood`, `cutting or shaping wood`, `cutting wood or metal`, `writing`."""
    verbs = [(draw.gerund(),) for _ in range(draw.among(((88, 1), (12, 2))))]
    conjunction = draw.pick(("and", "or"))
    head = _joined(series(draw, verbs, conjunction), verbs, conjunction)
    if draw.chance(0.2):
        return head
    if len(verbs) == 1 and draw.chance(0.2):
        return _attached(head, (), _short_series(draw, conjunction))
    return _attached(head, (), _with_preposition(draw, True) if draw.chance(0.15) else determined(draw))


def amount(draw: Draw) -> Nominal:
    """`more than 5 kg`, `about 20 teeth`, `two hundred legs`: no count of things, so it stays in the name."""
    (token, _), large = draw.number(draw.value()), draw.say("hundred|thousand|million|, 000|, 500")
    if draw.chance(0.75):
        bound = draw.say("*8|more than*2|less than|at least*2|at most|up to|about|over|under|exactly")
        decimal = f"{draw.value()}.{draw.value()}"
        number: Words = (decimal if draw.chance(0.15) and draw.typed else token,)
        noun = draw.frequent(listed("units"))
    elif draw.chance(0.6):
        bound, number, noun = draw.say("about*2|approximately|around|roughly|nearly"), (token,), draw.noun()
    else:
        bound, noun = draw.say("*3|at least|more than|up to"), draw.noun()
        digits = str(draw.value()) if large[0] == "," else token
        number = (digits, *large) if draw.typed else (token,)
        bound = bound if draw.typed else ("about",)
    name = (*bound, *(word for word in number if word != ","), noun)
    return _single((*bound, *number, draw.inflected_noun(noun, len(noun) > 2)), name)


def _short_series(draw: Draw, conjunction: str) -> Nominal:
    plural = draw.chance(0.4)
    items = [compound(draw, plural, draw.pick(("", "", "", "a"))) for _ in range(length_of_series(draw))]
    if any(item.name[0] in frequent_verbs() for item in items[1:] if len(item.name) > 1):
        return _short_series(draw, conjunction)
    words = determiner(draw, plural) + series(draw, [item.words for item in items], conjunction)
    return _joined(words, [item.name for item in items], conjunction)


def _with_of(draw: Draw, plural: bool) -> Nominal:
    return _attached(_head(draw, plural), ("of",), _complement(draw))


def _with_preposition(draw: Draw, plural: bool) -> Nominal:
    head = _with_of(draw, plural) if draw.chance(0.15) else compound(draw, plural)
    phrase = _attached(head, draw.say(_PREPOSITIONS), _complement(draw))
    return _attached(phrase, draw.say(_PREPOSITIONS), determined(draw)) if draw.chance(0.1) else phrase


def _with_number(draw: Draw, plural: bool) -> Nominal:
    if draw.chance(0.5):
        return _attached(_head(draw, plural), ("of",), amount(draw))
    number = (draw.number(draw.value() + 1)[0], *draw.say("*3|or more"))
    return _attached(_head(draw, plural), (*draw.say("of*3|between"), *number), compound(draw, True))


def _with_limit(draw: Draw, plural: bool) -> Nominal:
    """`a person under the age of 18`."""
    scale = draw.say("age*3|weight|height|value") if draw.chance(0.7) else (draw.noun(),)
    limit = (*scale, "of", draw.number(draw.value())[0])
    return _attached(
        compound(draw, plural), draw.say("under|over|below|above"), _single(("the", *limit), limit)
    )


def _between(draw: Draw, plural: bool) -> Nominal:
    first = _attached(compound(draw, plural), ("between",), determined(draw))
    return _attached(first, ("and",), determined(draw))


def _shared_noun(draw: Draw, plural: bool) -> Nominal:
    """`national or regional governments`."""
    adjectives = [(draw.adjective(),) for _ in range(draw.among(((85, 2), (15, 3))))]
    if any(word not in listed("adjectives") and "noun" in lexicon.readings(word) for (word,) in adjectives):
        return _shared_noun(draw, plural)
    conjunction = draw.pick(("or", "or", "and"))
    head = _joined(series(draw, adjectives, conjunction), adjectives, conjunction)
    return _attached(head, (), compound(draw, plural, draw.pick(("", "", "", "n"))))


def _shared_head(draw: Draw, plural: bool) -> Nominal:
    """`an alloy of copper and tin`, `a layer of fat or of wax`."""
    conjunction, kind = draw.pick(("or", "and")), draw.random()
    link = ("of",) if draw.chance(0.75) else draw.say(_PREPOSITIONS)
    if kind < 0.75:
        tail = _short_series(draw, conjunction)
    elif kind < 0.87:
        tail = _shared_noun(draw, True).after(draw.say("|the"))
    else:
        first, second = determined(draw), determined(draw)
        tail = _joined(
            (*first.words, conjunction, *link, *second.words), [first.name, second.name], conjunction
        )
    return _attached(_head(draw, plural), link, tail)


def _shared_complement(draw: Draw, plural: bool) -> Nominal:
    """`the production and storage of energy`."""
    first, second, conjunction = _head(draw, plural, ""), _head(draw, plural, ""), draw.pick(("or", "and"))
    head = _joined((*first.words, conjunction, *second.words), [first.name, second.name], conjunction)
    if conjunction == "or" and draw.chance(0.2):
        one, other = determined(draw), compound(draw, False, "")
        return _attached(
            head, ("of",), _joined((*one.words, "or", *other.words), [one.name, other.name], "or")
        )
    return _attached(head, ("of",), determined(draw))


def _of_activity(draw: Draw, plural: bool) -> Nominal:
    noun = draw.say("process*4|act*3|method|practice|art|way|action|means|science|technique")
    return _attached(
        _single(noun, noun) if draw.chance(0.7) else _head(draw, plural), ("of",), activity(draw)
    )


_Builder = Callable[[Draw, bool], Nominal]
_ONE_NAME: tuple[tuple[float, _Builder], ...] = ((82, compound), (13, _with_of), (5, _with_preposition))
_TERMS: tuple[tuple[float, _Builder], ...] = ((95, compound), (3.5, _with_of), (1.5, _with_preposition))
_ANY: tuple[tuple[float, _Builder], ...] = (
    *((71.7, compound), (13.5, _with_of), (6.5, _with_preposition), (2, _shared_noun), (2.5, _shared_head)),
    *((1, _shared_complement), (1, _of_activity), (0.9, _with_number), (0.6, _between), (0.3, _with_limit)),
)


def nominal(draw: Draw, plural: bool) -> Nominal:
    """Any noun phrase, without its determiner."""
    return draw.among(_ANY)(draw, plural)


def one_name(draw: Draw, plural: bool) -> Nominal:
    """A noun phrase without `and` or `or`, and without its determiner."""
    return draw.among(_ONE_NAME)(draw, plural)


def term(draw: Draw, plural: bool) -> Nominal:
    """What a definition defines."""
    return draw.among(_TERMS)(draw, plural)


def with_instrument(draw: Draw, plural: bool) -> Nominal:
    """`walls with paint`, `water as a solvent`: prepositions that follow only a verb's object."""
    if draw.chance(0.07):
        other = ("from", "one", draw.noun(), "to") if draw.chance(0.6) else draw.say("from|to|for")
        return _attached(compound(draw, plural), (), _single((*other, "another"), (*other, "another")))
    tail = activity(draw) if draw.chance(0.25) else None
    link = draw.say("by*2|for|without") if tail else draw.say("with*3|as*2|into*3|to*4|from*2")
    return _attached(compound(draw, plural), link, tail or _complement(draw))


def noun_series(draw: Draw, plural: bool, conjunction: str, article: Words) -> Nominal:
    """Noun phrases that share nothing but, at times, the first one's article."""
    count, repeat = length_of_series(draw), draw.chance(0.45)
    if draw.chance(0.05):
        items = [_with_of(draw, plural) for _ in range(2)]
    else:
        items = [compound(draw, plural) for _ in range(count)]
        if repeat and article and draw.chance(0.15):
            items[-1] = _with_of(draw, plural)
    bare = not (repeat and article)
    if any("," in item.words for item in items) or (bare and any(map(_reads_as_clause, items[1:]))):
        return noun_series(draw, plural, conjunction, article)
    parts = [items[0].words, *(item.words if bare else article + item.words for item in items[1:])]
    link = ("as", "well", "as") if conjunction == "and" and draw.chance(0.06) else (conjunction,)
    return _joined(article + series(draw, parts, *link), [item.name for item in items], conjunction)


def _reads_as_clause(item: Nominal) -> bool:
    """After `and`, `store food` is a verb and its object."""
    return len(item.name) > 1 and item.name[0] in frequent_verbs()
