"""A file's bytes as lines of text."""

import codecs
import io
import sys
from collections.abc import Iterator
from os import PathLike
from pathlib import Path

from nl2fol.documents.conversion import converted, needs_conversion

MAX_LINE = 1 << 24  # characters; a file with no line ends must not fill the memory

_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_OTHER_DOCUMENTS = (".doc", ".odt", ".rtf", ".pages")


def file_name(path: str | PathLike[str]) -> str:
    return "standard input" if path == "-" else str(path)


def file_lines(path: str | PathLike[str], encoding: str = "utf-8") -> Iterator[str]:
    """Every line of a file, or of standard input for `-`, without its line end or a byte-order mark."""
    if Path(path).suffix.lower() in _WORKBOOKS:
        raise ValueError(f"{path} is a workbook; save its sheet as CSV (UTF-8)")
    if Path(path).suffix.lower() in _OTHER_DOCUMENTS:
        raise ValueError(f"{path} is in a format that is not read; save it as .docx or as text")
    if needs_conversion(path):
        yield from converted(path, encoding).splitlines()
        return
    with sys.stdin.buffer if path == "-" else Path(path).open("rb") as binary:
        text = io.TextIOWrapper(binary, encoding)
        try:
            while line := text.readline(MAX_LINE + 1):
                if "\0" in line:
                    raise UnicodeError
                if len(line := line.removesuffix("\n")) > MAX_LINE:
                    raise ValueError(
                        f"{file_name(path)} has a line past the limit of {MAX_LINE:,} characters"
                    )
                yield line.removeprefix("\ufeff")  # on any line, since files get joined with `cat`
        except UnicodeError:
            raise ValueError(
                f"{file_name(path)} is not {codecs.lookup(encoding).name.removesuffix('-sig')} text; "
                "name its encoding, as in --encoding cp1252 or --encoding utf-16"
            ) from None
