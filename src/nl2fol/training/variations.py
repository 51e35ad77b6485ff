"""Where a run gets examples beyond its training rows."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import attrgetter
from random import Random
from typing import TypeVar

from nl2fol.atomic.rules import rule_maker
from nl2fol.atomic.statement import Statement
from nl2fol.corpora import definitions
from nl2fol.corpora.atomic import crossing, new_statements, rule_rows
from nl2fol.corpora.atomic.new_statements_2020 import Recombiner2020
from nl2fol.corpora.configs import Config, Row
from nl2fol.corpora.dket import new_definitions as dket
from nl2fol.logic.description import Axiom
from nl2fol.logic.formula import Formula
from nl2fol.training.examples import Pair, Variation
from nl2fol.training.recipes import Recipe

Sentence = TypeVar("Sentence")
_SHARE_TO_REFUSE = 0.06


def variation_for(
    recipe: Recipe, config: Config, rows: Sequence[Row], formulas: Sequence[Formula], tags: Mapping[str, str]
) -> Variation | None:
    """None where the recipe asks for none, or where the config's rows cannot be recombined."""
    if recipe.variation == "generate":
        if config.task == "definitions":
            return _generated_definitions
        if "rules" not in config.task:
            raise ValueError(f"the config {recipe.config} has no generator; use --variation recombine")
        if recipe.rows:
            raise ValueError("--variation generate draws on the whole training split; leave out --rows")
        return _generated_rules(config, {row["relation"] for row in rows})
    if recipe.variation == "recombine" and config.task.startswith("thesis-rules"):
        statements = [Statement(row["event"], row["relation"], row["inference"]) for row in rows]
        return _endless(crossing.Crosser(list(zip(statements, formulas, strict=True))), attrgetter("line"))
    if recipe.variation == "recombine" and tags:
        pairs = zip(rows, formulas, strict=True)
        axioms = [(tuple(row["text"].split()), axiom) for row, axiom in pairs if isinstance(axiom, Axiom)]
        return _endless(dket.Recombiner(axioms, tags), " ".join)
    return None


def _endless(
    draw: Callable[[Random], tuple[Sentence, Formula]], text: Callable[[Sentence], str]
) -> Variation:
    def pairs(random: Random) -> Iterator[Pair]:
        while True:
            sentence, formula = draw(random)
            yield text(sentence), formula

    return pairs


def _generated_definitions(random: Random) -> Iterator[Pair]:
    lines = definitions.generate(sys.maxsize, random.getrandbits(64), _SHARE_TO_REFUSE)
    return ((each.text, each.formula) for each in lines)


def _generated_rules(config: Config, relations: set[str]) -> Variation:
    sound = config.task == "sound-rules"
    train, *others = [rule_rows.statements(split.file) for split in config.splits.values() if split.file]
    draw = new_statements.Recombiner(
        [each for each in train if each.relation in relations],
        held_out=(each for split in others for each in split),
        blanks=sound,
    )
    draw_2020 = Recombiner2020(draw) if sound else draw
    label = rule_maker("sound" if sound else "thesis", quantifiers=not config.task.endswith("noquant"))

    def pairs(random: Random) -> Iterator[Pair]:
        while True:
            statements = [each(random) for each in (draw, draw, draw, draw_2020) * 32]
            for statement, rule in zip(statements, label(statements), strict=True):
                if isinstance(rule, Formula):
                    yield statement.line, rule

    return pairs
