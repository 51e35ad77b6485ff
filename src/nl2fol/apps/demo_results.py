"""What the demo shows. Whatever a user typed is escaped, or goes into a box of plain text."""

from dataclasses import replace
from html import escape

from nl2fol.documents import Sentence
from nl2fol.documents.reader import read_text
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.notations import open_theory, parse
from nl2fol.questions.asking import answer
from nl2fol.questions.lines import english_or_formulas, open_model, translate_sentences
from nl2fol.questions.problems import ENGLISH, STYLE, Given, read
from nl2fol.questions.reports import as_text
from nl2fol.translator import Translation

MOST_SENTENCES = 200
MOST_CHARACTERS = 50_000
OWN_FORMAT = "the model's own"

_TABLE = (
    '<table style="width:100%; overflow-wrap:anywhere">'
    "<tr><th></th><th>Sentence</th><th>Formula</th><th>Names, and their words</th></tr>{}</table>"
)


def translation(text: str, model: str, to: str, meanings: bool) -> tuple[str, str]:
    """A table in HTML, and the export. Raises ValueError."""
    translator = open_model(model)
    given = _sentences(text, translator.style.glossary)
    kinds = given if translator.reads_statements else english_or_formulas(given)
    done = translate_sentences([each for each in kinds if isinstance(each, Sentence)], translator)
    found = [next(done) if isinstance(each, Sentence) else _as_given(str(each)) for each in kinds]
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
    for at, (sentence, each) in enumerate(zip(given, found, strict=True)):
        rows.append(_row(sentence, each, faults.get(at)))
    return _TABLE.format("".join(rows)), "".join(export) + theory.close()


def proof(text: str, question: str, model: str) -> str:
    """As `nl2fol prove` prints it; with no question, as `check` does. Raises ValueError."""
    given, asked = _sentences(text), " ".join(question.split())
    if not given and not asked:
        raise ValueError("give some sentences, and a statement to prove")
    [problem] = read([Given(given, asked or None)], ENGLISH, model)
    return as_text(answer(problem, ENGLISH), given, problem.premises, problem.conclusion)


def _sentences(text: str, glossary: bool = False) -> list[Sentence]:
    if len(text) <= MOST_CHARACTERS:
        sentences = list(read_text(text, replace(STYLE, glossary=glossary)))
        if len(sentences) <= MOST_SENTENCES:
            return sentences
    raise ValueError(f"give at most {MOST_SENTENCES} sentences and {MOST_CHARACTERS:,} characters")


def _as_given(text: str) -> Translation:
    try:
        return Translation(text, parse(text), 1.0)
    except ValueError as error:
        return Translation(text, None, 0.0, str(error))


def _row(sentence: Sentence, found: Translation, fault: str | None) -> str:
    names = {name: [found.text[start:end] for start, end in spans] for name, spans in found.spans.items()}
    formula = (
        escape(str(found.formula)) if found.formula else f"<em>No formula: {escape(str(found.error))}</em>"
    )
    formula += "".join(f"<br><em>It may also mean:</em> {escape(str(each))}" for each in found.readings)
    formula += f"<br><em>Not wholly exported: {escape(fault)}</em>" if fault else ""
    sources = (
        f"<b>{escape(name)}</b> ← {escape(' '.join(words) or '(implied)')}" for name, words in names.items()
    )
    cells = (sentence.line, escape(sentence.written), formula, "; ".join(sources))
    return f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"
