"""Logical equivalence by prover, exact and up to renaming (the thesis's section 5.2.3)."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from nl2fol.logic.description import Axiom
from nl2fol.logic.formula import Formula, Implies, exists, for_all, free_variables
from nl2fol.logic.notations import NOTATIONS, parse
from nl2fol.reasoning import equivalent
from nl2fol.reasoning.admission import sentence
from nl2fol.reasoning.deadline import DEFAULT_TIMEOUT, Deadline

# The thesis notation goes last, as it lets nearly any text be a name: it reads `∀x Cat(x)` as one atom.
_LIKELIEST_FIRST = ("dl", "dket", "unicode", "thesis")
_NOT_THESIS = frozenset("∀∃¬∧∨⊕→↔")


def score_equivalence(
    predictions: Sequence[str | Formula | None],
    references: Sequence[str | Formula],
    notation: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> dict[str, float]:
    """The shares of all pairs that were proved equivalent: `le` as written, `le_renamed` up to renaming.

    `timeouts` counts the pairs on which the prover gave up, after `timeout` seconds for either question,
    and `unparsable` those in which either side is no closed formula, or that differ and have DKET's NUM.
    A prediction is read in the notation of its reference, unless `notation` names one.
    """
    if isinstance(predictions, str) or isinstance(references, str):
        raise TypeError("give a list of predictions and a list of references, not one string")
    if len(predictions) != len(references):
        raise ValueError(f"{len(predictions)} predictions but {len(references)} references")
    if len(references) == 0:
        raise ValueError("there is nothing to score")
    if notation not in (None, *NOTATIONS):
        raise ValueError(f"there is no notation {notation!r}; choose from {', '.join(NOTATIONS)}")
    Deadline.after(timeout)  # refuse a wrong limit here, where it cannot pass for an unparsable formula
    counts: Counter[str] = Counter()
    for prediction, reference in zip(predictions, references, strict=True):
        try:
            counts.update(_outcomes(prediction or "", reference, notation, timeout))
        except ValueError:
            counts["unparsable"] += 1
    shares = {key: counts[key] / len(references) for key in ("le", "le_renamed")}
    return shares | {key: counts[key] for key in ("timeouts", "unparsable")}


def _outcomes(
    prediction: str | Formula, reference: str | Formula, notation: str | None, timeout: float
) -> list[str]:
    notation, wanted = (notation, _read(reference, notation)) if notation else _recognised(reference)
    found = wanted if prediction == reference else _read(prediction, notation)
    exact = "true" if found == wanted else equivalent(found, wanted, timeout=timeout).label
    loose = "true" if exact == "true" else equivalent(found, wanted, rename=True, timeout=timeout).label
    outcomes = {"le": exact == "true", "le_renamed": loose == "true", "timeouts": "timeout" in (exact, loose)}
    return [key for key, happened in outcomes.items() if happened]


def _recognised(reference: str | Formula) -> tuple[str, Formula]:
    if isinstance(reference, Formula):
        notation = "dl" if isinstance(reference, Axiom) else "unicode"
        return notation, _read(reference, notation)
    for notation in _LIKELIEST_FIRST:
        if notation != "thesis" or _NOT_THESIS.isdisjoint(reference):
            with suppress(ValueError):
                return notation, _read(reference, notation)
    raise ValueError("the reference is in no known notation")


def _read(given: str | Formula, notation: str) -> Formula:
    """An axiom stays one, so that two with DKET's placeholder NUM can still be found identical."""
    formula = given if isinstance(given, Formula) else parse(given, notation)
    if isinstance(formula, Axiom):
        return formula
    return sentence(_closed(formula) if notation == "thesis" else formula)


def _closed(rule: Formula) -> Formula:
    """A rule without quantifiers means: for all the variables of the body, the others exist."""
    if not isinstance(rule, Implies):
        return rule
    universal = free_variables(rule.left)
    head = exists(sorted(free_variables(rule.right) - universal, key=str), rule.right)
    return for_all(sorted(universal, key=str), Implies(rule.left, head))
