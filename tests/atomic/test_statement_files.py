import pytest

from nl2fol.atomic.statement import Statement
from nl2fol.atomic.statement_files import open_statements

BOTH = [Statement("PersonX rows", "xReact", "tired, proud"), Statement("PersonX rows", "xWant", "to rest")]


def read(text):
    reader, lines = open_statements(text.split("\n"))
    entries = [(number, entry) for number, line in lines for entry in reader(line)]
    return [entry if isinstance(entry, Statement) else f"{number}: {entry}" for number, entry in entries]


@pytest.mark.parametrize(
    "text",
    [
        'event,oReact,xReact,xWant,split\nPersonX rows,[],"[""tired, proud""]","[""to rest""]",dev',
        'My rows\nsep=;\n;;\nEvent;X React;x_want;\nPersonX rows;"[""tired, proud""]";"[""to rest""]";',
        "PersonX rows\txReact\ttired, proud\n\n\t\t\nPersonX rows\txWant\tto rest\n",
    ],
)
def test_layouts(text):
    assert read(text) == BOTH


def test_a_statement_is_not_taken_for_a_header():
    assert read("PersonX hosts, xNeed, food, event") == [Statement("PersonX hosts", "xNeed", "food, event")]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("PersonX naps,[]", "2 columns, but the header has 3"),
        ("PersonX naps,[],to wake", "the xWant column is not a JSON list of strings"),
        ("PersonX naps,[],[1]", "the xWant column is not a JSON list of strings"),
        (
            '"PersonX naps,[],[]',
            "a quotation mark is not closed at the end of its cell (unexpected end of data)",
        ),
    ],
)
def test_a_bad_row_spoils_no_other(row, cause):
    assert read(f'event,xReact,xWant\n{row}\nPersonX rows,[],"[""to rest""]"') == [f"2: {cause}", BOTH[1]]


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        ("event,inference", "no 'relation' column"),
        ("xReact,xWant", "no 'event' column"),
        ("event,xWant,xWant", "more than one 'xwant' column"),
        ("event,xReact,xWnat", "'xWnat' is none of xAttr"),
    ],
)
def test_a_bad_header(header, cause):
    with pytest.raises(ValueError, match=f"line 2: .*{cause}"):
        read(f"\n{header}\n")
