import re
import shlex
from pathlib import Path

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
            Path(*arguments).write_text(shown, encoding="utf-8")
        else:
            result = cli(*arguments)
            assert (result.status, result.out) == (0, shown)


def test_the_python_example_prints_its_comment(capsys):
    example = blocks("python")[1]
    exec(example)
    assert capsys.readouterr().out == example.rpartition("# ")[2]
