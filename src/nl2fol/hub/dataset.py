"""The data set's builder, which the loading script in hub_scripts/ subclasses."""

from collections.abc import Iterator
from typing import Any

import datasets

from nl2fol.corpora.configs import CONFIGS, Row
from nl2fol.machine import Unavailable

VERSION = "1.0.0"


class Builder(datasets.GeneratorBasedBuilder):
    BUILDER_CONFIGS = [  # noqa: RUF012
        datasets.BuilderConfig(name, VERSION, description=config.summary) for name, config in CONFIGS.items()
    ]
    DEFAULT_CONFIG_NAME = "atomic"

    def _info(self) -> datasets.DatasetInfo:
        config = CONFIGS[self.config.name]
        return datasets.DatasetInfo(
            description=f"{config.summary}; {config.credit}.",
            features=datasets.Features({column: datasets.Value("string") for column in config.columns}),
            supervised_keys=("text", "formula") if config.task else None,
        )

    def _split_generators(self, dl_manager: Any) -> list[datasets.SplitGenerator]:
        splits = CONFIGS[self.config.name].available_splits()
        return [datasets.SplitGenerator(split, {"split": split}) for split in splits]

    def _generate_examples(self, split: str) -> Iterator[tuple[int, Row]]:
        key = None
        for key, row in enumerate(CONFIGS[self.config.name].splits[split].rows()):
            yield key, row
        if key is None:  # datasets would write the split, and then fail to load it
            raise Unavailable(f"the {split} file gives no rows")
