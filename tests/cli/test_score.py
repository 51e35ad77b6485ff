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


def test_a_row_for_each_pair(score):
    references = "P(a) ∧ Q(a)\nP(a)\nP(a)\nP(a)\n"
    printed = score(
        "```\n1. P(a)\n2. P(a) ∧ Q(a)\n3. $P(a)$\n4. P(a\n```", "--rows", "-", references=references
    )
    weaker, stronger, same, broken = map(json.loads, printed.out.splitlines())
    assert (weaker["holds"], weaker["counter_model"]["facts"]) == ("prediction", ["P(a)"])
    assert (stronger["holds"], stronger["counter_model"]["facts"]) == ("reference", ["P(a)"])
    assert (same["pair"], same["fa"], same["le"], same["counter_model"]) == (3, 0, True, None)
    assert "never closed" in broken["error"]


def test_rows_go_to_a_table_and_never_over_an_input(score, tmp_path):
    assert "LE aligned 50.00%" in score("=1+1\nr(a)", "--rows", tmp_path / "rows.csv").out
    assert (tmp_path / "rows.csv").read_text("utf-8-sig").splitlines()[1].startswith("1,'=1+1,")
    assert score(REFERENCES, "--rows", tmp_path / "references").status == 2
