"""`accelerate launch train.py [RECIPE] [SETTINGS]`: `nl2fol train`, on any number of processes."""

import sys

from nl2fol.cli import main

if __name__ == "__main__":
    sys.exit(main(["train", *sys.argv[1:]]))
