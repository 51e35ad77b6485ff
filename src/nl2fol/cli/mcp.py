"""`nl2fol mcp`."""

import argparse
import io
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout, suppress
from threading import Lock

from nl2fol.cli import main
from nl2fol.machine import require_extra

_STREAMS = Lock()  # the process has one set, and the server calls its tools from several threads


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "A client starts this command, and talks to it over standard input and output."


def run(args: argparse.Namespace) -> int:
    require_extra("mcp", "mcp")
    from nl2fol.apps.mcp_server import server

    server(_captured).run("stdio")
    return 0


def _captured(arguments: Sequence[str], text: str) -> tuple[str, str]:
    """What a command prints for this input. It runs in this process, so that imports are paid for once."""
    given = io.TextIOWrapper(io.BytesIO(text.encode()))
    with _STREAMS, redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as faults:
        kept, sys.stdin = sys.stdin, given
        try:
            with suppress(SystemExit):  # argparse has said why
                main(arguments)
        finally:
            sys.stdin = kept
    return out.getvalue(), faults.getvalue()
