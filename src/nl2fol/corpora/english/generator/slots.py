"""The slots of the grammar that code fills: content words, and words that agree with the subject."""

from collections.abc import Callable
from functools import partial

from nl2fol.corpora.english.generator import names
from nl2fol.corpora.english.generator.draw import Draw, Subject, plural

Slot = Callable[[Draw], str]

_PRONOUNS = {
    "he": ("his", "himself"),
    "she": ("her", "herself"),
    "he or she": ("his or her", "himself or herself"),
    "it": ("its", "itself"),
    "they": ("their", "themselves"),
    "you": ("your", "yourself"),
    "we": ("our", "ourselves"),
    "I": ("my", "myself"),
}
_ANYONE = ("they", "they", "they", "they", "he", "she", "he or she")
_GENDERS = {
    **dict.fromkeys(("man", "boy", "father", "son", "brother", "husband", "uncle", "king"), "he"),
    **dict.fromkeys(("woman", "girl", "mother", "daughter", "sister", "wife", "aunt", "queen"), "she"),
}


def _counted(noun: str, human: bool, many: bool, draw: Draw) -> Subject:
    text = f"[n {plural(noun) if many else noun}]"
    pronoun = "they" if many else _GENDERS.get(noun) or (draw.pick(_ANYONE) if human else "it")
    return Subject(text, pronoun, many, human, f"the {text}")


def _noun(many: bool, draw: Draw) -> Subject:
    human = draw.chance(0.27)
    return _counted(draw.word("person") if human else draw.noun(), human, many, draw)


_HEADS: dict[str, Callable[[Draw], Subject]] = {
    "one": partial(_noun, False),
    "many": partial(_noun, True),
    "person": lambda draw: _counted(draw.word("person"), True, False, draw),
    "people": lambda draw: _counted(draw.word("person"), True, True, draw),
    "thing": lambda draw: _counted(draw.listed("thing"), False, False, draw),
    "things": lambda draw: _counted(draw.listed("thing"), False, True, draw),
    "mass": lambda draw: _counted(draw.word("mass"), False, False, draw),
    "name": names.name,
    "man": lambda draw: names.person(draw, "he"),
    "woman": lambda draw: names.person(draw, "she"),
}


def _text(head: Callable[[Draw], Subject], draw: Draw) -> str:
    return head(draw).text


def _as_subject(head: Callable[[Draw], Subject], draw: Draw) -> str:
    draw.subject = head(draw)
    return draw.subject.text


def _unlike(draw: Draw) -> str:
    """A new subject, of the other number."""
    article = "@ " * draw.subject.plural
    return article + _as_subject(partial(_noun, not draw.subject.plural), draw)


def _is_many(draw: Draw) -> bool:
    return draw.subject.plural and not draw.subject.alone


def agree(pronoun: str, draw: Draw) -> str:
    """Make the subject one that this pronoun stands for. "one" is a single person of either sex."""
    many = pronoun in ("they", "you", "we", "I")
    said = draw.pick(_ANYONE) if pronoun == "one" else pronoun
    draw.subject = Subject("", said, many, pronoun != "it", alone=pronoun in ("you", "I"))
    return ""


def _pronoun(draw: Draw) -> str:
    if not draw.subject.pronoun:
        return draw.subject.again
    if draw.subject.pronoun == "they" and not draw.subject.plural:
        draw.subject = draw.subject._replace(plural=True, alone=True)
    return draw.subject.pronoun


def _possessive(draw: Draw) -> str:
    return _PRONOUNS[draw.subject.pronoun][0] if draw.subject.pronoun else f"{draw.subject.again}'s"


def _be(draw: Draw) -> str:
    if draw.subject.pronoun == "I" and draw.form in ("now", "past"):
        return "am" if draw.form == "now" else "was"
    now, past = ("are", "were") if draw.subject.plural else ("is", "was")
    return {"now": now, "past": past, "base": "be", "ing": "being", "done": "been"}[draw.form]


def _prepositional(draw: Draw) -> str:
    verb, _, preposition = draw.word("prepositional").rpartition(" ")
    return f"[v {draw.verb(verb)}] {preposition}"


def _relational(draw: Draw) -> str:
    adjective, _, preposition = draw.word("relational").rpartition(" ")
    return f"[a {adjective}] {preposition}"


def _deed(draw: Draw) -> str:
    verb, _, complement = draw.word("deed").partition(":")
    return f"[v {draw.verb(verb)}] {complement}"


SLOTS: dict[str, Slot] = {
    **{name: partial(_text, head) for name, head in _HEADS.items()},
    **{name.title(): partial(_as_subject, head) for name, head in _HEADS.items()},
    "Unlike": _unlike,
    "a": lambda draw: "" if _is_many(draw) else "@",
    "noun": lambda draw: _noun(_is_many(draw), draw).text,
    "They": _pronoun,
    "pronoun": lambda draw: draw.subject.pronoun or "one",
    "Again": lambda draw: draw.subject.again or _pronoun(draw),
    "their": _possessive,
    "themselves": lambda draw: _PRONOUNS[draw.subject.pronoun or "it"][1],
    "who": lambda draw: draw.pick(
        ("who", "who", "who", "that") if draw.subject.human else ("that", "that", "which")
    ),
    "wh": lambda draw: "who" if draw.subject.human else "which",
    "be": _be,
    "do": lambda draw: draw.verb("do"),
    "have": lambda draw: draw.verb("have"),
    "transitive": lambda draw: draw.verb(draw.word("transitive")),
    "plain_verb": lambda draw: draw.verb(draw.listed("transitive")),
    "intransitive": lambda draw: draw.verb(draw.word("intransitive")),
    "prepositional": _prepositional,
    "relational": _relational,
    "deed": _deed,
    "adjective": lambda draw: draw.word("adjective"),
    "adverb": lambda draw: f"[r {draw.word('adverb')}]",
    "year": lambda draw: str(draw.random.randrange(1700, 2030)),
    "digits": lambda draw: str(draw.random.randrange(2, draw.pick((20, 100, 1000)))),
}
