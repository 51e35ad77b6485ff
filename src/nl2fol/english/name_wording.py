"""The words for names and numbers: `GivesBookTo` is "gives a book to", and `dog` is "the dog"."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, time
from fractions import Fraction
from typing import Literal

from nl2fol.english import lexicon
from nl2fol.english.closed_words import STATES, listed
from nl2fol.logic.numerals import numeral

Agreement = Literal["it", "they", "I"]


_PREPOSITIONS = listed("""
    about above across after against along among around as at before behind below beside between by during
    for from in inside into near of on onto outside over per than through to toward towards under until with
    within without
""")
_LOGICAL = listed("""
    not no never cannot neither nor either both every all some any if then unless who whose something
    anything everything nothing exactly
""")
_JOINING = listed("and or")
_DETERMINERS = listed("a an the own their its his her most more many")
_MODALS = {"can": "cannot", "may": "may not", "must": "need not", "will": "will not", "could": "could not"}
_MODALS |= dict.fromkeys(("should", "shall", "might", "would"), "")  # "not" after these denies something else
_DUTIES = listed("must should shall")
_WISHES = listed("want need seek lack wish require deserve owe request")
_OF_KINDS = listed("afraid fond likes loves hates fears")
_PEOPLE = listed("""
    adult applicant author child citizen customer doctor driver employee farmer friend human junior man
    manager member minor owner parent patient person player resident senior student teacher tenant user
    visitor woman worker
""")
_NOUNS = _PEOPLE | listed("animal building meeting painting vegetable")
_MASSES = listed("""
    access advice bread cheese coffee data electricity equipment food fur grass hair homework information
    insurance meat milk money music permission rent rice tax tea water wine
""")
_UNITS = listed("""
    millisecond second minute hour day week month year gram kilogram tonne lb millimeter centimeter meter
    kilometer inch foot mile byte megabyte gigabyte liter hectare dollar pound euro percent celsius kph
