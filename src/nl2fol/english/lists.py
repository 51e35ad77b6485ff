"""A lead-in with its list: each item ends the lead-in, and the meanings are joined where they part."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations
from typing import NamedTuple

from nl2fol.documents.sentences import Item, all_items
from nl2fol.english import closed_words as closed
from nl2fol.english import lexicon
from nl2fol.english.meaning import (
    Conditional,
    Junction,
    Meaning,
    Modal,
    Negation,
    Quantified,
    all_of,
    conjuncts,
    inner,
    with_inner,
)
from nl2fol.english.words import Word, sentence_words, split

MAX_ITEMS = 40
_MOST_CASES = 200
# Matched against lower-case words, with one space around each.
_POINTER = re.compile(
    r"""
      \ (?P<verb>(?:meets?|satisf(?:y|ies)|fulfill?s?|do(?:es)?)\ )?
      (?:(?P<count>(?:any\ one|one\ or\ more|(?:at\ least\ |exactly\ )?\w+(?:\ or\ more)?))\ of\ |
         (?P<all>all|both)\ )?
      (?:the\ following|these)
      (?P<noun>(?:\ (?!appl|is\ |are\ |can\ |may\ |must\ |will\ |if\ |do\ )[a-z-]+){0,4}?)
      (?P<holds>\ (?:appl(?:y|ies)(?:\ to\ you)?|(?:is|are)\ (?:true|met|satisfied)))?
      (?=\ $|\ (?:is|are|can|may|must|will|shall|should|if|do|have|need|qualify|count|,)\ )
    | \ (?P<word>either|both|all\ of|one\ of|any\ of)(?=\ $)
    """,
    re.VERBOSE,
)
_CONDITION_NOUNS = closed.listed("condition criterion requirement rule thing")
_COUNTS = closed.table(
    and_="all both each all_of",
    or_="one any either any_one one_or_more one_of any_of 1",
    nor="none neither",
    either="exactly_one",
)
_LINKS = closed.listed("if unless when who that but where and")
_CONDITIONAL = closed.listed("if unless when")
_BEFORE_CLAUSE = _CONDITIONAL | {"and", "but"}
_DENIALS = closed.listed("not never unless")


class Branch(NamedTuple):
    """A lead-in, with a whole sentence or a further list for each of its items."""

    members: "list[list[Word] | Branch]"
    word: str
    """`and`, `or`, `nor`, `either`, a least number in digits; or nothing where the text does not say."""
    tail: list[str]
    """The words of the lead-in's last clause."""

    def sentences(self) -> Iterator[list[Word]]:
        for member in self.members:
            yield from member.sentences() if isinstance(member, Branch) else [member]


def branch(lead_in: str, items: Sequence[Item]) -> Branch:
    """The words' offsets are those in `Sentence.written`, after its mark."""
    ends = accumulate((len(item.written) for item in all_items(items)), initial=len(lead_in))
    starts = {id(item): end + 1 + len(item.mark) for item, end in zip(all_items(items), ends, strict=False)}
    found = _branch(sentence_words(lead_in), items, [], starts)
    if sum(1 for _ in found.sentences()) > MAX_ITEMS:
        raise ValueError(f"too long: a list that completes a sentence may have {MAX_ITEMS} items")
    return found


def _branch(lead: list[Word], items: Sequence[Item], ending: list[Word], starts: dict[int, int]) -> Branch:
    def shifted(item: Item) -> list[Word]:
        at = starts[id(item)]
        return [Word(word, start + at, end + at) for word, start, end in sentence_words(item.text)]

    lead = [word for word in lead if word.text != ":"]
    if items[1:] and not items[-1].mark and items[0].mark:  # "then ..." after the list
        items, ending = items[:-1], [*split(","), *shifted(items[-1]), *ending]
    before, after, word = _pointed(lead)
    closings = {item.closing for item in items if item.closing}
    if closings > {"and"} or (closings and word in ("and", "or") and closings != {word}):
        raise ValueError("its list has both 'and' and 'or'; nest one list in the other")
    members: list[list[Word] | Branch] = []
    for item in items[: MAX_ITEMS + 1]:
        own = shifted(item)
        low, starts_name = own[0].text.lower(), own[1:] and own[1].text[0].isupper()
        is_common = own[0].text.istitle() and not starts_name and lexicon.readings(low)
        if before and (is_common or low in closed.HEARER | closed.ARTICLES):
            own[0] = own[0]._replace(text=low)
        rest = [*after, *ending]
        members.append(
            _branch([*before, *own], item.items, rest, starts) if item.items else [*before, *own, *rest]
        )
    lows = [each.text.lower() for each in before]
    start = max((at for at, low in enumerate(lows) if low in _LINKS), default=0)
    link = [low for low in lows[:start] if low in _CONDITIONAL and lows[start] in ("and", "but")][-1:]
    word = word or "".join(closings) or ("and" if after and not before else "")
    return Branch(members, word, link + lows[start:])


