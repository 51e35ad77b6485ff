"""Time `nl2fol rules --style thesis` beside `nltk.pos_tag` on each row's event and inference.

    python benchmarks/rules.py [FILE] [--lines N]

FILE defaults to ATOMIC's test split. Each side is a fresh process, timed from start to exit. The baseline
only tags, and only the statements that get a rule, which are handed to it ready to split at spaces.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from nl2fol.corpora.atomic.labelling import Labelling, label_file
from nl2fol.corpora.atomic.splits import ATOMIC
from nl2fol.machine import cores

BASELINE = """
import sys, nltk
for line in open(sys.argv[1], encoding="utf-8"):
    nltk.pos_tag(line.split())
"""


def seconds(*arguments):
    start = time.perf_counter()
    subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True)
    return time.perf_counter() - start


def halves(lines):
    """The event and the inference of each statement that gets a rule."""
    labelling = Labelling("thesis", "nltk", quantifiers=True, to="thesis", as_json=True)
    rules = [json.loads(line) for batch in label_file(lines, labelling) for line in batch.lines]
    return [" ".join(rule[half].split()) for rule in rules for half in ("event", "inference")]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--lines", type=int, help="use only the first lines of the file")
    args = parser.parse_args()
    lines = (args.file or ATOMIC["test"].path()).read_text("utf-8-sig").split("\n")[: args.lines]
    if not (to_tag := halves(lines)):
        parser.error("none of these lines gets a rule")
    with tempfile.TemporaryDirectory() as folder:
        source, strings, written = (Path(folder, name) for name in ("source", "strings", "written"))
        source.write_text("\n".join(lines), "utf-8")
        strings.write_text("\n".join(to_tag), "utf-8")
        ours = seconds("-m", "nl2fol", "rules", "--style", "thesis", source, "-o", written)
        theirs = seconds("-c", BASELINE, strings)
        count = written.read_bytes().count(b"\n")
    assert 2 * count == len(to_tag), "both sides did the same statements"
    print(f"{count:,} rules, {cores()} cores")
    print(f"nltk.pos_tag, row by row     {theirs:6.2f} s")
    print(f"nl2fol rules --style thesis  {ours:6.2f} s")
    print(f"ratio                        {theirs / ours:6.2f}")


if __name__ == "__main__":
    main()
