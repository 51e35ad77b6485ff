"""nl2fol in the Hugging Face libraries: the data set, the metrics and the pipeline."""
