"""Changes to a parsed predicate, made in each of the verb phrases that it lists."""

from collections.abc import Callable

from nl2fol.english.tree import Frame, Gap, IsA, Joined, Name, Negated, Node, Nominal, Only, Parts, Word

BE = Word("infinitive", ("be",))


def extended(predicate: Node, more: Parts) -> Node:
    """The predicate with more parts after each of its verbs' own."""
    return mapped(predicate, lambda parts: parts + more)


def forbidden(predicate: Node) -> Node:
    """After "no one", "must" means "must not"."""
    modals = {Word("modal", (word,)): Word("modal", (word, "not")) for word in ("must", "should")}
    return mapped(predicate, lambda parts: (modals.get(parts[0], parts[0]), *parts[1:]), keep_kinds=True)


def with_gap(predicate: Node) -> Node | None:
    return mapped(predicate, _with_gap)


def mapped(predicate: Node, change: Callable[[Parts], Parts | None], keep_kinds: bool = False) -> Node | None:
    match predicate:
        case IsA() if keep_kinds:
            return predicate
        case Joined(connective, members):
            changed = tuple(mapped(each, change, keep_kinds) for each in members)
            return Joined(connective, changed) if all(changed) else None
        case Negated(member):
            return (inner := mapped(member, change, keep_kinds)) and Negated(inner)
    new = change((BE, predicate.phrase) if isinstance(predicate, IsA) else predicate.parts)
    return Frame(new) if new else None


def _with_gap(parts: Parts) -> Parts | None:
    """After a stranded preposition, or else as the object of the last verb."""
    last = parts[-1]
    if isinstance(last, tuple):
        return (inner := _with_gap(last)) and (*parts[:-1], inner)
    if isinstance(last, Word) and last.kind == "preposition":
        return (*parts, Gap())
    for at, part in enumerate(parts):
        first = part.members[0] if isinstance(part, Joined) else part
        if isinstance(first, Word) and first.kind in ("verb", "infinitive") and first != BE:
            rest = parts[at + 1 :]
            return (*parts[: at + 1], Gap(), *rest) if not rest or isinstance(rest[0], Word) else None
    return None


def with_only(parts: Parts) -> Parts | None:
    """ "only eats plants" is "eats only plants". With two noun phrases it is not clear which is meant."""
    places = [at for at, part in enumerate(parts) if not isinstance(part, Word)]
    if len(places) != 1 or not isinstance(phrase := parts[places[0]], Name | Nominal | Joined):
        return None
    if parts[0] == BE or (isinstance(phrase, Nominal) and phrase.amount):
        return None
    return (*parts[: places[0]], Only(phrase), *parts[places[0] + 1 :])
