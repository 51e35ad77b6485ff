"""The start of a clause's predicate: its auxiliaries and first verb, as the relation frames them."""

from nl2fol.atomic.sound.clause_atoms import PARTICIPLES, WISHES, Clause, stand_in
from nl2fol.atomic.sound.frames import Frame, Mood
from nl2fol.atomic.sound.noun_phrases import (
    HOLDER,
    OPENERS,
    Cursor,
    Mention,
    extent,
    is_plain_noun,
    verb_follows,
)
from nl2fol.atomic.sound.word_classes import INDEFINITES, Kind, Word, among

_ONESELF = among("holder he she they i we you person")
_SUPPLIES = among("water time power experience peace fun pleasure cash gas access courage respect")
ACTIVE_PAST = among("got went became felt fell came ran took gave saw ate grew knew began won had did died")


def open_predicate(clause: Clause, cursor: Cursor, frame: Frame, subject: Mention) -> None:
    """Place the subject, and read up to and including the first verb."""
    opening = {Mood.WISH: _open_wish, Mood.FEELING: _open_feeling}.get(frame.mood, _open_fact)
    opening(clause, cursor, frame, subject)


def _is_holder(subject: Mention, frame: Frame) -> bool:
    names = ("y", "others") if frame.holder == "y" else (frame.holder,)
    return subject.pronoun in _ONESELF or subject.pronoun in names


def _open_wish(clause: Clause, cursor: Cursor, frame: Frame, subject: Mention) -> None:
    done = subject is not HOLDER or frame.prefix == ("need",)
    denied = cursor.word.verb == "do" and cursor.peek().kind is Kind.NOT
    if cursor.word.text == "would" and cursor.peek().text == "like":
        cursor.go(cursor.at + 2)
    elif cursor.peek(2 * denied).verb in WISHES and frame.prefix[0] in WISHES:
        clause.negated = clause.negated or denied
        cursor.go(cursor.at + 2 * denied + 1)
    elif not _is_holder(subject, frame):
        clause.parts += [subject, stand_in(subject)]
        done, subject = bool(subject.pronoun), HOLDER
    clause.parts.insert(0, subject)
    clause.embedded = True
    if cursor.word.kind is Kind.NOT and cursor.peek().text == "to":
        clause.parts.append(cursor.take().text)
    infinitive = cursor.word.text == "to" and cursor.peek().kind not in OPENERS
    if infinitive:
        cursor.take()
    word = cursor.past(Kind.ADVERB, Kind.NOT)
    infinitive = infinitive or (not word.verb and _is_unlisted_verb(cursor, False))
    if word.verb == "use" and "used" in frame.prefix and _skip_use(cursor):
        clause.open("use")
        return
    if not infinitive and (starts_thing(cursor, word) or _is_lone_noun(cursor, frame)):
        clause.parts += frame.before_thing
        clause.open(frame.prefix[-1])
        return
    clause.parts += frame.before_verb
    _wished_verb(clause, cursor, infinitive, done)


def _skip_use(cursor: Cursor) -> bool:
    """`use it as a weight` is `CanBeUsedAs`."""
    ahead = 2 if cursor.peek().text in ("it", "them") else 1
    if cursor.peek(ahead).kind is not Kind.PREPOSITION or cursor.peek(ahead).text == "up":
        return False
    cursor.go(cursor.at + ahead)
    return True


def _is_lone_noun(cursor: Cursor, frame: Frame) -> bool:
    """One needs `shoes` and `water`, though both can be verbs."""
    word, following = cursor.word, cursor.peek()
    if word.text in _SUPPLIES:
        return following.kind in (Kind.END, Kind.JOINT, Kind.PREPOSITION)
    return frame.prefix == ("need",) and word.plural and following.kind is Kind.END


