"""Training a model from a recipe or on a user's own pairs, on Seq2SeqTrainer."""
