"""What goes to the Hub for a model, the data set, the metrics and the demo, and the sending of it.

An `Upload` is made without a token or a network, so a dry run lists exactly what `publish` would send.
"""

import json
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi, get_token
from huggingface_hub.errors import HfHubHTTPError
from huggingface_hub.utils import validate_repo_id

from nl2fol import __version__
from nl2fol.corpora.configs import config_named
from nl2fol.hub import cards
from nl2fol.machine import Unavailable
from nl2fol.models import FILES, bundled, checkpoint, is_parser, read_codec, read_tokenizer
from nl2fol.models.record import RECORD

Files = dict[str, Path | bytes]

_PACKAGE = Path(__file__).parents[1]
_MODEL_FILES = (*FILES, "tokenizer_config.json", RECORD)
_PACKAGE_FILES = (
    "[!.]*.py",
    "[!.]*.txt",
    "[!.]*.tsv.gz",
    *(f"{each}/[!.]*.txt" for each in ("words", "labelled", "written")),
)
_ADVICE = {
    401: "The token is not valid: set HF_TOKEN to a current one, or run `hf auth login`",
    402: "This needs a paid plan, as a Space that runs Gradio does; `nl2fol demo` runs on your own machine",
    403: "The token needs write access to this repository",
}


@dataclass(frozen=True)
class Upload:
    kind: str
    """`model`, `dataset` or `space`."""
    repository: str
    files: Mapping[str, Path | bytes]
    """By their paths in the repository."""
    left_out: tuple[str, ...] = ()
    """What stays behind because of its licence, and why."""
    sdk: str | None = None
    """What runs a Space."""

    def __post_init__(self) -> None:
        _check_name(self.repository)

    def sizes(self) -> dict[str, int]:
        files = sorted(self.files.items())
        return {path: file.stat().st_size if isinstance(file, Path) else len(file) for path, file in files}


def model_upload(model: str | Path, repository: str, include: Collection[str] = ()) -> Upload:
    """`model` is a bundled name or a folder. One trained on restricted data needs its config in `include`."""
    folder = checkpoint(model) if isinstance(model, str) and model in bundled() else Path(model).expanduser()
    if not folder.is_dir():
        raise ValueError(f"{model} is not a folder or a bundled model ({', '.join(bundled())})")
    if barred := _left_out(cards.configs_behind(cards.finished_record(folder)), include):
        raise ValueError(f"{model} was trained on {_restriction(*barred)}")
    return Upload("model", repository, _model_files(folder, repository))


def dataset_upload(folder: Path, repository: str, include: Collection[str] = ()) -> Upload:
    """The prepared configs, with a card and a manifest that list only those that go."""
    from nl2fol.hub import preparation

    prepared = preparation.read_manifest(folder)
    if not prepared:
        advice = f"give {folder / 'nl2fol'}" if (folder / "nl2fol").is_dir() else "run `nl2fol prepare` first"
        raise ValueError(f"{folder} holds no data set; {advice}")
    left_out = _left_out(prepared, include)
    if absent := [name for name in include if name not in prepared]:
        raise ValueError(f"{folder} has no config {absent[0]}; run `nl2fol prepare {absent[0]}` first")
    configs = {name: entry for name, entry in prepared.items() if name not in left_out}
    if not configs:
        raise ValueError(f"nothing would go: {folder} holds only {_restriction(*left_out)}")
    paths = [f"{name}/{split}.parquet" for name, entry in configs.items() for split in entry["rows"]]
    manifest = json.dumps({"format": preparation.FORMAT_VERSION, "configs": configs}, indent=1)
    files = _present(folder, paths) | {
        "manifest.json": manifest.encode(),
        "README.md": cards.dataset_card(configs).encode(),
    }
    return Upload("dataset", repository, files, tuple(map(_restriction, left_out)))


def metric_uploads(owner: str) -> list[Upload]:
    """A static Space for each metric, which is free. `evaluate.load` fetches only the script of its name."""
    from nl2fol.hub import metrics

    if "/" in owner:
        raise ValueError(
            f"give only a user or an organisation, not {owner}: each repository has a fixed name"
        )
    uploads = []
    for name, summary in metrics.METRICS.items():
        repository = f"{owner}/{name}"
        texts = {
            "README.md": cards.metric_card(repository, summary),
            "index.html": _METRIC_PAGE.format(name=name, summary=summary, repository=repository),
            f"{name}.py": metrics.script(name),
        }
        files = {path: text.encode() for path, text in texts.items()}
        uploads.append(Upload("space", repository, files, sdk="static"))
    return uploads


def all_uploads(owner: str, folder: Path, include: Collection[str] = ()) -> list[Upload]:
    """The metrics, the data set prepared in `folder`, and the bundled models."""
    return [
        *metric_uploads(owner),
        dataset_upload(folder, f"{owner}/nl2fol", include),
        *(model_upload(name, f"{owner}/nl2fol-{name}", include) for name in bundled()),
    ]


def demo_upload(repository: str, include: Collection[str] = ()) -> Upload:
    configs = {name: _trained_on(checkpoint(name)) for name in bundled()}
    barred = _left_out(configs.values(), include)
    models = {name: config for name, config in configs.items() if config not in barred}
    if not models:
        raise Unavailable("this copy of nl2fol has no bundled model that may go with the demo")
    files = _demo_files(cards.demo_card(repository, models))
    for name in models:
        model = _model_files(checkpoint(name), None)
        files |= {f"nl2fol/models/{name}/{path}": file for path, file in model.items()}
    left_out = (f"{name}, trained on {_restriction(configs[name])}" for name in configs if name not in models)
    return Upload("space", repository, files, tuple(left_out), sdk="gradio")


