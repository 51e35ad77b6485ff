import re
from random import Random

import pytest

from nl2fol.corpora.definitions import LITERALS, MAX_TOKENS, generate
from nl2fol.corpora.definitions.choices import Draw
from nl2fol.corpora.definitions.content_words import listed, pool
from nl2fol.corpora.definitions.shapes import _does, _is_a
from nl2fol.english import lexicon
from nl2fol.logic.description import Cardinality, CardinalityPair, Named, Only, Some, concepts
from nl2fol.logic.names import words_of_name
from nl2fol.logic.notations import parse, render


@pytest.fixture(scope="module")
def sample():
    return list(generate(15_000, seed=0))


def tokens(text):
    return [t if t == "NUM" else t.lower() for t in re.findall(r"\w+(?:[-'’/.+]\w+)*|\S", text)]


def names(axiom):
    for concept in concepts(axiom):
        if isinstance(concept, Named):
            yield concept.name
        elif isinstance(concept, Some | Only | Cardinality | CardinalityPair):
            yield concept.role


def numbers(axiom):
    for concept in concepts(axiom):
        if isinstance(concept, Cardinality):
            yield concept.number
        elif isinstance(concept, CardinalityPair):
            yield from (concept.first.number, concept.second.number)


def test_a_seed_fixes_the_lines():
    assert list(generate(50, 1, 0.2)) == list(generate(80, 1, 0.2))[:50] != list(generate(50, 2, 0.2))


def test_every_word_of_a_name_comes_from_the_sentence(sample):
    for definition in sample:
        forms = (str, lexicon.singular, lexicon.base_verb)
        allowed = {form(token) for token in tokens(definition.text) for form in forms}.union(LITERALS)
        for name in names(definition.formula):
            assert allowed.issuperset(words_of_name(name)), definition.text


def test_every_number_comes_from_the_sentence(sample):
    for definition in sample:
        allowed = {t if t == "NUM" else lexicon.number_of(t) for t in tokens(definition.text)} | {0, 1}
        assert allowed.issuperset(numbers(definition.formula)), definition.text


def test_axioms_read_back(sample):
    for definition in sample[:2000]:
        assert parse(render(definition.formula, "dl"), "dl") == definition.formula


def test_lengths(sample):
    lengths = [len(tokens(definition.text)) for definition in sample]
    assert max(lengths) <= MAX_TOKENS + 1
    assert sum(5 <= length <= 25 for length in lengths) > 0.8 * len(lengths)


def test_the_words_are_many(sample):
    assert len({token for definition in sample for token in tokens(definition.text)}) > 20_000


@pytest.mark.parametrize("share", [0, 0.2, 1])
def test_the_share_of_refusals(share):
    lines = list(generate(3000, 3, share))
    assert sum(line.formula is None for line in lines) / len(lines) == pytest.approx(share, abs=0.02)
    assert all(line.text.strip() for line in lines)


def test_a_share_out_of_range_is_refused():
    with pytest.raises(ValueError, match="between 0 and 1"):
        generate(1, 0, refusals=20)


@pytest.mark.parametrize("frame", [_is_a, _does])
def test_typed_and_lemmatised_forms_give_one_axiom(frame):
    for seed in range(1000):
        (_, typed), (words, lemmatised) = (frame(Draw(Random(seed), typed)) for typed in (True, False))
        assert typed == lemmatised or "NUM" in words, words


def test_inflections_lead_back():
    for noun in pool("noun").frequent:
        assert lexicon.singular(lexicon.plural(noun)) == noun
    for phrase in (*pool("verb").frequent, *listed("prepositional_verbs"), *listed("intransitive_verbs")):
        verb = phrase.partition("_")[0]
        forms = (verb, lexicon.third_person(verb), lexicon.present_participle(verb))
        assert {lexicon.base_verb(form) for form in forms} == {verb}


# A sentence's shape with one word in each group, and the axiom that every sentence of that shape must have.
WORD = r"((?!(?:only|no|not|something|anything|everything|someone|anyone|one)\b)[a-z]+)"


@pytest.mark.parametrize(
    ("shape", "axiom"),
    [
        ("an? W is an? W", "{0} ⊑ {1}"),
        ("W are W", "{0} ⊑ {1}"),
        ("an? W is a (?:kind|type) of W", "{0} ⊑ {1}"),
        ("no W is an? W", "{0} ⊑ ¬{1}"),
        ("nothing that .* is an? W", "⊑ ¬{0}"),
        (".* (?:is|are) part of (?:an?|the) W", "∃partOf.{0}"),
        (".* that (?:has|have) an? W", "∃have.{0}"),
        (".* (?:has|have) no W", "¬∃have.{0}"),
        (".* (?:has|have) only W", "∀have.{0}"),
        (".* (?:can|may) have (?:an?|the) W", "≥0 have.{0}"),
        (".* (?:does|do) not have (?:an? |any )?W", "¬∃have.{0}"),
        (".* have exactly NUM W", "=NUM have.{0}"),
        (".*(?: is|:) an? [a-z]+ with (?:an? |the )?W", "∃have.{0}"),
    ],
)
def test_constructions(sample, shape, axiom):
    pattern = re.compile(shape.replace("W", WORD).replace("NUM", "num") + r" ?\.?")
    matches = [(match, d) for d in sample if (match := pattern.fullmatch(d.text.lower()))]
    assert matches
    for match, definition in matches:
        expected = axiom.format(*(lexicon.singular(word).capitalize() for word in match.groups()))
        assert expected in render(definition.formula, "dl"), definition.text
