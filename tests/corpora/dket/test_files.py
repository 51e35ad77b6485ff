import pytest

from nl2fol.corpora.dket.file_names import SPLITS
from nl2fol.corpora.dket.files import read_rows
from nl2fol.logic.notations import dket

TAGGED = "a/DT kiln/NN fire/VB wet/JJ clay/NN ./. <EOS>/<EOS>\tLOC#1 := E LOC#2 . ( LOC#3 LOC#4 ) <EOS>"
TAGGED_WITH_WORDS = "a/DT kiln/NN fire/VB wet/JJ clay/NN ./. <EOS>/<EOS>\tkiln := E fire . ( wet clay )"
PLAIN = "a kiln fire wet clay .\tkiln := E fire . ( wet clay )"
ROW = {
    "text": "a kiln fire wet clay .",
    "tags": "DT NN VB JJ NN .",
    "formula": "kiln := E fire . ( wet clay )",
}


def test_the_three_layouts():
    assert read_rows([TAGGED, TAGGED_WITH_WORDS, PLAIN]).rows == [ROW, ROW, ROW | {"tags": ""}]


@pytest.mark.parametrize(
    ("line", "text", "tags"),
    [
        ("TCP/IP is a protocol .\tTCP/IP := protocol", "TCP/IP is a protocol .", ""),
        ("TCP/IP/NN (/( rule/NN )/) <EOS>/<EOS>\tLOC#0 := LOC#2", "TCP/IP ( rule )", "NN ( NN )"),
        ("<UNK>/NN are/VBP kiln/NN\tLOC#0 := LOC#2 <EOS>", "<UNK> are kiln", "NN VBP NN"),
    ],
)
def test_odd_words(line, text, tags):
    (row,) = read_rows([line]).rows
    assert (row["text"], row["tags"]) == (text, tags)


def test_a_file_as_windows_saves_it(tmp_path):
    path = tmp_path / "rows.tsv"
    path.write_bytes(f"\ufeff{TAGGED} \r\n\r\n{TAGGED}\t".encode())
    assert read_rows(path).rows == read_rows(str(path)).rows == [ROW, ROW]


def test_malformed_rows_are_counted():
    reading = read_rows(
        [
            "no formula here",
            TAGGED,
            TAGGED.replace("LOC#4", "LOC#6"),
            "",
            TAGGED.replace(":= ", ""),
            TAGGED.replace("wet/JJ", "wet"),
        ]
    )
    assert reading.rows == [ROW]
    assert reading.malformed == {
        1: "expected a sentence, one tab and a formula",
        3: "LOC#6 is no word of the sentence",
        5: "expected ':='",
        6: "a word has no tag",
    }
    assert reading.report() == "read 1 of 5 rows; malformed: lines 1, 3, 5, 6"


@pytest.mark.parametrize("name", ["train_10k", "train_20k_plain", "test_closed", "test_open"])
def test_published_formulas_print_as_they_are_written(public_data, name):
    lines = (public_data / "dket" / f"{name}.tsv").read_text(encoding="utf-8").splitlines()[::10]
    reading = read_rows(lines)
    assert len(reading.rows) == len(lines)
    for row in reading.rows:
        assert dket.render(dket.parse(row["formula"])) == row["formula"]


def test_the_tagged_and_the_plain_file_agree(public_data):
    tagged, plain = (
        read_rows((public_data / name).read_text(encoding="utf-8").splitlines()[:500]).rows
        for name in reversed(SPLITS["dket"]["train"].stand_ins)
    )
    assert [row | {"tags": ""} for row in tagged] == plain
