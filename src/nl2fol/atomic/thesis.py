"""The rules of Æsøy's benchmark, oddities included. They exist to compare numbers, not to reason with."""

from functools import lru_cache

from nl2fol.atomic.penn_tags import Tags, Words
from nl2fol.atomic.statement import ATOMIC_RELATIONS, Statement, event_words, inference_words, person_of
from nl2fol.atomic.style import Dropped, Style
from nl2fol.logic.formula import Atom, Formula, Implies, Variable, conjunction, exists, for_all
from nl2fol.logic.names import name_from_words

_STARTS_OBJECT = frozenset({"NN", "NNS", "JJ", "JJS"})
_SEPARATES_PHRASES = frozenset({"DT", "CC", "PRP", "PRP$"})
_OBJECT_VARIABLES = "abcdefghijklmnopqrst"


def _to_tag(statement: Statement) -> tuple[Words, Words]:
    if reason := statement.outside_thesis():
        raise Dropped(reason)
    return event_words(statement.event), inference_words(statement.inference)


def _rule(statement: Statement, event_tags: Tags, inference_tags: Tags) -> Formula:
    body, universal, thing = _body(event_words(statement.event), event_tags)
    named, phrases = _phrases(inference_words(statement.inference), inference_tags)
    head, existential = _head(phrases, named, statement.relation, "y" in universal, thing)
    return for_all(_variables(universal), Implies(body, exists(_variables(existential), conjunction(head))))


@lru_cache(maxsize=1 << 12)
def _body(words: Words, tags: Tags) -> tuple[Formula, str, str]:
    """The body, its variables, and the words of its object."""
    persons = "".join(dict.fromkeys(filter(None, map(person_of, words))))
    verb: list[str] = []
    thing: list[str] = []
    in_verb = True
    for word, tag in zip(words[1:], tags[1:], strict=True):
        if person_of(word) or tag == "DT":
            in_verb = False
            continue
        if verb and tag in _STARTS_OBJECT:
            in_verb = False
        (verb if in_verb else thing).append(word.lower())
    if not verb:
        raise Dropped("the event has no verb")
    body = [_atom(("person",), person) for person in persons]
    body.append(_atom(tuple(verb), "xzy" if "y" in persons else "xz"))
    if thing:
        body.append(_atom(tuple(thing), "z"))
    return conjunction(body), "xyz" if "y" in persons else "xz", " ".join(thing)


@lru_cache(maxsize=1 << 12)
def _phrases(words: Words, tags: Tags) -> tuple[frozenset[str], tuple[Words, ...]]:
    """The persons that an inference names, and its runs of other words."""
    named = set()
    phrases: list[list[str]] = [[]]
    for word, tag in zip(words, tags, strict=True):
        if person := person_of(word):
            named.add(person)
        if person or tag in _SEPARATES_PHRASES:
            phrases.append([])
        else:
            phrases[-1].append(word)
    return frozenset(named), tuple(tuple(phrase) for phrase in phrases if phrase)


def _head(
    phrases: tuple[Words, ...], named: frozenset[str], relation: str, event_has_y: bool, thing: str
) -> tuple[list[Atom], str]:
    """The head's atoms and its own variables."""
    if not phrases:
        raise Dropped("the head would be empty")
    verb, *objects = phrases
    if len(objects) > len(_OBJECT_VARIABLES):
        raise Dropped("the inference has too many phrases")
    subject = "x" if relation.startswith("x") else "y" if event_has_y else "u"
    if subject == "u":
        other = "x" if len(named) == 1 else ""
    else:
        other = "xy".replace(subject, "") if len(named) == 2 else ""
    new_y = "y" if "y" in named and not event_has_y else ""
    head = [_atom(("person",), new_y)] if new_y else []
    letters = ""
    if not objects:
        head.append(_atom(verb, subject + other))
    elif len(objects) == 1 and " ".join(objects[0])[:4] == thing and len(thing) == 4:
        head.append(_atom(verb, "uz" if subject == "u" else f"{subject}z{other}"))
    else:
        letters = _OBJECT_VARIABLES[: len(objects)]
        head += [_atom(verb, subject + letter + other) for letter in new_y + letters]
        head += map(_atom, objects, letters)
    return head, new_y + letters + ("u" if subject == "u" else "")


@lru_cache(maxsize=1 << 14)
def _atom(words: Words, letters: str) -> Atom:
    name = name_from_words(words)
    if "(" in name or ")" in name:
        raise Dropped("a name would hold a bracket")
    return Atom(name, _variables(letters))


@lru_cache(maxsize=1 << 10)
def _variables(letters: str) -> tuple[Variable, ...]:
    return tuple(map(Variable, letters))


STYLE = Style(ATOMIC_RELATIONS, _to_tag, _rule)