def _wished_verb(clause: Clause, cursor: Cursor, infinitive: bool, done: bool) -> None:
    """The verb in its base form, or `be` before a state. With `done`, a past tense is one's own act."""
    _, perfect = _auxiliaries(clause, cursor)
    word = cursor.word
    acted = perfect or (done and not word.adjective and cursor.peek().text != "by")
    if word.kind is Kind.BE:
        cursor.take()
        clause.add_verb("be", "be")
    elif word.verb and acted:
        clause.add_verb(word.verb, cursor.take().verb)
    elif (_is_state(cursor) or not word.verb) and not (infinitive and word.kind is Kind.OPEN and word.noun):
        if word.kind is Kind.OPEN and not (infinitive and word.verb):
            clause.add_verb("be", "be")
        elif word.verb:
            clause.add_verb(word.verb, cursor.take().verb)
    else:
        clause.add_verb(word.verb or word.text, cursor.take().verb)


def starts_thing(cursor: Cursor, word: Word) -> bool:
    if word.kind is not Kind.OPEN:
        return word.kind in OPENERS or word.kind in (Kind.NO, Kind.QUANTIFIER, Kind.SUBORDINATOR)
    if word is not cursor.word or word.text in INDEFINITES:
        return not word.verb and not word.adjective
    if word.verb:
        return False
    length = extent(cursor, False)
    return length > 0 and is_plain_noun(cursor.peek(length - 1))


def _is_state(cursor: Cursor) -> bool:
    """A participle with no object, such as `thanked` or `yelled at`, is passive."""
    word, following = cursor.word, cursor.peek()
    if word.form != "past" or word.text in ACTIVE_PAST:
        return False
    has_object = following.kind in OPENERS or is_plain_noun(following)
    return not has_object or word.text in ("given", "told", "offered", "shown", "called")


def _open_feeling(clause: Clause, cursor: Cursor, frame: Frame, subject: Mention) -> None:
    if not _is_holder(subject, frame) and subject.pronoun not in ("x", "y", "z"):
        clause.parts = [HOLDER, *clause.parts, "that", subject]
        clause.open_subordinate()
        if cursor.word.verb:
            clause.add_verb(cursor.word.text, cursor.take().verb)
        return
    while (
        cursor.word.text in ("to", "will", "would")
        or cursor.word.kind is Kind.BE
        or cursor.word.verb == "feel"
    ):
        if cursor.peek().kind is Kind.END:
            break
        cursor.take()
    word = cursor.word
    acts = (word.form == "s" and not word.noun) or (
        word.verb in ("want", "have", "do") and word.form != "past"
    )
    transitive = word.form in ("s", "base") or (word.form == "past" and subject is not HOLDER)
    if acts or (transitive and word.text != "like" and cursor.peek().kind in OPENERS):
        clause.parts.clear()
        _open_fact(clause, cursor, frame, subject)
        return
    clause.parts.insert(0, subject)
    clause.open("feel")


def _open_fact(clause: Clause, cursor: Cursor, frame: Frame, subject: Mention) -> None:
    if frame.mood is Mood.CONDITION:
        clause.parts.insert(0, HOLDER)
        if subject is HOLDER and cursor.word.form == "ing" and verb_follows(cursor):
            clause.add_verb(cursor.word.text, cursor.take().verb)  # `hitting someone is wrong`
            return
        clause.parts.append(subject)
    else:
        clause.parts.insert(0, subject)
    clause.embedded = clause.embedded or subject.pronoun == "there"
    if cursor.word.text == "to" and (cursor.peek().verb or cursor.peek().kind is Kind.BE):
        cursor.take()
        clause.parts += ("want", "to") if frame.mood is Mood.CONDITION else ()
    modal, perfect = _auxiliaries(clause, cursor)
    word = cursor.word
    stated = subject is not HOLDER
    if word.kind is Kind.BE:
        cursor.take()
        if modal or subject.pronoun == "there" or _equates(cursor):
            clause.parts.append("be")
        clause.open("have" if subject.pronoun == "there" else "be")
        _progressive(clause, cursor)
    elif word.verb and _acts(cursor, frame, stated, modal or perfect):
        clause.add_verb(word.verb, cursor.take().verb)
    elif not word.verb and _is_unlisted_verb(cursor, stated):
        clause.add_verb(cursor.take().text, "")
    elif not stated and _is_had(cursor, frame):
        clause.parts += frame.before_thing
        clause.open("have")
    elif stated and word.kind in (*OPENERS, Kind.PREPOSITION) and verb_follows(cursor):
        clause.open_subordinate()
    else:
        clause.open("be")


