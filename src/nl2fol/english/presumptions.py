"""What the sentences of one problem mean taken together, beyond the definitions of their names.

A presumption is what any reader takes for granted until the text says otherwise: that Ann is a person, or
that someone has one salary. It is given up if it clashes with the text.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from nl2fol.english import inflection, wordnet
from nl2fol.english import meaning as m
from nl2fol.english.closed_words import listed
from nl2fol.english.definitions import Entry, scale_quantity
from nl2fol.english.formulas import TOP, Writer
from nl2fol.english.meaning import said, text_of
from nl2fol.english.passages import Analysis
from nl2fol.english.scales import BY_KIND, scale_of
from nl2fol.english.spelling import function_words
from nl2fol.english.units import DIMENSIONS
from nl2fol.english.words import Word
from nl2fol.logic.formula import (
    And,
    Atom,
    Compare,
    Constant,
    Equal,
    Formula,
    Iff,
    Implies,
    Not,
    Variable,
    atoms,
    conjuncts,
    for_all,
    substitute,
    terms_of,
)

_PERSON = m.Predication("noun", said("person"), None)
_MARKS = ("very low", "low", "high", "very high")

Plain = list[tuple[Entry, m.Predication]]
"""The names that stand for one predication, outside any modal verb."""
_ONE_EACH = listed("father mother husband wife spouse capital owner")


class Context(NamedTuple):
    meanings: list[Formula]
    presumptions: list[Formula]


def context(premises: Sequence[Analysis], goals: Sequence[Analysis] = ()) -> Context:
    """Of the premises and the conclusion, each with all its readings."""
    everything = [*premises, *goals]
    entries = {_key(entry.atom): entry for each in everything for entry in each.glossary.entries}
    plain = [
        (entry, entry.meaning)
        for entry in entries.values()
        if isinstance(entry.meaning, m.Predication) and not entry.scope.case
    ]
    meanings = [meaning for each in everything for meaning in each.glossary.meanings]
    meanings += [*_standards(everything, plain), *_prices(everything)]
    presumptions = [*_by_kind(plain), *_owned(plain), *_tenses(premises, goals, plain), *_sole(everything)]
    for is_sure, rule in _one_amount(everything):
        (meanings if is_sure else presumptions).append(rule)
    if ("Person", 1) in entries:
        is_sure = not any(map(_speaks_of_personhood, everything))
        (meanings if is_sure else presumptions).extend(_people(premises, goals, entries))
        presumptions += filter(None, map(_everyone, everything))
    return Context([*dict.fromkeys(meanings)], [*dict.fromkeys(presumptions)])


def _key(atom: Atom) -> tuple[str, int]:
    return atom.predicate, len(atom.terms)


def _narrows(part: m.Meaning) -> bool:
    if isinstance(part, m.Quantified):
        return isinstance(part.scope, m.Conditional)
    return isinstance(part, m.Junction) and part.word == "and"


def _speaks_of_personhood(analysis: Analysis) -> bool:
    """As "All people are mortal" and "R2 is not a person" do, where personhood may be the very question."""
    parts = m.within(analysis.meaning)
    narrowed = [each for part in parts if _narrows(part) for each in m.inner(part)]
    return any(
        isinstance(part, m.Predication)
        and text_of(part.head) == "person"
        and not part.parts
        and not any(part is each for each in narrowed)
        for part in parts
    )


def _people(
    premises: Sequence[Analysis], goals: Sequence[Analysis], entries: dict[tuple[str, int], Entry]
) -> Iterator[Formula]:
    """A name is a person's, unless the text says that it is of another kind.

    Animals count too in a fable, where they are the only characters and are called "someone" or "people".
    """

    def kind_of(atom: Atom) -> str:
        noun = entry.meaning if (entry := entries.get(_key(atom))) else None
        return text_of(noun.head) if isinstance(noun, m.Predication) and noun.word_class == "noun" else ""

    def is_other(noun: str) -> bool:
        is_open = wordnet.has(noun, "n", wordnet.MAY_BE_PERSON) and not wordnet.has(noun, "n", wordnet.ANIMAL)
        return wordnet.knows(noun, "n") and noun != "human" and not is_open

    def kinds(formulas: Iterable[Formula]) -> dict[object, str]:
        parts = (each for formula in formulas for each in conjuncts(formula))
        facts = (each for each in parts if isinstance(each, Atom) and each.terms)
        return {each.terms[0]: noun for each in facts if is_other(noun := kind_of(each))}

    everything = [*premises, *goals]
    stated = kinds(each.formula for each in premises)
    described = kinds(meaning for each in everything for meaning in each.glossary.meanings)
    terms = dict.fromkeys(term for each in everything for term in terms_of(each.formula))
    names = [term for term in terms if isinstance(term, Constant)]
    are_animals = all(wordnet.has(described.get(name, ""), "n", wordnet.ANIMAL) for name in names)
    is_fable = len(premises) > 2 and are_animals
    asked = {each.formula.operand if isinstance(each.formula, Not) else each.formula for each in goals}
    for name in names:
        is_proper = wordnet.has(name.name, "n", wordnet.PROPER)
        is_place = is_proper and wordnet.entry(name.name, "n").topic == wordnet.PLACE
        is_person = name not in stated and (is_fable or name not in described) and name.name[0].isalpha()
        if is_person and (not is_place or wordnet.gender(name.name)) and Atom("Person", (name,)) not in asked:
            yield Atom("Person", (name,))


def _everyone(analysis: Analysis) -> Formula | None:
    """ "Everyone" is every person, though its formula does not say so."""

    def personal(part: m.Meaning) -> m.Meaning:
        if isinstance(part, m.Quantified) and part.referent in analysis.people:
            is_person = replace(_PERSON, subject=part.referent)
            return replace(part, restrictor=m.all_of([is_person, part.restrictor]))
        return part

    other = Writer().formula(m.rebuilt(analysis.meaning, personal))
    return Iff(analysis.formula, other) if other != analysis.formula and not analysis.asks_who else None


def _by_kind(entries: Plain) -> Iterator[Formula]:
    """An electric car is a car that is electric. A big dog is big, if only dogs are judged by size.

    Likewise a student who is at Yale is a student at Yale, if nobody is anything else at a place.
    """
    kinds: dict[str, list[tuple[Entry, str, m.Meaning]]] = defaultdict(list)
    for entry, noun in entries:
        if noun.word_class != "noun":
            continue
        if not noun.parts and noun.modifiers and noun.modifiers[0].kind == "gradable":
            first, word = noun.modifiers[0], noun.modifiers[0].words[-1].text
            quality = m.Predication("adjective", first.words, noun.subject, past=noun.past)
            rest = replace(noun, modifiers=noun.modifiers[1:])
            key = scale_of(word)[0] if word in BY_KIND else entry.atom.predicate
        elif not noun.modifiers and [*map(m.opening, noun.parts)] == ["at"]:
            quality = m.Predication("phrase", (), noun.subject, noun.parts)
            rest, key = replace(noun, parts=()), "at"
        else:
            continue
        kinds[key].append((entry, text_of(noun.head), m.all_of([quality, rest])))
    for found in kinds.values():
        for entry, _, both in found if len({head for _, head, _ in found}) == 1 else ():
            yield entry.rule(Iff(entry.atom, Writer().formula(both, entry.scope)))


def _graded(meaning: m.Predication) -> tuple[list[Word], m.Predication | None]:
    """The words that may grade it, such as "very tall" or "quickly", and what it says without them."""
    others = [part for part in meaning.parts if part.role != "theme"]
    if meaning.word_class == "adjective" and not meaning.parts:
        return [*(word for each in meaning.modifiers for word in each.words), *meaning.head], None
    if meaning.word_class == "verb" and len(others) == 1 and not others[0].degree:
        themes = tuple(part for part in meaning.parts if part.role == "theme")
        return [each for each in others[0].pieces if isinstance(each, Word)], replace(meaning, parts=themes)
    is_graded = [each.kind for each in meaning.modifiers] == ["gradable"]
    if meaning.word_class == "noun" and not meaning.parts and is_graded:
        return list(meaning.modifiers[0].words), replace(meaning, modifiers=())
    return [], None


def _standards(analyses: Sequence[Analysis], entries: Plain) -> Iterator[Formula]:
    """Where the text compares or measures, "tall" is above one mark, and "short" below another."""
    used = {text_of(quantity.attribute) for each in analyses for quantity, _ in each.glossary.quantities}
    for entry, meaning in entries if used else ():
        words, rest = _graded(meaning)
        if not meaning.subject or meaning.past or text_of(words[:-1]) not in ("", "very") or not words:
            continue
        quantity, rises = scale_quantity(meaning, inflection.plain_adjective(words[-1].text), meaning.subject)
        if text_of(quantity.attribute) not in used:
            continue
        writer, kind = Writer(), meaning.head * (meaning.word_class == "noun")
        owners = [m.individual((*said(name), *kind, *said("mark"))) for name in _MARKS]
        marks = [writer.function(replace(quantity, owner=each), TOP) for each in owners]
        own, steps = writer.function(quantity, entry.scope), len(words)
        beyond = Compare(">", own, marks[1 + steps]) if rises else Compare("<", own, marks[2 - steps])
        holds = And((writer.formula(rest, entry.scope), beyond)) if rest else beyond
        yield entry.rule(Iff(entry.atom, holds))
        yield And(tuple(Compare("≤", low, high) for low, high in pairwise(marks)))


def _owned(entries: Plain) -> Iterator[Formula]:
    """A dog that Ann has is Ann's dog."""
    for entry, noun in entries:
        if noun.word_class != "noun" or noun.past or [part.role for part in noun.parts] != ["owner"]:
            continue
        if noun.subject and not isinstance(owner := noun.parts[0].pieces[-1], Word):
            has = m.Predication("verb", said("have"), owner, (m.Part("theme", (noun.subject,)),))
            both = m.all_of([replace(noun, parts=()), has])
            yield entry.rule(Implies(Writer().formula(both, entry.scope), entry.atom))


