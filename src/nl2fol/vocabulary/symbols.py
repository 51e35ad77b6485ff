"""A sentence's first-order formula, in a vocabulary's symbols."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from itertools import product
from typing import NamedTuple, cast

from nl2fol.english import meaning as m
from nl2fol.english.definitions import Glossary, glossary
from nl2fol.english.formulas import Writer
from nl2fol.english.meaning import text_of
from nl2fol.english.passages import Analysis
from nl2fol.english.spelling import name_of
from nl2fol.logic import formula as f
from nl2fol.logic.formula import Atom, Constant, Formula, Variable
from nl2fol.logic.notations import parse
from nl2fol.models.translation import Translation
from nl2fol.vocabulary.terms import Kind, Vocabulary, key
from nl2fol.vocabulary.units import plain_head

Binding = dict[f.Term, f.Term]
_STAND_INS = ("Xavier", "Yvonne", "Zachary", "Ursula", "Victor", "Wendy")
"""The parser reads a key's variables as these names."""
_KIN = {
    "Man": "Male(x)",
    "Woman": "Female(x)",
    "ChildOf": "ParentOf(y, x)",
    "ParentOf": "ChildOf(y, x)",
    "SonOf": "Male(x) ∧ ChildOf(x, y)",
    "DaughterOf": "Female(x) ∧ ChildOf(x, y)",
    "FatherOf": "Male(x) ∧ ParentOf(x, y)",
    "MotherOf": "Female(x) ∧ ParentOf(x, y)",
    "BrotherOf": "Male(x) ∧ SiblingOf(x, y)",
    "SisterOf": "Female(x) ∧ SiblingOf(x, y)",
    "HusbandOf": "Male(x) ∧ SpouseOf(x, y)",
    "WifeOf": "Female(x) ∧ SpouseOf(x, y)",
    "GrandparentOf": "∃k (ParentOf(x, k) ∧ ParentOf(k, y))",
    "GrandchildOf": "∃k (ChildOf(x, k) ∧ ChildOf(k, y))",
    "GrandfatherOf": "Male(x) ∧ GrandparentOf(x, y)",
    "GrandmotherOf": "Female(x) ∧ GrandparentOf(x, y)",
    "UncleOf": "∃k (BrotherOf(x, k) ∧ ParentOf(k, y))",
    "AuntOf": "∃k (SisterOf(x, k) ∧ ParentOf(k, y))",
    "NephewOf": "∃k (SonOf(x, k) ∧ SiblingOf(k, y))",
    "NieceOf": "∃k (DaughterOf(x, k) ∧ SiblingOf(k, y))",
}
"""Used only where a table has no symbol for the word, and has one for each of its parts."""
_X, _Y = Variable("x"), Variable("y")


class Pattern(NamedTuple):
    """A table's symbol, and the formula of its meaning."""

    atom: Atom
    formula: Formula


@dataclass(frozen=True, eq=False)
class Keyed(Analysis):
    """Its own formula keeps the English names, which its glossary ties to the symbols."""

    symbols: "Symbols | None" = None

    @cached_property
    def glossary(self) -> Glossary:
        found = glossary([self.meaning], [*self.background])
        return self.symbols.tied(found) if self.symbols else found

    def spans(self) -> dict[str, list[tuple[int, int]]]:
        found: dict[str, set[tuple[int, int]]] = {}
        names = self.symbols.written(self).names if self.symbols else {}
        for name, places in super().spans().items():
            for symbol in names.get(name, [name]):
                found.setdefault(symbol, set()).update(places)
        return {name: sorted(places) for name, places in found.items()}


@dataclass
class Written:
    formula: Formula
    names: dict[str, list[str]] = field(default_factory=dict)
    """The symbols that took each English name's place."""
    new: dict[str, None] = field(default_factory=dict)
    notes: dict[str, None] = field(default_factory=dict)


