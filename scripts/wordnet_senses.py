"""Builds the table of synonyms, kinds and opposites from WordNet 3.0: `python scripts/wordnet_senses.py`.

`english/senses.py` says what its rows mean.
"""

import gzip

from nl2fol.english import senses, wordnet_files

KINDS = ("noun", "verb", "adj", "adv")
SYNSETS = {each.key: each for kind in KINDS for each in wordnet_files.synsets(kind)}
NUMBERS = {key: f"{number:x}" for number, key in enumerate(SYNSETS)}


def linked(key: str, *symbols: str) -> str:
    return " ".join(NUMBERS[target] for symbol, target, _, _ in SYNSETS[key].pointers if symbol in symbols)


rows = []
for key, number in NUMBERS.items():
    # An adjective with no opposite of its own is a shade of the one that it is similar to: huge, large.
    is_shade = key[0] == "a" and not linked(key, "!")
    broader, opposites = linked(key, "@", "&" * is_shade), linked(key, "!") if key[0] in "ar" else ""
    rows += [f"#{number}\t{broader}\t{opposites}"] if broader or opposites else []
for fields in (line.split() for kind in KINDS for line in wordnet_files.lines(f"index.{kind}")):
    word, letter = fields[0].replace("_", " "), fields[1]
    common = [key for offset in fields[-int(fields[2]) :] if word in SYNSETS[key := letter + offset].words]
    if common and word.count(" ") < 2 and word.isascii():
        rows.append(f"{word}\t{letter}\t{' '.join(NUMBERS[key] for key in common[: senses.MOST])}")
senses.TABLE.write_bytes(gzip.compress(("\n".join(["", *sorted(rows), "~"]) + "\n").encode(), mtime=0))
