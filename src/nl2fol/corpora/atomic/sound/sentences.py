"""Half a statement as clauses: the subject and first verb of each, and how they are joined."""

from dataclasses import replace
from functools import lru_cache

from nl2fol.corpora.atomic.sound.clauses import PARTICIPLES, WISHES, Clause, Part, complete, stand_in
from nl2fol.corpora.atomic.sound.frames import FACT, UNNEGATED_EVENT, Frame, Mood
from nl2fol.corpora.atomic.sound.phrases import (
    BODY,
    HOLDER,
    INDEFINITES,
    OPENERS,
    Cursor,
    Mention,
    extent,
    is_finite,
    is_plain_noun,
    noun_phrase,
)
from nl2fol.corpora.atomic.sound.words import Kind, Word, among, read_words

Sentence = list[list[Clause]]
"""A conjunction of disjunctions."""

_ONESELF = among("holder he she they i we you person")
_ACTIVE_PAST = among("got went became felt fell came ran took gave saw ate grew knew began won had did died")
_LIGHT_VERBS = among("get go be have do make let help")


@lru_cache(maxsize=1 << 16)
def read_sentence(spellings: tuple[str, ...], frame: Frame) -> Sentence:
    """The result is shared between statements, and must not be changed."""
    cursor = Cursor(read_words(spellings))
    if cursor.word.kind is Kind.END:
        return []
    subject, clause = _clause(cursor, frame, HOLDER)
    sentence = [[clause]]
    while cursor.word.kind is Kind.JOINT:
        joint = cursor.take().text
        if cursor.word.kind in (Kind.JOINT, Kind.END):
            continue
        previous, shared = clause, _shared_parts(clause, cursor, frame)
        if shared:
            clause = replace(previous, parts=shared, negated=previous.negated and joint != "but")
            _share_verb(clause, cursor)
            complete(clause, cursor)
        else:
            # In `to leave early but he woke up late`, the second clause is no wish.
            asserted = joint == "but" and frame.mood is Mood.WISH and _has_subject(cursor, frame)
            subject, clause = _clause(cursor, FACT if asserted else frame, subject)
            clause.negated = clause.negated or (previous.negated and joint in ("or", "nor"))
        if joint == "or" and not previous.negated:
            sentence[-1].append(clause)
        else:
            sentence.append([clause])
    return sentence


def _shared_parts(clause: Clause, cursor: Cursor, frame: Frame) -> list[Part]:
    """What the words after a joint take over from the clause before it; nothing if they start a clause."""
    word, following, last = cursor.word, cursor.peek(), clause.parts[-1]
    if _has_subject(cursor, frame):
        return []
    alone = following.kind in (Kind.END, Kind.JOINT)
    if isinstance(last, Mention) and len(clause.parts) > clause.link > 0:
        like_last = alone and is_plain_noun(word) and word.plural == last.plural and not last.definite
        no_verb = not word.verb or (word.plural and frame.mood is Mood.WISH)
        if word.kind in (*OPENERS, Kind.SUBORDINATOR) or (like_last and last.name):
            return clause.parts[:-1]
        if no_verb and _starts_thing(cursor, word) and word.kind is Kind.OPEN:
            return clause.parts[:-1]
    if clause.link and _describes(clause, cursor):
        return clause.parts[: clause.link]
    return clause.stem[:] if word.form == "base" and frame.mood is not Mood.WISH else []


def _describes(clause: Clause, cursor: Cursor) -> bool:
    """Whether the words after a joint are a second complement: `becomes rich and famous`."""
    if not clause.copular:
        return False
    ahead = 1 if cursor.word.kind in (Kind.ADVERB, Kind.NOT) and cursor.peek().kind is Kind.OPEN else 0
    word, following = cursor.peek(ahead), cursor.peek(ahead + 1)
    if following.kind in OPENERS or is_plain_noun(following) or word.text in _ACTIVE_PAST:
        return False
    return word.adjective or word.form == "past" or (word.kind is Kind.OPEN and not word.verb)


def _share_verb(clause: Clause, cursor: Cursor) -> None:
    if clause.parts == clause.stem and cursor.word.form == "base":
        clause.add_verb(cursor.word.text, cursor.take().verb)
    elif len(clause.parts) == clause.link:
        clause.linking = clause.verb in ("be", "become", "feel")


def _clause(cursor: Cursor, frame: Frame, subject: Mention) -> tuple[Mention, Clause]:
    quoted = frame.mood is Mood.CONDITION
    clause = Clause([*frame.prefix], frame.negated, quoted or frame is UNNEGATED_EVENT, quoted)
    if frame.mood is Mood.THING:
        clause.parts.insert(0, HOLDER)
        clause.link = len(clause.parts)
        if cursor.word.kind is Kind.OPEN:
            clause.parts.append(noun_phrase(cursor))
    else:
        if cursor.word.text == "for" and frame.mood is Mood.WISH:
            cursor.take()
        if _has_subject(cursor, frame):
            subject = _subject(clause, cursor)
        _OPENINGS.get(frame.mood, _open_fact)(clause, cursor, frame, subject)
    complete(clause, cursor)
    return subject, clause