def _sole(analyses: Sequence[Analysis]) -> Iterator[Formula]:
    """ "The capital of France" and "Bo's father" are the only ones, and so is "chess"."""
    for each in (described for analysis in analyses for described in analysis.background):
        if not isinstance(each, m.Predication) or not isinstance(each.subject, m.Individual):
            continue
        is_post = len(each.parts) == 1 and each.subject.key.startswith(text_of(each.head) + "of")
        is_shared = any(part.role == "owner" for part in each.parts) and text_of(each.head) not in _ONE_EACH
        if ((is_post and not is_shared) or each.subject.is_mass) and not m.free_referents(each):
            variable, scope = TOP.binding(each.subject)
            writer = Writer()
            same = Equal(variable, writer.term(each.subject, TOP))
            yield for_all([variable], Implies(writer.formula(each, scope), same))


def _tenses(premises: Sequence[Analysis], goals: Sequence[Analysis], entries: Plain) -> Iterator[Formula]:
    """A general rule held in the past too. So for a question about the past, its states are the past ones."""
    parts = [part for each in goals for part in m.within(each.meaning) if isinstance(part, m.Predication)]
    states = [part for part in parts if part.word_class != "verb" and isinstance(part.subject, m.Individual)]
    if not goals or not all(part.past for part in states):
        return
    stated = (atom for each in premises for atom in atoms(each.formula))
    facts = {_key(atom) for atom in stated if atom.terms and isinstance(atom.terms[0], Constant)}
    for entry, meaning in entries:
        if meaning.past:
            now = Writer().atom(replace(meaning, past=False), entry.scope)
            if _key(now) not in facts:
                yield entry.rule(Iff(entry.atom, now))


