"""Tables and pasted lists, through each command."""

import csv
import json
import sys
from types import SimpleNamespace

import pytest

from nl2fol.cli import main
from nl2fol.models import decoding

DEFINITIONS = ("translate", "-m", "definitions")
BEE, AXIOM = "A bee is an insect that makes honey.", "Bee ⊑ Insect ⊓ ∃make.Honey"
GLOSSARY = f"My glossary\n\nid;Definition;formula\n1;{BEE};=A1\n;;\n2;;none\n3;- {BEE};-4\n"
RULE = "∀x (Person(x) ∧ Row(x) → WantToRest(x))\n"


@pytest.fixture(autouse=True)
def save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda name, text: (tmp_path / name).write_text(text, "utf-8") and name


@pytest.mark.parametrize(("name", "dialect"), [("out.csv", "excel"), ("out.TSV", "excel-tab")])
def test_a_table_keeps_its_columns(cli, save, tmp_path, name, dialect):
    result = cli(*DEFINITIONS, "-i", save("in.csv", GLOSSARY), "--column", "definition", "-o", name)
    assert (result.status, result.out, result.err) == (1, "", "line 6: the cell is empty\n")
    header, *rows = csv.reader((tmp_path / name).read_text("utf-8-sig").splitlines(), dialect)
    assert header == ["id", "Definition", "input_formula", "formula", "confidence", "error"]
    assert [float(row.pop(4)) > 0.5 for row in rows] == [True, False, True]
    assert rows == [
        ["1", BEE, "'=A1", AXIOM, ""],
        ["2", "", "none", "", "the cell is empty"],
        ["3", f"'- {BEE}", "-4", AXIOM, ""],
    ]


def test_json_lines_keep_their_values(cli, save, tmp_path):
    record = {"id": 7, "text": BEE, "tags": ["=a", None], "odd": "\ud800"}
    assert (
        cli(
            *DEFINITIONS, "-i", save("in.jsonl", json.dumps(record)), "--column", "text", "-o", "out.jsonl"
        ).status
        == 0
    )
    written = json.loads((tmp_path / "out.jsonl").read_bytes())
    assert written.pop("confidence") > 0.5
    assert written == {**record, "formula": AXIOM, "error": None}


def test_standard_output_is_a_table_only_on_request(cli):
    def out(*options):
        return cli(*DEFINITIONS, "--column", "Definition", *options, stdin=GLOSSARY).out

    assert out() == f"{AXIOM}\n" * 2
    assert list(json.loads(out("--json").splitlines()[0])) == [
        "line",
        "text",
        "formula",
        "confidence",
        "error",
        "label",
        "readings",
        "spans",
        "left_out",
    ]
    assert out("--table", "tsv").startswith("id\tDefinition\tinput_formula\tformula\tconfidence\terror\n1\t")


def test_without_a_column_a_table_must_be_asked_for(cli, tmp_path):
    assert "add --table csv" in cli(*DEFINITIONS, BEE, "-o", "out.csv").err
    assert (tmp_path / "out.csv").read_text("utf-8-sig") == f"{AXIOM}\n"
    out = cli(*DEFINITIONS, BEE, "--table", "csv").out
    assert out.startswith(f"line,text,formula,confidence,error\n1,{BEE},{AXIOM},")


def test_a_table_with_no_column_named(cli, save):
    result = cli(*DEFINITIONS, "-i", save("in.csv", GLOSSARY))
    assert (result.status, result.out) == (2, "")
    assert "has the columns 'id', 'Definition', 'formula'; choose one with --column" in result.err
    assert cli(*DEFINITIONS, "-i", save("in.csv", f"id,Sentence\n1,{BEE}")).out == f"{AXIOM}\n"
    assert cli(*DEFINITIONS, "-i", save("in.csv", f'"{BEE}",\n,\n{BEE},')).out == f"{AXIOM}\n" * 2


@pytest.mark.parametrize(
    ("model", "sentence", "formula"),
    [
        ("definitions", BEE, AXIOM),
        ("atomic", "If PersonX rows, then PersonX wants to rest.", RULE.strip()),
        ("atomic-thesis", "PersonX rows, xAttr, fit.", "A x z ( ( person (x) & rows (x,z) ) -> fit (x) )"),
    ],
)
def test_a_pasted_sentence_gives_the_same_formula_and_keeps_its_text(cli, model, sentence, formula):
    texts = [mark + sentence for mark in ("", "1. ", "* ", "•", "(3) ", "a) ", "\uf0b7\t")]
    texts += [f"“{sentence}”", sentence[:-1], sentence.upper(), sentence.lower(), sentence.replace(" ", "  ")]
    found = map(json.loads, cli("translate", "-m", model, "--json", stdin="\n".join(texts)).out.splitlines())
    assert [(each["text"], each["formula"]) for each in found] == [(text, formula) for text in texts]


