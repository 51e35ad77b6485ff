"""Running text, on spaCy: paragraphs to sentences, and a pipeline component."""
