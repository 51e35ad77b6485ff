"""The subject of a clause, which most inferences leave out."""

from dataclasses import replace

from nl2fol.atomic.sound.clause_atoms import Clause
from nl2fol.atomic.sound.frames import Frame, Mood
from nl2fol.atomic.sound.noun_phrases import (
    BODY,
    HOLDER,
    OPENERS,
    Cursor,
    Mention,
    agree,
    is_finite,
    is_plain_noun,
    noun_phrase,
    verb_follows,
)
from nl2fol.atomic.sound.word_classes import Kind, among

_LIGHT_VERBS = among("get go be have do make let help keep")


def has_subject(cursor: Cursor, frame: Frame) -> bool:
    word, start = cursor.word, cursor.at
    if frame.mood is Mood.THING:
        return False
    if word.text in ("nobody", "there", "that"):
        return bool(cursor.peek().verb) or cursor.peek().kind in (Kind.BE, Kind.MODAL)
    leads = not start or word.text in ("he", "she", "they")
    if word.kind is Kind.PRONOUN and leads and frame.mood is not Mood.WISH and word.text != "self":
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
    modified = frame.mood is not Mood.WISH and verb_follows(cursor)
    agrees = cursor.at > start and agree(cursor.peek(-1), verb)
    cursor.go(start)
    if is_finite(verb) or verb.kind is Kind.BE:
        return bool(word.noun) or word.kind is not Kind.OPEN
    if word.kind is Kind.OPEN:
        if frame.mood is Mood.CONDITION and not start and word.form in ("", "base") and (agrees or modified):
            return True
        if word.noun in BODY and agree(word, verb):
            return frame.mood is Mood.FACT
        wordy = frame.mood in (Mood.FEELING, Mood.TRAIT) and not word.owns
        return bool(verb.verb) and not word.verb and is_plain_noun(word) and not wordy and verb.form != "ing"
    return modified or (bool(verb.verb) and verb.kind is Kind.OPEN and mention.pronoun != "self")


def read_subject(clause: Clause, cursor: Cursor) -> Mention:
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
