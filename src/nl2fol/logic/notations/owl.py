"""OWL 2 ontologies, in functional syntax or Turtle, written by Horned-OWL."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

import pyhornedowl
import pyhornedowl.model as model

from nl2fol.logic.class_axioms import class_axiom, concept_about
from nl2fol.logic.description import (
    Bottom,
    Cardinality,
    Complement,
    Concept,
    Equivalent,
    Intersection,
    Measured,
    Named,
    Only,
    Role,
    RoleConjunction,
    RoleDisjunction,
    Some,
    Top,
    Union,
    standard,
)
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import (
    And,
    Atom,
    Constant,
    Equal,
    Formula,
    Function,
    Not,
    Number,
    arguments,
    nodes,
)
from nl2fol.logic.limits import MAX_SIZE, TOO_LARGE
from nl2fol.logic.notations.iris import (
    DEFAULT_BASE_IRI,
    PREFIXES,
    Entity,
    Iris,
    Kind,
    label,
    local_name,
    namespace,
)
from nl2fol.logic.notations.text import tidy
from nl2fol.logic.numerals import numeral

MAX_CARDINALITY = 2**31 - 1  # the most that the OWL API, and so Protégé, reads

_FORMULAS_A_PART = 5000
_BLANK_NODE = re.compile(r'("(?:[^"\\]|\\.)*+"|<[^>]*+>)|_:')  # or a string or IRI, which may hold `_:`
_SERIALISATIONS = {"owl": "ofn", "turtle": "ttl"}
_CARDINALITIES = {
    "≥": model.ObjectMinCardinality,
    "≤": model.ObjectMaxCardinality,
    "=": model.ObjectExactCardinality,
}
_FACETS = {
    "<": model.Facet.MaxExclusive,
    "≤": model.Facet.MaxInclusive,
    ">": model.Facet.MinExclusive,
    "≥": model.Facet.MinInclusive,
}
_DECIMAL = PREFIXES["xsd"] + "decimal"


def open_theory(syntax: str = "owl", base_iri: str | None = None, iris: Iris | None = None) -> "Ontology":
    """An empty ontology to be written as `owl` (functional syntax) or `turtle`."""
    base = namespace(DEFAULT_BASE_IRI if base_iri is None else base_iri)
    return Ontology(_SERIALISATIONS[syntax], base, iris or {})


class Ontology:
    """A `Theory` that is written in parts, each with its declarations first, so that memory stays flat."""

    def __init__(self, serialisation: Any, base: str, iris: Iris) -> None:
        self._serialisation, self._base, self._iris = serialisation, base, iris
        self._names: dict[Entity, str] = {}
        self._taken = {iri.removeprefix(base) for iri in iris.values() if iri.startswith(base)}
        self._new: dict[Entity, str] = {}  # named by the formula in hand, and kept only if it is accepted
        self._new_taken: set[str] = set()
        self._size = 0
        self._count = self._parts = 0
        self._owl = self._empty()
        empty = self._owl.save_to_string(serialisation)
        self._ending = empty[empty.rindex(")") :] if serialisation == "ofn" else ""
        self._opening = empty.removesuffix(self._ending)

    def add(self, formula: Formula, source: str | None = None) -> str:
        self._new, self._new_taken, self._size = {}, set(), 0
        sentence = tidy(source or "").strip()
        try:
            axioms = list(self._axioms(formula))
            notes = {self._annotation("comment", sentence)} if sentence else set()
        except UnicodeEncodeError:
            raise Inexpressible("it holds a character that is not valid Unicode") from None
        self._names |= self._new
        self._taken |= self._new_taken
        for entity in self._new:
            self._declare(*entity)
        for axiom in axioms:
            self._owl.add_component(axiom, notes)
        self._count += 1
        return "" if self._count % _FORMULAS_A_PART else self._part()

    def close(self) -> str:
        return self._part() + self._ending

    def _empty(self) -> Any:
        owl = pyhornedowl.PyIndexedOntology()
        for prefix, iri in {"": self._base, **PREFIXES}.items():
            owl.add_prefix_mapping(prefix, iri)
        owl.add_component(model.OntologyID(model.IRI.parse(self._base.removesuffix("#")), None))
        return owl

    def _part(self) -> str:
        """The text of what was added since the last part."""
        text: str = self._owl.save_to_string(self._serialisation).removesuffix(self._ending)
        self._owl = self._empty()
        self._parts += 1
        if self._parts == 1:
            return text
        text = text.removeprefix(self._opening)
        if self._serialisation == "ofn":
            return text
        return _BLANK_NODE.sub(lambda found: found[1] or f"_:p{self._parts}", text)  # each part counts from 1

    def _axioms(self, formula: Formula) -> Iterator[Any]:
        match formula:
            case And(operands):
                for operand in operands:
                    yield from self._axioms(operand)
            case Atom(name, (Constant() as source, Constant() as target)):
                yield model.ObjectPropertyAssertion(self._role(name), *self._individuals(source, target))
            case Not(Atom(name, (Constant() as source, Constant() as target))):
                role = self._role(name)
                yield model.NegativeObjectPropertyAssertion(role, *self._individuals(source, target))
            case Equal(Constant() as left, Constant() as right) if left != right:
                yield model.SameIndividual(self._individuals(left, right))
            case Not(Equal(Constant() as left, Constant() as right)) if left != right:
                yield model.DifferentIndividuals(self._individuals(left, right))
            case Equal(Function(name, (Constant() as thing,)), Number(value)):
                [individual] = self._individuals(thing)
                yield model.DataPropertyAssertion(self._measure(name), individual, _literal(value))
            case _ if subject := _subject(formula):
                concept = self._class(concept_about(formula, subject))
                yield model.ClassAssertion(concept, *self._individuals(subject))
            case _:
                axiom = class_axiom(formula, measures=True)
                sides = [self._class(axiom.left), self._class(axiom.right)]
                yield (
                    model.EquivalentClasses(sides)
                    if isinstance(axiom, Equivalent)
                    else model.SubClassOf(*sides)
                )

    def _class(self, concept: Concept) -> Any:
        self._size += 1  # a pair of bounds and a choice of roles repeat their filler, and can be nested
        if self._size > MAX_SIZE:
            raise Inexpressible(TOO_LARGE)
        match standard(concept):
            case Named(name):
                return self._owl.class_(self._iri("class", name))
            case Top():
                return self._owl.class_(PREFIXES["owl"] + "Thing")
            case Bottom():
                return self._owl.class_(PREFIXES["owl"] + "Nothing")
            case Measured(name, "=", value):
                return model.DataHasValue(self._measure(name), _literal(value))
            case Measured(name, comparison, value):
                facet = model.FacetRestriction(_FACETS[comparison], _literal(value))
                return model.DataSomeValuesFrom(
                    self._measure(name), model.DatatypeRestriction(_decimals(), [facet])
                )
            case Complement(operand):
                return model.ObjectComplementOf(self._class(operand))
            case Intersection(operands):
                return model.ObjectIntersectionOf([self._class(operand) for operand in operands])
            case Union(operands):
                return model.ObjectUnionOf([self._class(operand) for operand in operands])
            case Some(RoleDisjunction(roles), filler):
                return self._class(Union(tuple(Some(role, filler) for role in roles)))
            case Only(RoleDisjunction(roles), filler):
                return self._class(Intersection(tuple(Only(role, filler) for role in roles)))
            case Some(role, filler):
                return model.ObjectSomeValuesFrom(self._role(role), self._class(filler))
            case Only(role, filler):
                return model.ObjectAllValuesFrom(self._role(role), self._class(filler))
            case Cardinality(comparison, int(number), role, filler) if number <= MAX_CARDINALITY:
                return _CARDINALITIES[comparison](number, self._role(role), self._class(filler))
        raise Inexpressible(f"OWL tools count only up to {MAX_CARDINALITY:,}")

    def _role(self, role: Role) -> Any:
        if isinstance(role, RoleConjunction):
            raise Inexpressible(f"OWL has no conjunction of roles ({' and '.join(map(label, role.roles))})")
        if isinstance(role, RoleDisjunction):
            raise Inexpressible(
                f"OWL cannot count over a choice of roles ({' or '.join(map(label, role.roles))})"
            )
        return self._owl.object_property(self._iri("role", role))

    def _measure(self, name: str) -> Any:
        return model.DataProperty(self._iri("measure", name))

    def _individuals(self, *constants: Constant) -> list[Any]:
        return [self._owl.named_individual(self._iri("individual", each.name)) for each in constants]

    def _iri(self, kind: Kind, name: str) -> Any:
        entity = kind, name
        if known := self._iris.get(entity):
            if entity not in self._names:
                self._new[entity] = known
            return model.IRI.parse(known)
        local = self._names.get(entity) or self._new.get(entity)
        if local is None:
            local = self._new[entity] = local_name(entity, self._taken, self._new_taken)
            self._new_taken.add(local)
        return model.IRI.parse(self._base + local)

    def _declare(self, kind: Kind, name: str) -> None:
        iri = self._iri(kind, name)
        match kind:
            case "class":
                self._owl.add_component(model.DeclareClass(model.Class(iri)))
            case "role":
                self._owl.add_component(model.DeclareObjectProperty(model.ObjectProperty(iri)))
            case "measure":  # a function has exactly one value for each thing
                measure, everything = model.DataProperty(iri), self._owl.class_(PREFIXES["owl"] + "Thing")
                self._owl.add_component(model.DeclareDataProperty(measure))
                self._owl.add_component(model.FunctionalDataProperty(measure))
                self._owl.add_component(
                    model.SubClassOf(everything, model.DataSomeValuesFrom(measure, _decimals()))
                )
            case "individual":
                self._owl.add_component(model.DeclareNamedIndividual(model.NamedIndividual(iri)))
        if (kind, name) not in self._iris:  # or the user's ontology labels it
            self._owl.add_component(model.AnnotationAssertion(iri, self._annotation("label", label(name))))

    def _annotation(self, rdfs_name: str, text: str) -> Any:
        relation = self._owl.annotation_property(PREFIXES["rdfs"] + rdfs_name)
        return model.Annotation(relation, model.SimpleLiteral(text))


def _decimals() -> Any:
    return model.Datatype(model.IRI.parse(_DECIMAL))


def _literal(value: Fraction) -> Any:
    if "/" in (text := numeral(value)):
        raise Inexpressible(f"{text} has no exact decimal, which OWL needs")
    return model.DatatypeLiteral(text, model.IRI.parse(_DECIMAL))


def _subject(formula: Formula) -> Constant | None:
    """The individual that a fact is about: the first to be the first argument of an atom or a function."""
    applied = (
        each
        for node in nodes(formula)
        for each in (node, *arguments(node))
        if isinstance(each, Atom | Function)
    )
    return next((term for each in applied for term in each.terms[:1] if isinstance(term, Constant)), None)
