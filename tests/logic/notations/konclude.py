"""Runs the OWL reasoner Konclude (Debian's `konclude`) on an ontology in functional syntax."""

import re
import shutil
import subprocess
import tempfile
from itertools import permutations
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import pytest

OWL = "{http://www.w3.org/2002/07/owl#}"


class Classification(NamedTuple):
    """Classes are named by the end of their IRI."""

    subclasses: set
    """Every pair (sub, super) of two satisfiable classes, direct or not, without owl:Thing."""
    unsatisfiable: set


def classify(path):
    """Skips the test where Konclude is absent, and fails it where the file is faulty or inconsistent."""
    if not shutil.which("Konclude"):
        pytest.skip("needs the OWL reasoner Konclude: apt-get install konclude")
    with tempfile.TemporaryDirectory() as folder:
        answer = Path(folder, "hierarchy.owl.xml")
        command = ["Konclude", "classification", "-w", "2", "-i", str(path), "-o", str(answer)]
        log = subprocess.run(command, capture_output=True, text=True, timeout=60, check=True).stdout
        assert "{error}" not in log, log  # its exit status is 0 even then
        hierarchy = ElementTree.parse(answer).getroot()
    pairs = {tuple(_names(axiom)) for axiom in hierarchy.iter(f"{OWL}SubClassOf")}
    unsatisfiable = set()
    for names in map(_names, hierarchy.iter(f"{OWL}EquivalentClasses")):
        pairs.update(permutations(names, 2))
        if "owl:Nothing" in names:
            unsatisfiable = set(names) - {"owl:Nothing"}
    while more := {(a, d) for a, b in pairs for c, d in pairs if b == c} - pairs:
        pairs |= more
    left_out = {"owl:Thing", "owl:Nothing", *unsatisfiable}
    return Classification({(a, b) for a, b in pairs if a != b and left_out.isdisjoint((a, b))}, unsatisfiable)


def _names(axiom):
    iris = [each.get("IRI").replace(OWL.strip("{}"), "#owl:") for each in axiom]
    return [re.split("[#/]", iri)[-1] for iri in iris]
