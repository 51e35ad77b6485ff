"""What each name means, in terms of shorter names and at last of events and their roles.

A definition comes from the meaning that the name was made of, and never from its spelling.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from nl2fol.english import closed_words as closed
from nl2fol.english import inflection, units, wordnet
from nl2fol.english import meaning as m
from nl2fol.english.formulas import TOP, Scope, Writer
from nl2fol.english.meaning import said, text_of
from nl2fol.english.scales import scale_of
from nl2fol.english.spelling import name_of, predicate_name
from nl2fol.english.words import Word
from nl2fol.logic.formula import (
    And,
    Arithmetic,
    Atom,
    Compare,
    Equal,
    Formula,
    Iff,
    Implies,
    Number,
    Term,
    Variable,
    conjunction,
    exists,
    for_all,
)

_CASES = {"must": "CaseAllowed", "may": "CaseAllowed", "should": "CaseAdvised", "can": "CasePossible"}
"""The predicate of the cases that each modal verb ranges over. "Must" holds in them all, and "may" in one."""
_SAME_AS_PLACE = closed.listed("locate situate base")
_DWELLING = closed.listed("live reside")
_ONE_SIDED = closed.listed("friend enemy rival partner sister brother")
_ENTITLED = {("eligible", "for"), ("qualify", "for"), ("entitle", "to")}
_BY_DIMENSION = {name: name for name in closed.listed("weight size speed temperature")} | {
    "duration": "length"
}
_AT_MOST = closed.listed("few fewer less")


class Entry(NamedTuple):
    """A name, with variables for its arguments."""

    atom: Atom
    meaning: m.Meaning
    scope: Scope

    def rule(self, body: Formula) -> Formula:
        return for_all([*dict.fromkeys(each for each in self.atom.terms if isinstance(each, Variable))], body)


@dataclass
class Glossary:
    """All that a sentence's names bring with them."""

    meanings: list[Formula] = field(default_factory=list)
    duties: list[Formula] = field(default_factory=list)
    """What holds if every duty is kept and nothing is done without leave."""
    entries: list[Entry] = field(default_factory=list)
    quantities: list[tuple[m.Quantity, bool]] = field(default_factory=list)


def glossary(meanings: list[m.Meaning], background: list[m.Meaning]) -> Glossary:
    writer, found = Writer(), Glossary()
    for each in meanings:
        writer.formula(each)
    for each in background:
        with suppress(ValueError):
            found.meanings.append(writer.formula(each))
    done = 0
    while done < len(writer.named):  # a definition brings in shorter names, which get theirs in turn
        meaning, in_case = [*writer.named.values()][done]
        entry = _entry(writer, meaning, in_case)
        found.entries.append(entry)
        with suppress(ValueError):  # a name with no definition only proves less
            found.meanings += _defined(writer, entry)
            found.duties += () if in_case else _kept(writer, entry)
        done += 1
    found.quantities += writer.quantities
    for quantity, in_case in found.quantities:
        found.meanings += _converted(quantity, in_case)
    found.meanings = [*dict.fromkeys(found.meanings)]
    return found


def _entry(writer: Writer, meaning: m.Meaning, in_case: bool) -> Entry:
    scope, own = TOP, {term for each in m.within(meaning) for term in m.own_terms(each)}
    for term in dict.fromkeys(name_of(meaning)[1]):
        scope = scope.binding(term)[1] if term in own else scope
    scope = scope._replace(case=scope.fresh()) if in_case else scope
    return Entry(writer.atom(meaning, scope), meaning, scope)


