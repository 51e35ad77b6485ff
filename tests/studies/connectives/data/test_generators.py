from collections import Counter
from itertools import islice
from random import Random

import pytest

from nl2fol import parse, prove
from nl2fol.corpora.configs import CONFIGS
from nl2fol.logic.formula import Atom, Not
from nl2fol.studies.connectives.data import held_out
from nl2fol.studies.connectives.data.entailments import pairs
from nl2fol.studies.connectives.data.language import Language, sentences, shape
from nl2fol.studies.connectives.data.patterns import PATTERNS, pattern_pairs
from nl2fol.studies.connectives.data.prefix import (
    NOT,
    canonical,
    from_formula,
    symbols_of,
    to_formula,
    truth_table,
)


def value(sentence):
    """By Z3, from the assignment alone."""
    facts = [Atom(f"p{symbol}") if true else Not(Atom(f"p{symbol}")) for symbol, true in sentence.assignment]
    return {"true": True, "false": False}[prove(facts, to_formula(sentence.prefix)).label]


@pytest.mark.parametrize(
    ("text", "table"),
    [("p ∧ q", 0b1000), ("p ∨ q", 0b1110), ("p → q", 0b1101), ("¬p", 0b0101), ("p ∨ q ∨ ¬p", 0b1111)],
)
def test_truth_tables(text, table):
    assert truth_table(from_formula(parse(text), {}), 2) == table


def test_a_connective_goes_into_any_open_place_alike():
    random = Random(0)
    drawn = (shape(3, 1, random) for _ in range(15_000))
    trees = Counter(tuple(node < 0 for node in each) for each in drawn if NOT not in each)
    shares = sorted(count / trees.total() for count in trees.values())
    assert shares == pytest.approx([1 / 6] * 4 + [1 / 3], abs=0.02)  # two orders build the balanced tree


def test_sentences_keep_to_the_slides_sizes_and_their_seed():
    found = list(sentences(2000, "a", Language()))
    assert {sum(node < 0 for node in each.prefix) for each in found} == set(range(1, 14))
    assert {len(symbols_of(each.prefix)) for each in found} == set(range(1, 6))
    assert 29_900 < max(max(each.prefix) for each in found) < 30_000
    assert found[:50] == list(sentences(50, "a", Language())) != list(sentences(50, "b", Language()))
    assert all(value(each) and each.value for each in found[:100])


def test_false_sentences_have_their_value():
    found = list(sentences(100, "a", Language(), false=True))
    assert [value(each) for each in found] == [each.value for each in found]
    assert 30 < sum(each.value for each in found) < 70


def test_zipf_symbols():
    random = Random(0)
    counts = Counter(Language(zipf=True).vocabulary(1, random)[0] for _ in range(50_000))
    assert counts[9] / counts[19] == pytest.approx(2, rel=0.25)


def test_neither_side_of_a_pair_tells_its_label():
    found = pairs(400, "a", Language())
    assert len(found) == 400
    for side in (0, 1):
        assert Counter(p[side] for p in found if p.entails) == Counter(
            p[side] for p in found if not p.entails
        )


@pytest.mark.parametrize(
    ("config", "split", "count"),
    [
        ("connectives_entailment", "validation", 5000),
        *(("connectives_patterns", name, 1200) for name in PATTERNS),
    ],
)
def test_z3_agrees_with_a_sample_of_the_labels(config, split, count):
    rows = list(CONFIGS[config].splits[split].rows())
    assert (len(rows), sum(int(row["label"]) for row in rows)) == (count, count // 2)
    for row in rows[::23]:
        label = prove([row["premise"]], row["hypothesis"]).label
        assert label in (("true",) if row["label"] == "1" else ("false", "unknown"))


def test_the_distractors_of_double_negation_are_the_slides():
    found = pattern_pairs("double_negation", Language(symbols=5), count=12)[:6]
    shown = {(*(str(to_formula(canonical(side))) for side in pair[:2]), pair.entails) for pair in found}
    assert shown == {
        ("p0", "¬¬p0", True),
        ("p0", "¬p0", False),
        ("¬¬p0", "¬p0", False),
        ("¬p0", "¬¬p0", False),
    }


def test_the_two_sentence_configs_hold_the_same_sentences():
    plain, assigned = (
        list(islice(CONFIGS[name].splits["train"].rows(), 20))
        for name in ("connectives_sentences", "connectives_assignments")
    )
    assert plain == [{"formula": row["formula"]} for row in assigned]
    for row in assigned:
        facts = ["¬" * each.endswith("0") + each[:-2] for each in row["assignment"].split()]
        assert prove(facts, row["formula"]).label == "true"


def test_held_out_patterns_and_novel_symbols_are_not_trained_on():
    data = held_out.splits(2000, 100, symbols=25)
    patterns = {name: [canonical(p.premise + p.hypothesis) for p in each] for name, each in data.items()}
    assert patterns["known"] == patterns["novel"]
    assert not {*patterns["known"]} & {*patterns["train"]}
    symbols = {
        name: {s for p in each for s in symbols_of(p.premise + p.hypothesis)} for name, each in data.items()
    }
    assert symbols["known"] <= symbols["train"] == set(range(25))
    assert min(symbols["novel"]) >= 25
