"""ATOMIC as rows of the data set, and new statements recombined from those rows."""
