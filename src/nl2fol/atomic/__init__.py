"""ATOMIC's if-then statements (Sap et al. 2019), and the programs that turn them into rules."""
