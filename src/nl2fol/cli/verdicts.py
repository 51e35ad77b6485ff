"""What `prove` and `check` share: their options, reading their input, and writing a verdict."""

import argparse
import json
import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from nl2fol.cli.streams import add_input, input_lines, output, progress
from nl2fol.logic.notations import NOTATIONS
from nl2fol.proofs.questions import ENGLISH, Answer, answer, formula_notation, read
from nl2fol.proofs.sentences import Claim, Sentence, is_english, without_list_marks
from nl2fol.reasoning.deadline import DEFAULT_TIMEOUT
from nl2fol.reasoning.sentences import sentence
from nl2fol.reasoning.verdict import CounterModel
from nl2fol.tables import FORMULA_COLUMNS, SENTENCE_COLUMNS
from nl2fol.tables.lines import file_name

Line = tuple[int, str]

_HEADINGS = {
    "true": "It follows from",
    "false": "Its negation follows from",
    "inconsistent": "These clash",
}
_SHOWN = 40  # things, and facts, of a counter-model in text


def add_options(parser: argparse.ArgumentParser, holding: str) -> None:
    add_input(parser, holding)
    parser.add_argument(
        "--from",
        dest="notation",
        choices=(ENGLISH, *NOTATIONS),
        default=ENGLISH,
        metavar="NOTATION",
        help=f"{', '.join(NOTATIONS)}, or english (the default), in which a line may also be a formula",
    )
    parser.add_argument(
        "-m", "--model", default="english", help="a bundled name, a folder or a Hub id (default: %(default)s)"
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
    """Reads a problem, and names on standard error each line that it cannot read or translate."""

    def __init__(self, args: argparse.Namespace) -> None:
        self.status = 0
        self._args = args
        self._malformed: list[str] = []
        self._advised = False

    def lines(self) -> list[Line]:
        args = self._args
        if not args.input and sys.stdin.isatty():
            raise ValueError("no input: give it with -i FILE, or through a pipe")
        if args.notation != ENGLISH:
            return list(input_lines((), args.input, args.encoding, args.column, FORMULA_COLUMNS))
        usual = (*FORMULA_COLUMNS, *SENTENCE_COLUMNS)
        lines = list(input_lines((), args.input, args.encoding, args.column, usual))
        texts = without_list_marks(file_name(args.input or "-"), [text for _, text in lines])
        return [(number, text) for (number, _), text in zip(lines, texts, strict=True)]

    def answer(self, lines: Sequence[Line], conclusion: str | None = None) -> None:
        """Write whether the conclusion follows or, without one, whether the lines are consistent."""
        args = self._args
        places = [(f"line {number}", text) for number, text in lines]
        places += [] if conclusion is None else [("the conclusion", conclusion)]
        [claims] = read([[text for _, text in places]], args.notation, args.model)
        claims = [
            self._parsed(place, claim)
            for (place, _), claim in zip(places, progress(claims, "formulas"), strict=True)
        ]
        premises, goal = claims[: len(lines)], None if conclusion is None else claims[-1]
        if self._malformed:  # a slip that its writer can mend, unlike a refused sentence
            more = f" and {len(self._malformed) - 1:,} more" if len(self._malformed) > 1 else ""
            found = Answer("untranslated", reason=f"{self._malformed[0]}{more} could not be read")
        else:
            found = answer(premises, goal, args.notation, args.timeout)
        with output(None) as out:
            numbers = [number for number, _ in lines]
            print(as_json(found, numbers) if args.json else _as_text(found, lines, premises, goal), file=out)

    def _parsed(self, place: str, claim: Claim) -> Claim:
        if isinstance(claim, Sentence):
            if claim.error:
                self.report(place, claim.error)
            return claim
        try:
            return sentence(claim, formula_notation(self._args.notation))
        except ValueError as error:
            self._malformed.append(place)
            self.report(place, error, [str(claim)])
            return claim

    def report(self, place: str, cause: object, texts: Iterable[str] = ()) -> None:
        """The first time that one of the texts seems to be in another notation, also say how to go on."""
        self.status = 1
        print(f"{place}: {cause}", file=sys.stderr)
        for text in texts:
            if not self._advised and (advice := _advice(text, self._args.notation)):
                self._advised = True
                print(advice, file=sys.stderr)


def _advice(text: str, notation: str) -> str | None:
    fitting = [each for each in NOTATIONS if _reads(text, each)]
    if fitting and formula_notation(notation) not in fitting:
        return (
            f"This is in the {fitting[0]} notation: give --from {fitting[0]}. "
            "To mix notations, first rewrite them with nl2fol convert --to unicode."
        )
    english = not fitting and notation != ENGLISH and is_english(text)
    return "This looks like English: leave out --from." if english else None


def _reads(text: str, notation: str) -> bool:
    try:
        sentence(text, notation)
    except ValueError:
        return False
    return True


def as_json(found: Answer, numbers: Sequence[int] | None = None, **first: Any) -> str:
    """`numbers` are the lines that the premises stand on; by default they count from 1."""

    def number(position: int) -> int:
        return numbers[position] if numbers else position + 1

    model = found.counter_model
    fields = {
        "label": found.label,
        "used": list(map(number, found.used)),
        "minimal": found.minimal,
        "counter_model": model and {"things": model.things, "facts": list(map(str, model.facts))},
        "reason": found.reason,
    }
    if found.formulas or found.conclusion:
        fields |= {
            "formulas": [formula and str(formula) for formula in found.formulas],
            "conclusion": found.conclusion and str(found.conclusion),
            "untranslated": [
                {"premise": number(at), "reason": why} for at, why in found.untranslated.items()
            ],
            "meanings": list(map(str, found.meanings)),
        }
    # A name can hold half a surrogate pair, which UTF-8 cannot write and JSON escapes as Python does.
    return json.dumps(first | fields, ensure_ascii=False).encode(errors="backslashreplace").decode()


def _as_text(found: Answer, given: Sequence[Line], premises: Sequence[Claim], goal: Claim | None) -> str:
    lines: list[str] = [found.label]
    if isinstance(goal, Sentence) and goal.formula:
        lines.append(f"The conclusion reads: {goal.formula}")
    if found.used:
        lines.append(_HEADINGS[found.label] + (":" if found.minimal else " (some may not be needed):"))
        for at in found.used:
            place = f"  line {given[at][0]}: "
            lines.append(place + given[at][1].strip())
            lines += [f"{' ' * len(place)}{found.formulas[at]}"] if isinstance(premises[at], Sentence) else []
    elif found.label in _HEADINGS:
        lines.append(f"{_HEADINGS[found.label]} logic alone.")
    if found.meanings:
        lines += ["Assuming these meanings of names:", *(f"  {meaning}" for meaning in found.meanings)]
    if found.counter_model:
        lines.append("The premises hold and the conclusion fails in this world, where all else is false:")
        lines += [f"  {line}" for line in _abridged(found.counter_model)]
    if found.untranslated:
        lines += ["Not translated:", *(f"  line {given[at][0]}: {given[at][1]}" for at in found.untranslated)]
    if found.reason:
        lines.append(found.reason)
    return "\n".join(lines)


def _abridged(model: CounterModel) -> list[str]:
    part = replace(model, things=model.things[:_SHOWN], facts=model.facts[:_SHOWN])
    rest = f"and more: --json lists all {len(model.things):,} things and {len(model.facts):,} facts"
    return str(part).splitlines() + ([] if part == model else [rest])