def _defined(writer: Writer, entry: Entry) -> Iterator[Formula]:
    atom, meaning, scope = entry

    def implied(other: m.Meaning) -> Formula:
        return entry.rule(Implies(atom, writer.formula(other, scope)))

    if isinstance(meaning, m.Quantified):
        if not _is_wished(meaning):
            yield entry.rule(Iff(atom, writer.formula(meaning, scope, unfold=True)))
    elif isinstance(meaning, m.Modal):
        yield from _modal(writer, entry, meaning)
    elif isinstance(meaning, m.Predication):
        for part in meaning.parts:
            if part.implies and m.free_referents(part.implies) <= scope.terms.keys():
                yield implied(part.implies)
        if meaning.head == said("thing") and not meaning.parts and not meaning.modifiers:
            yield entry.rule(atom)
        prepositions = [m.opening(part) for part in meaning.parts if len(part.pieces) == 2]
        if text_of(meaning.head) in _DWELLING and prepositions == ["in"]:
            yield implied(m.Predication("phrase", (), meaning.subject, meaning.parts, past=meaning.past))
        if same := _synonym(meaning):
            yield entry.rule(Iff(atom, writer.formula(same, scope)))
        elif degree := next((part for part in meaning.parts if part.degree), None):
            yield entry.rule(Iff(atom, _compared(writer, meaning, degree, scope)))
        elif meaning.word_class == "verb":
            yield entry.rule(Iff(atom, _event(writer, meaning, scope)))
        else:
            yield from map(implied, _weaker(meaning))


def _is_wished(some: m.Quantified) -> bool:
    """Whoever wants a unicorn need not have one in mind, and who has few friends may have none."""
    if any(isinstance(each, Word) and each.text in _AT_MOST for each in some.determiner):
        return True
    return any(
        part.firm
        and (part.role == "theme" or text_of(each.head) in closed.SOUGHT)
        and some.referent in part.pieces
        for each in m.within(some.scope)
        if isinstance(each, m.Predication)
        for part in each.parts
    )


def _synonym(meaning: m.Predication) -> m.Meaning | None:
    head, parts = text_of(meaning.head), meaning.parts
    if examples := [part for part in parts if part.role == "example"]:
        return replace(meaning, parts=tuple(part for part in parts if part not in examples))
    if head.startswith("non-") and meaning.word_class != "verb" and not meaning.modifiers:
        return m.Negation(replace(meaning, head=said(head[4:])))
    subject, rest = meaning.subject, parts
    is_passive = meaning.word_class == "verb" and not subject and parts and parts[0].role == "theme"
    if is_passive and not isinstance(theme := parts[0].pieces[0], Word):
        subject, rest = theme, parts[1:]
    if len(rest) != 1 or len(rest[0].pieces) != 2 or not isinstance(word := rest[0].pieces[0], Word):
        return None
    if inflection.base(head) in _SAME_AS_PLACE:
        return m.Predication("phrase", (), subject, (replace(rest[0], firm=False),))
    if (inflection.base(head) if head != "eligible" else head, word.text) in _ENTITLED:
        gets = m.Predication("verb", said("get"), subject, (m.Part("theme", rest[0].pieces[1:]),))
        return m.Modal("may", subject, gets)
    return None


def _event(writer: Writer, meaning: m.Predication, scope: Scope) -> Formula:
    """There is an event of this kind, with these roles. A part that cannot be left out is in its kind."""
    event, scope = scope.binding(m.Referent(-3, 0))

    def role(words: list[str], pieces: tuple[m.Piece | None, ...]) -> Atom:
        words += [each.text for each in pieces if isinstance(each, Word)]
        terms = [writer.term(each, scope) for each in pieces if each and not isinstance(each, Word)]
        return Atom(predicate_name(["event", *words]), (event, *terms))

    firm = [each for part in meaning.parts if part.firm and part.role != "theme" for each in part.pieces]
    kind = ["past"] * meaning.past + [inflection.gerund(meaning.head[0].text)]
    roles = [role(kind, (*meaning.head[1:], *firm))]
    # Whoever runs a firm need not run, so a verb with no object has a subject of another role.
    is_transitive = any(part.role == "theme" for part in meaning.parts)
    roles += [role(["agent" if is_transitive else "subject"], (meaning.subject,))] if meaning.subject else []
    for part in meaning.parts:
        if part.role in ("theme", "time", "extent"):
            roles.append(role([part.role], part.pieces))
        elif not part.firm:
            roles.append(role([], part.pieces))
            if m.opening(part) == "very":
                roles.append(role([], part.pieces[1:]))
    if scope.case:
        roles.append(Atom("EventInCase", (event, scope.case)))
        roles[0] = replace(roles[0], predicate="Possible" + roles[0].predicate)
    return exists([event], conjunction(roles))


