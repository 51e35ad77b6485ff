"""First-order logic as FOLIO and MALLS write it: `∀x (Human(x) → Mortal(x))`."""

from nl2fol.logic.notations.unicode.printer import render
from nl2fol.logic.notations.unicode.wrappings import parse

__all__ = ["parse", "render"]
