"""ATOMIC (Sap et al. 2019): if-then statements, and the rules made from them."""
