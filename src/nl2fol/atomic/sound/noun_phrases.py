"""Noun phrases: where one ends, and what it mentions."""

from dataclasses import dataclass, replace

from nl2fol.atomic.sound.word_classes import END, INDEFINITES, Kind, Word, among
from nl2fol.atomic.statement import BLANK

OPENERS = (Kind.DETERMINER, Kind.OWNER, Kind.PRONOUN)
AUXILIARIES = among("is are was were has have had does do did gets get got becomes become goes")
BODY = among("hand palm eye face head heart mouth skin arm finger muscle stomach body hair foot leg")
_HUMANS = among(
    "friend mom mother dad father parent wife husband son daughter child kid baby brother sister family "
    "boyfriend girlfriend boss teacher doctor neighbor man woman girl boy guy student someone people "
    "grandmother grandma partner police dog cat puppy anyone toddler coworker customer employee spouse "
    "aunt uncle cousin roommate lawyer patient everyone"
)
_RESULTS = among(
    "clean safe calm right cold warm quiet clear fall drop secret better worse dry shut cut straight "
    "open close"
)
_DEFINITE = among("the this that these those")


@dataclass(frozen=True, slots=True, eq=False)
class Mention:
    """A pronoun or a described thing. Clauses that share a mention speak of the same thing."""

    pronoun: str = ""
    name: tuple[str, ...] = ()
    owner: "Mention | None" = None
    of: "Mention | None" = None
    definite: bool = False
    plural: bool = False
    blank: bool = False
    bare: bool = False
    """It has no determiner."""


HOLDER = Mention("holder")
"""Whoever the relation is about."""


class Cursor:
    """A place in a list of words."""

    def __init__(self, words: list[Word]) -> None:
        self._words = [*words, END, END, END, END]
        self.at = 0
        self.word = self._words[0]

    def peek(self, ahead: int = 1) -> Word:
        return self._words[self.at + ahead]

    def go(self, at: int) -> None:
        self.at, self.word = at, self._words[at]

    def take(self) -> Word:
        word = self.word
        self.go(self.at + 1)
        return word

    def rest(self) -> list[Word]:
        return self._words[self.at :]

    def past(self, *kinds: Kind, start: int = 0) -> Word:
        """The first word from here that is of none of these kinds."""
        while self.peek(start).kind in kinds:
            start += 1
        return self.peek(start)


def is_plain_noun(word: Word) -> bool:
    """Whether a word with no determiner can be taken for a thing."""
    return (
        word.kind is Kind.OPEN and bool(word.noun) and not word.adjective and word.form not in ("ing", "past")
    )


def is_human(name: tuple[str, ...]) -> bool:
    """Whether `him` or `her` can stand for it, as it can for a pet."""
    return bool(name) and name[-1] in _HUMANS


def is_finite(word: Word) -> bool:
    return word.kind is Kind.MODAL or word.text in AUXILIARIES or word.text == "be"


def verb_follows(cursor: Cursor) -> bool:
    """Whether an auxiliary comes before the clause can end, as in `the time for the test is over`."""
    for word in cursor.rest():
        if word.kind in (Kind.JOINT, Kind.SUBORDINATOR) or word.text == "to":
            break
        if is_finite(word):
            return True
    return False


def agree(noun: Word, verb: Word) -> bool:
    return verb.form == ("base" if noun.plural else "s")


def extent(cursor: Cursor, determined: bool, subject: bool = False, resultative: bool = False) -> int:
    """How many words from here are a noun and its modifiers. A subject leaves room for its verb."""
    length = ahead = 0
    last = END
    while True:
        word = cursor.peek(ahead)
        if last.adjective and word.kind is Kind.JOINT and _modifies(cursor, ahead + 1):
            ahead += 1
            continue
        if not _continues(last, word, cursor.peek(ahead + 1), determined, subject):
            break
        if resultative and length and _is_result(word, cursor.peek(ahead + 1)):
            break
        ahead += 1
        if word.noun or word.owns:
            length = ahead
        if word.owns or word.text == BLANK or word.text in INDEFINITES:
            break
        last = word
    return length or (ahead if determined else 0)


def _modifies(cursor: Cursor, ahead: int) -> bool:
    """The `white` of `black and white keys`."""
    word = cursor.peek(ahead)
    describes = word.form == "past" or (word.adjective and word.form != "base")
    return word.kind is Kind.OPEN and describes and is_plain_noun(cursor.peek(ahead + 1))


