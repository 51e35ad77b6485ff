"""`rules` beside NLTK's tagger alone, as whole commands. The tagger gets its words ready to split."""

from benchmarks import inputs
from benchmarks.table import Baseline, Row
from benchmarks.timing import command, python
from nl2fol.atomic.rules import STYLES

_TAGGING = """
import sys, nltk
for line in open(sys.argv[1], encoding="utf-8"):
    nltk.pos_tag(line.split())
"""


def rows(plan):
    for count in plan.counts("command"):
        statements = inputs.statements(count, plan.seed)
        source = plan.file("statements.txt", (each.line for each in statements))
        halves = plan.file("halves.txt", (f"{each.event}\n{each.inference}" for each in statements))
        baseline = Baseline("`nltk.pos_tag` on each row", python("-c", _TAGGING, halves).seconds)
        for style in STYLES:
            ours = command("rules", "--style", style, source)
            yield Row(f"rules, {style} style", "command", count, ours, baseline)