def _pointed(lead: list[Word]) -> tuple[list[Word], list[Word], str]:
    """The words before and after the place of "one of the following", and how many of the items it takes."""
    text = " " + "".join(f"{word.text.lower()} " for word in lead)
    if not (found := _POINTER.search(text)):
        return lead, [], ""
    first, last = (text.count(" ", 0, offset) for offset in found.span())
    nouns = (found["noun"] or "").split()
    if found["verb"] and nouns and lexicon.singular(nouns[-1]) not in _CONDITION_NOUNS:
        first += 1
    count = found["count"] or found["all"] or found["word"] or ""
    least = lexicon.number_of(count.removeprefix("at least ").removesuffix(" or more"))
    word = _COUNTS.get(count) or ("or" if least == 1 else str(least or ""))
    if count and not word:
        raise ValueError(f'it cannot read "{count} of" before a list; say "all of" or "at least" so many')
    return lead[:first], lead[last:], word


def joined(found: Branch, meanings: Iterator[Meaning], other: bool) -> tuple[Meaning, bool]:
    """From the meanings of its sentences, in order; and whether the text leaves "and" or "or" open.

    Where it does, `other` gives the less likely one.
    """
    parts = [
        joined(each, meanings, other) if isinstance(each, Branch) else (next(meanings), False)
        for each in found.members
    ]
    doubts = [is_open for _, is_open in parts]

    def join(members: list[Meaning], supposed: bool, denied: bool) -> Meaning:
        if not supposed and _CONDITIONAL.intersection(found.tail[:1]) and members[1:]:
            raise ValueError("it cannot fit the items into the condition of their lead-in; make them alike")
        word = found.word
        if not word:
            is_open = len(members) > 1 and (supposed or found.tail[-1:] == ["are"]) and not denied
            is_clauses = not _BEFORE_CLAUSE.isdisjoint(found.tail[-1:])
            doubts.append(is_open)
            word = "or" if denied or (is_open and is_clauses == other) else "and"
        return _combined(members, word)

    def parted(
        members: list[Meaning], supposed: bool, denials: int, has_modal: bool, denied: bool
    ) -> Meaning:
        """Goes down through what the members share, and joins them where they differ."""
        first, rows = members[0], [inner(each) for each in members]
        if any(isinstance(each, Junction) and each.word == "and" for each in members) and members[1:]:
            shared = [each for each in conjuncts(first) if all(each in conjuncts(other) for other in members)]
            rest = [all_of(each for each in conjuncts(member) if each not in shared) for member in members]
            if shared and all(map(conjuncts, rest)):
                return all_of([*shared, parted(rest, supposed, denials, has_modal, denied)])
        is_alike = members[1:] and all(_shell(each) == _shell(first) for each in members)
        places = range(len(rows[0]) if is_alike else 0)
        differing = [at for at in places if any(row[at] != rows[0][at] for row in rows)]
        match first:
            case Negation() if differing and denials:
                state = supposed, denials - 1, has_modal, found.tail[0] != "unless" or denials > 1
            case Modal() if differing and has_modal:
                state = supposed, denials, False, denied
            case Conditional() | Quantified() if len(differing) == 1:
                state = supposed or differing == [0], denials, has_modal, False
            case _:
                return join(members, supposed, denied)
        [at] = differing
        below = parted([row[at] for row in rows], *state)
        return with_inner(first, [*rows[0][:at], below, *rows[0][at + 1 :]])

    has_modal = any(low in closed.MODALS or low in closed.BEFORE_INFINITIVE for low in found.tail)
    denials = sum(low in _DENIALS for low in found.tail)
    whole = parted([meaning for meaning, _ in parts], False, denials, has_modal, False)
    return whole, any(doubts)


def _combined(members: list[Meaning], word: str) -> Meaning:
    """`word` is as in `Branch`."""
    if word == "and":
        return all_of(members)
    if word.isdigit():
        cases = [*map(all_of, combinations(members, int(word)))]
        if not 0 < len(cases) <= _MOST_CASES:
            raise ValueError(f"it cannot spell out {word} of these {len(members)} items")
        members = cases
    either = Junction("either" if word == "either" else "or", tuple(members)) if members[1:] else members[0]
    return Negation(either) if word == "nor" else either


def _shell(meaning: Meaning) -> object:
    """The meaning without its inner parts."""
    match meaning:
        case Quantified():
            return meaning.word, meaning.referent, meaning.count
        case Modal():
            return meaning.modality, meaning.bearer
        case Conditional():
            return meaning.word
    return type(meaning) if isinstance(meaning, Negation) else object()
