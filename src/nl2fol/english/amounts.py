"""Finding amounts, dates and times of day among a sentence's words."""

import re
from calendar import monthrange
from collections.abc import Container
from fractions import Fraction
from typing import NamedTuple

from nl2fol.english import lexicon
from nl2fol.english.closed_words import listed, table
from nl2fol.english.units import unit_of

DATE, DAY, CLOCK = "date", "day of year", "clock"
"""Units whose values are written as 20240131, as 131 and as 1730."""


class Amount(NamedTuple):
    value: Fraction
    relation: str = ""
    """`=`, `<`, `≤`, `>` or `≥`; `~` for "about"; nothing for a bare number."""
    upper: Fraction | None = None
    """The end of a range, such as "from 5 to 10" or a whole month."""
    unit: str = ""
    per: str = ""
    other: Fraction | None = None
    """The second reading of a date such as 3/4/2020."""
    is_age: bool = False


BOUNDS = table(
    **{
        "≥": "at_least no_less_than no_fewer_than not_less_than not_fewer_than a_minimum_of minimum_of",
        "≤": "at_most no_more_than not_more_than up_to a_maximum_of maximum_of "
        "no_longer_than no_greater_than within",
        ">": "more_than in_excess_of over above",
        "<": "less_than fewer_than under below",
        "=": "exactly precisely",
        "~": "approximately roughly nearly almost",
    }
)
_OR_BEYOND = table(
    **{
        "≥": "more over above older greater higher longer later larger",
        "≤": "less under below younger fewer lower shorter earlier smaller",
    }
)
_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {each: at for at, name in enumerate(_MONTH_NAMES.split(), 1) for each in (name, name[:3])}
_MONTHS["sept"] = 9
_SCALES = {"hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9, "dozen": 12, "k": 1000}
_BEFORE_SPAN = listed("for after than last lasts lasted take takes took")
_SPANS = listed("minute hour day week fortnight month year mile")
_WEIGHING = listed("weigh weighs weighed weighing weight heavy heavier light lighter")
_PER = listed("per a an each every")
_RATES = {"annually": "year", "yearly": "year", "monthly": "month", "weekly": "week", "daily": "day"}
_TIMES = {"once": 1, "twice": 2}
_DIGITS = r"-?(?:\d{1,3}(?:,\d{3}){1,5}|\d{1,18})(?:\.\d{1,18})?|-?\.\d{1,18}"
_NUMERAL = re.compile(rf"(?P<sign>[$€£¥])?(?P<low>{_DIGITS})(?:-[$€£¥]?(?P<high>{_DIGITS}))?-?(?P<rest>\D*)")
_DAY = re.compile(r"([0-3]?\d)(?:st|nd|rd|th)?")
_YEAR = re.compile(r"[12]\d{3}")
_ISO, _SLASHED = re.compile(r"(\d{4})-(\d\d)-(\d\d)"), re.compile(r"(\d\d?)[/.-](\d\d?)[/.-](\d{4})")
_TIME = re.compile(r"([012]?\d)(?:[:.]([0-5]\d))?([ap])?(?:\.?m\.?)?")
_HALF_DAYS = table(a="am a.m.", p="pm p.m.", o="o'clock")
_BEFORE_AGE, _AFTER_AGE = listed("age aged ages the_age_of the_ages_of"), listed("old of_age")
_OPENING = {*(phrase.split()[0] for phrase in (*BOUNDS, *_BEFORE_AGE)), *_MONTHS, *_TIMES}
_OPENING |= listed("between from noon midday a an")

Found = tuple[Amount, int]
"""With the position after its last word."""


def amount_at(words: list[str], at: int) -> Found | None:
    """The words are in lower case."""
    if words[at].isalpha() and words[at] not in _OPENING and words[at] not in lexicon.number_words():
        return None
    is_age, start = _skipped(words, at, _BEFORE_AGE)
    bound, start = _skipped(words, start, BOUNDS)
    says_age, start = _skipped(words, start, _BEFORE_AGE)
    link = {"between": "and", "from": "to"}.get(_word(words, start))
    found = _range(words, start + 1, link) if link else _range(words, start, "to") or _single(words, start)
    is_span = bound or (at and words[at - 1] in _BEFORE_SPAN)
    is_one = _word(words, start) in ("a", "an")
    if is_span and is_one and unit_of(words[start + 1 : start + 2]) in _SPANS:
        found = _with_unit(Amount(Fraction(1)), words, start + 1)
    if not found:
        return None
    amount, end = found
    if words[end : end + 3] == ["and", "a", "half"]:
        amount, end = _with_unit(amount._replace(value=amount.value + Fraction(1, 2)), words, end + 3)
    if amount.unit == "pound" and not _WEIGHING.isdisjoint(words):
        amount = amount._replace(unit="pound" if any(word[0] == "£" for word in words[at:end]) else "lb")
    old, end = _skipped(words, end, _AFTER_AGE)
    amount = amount._replace(relation=BOUNDS.get(bound, amount.relation))
    joiner, beyond, following, *_ = [*words[end : end + 3], "", "", ""]
    if (
        joiner in ("or", "and")
        and beyond in _OR_BEYOND
        and following != "than"
        and not _single(words, end + 2)
    ):
        amount, end = _with_unit(amount._replace(relation=_OR_BEYOND[beyond]), words, end + 2)
        old = old or beyond * (beyond in ("older", "younger"))
    return amount._replace(is_age=bool(amount.is_age or is_age or says_age or old)), end


def _word(words: list[str], at: int) -> str:
    return words[at] if at < len(words) else ""


def _skipped(words: list[str], at: int, phrases: Container[str]) -> tuple[str, int]:
    """Whichever of the phrases stands here, and the position after it."""
    for end in range(min(at + 3, len(words)), at, -1):
        if (phrase := " ".join(words[at:end])) in phrases:
            return phrase, end
    return "", at


def _range(words: list[str], at: int, link: str) -> Found | None:
    if not (low := _single(words, at)) or _word(words, low[1]) != link:
        return None
    if not (high := _single(words, low[1] + 1)):
        return None
    (first, _), (last, end) = low, high
    if (first.unit, last.unit) == ("", DATE) and first.value <= 31:  # "18 to 24 September 2017"
        first = last._replace(value=last.value // 100 * 100 + first.value)
    if first.unit not in ("", last.unit) or first.value >= last.value or first.other or last.other:
        return None
    return last._replace(value=first.value, upper=last.upper or last.value), end


def _single(words: list[str], at: int) -> Found | None:
    if at >= len(words):
        return None
    if found := _date(words, at) or _time(words, at):
        return found
    if words[at] in _TIMES:
        times = _with_unit(Amount(Fraction(_TIMES[words[at]]), unit="time"), words, at + 1)
        if words[at] == "twice" or times[0].per:  # "once" alone may mean "when"
            return times
    number = _numeral(words[at], at) or _number_words(words, at)
    return _with_unit(number[0], words, number[1]) if number else None


def _numeral(word: str, at: int) -> Found | None:
    """Such as "$1,200", "18-39", "30min", "2-day", "18+" and "£20k"."""
    if not (found := _NUMERAL.fullmatch(word)):
        return None
    low = Fraction(found["low"].replace(",", ""))
    high = Fraction(found["high"].replace(",", "")) if found["high"] else None
    rest, _, per = found["rest"].removesuffix("-old").partition("/")
    scale = _SCALES.get(rest, 10**6 if found["sign"] and rest == "m" else 1)
    unit = unit_of([found["sign"] or rest])
    has_stray_ending = rest not in ("", "+") and scale == 1 and (found["sign"] or not unit)
    if has_stray_ending or (high and high <= low):
        return None
    upper = high * scale if high else None
    per, is_age = per and (unit_of([per]) or per), word.endswith("-old")
    return Amount(low * scale, "≥" * (rest == "+"), upper, unit, per, is_age=is_age), at + 1


def _number_words(words: list[str], at: int) -> Found | None:
    total = part = 0
    end, values = at, lexicon.number_words()
    while end < len(words):
        word = words[end]
        if word in _SCALES and end > at:
            total, part = (total, part * 100) if word == "hundred" else (total + part * _SCALES[word], 0)
        elif word in values and (end == at or part % 100 == 0 or _ends_tens(part, values[word])):
            if end > at and not (total or part):
                break
            part += values[word]
        elif not (word == "and" and words[end - 1] in _SCALES and _word(words, end + 1) in values):
            break
        end += 1
    if words[end : end + 3] == ["(", str(total + part), ")"]:  # "thirty (30) days"
        end += 3
    return (Amount(Fraction(total + part)), end) if end > at else None


def _ends_tens(before: int, value: int) -> bool:
    """As in "forty five"."""
    return before % 100 >= 20 and before % 10 == 0 and value < 10


def _with_unit(amount: Amount, words: list[str], at: int) -> Found:
    if scale := _SCALES.get(_word(words, at)):
        amount = amount._replace(value=amount.value * scale, upper=amount.upper and amount.upper * scale)
        at += 1
    for length in () if amount.unit else (2, 1):
        if at + length <= len(words) and (unit := unit_of(words[at : at + length])):
            amount, at = amount._replace(unit=unit), at + length
            break
    if amount.unit and not amount.per and at < len(words):
        if words[at] in _RATES:
            return amount._replace(per=_RATES[words[at]]), at + 1
        period = unit_of(words[at + 1 : at + 2]) or "year" * (_word(words, at + 1) == "annum")
        if words[at] in _PER and period and period != "time":
            return amount._replace(per=period), at + 2
    return amount, at


def year(first: Fraction, last: Fraction | None = None) -> Amount:
    return Amount(first * 10_000 + 101, "", (last or first) * 10_000 + 1231, DATE)


def _day(year: int, month: int, day: int) -> Fraction | None:
    exists = 1 <= month <= 12 and 1 <= day <= monthrange(year, month)[1]
    return Fraction(year * 10_000 + month * 100 + day) if exists else None


def _date(words: list[str], at: int) -> Found | None:
    if found := _ISO.fullmatch(words[at]):
        value = _day(*map(int, found.groups()))
        return (Amount(value, unit=DATE), at + 1) if value else None
    if found := _SLASHED.fullmatch(words[at]):
        a, b, number = map(int, found.groups())
        values = [*dict.fromkeys(filter(None, (_day(number, b, a), _day(number, a, b))))]
        return (Amount(values[0], unit=DATE, other=[*values, None][1]), at + 1) if values else None
    first, second, third, *_ = [*words[at : at + 3], "", ""]
    if (day := _DAY.fullmatch(first)) and (month := _MONTHS.get(third if second == "of" else second)):
        end = at + 2 + (second == "of")
    elif month := _MONTHS.get(first):
        day = _DAY.fullmatch(second)
        end = at + 1 + bool(day)
    else:
        return None
    after = end + (_word(words, end) == ",")
    number = int(words[after]) if _YEAR.fullmatch(_word(words, after)) else 0
    end = after + 1 if number else end
    if day:
        # In "anyone over 18 may vote", it is no month.
        is_verb = words[end - 1] == "may" and "verb" in lexicon.readings(_word(words, end))
        is_verb |= words[end - 1 : end + 1] == ["may", "not"]
        value = None if is_verb else _day(number, month, int(day[1]))
        return (Amount(value, unit=DATE if number else DAY), end) if value else None
    start = Fraction(number * 10_000 + month * 100)
    last = start + monthrange(number, month)[1]
    return (Amount(start + 1, upper=last, unit=DATE), end) if number else None


def _time(words: list[str], at: int) -> Found | None:
    if words[at] in ("noon", "midday"):
        return Amount(Fraction(1200), unit=CLOCK), at + 1
    following = _HALF_DAYS.get(_word(words, at + 1), "")
    found = _TIME.fullmatch(str(lexicon.number_words().get(words[at], words[at])))
    is_marked = following or ":" in words[at] or (found and found[3] and "m" in words[at])
    if not found or not is_marked or int(found[1]) > 24:
        return None
    hour, half = int(found[1]), found[3] or following
    hour = hour % 12 + 12 * (half == "p") if half in ("a", "p") else hour
    return Amount(Fraction(100 * hour + int(found[2] or 0)), unit=CLOCK), at + 1 + bool(following)
