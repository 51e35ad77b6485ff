"""What `prove` and `check` share: their options, reading formulas, and writing a verdict."""

import argparse
import json
import re
import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from nl2fol.cli.streams import add_input, input_lines, output, progress
from nl2fol.logic.formula import Formula
from nl2fol.logic.notations import NOTATIONS
from nl2fol.reasoning.deadline import DEFAULT_TIMEOUT
from nl2fol.reasoning.sentences import sentence
from nl2fol.reasoning.verdict import CounterModel, Verdict
from nl2fol.tables import FORMULA_COLUMNS

Line = tuple[int, str]

_HEADINGS = {
    "true": "It follows from",
    "false": "Its negation follows from",
    "inconsistent": "These clash",
}
_NO_ENGLISH = (
    "this release has no model for general English. Write formulas and give --from unicode, or "
    "translate first: nl2fol translate -m definitions -i FILE -o axioms.txt, then give --from dl"
)
_WORDS = re.compile(r"[\w,.'’-]++(?: ++[\w,.'’-]++)++[?!]?")
_SHOWN = 40  # things, and facts, of a counter-model in text


def add_options(parser: argparse.ArgumentParser, holding: str) -> None:
    add_input(parser, holding)
    parser.add_argument(
        "--from",
        dest="notation",
        choices=("english", *NOTATIONS),
        default="unicode",
        metavar="NOTATION",
        help=f"{', '.join(NOTATIONS)} (default: unicode)",
    )
    parser.add_argument(
        "--timeout",
        type=seconds,
        default=DEFAULT_TIMEOUT,
        metavar="SECONDS",
        help="for each problem (default: %(default)g)",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object for each problem")


def seconds(text: str) -> float:
    if not float(text) > 0:
        raise argparse.ArgumentTypeError("the time limit must be more than 0")
    return float(text)


class Reader:
    """Reads formulas, and names on standard error each one that it cannot read."""

    def __init__(self, notation: str) -> None:
        if notation == "english":
            raise ValueError(_NO_ENGLISH)
        self._notation = notation
        self._unread: list[str] = []
        self._advised = False

    @property
    def status(self) -> int:
        return 1 if self._unread else 0

    def file(self, path: str | None, encoding: str, column: str | None) -> tuple[list[Line], list[Formula]]:
        if not path and sys.stdin.isatty():
            raise ValueError("no input: give it with -i FILE, or through a pipe")
        lines = list(input_lines((), path, encoding, column, FORMULA_COLUMNS))
        formulas = [self.formula(f"line {number}", text) for number, text in progress(lines, "formulas")]
        return lines, [formula for formula in formulas if formula is not None]

    def formula(self, place: str, text: str) -> Formula | None:
        try:
            return sentence(text, self._notation)
        except ValueError as error:
            self.report(place, error, [text])
            return None

    def report(self, place: str, cause: object, texts: Iterable[str]) -> None:
        """The first time that one of the texts seems to be in another notation, also say how to go on."""
        self._unread.append(place)
        print(f"{place}: {cause}", file=sys.stderr)
        for text in texts:
            if not self._advised and (advice := _advice(text, self._notation)):
                self._advised = True
                print(advice, file=sys.stderr)

    def refusal(self) -> Verdict:
        """With a formula missing, any answer could be wrong."""
        more = f" and {len(self._unread) - 1:,} more" if len(self._unread) > 1 else ""
        return Verdict("untranslated", reason=f"{self._unread[0]}{more} could not be read")


def _advice(text: str, notation: str) -> str | None:
    fitting = [each for each in NOTATIONS if _reads(text, each)]
    if fitting and notation not in fitting:
        return (
            f"This is in the {fitting[0]} notation: give --from {fitting[0]}. "
            "To mix notations, first rewrite them with nl2fol convert --to unicode."
        )
    return (
        f"This looks like English, and {_NO_ENGLISH}"
        if not fitting and _WORDS.fullmatch(text.strip())
        else None
    )


def _reads(text: str, notation: str) -> bool:
    try:
        sentence(text, notation)
    except ValueError:
        return False
    return True


def write(verdict: Verdict, lines: Sequence[Line], in_json: bool) -> None:
    with output(None) as out:
        print(as_json(verdict, [n for n, _ in lines]) if in_json else _as_text(verdict, lines), file=out)


def as_json(verdict: Verdict, numbers: Sequence[int] | None = None, **first: Any) -> str:
    """`numbers` are the lines that the premises stand on; by default they count from 1."""
    model = verdict.counter_model
    fields = {
        "label": verdict.label,
        "used": [numbers[position] if numbers else position + 1 for position in verdict.used],
        "minimal": verdict.minimal,
        "counter_model": model and {"things": model.things, "facts": list(map(str, model.facts))},
        "reason": verdict.reason,
    }
    # A name can hold half a surrogate pair, which UTF-8 cannot write and JSON escapes as Python does.
    return json.dumps(first | fields, ensure_ascii=False).encode(errors="backslashreplace").decode()


def _as_text(verdict: Verdict, premises: Sequence[Line]) -> str:
    lines: list[str] = [verdict.label]
    if verdict.used:
        lines.append(_HEADINGS[verdict.label] + (":" if verdict.minimal else " (some may not be needed):"))
        lines += [f"  line {premises[i][0]}: {premises[i][1].strip()}" for i in verdict.used]
    elif verdict.label in _HEADINGS:
        lines.append(f"{_HEADINGS[verdict.label]} logic alone.")
    if verdict.counter_model:
        lines.append("The premises hold and the conclusion fails in this world, where all else is false:")
        lines += [f"  {line}" for line in _abridged(verdict.counter_model)]
    if verdict.reason:
        lines.append(verdict.reason)
    return "\n".join(lines)


def _abridged(model: CounterModel) -> list[str]:
    part = replace(model, things=model.things[:_SHOWN], facts=model.facts[:_SHOWN])
    rest = f"and more: --json lists all {len(model.things):,} things and {len(model.facts):,} facts"
    return str(part).splitlines() + ([] if part == model else [rest])
