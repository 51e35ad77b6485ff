"""An ATOMIC if-then statement: how it is typed, and the cleaned words that rules and models see."""

import re
from dataclasses import dataclass
from functools import lru_cache
from unicodedata import normalize

from nl2fol.atomic.if_then import split_sentence

CATEGORIES = {
    "persona": ("xAttr",),
    "mental": ("xIntent", "xReact", "oReact"),
    "event": ("xEffect", "oEffect", "xNeed", "xWant", "oWant"),
}
ATOMIC_RELATIONS = tuple(relation for relations in CATEGORIES.values() for relation in relations)
ATOMIC_2020_RELATIONS = (
    *("AtLocation", "CapableOf", "Causes", "Desires", "HasProperty", "HasSubEvent", "HinderedBy"),
    *("MadeUpOf", "NotDesires", "ObjectUse", "isAfter", "isBefore", "isFilledBy", "xReason"),
)
MAX_WORDS = 60
MAX_CHARACTERS = 40 * MAX_WORDS
BLANK = "___"

_RELATIONS = {relation.lower(): relation for relation in ATOMIC_RELATIONS + ATOMIC_2020_RELATIONS}
_NEAR_MISSES = "person eprson preson pesron perosn persno perons erson prson peson peron perso"
_PERSON_WORDS = frozenset(_NEAR_MISSES.split())
_PERSONS = {
    f"{word}{letter}{ending}": f"Person{letter.upper()}{possessive}"
    for word in ("", *_PERSON_WORDS)
    for letter in "xyz"
    for ending, possessive in (("", ""), ("'s", "'s"), ("s", "'s"))
}
_EVENT_PERSON = re.compile(r"\bperson ?([xyz])\b", re.IGNORECASE)
_BULLET = re.compile(r"^(?:[-*•–·]|\d+[.)])\s+")
_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")
_ENGLISH_RELATIONS = ("causes", "desires")
_MISSING_COLUMN = (
    "a column is missing; expected 'event, relation, inference', separated by commas or tabs, "
    "or 'If PersonX ..., then ...'"
)
_PUNCTUATION = "!\"'()*,-./:;<>?[\\]`{}~"


@dataclass(frozen=True, slots=True)
class Statement:
    """If the event happens, then the inference holds, in the way that the relation names."""

    event: str
    relation: str
    inference: str

    @property
    def text(self) -> str:
        """The data set's `text` column, which is also what a model reads."""
        words = (*event_words(self.event), self.relation, *inference_words(self.inference))
        return " ".join(words).lower()

    @property
    def line(self) -> str:
        """The three fields between tabs, which `read_statement` reads back."""
        return "\t".join(field.replace("\t", " ") for field in (self.event, self.relation, self.inference))

    @property
    def says_nothing(self) -> bool:
        return inference_words(self.inference) in ((), ("none",))

    def outside_sound(self) -> str | None:
        """Why the sound style has no rule for this statement, where the words alone show it."""
        if self.says_nothing:
            return "the inference is empty or 'none'"
        if "neither" in event_words(self.event) or "neither" in inference_words(self.inference):
            return "'neither' is not read; write 'does not eat or drink'"
        return None

    def outside_thesis(self) -> str | None:
        """Why the thesis leaves this statement out, if it does."""
        if self.relation not in ATOMIC_RELATIONS:
            return "the relation is from ATOMIC-2020"
        if BLANK in self.event:
            return "the event has a blank"
        event = event_words(self.event)
        if "PersonZ" in " ".join(event + inference_words(self.inference)):
            return "it names PersonZ"
        if self.says_nothing:
            return "the inference is empty or 'none'"
        if "x" not in map(person_of, event) or not person_of(event[0]):
            return "the event does not start with PersonX"
        return None


def make_statement(event: str, relation: str, inference: str) -> Statement:
    """A statement from its three fields, whatever the letter case of the relation."""
    known = _RELATIONS.get(relation.strip().lower())
    if known is None:
        raise ValueError(
            f"unknown relation {relation.strip()[:40]!r}; expected {', '.join(_RELATIONS.values())}"
        )
    if not event.strip():
        raise ValueError("the event is empty")
    if (count := len(event.split()) + len(inference.split())) > MAX_WORDS:
        raise ValueError(f"too long: {count:,} words; the limit is {MAX_WORDS}")
    return Statement(normalize("NFC", event.strip()), known, normalize("NFC", inference.strip()))


