"""What `prove` and `check` share: their options, reading formulas, and writing a verdict."""

import argparse
import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from nl2fol.cli.streams import Failures, add_input, output, progress
from nl2fol.logic.errors import ParseError
from nl2fol.logic.formula import Formula
from nl2fol.logic.notations import NOTATIONS
from nl2fol.reasoning.deadline import DEFAULT_TIMEOUT
from nl2fol.reasoning.sentences import sentence
from nl2fol.reasoning.verdict import Verdict

Line = tuple[int, str]

_HEADINGS = {
    "true": "It follows from",
    "false": "Its negation follows from",
    "inconsistent": "These clash",
}


def add_options(parser: argparse.ArgumentParser, holding: str) -> None:
    add_input(parser, holding)
    parser.add_argument(
        "--from", dest="notation", choices=NOTATIONS, default="unicode", help="default: unicode"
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


def read(text: str, notation: str) -> Formula:
    try:
        return sentence(text, notation)
    except ParseError as error:
        if text.replace(",", "").replace(" ", "").rstrip(".?!").isalpha():
            raise ValueError(
                f"{error}\nThis reads formulas in the {notation} notation, not English."
            ) from None
        raise


def answer(lines: Iterable[Line], ask: Callable[[list[Formula]], Verdict], args: argparse.Namespace) -> int:
    """Ask about the lines and print the verdict. With a line missing, any answer could be wrong."""
    failures = Failures()
    premises, formulas, bad = list(lines), [], []
    for number, text in progress(premises, "formulas"):
        try:
            formulas.append(read(text, args.notation))
        except ValueError as error:
            failures.report(number, error)
            bad.append(number)
    verdict = Verdict("untranslated", reason=_unread(bad)) if bad else ask(formulas)
    with output(None) as out:
        numbers = [number for number, _ in premises]
        print(as_json(verdict, numbers) if args.json else _as_text(verdict, premises), file=out)
    return failures.status


def _unread(numbers: Sequence[int]) -> str:
    more = f" and {len(numbers) - 1} more" if len(numbers) > 1 else ""
    return f"line {numbers[0]}{more} could not be read"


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
    return json.dumps(first | fields, ensure_ascii=False)


def _as_text(verdict: Verdict, premises: Sequence[Line]) -> str:
    lines: list[str] = [verdict.label]
    if verdict.used:
        lines.append(_HEADINGS[verdict.label] + (":" if verdict.minimal else " (some may not be needed):"))
        lines += [f"  line {premises[i][0]}: {premises[i][1].strip()}" for i in verdict.used]
    elif verdict.label in _HEADINGS:
        lines.append(f"{_HEADINGS[verdict.label]} logic alone.")
    if verdict.counter_model:
        lines.append("The premises hold and the conclusion fails in this world, where all else is false:")
        lines += [f"  {line}" for line in str(verdict.counter_model).splitlines()]
    if verdict.reason:
        lines.append(verdict.reason)
    return "\n".join(lines)
