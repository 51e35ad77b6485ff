"""The scope of "and" and "or". A tree does not show it, so it is settled from paired words and commas."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from nl2fol.english import closed_words as closed
from nl2fol.english.meaning import Junction, Meaning, Negation, all_of
from nl2fol.english.nodes import JOINERS, PARTNERS, Node
from nl2fol.english.reading.state import Place, Reader, Unreadable

Leaf = Callable[[Node, Place], Meaning]
_OPENING = closed.listed("and but yet")


class Joint(NamedTuple):
    """What stands between a member and the one before it."""

    word: str
    pause: int
    """1 for a comma and 2 for a semicolon."""
    node: Node | None
    opener: Node | None = None
    opens: int = -1
    """The member at which its "either" stands."""


def pair_openers(reader: Reader) -> None:
    """Gives each "either", "neither" and "both" its partner, innermost first."""
    nodes = reader.tree.nodes
    openers = [node for node in nodes if node.low in PARTNERS and node.head is None]
    if not openers:
        return
    starts: dict[int, set[int]] = {}  # by a joiner's place, where the members before it start
    for node in nodes:
        if node.label == "conj":
            members = [each for each in node.first().conjuncts() if each.at < node.at]
            edges = {
                each.span(without).start
                for each in members
                for without in (("conj",), ("conj", "nsubj", "advcl"))
            }
            starts |= {each.at: edges for each in reader.before(node) if each.low in JOINERS}
    for opener in reversed(openers):
        free = [at for at in starts if at > opener.at and at not in reader.openers]
        free = sorted(at for at in free if nodes[at].low in PARTNERS[opener.low])
        start = next((each.at for each in nodes[opener.at :] if each.head or each is reader.tree.root), -1)
        fitting = [at for at in free if start in starts[at]]
        paused = [at for at in free if nodes[at - 1].low == ","]
        if (
            choices := [at for at in fitting if nodes[at].low == PARTNERS[opener.low][0]]
            or fitting
            or paused
            or free
        ):
            reader.openers[choices[0]] = opener


def joints(reader: Reader, members: Sequence[Node]) -> list[Joint]:
    """One before each member but the first. A bare comma takes the word that ends its list."""
    found: list[Joint] = []
    for member in reversed(members[1:]):
        gap = reader.before(member)
        pause = 2 if any(each.low == ";" for each in gap) else int(any(each.low in ",(-" for each in gap))
        node = next((each for each in gap if each.low in JOINERS), None)
        if node is None:
            found.append(
                found[-1]._replace(pause=pause) if found and pause < 2 else Joint("and", pause, None)
            )
            continue
        opener = reader.openers.get(node.at)
        word = (
            "nor"
            if opener and opener.low == "neither"
            else {"&": "and", "yet": "but"}.get(node.low, node.low)
        )
        edges = [each.span(("conj",)).start for each in members]
        opens = (
            max([0, *(at for at, edge in enumerate(edges) if opener and edge <= opener.at + 1)])
            if opener
            else -1
        )
        found.append(Joint(word, pause, node, opener, opens))
    return found[::-1]


def combined(
    reader: Reader, members: Sequence[Node], leaf: Leaf, place: Place, swap: bool = False
) -> Meaning:
    """The members' meanings, joined. With `swap`, a plain "or" lists cases that all hold."""
    if len(members) == 1:
        return leaf(members[0], place)
    between = joints(reader, members)
    reader.used.update(node for joint in between for node in (joint.node, joint.opener) if node)

    def read(first: int, last: int, place: Place) -> Meaning:
        if first == last:
            reader.step()
            return leaf(members[first], place)
        cuts = _loosest(reader, between, first, last)
        joint = next((between[at] for at in cuts if between[at].opener), between[cuts[-1]])
        inside = place._replace(denied=True) if joint.word == "nor" else place
        parts = [read(a + 1, b, inside) for a, b in zip([first - 1, *cuts], [*cuts, last], strict=True)]
        if joint.word == "nor" and not joint.opener and not place.denied:  # "is not a tenor, nor is she bald"
            return all_of([parts[0], *map(Negation, parts[1:])])
        if joint.word == "nor":
            either = Junction("or", tuple(parts))
            return Negation(either) if joint.opener else either
        if joint.node and joint.node.sense == "or neither":
            return Junction("or", (all_of(parts), Negation(Junction("or", tuple(parts)))))
        if joint.word != "or" or swap:
            is_denied = joint.opener and joint.opener.sense == "not"
            return Negation(all_of(parts)) if is_denied else all_of(parts)
        remarks = {node.sense for at in range(first, last) if (node := between[at].node) and at in cuts}
        is_plain = not (place.supposed or place.denied or "and/or" in remarks)
        is_exclusive = "exclusive" in remarks or (joint.opener and reader.exclusive and is_plain)
        return Junction("either" if is_exclusive else "or", tuple(parts))

    return read(0, len(members) - 1, place)


def _loosest(reader: Reader, between: list[Joint], first: int, last: int) -> list[int]:
    """The joints at which a run of members divides. Joint `at` follows member `at`."""

    def is_enclosed(at: int) -> bool:
        """Between a later joint's "either" and that joint."""
        return any(
            first <= between[later].opens <= at
            and (between[later].word != between[at].word or between[at].opener)
            for later in range(at + 1, last)
            if between[later].opener and between[later].node is not between[at].node
        )

    def rank(at: int) -> tuple[int, ...]:
        joint = between[at]
        is_inner = joint.opens > first or (joint.word in ("nor", "and") and joint.opens == first)
        return (joint.opens <= first) * joint.pause, joint.word == "but", not is_inner, joint.word == "or", at

    free = [at for at in range(first, last) if not is_enclosed(at)]
    top = max(free, key=rank)
    words = {between[at].word for at in free}
    is_bare = not any(between[at].pause or between[at].opener for at in free)
    if is_bare and words == {"and", "or"} and (node := between[top].node) and reader.doubt(node, "and or"):
        top = next(at for at in free if between[at].word == "and")
    chosen = between[top]
    return [
        at
        for at in free
        if between[at].word == chosen.word
        and (between[at].node is chosen.node or between[at].opens <= first)
        and (len(words) == 1 or between[at].pause >= chosen.pause or between[at].node is chosen.node)
    ]


def only_word(reader: Reader, members: Sequence[Node]) -> str:
    """The one word that joins them all, or nothing. The joints count as read."""
    between = joints(reader, members)
    if len(words := {joint.word for joint in between}) != 1 or any(
        node and node.sense in ("not", "or neither")
        for joint in between
        for node in (joint.opener, joint.node)
    ):
        return ""
    return min(words)


def take_joints(reader: Reader, members: Sequence[Node]) -> None:
    reader.used.update(
        node for joint in joints(reader, members) for node in (joint.node, joint.opener) if node
    )


def check_all_used(reader: Reader) -> None:
    for node in reader.tree.nodes:
        if node.head or node is reader.tree.root or node in reader.used or not node.low[0].isalpha():
            continue
        is_idle = node.low in ("both", "either") or (node.at == 0 and node.low in _OPENING)
        if not is_idle or node.sense:
            around = reader.tree.nodes[max(node.at - 2, 0) : node.at + 3]
            raise Unreadable(around, "split the sentence there", f"it cannot tell what {node.low!r} joins in")
