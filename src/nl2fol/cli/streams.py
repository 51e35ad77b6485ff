"""Where commands read lines and write results, and how they name the lines that failed."""

import argparse
import codecs
import io
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO, TypeVar

from nl2fol.machine import replacing

T = TypeVar("T")


def add_encoding(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--encoding", type=_encoding, default="utf-8", help="of input files (default: utf-8)")


def add_input(parser: argparse.ArgumentParser, holding: str) -> None:
    parser.add_argument("-i", "--input", metavar="FILE", help=f"{holding}, one a line; - is standard input")
    add_encoding(parser)


def add_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", help="replaced only once complete")


def _encoding(name: str) -> str:
    try:
        "a".encode(name)  # some codecs, such as base64, are not for text
        return "utf-8-sig" if codecs.lookup(name).name == "utf-8" else name
    except LookupError:
        raise argparse.ArgumentTypeError(f"unknown encoding: {name}") from None


def file_lines(path: str, encoding: str) -> Iterator[str]:
    """Every line of a file, or of standard input for `-`, without its line end."""
    with sys.stdin.buffer if path == "-" else Path(path).open("rb") as binary:
        try:
            for line in io.TextIOWrapper(binary, encoding):
                if "\0" in line:
                    raise UnicodeError
                yield line.removesuffix("\n")
        except UnicodeError:
            raise ValueError(
                f"{'standard input' if path == '-' else path} is not {encoding.removesuffix('-sig')} text; "
                "name its encoding, as in --encoding cp1252 or --encoding utf-16"
            ) from None


def input_lines(texts: Sequence[str], path: str | None, encoding: str) -> Iterator[tuple[int, str]]:
    """The input's lines that are not blank, with their numbers."""
    lines = all_lines(texts, path, encoding)
    return ((number, line) for number, line in enumerate(lines, 1) if line.strip())


def all_lines(texts: Sequence[str], path: str | None, encoding: str) -> Iterable[str]:
    """The command's arguments, else its file, else a pipe."""
    if texts and path:
        raise ValueError("give the input as arguments or with -i, not both")
    if not texts and not path and sys.stdin.isatty():
        raise ValueError("no input: give it as arguments, with -i FILE, or through a pipe")
    return texts or file_lines(path or "-", encoding)


@contextmanager
def output(path: str | None) -> Iterator[TextIO]:
    """Standard output, or a file that replaces the old one only when the block completes."""
    if path is None or path == "-":
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        yield sys.stdout
    elif (target := Path(path)).exists() and not target.is_file():  # a device or a named pipe
        with target.open("w", encoding="utf-8") as file:
            yield file
    elif not target.parent.is_dir():
        raise ValueError(f"{path}: there is no folder {target.parent}")
    else:
        with replacing(target) as scratch, scratch.open("w", encoding="utf-8") as file:
            yield file


def progress(items: Iterable[T], unit: str) -> Iterable[T]:
    """A progress bar, where a person watches standard error and the results go elsewhere."""
    if not sys.stderr.isatty():
        return items
    from tqdm import tqdm

    return tqdm(items, unit=f" {unit}", delay=1, leave=False)


class Failures:
    """Names each line that fails on standard error, and gives the exit status."""

    def __init__(self) -> None:
        self.status = 0

    def report(self, line: int, cause: object) -> None:
        self.status = 1
        print(f"line {line}: {cause}", file=sys.stderr)
