"""Seeded propositional sentences and entailment pairs, after Traylor, Pavlick and Feiman."""
