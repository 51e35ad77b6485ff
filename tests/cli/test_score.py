import json

import pytest

REFERENCES = "P(a, b) ∧ Café(a)\nR(a)\n"


@pytest.fixture
def score(cli, tmp_path):
    def run(predictions, *options, references=REFERENCES):
        (tmp_path / "references").write_text(references, "utf-8")
        return cli("score", "-", tmp_path / "references", *options, stdin=predictions)

    return run


def test_the_report(score):
    assert score("P(a, b) ∨ Café(a)\nR(a)").out == "formulas 2\nFA 50.00%\nED 0.500\nTA 80.00%\n"


@pytest.mark.parametrize(
    "predictions",
    [
        "\ufeffP(a, b) ∧ Café(a)\r\n\r\nR(a)\r\n\r\n",
        '"P(a, b) ∧ Cafe\u0301(a)"\nR(a)',
        '{"formula": "P(a, b) ∧ Café(a)"}\n{"line": 2, "formula": "R(a)"}',
    ],
)
def test_files_as_they_are_saved(score, predictions):
    assert json.loads(score(predictions, "--json").out) == {"fa": 1, "ed": 0, "ta": 1}


@pytest.mark.parametrize("missing", ["", '{"formula": null}'])
def test_a_missing_prediction_keeps_its_place(score, missing):
    assert json.loads(score(f"{missing}\nR(a)\n", "--json").out) == {"fa": 0.5, "ed": 2, "ta": 0.2}


def test_equivalence(score):
    scores = json.loads(score("Café(a) ∧ P(a, b)\nS(a)", "--equivalence", "--json").out)
    assert (scores["fa"], scores["le"], scores["le_renamed"]) == (0, 0.5, 1)


@pytest.mark.parametrize(
    ("predictions", "references", "cause"),
    [
        ("R(a)", REFERENCES, "1 predictions but 2 references"),
        ('R(a)\n{"text": "a"}', REFERENCES, "line 2 of the predictions is not a JSON object"),
        ('["R(a)"]', "R(a)", "line 1 of the predictions is not a JSON object"),
        ("R(a)", "a is red\tR(a)", "line 1 of the references has several columns"),
        ("R(a)", '{"formula": null}', "line 1 of the references has no formula"),
        ("", "", "nothing to score"),
    ],
)
def test_refusals(score, predictions, references, cause):
    result = score(predictions, references=references)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err
