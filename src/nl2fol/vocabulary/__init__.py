"""Formulas in the user's own terms: those of an ontology, or of a table of symbols."""
