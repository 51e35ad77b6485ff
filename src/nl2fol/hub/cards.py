"""Cards for the Hub, written from recorded results, and the licence that each config's rows come under."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from nl2fol.corpora.configs import CONFIGS, translation_config
from nl2fol.models import bundled
from nl2fol.models.record import NOT_FOR_PARSERS, OWN_PAIRS, RECORD, Record, read_record, unreadable

OURS = "apache-2.0"
_GRADIO = "6.34.0"
_UNKNOWN = "unknown"
_OPEN = (OURS, "cc-by-4.0", "cc")
# As a credit spells them and as the Hub does, strictest first.
_LICENCES = {
    "CC BY-NC": "cc-by-nc-4.0",
    "GPL-3.0": "gpl-3.0",
    "CC BY-SA": "cc-by-sa-4.0",
    "CC BY-": _UNKNOWN,
    "CC BY 4.0": "cc-by-4.0",
    "CC BY": "cc",
    "Apache-2.0": OURS,
}
_VARIATIONS = {
    "recombine": "The recipe also recombines those rows, where they allow it.",
    "generate": "It also saw new examples, labelled by the config's generator.",
}
_TEACHER = "spaCy's `en_core_web_trf` (by Explosion, MIT)"
_SOURCES = {
    "labelled": "written and marked up for nl2fol by a language model (Apache-2.0)",
    "written": "rules and questions written for nl2fol by a language model (Apache-2.0)",
    "documents": "the US General Services Administration's TTS Handbook and GitHub's site policies (CC0)",
    "wordnet": "examples and glosses of WordNet 3.0, Copyright 2006 by Princeton University (its licence)",
}
_PRETRAINED = {"sentence-transformers/all-MiniLM-L6-v2": "by the Sentence Transformers project, Apache-2.0"}
_EXAMPLES = {
    "english": "All humans are mortal.",
    "dket": "every bee produce honey",
    "definitions": "A bee is an insect that produces honey.",
}
_INSTALL = "The package is on no index, so run `pip install .` in a clone of its repository"


def licence(name: str) -> str:
    """The Hub's name for the licence in a config's credit. Rows that nl2fol generates have its own."""
    if name not in CONFIGS:
        return _UNKNOWN
    config = CONFIGS[name]
    unstated = _UNKNOWN if any(split.file for split in config.splits.values()) else OURS
    return next((known for spelt, known in _LICENCES.items() if spelt in config.credit), unstated)


def restricted(name: str) -> bool:
    """Whether a config's licence asks for more than credit, or is not known."""
    return licence(name) not in _OPEN


def finished_record(folder: Path) -> Record:
    if not (folder / RECORD).is_file():
        raise ValueError(f"{folder} has no {RECORD}, so its training data and licence are not known")
    record = read_record(folder)
    try:
        for config in configs_behind(record):
            translation_config(config)
    except (ValueError, KeyError, TypeError) as error:
        raise unreadable(folder / RECORD, error) from None
    if not record["finished"]:
        raise ValueError(f"the training in {folder} is not finished")
    return record


def configs_behind(record: Record) -> list[str]:
    """The configs that a model learned from. For a user's own pairs, those of the starting model."""
    config = record["settings"]["config"]
    return list(record["lineage"]["configs"]) if config == OWN_PAIRS else [config]


def example(folder: Path) -> str:
    """A line of the kind that a model reads."""
    if (config := finished_record(folder)["settings"]["config"]) == OWN_PAIRS:
        return "A sentence like those that it was trained on."  # the user's own stay off the card
    return _EXAMPLES.get(CONFIGS[config].task, "PersonX mends a kite, xWant, to fly it")


def model_card(folder: str | PathLike[str], repository: str | None = None) -> str:
    """A model's README.md. Its examples name the model by `repository`, else by the folder's name."""
    folder = Path(folder)
    record = finished_record(folder)
    name = repository or folder.resolve().name
    try:
        terms, credits = _terms(record), _pretrained(record)
        header = {"language": "en", "license": terms, "library_name": "transformers", "inference": False}
        is_parser = record["settings"]["method"] == "parse"
        kind = "T5" if record["recipe"] == "pairs-t5" else "BART"
        what = (
            "A BERT dependency parser for English, trained by nl2fol, which turns its trees into logic."
            if is_parser
            else f"A {kind} model that translates English to logic, trained by nl2fol. It needs that "
            "package, which turns sentences into the model's tokens, and its output into checked formulas."
        )
        return _card(
            {**header, "tags": ["nl2fol", "text2text-generation", "logic"]},
            f"# {name}",
            what,
            *_usage(name, example(folder)),
            *(_agreement(record) if is_parser else _scores(record)),
            *(_parser_data(record) if is_parser else _data(record)),
            *_recipe(record, NOT_FOR_PARSERS if is_parser else ()),
            "## Licence",
            _data_licences(record, terms),
            *credits,
        )
    except (ValueError, KeyError, TypeError) as error:
        raise unreadable(folder / RECORD, error) from None


