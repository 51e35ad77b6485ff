"""An answer as text for people, and as JSON."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from nl2fol.documents import Sentence
from nl2fol.logic.formula import atoms
from nl2fol.questions.lines import Claim, Reading
from nl2fol.questions.theories import is_scaffolding
from nl2fol.reasoning.verdict import CounterModel, Step, Verdict, as_sentence

_HEADINGS = {
    "true": "It follows from",
    "false": "Its negation follows from",
    "inconsistent": "These clash",
}
_ANSWERS = {"true": "Yes", "false": "No"}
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
        "answers": found.answers,
        "depends_on": found.depends_on,
        "would_be": [way.label for way in found.ways],
        "assumed": found.assumed,
    }
    for name, findings in (("conflicts", found.conflicts), ("violations", found.violations)):
        fields[name] = [{"lines": list(map(number, lines)), "case": case} for lines, case in findings]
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
    lines, several = [_headline(found)], from_several_files(given)

    def cited(at: int) -> str:
        return f"  {given[at].place(several)}: {given[at].written}"

    def section(heading: str, entries: Iterable[str]) -> None:
        lines.extend([heading, *listed] if (listed := [*entries]) else [])

    if is_sentence := isinstance(goal, Reading) and goal.formula:
        lines.append(f"The conclusion reads: {is_sentence}")
    lines += [f"Answers: {', '.join(found.answers)}"] if found.answers else []
    if found.used:
        lines.append(_HEADINGS[found.label] + (":" if found.minimal else " (some may not be needed):"))
        for at, so in [*found.steps] or [Step(at) for at in found.used]:
            indent = " " * len(f"  {given[at].place(several)}: ")
            lines.append(cited(at))
            lines += [f"{indent}{found.formulas[at]}"] if isinstance(premises[at], Reading) else []
            lines += [f"{indent}So {so}."] if so else []
    elif found.label in _HEADINGS:
        lines.append(f"{_HEADINGS[found.label]} logic alone.")
    section("Assuming that:", (f"  {each}" for each in found.assumed))
    plain = (
        each for each in found.meanings if not any(is_scaffolding(atom.predicate) for atom in atoms(each))
    )
    section("Assuming these meanings of names:", (f"  {each}" for each in plain if not found.assumed))
    if found.label == "unknown" and is_sentence:
        lines.append("It does not follow, and neither does its opposite.")
    elif found.counter_model:
        lines.append("The premises hold and the conclusion fails in this world, where all else is false:")
        lines += [f"  {line}" for line in _abridged(found.counter_model)]
    section(
        "It depends on:", (f"  {_ANSWERS[label]}, if {' and '.join(facts)}." for label, facts in found.ways)
    )
    for conflict in found.conflicts:
        section(f"These clash for {conflict.case}:", map(cited, conflict.lines))
    for violation in found.violations:
        section(f"A duty is broken. {as_sentence(violation.case)}", map(cited, violation.lines))
    section(
        f"Not translated ({len(found.untranslated):,} of {len(given):,}):", map(cited, found.untranslated)
    )
    return "\n".join([*lines, found.reason] if found.reason else lines)


def _headline(found: Verdict) -> str:
    counts = {"conflict": len(found.conflicts), "violation": len(found.violations)}
    findings = " and ".join(f"{count:,} {noun}{'s' * (count > 1)}" for noun, count in counts.items() if count)
    return f"{found.label}, but with {findings}" if findings and found.label == "consistent" else found.label


def from_several_files(given: Sequence[Sentence]) -> bool:
    return any(each.file != given[0].file for each in given)


def _abridged(model: CounterModel) -> list[str]:
    part = replace(model, things=model.things[:_SHOWN], facts=model.facts[:_SHOWN])
    rest = f"and more: --json lists all {len(model.things):,} things and {len(model.facts):,} facts"
    return str(part).splitlines() + ([] if part == model else [rest])