""")
_FIRST_NAMES = listed("bill bob carol frank jack mark max mike pat ray rob sally sue will")  # also nouns
_SIGNS = {"dollars": "$", "pounds": "£", "euros": "€"}
_SPEAKERS = listed("me us you")
_AMOUNTS = {"<": "less than", "≤": "at most", ">": "more than", "≥": "at least", "=": "exactly"}
_TIMES = {"<": "before", "≤": "no later than", ">": "after", "≥": "no earlier than"}
_NAME = re.compile(r"[^\W_]+(?:[-_.'][^\W_]+)*")


def quoted(name: str) -> str:
    return (
        "“" + "".join(c if c.isprintable() and c not in "“”\\" else f"\\u{{{ord(c):X}}}" for c in name) + "”"
    )


def words_of(name: str) -> list[str]:
    """Empty for a name that is not made of words."""
    if not _NAME.fullmatch(name):
        return []
    spaced = re.sub(r"_|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|(?<=[a-z]{2})(?=[0-9])", " ", name)
    return [word if word.isupper() and word[1:] else word.lower() for word in spaced.split()]


def indefinite(noun: str) -> str:
    return f"{'an' if re.match('(?!uni|us[eu]|eu|one)[aeiou]|hour|honest', noun.lower()) else 'a'} {noun}"


def is_person(noun: str) -> bool:
    return noun.rpartition(" ")[2] in _PEOPLE


def _capital(word: str) -> str:
    return word[0].upper() + word[1:]


def _is_proper(word: str) -> bool:
    return not lexicon.readings(word) and bool(lexicon.readings(word.capitalize()))


def _is_verb(word: str) -> bool:
    return lexicon.third_person(word) is not None


def _is_noun(word: str) -> bool:
    """Whether it is best read as a singular noun."""
    classes = lexicon.readings(word)
    if word in _NOUNS or (word.endswith(("ed", "ing")) and "verb" in classes and not _is_verb(word)):
        return word in _NOUNS
    if not classes:
        return bool(word.isalpha() and word[1:]) and not word.endswith(
            ("ed", "al", "ic", "ous", "ble", "ly", "s")
        )
    return "noun" in classes and "adj" not in classes and lexicon.singular(word) == word


def constant(name: str) -> str:
    words = words_of(name)
    if (
        not words
        or _LOGICAL.intersection(words)
        or _JOINING.intersection(words)
        or words in (["i"], ["we"], ["it"])
    ):
        return quoted(name)
    if name in _SPEAKERS:
        return name
    head = words[words.index("of") - 1] if "of" in words else words[-1]
    is_named = words[0] in _FIRST_NAMES or any(
        lexicon.readings(word.capitalize()) or not lexicon.readings(word) for word in (words[0], head)
    )
    if name[0].islower() and head[1:] and "noun" in lexicon.readings(head) and not is_named:
        return " ".join(["the", *(_capital(word) if _is_proper(word) else word for word in words)])
    return " ".join(word if at and word in _PREPOSITIONS else _capital(word) for at, word in enumerate(words))


def _object(words: list[str], of_kinds: bool) -> list[str]:
    """The words between two prepositions, with the article or the plural that a name leaves out."""
    if not words or _is_proper(words[-1]):
        return [_capital(word) if _is_proper(word) else word for word in words]
    if words[0] == "own":
        return ["their", *words]
    if not _is_noun(words[-1]) or words[-1] in _MASSES or words[0] in _DETERMINERS:
        return words
    if (count := lexicon.number_of(words[0])) == 1 or lexicon.number_of(words[-1]) is not None:
        return words
    return [*words[:-1], lexicon.plural(words[-1])] if of_kinds or count else [indefinite(" ".join(words))]


def _completed(head: str, words: list[str], objects: Sequence[str], link: str = "") -> list[str]:
    """What follows the head of a name, with the objects in their places. `link` leads to a direct object."""
    free = [
        word in _PREPOSITIONS and _PREPOSITIONS.issuperset(words[at + 1 : at + 2])
        for at, word in enumerate(words)
    ]
    places = [at for at in range(len(words)) if free[at]][::-1]
    filled = dict(zip(places, reversed(objects), strict=False))
    left = objects[: len(objects) - len(filled)]
    direct = [link, f"({', '.join(left)})" if left[1:] else left[0]] if left else []
    said: list[str] = []
    run: list[str] = []
    for at, word in enumerate(words):
        before = words[at - 1] if at else head
        if word == "that":
            report = (
                each if lexicon.readings(each) or each in _DETERMINERS else _capital(each)
                for each in words[at + 1 :]
            )
            return [
                *said,
                *run,
                *direct,
                word,
                *report,
                *(filled[each] for each in sorted(filled) if each > at),
            ]
        if _is_verb(word) and (
            before in _MODALS
            or before == "not"
            or (before == "to" and not run and (words[at + 1 :] or not _is_noun(word)))
        ):
            said.append(word)
        elif word in _PREPOSITIONS or word in _JOINING:
            said += _object(run, head in _OF_KINDS)
            if at in filled or word not in ("to", *_JOINING):
                said, direct = said + direct, []
            said, run = [*said, word, filled.get(at, "")], []
        else:
            run.append(word)
    return said + _object(run, head in _OF_KINDS) + direct


def _joined(*words: str) -> str:
    return " ".join(filter(None, words))


def _is_plain(words: list[str]) -> bool:
    """Whether no word of a name could pass for a part of the formula's own logic."""
    if words[1:2] == ["not"] and words[0] in _DUTIES:
        words = words[2:]
    may_join = (
        words
        and "that" not in words
        and (words[0] in _MODALS or words[0].removesuffix("s") in _WISHES or _is_verb(words[0]))
    )
    return bool(words) and _LOGICAL.isdisjoint(words) and bool(may_join or _JOINING.isdisjoint(words))


def _tense(words: list[str], objects: int) -> Literal["modal", "present", "past", "be"]:
    head, classes = words[0], lexicon.readings(words[0])
    base, has_preposition = lexicon.base_verb(head), not _PREPOSITIONS.isdisjoint(words)
    if head in _MODALS and words[1:]:
        return "modal"
    if head in _PREPOSITIONS or base == "be" or not head[1:]:
        return "be"
    if head != base and head == (lexicon.third_person(base) or (not classes and lexicon.with_s(base))):
        return "present"
    if head != base and head == lexicon.past_tense(base) and "by" not in words:
        is_state = base in STATES and (words[1:] or objects)
        return (
            "past"
            if is_state or head != lexicon.past_participle(base) or (objects and not has_preposition)
            else "be"
        )
    acts = objects and words[-1] != "of" and (head in STATES or not (has_preposition or head in _PEOPLE))
    return "present" if _is_verb(head) and (acts or {"noun", "adj"}.isdisjoint(classes)) else "be"


def _split(words: list[str]) -> tuple[list[str], list[str]]:
    end = next((at for at, word in enumerate(words) if word in _PREPOSITIONS or word == "that"), len(words))
    return words[:end], words[end:]


def _noun(words: list[str], objects: Sequence[str], plural: bool) -> str | None:
    front, rest = _split(words)
    if not front or not _is_noun(front[-1]):
        return None
    return _joined(
        *front[:-1], lexicon.plural(front[-1]) if plural else front[-1], *_completed("", rest, objects, "of")
    )


def noun(name: str, objects: Sequence[str], plural: bool = False) -> str | None:
    """For a predicate that is a noun: "student at Yale"."""
    words = words_of(name)
    is_noun = _is_plain(words) and _tense(words, len(objects)) == "be" and lexicon.base_verb(words[0]) != "be"
    return _noun(words, objects, plural) if is_noun and words != ["thing"] else None


