"""Tagged words as the grammar reads them: one item for each phrase and each closed word."""

from dataclasses import dataclass, replace

from nl2fol import lexicon
from nl2fol.english import closed_words as closed
from nl2fol.english.inflection import base
from nl2fol.english.markup import CONTENT, MARKS, Tags
from nl2fol.english.words import Words


@dataclass(frozen=True, slots=True)
class Item:
    words: Words
    kind: str = ""
    """A letter of `markup.CONTENT`; empty for a closed word."""
    mark: str = ""
    """A letter of `markup.MARKS`."""
    pairs: str = ""
    """For a conjunction, the word that it answers: "either", "neither" or "both"."""
    exclusive: bool | None = None
    """For "or", what a remark such as "but not both" says of it."""

    @property
    def word(self) -> str:
        return "" if self.kind else self.words[0]


_SEVERAL_WORDS = {
    tuple(phrase.split())
    for table in (
        *(closed.PREPOSITIONS, closed.MODALS, closed.DETERMINERS, closed.QUANTIFIERS),
        *(closed.COMPARISONS, closed.SYNONYMS),
    )
    for phrase in table
    if " " in phrase
}
_FIRST_WORDS = {phrase[0] for phrase in _SEVERAL_WORDS}
_LONGEST = max(map(len, _SEVERAL_WORDS))
_ANSWERS = {"either": ("or",), "neither": ("nor",), "both": ("and", "but")}
_NEGATIONS = frozenset({"not", "no", "never", "neither", "nor", "none", "nobody", "nothing"})
_CONDITIONS = frozenset({"if", "unless", "iff", "either"})
_EMBEDDING = frozenset({"that", "whether", "what", "how", "why", "where", "who", "which", "when"})
_AGAINST = ("exclu", "unable", "impossible", "without", "rule", "preclu", "prevent", "incompatible", "forbid")
_NATIONALITY = ("an", "sh", "ese", "ch", "i", "ek", "iss", "ic", "ine", "ern")
_ABOUT_BOTH = frozenset(
    {"both", "exclusive", "other", "two", "one", "same", "simultaneously", "once", "inclusive"}
)


def items_of(words: Words, tags: Tags) -> list[Item]:
    """Raises ValueError where a phrase would hide a word of logic in a name."""
    if len(words) != len(tags):
        raise ValueError("it does not account for every word")
    return _paired(
        _without_remarks(
            _reworded(_without_idle(_phrases(tuple(map(str.lower, words)), _retagged(words, tags))))
        )
    )


def _retagged(words: Words, tags: Tags) -> Tags:
    """A name in front of a noun is part of it, whichever way the model saw it: "Linux servers"."""
    new = list(tags)
    for at in range(1, len(words)):  # and a name does not end in a common noun
        ends = new[at] == "[m]" and new[at + 1 : at + 2] != ["[m]"] and new[at - 1][1] == "m"
        if ends and words[at].islower() and "noun" in lexicon.readings(words[at]):
            start = at
            while start and new[start] == "[m]" and new[start - 1][1] == "m":
                start -= 1
            if not words[start].islower() and all(word.isalnum() or "-" in word for word in words[start:at]):
                new[start : at + 1] = ["[n]"] * (at + 1 - start)
    for at in reversed(range(len(words) - 1)):
        before_noun = new[at + 1] == "[n]" and new[at] in ("[a]", "[a|]")
        if before_noun and at and words[at][0].isupper() and not words[at].endswith(_NATIONALITY):
            new[at] = "[n]"
    return tuple(new)


def _phrases(words: Words, tags: Tags) -> list[Item]:
    items: list[Item] = []
    at = 0
    while at < len(words):
        kind, end = tags[at][1], at + 1
        if kind not in "mb" and (length := _closed_phrase(words, tags, at)):
            kind, end = kind if kind in MARKS else ".", at + length
        if kind in CONTENT:
            while end < len(words) and tags[end] == f"[{kind}]":
                end += 1
            items.append(_content(words[at:end], kind))
        else:
            word = " ".join(words[at:end])
            if word in closed.ADVERBS and not (word == "once" and not at):
                items.append(Item((word,), "r"))
            elif word := closed.SYNONYMS.get(word, word):
                items.append(Item((word,), mark=kind if kind in MARKS else ""))
        at = end
    return items


def _closed_phrase(words: Words, tags: Tags, at: int) -> int:
    """The length of the closed phrase of several words that starts here, if its tags allow one."""
    if words[at] in _FIRST_WORDS:
        for end in range(min(len(words), at + _LONGEST), at + 1, -1):
            cuts = end < len(words) and tags[end][1] in CONTENT and tags[end] == tags[end - 1]
            if words[at:end] in _SEVERAL_WORDS and not cuts and "[m]" not in tags[at:end]:
                return end - at
    return 0


def _content(words: Words, kind: str) -> Item:
    if kind in "nav" or (kind == "r" and words[0] not in _EMBEDDING):
        if hidden := (_NEGATIONS | _CONDITIONS).intersection(words):
            raise ValueError(f"it would hide {min(hidden)!r} inside a name")
    if kind != "b" and not any(character.isalnum() or character == "%" for character in "".join(words)):
        raise ValueError(f"it would make a name of {' '.join(words)!r}")
    return Item(words, kind)


