"""Where models are: bundled here, in a folder, or on the Hub. Each is a standard transformers checkpoint."""

import json
import re
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from nl2fol.machine import Unavailable, cache_folder, replacing

if TYPE_CHECKING:
    from tokenizers import Tokenizer

    from nl2fol.models.codings.codec import Codec

FORMAT_VERSION = 3
"""Version 2 added the models of a user's own pairs, and 3 the parser. Others are written as version 1."""
FILES = CONFIG, TOKENIZER, WEIGHTS = "config.json", "tokenizer.json", "model.safetensors"
CONFIG_MODELS = {
    **{
        f"atomic{category}{suffix}": "atomic-thesis"
        for category in ("", "_persona", "_mental", "_event")
        for suffix in ("", "_noquant")
        if category or suffix
    },
    "atomic_sound": "atomic",
    "atomic2020": "atomic",
}
"""The bundled weights that write each config's formulas. The name `atomic` belongs to the sound model."""
_HERE = Path(__file__).parent
_HUB_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*")


def bundled() -> list[str]:
    return sorted(path.parent.name for path in _HERE.glob(f"*/{CONFIG}"))


def checkpoint(name: str) -> Path:
    """The folder of a bundled model or of an ATOMIC config's model, for `pipeline` and `from_pretrained`."""
    if name in bundled():
        return _HERE / name
    if name not in CONFIG_MODELS:
        raise ValueError(f"there is no model {name!r}; choose from {', '.join([*bundled(), *CONFIG_MODELS])}")
    folder = _HERE / CONFIG_MODELS[name]
    return _without_quantifiers(folder) if name.endswith("_noquant") else folder


def _without_quantifiers(model: Path) -> Path:
    """A copy in the cache that differs only in its task. Quantifiers are derived, so its weights serve."""
    from hashlib import sha256

    config = json.loads((model / CONFIG).read_bytes())
    config["nl2fol"]["task"] += "-noquant"
    files = {path.name: path.read_bytes() for path in sorted([*model.glob("*.json"), model / WEIGHTS])}
    files[CONFIG] = json.dumps(config, indent=2).encode()
    folder = cache_folder() / "models" / sha256(b"".join(files.values())).hexdigest()[:32] / "atomic_noquant"
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        if not (folder / name).is_file() or (folder / name).read_bytes() != content:
            with replacing(folder / name) as scratch:
                scratch.write_bytes(content)
    return folder


def locate(model: str | PathLike[str]) -> Path:
    """The folder of a bundled name, a path or a Hub id. Write `./atomic` for a folder with a bundled name."""
    if isinstance(model, str) and model in bundled():
        return checkpoint(model)
    path = Path(model).expanduser()
    if isinstance(model, str) and model in CONFIG_MODELS and not (path / CONFIG).is_file():
        return checkpoint(model)  # a user's own model of that name comes first
    if path.is_dir():
        return path
    # A mistyped `runs/small` is a missing folder, and its name should not go to the Hub.
    if isinstance(model, str) and _HUB_ID.fullmatch(model) and not path.parent.is_dir():
        return _download(model)
    raise Unavailable(f"{model} is not a folder, a Hub id or a bundled model ({', '.join(bundled())})")


def _download(repository: str) -> Path:
    from huggingface_hub import snapshot_download

    try:
        return Path(snapshot_download(repository, allow_patterns=list(FILES)))
    except (OSError, ValueError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise Unavailable(f"{repository} is not a folder, and the Hub did not supply it: {cause}") from None


def read_settings(folder: Path) -> dict[str, Any]:
    """The `nl2fol` entry of its config.json, which says what kind of model it is."""
    if missing := [name for name in FILES if not (folder / name).is_file()]:
        unfinished = "; its training is not finished" if (folder / "checkpoints").is_dir() else ""
        raise Unavailable(f"the model in {folder} has no {missing[0]}{unfinished}")
    with _reading(folder / CONFIG):
        config = json.loads((folder / CONFIG).read_bytes())
        if "nl2fol" not in config:
            raise ValueError("nl2fol did not train this model")
        return checked_settings(config["nl2fol"], folder)


def checked_settings(settings: dict[str, Any], folder: Path | str) -> dict[str, Any]:
    if settings["format"] > FORMAT_VERSION:
        raise ValueError(f"it has format version {settings['format']}, which needs a newer nl2fol")
    if settings["method"] == "tag":
        command = f"nl2fol train english --init {shlex.quote(str(folder))}"
        raise ValueError(f"it is a tagger of nl2fol 0.2; make a parser of it with `{command}`")
    return settings


def is_parser(folder: Path) -> bool:
    return bool(read_settings(folder)["method"] == "parse")


def read_tokenizer(folder: Path) -> "Tokenizer":
    from tokenizers import Tokenizer

    with _reading(folder / TOKENIZER):
        return Tokenizer.from_file(str(folder / TOKENIZER))


def read_codec(folder: Path) -> "Codec":
    from nl2fol.models.codings.codec import open_codec

    settings, tokenizer = read_settings(folder), read_tokenizer(folder)
    with _reading(folder / CONFIG):
        return open_codec(settings, tokenizer)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # tokenizers raises nothing narrower
        cause = f"{error} is missing or unknown" if isinstance(error, KeyError) else error
        raise Unavailable(f"cannot read {path}: {cause}") from None
