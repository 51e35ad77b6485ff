"""How close predicted formulas are to their references."""