def _continues(last: Word, word: Word, following: Word, determined: bool, subject: bool) -> bool:
    after_noun = bool(last.noun) and not last.adjective and last.kind is Kind.OPEN
    if word.kind is not Kind.OPEN:
        if word.text == "person":
            return determined or last.adjective
        if word.text == "enough" and last.adjective:
            return is_plain_noun(following)
        if not determined or after_noun or word.kind not in (Kind.ADVERB, Kind.PREPOSITION):
            return False
        if word.kind is Kind.PREPOSITION:
            return last is END and word.text != "of"
        return last is END or (word.text == "home" and last.adjective) or (not last.noun and word.adjective)
    if last is END:
        return True
    if last.plural or word.text in INDEFINITES or word.text in AUXILIARIES:
        return False
    if word.text == BLANK:
        return not after_noun or last.text in ("another", "one", "two")
    if word.text in ("next", "last", "more", "less"):
        return not last.noun
    if subject and last.noun and word.form in ("s", "past") and not is_finite(following):
        return False
    return not (after_noun and (word.form == "past" or not word.noun or _takes_object(word, following)))


def _takes_object(word: Word, following: Word) -> bool:
    return word.form == "ing" and following.kind in OPENERS


def _is_result(word: Word, following: Word) -> bool:
    """`keep the house clean`, `let the dog eat it`."""
    if word.form == "base" and following.kind in OPENERS:
        return True
    return word.text in _RESULTS and following.kind is not Kind.OPEN


def noun_phrase(
    cursor: Cursor, subject: bool = False, resultative: bool = False, owner: Mention | None = None
) -> Mention:
    """Read a pronoun, or a noun with its determiner, its owners and its `of` phrase."""
    first = cursor.word
    if first.kind is Kind.PRONOUN and not _owns(cursor, subject):
        return Mention(cursor.take().text)
    determined = first.kind is not Kind.OPEN or owner is not None
    if first.kind is not Kind.OPEN:
        cursor.take()
        if first.kind in (Kind.OWNER, Kind.PRONOUN):
            owner = Mention(first.text)
        elif cursor.word.kind is Kind.OWNER or (cursor.word.text == "person" and first.text != "a"):
            return noun_phrase(cursor, subject, resultative)
    while True:
        words = [cursor.take() for _ in range(extent(cursor, determined, subject, resultative))]
        if not words and not determined:
            words = [cursor.take()]
        if not words:
            return owner or Mention(first.text)
        definite = owner is not None or first.text in _DEFINITE
        if not words[-1].owns or not (cursor.word.kind is Kind.OPEN or cursor.word.text in ("back", "home")):
            return replace(_described(cursor, words, owner, definite, subject), bare=not determined)
        owner, determined = Mention("", _name(words), owner, None, True, words[-1].plural), True


def _owns(cursor: Cursor, subject: bool) -> bool:
    """Whether a pronoun is a possessive: `her hat`, or `PersonX heart races` with no apostrophe."""
    if cursor.word.text == "her":
        return _her_owns(cursor)
    noun, verb = cursor.peek(), cursor.peek(2)
    if not (subject and cursor.word.text in ("x", "y", "z") and is_plain_noun(noun)):
        return False
    if (noun.noun in BODY or noun.noun in _HUMANS) and noun.text not in ("faces", "heads"):
        return is_finite(verb) or agree(noun, verb)
    return is_finite(verb) and noun.form != "s" and noun.text not in INDEFINITES


def _her_owns(cursor: Cursor) -> bool:
    cursor.take()
    length = extent(cursor, False)
    owns = length > 0 and is_plain_noun(cursor.peek(length - 1))
    owns = owns and cursor.word.text not in ("know", "feel", "go", "do") and cursor.peek().kind not in OPENERS
    cursor.go(cursor.at - 1)
    return owns


def _described(
    cursor: Cursor, words: list[Word], owner: Mention | None, definite: bool, subject: bool
) -> Mention:
    name, of = _name(words), None
    if name == ("person",):
        return Mention("others")
    if words[-1].text in INDEFINITES and _qualifies(cursor, name):
        name = (*name, cursor.take().text)
    if cursor.word.text == "of" and name and words[-1].text not in INDEFINITES:
        following = cursor.peek()
        if following.kind in OPENERS or is_plain_noun(following):
            cursor.take()
            of = noun_phrase(cursor, subject)
    return Mention("", name, owner, of, definite, words[-1].plural, words[-1].text == BLANK)


def _qualifies(cursor: Cursor, name: tuple[str, ...]) -> bool:
    """The second word of `someone else` and `something new`."""
    word = cursor.word
    last = word.kind is Kind.OPEN and word.adjective and not word.verb and cursor.peek().kind is not Kind.OPEN
    return word.text == "else" or (last and name in (("something",), ("anything",)))


def _name(words: list[Word]) -> tuple[str, ...]:
    """The noun is made singular. A blank has no name."""
    *modifiers, head = words
    texts = (*(word.text for word in modifiers), head.noun or head.text)
    return tuple(text for text in texts if text not in (BLANK, ",") and (text != "own" or not modifiers))
