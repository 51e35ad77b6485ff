"""The connectives study: what sequence models learn of logic, and a network that learns all of it."""
