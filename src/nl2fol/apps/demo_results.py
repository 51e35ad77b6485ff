"""What the demo shows. Whatever a user typed is escaped, or goes into a box of plain text."""

from contextlib import suppress
from html import escape

from nl2fol.apps.origins import origins
from nl2fol.documents import bare_sentence
from nl2fol.documents.cells import Line
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.notations import open_theory, parse
from nl2fol.questions.asking import ENGLISH, answer, read
from nl2fol.questions.lines import english_lines, open_model, translate_lines, without_list_marks
from nl2fol.questions.reports import as_text
from nl2fol.translator import Translation

MOST_LINES = 200
MOST_CHARACTERS = 50_000
OWN_FORMAT = "the model's own"

_TABLE = (
    '<table style="width:100%; overflow-wrap:anywhere">'
    "<tr><th></th><th>Sentence</th><th>Formula</th><th>Names, and their words</th></tr>{}</table>"
)


def translation(text: str, model: str, to: str, meanings: bool) -> tuple[str, str]:
    """A table in HTML, and the export. Raises ValueError."""
    lines, translator = _lines(text), open_model(model)
    texts = [line for _, line in lines]
    english = texts if translator.reads_statements else sorted(english_lines(texts))
    done = translate_lines(english, translator)
    found = [done.get(line) or _as_given(line) for line in texts]
    theory, export, rows = open_theory(translator.default_format if to == OWN_FORMAT else to), [], []
    entries = [(at, each.formula, each.text) for at, each in enumerate(found) if each.formula]
    if meanings:
        explained = {meaning: at for at, each in enumerate(found) for meaning in each.meanings}
        entries += [(at, meaning, "The meaning of a name") for meaning, at in explained.items()]
    faults: dict[int, str] = {}
    for at, formula, source in entries:
        try:
            export.append(theory.add(formula, source))
        except Inexpressible as error:
            faults.setdefault(at, str(error))
    for at, (line, each) in enumerate(zip(lines, found, strict=True)):
        rows.append(_row(line, each, line[1] in done, faults.get(at)))
    return _TABLE.format("".join(rows)), "".join(export) + theory.close()


def proof(text: str, question: str, model: str) -> str:
    """As `nl2fol prove` prints it; with no question, as `check` does. Raises ValueError."""
    lines, asked = _lines(text), [line for _, line in _lines(" ".join(question.split()))]
    if not lines and not asked:
        raise ValueError("give some sentences, and a statement to prove")
    [claims] = read([[line for _, line in lines] + asked], ENGLISH, model)
    premises, goal = claims[: len(lines)], claims[-1] if asked else None
    return as_text(answer(premises, goal, ENGLISH), lines, premises, goal)


def _lines(text: str) -> list[Line]:
    lines = {number: line for number, line in enumerate(text.splitlines(), 1) if line.strip()}
    if len(lines) > MOST_LINES or len(text) > MOST_CHARACTERS:
        raise ValueError(f"give at most {MOST_LINES} lines and {MOST_CHARACTERS:,} characters")
    return list(zip(lines, without_list_marks("the text", [*map(str.strip, lines.values())]), strict=True))


def _as_given(text: str) -> Translation:
    try:
        return Translation(text, parse(text), 1.0)
    except ValueError as error:
        return Translation(text, None, 0.0, str(error))


def _row(line: Line, found: Translation, translated: bool, fault: str | None) -> str:
    names: dict[str, list[str]] = {}
    if found.formula and translated:
        with suppress(ValueError):  # an axiom need not have a first-order form
            names = origins(bare_sentence(found.text), found.formula)
    formula = (
        escape(str(found.formula)) if found.formula else f"<em>No formula: {escape(str(found.error))}</em>"
    )
    formula += f"<br><em>Not wholly exported: {escape(fault)}</em>" if fault else ""
    sources = (
        f"<b>{escape(name)}</b> ← {escape(' '.join(words) or '(implied)')}" for name, words in names.items()
    )
    cells = (line[0], escape(line[1]), formula, "; ".join(sources))
    return f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"
