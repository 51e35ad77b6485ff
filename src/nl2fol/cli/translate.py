"""`nl2fol translate`."""

import argparse
import json
from collections.abc import Iterable, Iterator
from itertools import tee

from nl2fol.checkpoints import bundled
from nl2fol.cli.formulas import add_format, write_formulas
from nl2fol.cli.streams import Failures, add_input, add_output, all_lines, input_lines, output, progress
from nl2fol.corpora.atomic.files import statement_lines
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.formula import Formula
from nl2fol.logic.notations import render
from nl2fol.translator import Translation, Translator

Numbered = Iterable[tuple[int, Translation]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("texts", nargs="*", metavar="TEXT", help="a sentence")
    add_input(parser, "sentences")
    parser.add_argument("-m", "--model", required=True, help=f"{', '.join(bundled())}, a folder or a Hub id")
    add_format(parser, "the model's own notation")
    parser.add_argument("--json", action="store_true", help="one object for each line, failures included")
    parser.add_argument("--device", choices=("cpu", "cuda"), default="cpu")
    add_output(parser)


def run(args: argparse.Namespace) -> int:
    if args.json and args.base_iri:
        raise ValueError("--base-iri is for a whole ontology; leave out --json")
    translator = Translator.from_pretrained(args.model, args.device)
    numbered = progress(_translations(translator, args), "sentences")
    failures = Failures()
    if args.json:
        with output(args.output) as file:
            file.writelines(_objects(numbered, args.to or translator.default_format, failures))
    else:
        write_formulas(_formulas(numbered, failures), args, failures, translator.default_format)
    return failures.status


def _translations(translator: Translator, args: argparse.Namespace) -> Numbered:
    source = args.texts, args.input, args.encoding
    lines, ahead = tee(
        statement_lines(all_lines(*source))
        if translator.reads_statements
        else ((number, line.strip(), None) for number, line in input_lines(*source))
    )
    found = translator.stream(text for _, text, fault in ahead if not fault)
    for number, text, fault in lines:
        yield number, Translation(text, None, 0.0, str(fault)) if fault else next(found)


def _formulas(numbered: Numbered, failures: Failures) -> Iterator[tuple[int, Formula, str]]:
    for line, translation in numbered:
        if translation.formula is None:
            failures.report(line, translation.error)
        else:
            yield line, translation.formula, translation.text


def _objects(numbered: Numbered, to: str, failures: Failures) -> Iterator[str]:
    for line, translation in numbered:
        formula, error = None, translation.error
        try:
            formula = translation.formula and render(translation.formula, to)
        except Inexpressible as inexpressible:
            error = str(inexpressible)
        if error:
            failures.report(line, error)
        confidence = round(translation.confidence, 4) if formula else 0.0
        fields = {"line": line, "text": translation.text, "formula": formula, "confidence": confidence}
        yield json.dumps({**fields, "error": error}, ensure_ascii=False) + "\n"