def is_opaque(name: str) -> bool:
    """Whether "a dog" after it would not say that there is a dog."""
    return any(word in _MODALS or lexicon.base_verb(word) in _WISHES for word in words_of(name))


def be(who: Agreement, negated: bool = False) -> str:
    return {"it": "is", "they": "are", "I": "am"}[who] + " not" * negated


def present(verb: str, who: Agreement, negated: bool = False) -> str:
    if negated:
        return f"{'does' if who == 'it' else 'do'} not {verb}"
    return (lexicon.third_person(verb) or lexicon.with_s(verb)) if who == "it" else verb


def verbatim(name: str, objects: Sequence[str], who: Agreement, negated: bool = False) -> str:
    """A predicate as it is spelt."""
    said = name if re.fullmatch("[A-Z][0-9]*", name) else quoted(name)
    others = f"({', '.join(objects)})" if objects[1:] else "".join(objects)
    return _joined(be(who, negated), f"{said}-related to {others}" if objects else said)


def predicate(name: str, objects: Sequence[str], who: Agreement, negated: bool = False) -> str | None:
    """What a predicate says of its first argument. None where English has no plain way to deny it."""
    words = words_of(name)
    if not _is_plain(words) or re.fullmatch("[A-Za-z][0-9]*", name):
        return verbatim(name, objects, who, negated)
    head, *rest = words
    match _tense(words, len(objects)):
        case "modal":
            if negated and (not _MODALS[head] or rest[0] == "not"):
                return None
            if rest[0] == "not":
                return _joined(head, "not", *_completed("not", rest[1:], objects))
            verb = _MODALS[head] if negated else head
        case "present":
            verb = present(lexicon.base_verb(head), who, negated)
        case "past":
            verb = f"did not {lexicon.base_verb(head)}" if negated else head
        case _:
            verb = (
                ("were" if who == "they" else "was") + " not" * negated
                if head == "was" and rest
                else be(who, negated)
            )
            words = rest if head in ("is", "was") and rest else words
            if kind := _noun(words, objects, plural=False):
                return _joined(
                    verb, kind if words[-1] in _MASSES or words[0] in _DETERMINERS else indefinite(kind)
                )
            front, rest = _split(words)
            link = (
                "than" if words[-1].endswith("er") and lexicon.lemma(words[-1], "adj") != words[-1] else "to"
            )
            link = "in" if objects and objects[-1].isdigit() else link
            return _joined(verb, *front, *_completed(words[0], rest, objects, link))
    return _joined(verb, *_completed(head, rest, objects))


def proposition(name: str, negated: bool, as_spelt: bool) -> str:
    """A predicate with no arguments."""
    words = words_of(name)
    if not as_spelt and len(words) == 1 and words[0].endswith("s") and _tense(words, 0) == "present":
        return f"it {predicate(name, (), 'it', negated)}"
    return (
        f"{name if re.fullmatch('[A-Z][0-9]*', name) else quoted(name)} is {'false' if negated else 'true'}"
    )


def number(value: Fraction) -> str:
    text = numeral(value)
    return f"{int(value):,}" if value.denominator == 1 and abs(value) >= 10_000 else text


def moment(function: str, relation: str, value: Fraction) -> str | None:
    """For a function of time and a value that is a time: "before 1 January 1995"."""
    hundreds, rest = divmod(int(value), 100)
    with suppress(ValueError, OverflowError):
        if value.denominator == 1 and function == "clock":
            return f"{_TIMES.get(relation, 'at')} {time(hundreds, rest):%H:%M}"
        if value.denominator == 1 and function in ("date", "dayOfYear"):
            year, month = divmod(hundreds, 100) if function == "date" else (2000, hundreds)
            day = f"{_TIMES.get(relation, 'on')} {rest} {date(year, month, rest):%B}"
            return f"{day} {year}" if function == "date" else day
    return None


def measure(function: str, relation: str, value: Fraction) -> tuple[str, str]:
    """What a function measures, which is nothing for a bare unit, and the amount: "income", "at most £5"."""
    words = words_of(function)
    start = words.index("in") + 1 if "in" in words[1:-1] else 0
    attribute, unit = words[: max(start - 1, 0)], words[start:]
    if not unit or lexicon.singular(unit[0]) not in _UNITS or unit[0] in ("year", "month", "day"):
        attribute, unit = words, ["years"] * (function == "age")
    sign = _SIGNS.get(unit[0], "") if unit else ""
    if sign or (unit and value == 1):
        unit = ["" if sign else lexicon.singular(unit[0]), *unit[1:]]
    return " ".join(attribute), _joined(_AMOUNTS[relation], sign + number(value), *unit)


def function(name: str) -> str:
    words = words_of(name)
    return " ".join(words) if _is_plain(words) and name[1:] else quoted(name)
