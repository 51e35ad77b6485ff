import pytest

from tests.training.toy import write_corpus


@pytest.fixture
def toy_data(tmp_path, monkeypatch):
    monkeypatch.setenv("NL2FOL_DATA", str(write_corpus(tmp_path / "data")))
