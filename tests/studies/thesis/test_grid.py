import json

import pytest

from nl2fol.studies.thesis import grid
from nl2fol.studies.thesis.cell_results import OURS, read_results
from nl2fol.studies.thesis.comparison import interval, tables
from nl2fol.studies.thesis.grid import Cell, cells


def test_the_grid_has_the_thesiss_44_cells():
    assert len({cell.name for cell in cells("small")}) == 44


@pytest.mark.parametrize(
    ("config", "size"), [("atomic_persona", "2k"), ("atomic_persona", "all"), ("dket", "20k")]
)
def test_no_sentence_is_both_trained_and_tested_on(public_data, tagger_data, config, size):
    train, spare, test = Cell("small", config, size).split(seed=0)
    assert {row["text"] for row in train + spare}.isdisjoint(row["text"] for row in test)
    assert 0 < len(test) <= 30_000
    assert len(train) == {"2k": 2000, "20k": 20_000, "all": round(0.85 * len(train + test))}[size]


def test_a_cell_is_run_recorded_and_not_run_again(public_data, tagger_data, cli, tmp_path, monkeypatch):
    rows = grid._rows("atomic_persona", 0)[:2100]
    monkeypatch.setattr(grid, "_rows", lambda config, seed: rows)
    monkeypatch.setattr(grid, "_length", lambda cell: {"steps": 150, "batch_size": 32, "warmup_steps": 5})
    command = ("reproduce", "--config", "atomic_persona", "--size", "2k", "--json", "-o", tmp_path)
    result = json.loads(cli(*command).out)
    assert (result["train_rows"], result["test_rows"], result["seed"]) == (2000, 100, 0)
    assert 0.3 < result["fa"] < result["ta"] < 1
    again = cli(*command)
    assert (json.loads(again.out), again.err) == (result, "")
    assert json.loads(cli(*command, "--report").out) == result
    assert "holds its result for seed 0" in cli(*command, "--seed", "1").err


def test_wilsons_interval():
    assert interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(1, 10) == pytest.approx((0.7225, 1), abs=1e-4)


def test_a_cell_with_no_record_has_no_figure():
    result = {"fa": 0.5, "ed": 1.0, "ta": 0.9, "train_rows": 5000, "test_rows": 100}
    lines = tables({Cell("small", "atomic", "5k"): result}).splitlines()
    assert lines[4] == "| 2k |  | not run |  | not run | 0 / 4.51 / 82.6 |"
    assert (
        lines[5]
        == "| 5k | 5,000 / 100 | **50.00** (40.38–59.62) | 1.000 / 90.00 | not run | 4.82 / 2.31 / 91.1 |"
    )


def test_the_docs_hold_the_report_of_the_recorded_results(cli, tmp_path, monkeypatch, pytestconfig):
    monkeypatch.chdir(tmp_path)
    report = cli("reproduce", "--report", "--plot", "curves.png").out
    assert report.count("**") // 2 >= len(read_results(OURS)) > 0
    assert report in (pytestconfig.rootpath / "docs" / "reproduction.md").read_text(encoding="utf-8")
    assert (tmp_path / "curves.png").read_bytes().startswith(b"\x89PNG")


def test_a_result_of_a_later_format_is_refused(tmp_path):
    (tmp_path / "small-dket-2k.json").write_text('{"format": 99}')
    with pytest.raises(ValueError, match="needs a newer nl2fol"):
        read_results(tmp_path)


def test_the_report_of_a_folder_can_be_appended_to_the_recorded_results(cli, tmp_path):
    ours = read_results(OURS)
    again, new = Cell("small", "dket", "2k"), Cell("thesis", "atomic_event", "all")
    added = {cell: ours[again] | vars(cell) | {"fa": 0.25} for cell in (again, new)}
    for cell, result in added.items():
        (tmp_path / f"{cell.name}.json").write_text(json.dumps(result, indent=1))
    lines = tmp_path / "recorded.jsonl"
    lines.write_text(OURS.read_text() + cli("reproduce", "--report", "--json", "-o", tmp_path).out)
    assert read_results(lines) == ours | added
    lines.write_text('\n{"format": 1}\n')
    with pytest.raises(ValueError, match="line 2 is not a result"):
        read_results(lines)
