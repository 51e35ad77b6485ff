"""The figures on the slides of Traylor, Pavlick and Feiman, in percent."""

# Validation pairs; inference patterns: all, positive, negative.
MODELS = {
    ("cbow", "none"): (51.1, 50.1, 27.1, 73.6),
    ("lstm", "none"): (69.5, 68.3, 76.8, 48.0),
    ("lstm", "plain"): (68.1, 56.6, 36.0, 68.0),
    ("lstm", "assignments"): (73.4, 53.1, 14.5, 88.1),
    ("transformer", "none"): (63.9, 67.9, 74.9, 56.3),
    ("transformer", "plain"): (70.1, 70.1, 98.3, 44.1),
    ("transformer", "assignments"): (75.9, 69.3, 91.9, 40.9),
}
SAMPLES = {"consistent": 84.3, "inconsistent": 1.0, "invalid": 0.4, "unfinished": 14.3}
# By training pairs and symbols: held-out patterns with known symbols, and with novel ones.
SYMBOLS = {
    (10_000, 25): (95.7, 50.0),
    (100_000, 25): (95.7, 81.3),
    (10_000, 5000): (51.1, 51.1),
    (100_000, 5000): (100.0, 96.9),
    (1_000_000, 50_000): (100.0, 98.0),
}
