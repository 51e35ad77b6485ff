"""Print a seeded sample of a config's test rows, to be read and judged: `sample_rules.py CONFIG SEED`."""

import sys
from random import Random

from nl2fol.corpora.configs import config_named

if __name__ == "__main__":
    rows = list(config_named(sys.argv[1]).splits["test"].rows())
    for number, row in enumerate(Random(int(sys.argv[2])).sample(rows, 200), 1):
        print(number, f"{row['event']}, {row['relation']}, {row['inference']}", row["formula"], sep="\t")
