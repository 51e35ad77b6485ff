"""An answer as text for people, and as JSON."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from nl2fol.documents import Sentence
from nl2fol.questions.lines import Claim, Reading
from nl2fol.reasoning.verdict import CounterModel, Verdict

_HEADINGS = {
    "true": "It follows from",
    "false": "Its negation follows from",
    "inconsistent": "These clash",
}
_SHOWN = 40  # things, and facts, of a counter-model in text


def as_json(found: Verdict, given: Sequence[Sentence] = (), **first: Any) -> str:
    """`given` are the premises with the lines that they stand on; without it, they count from 1."""

    def number(position: int) -> int:
        return given[position].line if given else position + 1

    model = found.counter_model
    fields: dict[str, Any] = {
        "label": found.label,
        "used": list(map(number, found.used)),
        "minimal": found.minimal,
        "counter_model": model and {"things": model.things, "facts": list(map(str, model.facts))},
        "reason": found.reason,
    }
    if found.formulas or found.conclusion:
        fields |= {
            "formulas": [formula and str(formula) for formula in found.formulas],
            "conclusion": found.conclusion and str(found.conclusion),
            "untranslated": [
                {"premise": number(at), "reason": why} for at, why in found.untranslated.items()
            ],
            "meanings": list(map(str, found.meanings)),
        }
    several = from_several_files(given)
    if given and (several or "formulas" in fields):  # a line's number does not tell all sentences apart
        used = set(found.used)
        fields["premises"] = [
            {"line": each.line, "text": each.written, "used": at in used, "label": each.label}
            | ({"file": each.file} if several else {})
            for at, each in enumerate(given)
        ]
    # A name can hold half a surrogate pair, which UTF-8 cannot write and JSON escapes as Python does.
    return json.dumps(first | fields, ensure_ascii=False).encode(errors="backslashreplace").decode()


def as_text(found: Verdict, given: Sequence[Sentence], premises: Sequence[Claim], goal: Claim | None) -> str:
    lines: list[str] = [found.label]
    several = from_several_files(given)
    if isinstance(goal, Reading) and goal.formula:
        lines.append(f"The conclusion reads: {goal.formula}")
    if found.used:
        lines.append(_HEADINGS[found.label] + (":" if found.minimal else " (some may not be needed):"))
        for at in found.used:
            place = f"  {given[at].place(several)}: "
            lines.append(place + given[at].written)
            lines += [f"{' ' * len(place)}{found.formulas[at]}"] if isinstance(premises[at], Reading) else []
    elif found.label in _HEADINGS:
        lines.append(f"{_HEADINGS[found.label]} logic alone.")
    if found.meanings:
        lines += ["Assuming these meanings of names:", *(f"  {meaning}" for meaning in found.meanings)]
    if found.counter_model:
        lines.append("The premises hold and the conclusion fails in this world, where all else is false:")
        lines += [f"  {line}" for line in _abridged(found.counter_model)]
    if found.untranslated:
        lines += [
            "Not translated:",
            *(f"  {given[at].place(several)}: {given[at].written}" for at in found.untranslated),
        ]
    if found.reason:
        lines.append(found.reason)
    return "\n".join(lines)


def from_several_files(given: Sequence[Sentence]) -> bool:
    return any(each.file != given[0].file for each in given)


def _abridged(model: CounterModel) -> list[str]:
    part = replace(model, things=model.things[:_SHOWN], facts=model.facts[:_SHOWN])
    rest = f"and more: --json lists all {len(model.things):,} things and {len(model.facts):,} facts"
    return str(part).splitlines() + ([] if part == model else [rest])
