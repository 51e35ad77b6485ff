"""Noun phrases as quantifiers: each takes what is said of it, and gives the meaning of the whole."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, NamedTuple, cast

from nl2fol.english import closed_words as closed
from nl2fol.english.meaning import (
    TRUE,
    Conditional,
    Individual,
    Junction,
    Meaning,
    Negation,
    Part,
    Piece,
    Predication,
    Quantified,
    Referent,
    Same,
    Term,
    all_of,
    individual,
    said,
)
from nl2fol.english.nodes import Node
from nl2fol.english.reading import clauses, descriptions, measures, references
from nl2fol.english.reading.coordination import combined, only_word, take_joints
from nl2fol.english.reading.phrases import Phrase, no_quantifier, phrases_of
from nl2fol.english.reading.pronouns import final, is_plural, is_proper, unresolved
from nl2fol.english.reading.state import Place, Reader, Scope, Unreadable, misplaced
from nl2fol.english.reading.verbatim import verbatim, words_of

WIDE, PLAIN, NARROW = range(3)
_NOUNLESS = closed.listed("some others several")
Role = Literal["object", "general", "particular"]
"""An object, or the subject of a general statement or of one about a particular event."""
_FREE_RELATIVES = closed.listed("whoever whatever whomever")


class Nominal(NamedTuple):
    apply: Callable[[Scope], Meaning]
    rank: int = PLAIN
    """Among a verb's objects, the lower rank has the wider scope. WIDE also covers a negation."""


def nominal(reader: Reader, node: Node, place: Place, role: Role = "object", only: bool = False) -> Nominal:
    """The phrase with its conjuncts. `only` says that nothing else is so."""
    phrases = phrases_of(reader, node)
    only = only or any(phrase.only for phrase in phrases[:1])
    for inner in _raised(reader, phrases[0]):
        return _under(reader, inner, node, place, role, only)
    if len(phrases) == 1 and not only:
        return single(reader, phrases[0], place, role)
    members = [phrase.marker for phrase in phrases]
    forces = {_force(reader, phrase, place, role) for phrase in phrases}
    word = only_word(reader, members) if phrases[1:] else "and"
    is_referred = any(final(each)[1:] == (node, True) for each in reader.antecedents.values())
    referent = reader.referent(node, -1 if phrases[1:] else 0)

    def restrictor() -> Meaning:
        take_joints(reader, members)
        cases = tuple(_restrictor(reader, phrase, referent, place) for phrase in phrases)
        return Junction("or", cases) if cases[1:] else cases[0]

    if only:
        return _only(reader, phrases, referent, restrictor, place, role)
    is_of_names = phrases[0].partitive and all(map(_is_name, phrases))
    if is_of_names and forces <= {"no", "every", "some", "any", "count"}:
        return _of_names(reader, phrases)
    if (forces == {"every"} and word in ("and", "or")) or (
        is_referred and word == "and" and "no" not in forces
    ):
        return Nominal(lambda scope: Quantified("every", referent, restrictor(), scope(referent)))
    if (forces == {"no"} and word in ("and", "or")) or (forces == {"every"} and word == "nor"):
        return Nominal(lambda scope: _none(referent, restrictor(), scope(referent), role, False))
    if is_referred and word == "or":
        quantifier: Literal["every", "some"] = "every" if role == "general" and not place.supposed else "some"
        return Nominal(lambda scope: Quantified(quantifier, referent, restrictor(), scope(referent)))
    by_marker = {phrase.marker: phrase for phrase in phrases}
    # "The car, van or lorry may not cross" bars each of them.
    lists_cases = role != "object" and place.modal and not place.supposed

    def apply(scope: Scope) -> Meaning:
        def member(marker: Node, place: Place) -> Meaning:
            phrase = by_marker[marker]
            found = single(reader, phrase, place, role).apply(scope)
            return Negation(found) if phrase.denied and phrase is not phrases[0] else found

        return combined(reader, members, member, place, lists_cases)

    return Nominal(apply)


def _is_name(phrase: Phrase) -> bool:
    return is_proper(phrase.node)


