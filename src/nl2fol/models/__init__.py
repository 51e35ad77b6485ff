"""Where models are: bundled here, in a folder, or on the Hub. Each is a standard transformers checkpoint."""

import json
import re
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from nl2fol.machine import Unavailable

if TYPE_CHECKING:
    from nl2fol.models.codings.codec import Codec

FILES = CONFIG, TOKENIZER, WEIGHTS = "config.json", "tokenizer.json", "model.safetensors"
_HERE = Path(__file__).parent
_HUB_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*")


def bundled() -> list[str]:
    return sorted(path.parent.name for path in _HERE.glob(f"*/{CONFIG}"))


def checkpoint(name: str) -> Path:
    """The folder of a bundled model, for `pipeline` and `from_pretrained`."""
    if name not in bundled():
        raise ValueError(f"there is no bundled model {name!r}; choose from {', '.join(bundled())}")
    return _HERE / name


def locate(model: str | PathLike[str]) -> Path:
    """The folder of a bundled name, a path or a Hub id. Write `./atomic` for a folder with a bundled name."""
    if isinstance(model, str) and model in bundled():
        return checkpoint(model)
    path = Path(model).expanduser()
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


def read_codec(folder: Path) -> "Codec":
    from tokenizers import Tokenizer

    from nl2fol.models.codings.codec import open_codec

    if missing := [name for name in FILES if not (folder / name).is_file()]:
        unfinished = "; its training is not finished" if (folder / "checkpoints").is_dir() else ""
        raise Unavailable(f"the model in {folder} has no {missing[0]}{unfinished}")
    name = TOKENIZER
    try:
        tokenizer = Tokenizer.from_file(str(folder / name))
        name = CONFIG
        config = json.loads((folder / name).read_bytes())
        if "nl2fol" not in config:
            raise ValueError("nl2fol did not train this model")
        return open_codec(config["nl2fol"], tokenizer)
    except Exception as error:  # tokenizers raises nothing narrower
        cause = f"{error} is missing or unknown" if isinstance(error, KeyError) else error
        raise Unavailable(f"cannot read {folder / name}: {cause}") from None
