"""The thesis's experiments (its Tables 4.2 to 4.5), run again with real decoding, and their report."""
