"""What `prove` and `check` share: their options, reading their input, and writing a verdict."""

import argparse
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from nl2fol.cli.streams import add_either, add_input, add_paragraphs, formula_input, output, progress
from nl2fol.cli.vocabularies import add_vocabulary, tell_of
from nl2fol.documents import FORMULA_COLUMNS, SENTENCE_COLUMNS, InputFile, Row, Sentence
from nl2fol.documents.lines import file_name
from nl2fol.documents.lists import DASH
from nl2fol.documents.sources import file_sentences
from nl2fol.logic.notations import NOTATIONS
from nl2fol.questions.asking import answer, formula_notation
from nl2fol.questions.lines import Claim, Reading, is_english, is_kept_whole, with_vocabulary
from nl2fol.questions.problems import ENGLISH, STYLE, Given, read
from nl2fol.questions.reports import as_json, as_text, from_several_files
from nl2fol.reasoning.admission import sentence
from nl2fol.reasoning.deadline import DEFAULT_TIMEOUT
from nl2fol.reasoning.verdict import Verdict


def add_options(parser: argparse.ArgumentParser, holding: str) -> None:
    add_input(parser, holding)
    add_paragraphs(parser)
    add_either(parser)
    add_vocabulary(parser)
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
        self.model = with_vocabulary(args.model, args.vocabulary, args.encoding)
        self._malformed: list[str] = []
        self._advised = False

    def sentences(self) -> list[Sentence]:
        if not self._args.input and sys.stdin.isatty():
            raise ValueError("no input: give it with -i FILE, or through a pipe")
        return [each for path in self._args.input or ["-"] for each in self._sentences(path)]

    def _sentences(self, path: str) -> Iterator[Sentence]:
        args, name = self._args, file_name(path)
        found: Iterable[tuple[Row | None, Sentence]]
        if args.notation == ENGLISH:
            file, style = InputFile(path, args.encoding), replace(STYLE, paragraphs=args.paragraphs)
            _, found = file_sentences(file, args.column, (*FORMULA_COLUMNS, *SENTENCE_COLUMNS), style)
        else:
            rows = formula_input((), path, args.encoding, args.column)
            found = ((row, Sentence(row.cells[0], name, row.line)) for row in rows)
        for row, each in found:
            if row and row.fault:
                raise ValueError(f"{each.place(bool(args.input[1:]))}: {row.fault}")
            yield each

    def answer(
        self, given: Sequence[Sentence], conclusion: str | None = None, assume: bool = False
    ) -> Verdict:
        """Write whether the conclusion follows or, without one, whether the sentences are consistent."""
        args, several = self._args, from_several_files(given)
        [problem] = read([Given(given, conclusion)], args.notation, self.model, args.either)
        self.tell_of([*problem.premises, problem.conclusion])
        for each, claim in zip(given, problem.premises, strict=True):
            if isinstance(claim, Reading) and claim.error == DASH and is_kept_whole(each.text):
                raise ValueError(f"{each.place(several)}: {DASH}")
        premises = [
            self._parsed(each.place(several), claim)
            for each, claim in zip(given, progress(problem.premises, "formulas"), strict=True)
        ]
        goal = None if problem.conclusion is None else self._parsed("the conclusion", problem.conclusion)
        if self._malformed:  # a slip that its writer can mend, unlike a refused sentence
            more = f" and {len(self._malformed) - 1:,} more" if len(self._malformed) > 1 else ""
            found = Verdict("untranslated", reason=f"{self._malformed[0]}{more} could not be read")
        else:
            found = answer(
                replace(problem, premises=premises, conclusion=goal), args.notation, args.timeout, assume
            )
        with output(None) as out:
            print(as_json(found, given) if args.json else as_text(found, given, premises, goal), file=out)
        return found

    def tell_of(self, claims: Iterable[Claim | None] = ()) -> None:
        if vocabulary := getattr(self.model, "vocabulary", None):
            tell_of(
                vocabulary, (name for each in claims if isinstance(each, Reading) for name in each.new_names)
            )
            if vocabulary.unused:
                print(f"{vocabulary.unused:,} of the ontology's axioms cannot be used", file=sys.stderr)

    def _parsed(self, place: str, claim: Claim) -> Claim:
        if isinstance(claim, Reading):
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
