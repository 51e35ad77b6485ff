"""Proofs from English: sentences are translated, formulas are taken as they are, and the prover answers."""

from nl2fol.questions.asking import check, prove

__all__ = ["check", "prove"]