def _progressive(clause: Clause, cursor: Cursor) -> None:
    """`is taking a bath` has the predicate of `takes a bath`."""
    word = cursor.peek(cursor.word.kind is Kind.NOT)
    describes = word.adjective and cursor.peek().kind not in (*OPENERS, Kind.OPEN)
    if word.form == "ing" and not describes and clause.parts[-1] != "be":
        if cursor.word.kind is Kind.NOT:
            clause.negate(cursor.take().text)
        clause.add_verb(word.verb, cursor.take().verb)


def _equates(cursor: Cursor) -> bool:
    """After `is`: `PersonY's friend` and `a person` leave nothing else to name the clause."""
    word = cursor.past(Kind.NOT)
    return word.kind in (Kind.END, Kind.JOINT) or (word.kind in OPENERS and word.text not in ("a", "an"))


def _is_unlisted_verb(cursor: Cursor, stated: bool) -> bool:
    """A word in the verb's place that the lexicon does not know as one, such as a misspelling."""
    word, following = cursor.word, cursor.peek()
    if word.kind is not Kind.OPEN or word.adjective or word.owns or word.text in INDEFINITES:
        return False
    return (
        stated
        or following.kind in OPENERS
        or (word.text[-1] == "s" and not word.plural and word.text[-2:] != "ss")
    )


def _acts(cursor: Cursor, frame: Frame, stated: bool, auxiliary: bool) -> bool:
    """Whether a word that can be a verb is one here, in the active voice."""
    word, following = cursor.word, cursor.peek()
    if auxiliary or frame.mood is Mood.EVENT:
        return True
    if frame.mood is Mood.TRAIT and not stated:
        if word.form == "s":
            return following.kind is not Kind.END or not word.noun
        return (
            word.form == "base"
            and (following.kind in OPENERS or following.text == "to")
            and not word.adjective
        )
    if word.form == "ing":
        return following.kind in OPENERS or is_plain_noun(following)
    if word.form == "base" and word.adjective and following.kind is Kind.END:
        return False
    return not _is_state(cursor) or (stated and not word.adjective)


def _is_had(cursor: Cursor, frame: Frame) -> bool:
    """A fact that is only a noun phrase, such as `a headache`, is something that one has."""
    word = cursor.word
    if frame.mood is Mood.TRAIT:
        length = extent(cursor, False)
        return word.kind is Kind.NO or (length > 0 and cursor.peek(length - 1).plural)
    return starts_thing(cursor, word) and word.kind is not Kind.SUBORDINATOR


def _auxiliaries(clause: Clause, cursor: Cursor) -> tuple[bool, bool]:
    """Read up to the main verb. Returns whether there was a modal, and whether the tense is the perfect."""
    modal = perfect = False
    while True:
        word, ahead = cursor.word, cursor.past(Kind.ADVERB, Kind.NOT, start=1)
        if word.kind is Kind.NOT:
            clause.negate(word.text)
        elif word.kind is Kind.MODAL and ahead.kind is not Kind.END:
            modal = modal or word.text != "will"
            if word.text != "will":
                clause.parts.append(word.text)
            if word.text not in ("will", "can", "could", "would"):
                clause.embedded = True  # `must not go` does not deny `must go`
            if modal:
                clause.stem = clause.parts[:]
        elif word.kind is Kind.ADVERB and (ahead.verb or ahead.kind in (Kind.BE, Kind.MODAL)):
            if word.text not in ("then", "also", "now"):
                clause.parts.append(word.text)
        elif word.verb == "have" and (ahead.text == "been" or _is_participle(cursor, ahead)):
            perfect = True
        elif not (word.verb == "do" and cursor.peek().kind is Kind.NOT and ahead.kind is not Kind.END):
            return modal, perfect
        cursor.take()


def _is_participle(cursor: Cursor, word: Word) -> bool:
    """`has lost the key`, but not `has broken bones`."""
    past = word.form == "past" or word.text in PARTICIPLES
    return past and not (word.adjective and is_plain_noun(cursor.peek(2)))
