"""Training the English parser on a teacher's trees."""
