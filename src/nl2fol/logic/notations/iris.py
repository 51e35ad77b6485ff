"""How names appear in an ontology: an IRI for machines and a label for people."""

import re
from collections.abc import Container, Mapping
from itertools import chain, count, groupby
from os import PathLike
from pathlib import Path
from typing import Literal

from nl2fol.logic.names import words_of_name

DEFAULT_BASE_IRI = "http://example.org/ontology#"
PREFIXES = {
    "owl": "http://www.w3.org/2002/07/owl#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}
SYNTAXES = {f".{name}": name for name in ("obo", "ttl", "ofn", "owx", "omn", "rdf")} | {".owl": None}
"""By a file's ending. One that ends in .owl may be in any of OWL's syntaxes."""

Kind = Literal["class", "role", "individual", "measure"]
Entity = tuple[Kind, str]
Iris = Mapping[tuple[str, str], str]
"""By its kind and name, the IRI that an entity has in the user's ontology."""

_IRI = r"[A-Za-z][A-Za-z0-9+.-]*:(?:[\w.~:/?@!$&'()*+,;=-]|%[0-9A-Fa-f]{2})+#?"


def is_ontology(path: str | PathLike[str]) -> bool:
    return Path(path).suffix.lower() in SYNTAXES


def namespace(base_iri: str) -> str:
    """What each name is appended to: the base IRI, with `#` added unless it ends in `#` or `/`."""
    if not re.fullmatch(_IRI, base_iri):
        raise ValueError(f"the base IRI must be absolute, like {DEFAULT_BASE_IRI}, and {base_iri!r} is not")
    result = base_iri if base_iri.endswith(("#", "/")) else f"{base_iri}#"
    if result in PREFIXES.values():
        raise ValueError(f"the base IRI cannot be {result}, whose names OWL reserves")
    return result


def local_name(entity: Entity, *taken: Container[str]) -> str:
    """The end of an entity's IRI. Where another entity has it already, `_2`, `_3`, … is added."""
    kind, name = entity
    if kind == "role":
        name = name[:1].lower() + name[1:]
    plain = "".join(map(_escaped, "_".join(name.split()) or "_"))
    candidates = chain([plain], (f"{plain}_{number}" for number in count(2)))
    return next(each for each in candidates if not any(each in names for names in taken))


def _escaped(character: str) -> str:
    if character.isascii() and (character.isalnum() or character in "_-"):
        return character
    if character.isalpha() and "À" <= character < "\ud7ff":
        return character
    return "".join(f"%{byte:02X}" for byte in character.encode())


def label(name: str) -> str:
    """`LongNeck` gives `long neck`, and `DNAMolecule` gives `DNA molecule`."""
    words: list[str] = []
    for is_letter, group in groupby(
        words_of_name(name) or [name], lambda word: len(word) == 1 and word.isalpha()
    ):
        run = list(group)
        words += ["".join(run).upper()] if is_letter and len(run) > 1 else run
    return " ".join(words)