def _has_subject(cursor: Cursor, frame: Frame) -> bool:
    word, start = cursor.word, cursor.at
    if frame.mood is Mood.THING:
        return False
    if word.text in ("nobody", "there", "that"):
        return bool(cursor.peek().verb) or cursor.peek().kind in (Kind.BE, Kind.MODAL)
    if word.kind is Kind.PRONOUN and not start and frame.mood is not Mood.WISH and word.text != "self":
        return cursor.peek().kind is not Kind.END
    if word.kind is Kind.OPEN:
        if word.verb in _LIGHT_VERBS or (word.verb and frame.mood is Mood.WISH):
            return False
    elif word.kind not in OPENERS and word.kind not in (Kind.QUANTIFIER, Kind.NO):
        return False
    mention = noun_phrase(cursor, frame.mood is not Mood.WISH)
    if mention.pronoun and cursor.word.text == "and" and cursor.peek().kind in OPENERS:
        cursor.take()
        noun_phrase(cursor, subject=True)
    verb = cursor.past(Kind.ADVERB, Kind.NOT)
    cursor.go(start)
    if is_finite(verb) or verb.kind is Kind.BE:
        return bool(word.noun) or word.kind is not Kind.OPEN
    if word.kind is Kind.OPEN:
        if word.noun in BODY and verb.form == ("base" if word.plural else "s"):
            return frame.mood is Mood.FACT
        wordy = frame.mood in (Mood.FEELING, Mood.TRAIT) and not word.owns
        return bool(verb.verb) and not word.verb and is_plain_noun(word) and not wordy and verb.form != "ing"
    return bool(verb.verb) and verb.kind is Kind.OPEN and mention.pronoun != "self"


def _subject(clause: Clause, cursor: Cursor) -> Mention:
    word = cursor.word
    if word.text == "there":
        return Mention(cursor.take().text)
    if word.kind is Kind.QUANTIFIER:
        clause.parts.append(word.text)
    elif word.kind is Kind.NO:
        clause.negate("no")
        if word.text != "no":
            return Mention(name=("someone",) if cursor.take().text == "nobody" else ())
    subject = noun_phrase(cursor, subject=True)
    if cursor.word.text == "and" and cursor.peek().kind in OPENERS:
        cursor.take()
        clause.parts.append(noun_phrase(cursor, subject=True))
    return replace(subject, owner=HOLDER, definite=True) if word.noun in BODY else subject


def _is_holder(subject: Mention, frame: Frame) -> bool:
    return subject.pronoun in _ONESELF or subject.pronoun in (frame.holder, frame.holder == "y" and "others")


def _open_wish(clause: Clause, cursor: Cursor, frame: Frame, subject: Mention) -> None:
    if cursor.word.text == "would" and cursor.peek().text == "like":
        cursor.go(cursor.at + 2)
    elif cursor.word.verb in WISHES and frame.prefix[0] in WISHES:
        cursor.take()
    elif not _is_holder(subject, frame):
        clause.parts += [subject, stand_in(subject)]
        subject = HOLDER
    clause.parts.insert(0, subject)
    clause.embedded = True
    if cursor.word.kind is Kind.NOT and cursor.peek().text == "to":
        clause.parts.append(cursor.take().text)
    infinitive = cursor.word.text == "to" and cursor.peek().kind not in OPENERS
    if infinitive:
        cursor.take()
    word = cursor.past(Kind.ADVERB, Kind.NOT)
    infinitive = infinitive or (not word.verb and _is_unlisted_verb(cursor, False))
    if not infinitive and _starts_thing(cursor, word):
        clause.parts += frame.before_thing
        clause.open(frame.prefix[-1])
        return
    clause.parts += frame.before_verb
    _auxiliaries(clause, cursor)
    word = cursor.word
    if word.kind is Kind.BE:
        cursor.take()
        clause.add_verb("be", "be")
    elif (_is_state(cursor) or not word.verb) and not (infinitive and word.kind is Kind.OPEN and word.noun):
        if word.kind is Kind.OPEN and not (infinitive and word.verb):
            clause.add_verb("be", "be")
        elif word.verb:
            clause.add_verb(word.verb, cursor.take().verb)
    else:
        clause.add_verb(word.verb or word.text, cursor.take().verb)


def _starts_thing(cursor: Cursor, word: Word) -> bool:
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
    if word.form != "past" or word.text in _ACTIVE_PAST:
        return False
    has_object = following.kind in OPENERS or is_plain_noun(following)
    return not has_object or word.text in ("given", "told", "offered", "shown", "called")


def _open_feeling(clause: Clause, cursor: Cursor, frame: Frame, subject: Mention) -> None:
    if not _is_holder(subject, frame) and subject.pronoun not in ("x", "y", "z"):
        clause.parts = [HOLDER, *clause.parts, "that", subject]
        clause.embedded = clause.subordinate = True
        clause.verb = "know"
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
    acts = word.form == "s" and not word.noun or word.verb in ("want", "have", "do") and word.form != "past"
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
    return _starts_thing(cursor, word) and word.kind is not Kind.SUBORDINATOR


def _auxiliaries(clause: Clause, cursor: Cursor) -> tuple[bool, bool]:
    """Read up to the main verb. Returns whether there was a modal, and whether the tense is the perfect."""
    modal = perfect = False
    while True:
        word, ahead = (
            cursor.word,
            cursor.past(Kind.ADVERB, Kind.NOT, start=1) if cursor.word.text else cursor.word,
        )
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


_OPENINGS = {Mood.WISH: _open_wish, Mood.FEELING: _open_feeling}
