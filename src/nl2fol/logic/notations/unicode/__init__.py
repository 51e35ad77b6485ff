"""First-order logic as FOLIO and MALLS write it: `∀x (Human(x) → Mortal(x))`."""

from nl2fol.logic.notations.unicode.parser import parse
from nl2fol.logic.notations.unicode.printer import render

__all__ = ["parse", "render"]
