import json

from tests.test_translator import PORTRAIT, PORTRAIT_RULE

THESIS = ("translate", "-m", "atomic-thesis")


def test_arguments_a_pipe_and_a_file_saved_on_windows(cli, tmp_path):
    (tmp_path / "in.txt").write_bytes(f"\ufeff{PORTRAIT}\r\n\r\n".encode())
    results = [cli(*THESIS, PORTRAIT), cli(*THESIS, stdin=PORTRAIT), cli(*THESIS, "-i", tmp_path / "in.txt")]
    assert [(each.status, each.out, each.err) for each in results] == [(0, PORTRAIT_RULE + "\n", "")] * 3


def test_a_bad_line_is_named_and_the_rest_are_written(cli):
    result = cli(*THESIS, stdin=f"\nPersonX sings, xFoo, loud\n{PORTRAIT}\n")
    assert (result.status, result.out) == (1, PORTRAIT_RULE + "\n")
    assert result.err.startswith("line 2: unknown relation 'xFoo'")


def test_a_table_is_read_by_its_header(cli):
    row = PORTRAIT.replace(", ", ";")
    result = cli(*THESIS, stdin=f"My rules\nid;Event;Relation;Inference;split\n7;{row};train\n;;;;\n8;oops\n")
    assert (result.out, result.err) == (PORTRAIT_RULE + "\n", "line 5: 2 columns, but the header has 5\n")


def test_json_has_an_object_for_each_line(cli):
    result = cli(*THESIS, "--json", stdin=f"{PORTRAIT}\n\nPersonX sings\n")
    good, bad = map(json.loads, result.out.splitlines())
    assert [(each.pop("readings"), each.pop("spans")) for each in (good, bad)] == [([], {})] * 2
    assert good.pop("confidence") > 0.5
    assert good == {"line": 1, "text": PORTRAIT, "formula": PORTRAIT_RULE, "error": None, "label": None}
    assert bad.pop("error").startswith("a column is missing")
    assert bad == {"line": 3, "text": "PersonX sings", "formula": None, "confidence": 0, "label": None}


def test_an_export_holds_the_sentence_as_a_comment(cli):
    lines = cli(*THESIS, PORTRAIT, "--to", "tptp").out.splitlines()
    assert f"% {PORTRAIT}" in lines
    assert sum(line.startswith("fof(") for line in lines) == 1


def test_the_output_file_stays_as_it_was_if_the_input_cannot_be_read(cli, tmp_path):
    (tmp_path / "in.txt").write_bytes(f"{PORTRAIT}\n".encode() * 300 + b"caf\xe9\n")
    (tmp_path / "out.txt").write_text("earlier")
    result = cli(*THESIS, "-i", tmp_path / "in.txt", "-o", tmp_path / "out.txt")
    assert (result.status, (tmp_path / "out.txt").read_text()) == (2, "earlier")
    assert "--encoding" in result.err


def test_an_unknown_model_lists_the_bundled_ones(cli):
    result = cli("translate", "-m", "atomik", PORTRAIT)
    assert result.status == 2
    assert "atomic, atomic-thesis, definitions, english" in result.err
