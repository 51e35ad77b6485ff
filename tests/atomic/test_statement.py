import pytest

from nl2fol.atomic.statement import Statement, event_words, inference_words, read_statement

ROWS = Statement("PersonX rows", "xWant", "to rest")


@pytest.mark.parametrize(
    "line",
    [
        "PersonX rows, xWant, to rest",
        "PersonX rows\txWant\tto rest",
        "PersonX rows;XWANT;to rest;;",
        '"PersonX rows","xWant","to rest"',
        "\ufeffPersonX rows , xwant , to rest\r\n",
        "3. PersonX rows, xWant, to rest",
        "PersonX rows xwant to rest",
        "If PersonX rows, then PersonX wants to rest.",
    ],
)
def test_spellings_of_one_statement(line):
    assert read_statement(line) == ROWS


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        ("PersonX eats, then naps, xReact, full, calm", ("PersonX eats, then naps", "xReact", "full, calm")),
        ("PersonX causes a fuss xreact sorry", ("PersonX causes a fuss", "xReact", "sorry")),
        ("frost causes cracks", ("frost", "Causes", "cracks")),
        ("PersonX rows\txWant\t", ("PersonX rows", "xWant", "")),
        ("PersonX opens a cafe\u0301, xAttr, bold", ("PersonX opens a caf\xe9", "xAttr", "bold")),
    ],
)
def test_fields(line, fields):
    assert read_statement(line) == Statement(*fields)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("PersonX rows, xWish, to rest", "unknown relation 'xWish'"),
        ("PersonX causes a fuss, xWish, to rest", "unknown relation 'xWish'"),
        ("PersonX rows, to rest", "a column is missing"),
        ("PersonX rows, xWant", "a column is missing"),
        ("PersonX rows\txWant", "a column is missing"),
        ("personx rows xwant", "a column is missing"),
        ("PersonX causes a fuss", "a column is missing"),
        ("PersonX causes a fuss, sorry", "a column is missing"),
        (", xWant, to rest", "the event is empty"),
        ("PersonX rows\txWant\tto rest\tdev", "4 columns"),
        ("0,PersonX rows,xWant,to rest", "4 columns"),
        ("to rest\txWant\tPersonX rows", "reversed"),
        ("PersonX rows, xWant, " + "far " * 59, "too long: 61 words"),
        ("x" * 5000, "too long: 5,000 characters"),
    ],
)
def test_refusals(line, cause):
    with pytest.raises(ValueError, match=cause):
        read_statement(line)


def test_cleaning():
    assert event_words("person x mends Person Y’s Kite.") == ("PersonX", "mends", "PersonY's", "kite")
    cleaned = inference_words("Thank preson X for ys help. Kind peron")
    assert " ".join(cleaned) == "thank PersonX for PersonY's help kind person"


def test_the_text_column_reads_back():
    text = Statement("PersonX calls PersonY", "oWant", "To thank X, warmly.").text
    assert text == "personx calls persony owant to thank x, warmly"
    assert read_statement(text).text == text