def _weaker(meaning: m.Predication) -> Iterator[m.Meaning]:
    """The same with one modifier less, where that is sure to hold too."""
    modifiers, parts = meaning.modifiers, meaning.parts
    if any(each.kind == "unreal" for each in modifiers):
        if modifiers[0].kind != "unreal":
            yield replace(meaning, modifiers=modifiers[1:])
        return
    for at in range(len(modifiers) if len(modifiers) <= 3 else 1):
        if not at or modifiers[at - 1].kind == "gradable" or modifiers[at].kind == "gradable":
            yield replace(meaning, modifiers=modifiers[:at] + modifiers[at + 1 :])
    words = modifiers[0].words if modifiers and modifiers[0].kind == "gradable" else ()
    if words[1:] and words[0].text == "very":
        yield replace(meaning, modifiers=(replace(modifiers[0], words=words[1:]), *modifiers[1:]))
    for at, part in enumerate(parts if len(parts) <= 4 else ()):
        if not part.firm and (meaning.head or at):
            yield replace(meaning, parts=parts[:at] + parts[at + 1 :])
    if not modifiers:
        yield from _by_word(meaning)


def _by_word(meaning: m.Predication) -> Iterator[m.Meaning]:
    """What follows from the head word: a cousin is mutual, "unhappy" is not happy, a nurse is a person."""
    head, parts = text_of(meaning.head), meaning.parts
    if meaning.subject and head in closed.MUTUAL and head not in _ONE_SIDED and len(parts) == 1:
        *words, other = parts[0].pieces
        if not isinstance(other, Word) and len(words) == 1 and m.opening(parts[0]) == closed.MUTUAL[head]:
            turned = replace(parts[0], pieces=(*words, meaning.subject))
            yield replace(meaning, subject=other, parts=(turned,))
    opposite = wordnet.entry(head, "a").opposite if meaning.word_class == "adjective" else ""
    if opposite and head.endswith(opposite):
        yield m.Negation(replace(meaning, head=said(opposite)))
    if meaning.word_class != "noun" or meaning.past or not meaning.subject:
        return
    is_person = wordnet.has(head, "n", wordnet.PERSON) or head == "human"
    if is_person and head != "person" and not parts:
        yield replace(meaning, head=said("person"))
    if len(parts) == 1 and len(parts[0].pieces) == 2 and not isinstance(other := parts[0].pieces[1], Word):
        word = m.opening(parts[0])
        if word == "at":
            yield m.Predication("phrase", (), meaning.subject, parts)
        elif parts[0].role == "owner" or (word == "of" and is_person):
            yield m.Predication("verb", said("have"), other, (m.Part("theme", (meaning.subject,)),))


def scale_quantity(meaning: m.Predication, adjective: str, owner: m.Term) -> tuple[m.Quantity, bool]:
    """The number behind an adjective, or behind an adverb of this verb; and whether the word raises it."""
    name, rises = scale_of(adjective)
    if meaning.word_class == "verb":
        objects = [each for part in meaning.parts if part.role == "theme" for each in part.pieces]
        terms = [each for each in objects if not isinstance(each, Word)]
        words = [each.key if isinstance(each, m.Individual) else "it" for each in terms]
        name += " ".join([" of", inflection.gerund(meaning.head[0].text), *words])
    return m.Quantity(said(name), "", owner), rises


