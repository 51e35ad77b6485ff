"""Training a randomly initialised BART from a recipe, on Seq2SeqTrainer."""
