"""The English model: a stock BERT token classifier whose outputs score a dependency tree."""
