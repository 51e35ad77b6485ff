"""`nl2fol demo`."""

import argparse
import time

from nl2fol.machine import require_extra


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, help="on 127.0.0.1 (default: the first free one from 7860)")


def _port(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 1 << 16):
        raise argparse.ArgumentTypeError("a port is a number from 1 to 65535")
    return int(text)


def run(args: argparse.Namespace) -> int:
    require_extra("demo", "gradio")
    from nl2fol.apps.demo import serve

    try:
        demo = serve(args.port)
    except OSError as error:  # Gradio's own advice is for programmers
        raise OSError(f"{str(error).partition('. ')[0]}; choose a port with --port") from None
    try:
        print(f"Open {demo.local_url} in a browser. Ctrl-C stops the demo.", flush=True)
        while True:
            time.sleep(1)  # on Windows, Ctrl-C interrupts a sleep but not a wait for a lock
    finally:
        demo.close(verbose=False)
