"""A clause is one atom: its noun phrases are the arguments, and all its other words are the name.

So `asks PersonY to leave` is `AskToLeave(x, y)`, and nothing that is only asked for or thought is asserted.
"""

from dataclasses import dataclass, field

from nl2fol.atomic.sound.noun_phrases import (
    BODY,
    OPENERS,
    Cursor,
    Mention,
    extent,
    is_human,
    is_plain_noun,
    noun_phrase,
)
from nl2fol.atomic.sound.word_classes import INDEFINITES, Kind, Word, among
from nl2fol.atomic.statement import BLANK

Part = str | Mention

WISHES = among("want need intend")
PARTICIPLES = among("hit cut hurt run come put set shut become quit")
"""They are spelt like the base form."""
_BEFORE_TO = WISHES | among("have get")
_LINKING = among("be become feel seem")
_TWO_OBJECTS = among(
    "give tell show offer teach send bring buy ask call get pay wish hand lend owe sell serve cause "
    "provide grant make write feed cost find leave afford deny promise"
)
_BEFORE_VERB = among("make let help see hear watch have")
_BEFORE_CLAUSE = among("know think hope say believe realize ensure wish")
_RESULTATIVE = among("make let help keep get leave have turn find set")
_BEFORE_GERUND = among("be start stop keep begin continue finish go enjoy love like hate avoid try quit")
_BEFORE_FINITE = among("what who that which everything everyone")
_SUBJECTS = among("he she they i we")


@dataclass(slots=True)
class Clause:
    parts: list[Part]
    negated: bool = False
    embedded: bool = False
    """From here on a negation has less than the whole clause in its scope, so it stays in the name."""
    subordinate: bool = False
    """From here on `and` and `or` stay in the name too."""
    verb: str = ""
    """The latest verb."""
    linking: bool = False
    """What follows describes the subject."""
    copular: bool = False
    """The verb can take a second adjective after `and`."""
    stem: list[Part] = field(default_factory=list)
    """What a second verb would share: `wants to` in `wants to sit and eat`."""
    link: int = 0
    """How many parts a second adjective would share: `becomes` in `becomes rich and famous`."""

    def add_verb(self, text: str, lemma: str) -> None:
        self.parts.append(text)
        self.open(lemma)

    def open(self, verb: str) -> None:
        """What follows are this verb's complements."""
        self.verb, self.linking, self.link = verb, verb in _LINKING, len(self.parts)
        self.copular = self.linking or verb == "get"

    def open_subordinate(self) -> None:
        """What follows is a subject and its verb, as after `knows`."""
        self.embedded = self.subordinate = True
        self.verb, self.linking = "know", False

    @property
    def awaits_subject(self) -> bool:
        return self.subordinate and self.verb == "know"

    def negate(self, text: str) -> None:
        if self.embedded or self.negated:
            self.parts.append(text)
        else:
            self.negated = True


def complete(clause: Clause, cursor: Cursor) -> None:
    """Read what follows the verb, up to the next `and` or `or` of the main clause."""
    while (word := cursor.word).kind is not Kind.END:
        if word.kind is Kind.JOINT and not clause.subordinate:
            return
        if word.kind is Kind.OPEN:
            _open_word(clause, cursor)
        elif word.kind in OPENERS or _is_demonstrative(cursor):
            _determined(clause, cursor)
        elif word.kind is Kind.QUANTIFIER and cursor.peek().kind is Kind.OPEN and not clause.linking:
            clause.parts.append(word.text)
            _add_argument(clause, cursor, noun_phrase(cursor))
        elif word.kind is Kind.NO:
            _none(clause, cursor)
        else:
            _closed_word(clause, cursor)


def _is_demonstrative(cursor: Cursor) -> bool:
    following = cursor.peek()
    return cursor.word.text == "that" and (
        following.kind is Kind.END
        or (is_plain_noun(following) and not following.verb and cursor.peek(2).kind is Kind.END)
    )


