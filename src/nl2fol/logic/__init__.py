"""Immutable formulas, their transformations and their notations."""
