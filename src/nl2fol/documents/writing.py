"""Records as CSV, TSV or JSON lines."""

import csv
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import PurePath
from types import SimpleNamespace
from typing import Any

from nl2fol.documents.cells import guarded

TABLE_FORMATS = ("csv", "tsv", "jsonl")


def table_format(path: str | None) -> str | None:
    """The format that a file's name promises, if it is a table's."""
    suffix = PurePath(path or "").suffix.lower().removeprefix(".")
    return suffix if suffix in TABLE_FORMATS else None


def table_lines(header: Sequence[str], records: Iterable[Mapping[str, Any]], to: str) -> Iterator[str]:
    """The file's text, a row at a time. No cell of CSV or TSV is one that a spreadsheet would run."""
    if to == "jsonl":
        yield from (json.dumps(record, ensure_ascii=False) + "\n" for record in records)
        return
    # `writerow` returns what `write` does, which here is the row's text.
    writer = csv.writer(SimpleNamespace(write=str), "excel" if to == "csv" else "excel-tab")
    known = frozenset(header)
    yield writer.writerow(map(_cell, header)).removesuffix("\r\n") + "\n"
    for record in records:
        if not known.issuperset(record):
            late = next(name for name in record if name not in known)
            raise ValueError(
                f"{late!r} is missing from the first rows, so it has no column; write JSON lines"
            )
        yield writer.writerow(_cell(record.get(name)) for name in header).removesuffix("\r\n") + "\n"


def _cell(value: Any) -> str:
    if value is None:
        return ""
    return guarded(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))
