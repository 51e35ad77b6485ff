"""From a dependency tree to its meaning. A word that no rule takes up stops the sentence."""
