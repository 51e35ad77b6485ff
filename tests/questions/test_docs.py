import doctest
import re
import shlex
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("name", ["documents.md", "policies.md", "reasoning.md", "spacy.md", "verifying.md"])
def test_the_examples_that_show_their_output(cli, tmp_path, monkeypatch, name):
    if name == "spacy.md":
        pytest.importorskip("spacy")
    monkeypatch.chdir(tmp_path)
    console = "".join(re.findall("```console\n(.*?)```", (DOCS / name).read_text("utf-8"), re.DOTALL))
    examples = re.findall(r"^\$ (.*)\n((?:[^$].*\n)+)", console, re.MULTILINE)
    assert examples or name == "spacy.md"
    for command, shown in examples:
        program, *arguments = shlex.split(command)
        if program == "cat":
            Path(*arguments).write_text(shown, encoding="utf-8")
        else:
            assert cli(*arguments).out == shown
    assert not doctest.testfile(str(DOCS / name), module_relative=False, encoding="utf-8").failed
