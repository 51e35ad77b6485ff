"""English in, logic out. Names load on first use, so importing the package takes milliseconds."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from nl2fol.logic.formula import Formula
    from nl2fol.logic.notations import parse, render

__version__ = "0.1.0"
__all__ = ["Formula", "parse", "render"]

_HOMES = {
    "Formula": "logic.formula",
    "parse": "logic.notations",
    "render": "logic.notations",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'nl2fol' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"nl2fol.{_HOMES[name]}"), name)
    return globals()[name]
