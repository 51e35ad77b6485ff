"""The generated data as rows of the data set, in the `unicode` notation."""

from collections.abc import Callable, Iterable, Iterator

from nl2fol.logic.notations import render
from nl2fol.studies.connectives.data.entailments import PAIRS, Pair, pairs
from nl2fol.studies.connectives.data.language import SENTENCES, Language, sentences
from nl2fol.studies.connectives.data.patterns import PATTERNS, pattern_pairs
from nl2fol.studies.connectives.data.prefix import Prefix, symbol_name, to_formula

PAIR_COLUMNS = ("premise", "hypothesis", "label")


def sentence_rows(split: str) -> Iterator[dict[str, str]]:
    return ({"formula": _text(each.prefix)} for each in sentences(SENTENCES[split], split, Language()))


def assignment_rows(split: str) -> Iterator[dict[str, str]]:
    for each in sentences(SENTENCES[split], split, Language()):
        values = (f"{symbol_name(symbol)}={value:d}" for symbol, value in each.assignment)
        yield {"formula": _text(each.prefix), "assignment": " ".join(values)}


def entailment_rows(split: str) -> Iterator[dict[str, str]]:
    return _pair_rows(pairs(PAIRS[split], split, Language()))


def pattern_rows(name: str) -> Iterator[dict[str, str]]:
    return _pair_rows(pattern_pairs(name, Language()))


def _pair_rows(labelled: Iterable[Pair]) -> Iterator[dict[str, str]]:
    for premise, hypothesis, entails in labelled:
        yield dict(zip(PAIR_COLUMNS, (_text(premise), _text(hypothesis), f"{entails:d}"), strict=True))


def _text(prefix: Prefix) -> str:
    return render(to_formula(prefix))


# Each has a summary, columns, the rows of a split, and splits.
SETS: dict[str, tuple[str, tuple[str, ...], Callable[[str], Iterable[dict[str, str]]], Iterable[str]]] = {
    "sentences": ("Satisfiable propositional sentences", ("formula",), sentence_rows, SENTENCES),
    "assignments": (
        "Propositional sentences, each with an assignment that makes it true",
        ("formula", "assignment"),
        assignment_rows,
        SENTENCES,
    ),
    "entailment": ("Propositional entailment pairs, in balanced fours", PAIR_COLUMNS, entailment_rows, PAIRS),
    "patterns": ("Five patterns of inference, with distractors", PAIR_COLUMNS, pattern_rows, PATTERNS),
}
