"""Plain English: its words, and their way to a formula."""
