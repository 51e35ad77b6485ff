"""A whole file of statements to rules, on every core."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from typing import Any

from nl2fol.atomic.rules import rule_maker
from nl2fol.atomic.statement import Statement
from nl2fol.atomic.statement_files import LineReader, open_statements
from nl2fol.atomic.style import Dropped
from nl2fol.documents.cells import Line
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import Formula
from nl2fol.logic.notations import NOTATIONS, open_theory, render
from nl2fol.logic.notations.theory import DraftedTheory
from nl2fol.machine import batched, in_parallel

_LINES_A_BATCH = 1000


@dataclass(frozen=True)
class Labelling:
    style: str
    tagger: str
    quantifiers: bool
    to: str
    as_json: bool

    @property
    def line_by_line(self) -> bool:
        """Whether each rule's text stands alone. An export's rules share one table of symbols."""
        return self.as_json or self.to in NOTATIONS


@dataclass
class Batch:
    lines: list[str] = field(default_factory=list)
    """Finished output, where the labelling is line by line."""
    drafts: list[Any] = field(default_factory=list)
    """What is left for one theory to enter, where the format has drafts."""
    rules: list[tuple[int, Formula, str]] = field(default_factory=list)
    """Otherwise each rule, with its line number and its statement."""
    failures: list[tuple[int, str]] = field(default_factory=list)
    dropped: Counter[str] = field(default_factory=Counter)


def label_file(lines: Iterable[str], labelling: Labelling) -> Iterator[Batch]:
    reader, rest = open_statements(lines)
    batches = batched(rest, _LINES_A_BATCH)
    if (first := next(batches, None)) is None:
        raise ValueError("the input holds no statements")
    return in_parallel(partial(_label, reader, labelling), chain([first], batches))


def _label(reader: LineReader, labelling: Labelling, lines: list[Line]) -> Batch:
    batch = Batch()
    numbers, statements = [], []
    for number, line in lines:
        for entry in reader(line):
            if isinstance(entry, Statement):
                numbers.append(number)
                statements.append(entry)
            else:
                batch.failures.append((number, str(entry)))
    rules = rule_maker(labelling.style, labelling.tagger, labelling.quantifiers)(statements)
    theory = None if labelling.line_by_line else open_theory(labelling.to)
    for number, statement, rule in zip(numbers, statements, rules, strict=True):
        if isinstance(rule, Dropped):
            batch.dropped[str(rule)] += 1
            continue
        try:
            if theory is None:
                batch.lines.append(_line(statement, render(rule, labelling.to), labelling.as_json))
            elif isinstance(theory, DraftedTheory):
                batch.drafts.append(theory.draft(rule, _source(statement)))
            else:
                batch.rules.append((number, rule, _source(statement)))
        except Inexpressible as error:
            batch.failures.append((number, str(error)))
    return batch


def _source(statement: Statement) -> str:
    return f"{statement.event}, {statement.relation}, {statement.inference}"


def _line(statement: Statement, formula: str, as_json: bool) -> str:
    if not as_json:
        return formula + "\n"
    fields = {"event": statement.event, "relation": statement.relation, "inference": statement.inference}
    return json.dumps({**fields, "formula": formula}, ensure_ascii=False) + "\n"
