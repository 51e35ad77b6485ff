"""A checkpoint running on CTranslate2. It is converted on first use, and the copy is cached by content."""

import hashlib
import math
import os
import subprocess
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

import ctranslate2

from nl2fol.machine import Unavailable, cache_folder, cores, replacing
from nl2fol.models import FILES, WEIGHTS
from nl2fol.models.codings.codec import Hypothesis, Source
from nl2fol.models.codings.word_tokens import END, UNKNOWN

if TYPE_CHECKING:
    import numpy as np

_BATCH_TOKENS = 1536
_LARGE_MODEL, _LARGE_BATCH_TOKENS = 15e6, 384  # bytes of weights; its batches cost more memory and gain less
_CONVERSION_VERSION = b"1"


class _Converted(ABC):
    def __init__(self, folder: Path, device: str) -> None:
        if device == "cuda" and not ctranslate2.get_cuda_device_count():
            raise ValueError("device cuda: CTranslate2 finds no GPU")
        self._folder, self._device = folder.absolute(), device
        # Small matrices gain nothing from threads, so each core takes batches of its own.
        self.workers = cores() if device == "cpu" else 1
        self._models = {os.getpid(): self._load(folder)}
        if device == "cuda":
            self._try_gpu()

    @abstractmethod
    def _open(self, folder: Path) -> Any: ...

    @abstractmethod
    def _run_once(self) -> None: ...

    def _try_gpu(self) -> None:
        """CTranslate2 loads cuBLAS only when it first multiplies, and its error names the library."""
        try:
            self._run_once()
        except RuntimeError as error:
            raise Unavailable(
                f"device cuda: {error}. CTranslate2 needs cuBLAS 12, and torch may bring another version: "
                "run `pip install nvidia-cublas-cu12` and put its folder on the library path, or use the CPU"
            ) from None

    def _model(self) -> Any:
        """A model's threads do not survive a fork, so a child process loads its own."""
        if os.getpid() not in self._models:
            self._models[os.getpid()] = self._load(self._folder)
        return self._models[os.getpid()]

    def _load(self, folder: Path) -> Any:
        digest = hashlib.sha256(_CONVERSION_VERSION)
        for name in FILES:
            digest.update((folder / name).read_bytes())
        cached = cache_folder() / "ctranslate2" / digest.hexdigest()[:32]
        with suppress(RuntimeError):  # it is not there, or not whole
            return self._open(cached)
        with TemporaryDirectory() as scratch:
            _convert(folder, Path(scratch))
            with suppress(OSError):  # a cache that cannot be written costs only time
                _keep(Path(scratch), cached)
            return self._open(Path(scratch))


class Engine(_Converted):
    """A model that writes tokens."""

    def __init__(self, folder: Path, max_tokens: int, device: str) -> None:
        super().__init__(folder, device)
        self._max_tokens = max_tokens
        is_large = device == "cpu" and (folder / WEIGHTS).stat().st_size > _LARGE_MODEL
        self._batch_tokens = _LARGE_BATCH_TOKENS if is_large else _BATCH_TOKENS

    def search(self, sources: Sequence[Source], beams: int) -> Iterator[list[Hypothesis]]:
        """The best hypotheses for each source, in order. The work starts at once, on other threads."""
        results = self._model().translate_batch(
            [source.tokens for source in sources],
            max_batch_size=self._batch_tokens // beams,
            batch_type="tokens",
            asynchronous=True,
            beam_size=beams,
            num_hypotheses=beams,
            length_penalty=0,
            max_input_length=0,
            min_decoding_length=0,
            max_decoding_length=self._max_tokens,
            return_scores=True,
            return_end_token=True,
        )
        finished = (pending.result() for pending in results)
        return (list(zip(each.hypotheses, map(math.exp, each.scores), strict=True)) for each in finished)

    def _open(self, folder: Path) -> ctranslate2.Translator:
        return ctranslate2.Translator(
            str(folder), self._device, inter_threads=self.workers, intra_threads=1, max_queued_batches=-1
        )

    def _run_once(self) -> None:
        self._model().translate_batch([[UNKNOWN, END]], max_decoding_length=1)  # END alone is skipped


class EncoderEngine(_Converted):
    """The parser's encoder, in 8 bits."""

    def states(self, ids: list[list[int]], types: list[list[int]]) -> "np.ndarray":
        """(sentences, pieces, width)"""
        import numpy as np

        states = self._model().forward_batch(ids, token_type_ids=types).last_hidden_state
        return np.array(states if self._device == "cpu" else states.to_device(ctranslate2.Device.cpu))

    def _open(self, folder: Path) -> ctranslate2.Encoder:
        return ctranslate2.Encoder(str(folder), self._device, inter_threads=self.workers, intra_threads=1)

    def _run_once(self) -> None:
        self.states([[0]], [[0]])


def _convert(source: Path, target: Path) -> None:
    command = [sys.executable, "-P", "-m", "nl2fol.models.conversion", str(source), str(target)]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}  # nl2fol need not be installed
    done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL, env=environment)
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise Unavailable(f"cannot read {source / WEIGHTS}: {cause}")


def _keep(converted: Path, cached: Path) -> None:
    cached.mkdir(parents=True, exist_ok=True)
    for path in sorted(converted.iterdir(), key=lambda path: path.name == "model.bin"):
        with replacing(cached / path.name) as scratch:
            scratch.write_bytes(path.read_bytes())
