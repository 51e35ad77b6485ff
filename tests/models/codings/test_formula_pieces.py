import pytest

from nl2fol.logic.notations import parse
from nl2fol.models.codings.formula_pieces import PairCoding, pair_words


def written(sentence, formula, notation="unicode"):
    coding, words, tree = PairCoding(notation), pair_words(sentence), parse(formula, notation)
    tokens = coding.write(tree, words)
    assert coding.read(tokens, words) == tree
    return tokens


def test_words_of_the_sentence_are_pointers_and_other_names_stand_for_themselves():
    tokens = written("All dogs howl.", "∀x (Dog(x) → Canine(x))")
    assert tokens == ["=∀x ", "=(", "#1", "[Singular]", "=(x)", "= → ", "=Canine", "=(x)", "=)"]


@pytest.mark.parametrize(
    ("sentence", "formula", "pointed"),
    [
        ("James didn't love McDonald", "¬Loves(james, McDonald)", "#3 [Plural] #0 [word] #4 [as written]"),
        (
            "Ann wrote in New York",
            "write_in(ANN, newYork)",
            "#1 [verb] #2 [singular] #0 [WORD] #3 [word] #4 [Word]",
        ),
        ("A cat has four legs", "∀a (Cat(a) → ∃=4 y Leg(a, y))", "#1 [Singular] #3 [digits] #4 [Singular]"),
        ("Ñandú costs 3.5", '"the price"(ñandú, 3.5)', "#0 [word] #2 [Word] #4 [Word]"),
        ("It rains", "P1 ↔ ¬Q", ""),
    ],
)
def test_any_convention_reads_back(sentence, formula, pointed):
    assert " ".join(token for token in written(sentence, formula) if token[0] != "=") == pointed


def test_an_axiom_reads_back():
    assert written("Bees make honey", "Bee ⊑ ∃make.Honey", "dl").count("[Singular]") == 2


@pytest.mark.parametrize(
    ("tokens", "reason"),
    [
        (["#5", "[Word]"], "past the end"),
        (["#1", "[Word]"], "no word"),
        (["#0"], "not whole"),
        (["[Word]"], "not whole"),
    ],
)
def test_tokens_that_name_nothing_are_refused(tokens, reason):
    with pytest.raises(ValueError, match=reason):
        PairCoding("unicode").read(tokens, ("yes", ",", "no"))