def test_statements_keep_their_columns(cli):
    table = "id,head,relation,tail\n7,PersonX rows,xWant,to rest\n"
    header, row = csv.reader(cli("translate", "-m", "atomic", "--table", "csv", stdin=table).out.splitlines())
    assert header[:5] == ["id", "head", "relation", "tail", "formula"]
    assert row[:5] == ["7", "PersonX rows", "xWant", "to rest", RULE.strip()]


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ('\n{"event": "PersonX rows", "relation": "xWant", "inference": "to rest"}\n{"event": "a"}', []),
        ('\n{"text": "personx rows xwant to rest"}\n{"text": "PersonX rows"}', []),
        ('id,rule\n1,"PersonX rows, xWant, to rest"\n2,PersonX rows', ["--column", "Rule"]),
        ('event,relation,inference\nPersonX rows,xWant,to rest\n"PersonX\nrows",xWish,a', []),
        ("\n(1) PersonX rows, xWant, to rest\n(2) PersonX rows", []),
    ],
)
def test_rules(cli, text, options):
    result = cli("rules", *options, stdin=text)
    assert (result.status, result.out, result.err[:8]) == (1, RULE, "line 3: ")
    assert result.err.count("\n") == 1


def test_convert(cli, save):
    unicode = ("convert", "--to", "unicode")
    result = cli(*unicode, "--column", "FOL", stdin='id,fol\n1,"P(a, b)"\n2,\n3,P(a, b)\n4,Q\n')
    assert (result.status, result.out) == (1, "P(a, b)\nQ\n")
    assert [line[:17] for line in result.err.splitlines()] == ["line 3: the cell ", "line 4: 3 columns"]
    assert cli(*unicode, stdin='{"line": 1, "formula": "Q"}').out == "Q\n"
    assert cli(*unicode, "-i", save("in.csv", 'P(a, b)\n"Q(a, b)"\n')).out == "P(a, b)\nQ(a, b)\n"
    assert cli(*unicode, stdin='1. P(a)\n• Q\n"R(a, b)"\n-S\n').out == "P(a)\nQ\nR(a, b)\n¬S\n"


def test_a_list_of_dashes_is_not_read_as_negations(cli):
    result = cli("convert", "--to", "unicode", stdin="- P(a)\n- Q(a)\n")
    assert (result.status, result.out) == (2, "")
    assert "could be a bullet or a negation" in result.err


def test_score_compares_two_columns(cli, save):
    table = save("out.csv", 'id,input_formula,formula\n1,"P(a, b)","P(a, b)"\n2,Q,\n')
    assert (
        json.loads(cli("score", table, table, "--reference-column", "input_formula", "--json").out)["fa"]
        == 0.5
    )


def test_a_header_does_not_pass_for_a_missing_prediction(cli, save):
    result = cli("score", save("found.csv", "formula\nQ\nR\n"), save("wanted.txt", "P\nQ\nR\n"))
    assert (result.status, result.out) == (2, "")
    assert "2 predictions but 3 references" in result.err


@pytest.mark.parametrize("row", ["1,Bees make honey.", "1,too,many,cells"])
def test_translate_reads_only_a_batch_ahead(save, monkeypatch, row):
    from nl2fol.documents import reading

    read, ahead = iter(["id,text", *[row] * 1000]), []
    monkeypatch.setattr(decoding, "_SENTENCES_AT_ONCE", 50)
    monkeypatch.setattr(reading, "file_lines", lambda *source: read)
    watcher = SimpleNamespace(
        writelines=lambda rows: ahead.extend(1001 - read.__length_hint__() - at for at, _ in enumerate(rows)),
        flush=lambda: None,
    )
    monkeypatch.setattr(sys, "stdout", watcher)
    main([*DEFINITIONS, "-i", "in.csv", "--table", "csv"])
    assert len(ahead) == 1001
    assert max(ahead) <= 100


def test_prove_and_check_need_every_row(cli):
    table = "id;FOL\n1;∀x (Cat(x) → Pet(x))\n2;Cat(tom)\n"
    options = "--from", "unicode", "--column", "fol", "--json"
    proved = json.loads(cli("prove", "Pet(tom)", *options, stdin=table).out)
    assert (proved["label"], proved["used"]) == ("true", [2, 3])
    assert json.loads(cli("check", *options, stdin=table + "3;\n").out)["label"] == "untranslated"
    assert cli("check", *options, stdin=table + "3;a;b\n").status == 2
