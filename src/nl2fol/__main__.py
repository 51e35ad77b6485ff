import sys

from nl2fol.cli import main

if __name__ == "__main__":
    sys.exit(main())
