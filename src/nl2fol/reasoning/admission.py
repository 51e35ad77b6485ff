"""What the prover takes: first-order formulas with no free variable, within the limits of an export."""

from nl2fol.logic.closed import closed
from nl2fol.logic.description import first_order
from nl2fol.logic.formula import Formula
from nl2fol.logic.notations import parse


def sentence(formula: Formula | str, notation: str = "unicode") -> Formula:
    """The first-order formula for a text, an axiom or a formula. Raises ValueError."""
    if not isinstance(formula, str | Formula):
        raise TypeError(f"expected a Formula or its text, not {type(formula).__name__}")
    tree = first_order(parse(formula, notation) if isinstance(formula, str) else formula)
    closed(tree, keep_counts=True)  # for its refusals
    return tree
