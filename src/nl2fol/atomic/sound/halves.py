"""Half a statement as clauses, and what those joined by `and` or `or` share."""

from dataclasses import replace
from functools import lru_cache

from nl2fol.atomic.sound.clause_atoms import WISHES, Clause, Part, complete
from nl2fol.atomic.sound.frames import FACT, FRAMES, UNNEGATED_EVENT, Frame, Mood
from nl2fol.atomic.sound.noun_phrases import (
    HOLDER,
    OPENERS,
    Cursor,
    Mention,
    is_plain_noun,
    noun_phrase,
)
from nl2fol.atomic.sound.subjects import has_subject, read_subject
from nl2fol.atomic.sound.verb_groups import ACTIVE_PAST, open_predicate, starts_thing
from nl2fol.atomic.sound.word_classes import Kind, among, read_words

_STATES = among("is are was were has have likes like loves love")

Sentence = list[list[Clause]]
"""A conjunction of disjunctions."""


@lru_cache(maxsize=1 << 16)
def read_sentence(spellings: tuple[str, ...], frame: Frame) -> Sentence:
    """The result is shared between statements, and must not be changed."""
    cursor = Cursor(read_words(spellings))
    if cursor.word.kind is Kind.END:
        return []
    if frame is FRAMES["xIntent"] and _gives_reason(cursor):
        frame = FRAMES["xReason"]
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
            asserted = joint == "but" and frame.mood is Mood.WISH and has_subject(cursor, frame)
            subject, clause = _clause(cursor, FACT if asserted else frame, subject)
            clause.negated = clause.negated or (previous.negated and joint in ("or", "nor"))
        if joint == "or" and not previous.negated:
            sentence[-1].append(clause)
        else:
            sentence.append([clause])
    return sentence


def _gives_reason(cursor: Cursor) -> bool:
    """`he was hungry` says why PersonX acts, and not what he intends. Reads past a `because`."""
    because = cursor.word.text == "because" and cursor.peek().kind is Kind.PRONOUN
    if because:
        cursor.take()
    verb = cursor.peek()
    stated = verb.form == "past" or verb.text in _STATES
    return because or (cursor.word.text in ("x", "he", "she", "they") and stated and verb.verb not in WISHES)


def _shared_parts(clause: Clause, cursor: Cursor, frame: Frame) -> list[Part]:
    """What the words after a joint take over from the clause before it; nothing if they start a clause."""
    word, following, last = cursor.word, cursor.peek(), clause.parts[-1]
    if has_subject(cursor, frame):
        return []
    alone = following.kind in (Kind.END, Kind.JOINT)
    if isinstance(last, Mention) and len(clause.parts) > clause.link > 0:
        like_last = (
            alone
            and is_plain_noun(word)
            and word.plural == last.plural
            and (not last.definite or (word.plural and frame.mood is Mood.WISH))
        )
        no_verb = not word.verb or (word.plural and frame.mood is Mood.WISH)
        if word.kind in (*OPENERS, Kind.SUBORDINATOR) or (like_last and last.name):
            return clause.parts[:-1]
        if no_verb and starts_thing(cursor, word) and word.kind is Kind.OPEN:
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
    if following.kind in OPENERS or is_plain_noun(following) or word.text in ACTIVE_PAST:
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
        if has_subject(cursor, frame):
            subject = read_subject(clause, cursor)
        open_predicate(clause, cursor, frame, subject)
    complete(clause, cursor)
    return subject, clause
