"""English in, logic out. Names load on first use, so importing the package takes milliseconds."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from nl2fol.hub.registration import register_pipeline

if TYPE_CHECKING:
    from nl2fol.logic.formula import Formula
    from nl2fol.logic.notations import parse, render
    from nl2fol.models import checkpoint
    from nl2fol.questions import check, prove
    from nl2fol.reasoning import Verdict, equivalent
    from nl2fol.scoring.token_scores import score
    from nl2fol.translator import Translation, Translator

__version__ = "0.3.0"
__all__ = [
    "Formula",
    "Translation",
    "Translator",
    "Verdict",
    "check",
    "checkpoint",
    "equivalent",
    "parse",
    "prove",
    "render",
    "score",
]

_HOMES = {
    "Formula": "logic.formula",
    "Translation": "translator",
    "Translator": "translator",
    "Verdict": "reasoning",
    "check": "questions",
    "checkpoint": "models",
    "equivalent": "reasoning",
    "parse": "logic.notations",
    "prove": "questions",
    "render": "logic.notations",
    "score": "scoring.token_scores",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'nl2fol' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"nl2fol.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


register_pipeline()
