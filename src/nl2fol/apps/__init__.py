"""Ways in other than the command line: the page and the spaCy component."""
