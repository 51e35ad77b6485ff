"""What is settled before the parser runs: asides go, and a fixed phrase or an amount becomes one unit."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nl2fol.english import closed_words as closed
from nl2fol.english.amounts import CLOCK, DATE, DAY, Amount, amount_at
from nl2fol.english.letters import Binder, binders, letter_sense
from nl2fol.english.units import DIMENSIONS
from nl2fol.english.words import Word

_INLINE_LIST = re.compile(r" (none|one|any|either|all|both) of (?:the following|these|this) : ")
_BE = closed.listed("is are was were be being not or")
_AFTER_EVEN = closed.listed("if , and or when unless is") | {""}
_STUBS = closed.listed("is are was were do does did can has have")
_FACTORS = closed.listed("twice times half")


@dataclass(slots=True)
class Chunk:
    words: Sequence[Word]
    shown: tuple[str, ...]
    """What the parser reads in their place."""
    sense: str = ""
    amount: Amount | None = None
    binders: Sequence[Binder] = ()
    """On the first chunk: the quantifiers over letters with which the sentence opens."""


_PHRASES = {
    tuple(phrase.split()): reading
    for reading, phrases in closed.REPHRASED.items()
    for phrase in closed.listed(phrases)
}
_OPENING = frozenset(phrase[0] for phrase in _PHRASES)
_SIGNS = frozenset(",;:.\"'-&/%()!#+?")
_GARBLED = re.compile("[âÃÂ][\u0080-\u00bf€‚]|\ufffd")
_EXAMPLE = r"(?:for example|for instance|e\.g\.|eg|i\.e\.)"
# Each is matched against the sentence's lower-case words, with one space around each.
_ASIDES = re.compile(
    rf"""
      \(\ (?:{_EXAMPLE}|see|pdf|also\ known\ as|known\ as|aka|opens)\ [^()]*\)
    | (?<=\w\ )[-,]\ {_EXAMPLE}\ (?!,\ (?:is|are|has|have|can|may|must)\ |(?:,\ )?(?:if|when)\ )[^;]*$
    | (?:[,-]\ )?{_EXAMPLE}(?:\ ,|(?=\ if\ |\ when\ ))
    | (?:,\ )?(?:and\ so\ on|etc\.?)(?=\ )
    | (?P<neither> (?:,\ )?or\ (?:\w+\ ){{0,3}}?neither(?=\ [,;]|\ then\ |\ $) )
    | (?P<both> (?:[(,-]\ )?(?:but|or|and|if|though)\ (?:(?!and\ |or\ |if\ )\w+\ ){{0,7}}?
        (?:both(?:\ (?:at\ once|at\ the\ same\ time|simultaneously|together))?|mutually\ exclusive)
        (?:\ \)|(?=\ [,;]|\ then\ |\ $)) )
    """.replace(_EXAMPLE, _EXAMPLE.replace(" ", r"\ ")),
    re.VERBOSE,
)
_ASIDE_WORDS = closed.listed("( example instance e.g. eg i.e. etc. etc so both neither exclusive")
_EXCLUDING = re.compile(r"\b(?<!if )(?:not|never|unable)\b(?! necessarily|.* exclusive)|are mutually")
_CLAUSE_OPENERS = closed.listed(", ; if that and but then or")
_AFTER_NOT = closed.listed("all every everyone everybody everything both")
_BOUNDING = closed.listed("over under above below within")
_AFTER_AMOUNT = closed.listed("""
    and or but if unless who that is are can may must shall should will do does have has need get on in at
    by to with when then you they he she it the a an