def _closed_word(clause: Clause, cursor: Cursor) -> None:
    word, following = cursor.take(), cursor.word
    if word.kind is Kind.BE:
        clause.add_verb(word.text, "be")
    elif word.text == "to" and (following.form == "base" or following.kind in (Kind.BE, Kind.NOT)):
        _infinitive(clause, cursor)
    elif word.kind is Kind.NOT and _follows_verb(clause) and following.text != "to" and not clause.embedded:
        clause.negate(word.text)
    elif word.text != ",":
        clause.parts.append("and" if word.text == "&" else word.text)
        if word.kind is Kind.PREPOSITION:
            clause.linking = clause.linking and word.text == "like"
        if word.kind is Kind.SUBORDINATOR or _opens_clause(word, following):
            clause.open_subordinate()
        elif following.verb and word.kind in (Kind.MODAL, Kind.NOT, Kind.JOINT) and not clause.linking:
            clause.add_verb(following.text, cursor.take().verb)


def _opens_clause(word: Word, following: Word) -> bool:
    return following.text in _SUBJECTS or (word.text == "so" and following.kind in OPENERS)


def _follows_verb(clause: Clause) -> bool:
    return len(clause.parts) == clause.link


def _infinitive(clause: Clause, cursor: Cursor) -> None:
    wanted, *rest = clause.parts[clause.link :] or [""]
    if clause.verb in _BEFORE_TO and isinstance(wanted, Mention) and rest in ([], ["not"]):
        # Wanting PersonY to help is not wanting to help PersonY.
        clause.parts.insert(clause.link + 1, stand_in(wanted))
    clause.parts.append("to")
    if not clause.embedded and clause.verb not in ("go", "come"):
        clause.stem = clause.parts[:]
    clause.embedded, clause.linking = True, False
    if cursor.word.verb:
        clause.add_verb(cursor.word.text, cursor.take().verb)


def stand_in(mention: Mention) -> str:
    """The word that marks an argument's place in a name."""
    is_person = mention.pronoun not in ("", "it", "this", "that") or is_human(mention.name)
    return "someone" if is_person else "something"


def _none(clause: Clause, cursor: Cursor) -> None:
    """`has no friends` denies the clause; `leaves with no money` does not."""
    word = cursor.take()
    after_object = len(clause.parts) == clause.link + 1 and isinstance(clause.parts[-1], Mention)
    denies = (_follows_verb(clause) or after_object) and not (clause.embedded or clause.negated)
    if not denies or (word.text == "no" and cursor.word.kind is not Kind.OPEN):
        clause.parts.append(word.text)
        return
    clause.negated = True
    if word.text != "no":
        clause.parts.append(Mention(name=("someone",) if word.text == "nobody" else ()))
    elif not clause.linking:
        clause.parts.append(noun_phrase(cursor))


def _determined(clause: Clause, cursor: Cursor) -> None:
    word = cursor.word
    if clause.linking and word.text in ("a", "an") and (length := _extent_after(cursor)):
        cursor.take()
        clause.parts += [text for _ in range(length) if (text := cursor.take().text) != ","]
        clause.linking = False
        return
    if word.text in ("some", "any") and cursor.peek().text == "of":
        clause.parts.append(cursor.take().text)
        return
    if word.text.endswith(("self", "selves")) and isinstance(clause.parts[-1], Mention):
        clause.parts.append(cursor.take().text)
        return
    mention = noun_phrase(cursor, clause.awaits_subject, clause.verb in _RESULTATIVE)
    if mention.pronoun in ("x", "y", "z") and _lacks_apostrophe(clause, cursor):
        mention = noun_phrase(cursor, owner=mention) if cursor.word.kind is Kind.OPEN else mention
    _add_argument(clause, cursor, mention)


def _extent_after(cursor: Cursor) -> int:
    cursor.take()
    length = extent(cursor, True)
    cursor.go(cursor.at - 1)
    return length


