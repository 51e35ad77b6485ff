"""Formulas in, verdicts out: entailment, consistency and equivalence in first-order logic, on Z3."""

from nl2fol.reasoning.prover import check, equivalent, prove
from nl2fol.reasoning.verdict import CounterModel, Verdict

__all__ = ["CounterModel", "Verdict", "check", "equivalent", "prove"]
