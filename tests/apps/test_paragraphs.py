import json

import pytest

from nl2fol import machine
from nl2fol.apps.paragraphs import sentence_rows
from nl2fol.documents import line_entries

pytest.importorskip("spacy")

TEXT = "All humans are\nmortal. Socrates is\na human.\n\nTom sings.\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (TEXT, [(1, "All humans are mortal."), (2, "Socrates is a human."), (5, "Tom sings.")]),
        ("Rules\n\nDr. Lee sings.  Ann\ndances", [(1, "Rules"), (3, "Dr. Lee sings."), (3, "Ann dances")]),
        (
            "Tom runs Acme Inc. Ann likes plan B. Bob sings.",
            [(1, "Tom runs Acme Inc. Ann likes plan B. Bob sings.")],
        ),
        ("# Rules\nTom is well-\nknown.", [(1, "# Rules"), (2, "Tom is well-known.")]),
        ("Facts:\n1. Tom sings\n2. Ann\n   dances", [(1, "Facts:"), (2, "Tom sings"), (3, "Ann dances")]),
        ("Tom left in\n1990. Ann stayed.", [(1, "Tom left in 1990."), (2, "Ann stayed.")]),
        (
            "Tom sings.\nall x. Cat(x)\nAnn sings.",
            [(1, "Tom sings."), (2, "all x. Cat(x)"), (3, "Ann sings.")],
        ),
        ('Tom sings. "Emma" is a book.', [(1, "Tom sings."), (1, '"Emma" is a book.')]),
        ('Tom likes\n"Emma"\na lot.', [(1, 'Tom likes "Emma" a lot.')]),
    ],
)
def test_sentences_and_their_lines(text, expected):
    rows = sentence_rows(line_entries(enumerate(text.splitlines(), 1)).rows, wrapped=True)
    assert [(row.line, *row.cells) for row in rows] == expected


def test_each_command(cli):
    assert cli("translate", "--paragraphs", stdin=TEXT).out.splitlines()[1:] == [
        "Human(socrates)",
        "Sings(tom)",
    ]
    assert cli("translate", "--paragraphs", "Tom sings", "Ann sings").out == "Sings(tom)\nSings(ann)\n"
    found = json.loads(cli("prove", "Socrates is mortal.", "--paragraphs", "--json", stdin=TEXT).out)
    assert (found["label"], found["used"]) == ("true", [1, 2])
    assert found["premises"][2] == {"line": 5, "text": "Tom sings.", "used": False}
    assert cli("check", "--paragraphs", stdin=TEXT + "¬Sings(tom)\n").out.startswith("inconsistent")


def test_a_cell_gives_a_row_for_each_sentence(cli):
    table = "id,text\n7,Tom sings. Ann sings\n8,Bob sings.\n"
    out = cli("translate", "--paragraphs", "--column", "text", "--table", "jsonl", stdin=table).out
    rows = [(row["id"], row["sentence"]) for row in map(json.loads, out.splitlines())]
    assert rows == [("7", "Tom sings."), ("7", "Ann sings"), ("8", "Bob sings.")]


def test_the_missing_extra_is_named(cli, monkeypatch):
    monkeypatch.setattr(machine, "find_spec", lambda name: None)
    result = cli("check", "--paragraphs", stdin=TEXT)
    assert result.status == 2 and 'pip install ".[spacy]"' in result.err