def _of_names(reader: Reader, phrases: list[Phrase]) -> Nominal:
    """As in "none of Tom, Bo and Ada"."""
    take_joints(reader, [phrase.marker for phrase in phrases])
    word, number = phrases[0].determiner, phrases[0].number
    count = number and number.amount and measures.count_of(number.amount)
    if number and count not in (("≥", 1), ("=", 1)):
        raise Unreadable(number.below(), "list the cases that you mean")

    def apply(scope: Scope) -> Meaning:
        cases = tuple(scope(references.named(reader, phrase.node)) for phrase in phrases)
        either = Junction("either" if count == ("=", 1) else "or", cases)
        return all_of(cases) if word == "every" else Negation(either) if word == "no" else either

    return Nominal(apply)


def _only(
    reader: Reader,
    phrases: list[Phrase],
    referent: Referent,
    restrictor: Callable[[], Meaning],
    place: Place,
    role: Role,
) -> Nominal:
    [first, *others] = phrases
    if any(each.number or each.node.amount for each in phrases):
        raise Unreadable(first.node.below(), "say 'at most' or 'exactly'", "it cannot read 'only' with")
    clause = next((each for each in first.after if each.label == "relcl"), None)

    def apply(scope: Scope) -> Meaning:
        if clause and role == "object" and first.determiner == "the" and not others:
            # "Only likes the dishes that are cold" says which dishes, and nothing of other things.
            inside = place._replace(supposed=True, denied=False)
            kind = _restrictor(
                reader,
                replace(first, after=[each for each in first.after if each is not clause]),
                referent,
                place,
            )
            which = descriptions.said_after(reader, clause, referent, inside, first.node)
            return Quantified("every", referent, kind, Conditional("only if", which, scope(referent)))
        names = [each for each in phrases if _force(reader, each, place, "general") == "individual"]
        names = [
            each
            for each in names
            if each.determiner or _is_name(each) or references.refers(reader, each.node)
        ]
        stated = [scope(references.term_of(reader, each.node)) for each in names]
        return all_of([*stated, Quantified("only", referent, restrictor(), scope(referent))])

    return Nominal(apply)


def _raised(reader: Reader, phrase: Phrase) -> list[Node]:
    """An inner phrase that covers this one: "a member of each team", "every student's card"."""
    inner = [
        each for prep in phrase.after if prep.label == "prep" and not prep.sense for each in prep.kids("pobj")
    ]
    inner += [phrase.owner] if phrase.owner else []
    return [
        each
        for each in inner
        if each not in reader.raised
        and phrase.determiner in ("the", "a", "some", "")
        and (
            any(det.low in ("every", "each") for det in each.kids("det"))
            or (
                each is phrase.owner
                and not references.refers(reader, each)
                and not references.is_individual(reader, each)
            )
        )
    ]


def _under(reader: Reader, inner: Node, node: Node, place: Place, role: Role, only: bool) -> Nominal:
    def apply(scope: Scope) -> Meaning:
        def host(term: Term) -> Meaning:
            reader.terms[inner] = term
            reader.raised.add(inner)
            try:
                return nominal(reader, node, place, "particular" if is_some else role, only).apply(scope)
            finally:
                reader.raised.remove(inner)
                del reader.terms[inner]

        return nominal(reader, inner, place, role).apply(host)

    is_some = role != "object" and not references.is_definite(node) and not is_plural(node)
    is_plain = (inner.label == "poss" and role == "object" and not inner.kid("det", "predet")) or any(
        each.low in ("a", "an") for each in inner.kids("det")
    )
    return Nominal(apply, NARROW if is_plain else PLAIN)


def _force(reader: Reader, phrase: Phrase, place: Place, role: Role) -> str:
    """`individual`, `amount`, `count`, or the quantifier: `every`, `some` or `no`."""
    node, word = phrase.node, phrase.determiner
    if not phrase.partitive and (node in reader.raised or references.refers(reader, node)):
        return "individual"
    if node.amount:
        return "individual" if references.is_number(node) else "amount"
    if phrase.number:
        return "count"
    if not phrase.partitive and word in ("", "the") and references.is_individual(reader, node):
        return "individual"
    is_general = role == "general" and not place.supposed and not phrase.share
    if word == "any":
        is_some = place.supposed or (place.denied and role == "object")
        return "some" if is_some and not node.low.endswith("ever") else "every"
    if word == "the":
        is_all = is_plural(node) and (
            role != "object" or any(each.label in ("relcl", "acl") for each in phrase.after)
        )
        return "every" if is_all or (role != "object" and not place.supposed) else "some"
    if word == "some":  # "Someone who sings is happy."
        is_kind = is_general and node.low in closed.QUANTIFIERS and node.kid("relcl") is not None
        return "every" if is_kind else "some"
    return word if word in ("every", "no") else "every" if is_general and word != "one" else "some"


