import json
from importlib.util import find_spec

import pytest

from nl2fol import parse
from nl2fol.logic.notations import open_theory

ROWS = "PersonX rows, xWant, to rest\n"
RULE = "∀x (Person(x) ∧ Row(x) → WantToRest(x))\n"
PORTRAIT = "If PersonX paints a portrait, then PersonX wants to hang it"


def test_the_thesis_style(cli, tagger_data):
    line, body = "PersonX buys a kite\txEffect\tloses the receipt", "person (x) & buys (x,z) & kite (z)"
    head = "loses (x,a) & receipt (a)"
    assert cli("rules", "--style", "thesis", stdin=line).out == f"A x z ( ( {body} ) -> E a ( {head} ) )\n"
    assert cli("rules", "--style", "thesis", "--no-quantifiers", stdin=line).out == f"{body} -> {head}\n"


@pytest.mark.skipif(not (find_spec("spacy") and find_spec("en_core_web_sm")), reason="needs spaCy's tagger")
def test_spacy(cli):
    """NLTK takes `home` for the verb's object here."""
    line = "PersonX goes home, xEffect, loses the receipt"
    result = cli("rules", "--style", "thesis", "--tagger", "spacy", "--no-quantifiers", stdin=line)
    assert result.out == "person (x) & goes home (x,z) -> loses (x,a) & receipt (a)\n"


def test_a_sentence_as_json(cli):
    assert json.loads(cli("rules", "--json", stdin=PORTRAIT).out) == {
        "event": "PersonX paints a portrait",
        "relation": "xWant",
        "inference": "to hang it",
        "formula": "∀x ∀a (Person(x) ∧ Paint(x, a) ∧ Portrait(a) → WantToHang(x, a))",
    }


def test_an_export_names_each_statement(cli):
    out = cli("rules", "--to", "tptp", stdin=ROWS + PORTRAIT).out
    assert f"% {ROWS}" in out
    assert out.count("fof(") == 2


def test_dropped_rows_are_counted_by_reason(cli, tagger_data):
    lines = [
        *["PersonX rows, xWant, none", "PersonX rows, xWant, None.", "PersonX rows, xWant,"],
        *["PersonX mends ___, xAttr, handy", "PersonX gives PersonY ___, xAttr, kind"],
        "PersonX rows, xWant, to call person z",
        "PersonX rows, xEffect, him",
        "PersonX rows, xWant, to rest (briefly)",
        "PersonX, xAttr, idle",
        "It rains, xReact, wet",
        "kettle, AtLocation, galley",
        "PersonX sleeps, xAttr, lazy",
    ]
    result = cli("rules", "--style", "thesis", stdin="\n".join(lines))
    assert (result.status, result.out) == (0, "A x z ( ( person (x) & sleeps (x,z) ) -> lazy (x) )\n")
    assert result.err.splitlines() == [
        "dropped 3: the inference is empty or 'none'",
        "dropped 2: the event has a blank",
        "dropped 1: it names PersonZ",
        "dropped 1: the head would be empty",
        "dropped 1: a name would hold a bracket",
        "dropped 1: the event has no verb",
        "dropped 1: the event does not start with PersonX",
        "dropped 1: the relation is from ATOMIC-2020",
    ]


def test_bad_lines_are_named_and_good_ones_written(cli, tmp_path):
    bad = "PersonX rows, xWish, to rest\n\nPersonX rows\nPersonX rows, xWant, " + "far " * 99
    result = cli("rules", "-o", tmp_path / "out", stdin=f"{ROWS}{bad}\n{ROWS}")
    assert (result.status, (tmp_path / "out").read_text("utf-8")) == (1, RULE * 2)
    starts = ["line 2: unknown relation 'xWish'", "line 4: a column is missing", "line 5: too long"]
    for message, start in zip(result.err.splitlines(), starts, strict=True):
        assert message.startswith(start)


def test_a_long_file_keeps_its_order_and_line_numbers(cli):
    lines = [f"PersonX rows, xAttr, kind{number}" for number in range(3500)]
    result = cli("rules", "--json", stdin="\n".join([*lines, "PersonX rows"]))
    assert [json.loads(line)["inference"] for line in result.out.splitlines()] == [
        f"kind{number}" for number in range(3500)
    ]
    assert result.err.startswith("line 3501: ")


def test_the_output_is_replaced_only_when_complete(cli, tmp_path):
    source, target = tmp_path / "in", tmp_path / "out"
    source.write_text(ROWS * 2500 + "PersonX opens a café, xAttr, bold", "cp1252")
    target.write_text("old")
    result = cli("rules", source, "-o", target)
    assert (result.status, target.read_text()) == (2, "old")
    assert "is not utf-8 text; name its encoding" in result.err
    assert sorted(tmp_path.iterdir()) == [source, target]
    assert cli("rules", source, "-o", target, "--encoding", "cp1252").status == 0
    assert target.read_text("utf-8").startswith(RULE * 2500 + "∀x ∀a (Person(x) ∧ Open(x, a) ∧ Café(a)")


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        ([], "event,relation,inference\n", "holds no statements"),
        (["absent.csv"], "", "absent.csv: No such file"),
        (["-o", "absent/out"], ROWS, "there is no folder absent"),
        (["--no-quantifiers", "--to", "tptp"], ROWS, "tptp needs the quantifiers"),
        (["--base-iri", "urn:a#"], ROWS, "--base-iri is for"),
        (["--encoding", "base64"], ROWS, "unknown encoding"),
    ],
)
def test_a_wrong_call(cli, arguments, stdin, cause):
    result = cli("rules", *arguments, stdin=stdin)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


@pytest.mark.parametrize("to", ["tptp", "clingo"])
def test_several_processes_export_what_one_theory_does(cli, monkeypatch, to):
    monkeypatch.setattr("nl2fol.atomic.labelling._LINES_A_BATCH", 5)
    monkeypatch.setattr("nl2fol.machine.cores", lambda: 2)
    lines = [f"PersonX opens a {thing}, xEffect, gets a key" for thing in ("cafe", "café", "box") * 10]
    rules, theory = cli("rules", stdin="\n".join(lines)).out.splitlines(), open_theory(to)
    wanted = "".join(theory.add(parse(rule), line) for rule, line in zip(rules, lines, strict=True))
    assert cli("rules", "--to", to, stdin="\n".join(lines)).out == wanted + theory.close()


@pytest.mark.parametrize("event", ["event", "Head"])
@pytest.mark.parametrize("inference", ["inference", "tail"])
def test_either_name_for_each_column_in_any_order(cli, event, inference):
    result = cli("rules", stdin=f",{inference},relation,{event}\n0,to rest,xWant,PersonX rows\n")
    assert (result.status, result.out) == (0, "∀x (Person(x) ∧ Row(x) → WantToRest(x))\n")