def _one_amount(analyses: Sequence[Analysis]) -> Iterator[tuple[bool, Formula]]:
    """What someone earns is one amount, and a birth has one date. Each rule comes with whether it is sure.

    It is not for an event that may come again, nor where a longer phrase may speak of a part of the whole.
    """
    verbs: dict[str, set[str]] = defaultdict(set)
    found: dict[tuple[str, str], tuple[bool, str, Formula]] = {}
    for analysis in analyses:
        for event, amount in _measured(analysis.meaning):
            verb, (predicate, rule) = text_of(event.head), _same_amount(event, amount)
            is_sure = verb == "bear" or bool(amount.per) or not (analysis.is_episode or amount.attribute)
            key = predicate, text_of(function_words(amount))
            verbs[verb].add(predicate)
            found[key] = is_sure and found.get(key, (True,))[0], verb, rule
    return ((is_sure and len(verbs[verb]) == 1, rule) for is_sure, verb, rule in found.values())


def _measured(meaning: m.Meaning) -> Iterator[tuple[m.Predication, m.Quantity]]:
    """Each verb with the amount or time that it takes."""
    parts = m.within(meaning)
    amounts = {part.quantity.owner: part.quantity for part in parts if isinstance(part, m.Measure)}
    predications = [part for part in parts if isinstance(part, m.Predication)]
    # A limit or a fee is a thing, of which there may be several.
    things = {each.subject for each in predications if each.word_class == "noun"}
    for event in (each for each in predications if each.word_class == "verb"):
        for owner in (amounts.keys() - things) & {piece for part in event.parts for piece in part.pieces}:
            amount = amounts[owner]
            # What went on for a while also went on for any part of it.
            is_while = event.past and DIMENSIONS.get(amount.unit) in ("duration", "months")
            if not is_while and text_of(amount.attribute) in ("", "date", "clock"):
                yield event, amount


def _same_amount(event: m.Predication, amount: m.Quantity) -> tuple[str, Formula]:
    """The verb's predicate, and the rule that any two amounts which it takes are equal."""
    writer, scope = Writer(), TOP
    for term in dict.fromkeys(m.own_terms(event)):
        scope = scope.binding(term)[1]
    atom, number, other = writer.atom(event, scope), writer.function(amount, scope), scope.fresh()
    both = And((atom, substitute(atom, {scope.terms[amount.owner]: other})))
    same = Equal(number, replace(number, terms=(other,)))
    variables = [each for each in scope.terms.values() if isinstance(each, Variable)]
    return atom.predicate, for_all([*variables, other], Implies(both, same))


def _prices(analyses: Sequence[Analysis]) -> Iterator[Formula]:
    """Where the text has one currency, that is what "cheaper" and "half of the fee" compare."""
    owner = m.Referent(-3, 0)
    quantities = (each for analysis in analyses for each, _ in analysis.glossary.quantities)
    plain = {replace(each, owner=owner) for each in quantities if not each.per}
    currencies = [each for each in plain if DIMENSIONS.get(each.unit) == "money" and not each.attribute]
    variable, scope = TOP.binding(owner)
    for name in ("price", "amount") if len(currencies) == 1 else ():
        if any(text_of(each.attribute) == name and not each.unit for each in plain):
            compared = Writer().function(m.Quantity(said(name), "", owner), scope)
            yield for_all([variable], Equal(compared, Writer().function(currencies[0], scope)))