def _compared(writer: Writer, meaning: m.Predication, part: m.Part, scope: Scope) -> Formula:
    adjective, relation = part.degree or ("", ">")
    rival = part.pieces[-1]
    rest = replace(meaning, parts=tuple(each for each in meaning.parts if each is not part))
    is_simple = not meaning.modifiers and all(
        each.role == "theme" and isinstance(each.pieces[0], m.Individual) for each in rest.parts
    )
    if isinstance(rival, Word) or not meaning.subject or not is_simple:
        weaker = [each for each in meaning.modifiers if each.kind != "gradable"]
        if meaning.modifiers and not weaker and not rest.parts:  # "much taller"
            return And((writer.atom(meaning, scope), writer.atom(replace(meaning, modifiers=()), scope)))
        return writer.atom(meaning, scope)
    quantity, rises = scale_quantity(meaning, adjective, meaning.subject)
    left, right = (writer.function(replace(quantity, owner=each), scope) for each in (meaning.subject, rival))
    order = Compare(relation, *((left, right) if rises else (right, left)))  # type: ignore[arg-type]
    if meaning.word_class != "verb":
        return order
    return And((writer.formula(rest, scope), writer.formula(replace(rest, subject=rival), scope), order))


def _modal(writer: Writer, entry: Entry, modal: m.Modal) -> Iterator[Formula]:
    atom, _, scope = entry
    if modal.hedge or modal.modality == "might":
        return
    if modal.modality == "leave":
        yield entry.rule(Iff(atom, writer.formula(replace(modal, modality="may"), scope)))
        return
    if modal.modality == "can":
        yield entry.rule(Implies(writer.formula(modal.content, scope), atom))
    if scope.case:  # one modal verb inside another
        return
    case = scope.fresh()
    among = Atom(_CASES[modal.modality], (case,))
    holds = writer.formula(modal.content, scope._replace(case=case))
    if modal.modality in ("may", "can"):
        yield entry.rule(Iff(atom, exists([case], And((among, holds)))))
    else:
        yield entry.rule(Iff(atom, for_all([case], Implies(among, holds))))
        yield exists([Variable("x")], Atom(among.predicate, (Variable("x"),)))


def _kept(writer: Writer, entry: Entry) -> Iterator[Formula]:
    atom, modal, scope = entry
    if isinstance(modal, m.Modal) and not modal.hedge and modal.modality in ("must", "may"):
        fact = writer.formula(modal.content, scope)
        yield entry.rule(Implies(atom, fact) if modal.modality == "must" else Implies(fact, atom))


def _converted(quantity: m.Quantity, in_case: bool) -> Iterator[Formula]:
    """How a quantity in one unit gives the same in its dimension's base unit."""
    owner = m.Referent(-3, 0)
    variable, scope = TOP.binding(owner)
    scope = scope._replace(case=scope.fresh()) if in_case else scope
    variables, writer = [variable, *([scope.case] if scope.case else ())], Writer()

    def number(attribute: m.Words, unit: str) -> Term:
        return writer.function(m.Quantity(attribute, unit, owner, quantity.per), scope)

    own, attribute = number(quantity.attribute, quantity.unit), quantity.attribute
    if text_of(attribute) == "age":
        if quantity.unit == "month":
            years = number(attribute, "")
            yield for_all(variables, Equal(own, Arithmetic("×", Number(units.MONTHS_A_YEAR), years)))
        return
    if not (found := units.conversion(quantity.unit)):
        return
    base, factor, offset = found
    if base != quantity.unit:
        scaled: Term = Arithmetic("×", Number(factor), own)
        scaled = Arithmetic("+" if offset > 0 else "-", scaled, Number(abs(offset))) if offset else scaled
        yield for_all(variables, Equal(number(attribute, base), scaled))
    scale = attribute or said(_BY_DIMENSION.get(units.DIMENSIONS[base], ""))
    if scale and not quantity.per:  # the number that "taller" and "heavier" compare
        yield for_all(variables, Equal(number(scale, ""), number(attribute, base)))
