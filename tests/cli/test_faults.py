"""Whole processes that are interrupted, or whose output fails."""

import os
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals, limits and devices")

# Two workers on any machine, and Ctrl-C heard even where the tests run in the background.
MAIN = """
import signal, sys, nl2fol.machine, nl2fol.cli
signal.signal(signal.SIGINT, signal.default_int_handler)
nl2fol.machine.cores = lambda: 2
{}
sys.exit(nl2fol.cli.main())
"""
COMMANDS = {
    "convert": (["convert", "--to", "tptp"], b"Cat(tom)\n", b"Cat(\n"),
    "rules": (["rules", "--to", "tptp"], b"PersonX rows, xWant, to rest\n", b"PersonX rows\n"),
    "translate": (["translate", "-m", "definitions"], b"Bees make honey.\n", b"Most bees fly.\n"),
}


def start(*arguments, prelude="", **options):
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-c", MAIN.format(prelude), *map(str, arguments)]
    return subprocess.Popen(command, start_new_session=True, **(streams | options))


def midway(name, target):
    """A command that has written results, and waits for more input."""
    arguments, good, bad = COMMANDS[name]
    process = start(*arguments, "-o", target)
    process.stdin.write(bad + good * 9000)
    process.stdin.flush()
    assert process.stderr.readline().startswith(b"line 1: ")
    return process


@pytest.mark.parametrize("name", COMMANDS)
def test_ctrl_c_keeps_the_old_file(tmp_path, name):
    (target := tmp_path / "out").write_text("old")
    with midway(name, target) as process:
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(60) == 130
        assert b"Traceback" not in process.stderr.read()
    assert (list(tmp_path.iterdir()), target.read_text()) == ([target], "old")


def test_workers_end_with_a_killed_command(tmp_path):
    with midway("convert", tmp_path / "out") as process:
        process.kill()
        process.communicate(timeout=60)  # returns only when every worker has closed the pipes
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("name", COMMANDS)
def test_a_closed_pipe(tmp_path, name):
    arguments, good, _ = COMMANDS[name]
    (tmp_path / "in").write_bytes(good * 9000)
    with (tmp_path / "in").open("rb") as source, start(*arguments, stdin=source) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait(60)) == (b"", 141)


@pytest.mark.parametrize("lines", [1, 4000])
def test_a_full_disk_under_standard_output(lines):
    with Path("/dev/full").open("wb") as full, start("convert", "--to", "tptp", stdout=full) as process:
        _, err = process.communicate(b"Cat(tom)\n" * lines, 60)
    assert (process.returncode, err) == (2, b"nl2fol convert: standard output: No space left on device\n")


def test_a_file_that_cannot_grow_keeps_the_old_one(tmp_path):
    (target := tmp_path / "out").write_text("old")
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))"
    with start("convert", "--to", "tptp", "-o", target, prelude=limit) as process:
        _, err = process.communicate(b"Cat(tom)\n" * 500, 60)
    assert (process.returncode, err.decode()) == (2, f"nl2fol convert: {target}: File too large\n")
    assert (list(tmp_path.iterdir()), target.read_text()) == ([target], "old")


def test_two_processes_fill_one_cache(tmp_path):
    arguments = ["translate", "-m", "definitions", "Bees make honey."]
    processes = [start(*arguments, env={**os.environ, "HF_HOME": str(tmp_path)}) for _ in range(2)]
    assert [each.communicate(timeout=120) for each in processes] == [
        ("Bee ⊑ ∃make.Honey\n".encode(), b"")
    ] * 2
    assert len(list(tmp_path.rglob("model.bin"))) == 1
    assert not list(tmp_path.rglob("*.part"))


def test_a_terminal_shows_progress(tmp_path):
    import pty
    import termios

    (tmp_path / "in").write_bytes(b"Bees make honey.\n" * 30)
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    at_once = "import tqdm; bar = tqdm.tqdm; tqdm.tqdm = lambda *a, **k: bar(*a, **k | {'delay': 0})"
    arguments = ["translate", "-m", "definitions", "-i", tmp_path / "in"]
    with start(*arguments, prelude=at_once, stderr=terminal) as process:
        assert process.communicate(timeout=120)[0].decode() == "Bee ⊑ ∃make.Honey\n" * 30
    assert select.select([screen], [], [], 10)[0]
    assert b"0/30" in os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
