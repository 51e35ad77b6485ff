import re
import shlex
from ast import literal_eval
from pathlib import Path

from nl2fol.corpora.configs import CONFIGS
from tests.hub.test_preparation import python

README = (Path(__file__).parents[1] / "README.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(f"```{language}\n(.*?)```", README, re.DOTALL)


def test_each_command_prints_what_the_readme_shows(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", "".join(blocks("console")), re.MULTILINE)
    assert len(examples) > 5
    for command, shown in examples:
        program, *arguments = shlex.split(command)
        if program == "cat":
            Path(*arguments).parent.mkdir(exist_ok=True)
            Path(*arguments).write_text(shown, encoding="utf-8")
        else:
            result = cli(*arguments)
            assert (result.status, result.out) == (0, shown)


def test_the_example_policy_is_the_one_that_is_shown():
    for path in (Path(__file__).parents[1] / "examples").iterdir():
        assert f"$ cat examples/{path.name}\n{path.read_text('utf-8')}$" in README


def test_the_python_example_prints_its_comment(capsys):
    example = blocks("python")[1]
    exec(example)
    assert capsys.readouterr().out == example.rpartition("# ")[2]


def test_the_hugging_face_calls_feed_each_other(public_data, tagger_data, tmp_path):
    rows = CONFIGS["atomic_noquant"].splits["test"].file.path()
    sample = tmp_path / "data" / rows.relative_to(public_data)  # more rows would only cost time
    sample.parent.mkdir(parents=True)
    sample.write_bytes(b"".join(rows.read_bytes().splitlines(keepends=True)[::20]))
    (command,) = [block for block in blocks("sh") if block.startswith("nl2fol prepare")]
    assert python(tmp_path, "-m", *shlex.split(command, comments=True)).returncode == 0
    done = python(tmp_path, "-c", blocks("python")[0])
    assert done.returncode == 0, done.stderr
    assert literal_eval(done.stdout)["fa"] >= 0.95