def _lacks_apostrophe(clause: Clause, cursor: Cursor) -> bool:
    """ATOMIC often has `solves PersonY problem`, where `gives PersonY money` has two objects."""
    length = extent(cursor, False)
    if not length or not is_plain_noun(cursor.peek(length - 1)) or cursor.word.form == "ing":
        return False
    if cursor.word.text in INDEFINITES or cursor.word.text in ("one", "next", "last"):
        return False
    if cursor.word.verb and (clause.subordinate or cursor.peek().kind in OPENERS):
        return False
    if not _follows_verb(clause) or (cursor.word.noun in BODY and clause.verb != "give"):
        return True
    if is_human((cursor.word.noun,)) and clause.verb in ("ask", "tell", "call", "show", "help", "see"):
        return True
    if clause.verb in ("know", "say") and cursor.word.form == "base":
        return True
    return clause.verb not in _TWO_OBJECTS and not _governs(clause, cursor.word)


def _governs(clause: Clause, word: Word) -> bool:
    """Whether the verb takes an object and then this word as a verb."""
    finite = clause.verb in _BEFORE_CLAUSE
    return bool(word.verb) and (finite or (clause.verb in _BEFORE_VERB and word.form != "s"))


def _add_argument(clause: Clause, cursor: Cursor, mention: Mention) -> None:
    """A noun phrase may be the subject of a further verb: `lets PersonY go`."""
    if mention.plural and _is_owned_noun(mention, cursor) and _lacks_apostrophe(clause, cursor):
        mention = noun_phrase(cursor, owner=mention)
    word = cursor.word
    governed = _governs(clause, word) and (clause.subordinate or _follows_verb(clause))
    clause.parts.append(mention)
    clause.linking = False
    if mention.pronoun in _SUBJECTS or word.kind in (Kind.BE, Kind.MODAL):
        clause.embedded = clause.subordinate = governed = True
    if governed and word.verb and word.text != "back":
        clause.embedded = True
        clause.add_verb(word.text, cursor.take().verb)


def _is_owned_noun(plural: Mention, cursor: Cursor) -> bool:
    """The last word of `parents approval` and `the winners circle`."""
    if plural.definite and cursor.peek().kind is Kind.END:
        return True
    return is_human(plural.name) and is_plain_noun(cursor.word) and not cursor.word.verb


def _open_word(clause: Clause, cursor: Cursor) -> None:
    word = cursor.word
    if _is_further_verb(clause, word, cursor.peek()):
        clause.embedded = clause.embedded or not clause.linking
        if word.form == "past" and clause.copular:
            clause.parts.append(cursor.take().text)
            clause.verb, clause.linking = word.verb, False
        else:
            clause.add_verb(word.text, cursor.take().verb)
        return
    length = extent(cursor, False, clause.awaits_subject, clause.verb in _RESULTATIVE)
    head = cursor.peek(length - 1) if length else word
    is_thing = length > 0 and (is_plain_noun(head) or head.owns or head.text == "person")
    idiom = length == 1 and cursor.peek().text == "of" and not word.plural and word.text != BLANK
    is_subject = cursor.peek(length).kind in (Kind.BE, Kind.MODAL)
    stays = idiom or clause.linking or head.text in ("everything", "everyone", "everybody")
    if head.text == BLANK or (is_thing and (head.owns or is_subject or not stays)):
        _add_argument(clause, cursor, noun_phrase(cursor, False, clause.verb in _RESULTATIVE))
    else:
        clause.parts.append(cursor.take().text)


def _is_further_verb(clause: Clause, word: Word, following: Word) -> bool:
    """`keeps talking`, `gets paid`, `goes buy food`."""
    if word.text in ("do", "does", "did", "has", "have", "had"):
        return True
    after_verb = _follows_verb(clause)
    if word.form == "ing":
        return not after_verb or clause.verb in _BEFORE_GERUND or following.kind in OPENERS
    if word.form == "past" or word.text in PARTICIPLES:
        return clause.linking or (after_verb and clause.verb == "get")
    if word.form == "s":
        return clause.subordinate and clause.parts[-1] in _BEFORE_FINITE
    return word.form == "base" and after_verb and clause.verb in ("go", "come", "help", "let")
