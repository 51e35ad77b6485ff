"""Items made ready for the grammar: idle words dropped, turns of phrase _turned, "either" _paired."""

from dataclasses import replace
from itertools import takewhile

from nl2fol.english import closed_words as closed
from nl2fol.english.inflection import base
from nl2fol.english.items import Item
from nl2fol.english.words import Words

_ANSWERS = {"either": ("or",), "neither": ("nor",), "both": ("and", "but")}
_GOING_ON = {*closed.PREPOSITIONS, "that"}
_AGAINST = ("exclu", "unable", "impossible", "without", "rule", "preclu", "prevent", "incompatible", "forbid")
_ABOUT_BOTH = frozenset(
    {"both", "exclusive", "other", "two", "one", "same", "simultaneously", "once", "inclusive"}
)


def reworded(items: list[Item]) -> list[Item]:
    """Raises ValueError."""
    return _paired(_not_both(_without_remarks(_turned(_without_idle(items)))))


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


def _turned(items: list[Item]) -> list[Item]:
    """Turns of phrase that the grammar knows in another order."""
    kept: list[Item] = []
    for at, item in enumerate(items):
        last = [each.word for each in kept[-2:]]
        if item.word in closed.PRONOUNS and last[:1] == ["nor"] and last[-1] in (*closed.BE, *closed.MODALS):
            continue  # "nor is he tall"
        dated = (
            item.words[0].isdigit() and last[-1:] in (["a"], ["an"]) and not item.words[1:]
        )  # "a 1987 film"
        if dated or (item.word == "only" and last[-1:] == ["the"]):
            kept.append(Item(item.words, "a"))
        elif (
            item.kind == "r"
            and last[-1:] == ["the"]
            and not any(each.kind for each in items[at + 1 : at + 2])
        ):
            kept.append(Item(item.words, "n"))  # "the outdoors"
        elif (
            item.word == "zero"
            and not (last[-1:] and last[-1] in closed.COMPARISONS)
            and items[at + 1 :]
            and items[at + 1].kind
        ):
            kept.append(Item(("no",)))
        elif item.word == "as" and last[:1] == ["as"] and kept[-1].kind in ("a", "r"):  # "as tall as"
            kept[-2:] = [Item(("as", *kept[-1].words), kept[-1].kind), item]
        elif (
            items[0].word == "onlyif"
            and (item.kind == "m" or item.word in closed.PRONOUNS)
            and last[-1:]
            and last[-1] in (*closed.BE, *closed.MODALS)
            and any(each.kind in ("v", "a", "n") for each in items[at + 1 : at + 3])
        ):
            kept.insert(-1, item)  # "Only if Tom studies does he pass"
        elif last[-1:] == [","] and item.word in _GOING_ON and kept[1:] and "," in kept[-2].words:
            kept[-1] = item  # the comma only closed "Lyon, France,"
        elif item.word in closed.PREPOSITIONS and last[-1:] == ["only"]:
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
        if kept[-1].word in (",", ";"):
            kept.pop()
    return kept


def _excludes(remark: Words) -> bool:
    if remark[:2] == ("if", "not") or {"necessarily", "always", "inclusive"}.intersection(remark):
        return False
    if "one" in remark and {"only", "just", "exactly"}.intersection(remark):
        return True
    return sum(word in closed.NEGATIONS or word.startswith(_AGAINST) for word in remark) % 2 == 1


def _not_both(items: list[Item]) -> list[Item]:
    """ "Tom and Ann are not both tall" denies that Tom and Ann are tall."""
    words = [item.word or item.kind for item in items]
    if words[:3] == ["m", "and", "m"] and words[4:6] == ["not", "both"] and "and" not in words[6:]:
        if closed.MODALS.get(words[3]):
            raise ValueError(closed.NOT_TOGETHER)
        return [Item(("untrue",)), *items[:4], *items[6:]]
    return items


def _paired(items: list[Item]) -> list[Item]:
    """Give each "either", "neither" and "both" its conjunction, so that no inner phrase takes it."""
    waiting: list[int] = []
    for at, item in enumerate(items):
        if item.word in _ANSWERS:
            waiting.append(at)
        elif waiting and item.word in _ANSWERS[items[waiting[-1]].word] and _is_highest(items[at:]):
            items[at] = replace(item, pairs=items[waiting.pop()].word)
    for at in reversed(waiting):  # "Tom and Ann both sing"
        before = items[at - 1] if at else Item(("not",))

        if items[at].word != "both" or not (before.kind in ("m", "n") or before.word in closed.BE):
            raise ValueError(f"{items[at].word!r} has no {_ANSWERS[items[at].word][0]!r} to go with it")
        del items[at]
    return items


def _is_highest(items: list[Item]) -> bool:
    """Whether the first item, a conjunction, comes before no other like it that is marked as higher."""
    same_list = takewhile(lambda item: item.word not in (*_ANSWERS, "then", "if"), items[1:])
    return bool(items[0].mark) or not any(item.mark and item.word == items[0].word for item in same_list)
