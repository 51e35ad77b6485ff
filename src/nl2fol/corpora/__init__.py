"""Sentences paired with formulas."""