def _terms(record: Record) -> str:
    """The weights' licence. nl2fol does not know that of a user's pairs, or of any encoder but its own."""
    if strict := [config for config in configs_behind(record) if restricted(config)]:
        return licence(strict[0])
    settings = record["settings"]
    is_known = settings["config"] != OWN_PAIRS and settings.get("encoder", "") in ("", *_PRETRAINED)
    return OURS if is_known else _UNKNOWN


def _data_licences(record: Record, terms: str) -> str:
    data = [f"is under `{licence(config)}`: {CONFIGS[config].credit}." for config in configs_behind(record)]
    if record["settings"]["method"] == "parse":
        return f"The weights are under `{terms}`. The table under Data gives the terms of each source."
    if record["settings"]["config"] != OWN_PAIRS:
        return f"The weights are under `{terms}`. The training data {data[0]}"
    earlier = (f"The data of the model that it started from {each}" for each in data)
    return " ".join(
        ["nl2fol does not know the licence of the pairs, which may bind the weights too.", *earlier]
    )


def _pretrained(record: Record) -> list[str]:
    """Credit for the models that the weights started from."""
    encoder = record["settings"].get("encoder")
    models = dict.fromkeys(filter(None, [*record.get("lineage", {}).get("models", []), encoder]))
    named = [f"`{each}` ({_PRETRAINED[each]})" if each in _PRETRAINED else f"`{each}`" for each in models]
    what = "The encoder" if encoder else "The model"
    return [f"{what} started from the weights of {', which started from '.join(named)}."] if named else []


def _usage(name: str, sentence: str) -> list[str]:
    model = f'nl2fol.checkpoint("{name}")' if name in bundled() else f'"{name}"'
    return [
        "## Usage",
        f"{_INSTALL}. `pipeline` needs the extra `train`.",
        f'```sh\nnl2fol translate -m {name} "{sentence}"\n```',
        "```python\nimport nl2fol\nfrom transformers import pipeline\n\n"
        f'sentence = "{sentence}"\n'
        f'nl2fol.Translator.from_pretrained("{name}").translate(sentence).formula\n'
        f'pipeline("text2text-generation", model={model})(sentence)\n```',
    ]


def _scores(record: Mapping[str, Any]) -> list[str]:
    tests, validation = record.get("test"), record["validation"]
    if not tests and not validation:
        return ["## Scores", "This run recorded no scores."]
    parts = [
        "## Scores",
        "FA is the share of formulas that equal their reference, ED the mean number of token edits, and TA "
        "the share of tokens in the right place. They measure agreement with the data's formulas, not "
        "whether those are right.",
    ]
    if tests:
        rows = ((each["data"], f"{each['rows']:,}", *_figures(each)) for each in tests)
        parts.append(_table(("test data", "rows", "FA", "ED", "TA"), rows))
    if validation:
        parts += [
            f"During training, decoding greedily on up to {record['settings']['validation_rows']:,} "
            "validation rows:",
            _table(
                ("step", "FA", "ED", "TA"), ((f"{each['step']:,}", *_figures(each)) for each in validation)
            ),
        ]
    return parts


def _agreement(record: Mapping[str, Any]) -> list[str]:
    rows = (
        (f"{each['step']:,}", *(_percent(each[name]) for name in ("heads", "arcs", "trees")))
        for each in record["validation"]
    )
    return [
        "## Scores",
        f"How often it agrees with its teacher, on up to {record['settings']['validation_rows']:,} sentences "
        "that it was not trained on. This does not measure whether a tree or a formula is right.",
        _table(("step", "heads", "heads with their labels", "whole trees"), rows),
    ]


def _parser_data(record: Mapping[str, Any]) -> list[str]:
    rows = ((f"{count:,}", _SOURCES[source]) for source, count in record["sources"].items() if count)
    return [
        "## Data",
        f"Its teacher, {_TEACHER}, gave the trees of these sentences. No person checked them.",
        _table(("sentences", "source"), rows),
        "It also saw sentences with nested connectives, put together from phrases of the first source, and "
        "lines that are no English sentence.",
    ]


