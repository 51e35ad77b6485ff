"""OBO, OWL and Turtle, read by Horned-OWL, which is given the text and so follows no import."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, combinations, pairwise, permutations
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import pyhornedowl
import pyhornedowl.model as owl

from nl2fol.documents import file_lines
from nl2fol.english.spelling import constant_name, predicate_name
from nl2fol.logic import description as dl
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import (
    And,
    Atom,
    Constant,
    Equal,
    ForAll,
    Formula,
    Implies,
    Not,
    Variable,
    atoms,
    conjunction,
    for_all,
)
from nl2fol.logic.notations import render
from nl2fol.logic.notations.iris import PREFIXES, SYNTAXES, label
from nl2fol.reasoning.relevance import settled_by
from nl2fol.vocabulary.files import check_size
from nl2fol.vocabulary.terms import PORTION, Kind, Vocabulary, key

_PLACE = re.compile(r"line_col: Pos\(\((\d+)|line: (\d+), column")
_CAUSE = re.compile(r'(?:message: |Msg\(|Error\()"((?:[^"\\]|\\.){1,100})')
_NESTED_ENTITY = re.compile(r"<!ENTITY[^>]*&\w")
_TAGS = re.compile(r"(<\w)|(</|/>)")
_BRACKETS = re.compile(r'"(?:[^"\\]|\\.)*+"|([(\[])|([)\]])')
_MAX_DEPTH = 200
_REMARK = re.compile(r" \((?:exact|plural|, )+\)$")
_ANNOTATIONS = {
    **dict.fromkeys(("label", "prefLabel"), "label"),
    **dict.fromkeys(("hasExactSynonym", "altLabel", "IAO_0000118"), "exact"),
    **dict.fromkeys(("hasBroadSynonym", "hasNarrowSynonym", "hasRelatedSynonym"), "related"),
    **dict.fromkeys(("IAO_0000115", "definition"), "definition"),
    "hasAlternativeId": "id",
    "deprecated": "deprecated",
}
_DECLARED: dict[type, Kind] = {
    owl.DeclareClass: "class",
    owl.DeclareObjectProperty: "role",
    owl.DeclareNamedIndividual: "individual",
}
_COUNTS: dict[type, dl.Comparison] = {
    owl.ObjectMinCardinality: "≥",
    owl.ObjectMaxCardinality: "≤",
    owl.ObjectExactCardinality: "=",
}
_CONSTANTS = {PREFIXES["owl"] + "Thing": dl.Top(), PREFIXES["owl"] + "Nothing": dl.Bottom()}
_X, _Y = Variable("x"), Variable("y")


class Ontologies:
    """What some files say together. Horned-OWL's components have no common type."""

    def __init__(self, paths: Sequence[Path], encoding: str) -> None:
        self.said: defaultdict[str, defaultdict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        """By the kind of annotation and the IRI."""
        self.kinds: dict[tuple[str, Kind], None] = {}
        self.logical: list[Any] = []
        self.imports: set[str] = set()
        given: set[str] = set()
        for path in paths:
            for each in _components(path, encoding):
                if isinstance(each, owl.AnnotationAssertion):
                    self._annotate(each.subject, each.ann.ap.first, each.ann.av)
                elif isinstance(each, owl.DataPropertyAssertion) and _local(each.dp.first) in _ANNOTATIONS:
                    self._annotate(each.source.first, each.dp.first, each.target)  # SKOS, undeclared
                elif type(each) in _DECLARED:
                    self.kinds[str(each.first.first), _DECLARED[type(each)]] = None
                elif isinstance(each, owl.Import):
                    self.imports.add(str(each.first))
                elif isinstance(each, owl.OntologyID):
                    given |= {str(each.iri), str(each.viri)}
                elif not re.search("Annotation|Declare|DocIRI", type(each).__name__):
                    self.logical.append(each)
        stems = {path.stem for path in paths}
        self.imports = {iri for iri in self.imports - given if Path(iri).stem not in stems}

    def _annotate(self, subject: object, relation: object, value: Any) -> None:
        is_english = getattr(value, "lang", "en").lower().startswith("en")
        if (kind := _ANNOTATIONS.get(_local(relation))) and is_english and hasattr(value, "literal"):
            self.said[kind][str(subject)].append(" ".join(value.literal.split()))

    def is_obsolete(self, iri: str) -> bool:
        return "true" in self.said["deprecated"].get(iri, ())

    def label(self, iri: str) -> str:
        text = min(self.said["label"].get(iri) or [unquote(_local(iri))]).replace("_", " ")
        is_camel = " " not in text and re.search("[a-z][A-Z][a-z]", text)
        return label(text[0].upper() + text[1:]) if is_camel else text if key(text) else "term"


def _local(iri: object) -> str:
    return re.split("[#/:]", str(iri).rstrip("/#"))[-1]


def _components(path: Path, encoding: str) -> list[Any]:
    check_size(path)
    text = "\n".join(file_lines(path, encoding)) + "\n"
    if _NESTED_ENTITY.search(text):
        raise ValueError(f"{path} defines one XML entity by another, which can fill the memory; write it out")
    if path.suffix.lower() != ".obo" and _depth(text, path.suffix.lower() != ".ttl") > _MAX_DEPTH:
        raise ValueError(f"{path} is nested more than {_MAX_DEPTH} levels deep")
    try:
        ontology = pyhornedowl.open_ontology_from_string(text, SYNTAXES[path.suffix.lower()])  # type: ignore[arg-type]
    except ValueError as error:
        place, cause = _PLACE.search(str(error)), _CAUSE.search(str(error))
        line = f", line {place[1] or int(place[2]) + 1}" if place else ""
        reason = f": {cause[1]}" if cause else ""
        raise ValueError(f"{path}{line}: this is not a well-formed {path.suffix} file{reason}") from None
    return [each.component for each in ontology.get_components()]


def _depth(text: str, may_be_xml: bool) -> int:
    """Horned-OWL overflows its stack on a deep enough file, which would end the process."""
    marks = _TAGS if may_be_xml and text.lstrip().startswith("<") else _BRACKETS
    steps = (bool(opening) - bool(closing) for opening, closing in marks.findall(text))
    return max(accumulate(steps), default=0)


def definitions(path: Path, encoding: str) -> Iterator[tuple[str, str]]:
    """The IRI and the definition of each class that has one and is not obsolete."""
    found = Ontologies([path], encoding)
    for iri, texts in sorted(found.said["definition"].items()):
        if (iri, "class") in found.kinds and not found.is_obsolete(iri):
            yield iri, min(texts)


def add_ontologies(vocabulary: Vocabulary, paths: Sequence[Path], encoding: str) -> None:
    found = Ontologies(paths, encoding)
    noting = _Axioms(lambda iri, kind: found.kinds.setdefault((iri, kind)) or iri)
    for axiom in found.logical:  # an axiom may use what nothing declares
        noting.of(axiom)
    if not found.kinds:
        raise ValueError(f"{', '.join(map(str, paths))} has no classes, properties or individuals")
    names = _add_terms(vocabulary, found)
    implied, parents, axioms = (defaultdict[str, set[str]](set) for _ in range(3))
    reader = _Axioms(lambda iri, kind: names[iri, kind])
    for axiom in found.logical:
        formulas = reader.of(axiom)
        vocabulary.unused += not formulas
        for each in formulas:
            match each:
                case dl.SubClass(dl.Named(child), dl.Named(parent)):
                    parents[child].add(parent)
                case ForAll(_, Implies(links, Atom(role))):
                    implied["" if isinstance(links, And) else next(atoms(links)).predicate].add(role)
            formula = dl.first_order(each)
            for name, _ in settled_by(formula, True, lambda _, value: not value) or [("", False)]:
                axioms[name].add(render(formula))
    vocabulary.chained += sorted(implied[""])
    for role in vocabulary.chained:
        vocabulary.chained += sorted(implied[role].difference(vocabulary.chained))
    vocabulary.axioms = {name: "\n".join(sorted(texts)) for name, texts in axioms.items()}
    vocabulary.parents = {name: " ".join(sorted(names)) for name, names in sorted(parents.items())}
    vocabulary.notes += [
        f"the import {iri} is not fetched; to use its terms, give its file with --vocabulary"
        for iri in sorted(found.imports)
    ]


def _add_terms(vocabulary: Vocabulary, found: Ontologies) -> dict[tuple[str, Kind], str]:
    labels = {(iri, kind): found.label(iri) for iri, kind in sorted(found.kinds) if iri not in _CONSTANTS}
    shared = Counter(
        (kind, key(text, kind)) for (iri, kind), text in labels.items() if not found.is_obsolete(iri)
    )
    names: dict[tuple[str, Kind], str] = {}
    current: list[tuple[str, str]] = []
    for iri, kind in sorted(labels, key=lambda each: found.is_obsolete(each[0])):
        text = labels[iri, kind]
        if shared[kind, key(text, kind)] > 1:
            text = f"{text} {_local(iri)}"
        spell = constant_name if kind == "individual" else predicate_name
        while (name := spell(text.split())) in vocabulary.terms:
            text += f" {len(names)}"
        names[iri, kind], vocabulary.terms[name] = name, (kind, text, iri)
        if not found.is_obsolete(iri):
            current.append((name, iri))
            for each in (_local(iri).replace("_", ":"), *found.said["id"].get(iri, ())):
                vocabulary.ids[each] = name

    def said(kind: str) -> list[tuple[str, str]]:
        return [
            (name, _REMARK.sub("", text)) for name, iri in current for text in found.said[kind].get(iri, ())
        ]

    vocabulary.add(
        (name, text) for name, iri in current for text in (vocabulary.terms[name][1], found.label(iri))
    )
    vocabulary.add(exact := said("label") + said("exact"))
    vocabulary.add((name, text.removeprefix(PORTION)) for name, text in exact if text.startswith(PORTION))
    vocabulary.related |= {key(text.partition(" (")[0]): name for name, text in said("related")}
    return names


class _Axioms:
    """OWL's axioms as formulas."""

    def __init__(self, name: Callable[[str, Kind], str]) -> None:
        self._name = name

    def of(self, axiom: Any) -> list[Formula]:
        """None for an axiom with data, a nominal or an inverse inside a class."""
        try:
            formulas = self._formulas(axiom)
            for each in formulas:
                if isinstance(each, dl.Axiom):
                    dl.check_depth(each)
            return formulas
        except (Inexpressible, RecursionError):
            return []

    def _formulas(self, axiom: Any) -> list[Formula]:
        match axiom:
            case owl.SubClassOf():
                return [dl.SubClass(self._class(axiom.sub), self._class(axiom.sup))]
            case owl.EquivalentClasses():
                return [dl.SubClass(*pair) for pair in permutations(map(self._class, axiom.first), 2)]
            case owl.DisjointClasses():
                pairs = combinations(map(self._class, axiom.first), 2)
                return [dl.SubClass(first, dl.Complement(second)) for first, second in pairs]
            case owl.ObjectPropertyDomain():
                return [dl.SubClass(dl.Some(self._role(axiom.ope), dl.Top()), self._class(axiom.ce))]
            case owl.ObjectPropertyRange():
                return [dl.SubClass(dl.Top(), dl.Only(self._role(axiom.ope), self._class(axiom.ce)))]
            case owl.FunctionalObjectProperty():
                return [dl.SubClass(dl.Top(), dl.Cardinality("≤", 1, self._role(axiom.first), dl.Top()))]
            case owl.SubObjectPropertyOf():
                return [self._chain(axiom.sub if isinstance(axiom.sub, list) else [axiom.sub], axiom.sup)]
            case owl.TransitiveObjectProperty():
                return [self._chain([axiom.first] * 2, axiom.first)]
            case owl.EquivalentObjectProperties():
                return [self._chain([first], second) for first, second in permutations(axiom.first, 2)]
            case owl.SymmetricObjectProperty() | owl.InverseObjectProperties():
                roles = self._role(axiom.first), self._role(getattr(axiom, "second", axiom.first))
                return [
                    for_all([_X, _Y], Implies(Atom(first, (_X, _Y)), Atom(second, (_Y, _X))))
                    for first, second in permutations(roles)
                ]
            case owl.ClassAssertion() if isinstance(named := self._class(axiom.ce), dl.Named):
                return [Atom(named.name, (self._thing(axiom.i),))]
            case owl.ObjectPropertyAssertion():
                return [Atom(self._role(axiom.ope), (self._thing(axiom.source), self._thing(axiom.target)))]
            case owl.DifferentIndividuals():
                return [Not(Equal(*pair)) for pair in combinations(map(self._thing, axiom.first), 2)]
        return []

    def _chain(self, links: list[Any], whole: Any) -> Formula:
        stops = [Variable(f"x{at}") for at in range(len(links) + 1)]
        steps = [Atom(self._role(link), pair) for link, pair in zip(links, pairwise(stops), strict=True)]
        return for_all(stops, Implies(conjunction(steps), Atom(self._role(whole), (stops[0], stops[-1]))))

    def _class(self, given: Any) -> dl.Concept:
        match given:
            case owl.Class():
                return _CONSTANTS.get(iri := str(given.first)) or dl.Named(self._name(iri, "class"))
            case owl.ObjectSomeValuesFrom():
                return dl.Some(self._role(given.ope), self._class(given.bce))
            case owl.ObjectAllValuesFrom():
                return dl.Only(self._role(given.ope), self._class(given.bce))
            case owl.ObjectIntersectionOf() if given.first:
                return dl.intersection([*map(self._class, given.first)])
            case owl.ObjectUnionOf() if given.first:
                return dl.union([*map(self._class, given.first)])
            case owl.ObjectComplementOf():
                return dl.Complement(self._class(given.first))
            case _ if type(given) in _COUNTS:
                return dl.Cardinality(
                    _COUNTS[type(given)], given.n, self._role(given.ope), self._class(given.bce)
                )
        raise Inexpressible("no such class")

    def _role(self, given: object) -> str:
        if not isinstance(given, owl.ObjectProperty):
            raise Inexpressible("no such role")
        return self._name(str(given.first), "role")

    def _thing(self, given: object) -> Constant:
        if not isinstance(given, owl.NamedIndividual):
            raise Inexpressible("no such individual")
        return Constant(self._name(str(given.first), "individual"))
