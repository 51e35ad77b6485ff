"""The data set's loading script.

datasets 4 and later run no scripts by name. There, run `nl2fol prepare`, or import this class and call
`Nl2fol(config_name="atomic").download_and_prepare()`.
"""

from nl2fol.hub import dataset


class Nl2fol(dataset.Builder):
    """English paired with logic: ATOMIC's rules, and definitions in description logic."""