""")


def chunked(words: Sequence[Word]) -> list[Chunk]:
    """Raises ValueError for a sentence with something in it that is no word."""
    if _GARBLED.search("".join(word.text for word in words)):
        raise ValueError("it has garbled characters, as when UTF-8 is read in another encoding")
    senses: dict[int, str] = {}
    opening, words = binders(_without_asides(words, senses) or words)
    lows = [word.text.lower() for word in words]
    if unreadable := closed.UNREADABLE.intersection(lows):
        raise ValueError(
            f'it cannot spell out "{min(unreadable).replace("versa", "vice versa")}"; state each case'
        )
    chunks: list[Chunk] = []
    at = 0
    while at < len(words):
        chunk = _letter(words, lows, at, bool(opening)) or _chunk(words, lows, at)
        chunk.sense = chunk.sense or senses.get(words[at].start, "")
        chunks += [chunk] if chunk.shown else []
        at += len(chunk.words)
    while chunks and chunks[-1].shown in ((",",), ("-",), (".",)):
        chunks.pop()
    if not chunks:
        raise ValueError("there is no sentence")
    chunks[0].binders = opening
    return chunks


def _without_asides(words: Sequence[Word], senses: dict[int, str]) -> Sequence[Word]:
    """A remark such as "but not both" leaves its sense on the "or" before it."""
    if _ASIDE_WORDS.isdisjoint(word.text.lower() for word in words):
        return words
    text, dropped = " " + "".join(f"{word.text.lower()} " for word in words), set[int]()
    for at, start in _abbreviations(words):
        dropped.update((at - 1, at, at + 1))
        senses |= dict.fromkeys((word.start for word in words[start + 1 : at - 1]), "in name")
    for found in _ASIDES.finditer(text):
        first, last = (text.count(" ", 0, offset) - 1 for offset in found.span())
        if found["neither"]:
            joiners = [word for word in words[:first] if word.text.lower() == "and"]
            if not joiners or text[found.start() - 1] != " ":
                continue
            senses[joiners[-1].start] = "or neither"
        elif found["both"]:
            choices = [word for word in words[:first] if word.text.lower() == "or"]
            if not choices or text[found.start() - 1] != " ":
                continue
            senses[choices[-1].start] = "exclusive" if _EXCLUDING.search(found[0]) else "and/or"
        dropped.update(range(first, last + 1))
    return [word for at, word in enumerate(words) if at not in dropped]


def _abbreviations(words: Sequence[Word]) -> Iterator[tuple[int, int]]:
    """The place of each such as "(HMRC)", and that of the first word that it stands for."""
    for at in range(2, len(words) - 1):
        text = words[at].text
        if (words[at - 1].text, words[at + 1].text) == ("(", ")") and sum(map(str.isupper, text)) > 1:
            letters, start = "", at - 1
            while start and len(letters) < sum(map(str.isupper, text)) and at - start < 12:
                start -= 1
                letters = "".join(filter(str.isupper, words[start].text)) + letters
            yield at, start if letters == "".join(filter(str.isupper, text)) else at - 1


def _chunk(words: Sequence[Word], lows: list[str], at: int) -> Chunk:
    text, low, one = words[at].text, lows[at], words[at : at + 1]
    before, after = lows[at - 1] if at else ",", "".join(lows[at + 1 : at + 2])
    if len(text) == 1 and not text.isalnum():
        if text not in _SIGNS:
            raise ValueError(f"{text!r} is not a word; write the line in English, or as a formula")
        return _quotation(words, at) or Chunk(one, (text,))
    if (
        low == "even"
        and before in _BE | closed.ARTICLES
        and (before in closed.ARTICLES or after in _AFTER_EVEN)
    ):
        return Chunk(one, ("odd",), "plain")
    if low in _OPENING and (phrase := _fixed_phrase(words, lows, at)):
        return phrase
    if after == "of" and (listing := _INLINE_LIST.match(f" {' '.join(lows[at : at + 6])} ")):
        return Chunk(words[at : at + listing[0].count(" ") - 1], ("not",) * (low == "none"), "not")
    if found := amount_at(lows, at):
        amount, end = found
        return Chunk(words[at:end], _shown(amount, lows[at:end], "".join(lows[end : end + 1])), amount=amount)
    if low == "not" and before in _CLAUSE_OPENERS and after in _AFTER_NOT:
        return Chunk(words[at : at + 2], (after,), "not")
    if low == "as" and before == "," and at and after in _STUBS and len(lows) - at <= 5:  # "as are dogs"
        return Chunk(one, ("and", "so"), "apart")
    is_provided = (
        low == "provided" and (before == "," or after in closed.HEARER) and after not in ("by", "to", "for")
    )
    if is_provided or (low == "should" and not at and "?" not in lows):
        return Chunk(one, ("if",), "if")
    if low in ("had", "were") and not at and "?" not in lows:
        raise ValueError('it cannot read a condition that is contrary to fact; write "if"')
    return Chunk(one, (low if low in closed.SHOUTED and text.isupper() and at else text,))


def _fixed_phrase(words: Sequence[Word], lows: list[str], at: int) -> Chunk | None:
    if lows[at + 1 : at + 2] == ["long"] and at and lows[at - 1] in _BE | _FACTORS:  # "twice as long as"
        return None
    for end in range(min(at + 7, len(words)), at, -1):
        reading = _PHRASES.get(tuple(lows[at:end]))
        following = "".join(lows[end : end + 1])
        if (
            reading and lows[end - 1] == "time" and reading[0] and not following.isalnum()
        ):  # "change it each time"
            continue
        if reading and following != ("than" if reading[0] else "of"):  # "no longer than", "as a result of"
            return Chunk(words[at:end], tuple(reading[0].split()), reading[1])
    return None


def _shown(amount: Amount, lows: list[str], following: str) -> tuple[str, ...]:
    """A plain amount of the same kind, with a preposition where the words have one."""
    is_range = lows[0] in ("between", "from")
    if amount.unit in (DATE, DAY, CLOCK) or (is_range and not amount.unit and 1000 < amount.value < 2100):
        return (*["during"] * is_range, "noon" if amount.unit == CLOCK else "1990")
    if len(lows) == 1 and (lows[0] == "one" or not lows[0].isalpha()):
        return (lows[0],)
    is_count = (
        not amount.unit and not amount.is_age and following.isalpha() and following not in _AFTER_AMOUNT
    )
    opening = ("over",) * ((is_range or lows[0] in _BOUNDING or lows[0].startswith("age")) and not is_count)
    number = "1" if amount.value == 1 and not amount.upper else "20"
    if DIMENSIONS.get(amount.unit) == "money" or amount.unit == "percent":
        return (*opening, "20%" if amount.unit == "percent" else "$20")
    if not amount.unit or amount.is_age:
        return (*opening, number)
    unit = {"foot": "feet", "mph": "mph"}.get(amount.unit) or amount.unit.split(" ")[-1] + "s" * (
        number != "1"
    )
    return (*(("within",) if lows[0] == "within" else opening), number, unit)


def _quotation(words: Sequence[Word], at: int) -> Chunk | None:
    """Words in quotation marks are one term. An apostrophe after a word is no quotation mark."""
    mark = words[at]
    if mark.text not in "\"'":
        return None
    if at and words[at - 1].end == mark.start and words[at - 1].text[-1].isalnum():
        return Chunk([mark], ("'s",) if mark.text == "'" else ())
    end = next((end for end in range(at + 2, len(words)) if words[end].text == mark.text), 0)
    if not end:
        return Chunk([mark], ())
    inside = tuple(word.text for word in words[at + 1 : end] if word.text not in ",.")
    if not inside:
        return Chunk(words[at : end + 1], ())
    is_title = inside[0][0].isupper() and len(inside) > 1
    return Chunk(
        words[at : end + 1],
        ("Titanic",) if is_title else ("equipment",) if len(inside) > 3 else inside,
        "quoted",
    )


def _letter(words: Sequence[Word], lows: list[str], at: int, is_bound: bool) -> Chunk | None:
    is_negated = lows[at] == "not" and len("".join(lows[at + 1 : at + 2])) == 1
    sense = letter_sense(words, lows, at + is_negated, is_bound) if len(lows[at]) == 1 or is_negated else ""
    if sense == "proposition":
        return Chunk(words[at : at + 1 + is_negated], ("it", "rains"), sense)
    if not sense or is_negated:
        return None
    is_plural = "are" in lows and lows[at - 1] not in ("a", "an", "every", "each")
    return Chunk(
        words[at : at + 1], ("Tom" if sense == "variable" else "cats" if is_plural else "cat",), sense
    )
