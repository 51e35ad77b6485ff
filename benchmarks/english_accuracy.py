"""The `english` model on public problems: translate, prove, and compare with the label.

    NL2FOL_DATA=data python benchmarks/english_accuracy.py [--assume] [NAME]...

It reads `english/NAME.jsonl`. Half of each file, chosen by a checksum of the premises, is held out: nobody
read it while building the model.
"""

import argparse
import json
import os
import zlib
from pathlib import Path

from nl2fol.questions.batch import prove_all

NAMES = ("folio-v2-train", "fallacies", "fracas", "cad", "proofwriter", "prontoqa")
NAMES_WITH_ASSUME = ("folio-v2-train", "proverqa_dev", "sick", "med")
_ANSWERS = ("true", "false")


def rows_of(name: str, held_out: bool) -> list[dict]:
    lines = Path(os.environ["NL2FOL_DATA"], "english", f"{name}.jsonl").read_text("utf-8").splitlines()
    rows = map(json.loads, lines)
    return [row for row in rows if (zlib.crc32(" ".join(row["premises"]).encode()) % 2 == 0) == held_out]


def is_right(label: str, row: dict) -> bool:
    """Any label but true or false counts as unknown. In a two-way set, "unknown" also covers false."""
    wanted = row["label"].lower()
    if wanted in _ANSWERS:
        return label == wanted
    return label not in _ANSWERS or (label == "false" and bool(row.get("two_way")))


def table_row(name: str, rows: list[dict], assume: bool) -> str:
    problems = [json.dumps({key: row[key] for key in ("premises", "conclusion")}) for row in rows]
    verdicts = list(prove_all(problems, assume=assume))
    right = [is_right(verdict.label, row) for verdict, row in zip(verdicts, rows, strict=True)]
    answers = [good for good, verdict in zip(right, verdicts, strict=True) if verdict.label in _ANSWERS]
    refused = {
        row["premises"][at]
        for row, verdict in zip(rows, verdicts, strict=True)
        for at in verdict.untranslated
    }
    premises = {premise for row in rows for premise in row["premises"]}
    shares = (
        sum(right) / len(rows),
        len(answers) / len(rows),
        sum(answers) / max(len(answers), 1),
        len(refused) / len(premises),
    )
    return f"| {name} | {len(rows):,} | " + " | ".join(f"{share:.1%}" for share in shares) + " |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--assume", action="store_true")
    parser.add_argument("--development", action="store_true", help="the half that is not held out")
    args = parser.parse_args()
    print("| data | problems | right | answered | answers that are right | premises refused |")
    print("| --- " * 6 + "|")
    for name in args.names or (NAMES_WITH_ASSUME if args.assume else NAMES):
        print(table_row(name, rows_of(name, not args.development), args.assume), flush=True)


if __name__ == "__main__":
    main()