def _without_idle(items: list[Item]) -> list[Item]:
    kept: list[Item] = []
    for at, item in enumerate(items):
        last = kept[-1] if kept else Item((",",))
        ends = all(each.word in (",", "then", "and", "or") for each in items[at + 1 : at + 2])
        if item.words == ("still",) and ends and not last.kind:
            kept.append(Item(item.words, "a"))
        elif item.kind in ("", "r") and len(item.words) == 1 and item.words[0] in closed.IDLE:
            if last.word == "not" and item.words[0] in ("always", "necessarily", "definitely", "certainly"):
                raise ValueError(f"first-order logic has no word for 'not {item.words[0]}'")
        elif item.kind == "a" and last.kind == "r" and len(last.words) == 1 and _is_closed(kept[-2:-1]):
            kept[-1] = Item(last.words + item.words, "a")  # "is widely used"
        elif not (item.word == "," == last.word):
            kept.append(item)
    return kept[:-1] if kept and kept[-1].word == "," else kept


def _is_closed(items: list[Item]) -> bool:
    return not any(item.kind for item in items)


def _reworded(items: list[Item]) -> list[Item]:
    """Turns of phrase that the grammar knows in another order."""
    kept: list[Item] = []
    for at, item in enumerate(items):
        last = [each.word for each in kept[-2:]]
        if item.word in closed.PRONOUNS and last[:1] == ["nor"] and last[-1] in (*closed.BE, *closed.MODALS):
            continue  # "nor is he tall"
        if item.word in closed.PREPOSITIONS and last[-1:] == ["only"]:
            kept.insert(-1, item)
        elif (
            item.words[0] in closed.TIMES and last[-1:] in (["every"], ["each"]) and _ends_phrase(kept[-2:-1])
        ):
            kept[-1] = Item(("every", *item.words), "r")
        elif item.kind == "n" and (start := _listed_adjectives(kept)):
            kept[start:] = [Item(tuple(word for each in kept[start:] for word in each.words), "a"), item]
        elif (
            item.word == "not"
            and last[-1:] == [","]
            and not any(each.word in ("and", "or") for each in items[at:])
        ):
            kept += [Item(("but",)), item]
        else:
            kept.append(item)
    return kept


def _listed_adjectives(items: list[Item]) -> int | None:
    """Where "red or blue" starts, if that ends these items and all of it describes the noun to come."""
    start = len(items)
    while start and (items[start - 1].kind == "a" or items[start - 1].word in (",", "and", "or")):
        start -= 1
    run = items[start:]
    if not (start and run and run[0].kind and run[-1].kind) or {"and", "or"}.isdisjoint(
        each.word for each in run
    ):
        return None
    before = items[start - 1]
    linking = base(before.words[0]) in ("become", "seem", "look", "feel", "remain", "stay", "get", "appear")
    opens = (
        before.word in closed.DETERMINERS
        or before.word in closed.POSSESSIVES
        or before.word in closed.PREPOSITIONS
    )
    return start if (opens and before.word != "as") or (before.kind == "v" and not linking) else None


def _ends_phrase(items: list[Item]) -> bool:
    return any(item.kind in ("n", "m", "r") for item in items)


def _without_remarks(items: list[Item]) -> list[Item]:
    """Note "but not both" and "or both" on the "or" that they follow."""
    kept: list[Item] = []
    for item in items:
        if item.kind != "b":
            kept.append(item)
            continue
        ors = [at for at, each in enumerate(kept) if each.word == "or"]
        said = set(item.words)
        if not ors or said.isdisjoint(_ABOUT_BOTH):
            raise ValueError(f"it cannot place {' '.join(item.words)!r}")
        kept[ors[-1]] = replace(kept[ors[-1]], exclusive=_excludes(item.words))
        if kept[-1].word == ",":
            kept.pop()
    return kept


def _excludes(remark: Words) -> bool:
    if remark[:2] == ("if", "not") or {"necessarily", "always", "inclusive"}.intersection(remark):
        return False
    if "one" in remark and {"only", "just", "exactly"}.intersection(remark):
        return True
    return sum(word in _NEGATIONS or word.startswith(_AGAINST) for word in remark) % 2 == 1


def _paired(items: list[Item]) -> list[Item]:
    """Give each "either", "neither" and "both" its conjunction, so that no inner phrase takes it."""
    waiting: list[int] = []
    for at, item in enumerate(items):
        if item.word in _ANSWERS:
            waiting.append(at)
        elif waiting and item.word in _ANSWERS[opener := items[waiting[-1]].word]:
            if item.mark or not _has_higher(items[at + 1 :], item.word):
                items[at] = replace(item, pairs=opener)
                waiting.pop()
    for at in reversed(waiting):  # "Tom and Ann both sing"
        before = items[at - 1] if at else Item(("not",))
        if items[at].word != "both" or not (before.kind in ("m", "n") or before.word in closed.BE):
            raise ValueError(f"{items[at].word!r} has no {_ANSWERS[items[at].word][0]!r} to go with it")
        del items[at]
    return items


def _has_higher(items: list[Item], conjunction: str) -> bool:
    for item in items:
        if item.word in (*_ANSWERS, "then", "if"):
            break
        if item.word == conjunction and item.mark:
            return True
    return False
