"""DKET (Petrucci, Rospocher and Ghidini 2018): definitions paired with description logic axioms."""
