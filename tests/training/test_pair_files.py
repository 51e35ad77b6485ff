import json

import pytest

from nl2fol.training.pair_files import read_pairs
from tests.training.patterns import pairs, write_csv

ROWS = pairs(20)


def read(path, **options):
    reports = {}
    return read_pairs(str(path), lambda line, cause: reports.update({line: str(cause)}), **options), reports


def test_every_shape_of_file_gives_the_same_pairs(tmp_path):
    clean, _ = read(write_csv(tmp_path / "clean.csv", ROWS))
    assert [(row.text, str(row.formula)) for row in clean.rows[:1]] == ROWS[:1]
    tabs, lines = tmp_path / "sheet.tsv", tmp_path / "lines.jsonl"
    tabs.write_text(
        "My pairs\nFOL\tid\tSentence\n" + "".join(f"{formula}\t7\t{text} \n\n" for text, formula in ROWS),
        encoding="utf-8-sig",
        newline="\r\n",
    )
    lines.write_text("".join(json.dumps({"NL": text, "FOL": formula}) + "\n" for text, formula in ROWS))
    named = write_csv(tmp_path / "named.csv", ROWS, ("said", "meant"))
    others = read(tabs), read(lines), read(named, text_column="said", formula_column="meant")
    assert [(file.digest(), reports) for file, reports in others] == [(clean.digest(), {})] * 3
    with pytest.raises(ValueError, match=r"its header is 'said', 'meant'\. Name one with --text-column"):
        read(named)


def test_each_bad_row_is_named_by_its_line(tmp_path):
    bad = [
        ("It rains.", "Rain("),
        ("", "P"),
        ("It is.", ""),
        ("It sings.", "Sing(x)"),
        ("a", "b", "c"),
        ("so " * 99, "P"),
    ]
    file, reports = read(write_csv(tmp_path / "pairs.csv", [*bad, *ROWS]))
    causes = ["at column", "no sentence", "no formula", "x is free", "3 columns", "too long"]
    assert list(reports) == list(file.bad_lines) == [2, 3, 4, 5, 6, 7]
    assert all(cause in report for cause, report in zip(causes, reports.values(), strict=True))
    assert len(file.rows) == len(ROWS)


def test_a_file_in_another_notation_is_refused_with_the_cure(tmp_path):
    path = write_csv(tmp_path / "pairs.csv", [("Bees fly.", "Bee ⊑ Flyer")])
    with pytest.raises(ValueError, match="give --notation"):
        read(path)
    assert len(read(path, notation="dl")[0].rows) == 1


def test_no_sentence_is_both_trained_on_and_scored(tmp_path):
    again = [(text.upper().rstrip("."), formula) for text, formula in ROWS]
    file, _ = read(write_csv(tmp_path / "pairs.csv", ROWS + again), held_out=0.25)
    training, held_out = file.split(most=100, seed=0)
    assert (len(training), len(held_out)) == (30, 10)
    assert {row.formula for row in training}.isdisjoint(row.formula for row in held_out)
