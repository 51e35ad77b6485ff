"""Sentences and formulas as a model's tokens. Training, `Translator` and the pipeline all use this."""