def _figures(scores: Mapping[str, float]) -> tuple[str, str, str]:
    return _percent(scores["fa"]), f"{scores['ed']:.3f}", _percent(scores["ta"])


def _percent(share: float) -> str:
    """Only a perfect score reads 100%."""
    return f"{share if share == 1 else min(share, 0.9999):.2%}"


def _data(record: Mapping[str, Any]) -> list[str]:
    settings = record["settings"]
    if (config := settings["config"]) == OWN_PAIRS:
        data = (
            f"{record['usable_rows']:,} of its author's own pairs, in the notation `{record['notation']}`. "
            f"Another {record['held_out_rows']:,} were held out as validation rows."
        )
    else:
        varied = _VARIATIONS.get(settings["variation"], "")
        rows = f"{record['usable_rows']:,} training rows of the config `{config}`"
        data = f"{rows}. {CONFIGS[config].summary}. {varied}"
    return ["## Data", data.strip(), *record.get("data", ())]


def _recipe(record: Mapping[str, Any], unused: tuple[str, ...]) -> list[str]:
    settings = {key: value for key, value in record["settings"].items() if key not in unused}
    return [
        "## Recipe",
        f"The recipe `{record['recipe']}` of nl2fol {record['nl2fol']}, for {record['steps']:,} steps. "
        + (
            "Its settings:"
            if settings["config"] == OWN_PAIRS
            else "Each setting is an option of `nl2fol train`."
        ),
        _table(("setting", "value"), ((f"`--{key.replace('_', '-')}`", settings[key]) for key in settings)),
    ]


def dataset_card(configs: Mapping[str, Any]) -> str:
    """`configs` holds the entries of a prepared folder's manifest."""
    listed = [
        {
            "config_name": name,
            # datasets serves its cached rows until the description changes.
            "description": f"{entry['summary']} Content: {entry['sha256'][:16]}",
            "data_files": [{"split": split, "path": f"{name}/{split}.parquet"} for split in entry["rows"]],
        }
        for name, entry in configs.items()
    ]
    parts = [
        "# nl2fol",
        "English in `text`, logic in `formula`. Programs made the formulas, except where noted."
        + " The `connectives` configs have no English."
        * any(name.startswith("connectives") for name in configs),
    ]
    for name, entry in configs.items():
        counts = ", ".join(f"{split} {count:,}" for split, count in entry["rows"].items())
        parts += [f"## {name}", f"{entry['summary']} Rows: {counts}.", *entry["notes"]]
        parts.append(f"Licence: `{licence(name)}`.")
    header = {"language": "en", "license": sorted({*map(licence, configs)}), "pretty_name": "nl2fol"}
    return _card({**header, "configs": listed}, *parts)


def metric_card(repository: str, summary: str) -> str:
    return _space_card(
        repository,
        {"sdk": "static", "app_file": "index.html"},
        ["evaluate", "metric"],
        summary,
        f"The metric needs nl2fol. {_INSTALL}.",
        f'```python\nimport evaluate\n\nmetric = evaluate.load("{repository}")\n'
        'metric.compute(predictions=["Cat(tom)"], references=["Cat(tom)"])\n```',
    )


def demo_card(repository: str, configs: Mapping[str, str]) -> str:
    """`configs` says what each model was trained on."""
    rows = ((f"`{model}`", CONFIGS[config].credit) for model, config in configs.items())
    return _space_card(
        repository,
        {"sdk": "gradio", "sdk_version": _GRADIO, "python_version": "3.11", "app_file": "app.py"},
        ["logic"],
        "English in, logic out. Each model has a card in its folder, under `nl2fol/models`.",
        _table(("model", "training data"), rows),
        f"The folder `nl2fol` is the package's source, under `{OURS}`.",
    )


def _space_card(repository: str, running: dict[str, str], tags: list[str], *parts: str) -> str:
    title = repository.rpartition("/")[2]
    return _card(
        {"title": title, **running, "license": OURS, "tags": ["nl2fol", *tags]}, f"# {title}", *parts
    )


def _card(header: dict[str, Any], *parts: str) -> str:
    from huggingface_hub import CardData

    return "\n\n".join((f"---\n{CardData(**header).to_yaml()}\n---", *parts)) + "\n"


def _table(heads: tuple[str, ...], rows: Iterable[Iterable[object]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    cells = ([" ".join(str(cell).split()).replace("|", r"\|") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)
