import io
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from nl2fol.cli import main


@pytest.fixture(scope="session")
def public_data():
    folder = os.environ.get("NL2FOL_DATA")
    if not folder:
        pytest.skip("needs the public data: set NL2FOL_DATA")
    return Path(folder)


@pytest.fixture(scope="session")
def tagger_data():
    import nltk

    try:
        nltk.data.find("taggers/averaged_perceptron_tagger_eng/")
    except LookupError:
        pytest.skip("needs NLTK's tagger: set NLTK_DATA")


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run a command in this process."""

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        captured = capsys.readouterr()
        return SimpleNamespace(status=status, out=captured.out, err=captured.err)

    return run
