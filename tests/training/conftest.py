import pytest
import torch

from tests.training.toy import write_corpus


@pytest.fixture
def toy_data(tmp_path, monkeypatch):
    monkeypatch.setenv("NL2FOL_DATA", str(write_corpus(tmp_path / "data")))
    # One thread, here and in the processes that a test starts, so that sums come out the same.
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)
