"""Logical equivalence by prover, exact, by words and up to renaming (the thesis's section 5.2.3)."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from nl2fol.logic.description import Axiom
from nl2fol.logic.formula import And, Formula, Implies, exists, for_all, free_variables
from nl2fol.logic.notations import NOTATIONS, parse
from nl2fol.logic.notations.unicode.textbook import as_textbooks
from nl2fol.reasoning import CounterModel, equivalent
from nl2fol.reasoning.admission import sentence
from nl2fol.reasoning.deadline import DEFAULT_TIMEOUT, Deadline
from nl2fol.reasoning.signature import renamed
from nl2fol.scoring.alignment import alignment

# The thesis notation goes last, as it lets nearly any text be a name: it reads `∀x Cat(x)` as one atom.
_LIKELIEST_FIRST = ("dl", "dket", "unicode", "thesis")
_NOT_THESIS = frozenset("∀∃¬∧∨⊕→↔\\")
_SHARES = ("le", "le_aligned", "le_renamed")


@dataclass(frozen=True, slots=True)
class Pair:
    """How one prediction compares with its reference."""

    le: bool = False
    le_aligned: bool = False
    le_renamed: bool = False
    timeout: bool = False
    error: str | None = None
    counter_model: CounterModel | None = None
    """A world in which only one of the two holds, as they are written."""
    holds: Literal["prediction", "reference"] | None = None


def score_equivalence(
    predictions: Sequence[str | Formula | None],
    references: Sequence[str | Formula],
    notation: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> dict[str, float]:
    """The shares of all pairs that were proved equivalent: `le` as written, `le_aligned` once names with the
    same words are one, and `le_renamed` up to any renaming.

    `timeouts` counts the pairs on which the prover gave up, after `timeout` seconds for any question,
    and `unparsable` those in which either side is no closed formula, or that differ and have DKET's NUM.
    A prediction is read in the notation of its reference, unless `notation` names one.
    """
    return totals(compare(predictions, references, notation, timeout))


def totals(pairs: Sequence[Pair]) -> dict[str, float]:
    shares = {key: sum(getattr(pair, key) for pair in pairs) / len(pairs) for key in _SHARES}
    unparsable = sum(pair.error is not None for pair in pairs)
    return shares | {"timeouts": sum(pair.timeout for pair in pairs), "unparsable": unparsable}


def compare(
    predictions: Sequence[str | Formula | None],
    references: Sequence[str | Formula],
    notation: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    explain: bool = False,
) -> list[Pair]:
    """With `explain`, a pair that differs gets a counter-model, if the prover finds a small one."""
    if isinstance(predictions, str) or isinstance(references, str):
        raise TypeError("give a list of predictions and a list of references, not one string")
    if len(predictions) != len(references):
        raise ValueError(f"{len(predictions)} predictions but {len(references)} references")
    if len(references) == 0:
        raise ValueError("there is nothing to score")
    if notation not in (None, *NOTATIONS):
        raise ValueError(f"there is no notation {notation!r}; choose from {', '.join(NOTATIONS)}")
    Deadline.after(timeout)  # refuse a wrong limit here, where it cannot pass for an unparsable formula
    pairs = []
    for prediction, reference in zip(predictions, references, strict=True):
        try:
            own, wanted = (notation, _read(reference, notation)) if notation else _recognised(reference)
            found = wanted if prediction == reference else _read(prediction or "", own)
            pairs.append(
                Pair(True, True, True) if found == wanted else _pair(found, wanted, timeout, explain)
            )
        except ValueError as error:
            pairs.append(Pair(error=str(error).partition("\n")[0]))
    return pairs


def _pair(found: Formula, wanted: Formula, timeout: float, explain: bool) -> Pair:
    found, wanted = as_textbooks([sentence(found), sentence(wanted)])
    exact = aligned = equivalent(found, wanted, timeout=timeout).label
    if exact != "true" and (names := alignment(found, wanted)):
        aligned = equivalent(renamed(found, names), wanted, timeout=timeout).label
    loose = "true" if aligned == "true" else equivalent(found, wanted, rename=True, timeout=timeout).label
    pair = Pair(exact == "true", aligned == "true", loose == "true", "timeout" in (exact, aligned, loose))
    if explain and exact == "false":
        both = And((found, wanted))  # a side differs from this only where it holds and the other fails
        if model := equivalent(found, both, timeout=timeout).counter_model:
            return replace(pair, counter_model=model, holds="prediction")
        if model := equivalent(wanted, both, timeout=timeout).counter_model:
            return replace(pair, counter_model=model, holds="reference")
    return pair


def _recognised(reference: str | Formula) -> tuple[str, Formula]:
    if isinstance(reference, Formula):
        notation = "dl" if isinstance(reference, Axiom) else "unicode"
        return notation, _read(reference, notation)
    for notation in _LIKELIEST_FIRST:
        if notation != "thesis" or _NOT_THESIS.isdisjoint(reference):
            with suppress(ValueError):
                return notation, _read(reference, notation)
    raise ValueError("the reference is no closed formula in a known notation")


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