def read_statement(line: str) -> Statement:
    """Read `event, relation, inference`, the same with tabs, the `text` column, or an if-then sentence."""
    if len(line) > MAX_CHARACTERS:
        raise ValueError(f"too long: {len(line):,} characters; the limit is {MAX_WORDS} words")
    line = _BULLET.sub("", line.strip(" \r\n\ufeff"))
    separator = next((mark for mark in "\t,;" if _relation_field(line.split(mark))), None)
    if separator is None:
        return _read_unseparated(line)
    fields = line.rstrip(separator + " ").split(separator)
    at = _relation_field(fields)
    event, inference = fields[:at], fields[at + 1 :]
    if line.count(separator) == at:  # with a separator after the relation, the inference is merely empty
        raise ValueError(_MISSING_COLUMN)
    if (separator == "\t" and max(len(event), len(inference)) > 1) or (at > 1 and event[0].strip().isdigit()):
        raise ValueError(f"{len(fields)} columns; expected event, relation and inference, or else a header")
    statement = make_statement(
        _unquote(separator.join(event)), _unquote(fields[at]), _unquote(separator.join(inference))
    )
    if _looks_reversed(statement):
        raise ValueError(
            "the columns look reversed; expected event, relation and inference, or else a header"
        )
    return statement


def _looks_reversed(statement: Statement) -> bool:
    return (
        statement.inference.startswith("PersonX ")
        and statement.relation in ATOMIC_RELATIONS
        and not _EVENT_PERSON.search(statement.event)
        and "i" not in statement.event.lower().split()  # a few of ATOMIC's events are about "I"
    )


def _relation_field(fields: list[str]) -> int:
    """Where the relation stands, or 0. Event and inference may hold commas, so look for it by name."""
    for at in range(1, len(fields)):
        if fields[at].strip(" \"'“”\t").lower() in _RELATIONS:
            return at
    return 0


def _unquote(field: str) -> str:
    field = field.strip()
    if len(field) > 1 and field[0] in '"“' and field[-1] in '"”':
        return field[1:-1].replace('""', '"')
    return field


def _read_unseparated(line: str) -> Statement:
    words = line.split()
    found = [at for at, word in enumerate(words) if at and word.strip(",;").lower() in _RELATIONS]
    # "causes" and "desires" are English words too, so they give way to any other reading.
    certain = [at for at in found if words[at].strip(",;").lower() not in _ENGLISH_RELATIONS]
    if not certain:
        if triple := split_sentence(line):
            return make_statement(*triple)
        fields = max((line.split(mark) for mark in "\t,;"), key=len)
        if len(fields) >= 3:
            return make_statement(*fields[:3])
        if len(fields) == 2 or _EVENT_PERSON.search(line):
            raise ValueError(_MISSING_COLUMN)
    at = next(iter(certain or found), 0)
    if not 0 < at < len(words) - 1:
        raise ValueError(_MISSING_COLUMN)
    return make_statement(" ".join(words[:at]).rstrip(",;"), words[at].strip(",;"), " ".join(words[at + 1 :]))


@lru_cache(maxsize=1 << 16)
def event_words(event: str) -> tuple[str, ...]:
    """The event's words in lower case, but for the persons, with no closing full stop."""
    text = event.translate(_STRAIGHT_QUOTES).lower().rstrip(". ")
    return tuple(_EVENT_PERSON.sub(lambda person: f"Person{person[1].upper()}", text).split())


@lru_cache(maxsize=1 << 16)
def inference_words(inference: str) -> tuple[str, ...]:
    """The inference's words in lower case, with the crowd's many spellings of the persons made one."""
    words: list[str] = []
    for word in inference.translate(_STRAIGHT_QUOTES).lower().replace(".", "").split():
        if word in _PERSONS:
            if word[0] in "xyz" and words and words[-1] == "person":
                words.pop()
            words.append(_PERSONS[word])
        else:
            words.append("person" if word in _PERSON_WORDS else word)
    return tuple(words)


def person_of(word: str) -> str | None:
    """`x`, `y` or `z` for a cleaned word that names a person, plain or possessive."""
    return word[6].lower() if word.startswith("Person") and word[7:] in ("", "'s") else None


def bare(word: str) -> str:
    """A word without the punctuation around it or a possessive ending; empty for punctuation alone."""
    return word.strip(_PUNCTUATION).removesuffix("'s")
