"""The words of half a statement, each with its closed class or its readings in the lexicon."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache

from nl2fol.atomic.statement import BLANK, bare
from nl2fol.english import lexicon


class Kind(Enum):
    OPEN = auto()
    PRONOUN = auto()
    OWNER = auto()
    DETERMINER = auto()
    QUANTIFIER = auto()
    PREPOSITION = auto()
    SUBORDINATOR = auto()
    JOINT = auto()
    NOT = auto()
    NO = auto()
    BE = auto()
    MODAL = auto()
    ADVERB = auto()
    END = auto()


def among(words: str) -> frozenset[str]:
    return frozenset(words.split())


_CLASSES = {
    Kind.PRONOUN: "x y z person he she they him her them it i me we us you thee others himself herself "
    "themselves themself theirself theirselves itself myself yourself oneself self ourselves",
    Kind.OWNER: "his their its my our your thy thier",
    Kind.DETERMINER: "a an the some any this these those",
    Kind.QUANTIFIER: "all every each both",
    Kind.PREPOSITION: "to of in on at for with from by about into onto over under up down out off through "
    "around across along against among between behind towards toward upon without within near like as "
    "than during inside outside past beside above below unto throughout beyond via per after before",
    Kind.SUBORDINATOR: "that because if when while whether what who whom whose which where why how "
    "until till since unless although though whatever whenever wherever whoever",
    Kind.JOINT: "and or but nor & ,",
    Kind.NOT: "not never",
    Kind.NO: "no nothing nobody",
    Kind.BE: "be is are am was were been being",
    Kind.MODAL: "can could will would shall should may might must",
    Kind.ADVERB: "very too so really also just still always already again away back home together there "
    "here now then soon later often even almost ever else well instead yet alone apart aside forward "
    "ahead anymore somewhere anywhere everywhere elsewhere today tomorrow yesterday tonight first "
    "enough much quite maybe perhaps sometimes once twice forever online upstairs downstairs "
    "rather anyway anyways nowhere abroad forth lots",
}
_KINDS = {word: kind for kind, words in _CLASSES.items() for word in words.split()}
_ABSORBS = {
    "person": among("x y z"),
    "a": among("x y z others"),
    "the": among("x y z others person"),
    "such": among("a an"),
}
"""A word, and those before which it adds nothing."""
_ADVERB_PAIRS = frozenset(
    [
        ("a", "lot"),
        ("a", "bit"),
        ("a", "while"),
        ("each", "other"),
        ("one", "another"),
        ("next", "time"),
        ("in", "person"),
        ("any", "longer"),
    ]
)
INDEFINITES = among("something someone somebody anything anyone anybody everything everyone everybody")
# Readings that the lexicon lists, but that are seldom meant.
_NOT_VERBS = among(
    "people friend friends money blood school room shore summer sugar flour paper man action church bed "
    "class court town jail doctor stove ground"
)
_NOT_ADJECTIVES = among(
    "house game party head number country part animal video dress plane cream side daughter subject wood "
    "level prize closet record army material marathon piano counter chance corner choice novel trial "
    "chocolate bully trick proof routine cloth seed stock camp mechanic uniform minute express "
    "salt soul base crackers principal"
)
_PERSON = re.compile(r"(?:person)?([xyz])(s?)")
_NEGATED = re.compile(r"(do|does|did|is|are|was|were|has|have|had|could|would|should|must)n'?t")
_CONTRACTIONS = {
    **dict.fromkeys(("can't", "cant", "cannot"), ("can", "not")),
    **dict.fromkeys(("won't", "wont"), ("will", "not")),
    **{"n't": ("not",), "ca": ("can",), "wo": ("will",), "persons": ("others",)},
    **{f"{word}'s": (word, "be") for word in ("he", "she", "that", "there", "what", "who")},
    **{f"{word}'re": (word, "be") for word in ("they", "you", "we")},
    **{f"{word}'ve": (word, "have") for word in ("they", "i")},
    **{f"{word}'ll": (word, "will") for word in ("he", "she", "they", "i")},
    **{"his/her": ("their",), "him/her": ("them",), "he/she": ("they",), "and/or": ("or",)},
    "i'm": ("i", "be"),
    "it's": ("it", "be"),
}
_SPELT_OUT = {"does": "do", "did": "do", "has": "have", "had": "have"}


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    kind: Kind
    verb: str = ""
    """Its lemma as a verb, if it can be one; `noun` likewise. An unknown word is a noun."""
    noun: str = ""
    form: str = ""
    """As a verb: base, s, ing or past."""
    adjective: bool = False
    owns: bool = False
    """It ends in `'s`."""

    @property
    def plural(self) -> bool:
        return self.noun not in ("", self.text) or self.text in ("people", "clothes")


END = Word("", Kind.END)


def read_words(spellings: tuple[str, ...]) -> list[Word]:
    """Contractions are spelt out, `'s` joins its word, and a comma is a word."""
    words: list[Word] = []
    for spelling in spellings:
        if spelling in ("'s", "'") and words:
            words[-1] = _owning(words[-1])
            continue
        for word in _read(spelling.lower()):
            _append(words, word)
    while words and words[-1].text == ",":
        words.pop()
    return words


def _append(words: list[Word], word: Word) -> None:
    """Add a word, reading it together with the last where the two are a fixed pair."""
    last = words[-1] if words else END
    if word.text in _ABSORBS.get(last.text, ()):
        words[-1] = word
    elif last.text == "other" and word.text in ("person", "people"):
        words.pop()
        _append(
            words,
            word if word.text == "person" else Word("others", Kind.OWNER if word.owns else Kind.PRONOUN),
        )
    elif (last.text, word.text) == ("another", "person"):
        words[-1] = replace(word, text="others")
    elif (last.text, word.text) in _ADVERB_PAIRS:
        words[-1:] = [Word(last.text, Kind.ADVERB), Word(word.text, Kind.ADVERB)]
    elif (last.text, word.text) in (("no", "one"), ("nobody", "else")):
        words[-1] = Word("nobody", Kind.NO)
    elif (last.text, word.text) == ("no", "longer"):
        words[-1] = Word("not", Kind.NOT)
    elif (last.text, word.text) == ("try", "and"):
        words.append(_classify("to"))
    elif (last.text, word.text) == ("thank", "you"):
        words.append(Word("you", Kind.ADVERB))
    elif word.text == "person" and word.kind is Kind.PRONOUN and last.adjective and not last.verb:
        words.append(Word("person", Kind.OPEN, noun="person"))
    elif last.verb == "make" and word.text == "sure":
        words.append(Word("sure", Kind.SUBORDINATOR))
    elif last.text in ("very", "too", "so") and word.adjective and word.kind is Kind.OPEN:
        words[-1:] = [Word(last.text, Kind.OPEN, adjective=True), word]
    elif last.text == "," and word.kind in (Kind.JOINT, Kind.SUBORDINATOR):
        words[-1] = word
    elif words or word.kind is not Kind.JOINT:
        words.append(word)


@lru_cache(maxsize=1 << 16)
def _read(spelling: str) -> tuple[Word, ...]:
    comma = (_classify(","),) if spelling[-1] in ",;" else ()
    whole, text = spelling.strip(',;!?"()'), bare(spelling)
    if whole in _CONTRACTIONS:
        return (*map(_classify, _CONTRACTIONS[whole]), *comma)
    if negated := _NEGATED.fullmatch(text):
        verb = _classify(_SPELT_OUT.get(negated[1], negated[1]))
        return (_classify("be") if verb.kind is Kind.BE else verb, _classify("not"), *comma)
    if not text:
        return (_classify("or"),) if spelling == "/" else comma
    person = _PERSON.fullmatch(text)
    word = _classify(person[1] if person else BLANK if BLANK in text else text)
    owns = whole.endswith(("'s", "s'")) or (person and person[2])
    return (_owning(word) if owns else word, *comma)


def _owning(word: Word) -> Word:
    if word.text == "other":
        return Word("others", Kind.OWNER)
    if word.kind is Kind.PRONOUN or word.text == "one":
        return replace(word, kind=Kind.OWNER)
    return replace(word, owns=True)


def _classify(text: str) -> Word:
    if text in INDEFINITES:
        return Word(text, Kind.OPEN, noun=text)
    readings = lexicon.readings(text)
    kind = _KINDS.get(text, Kind.OPEN)
    if kind is Kind.OPEN and text.endswith("ly") and (not readings or set(readings) == {"adv"}):
        kind = Kind.ADVERB
    verb = lexicon.lemma(text, "verb") if "verb" in readings and text not in _NOT_VERBS else ""
    if kind is not Kind.OPEN and text not in ("like", "back"):
        verb = ""
    if not readings and kind is Kind.OPEN and text.endswith(("ed", "ing")):
        verb = text
    noun = lexicon.lemma(text, "noun") if "noun" in readings or not (readings or verb) else ""
    if text in ("lay", "feed", "need", "wed", "speed", "proceed", "succeed", "exceed", "bleed"):
        verb = text
    adjective = ("adj" in readings and text not in _NOT_ADJECTIVES) or text == "ok"
    return Word(text, kind, verb, noun, _form(text, verb, bool(readings)), adjective)


def _form(text: str, verb: str, known: bool) -> str:
    if not verb:
        return ""
    if verb == text and known:
        return "base"
    return "ing" if text.endswith("ing") else "s" if text.endswith("s") else "past"
