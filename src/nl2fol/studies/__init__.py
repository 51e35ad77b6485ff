"""The published studies that nl2fol runs again, each with its recorded results."""