def _restrictor(reader: Reader, phrase: Phrase, term: Term, place: Place) -> Meaning:
    """That the term is one of what the phrase covers."""
    node = phrase.node
    if references.refers(reader, node) or (references.is_individual(reader, node) and not phrase.partitive):
        is_mass = not references.refers(reader, node) and not is_proper(node) and phrase.determiner == ""
        if not is_mass:
            return Same(term, _individual(reader, phrase))
    return descriptions.described(
        reader, phrase, term, place._replace(supposed=True, denied=False, modal=False)
    )


def _individual(reader: Reader, phrase: Phrase) -> Term:
    term = references.term_of(reader, phrase.node)
    if phrase.node not in reader.raised:
        descriptions.note_individual(reader, phrase, term)
    return term


def single(reader: Reader, phrase: Phrase, place: Place, role: Role) -> Nominal:
    node = phrase.node
    if (
        node.low in _NOUNLESS
        and (role != "object" or node.low != "others")
        and not phrase.partitive
        and not phrase.after
        and not node.kid("det")
    ):
        return single(reader, _with_noun(reader, phrase), place, "particular" if role != "object" else role)
    mention = reader.antecedents.get(node)
    if mention and node.words[0].start in reader.loosened:  # it repeats the words of its antecedent
        source, other, _ = final(mention)
        return nominal(source, other, place, role)
    if node.sense == "each other" and place.subject in reader.pairs:
        return Nominal(lambda scope: scope(reader.pairs[cast(Term, place.subject)]))
    if node.is_verb or (
        node.tag in ("WP", "WRB", "IN") and node.sense != "gap" and node.low not in closed.QUANTIFIERS
    ):
        return _clausal(reader, node, place, role)
    if node.sense == "each other" or (node.tag.startswith("PRP") and not references.refers(reader, node)):
        raise unresolved(node)
    is_pointing = node.tag == "DT" and closed.DETERMINERS.get(node.low) == "the"
    if is_pointing and node.sense != "gap" and not phrase.after:
        raise unresolved(node)
    is_stray = node.tag in ("WP", "WDT") and node.sense != "gap" and node not in reader.raised
    if is_stray or (
        node.tag == "JJ" and not phrase.determiner and node.low not in closed.SHARES and not node.is_name
    ):
        raise misplaced(node)
    force = _force(reader, phrase, place, role)
    if force == "individual":
        term = _individual(reader, phrase)
        return Nominal(lambda scope: scope(term))
    return _quantified(reader, phrase, force, place, role)


def _quantified(reader: Reader, phrase: Phrase, force: str, place: Place, role: Role) -> Nominal:
    node, referent = phrase.node, reader.referent(phrase.node)
    is_some = phrase.share and phrase.share.low in closed.PLENTY and not place.supposed
    if phrase.share and not is_some and (role != "object" or node.label == "attr"):
        raise no_quantifier([phrase.share])
    restrictor = _restrictor(reader, phrase, referent, place)
    if phrase.share:  # "many books" are books, but not the other way round
        modifiers = words_of(each for other in phrase.before for each in other.below())
        among = (*said("among"), *phrase.words, *modifiers, *node.words)
        restrictor = all_of([restrictor, Predication("share", among, referent)])
    if force == "every":
        words = () if phrase.determiner == "any" or role != "object" else phrase.words
        every = Quantified("every", referent, restrictor, TRUE, determiner=words)
        return Nominal(lambda scope: replace(every, scope=scope(referent)))
    is_simple = not any(
        each.label in ("relcl", "acl") and descriptions.is_clause(each) for each in phrase.after
    )
    is_referred = any(final(each).node is node for each in reader.antecedents.values())
    folds = role == "object" and is_simple and not is_referred and node.low not in closed.QUANTIFIERS
    some = Quantified("some", referent, restrictor, TRUE, determiner=phrase.words)
    if phrase.number and phrase.determiner == "no":  # "no two lines"
        counted = _counted(phrase, some, False)
        return Nominal(lambda scope: Negation(counted.apply(scope)))
    if any(each.sense == "not all" for each in (node, *node.children)):
        some, every = (Quantified(word, referent, restrictor, TRUE) for word in ("some", "every"))
        return Nominal(
            lambda scope: all_of(
                [replace(some, scope=scope(referent)), Negation(replace(every, scope=scope(referent)))]
            )
        )
    if force == "no":
        return Nominal(lambda scope: _none(referent, restrictor, scope(referent), role, folds))
    if force == "count":
        return _counted(phrase, some, folds)
    is_explicit = phrase.determiner in ("some", "any") and not phrase.share
    some = replace(some, folds=folds and force != "amount" and not is_explicit)
    is_wide = (
        phrase.determiner == "some" and place.denied and role == "object" and not reader.doubt(node, "some")
    )
    rank = WIDE if is_wide else NARROW if some.folds else PLAIN
    return Nominal(lambda scope: replace(some, scope=scope(referent)), rank)


