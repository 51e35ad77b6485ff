"""Where a run gets examples beyond its training rows."""

from collections.abc import Iterator, Sequence
from random import Random

from nl2fol.corpora.atomic import splits
from nl2fol.corpora.atomic.rules import rule_maker
from nl2fol.corpora.atomic.variation import Recombiner
from nl2fol.corpora.configs import Config, Row
from nl2fol.logic.formula import Formula
from nl2fol.training.examples import Pair, Variation


def variation_for(kind: str, config: Config, rows: Sequence[Row]) -> Variation | None:
    if kind == "generate" and "rules" in config.task:
        return _generated_rules(config, rows)
    return None


def _generated_rules(config: Config, rows: Sequence[Row]) -> Variation:
    sound = config.task == "sound-rules"
    train, *others = [splits.statements(split.file) for split in config.splits.values() if split.file]
    relations = {row["relation"] for row in rows}
    draw = Recombiner(
        [each for each in train if each.relation in relations],
        held_out=(each for split in others for each in split),
        blanks=sound,
    )
    label = rule_maker("sound" if sound else "thesis", quantifiers=not config.task.endswith("noquant"))

    def pairs(random: Random) -> Iterator[Pair]:
        while True:
            statements = [draw(random) for _ in range(128)]
            for statement, rule in zip(statements, label(statements), strict=True):
                if isinstance(rule, Formula):
                    yield f"{statement.event}\t{statement.relation}\t{statement.inference}", rule

    return pairs
