import pytest

from nl2fol import parse, score


def test_the_example_in_section_4_3_of_the_thesis():
    correct = "A x y z ( ( person (x) & person (y) & tries to help (x,z,y) ) -> caring (x) )"
    predicted = "A x y z ( ) person (x) & person (y) & tries help (x,z,y) ) -> caring (x) )"
    scores = score([predicted], [correct])
    assert scores == {"fa": 0, "ed": 2, "ta": 12 / 21}
    assert round(scores["ta"], 1) == 0.6


@pytest.mark.parametrize(
    ("predictions", "references", "fa", "ed", "ta"),
    [
        (["a  b "], ["a b"], 1, 0, 1),
        (["a b c"], ["a b"], 0, 1, 1),
        (["A b"], ["a b"], 0, 1, 0.5),
        ([None, ""], ["a b", "c"], 0, 1.5, 0),
        (["a", "x x x"], ["a", "b c d"], 0.5, 1.5, 0.25),
        ([parse("P(a)&Q(a)")], ["P(a) ∧ Q(a)"], 1, 0, 1),
    ],
)
def test_scores(predictions, references, fa, ed, ta):
    assert score(predictions, references) == {"fa": fa, "ed": ed, "ta": ta}


@pytest.mark.parametrize(
    ("predictions", "references", "cause"),
    [
        ([], [], "nothing to score"),
        (["a"], ["a", "b"], "1 predictions but 2 references"),
        (["a"], [" "], "every reference is empty"),
        (["a"], [None], "a reference is None"),
        ("ab", "ab", "not one string"),
    ],
)
def test_refusals(predictions, references, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        score(predictions, references)
