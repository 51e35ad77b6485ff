import os

import pytest

from nl2fol.machine import Unavailable, in_parallel, replacing


def test_two_writers_of_one_file_do_not_mix(tmp_path):
    path = tmp_path / ("long" * 60)
    with replacing(path) as first:
        first.write_text("first")
        with replacing(path) as second:
            second.write_text("second")
        assert path.read_text() == "second"
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "first")


def test_an_error_names_the_file_and_not_its_scratch_copy(tmp_path):
    with pytest.raises(FileNotFoundError) as raised, replacing(tmp_path / "absent" / "out"):
        pass
    assert raised.value.filename == str(tmp_path / "absent" / "out")


def test_a_worker_that_dies(monkeypatch):
    monkeypatch.setattr("nl2fol.machine.cores", lambda: 2)
    with pytest.raises(Unavailable, match="a worker process was killed"):
        list(in_parallel(os._exit, [1] * 4))
