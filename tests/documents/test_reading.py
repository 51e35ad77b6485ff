import csv
import io
import json
import random
import re

import pytest

from nl2fol.documents import InputFile, lines, named_rows, table_lines

CLEAN = 'id,text,note\n1,"Bees, as a rule, fly.",a\n2,Ants crawl.,b\n'
TEXTS = ["Bees, as a rule, fly.", "Ants crawl."]
PIECES = [*",;\t|\"' =+-@\n{[", '""', "a", "text", "é", "1", "“"]


@pytest.fixture
def saved(tmp_path):
    def save(text, name="table.csv"):
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return tmp_path / name

    return save


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r").rstrip(),
        CLEAN.replace("\n", "\n\n,,\n"),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace("\n", "  \n").replace("1,", "1, ").replace("text", " TEXT "),
        "Insects, by text size\nExported today,,\n\n" + CLEAN,
        "Text,,\n" + CLEAN,
        CLEAN.replace("2,", "\ufeffid,text,note\n2,"),
        CLEAN.replace("rule, ", "rule,\r\n"),
        "sep=;\nid;text;note\n1;Bees, as a rule, fly.;a\n2;Ants crawl.\n",
        "id\ttext\n1\tBees, as a rule, fly.\n2\tAnts crawl.\n",
        "text\nBees, as a rule, fly.\nAnts crawl.\n",
        '"Text"\n"Bees, as a rule, fly."\n"Ants crawl."\n',
        '\ufeff{"text": "Bees, as a rule, fly."}\r\n\r\n{"id": 2, "Text": " Ants crawl."}',
    ],
)
def test_tables_as_they_are_saved(saved, text):
    assert [cells[0] for _, cells in named_rows(saved(text), ["text"])] == TEXTS


def test_a_row_has_the_number_of_its_first_line(saved):
    path = saved('Title\n\nFOL,Source_Text\nP,"one\n\ntwo"\n\nQ,three\n')
    assert list(named_rows(path, ["source text", "fol"])) == [(4, ("one  two", "P")), (8, ("three", "Q"))]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("1,Bees, as a rule, fly.,a", "5 columns, but the header has 3; put quotation marks"),
        ("1,Bees, I think,", "4 columns, but the header has 3"),
        ("Total: 2", "1 columns, but the header has 3"),
        ('1,"Bees fly.,a', "a quotation mark is not closed"),
    ],
)
def test_a_bad_row_spoils_no_other(saved, row, cause):
    bad, *good = InputFile(saved(CLEAN.replace("\n", f"\n{row}\n", 1))).table(["text"]).rows
    assert (bad.line, bad.fault[: len(cause)]) == (2, cause)
    assert [(each.line, *each.cells, each.fault) for each in good] == [
        (3, TEXTS[0], None),
        (4, TEXTS[1], None),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Title\nid;body\n1;a\n2;b\n", "has no column 'text'; its header is 'id', 'body'"),
        ('{"body": "a"}', "has no column 'text'; its header is 'body'"),
        ("text,id,text\na,1,b\n", "more than one column 'text'"),
        ('[\n{"text": "a"}\n]', "one JSON document"),
        ('{"text": "a"}\n{"text": ["b"]}', "line 2: 'text' is not a string"),
        ('{"text": "a"}\n{"text": "b"', "line 2: not a JSON object"),
        ('{"text": "a"}\n' + "[" * 100_000, "line 2: not a JSON object"),
        ("\n,,\n", "is empty"),
        ("text\ncafé".encode("cp1252"), "is not utf-8 text; name its encoding, as in --encoding"),
        ("text\ntea".encode("utf-16-le"), "is not utf-8 text"),
    ],
    ids=range(10),
)
def test_refusals(saved, text, cause):
    with pytest.raises(ValueError, match=cause):
        list(named_rows(saved(text), ["text"]))


def test_a_workbook_and_an_endless_line(saved, monkeypatch):
    with pytest.raises(ValueError, match="is a workbook; save its sheet as CSV"):
        list(named_rows(saved(b"PK\3\4", "book.xlsx"), ["text"]))
    monkeypatch.setattr(lines, "MAX_LINE", 10)
    assert list(lines.file_lines(saved("a" * 10 + "\nb"))) == ["a" * 10, "b"]
    with pytest.raises(ValueError, match="a line past the limit of 10 characters"):
        list(lines.file_lines(saved("a" * 11)))


def test_json_lines_under_a_comment(saved):
    rows = InputFile(saved('// exported\n{"text": "a"}', "a.jsonl")).table(["text"]).rows
    assert [(row.cells, row.fault) for row in rows] == [(("",), "not a JSON object"), (("a",), None)]


def test_no_column_hides_another(saved):
    [row] = InputFile(saved(",note,text,note,\n0,a,b,c,\n")).table(["text"]).rows
    assert row.record == {"": "0", "note": "a", "text": "b", "note_4": "c"}


def random_records(rng):
    def cell():
        return re.sub(" +\n", "\n", "".join(rng.choices(PIECES, k=rng.randrange(6)))).strip(" ")

    return [{"id": str(number), "text": cell(), "note": cell()} for number in range(20)]


@pytest.mark.parametrize("to", ["csv", "tsv", "jsonl"])
def test_writing_then_reading_is_the_identity(saved, to):
    rng = random.Random(0)
    for _ in range(100):
        records = random_records(rng)
        path = saved("".join(table_lines(["id", "text", "note"], records, to)))
        assert [row.record for row in InputFile(path).table(["text"]).rows] == records


@pytest.mark.parametrize(("to", "dialect"), [("csv", "excel"), ("tsv", "excel-tab")])
def test_no_written_cell_is_a_spreadsheet_formula(to, dialect):
    cells = ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=1", "\r=1", " =1", "-1+A1"]
    text = "".join(table_lines(["=name"], [{"=name": cell} for cell in [*cells, "-1.5", -2, "a=b"]], to))
    written = [cell for [cell] in csv.reader(io.StringIO(text, newline=""), dialect)]
    assert written == ["'=name", *(f"'{cell}" for cell in cells), "-1.5", "-2", "a=b"]


def test_a_late_key_is_not_lost_in_silence():
    records = [{"a": [1, None]}, {"a": None, "b": 2}]
    assert list(map(json.loads, table_lines(["a"], records, "jsonl"))) == records
    with pytest.raises(ValueError, match="'b' is missing from the first rows"):
        list(table_lines(["a"], records, "csv"))


def test_any_text_under_a_header_gives_rows_in_order(saved):
    rng = random.Random(1)
    faults = sound = 0
    for _ in range(500):
        body = "".join(rng.choices(PIECES + ["\n", ","] * 3, k=60))
        rows = list(InputFile(saved(f"id,text\n{body}\n")).table(["text"]).rows)
        numbers = [row.line for row in rows]
        assert numbers == sorted(set(numbers)), body
        assert all("\n" not in row.cells[0] for row in rows), body
        faults += sum(bool(row.fault) for row in rows)
        sound += sum(not row.fault for row in rows)
    assert min(faults, sound) > 300
