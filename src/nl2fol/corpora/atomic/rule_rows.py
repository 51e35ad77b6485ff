"""ATOMIC's and ATOMIC-2020's own splits, as statements and as rows of the data set."""

import logging
from collections.abc import Iterator

from nl2fol.atomic.rules import STYLES, rule_maker
from nl2fol.atomic.statement import Statement
from nl2fol.atomic.statement_files import open_statements
from nl2fol.downloads import Download, PublicFile
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import Formula
from nl2fol.logic.notations import render

_ARCHIVE = Download(
    (
        "https://maartensap.com/atomic/data/atomic_data.tgz",
        "https://storage.googleapis.com/ai2-mosaic/public/atomic/v1.0/atomic_data.tgz",
    ),
    "f22779944e6613044d530875dd9592a333be2e3cb83d25493b36bba7c59b2ba9",
)
_ARCHIVE_2020 = Download(
    ("https://ai2-atomic.s3-us-west-2.amazonaws.com/data/atomic2020_data-feb2021.zip",),
    "47c5f362ab4a3ea58c4962eebfdfd1c5420d3780e74cd3fe09efeef64f941c2b",
)
ATOMIC = {
    "train": PublicFile(
        ("atomic/v4_atomic_trn.csv", "atomic/train_sample.tsv"), _ARCHIVE, "v4_atomic_trn.csv"
    ),
    "validation": PublicFile(("atomic/v4_atomic_dev.csv",), _ARCHIVE, "v4_atomic_dev.csv"),
    "test": PublicFile(("atomic/v4_atomic_tst.csv",), _ARCHIVE, "v4_atomic_tst.csv"),
}
ATOMIC_2020 = {
    split: PublicFile((f"atomic2020/{name}",), _ARCHIVE_2020, name)
    for split, name in (("train", "train.tsv"), ("validation", "dev.tsv"), ("test", "test.tsv"))
}
COLUMNS = ("text", "formula", "event", "relation", "inference")

_log = logging.getLogger(__name__)


def statements(file: PublicFile) -> list[Statement]:
    """The file's statements. Lines that cannot be read are left out, with a warning."""
    reader, lines = open_statements(file.lines())
    entries = [(number, entry) for number, line in lines for entry in reader(line)]
    if failures := [f"line {number}: {entry}" for number, entry in entries if isinstance(entry, ValueError)]:
        _log.warning("%s: left out %d unreadable, first at %s", file.path(), len(failures), failures[0])
    return [entry for _, entry in entries if isinstance(entry, Statement)]


def rows(
    file: PublicFile, style: str, relations: tuple[str, ...] | None = None, quantifiers: bool = True
) -> Iterator[dict[str, str]]:
    """A row for each statement that gets a rule."""
    chosen = [each for each in statements(file) if relations is None or each.relation in relations]
    for each, rule in zip(chosen, rule_maker(style, quantifiers=quantifiers)(chosen), strict=True):
        if not isinstance(rule, Formula):
            continue
        try:
            values = (each.text, render(rule, STYLES[style]), each.event, each.relation, each.inference)
        except Inexpressible as error:
            _log.warning("%s: left out %r: %s", file.path(), each.text, error)
        else:
            yield dict(zip(COLUMNS, values, strict=True))
