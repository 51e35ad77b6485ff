"""The `english` model on FOLIO, ProverQA and MALLS, and on the test split of its own data.

    NL2FOL_DATA=data python benchmarks/english_accuracy.py --plot docs/english-accuracy.png

It reads `english/folio-train.jsonl`, `english/proverqa_dev.jsonl` and `english/malls_sample.jsonl`. A third
of each, chosen by a checksum (FOLIO by story), is held out: nobody read it while building the model.
"""

import argparse
import json
import os
import zlib
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from nl2fol import Translator, equivalent, parse
from nl2fol.corpora.configs import CONFIGS
from nl2fol.questions.batch import prove_all


@dataclass(frozen=True)
class Outcome:
    right: bool
    confidence: float | None
    """None where there was no answer. For a proof, that of the least certain sentence in it."""


def rows_of(name: str, key: str, held_out: bool) -> list[dict]:
    lines = Path(os.environ["NL2FOL_DATA"], "english", name).read_text("utf-8").splitlines()
    rows = map(json.loads, lines)
    return [row for row in rows if (zlib.crc32(str(row[key]).encode()) % 3 == 0) == held_out]


def proofs(translator: Translator, rows: list[dict]) -> list[Outcome]:
    """Any answer but true or false counts as unknown."""
    problems = [json.dumps({key: row[key] for key in ("premises", "conclusion")}) for row in rows]
    outcomes = []
    for row, answer in zip(rows, prove_all(problems, model=translator), strict=True):
        if answer.label in ("true", "false"):
            used = translator.translate([row["conclusion"], *(row["premises"][at] for at in answer.used)])
            outcomes.append(
                Outcome(answer.label == row["label"].lower(), min(each.confidence for each in used))
            )
        else:
            outcomes.append(Outcome(row["label"].lower() not in ("true", "false"), None))
    return outcomes


def formulas(translator: Translator, pairs: list[tuple[str, str]], rename: bool) -> list[Outcome]:
    """A refusal is wrong, and so is any formula whose reference is malformed."""
    outcomes = []
    for found, (_, reference) in zip(translator.translate([text for text, _ in pairs]), pairs, strict=True):
        try:
            right = (
                found.formula and equivalent(found.formula, parse(reference), rename=rename).label == "true"
            )
        except ValueError:
            right = False
        outcomes.append(Outcome(bool(right), found.confidence if found.formula else None))
    return outcomes


def curve(outcomes: list[Outcome]) -> tuple[list[float], list[float]]:
    """The share answered, and the share of answers that are right, as the least confidence falls."""
    answers = sorted((each for each in outcomes if each.confidence), key=lambda each: -each.confidence)
    counts = range(1, len(answers) + 1)
    rights = accumulate(each.right for each in answers)
    return [count / len(outcomes) for count in counts], [a / b for a, b in zip(rights, counts, strict=True)]


def plot(results: dict[str, list[Outcome]], path: Path) -> None:
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    axes = (figure := Figure(figsize=(6.4, 3.6), layout="constrained")).subplots()
    for name, outcomes in results.items():
        answered, right = curve(outcomes)
        axes.plot(answered[9:], right[9:], label=name, marker="o", markevery=[-1])
    axes.set(xlabel="share answered, most confident first", ylabel="answers that are right")
    axes.set(xlim=(0, 1.02), ylim=(0, 1.03))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.3)
    axes.legend(loc="lower left", ncols=2)
    figure.savefig(path, dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("-m", "--model", default="english")
    parser.add_argument("--development", action="store_true", help="the two thirds that are not held out")
    parser.add_argument("--plot", type=Path, metavar="FILE")
    args = parser.parse_args()
    translator, held_out = Translator.from_pretrained(args.model), not args.development
    malls = rows_of("malls_sample.jsonl", "NL", held_out)
    own = CONFIGS["english"].splits["test" if held_out else "validation"].rows()
    results = {
        "FOLIO": proofs(translator, rows_of("folio-train.jsonl", "story_id", held_out)),
        "ProverQA": proofs(translator, rows_of("proverqa_dev.jsonl", "conclusion", held_out)),
        "MALLS": formulas(translator, [(row["NL"], row["FOL"]) for row in malls], rename=True),
        "config english": formulas(translator, [(row["text"], row["formula"]) for row in own], rename=False),
    }
    print("| data | items | accuracy | answered | answers that are right |\n| --- | --- | --- | --- | --- |")
    for name, outcomes in results.items():
        answered, right = curve(outcomes)
        accuracy = sum(each.right for each in outcomes) / len(outcomes)
        print(f"| {name} | {len(outcomes)} | {accuracy:.1%} | {answered[-1]:.1%} | {right[-1]:.1%} |")
    if args.plot:
        plot(results, args.plot)


if __name__ == "__main__":
    main()
