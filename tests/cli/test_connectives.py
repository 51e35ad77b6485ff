import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from nl2fol.hub import metrics, preparation
from nl2fol.studies.connectives.findings import tables
from nl2fol.studies.connectives.plan import RUNS
from nl2fol.studies.connectives.run_results import OURS, read_results

DOCS = Path(__file__).parents[2] / "docs/connectives.md"


@pytest.mark.parametrize(
    "text",
    [
        "(p&(p>q)),q,0,0,0,0\n(q&(p>q)),~(~(p)),1,1,1,1\n",
        "rain ∧ (rain → wet), wet\n\nwet ∧ (rain → wet), rain",
        "p & (p -> q)\tq\nq /\\ (p => q)\tp\n",
        '\ufeff"p & (p > q)","q"\r\n,\r\n"q & (p > q)","p"\r\n',
        "id;Hypothesis;Premise\n1,5;q;p&(p>q)\n2;p;q&(p>q)\n",
        "p&(p>q),q,sure; a note\nq&(p>q),p,\n",
    ],
)
def test_rows_as_they_are_saved(cli, text):
    result = cli("connectives", "predict", "-", stdin=text)
    assert (result.status, result.out, result.err) == (0, "1\n0\n", "")


@pytest.mark.parametrize(
    ("row", "reason", "column"),
    [
        ("(p&q,p", "this bracket is never closed", 1),
        ("(p>q),(p>)", "expected a formula but found ')'", 10),
        ('"p",  "p & & q"', "expected a formula but found '&'", 12),
        ("p & q", "expected a premise, a comma and a hypothesis", 6),
        ("p,", "expected a formula but found the end", 3),
        ("p,p <-> q", "the network knows only", 5),
        ("∀x P(x),q", "the network knows only", 1),
        ("Likes(a,b),q", "a symbol takes no arguments", 6),
        ('p,"q', "a quotation mark is not closed", 3),
    ],
)
def test_a_malformed_formula_is_named_by_line_and_column(cli, row, reason, column):
    result = cli("connectives", "predict", stdin=f"p,p\n\n{row}\np,q\n")
    assert (result.status, result.out) == (1, "1\n0\n")
    assert re.match(rf"line 3: .*{re.escape(reason)}.* at column {column}\n", result.err)


def test_an_answer_from_sampled_worlds_says_so(cli):
    many = "|".join("abcdefghijklmnopq")
    result = cli("connectives", "predict", "--json", stdin=f"a,{many}\na,a\na,(\n")
    rows = [json.loads(line) for line in result.out.splitlines()]
    assert [(row["line"], row["label"], row["sampled"]) for row in rows] == [
        (1, 1, True),
        (2, 1, False),
        (3, None, False),
    ]
    assert "1 of the 1s rest on a sample of 65,536 worlds" in result.err


@pytest.mark.parametrize("name", ["test_easy.txt", "test_exam.txt"])
def test_evans_files(cli, public_data, name):
    path = public_data / "entailment" / name
    if not path.exists():
        pytest.skip(f"NL2FOL_DATA has no entailment/{name}")
    labels = [line.split(",")[2] for line in path.read_text().splitlines()]
    assert cli("connectives", "predict", path).out.splitlines() == labels


def test_predict_needs_no_torch():
    script = (
        "import sys; sys.modules.update(torch=None, transformers=None); from nl2fol.cli import main; main()"
    )
    command = [sys.executable, "-c", script, "connectives", "predict"]
    assert subprocess.run(command, input="p&q,q\n", capture_output=True, text=True).stdout == "1\n"


def test_the_docs_hold_the_recorded_results():
    results = read_results(OURS)
    assert results.keys() >= {run for run in RUNS if run.seed == 0}
    for table in tables(results).values():
        assert table in DOCS.read_text("utf-8")


def test_the_docs_example(cli):
    rows, shown = re.search(
        r"\$ cat pairs.txt\n(.*?)\$ .*?\n(.*?)```", DOCS.read_text("utf-8"), re.S
    ).groups()
    assert cli("connectives", "predict", stdin=rows).out == shown


@pytest.mark.parametrize(
    ("text", "message"), [('{"format": 2}', "needs a newer nl2fol"), ('{"format": 1}', "is not a result")]
)
def test_other_results_are_refused(cli, tmp_path, text, message):
    (tmp_path / "network-0.json").write_text(text)
    result = cli("connectives", "report", tmp_path)
    assert (result.status, message in result.err) == (2, True)


def test_train_refuses_a_config_without_english(cli, tmp_path):
    pytest.importorskip("torch")
    result = cli("train", "--config", "connectives_entailment", "-o", tmp_path / "run")
    assert (result.status, "has no English to translate" in result.err) == (2, True)
    assert not (tmp_path / "run").exists()


def test_only_a_named_connectives_config_is_prepared(cli, tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(metrics, "install", lambda: None)
    monkeypatch.setattr(
        preparation, "prepare", lambda name, _: asked.append(name) or {"rows": {}, "notes": []}
    )
    cli("prepare", "-o", tmp_path)
    assert "definitions" in asked
    cli("prepare", "connectives_patterns", "-o", tmp_path)
    assert [name for name in asked if name.startswith("connectives")] == ["connectives_patterns"]