class Symbols:
    def __init__(
        self, vocabulary: Vocabulary, translate: Callable[[list[str]], Iterable[Translation]]
    ) -> None:
        """`translate` reads the meanings in a table. Raises ValueError for one that it cannot read."""
        self._vocabulary, self._patterns = vocabulary, dict[str, list[Pattern]]()
        texts = [_with_stand_ins(variables, meaning) for _, variables, meaning in vocabulary.phrases]
        for (name, variables, meaning), found in zip(vocabulary.phrases, translate(texts), strict=True):
            atom = Atom(name, tuple(map(Variable, variables)))
            if not found.analyses:
                raise ValueError(f"the meaning of {atom}, {meaning!r}, cannot be read: {found.error}")
            stand_ins: Binding = {
                Constant(a.lower()): b for a, b in zip(_STAND_INS, atom.terms, strict=False)
            }
            formula = f.substitute(Writer().formula(self._prepared(found.analyses[0].meaning)), stand_ins)
            if f.free_variables(formula) != {*atom.terms}:
                raise ValueError(f"the meaning of {atom}, {meaning!r}, cannot be read: reword it more simply")
            self._patterns.setdefault(_first(formula), []).append(Pattern(atom, formula))
        for patterns in self._patterns.values():
            patterns.sort(
                key=lambda each: (
                    -len([*f.atoms(each.formula), *{*f.terms_of(each.formula)} - {*each.atom.terms}])
                )
            )

    def translation(self, given: Translation) -> Translation:
        if not given.analyses:
            return given
        analyses = [self._analysis(each) for each in given.analyses]
        first, *others = map(self.written, analyses)
        readings = dict.fromkeys(each.formula for each in others if each.formula != first.formula)
        return replace(
            given,
            formula=first.formula,
            readings=(*readings,),
            analyses=(*analyses,),
            new_names=(*first.new,),
            notes=(*first.notes,),
        )

    def _analysis(self, given: Analysis) -> Keyed:
        meaning, background = self._prepared(given.meaning), tuple(map(self._prepared, given.background))
        for each in reversed(background) if self._patterns and not given.asks_who else ():
            meaning = self._described(meaning, each)
        whole = Keyed(**{each.name: getattr(given, each.name) for each in fields(given)}, symbols=self)
        formula = Writer().formula(meaning, unfold=given.asks_who)
        return replace(whole, meaning=meaning, background=background, formula=formula)

    def _prepared(self, meaning: m.Meaning) -> m.Meaning:
        """With no object inside a name, the vocabulary's constants, and no mention of the domain."""

        def change(each: m.Meaning) -> m.Meaning:
            if isinstance(each, m.Predication) and each.word_class == "verb":
                each = replace(each, head=plain_head(each.head))
            if isinstance(each, m.Quantified):
                kinds = [kind for kind in m.conjuncts(each.restrictor) if not self._is_domain(kind)]
                is_needed = not kinds and (each.scope == m.TRUE or each.word == "only")
                each = replace(each, restrictor=each.restrictor if is_needed else m.all_of(kinds))
                return replace(each, folds=each.folds and _stays_whole(each))
            return _with_terms(each, self._constant)

        return m.rebuilt(meaning, change)

    def _is_domain(self, kind: m.Meaning) -> bool:
        if not (isinstance(kind, m.Predication) and kind.word_class == "noun" and not kind.parts):
            return False
        words = key(text_of(name_of(kind)[0]))
        return words in (self._vocabulary.domain, self._vocabulary.domain.rpartition(" ")[2])

    def _constant(self, term: m.Term) -> m.Term:
        if isinstance(term, m.Individual) and (
            known := self._vocabulary.find(text_of(term.words), "individual")
        ):
            return m.individual((term.words[0]._replace(text=known.name, end=term.words[-1].end),))
        return term

    def _owned(self, parts: list[Formula]) -> list[Formula]:
        """A child that someone has is a child of theirs, where a table has that relation."""
        for having, noun in product(parts, repeat=2):
            match having, noun:
                case Atom("Has", (owner, thing)), Atom(name, (same,)) if thing == same:
                    if self._known(related := Atom(f"{name}Of", (thing, owner))):
                        return self._owned(
                            [related if each is having else each for each in parts if each is not noun]
                        )
        return parts

    def _described(self, meaning: m.Meaning, description: m.Meaning) -> m.Meaning:
        """A table has no constant for "the spy", but can say that there is just one, as Russell would."""
        core = next(
            (
                each
                for each in m.within(description)
                if isinstance(each, m.Predication) and each.word_class == "noun"
            ),
            None,
        )
        thing = core and core.subject
        used = {term for each in m.within(meaning) for term in m.own_terms(each)}
        if (
            not (core and isinstance(thing, m.Individual) and thing in used)
            or text_of(thing.words) in self._vocabulary.terms
        ):
            return meaning
        if core.head[-1].text not in text_of(thing.words).split():  # a plural
            return meaning
        one, other = (m.Referent(-4, thing.words[0].start, member) for member in (0, 1))

        def of(whole: m.Meaning, referent: m.Referent) -> m.Meaning:
            swap = lambda term: referent if term == thing else term  # noqa: E731
            return m.rebuilt(whole, lambda each: _with_terms(each, swap))

        kind = m.all_of(each for each in m.conjuncts(description) if not self._is_domain(each))
        sole = m.Quantified("every", other, of(kind, other), m.Same(one, other))
        alone = m.Quantified("some", one, of(kind, one), sole)
        if m.free_referents(alone) or self.written(Analysis(alone, Writer().formula(alone))).new:
            return meaning
        return replace(alone, scope=m.all_of([sole, of(meaning, one)]))

    def written(self, analysis: Analysis) -> Written:
        writer = Writer()
        found = Written(writer.formula(analysis.meaning, unfold=analysis.asks_who))
        found.formula = self._formula(
            found.formula, {at: each for at, (each, _) in writer.named.items()}, found
        )
        return found

    def _formula(
        self, formula: Formula, named: Mapping[tuple[str, int], m.Meaning], found: Written
    ) -> Formula:
        parts = [*f.conjuncts(formula)]
        if self._patterns and (related := self._owned(parts)) is not parts:
            return self._formula(f.conjunction(related), named, found)
        for at, part in enumerate(parts if self._patterns else ()):
            for atom, wanted in self._patterns.get(_first(part), ()):
                for binding, rest in _taken(f.conjuncts(wanted), parts, {}):
                    symbol = f.substitute(atom, binding)
                    found.names |= {each.predicate: [atom.predicate] for each in f.atoms(wanted)}
                    done = [
                        self._formula(f.conjunction(each), named, found) if each else None
                        for each in (rest[:at], rest[at:])
                    ]
                    sides = filter(None, (done[0], self._terms(symbol, found), done[1]))
                    return f.conjunction([each for side in sides for each in f.conjuncts(side)])
        if isinstance(formula, Atom):
            meaning = named.get((formula.predicate, len(formula.terms)))
            if known := self._known(formula, meaning):
                found.names[formula.predicate] = [each.predicate for each in f.atoms(known)]
                if formula.predicate in _KIN and self._patterns:
                    found.notes[f"it reads {formula} as {known}"] = None
                return self._terms(known, found)
            name = self._vocabulary.unused_name(formula.predicate)
            found.new[name], found.names[formula.predicate] = None, [name]
            return self._terms(Atom(name, formula.terms), found)
        if isinstance(formula, f.Atomic):
            return self._terms(formula, found)
        whole = f.map_children(formula, lambda each: self._formula(each, named, found))
        return f.conjunction([each for part in f.conjuncts(whole) for each in f.conjuncts(part)])

    def _terms(self, formula: Formula, found: Written) -> Formula:
        for term in f.terms_of(formula):
            if isinstance(term, Constant | f.Function) and term.name not in self._vocabulary.terms:
                found.new[term.name] = None
        return formula

    def _known(
        self, atom: Atom, meaning: m.Meaning | None = None, seen: tuple[str, ...] = ()
    ) -> Formula | None:
        for symbol, formula in self._patterns.get(atom.predicate, ()):
            if (binding := next(_matches(formula, atom, {}), None)) is not None:
                return f.substitute(symbol, binding)
        kind: Kind = "class" if len(atom.terms) == 1 else "role"
        if isinstance(meaning, m.Predication) and len(atom.terms) <= 2:
            is_verb = meaning.word_class == "verb" and kind == "class"  # whatever flies need not be a fly
            if not is_verb and (
                term := self._vocabulary.find(
                    text_of(name_of(meaning)[0]), kind, meaning.word_class == "noun"
                )
            ):
                return Atom(term.name, atom.terms)
            if self._is_domain(meaning):
                return f.Equal(atom.terms[0], atom.terms[0])
        if atom.predicate not in _KIN or atom.predicate in seen or not self._patterns:
            return None
        if not atom.predicate.endswith("Of") and self._vocabulary.domain != "person":
            return None
        [body] = f.children(parse(f"∀x ∀y ({_KIN[atom.predicate]})"))
        parts = f.substitute(body, dict(zip((_X, _Y), atom.terms, strict=False)))
        known = {each: self._known(each, None, (*seen, atom.predicate)) for each in f.atoms(parts)}
        return f.map_atoms(parts, known.__getitem__) if all(known.values()) else None  # type: ignore[arg-type]

    def tied(self, found: Glossary) -> Glossary:
        """With what the English names are in symbols, less any that is spelt like another's symbol."""
        ties: list[Formula] = []
        clashing = set()
        for entry in found.entries:
            name, known = entry.atom.predicate, self._known(entry.atom, entry.meaning)
            if known != entry.atom and self._vocabulary.unused_name(name) != name:
                clashing.add(name)
            elif known and known != entry.atom:
                ties.append(entry.rule(f.Iff(entry.atom, known)))
            ties += [
                f.for_all(cast(list[Variable], each.atom.terms), f.Iff(*each))
                for each in self._patterns.get(name, ())
            ]
        kept = [
            each
            for each in (*found.meanings, *ties)
            if clashing.isdisjoint(a.predicate for a in f.atoms(each))
        ]
        return replace(found, meanings=[*dict.fromkeys(kept)])


