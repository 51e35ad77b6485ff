"""The data set's configs: where the rows of each come from, and what a model of it translates."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from nl2fol.corpora import definitions
from nl2fol.corpora.atomic import splits as atomic
from nl2fol.corpora.dket import splits as dket
from nl2fol.corpora.dket.files import COLUMNS as _DKET_COLUMNS
from nl2fol.corpora.dket.published import CREDIT as _DKET_CREDIT
from nl2fol.corpora.downloads import PublicFile, local_folder
from nl2fol.logic.notations import render
from nl2fol.machine import Unavailable
from nl2fol.statement import CATEGORIES

Row = dict[str, str]


@dataclass(frozen=True)
class Split:
    rows: Callable[[], Iterable[Row]]
    file: PublicFile | None = None
    """None for rows that are generated."""
    remark: Callable[[], str | None] = lambda: None


@dataclass(frozen=True)
class Config:
    summary: str
    credit: str
    task: str
    """A key of `nl2fol.encoding.tasks.TASKS`."""
    columns: tuple[str, ...]
    splits: Mapping[str, Split]

    def available_splits(self) -> list[str]:
        """The splits whose files can be had. `NL2FOL_DATA` may lack some; with none, raises Unavailable."""
        names, failure = [], None
        for name, split in self.splits.items():
            try:
                if split.file:
                    split.file.path()
                names.append(name)
            except Unavailable as error:
                failure = error
                if not local_folder():
                    raise
        if failure and not names:
            raise failure
        return names

    def notes(self) -> list[str]:
        """Where the rows at hand differ from the official ones."""
        available, notes = self.available_splits(), []
        for name, split in self.splits.items():
            if name not in available:
                notes.append(f"There is no {name} split, because NL2FOL_DATA lacks its file.")
                continue
            if stand_in := split.file and split.file.stand_in():
                notes.append(f"{stand_in} stands in for the official {name} file.")
            if remark := split.remark():
                notes.append(f"The {name} file: {remark}.")
        return notes


_ATOMIC_CREDIT = "statements from ATOMIC (Sap et al. 2019, CC BY 4.0), written by crowd workers"
_ATOMIC_2020_CREDIT = "statements from ATOMIC-2020 (Hwang et al. 2021, CC BY), written by crowd workers"


def _thesis_config(category: str | None, quantifiers: bool) -> Config:
    relations = CATEGORIES[category] if category else None
    return Config(
        f"Rules in the thesis style, {'with' if quantifiers else 'without'} quantifiers, "
        f"for {', '.join(relations) if relations else 'all nine relations'}",
        _ATOMIC_CREDIT,
        "thesis-rules" if quantifiers else "thesis-rules-noquant",
        atomic.COLUMNS,
        {
            name: Split(partial(atomic.rows, file, "thesis", relations, quantifiers), file)
            for name, file in atomic.ATOMIC.items()
        },
    )


def _sound_config(summary: str, credit: str, files: Mapping[str, PublicFile]) -> Config:
    splits = {name: Split(partial(atomic.rows, file, "sound"), file) for name, file in files.items()}
    return Config(summary, credit, "sound-rules", atomic.COLUMNS, splits)


def _dket_config(name: str, summary: str) -> Config:
    splits = {
        split: Split(partial(dket.rows, file), file, partial(dket.malformed, file))
        for split, file in dket.FILES[name].items()
    }
    return Config(summary, _DKET_CREDIT, "dket", _DKET_COLUMNS, splits)


def _definitions(count: int, seed: int) -> Iterator[Row]:
    for each in definitions.generate(count, seed):
        if each.formula:
            yield {"text": each.text, "formula": render(each.formula, "dl")}


CONFIGS = {
    **{
        "_".join(filter(None, ("atomic", category, suffix))): _thesis_config(category, not suffix)
        for category in (None, *CATEGORIES)
        for suffix in ("", "noquant")
    },
    "atomic_sound": _sound_config("Rules in the sound style", _ATOMIC_CREDIT, atomic.ATOMIC),
    "atomic2020": _sound_config(
        "Rules in the sound style, for 23 relations", _ATOMIC_2020_CREDIT, atomic.ATOMIC_2020
    ),
    "dket": _dket_config("dket", "Generated definitions over a closed vocabulary"),
    "dket_open": _dket_config(
        "dket_open", "Generated definitions, with <UNK> for words outside the vocabulary"
    ),
    "dket_curated": _dket_config("dket_curated", "Real definitions, formalised by DKET's authors"),
    "definitions": Config(
        "Generated definitions in the manner of glossaries, with their axioms",
        "written by nl2fol's own grammar (Apache-2.0)",
        "definitions",
        ("text", "formula"),
        {
            name: Split(partial(_definitions, count, seed))
            for seed, (name, count) in enumerate({"train": 50_000, "validation": 5000, "test": 5000}.items())
        },
    ),
}


def config_named(name: str) -> Config:
    if name not in CONFIGS:
        raise ValueError(f"there is no config {name!r}; choose from {', '.join(CONFIGS)}")
    return CONFIGS[name]