def _trained_on(folder: Path) -> str:
    return str(cards.finished_record(folder)["settings"]["config"])


def _left_out(configs: Collection[str], include: Collection[str]) -> list[str]:
    for name in include:
        config_named(name)
    return [name for name in configs if cards.restricted(name) and name not in include]


def _restriction(*configs: str) -> str:
    named = ", ".join(f"{name} (licence {cards.licence(name)})" for name in configs)
    return f"{named}; to publish it, add --include {' '.join(configs)}"


def _model_files(folder: Path, repository: str | None) -> Files:
    parses = is_parser(folder)
    (read_tokenizer if parses else read_codec)(folder)  # refuses a model that nobody could load
    paths = _MODEL_FILES if parses else (*_MODEL_FILES, "generation_config.json")
    return _present(folder, paths) | {"README.md": cards.model_card(folder, repository).encode()}


def _present(folder: Path, paths: Collection[str]) -> Files:
    if missing := [path for path in paths if not (folder / path).is_file()]:
        raise ValueError(f"{folder} has no {missing[0]}")
    return {path: folder / path for path in paths}


def _demo_files(card: str) -> Files:
    """No index has nl2fol, so a Space gets its modules and tables, and requires only what it requires."""
    installed = distribution("nl2fol")
    texts = {
        "app.py": DEMO_APP,
        "README.md": card,
        "LICENSE": installed.read_text("licenses/LICENSE") or "",
        "requirements.txt": "".join(
            f"{line}\n" for line in installed.requires or () if "extra ==" not in line
        ),
    }
    files: Files = {path: text.encode() for path, text in texts.items()}
    for package in (path.parent for path in _PACKAGE.rglob("__init__.py")):
        for pattern in _PACKAGE_FILES:
            files |= {
                f"nl2fol/{path.relative_to(_PACKAGE).as_posix()}": path for path in package.glob(pattern)
            }
    return files


def check_destination(kind: str, repository: str, public: bool = False) -> list[str] | None:
    """Refuse what can be refused before anything is sent. Gives the repository's files; None if it is new."""
    _check_name(repository)
    with _hub(repository) as api:
        try:
            found = api.repo_info(repository, repo_type=kind)
        except HfHubHTTPError as error:
            if error.response.status_code != 404:
                raise
            return None
    if not found.private and not public:
        raise ValueError(f"{repository} exists and is public; to push to it, add --public")
    if found.private and public:
        raise ValueError(f"{repository} exists and is private; leave out --public, or change that on the Hub")
    return [each.rfilename for each in getattr(found, "siblings", None) or ()]


def publish(*uploads: Upload, public: bool = False) -> list[str]:
    """Send each upload as one commit, once every destination is checked. Gives their addresses."""
    existing = [check_destination(each.kind, each.repository, public) for each in uploads]
    return [_send(upload, present, public) for upload, present in zip(uploads, existing, strict=True)]


def _send(upload: Upload, present: list[str] | None, public: bool) -> str:
    kind, repository, space = upload.kind, upload.repository, upload.kind == "space"
    # A Space must not keep modules or models of an earlier version of the package.
    stale = [
        path for path in present or () if space and path.startswith("nl2fol/") and path not in upload.files
    ]
    operations: list[Any] = [CommitOperationAdd(path, file) for path, file in upload.files.items()]
    operations += map(CommitOperationDelete, stale)
    with _hub(repository) as api:
        if present is None:
            api.create_repo(repository, repo_type=kind, private=not public, space_sdk=upload.sdk)
        api.create_commit(
            repository, operations, repo_type=kind, commit_message=f"Push from nl2fol {__version__}"
        )
    return f"{api.endpoint}/{'' if kind == 'model' else f'{kind}s/'}{repository}"


def _check_name(repository: str) -> None:
    if repository.count("/") != 1:
        raise ValueError("name the repository as OWNER/NAME")
    validate_repo_id(repository)


@contextmanager
def _hub(repository: str) -> Iterator[HfApi]:
    """The Hub's client. Any failure becomes one line, which never holds the token."""
    token = get_token()
    if not token:
        raise Unavailable("there is no Hugging Face token: set HF_TOKEN, or run `hf auth login`")
    if not all("!" <= character <= "~" for character in token):  # the client would quote it in its error
        raise Unavailable("the Hugging Face token holds a space or a stray character; copy it again")
    api = HfApi(token=token)
    try:
        yield api
    except Exception as error:  # the HTTP, LFS and Xet clients share no narrower class
        reason = " ".join(_reason(error).replace(token, "***").split())
        raise Unavailable(f"cannot push {repository} to {api.endpoint}: {reason}") from None


def _reason(error: BaseException) -> str:
    if isinstance(error, HfHubHTTPError):
        status, said = error.response.status_code, error.server_message or error.response.reason_phrase
        return f"refused with {status} ({said}). {_ADVICE.get(status, '')}"
    if isinstance(error, RuntimeError) and error.__cause__:  # how the upload of a large file fails
        return _reason(error.__cause__)
    return str(error) or type(error).__name__


_METRIC_PAGE = """<!DOCTYPE html>
<meta charset="utf-8">
<title>{name}</title>
<h1>{name}</h1>
<p>{summary}</p>
<p>With nl2fol installed:</p>
<pre>evaluate.load("{repository}").compute(predictions=["Cat(tom)"], references=["Cat(tom)"])</pre>
"""

# The same as hub_scripts/space/app.py, which an installed package does not have.
DEMO_APP = '''"""The demo's Space."""

from nl2fol.apps.demo import interface

demo = interface()

if __name__ == "__main__":
    demo.launch()
'''