def _with_noun(reader: Reader, phrase: Phrase) -> Phrase:
    """In "some dogs bark and some do not", the second "some" is of dogs too."""
    node = phrase.node
    earlier = [
        each
        for each in reader.tree.nodes[: node.at]
        if each.label[:4] == node.label[:4] and each.tag == "NNS"
    ]
    if not earlier or earlier[-1].low in _NOUNLESS or earlier[-1].kid("conj"):
        raise unresolved(node)
    reader.antecedents.pop(node, None)
    reader.used.add(node)
    return replace(
        phrases_of(reader, earlier[-1])[0], determiner="some", number=None, share=None, partitive=True
    )


def _none(referent: Referent, restrictor: Meaning, scope: Meaning, role: Role, folds: bool) -> Meaning:
    if role == "object":
        return Negation(Quantified("some", referent, restrictor, scope, folds=folds))
    return Quantified("every", referent, restrictor, Negation(scope), determiner=said("no"))


def _counted(phrase: Phrase, some: Quantified, folds: bool) -> Nominal:
    number = cast(Node, phrase.number)
    amount = number.amount
    if not amount or amount.unit or amount.relation == "~" or amount.value.denominator != 1:
        if not folds:
            raise Unreadable(number.below(), "give a whole number", "it cannot count by")
        return Nominal(lambda scope: replace(some, scope=scope(some.referent), folds=True), NARROW)
    if amount.value == 0 and not amount.relation:
        bare = replace(some, determiner=(), folds=folds)
        return Nominal(lambda scope: Negation(replace(bare, scope=scope(some.referent))))
    relation = amount.relation or ("=" if phrase.exactly else "")
    counts = [measures.count_of(amount._replace(relation=relation, upper=None))]
    counts += [("≤", int(amount.upper))] if amount.upper else []
    bound = said(f"at most {amount.upper}")

    def apply(scope: Scope) -> Meaning:
        body = replace(some, scope=scope(some.referent), folds=folds and not relation and not amount.upper)
        determiners = (some.determiner or bound, bound)
        return all_of(
            replace(body, count=None if count == ("≥", 1) else count, determiner=determiner)
            for count, determiner in zip(counts, determiners, strict=False)
        )

    return Nominal(apply, NARROW if folds and not relation and not amount.upper else PLAIN)


def _clausal(reader: Reader, node: Node, place: Place, role: Role) -> Nominal:
    """A clause in the place of a noun: "whoever sings", "what you earn", "owning a dog"."""
    word = next((each for each in node.children if each.low in _FREE_RELATIVES), None)
    referent = reader.referent(word or node)
    if word:
        reader.terms[word] = referent
        reader.raised.add(word)
        restrictor = clauses.clause(reader, node, Place(supposed=True))
        return Nominal(lambda scope: Quantified("every", referent, restrictor, scope(referent)))
    pieces: tuple[Piece, ...] = verbatim(reader, node.below(), place._replace(subject=None))
    if not any(isinstance(each, Referent) for each in pieces):
        term: Individual = individual(words_of(node.below()))
        return Nominal(lambda scope: scope(term))
    restrictor = Predication("phrase", (), referent, (Part("other", pieces, True),))
    quantifier: Literal["every", "some"] = "some" if role == "object" or place.supposed else "every"
    return Nominal(
        lambda scope: Quantified(quantifier, referent, restrictor, scope(referent), folds=role == "object")
    )