def _with_stand_ins(variables: list[str], meaning: str) -> str:
    names = dict(zip(variables, _STAND_INS, strict=False))
    text = re.sub(r"\w+", lambda word: names.get(word[0], word[0]), meaning)
    return f"{text[0].upper()}{text[1:]}."


def _with_terms(meaning: m.Meaning, change: Callable[[m.Term], m.Term]) -> m.Meaning:
    """With the terms that `own_terms` gives changed."""
    match meaning:
        case m.Predication(subject=subject):
            parts = tuple(
                replace(
                    part,
                    pieces=tuple(each if isinstance(each, m.Word) else change(each) for each in part.pieces),
                )
                for part in meaning.parts
            )
            return replace(meaning, subject=subject and change(subject), parts=parts)
        case m.Measure():
            first, other = (
                each and replace(each, owner=change(each.owner)) for each in (meaning.quantity, meaning.other)
            )
            return replace(meaning, quantity=first or meaning.quantity, other=other)
        case m.Same(left, right):
            return m.Same(change(left), change(right))
        case m.Modal(bearer=bearer) if bearer:
            return replace(meaning, bearer=change(bearer))
    return meaning


def _stays_whole(some: m.Quantified) -> bool:
    """A date, or what is only wanted or sought."""
    parts = (part for each in m.within(some.scope) if isinstance(each, m.Predication) for part in each.parts)
    return any(
        some.referent in part.pieces and (part.role == "time" or (part.firm and part.role == "theme"))
        for part in parts
    )


