"""Each construction against the axiom that its words call for, with one-word names."""

import re
from random import Random

import pytest

from nl2fol.corpora.definitions import differentiae, properties
from nl2fol.corpora.definitions.choices import Draw
from nl2fol.english import lexicon
from nl2fol.logic.description import Named, SubClass
from nl2fol.logic.notations import parse

# N is a noun and V a verb, which the axiom has in their base forms. P is a participle, which it keeps.
FORMS = {"N": lambda word: lexicon.singular(word).capitalize(), "V": lexicon.base_verb, "P": str.capitalize}


@pytest.mark.parametrize(
    ("build", "shape", "concept"),
    [
        (differentiae._as_object, "that (?:a|the) N V", "∃that.({0} ⊓ ∃{1}.⊤)"),
        (differentiae._as_object, "that (?:a|the) N can V", "∃that.({0} ⊓ ≥0 {1}.⊤)"),
        (differentiae._used_by, "used by (?:a|the) N to P (?:a|the) N", "∃usedBy.({0} ⊓ ∃to{1}.{2})"),
        (differentiae._intended, "for P (?:a|the) N", "∃for.{0}{1}"),
        (differentiae.possession, "without (?:a|any) N", "¬∃have.{0}"),
        (differentiae.possession, "with a N of (?:a|the) N", "∃have{0}.{1}"),
        (
            lambda draw: differentiae._when(draw, False),
            "formed when (?:a |the )?N (?:has|have) (?:a |the )?N",
            "∃formedWhen.({0} ⊓ ∃have.{1})",
        ),
        (lambda draw: properties._past(draw, False, 0), "has P (?:a|the) N", "∃have{0}.{1}"),
        (
            lambda draw: properties._past(draw, False, 0),
            "(?:has been|was) used by (?:a |the )?N",
            "∃usedBy.{0}",
        ),
        (lambda draw: properties.perfect(draw, False), "has never P", "¬∃have{0}.⊤"),
        (lambda draw: properties.perfect(draw, False), "has not P a N", "¬∃have{0}.{1}"),
        (lambda draw: properties._neither_verb(draw, True), "do not V or V N", "¬∃{0}.{2} ⊓ ¬∃{1}.{2}"),
        (lambda draw: properties._letting(draw, False), "lets N V the N", "∃let.({0} ⊓ ∃{1}.{2})"),
        (differentiae._excepted, "other than a N", "¬{0}"),
        (properties.capable, "capable of V (?:a|the) N", "≥0 {0}.{1}"),
    ],
)
def test_constructions(build, shape, concept):
    slots, pattern = re.findall("[NVP]", shape), re.compile(re.sub("[NVP]", "([a-z]+)", shape))
    phrases = [build(Draw(Random(seed), typed=True)) for seed in range(2000)]
    matches = [(match, phrase) for phrase in phrases if (match := pattern.fullmatch(" ".join(phrase.words)))]
    assert matches
    for match, phrase in matches:
        names = [FORMS[slot](word) for slot, word in zip(slots, match.groups(), strict=True)]
        assert SubClass(Named("X"), phrase.concept) == parse(f"X ⊑ {concept.format(*names)}", "dl"), match[0]
