"""Lists joined by "and", "or", "but" and "nor", at any level of the grammar."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from nl2fol.english.grammar.parser import DENIED, OUTER, Found, Parser, Rule, rule
from nl2fol.english.tree import Joined, Negated, Node, Nominal


class _Link(NamedTuple):
    word: str
    """Empty for a comma alone."""
    comma: bool
    paired: bool = False
    exclusive: bool | None = None


_LINKS = {
    "": ("and", "or", "and/or", "but", "nor"),
    "either": ("and", "or"),
    "neither": ("and", "or", "nor"),
    "both": ("and", "but"),
}


@rule
def coordinated(parser: Parser, at: int, member: Rule, depth: int, setting: Any) -> Found:
    """One member or several. `member` takes the position, the depth, the opening word and `setting`."""
    for (members, links), end in _run(parser, at, member, depth, setting, "", False):
        # A comma before the first conjunction ends an inner phrase.
        if not (depth != OUTER and links and links[0].comma and links[0].word):
            yield _by_precedence(members, _resolved(links)), end


@rule
def _run(parser: Parser, at: int, member: Rule, depth: int, setting: Any, opener: str, listed: bool) -> Found:
    """`listed` says that a bare comma came before, so a conjunction is still to come."""
    for first, middle in _member(parser, at, member, depth, setting, opener):
        if found := _link(parser, middle, depth, opener):
            link, start = found
            for (members, links), end in _run(parser, start, member, depth, setting, opener, not link.word):
                if link.word or not links or links[0].word != "but":
                    yield ((first, *members), (link, *links)), end
        # "has fur, claws, and is wild" lacks an "and"
        ends_early = parser.words[middle : middle + 2] == [",", "and"] and parser.has_verb(middle + 2)
        if not listed or (ends_early and setting == "object" and parser.allows(False)):
            yield ((first,), ()), middle


def _member(parser: Parser, at: int, member: Rule, depth: int, setting: Any, opener: str) -> Found:
    if (word := parser.words[at]) and word in _LINKS:
        for (members, links), end in _run(parser, at + 1, member, depth, setting, word, False):
            if group := _group(word, members, _resolved(links)):
                yield group, end
    yield from member(parser, at, depth, opener, setting)


def _link(parser: Parser, at: int, depth: int, opener: str) -> tuple[_Link, int] | None:
    start = parser.past(at, ",")
    item, comma = parser.items[start], start > at
    if item.word not in _LINKS[""]:
        return (_Link("", comma), start) if comma else None
    if item.pairs:
        allowed = item.pairs == opener
    else:
        allowed = item.word in _LINKS[opener] and parser.fits(start, depth)
        allowed &= not (item.word == "but" and depth >= DENIED)
    link = _Link(item.word.removeprefix("and/"), comma, bool(item.pairs), item.exclusive)
    return (link, start + 1) if allowed else None


def _resolved(links: Sequence[_Link]) -> list[_Link]:
    """The commas of "A, B, or C" all mean "or", and bind no more loosely than it does."""
    resolved: list[_Link] = []
    for link in reversed(links):
        if not (link.word or resolved):
            link = _Link("and", False)
        elif not link.word:
            link = resolved[-1] = resolved[-1]._replace(comma=False)
        resolved.append(link)
    return resolved[::-1]


def _group(opener: str, members: Sequence[Node], links: Sequence[_Link]) -> Node | None:
    """It ends with the member after its own conjunction, unless more of the same shape follows."""
    paired = [at for at, link in enumerate(links) if link.paired]
    if not paired:
        return None
    earlier = {link.word for link in links[: paired[0]]} | {links[paired[0]].word}
    if any(link.word not in earlier for link in links[paired[0] :]):
        return None
    if opener == "both":
        return Joined("and", tuple(members)) if paired[-1] == len(links) - 1 else None
    choices = _split(members, links, [at for at, link in enumerate(links) if link.word != "and"])
    if opener == "neither":
        return Negated(Joined("or", choices))
    return Joined(_disjunction(links, "either"), choices)


def _by_precedence(members: Sequence[Node], links: Sequence[_Link]) -> Node:
    if not links:
        return members[0]
    strengths = [(link.word != "but", not link.comma, link.word == "and") for link in links]
    cuts = [at for at, strength in enumerate(strengths) if strength == min(strengths)]
    first, *others = parts = _split(members, links, cuts)
    word = links[cuts[0]].word
    if word == "nor" and isinstance(first, Negated):
        return Joined("and", (first, *map(Negated, others)))
    connective = "and" if word in ("and", "but") else _disjunction([links[at] for at in cuts], "or")
    return _sharing_determiner(Joined(connective, parts))


def _split(members: Sequence[Node], links: Sequence[_Link], cuts: list[int]) -> tuple[Node, ...]:
    spans = zip([0, *(cut + 1 for cut in cuts)], [*cuts, len(links)], strict=True)
    return tuple(_by_precedence(members[start : end + 1], links[start:end]) for start, end in spans)


def _disjunction(links: Sequence[_Link], default: Literal["or", "either"]) -> Literal["or", "either", "xor"]:
    said = {link.exclusive for link in links}
    return "xor" if True in said else "or" if False in said else default


def _sharing_determiner(joined: Joined) -> Joined:
    """ "no cats or dogs" is "no cats and no dogs"."""
    first, *others = joined.members
    bare = all(isinstance(each, Nominal) and not (each.determiner or each.owner) for each in others)
    if not (bare and isinstance(first, Nominal) and first.noun and not first.count):
        return joined

    shared = (replace(each, determiner=first.determiner, owner=first.owner) for each in others)
    return Joined("and" if first.determiner in ("no", "every") else joined.connective, (first, *shared))
