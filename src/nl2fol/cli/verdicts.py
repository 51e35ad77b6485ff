"""What `prove` and `check` share: their options, reading their input, and writing a verdict."""

import argparse
import sys
from collections.abc import Iterable, Sequence

from nl2fol.cli.paragraphs import add_paragraphs, split_paragraphs
from nl2fol.cli.streams import add_input, input_lines, input_rows, output, progress, whole_rows
from nl2fol.documents import FORMULA_COLUMNS, SENTENCE_COLUMNS
from nl2fol.documents.cells import Line
from nl2fol.documents.lines import file_name
from nl2fol.logic.notations import NOTATIONS
from nl2fol.questions.asking import ENGLISH, answer, formula_notation, read
from nl2fol.questions.lines import Claim, Sentence, is_english, without_list_marks
from nl2fol.questions.reports import as_json, as_text
from nl2fol.reasoning.admission import sentence
from nl2fol.reasoning.deadline import DEFAULT_TIMEOUT
from nl2fol.reasoning.verdict import Verdict


def add_options(parser: argparse.ArgumentParser, holding: str) -> None:
    add_input(parser, holding)
    add_paragraphs(parser)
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
        if args.paragraphs and args.notation != ENGLISH:
            raise ValueError("--paragraphs is for English; leave out --from")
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
        rows = input_rows((), args.input, args.encoding, args.column, usual)
        lines = list(whole_rows(split_paragraphs(rows, args)))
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
            found = Verdict("untranslated", reason=f"{self._malformed[0]}{more} could not be read")
        else:
            found = answer(premises, goal, args.notation, args.timeout)
        with output(None) as out:
            print(as_json(found, lines) if args.json else as_text(found, lines, premises, goal), file=out)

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
