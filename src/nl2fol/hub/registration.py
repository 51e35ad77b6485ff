"""Brings back the task `text2text-generation`, which transformers 5 removed, without importing it."""

import sys
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType

TASK = "text2text-generation"
_PIPELINES = "transformers.pipelines"


def register_pipeline() -> None:
    """Register the task now if transformers' pipelines are loaded, else as soon as they load."""
    if _PIPELINES in sys.modules:
        _register(sys.modules[_PIPELINES])
    elif not any(isinstance(finder, _AfterPipelinesLoad) for finder in sys.meta_path):
        sys.meta_path.insert(0, _AfterPipelinesLoad())


class _AfterPipelinesLoad:
    """An import hook. It stays in place, since a caller may look the module up without loading it."""

    _searching = False

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name != _PIPELINES or self._searching:
            return None
        self._searching = True
        try:
            spec = find_spec(name)
        finally:
            self._searching = False
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_and_register(module: ModuleType) -> None:
                load(module)
                _register(module)

            spec.loader.exec_module = load_and_register  # type: ignore[method-assign]
        return spec


def _register(pipelines: ModuleType) -> None:
    if TASK in pipelines.PIPELINE_REGISTRY.supported_tasks or not find_spec("torch"):
        return
    from nl2fol.hub.pipeline import register

    register(pipelines, TASK)