def _first(formula: Formula) -> str:
    return next((atom.predicate for atom in f.atoms(formula)), "")


def _taken(
    wanted: tuple[Formula, ...], parts: list[Formula], binding: Binding
) -> Iterator[tuple[Binding, list[Formula]]]:
    """Each way to find these formulas among the parts, with the parts that are left."""
    if not wanted:
        yield binding, parts
    for at, part in enumerate(parts if wanted else ()):
        for wider in _matches(wanted[0], part, binding):
            yield from _taken(wanted[1:], parts[:at] + parts[at + 1 :], wider)


def _matches(pattern: Formula, formula: Formula, binding: Binding) -> Iterator[Binding]:
    """Values for the pattern's free variables that make it the formula."""
    free = sorted(f.free_variables(pattern) - binding.keys(), key=lambda each: each.name)
    outer = f.free_variables(formula) | {each for each in f.terms_of(formula) if isinstance(each, Constant)}
    for values in product(outer, repeat=len(free)) if type(pattern) is type(formula) else ():
        wider = binding | dict(zip(free, values, strict=True))
        if _plain(f.substitute(pattern, wider)) == _plain(formula):
            yield wider


def _plain(formula: Formula, depth: int = 0) -> Formula:
    """The same whatever its bound variables are called."""
    if not (bound := f.bound_by(formula)):
        return f.map_children(formula, lambda each: _plain(each, depth))
    fresh = tuple(Variable(f"#{depth + at}") for at in range(len(bound)))
    body = _plain(
        f.substitute(f.children(formula)[0], dict(zip(bound, fresh, strict=True))), depth + len(bound)
    )
    if isinstance(formula, f.Count):
        return replace(formula, variable=fresh[0], body=body)
    return type(formula)(fresh, body)  # type: ignore[call-arg]
