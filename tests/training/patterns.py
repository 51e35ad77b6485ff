"""Regular pairs in a convention that is not nl2fol's. Some names, such as `Physician`, are in no sentence.

`python -m tests.training.patterns FOLDER` writes the two files on which docs/training.md reports.
"""

import csv
import sys
from pathlib import Path
from random import Random

PATTERNS = {
    "All {n}s are {a}.": "∀x ({N}(x) → {A}(x))",
    "No {n} is {a}.": "¬∃x ({N}(x) ∧ {A}(x))",
    "Some {a} {n}s are not {b}.": "∃x ({N}(x) ∧ {A}(x) ∧ ¬{B}(x))",
    "{P} is a {n}.": "{N}({p})",
    "{P} {v}s {Q}.": "{V}s({p}, {q})",
    "{P} does not {v} {Q}.": "¬{V}s({p}, {q})",
    "Every {n} {v}s a {m}.": "∀x ({N}(x) → ∃y ({M}(y) ∧ {V}s(x, y)))",
    "If {P} is {a}, then {Q} is {b}.": "{A}({p}) → {B}({q})",
    "{P} is either {a} or {b}.": "{A}({p}) ⊕ {B}({p})",
    "Every doctor who {v}s {P} is {a}.": "∀x (Physician(x) ∧ {V}s(x, {p}) → {A}(x))",
}
# For each pair of letters in the patterns: words for training, and other words.
WORDS = {
    "nm": (
        "dog cat student farmer pilot robot singer lawyer horse bird poet baker tiger king nurse sailor "
        "painter rabbit judge driver",
        "dancer goat teacher wizard plumber lion chef beetle tourist monk",
    ),
    "ab": (
        "happy tall brave quiet rich clever young polite calm strong kind lazy honest careful proud hungry",
        "gentle famous shy wise nervous loyal angry curious",
    ),
    "vw": (
        "like help visit admire follow trust know call meet love see thank",
        "greet fear respect avoid praise invite",
    ),
    "pq": (
        "alice bob carol david emma frank grace henry irene jack karen leo maria james",
        "olga peter quentin rosa thomas uma victor wendy",
    ),
}


def pairs(count, seed=0, new_words=False, patterns=PATTERNS):
    random, found = Random(seed), {}
    while len(found) < count:
        slots = {}
        for letters, words in WORDS.items():
            slots |= zip(letters, random.sample(words[new_words].split(), 2), strict=True)
        slots |= {letter.upper(): word.capitalize() for letter, word in slots.items()}
        text, formula = random.choice([*patterns.items()])
        found[text.format(**slots)] = formula.format(**slots)
    return [*found.items()]


def write_csv(path, rows, header=("text", "formula")):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return path


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    write_csv(Path(sys.argv[1], "pairs.csv"), pairs(400))
    write_csv(Path(sys.argv[1], "new-words.csv"), pairs(200, seed=1, new_words=True))
