"""What a list or a spreadsheet puts around a sentence or a formula: a bullet, a number, quotation marks."""

import re

BULLETS = "•◦▪▫‣⁃∙·●○■□►▶➢➤✓✔\uf0a7\uf0b7"  # the last two are Word's own
_NUMBER = r"\d{1,7}(?:\.\d{1,3})*[.)]|\(\d{1,7}\)|\[\d{1,7}\]"
# A letter and a dot count only before a capital, so "e. coli" keeps its letter.
_LETTER = r'\(?(?:[A-Za-z]|[ivx]{2,4})\)|(?:[a-z]|[ivx]{2,4})\.(?=\s+["“]?[A-Z])'

DASH = "a dash and a space before a formula could be a bullet or a negation; remove the dash, or write ¬"

_SENTENCE_MARK = re.compile(rf"[{BULLETS}]\s*|(?:[-*+–—]|{_NUMBER}|{_LETTER})\s+(?=\S)")
# A dash may be a negation, and "(1) ∧ P" starts with an atom.
_FORMULA_MARK = re.compile(rf"[{BULLETS}]\s*|(?:[*–—]|{_NUMBER})\s+(?!xor\b)(?=[\w∀∃¬~⊤⊥(\"“])")
_DASH = re.compile(r"-\s++(?![$`]|\\[(\[]|\*\*)")  # outside the marks around a formula, it is a bullet
_QUOTED = re.compile(r'"((?:[^"]|"")++)"|“([^“”]++)”')
_NO_NAME = re.compile(r"\w ?\([^()]+\)|\S [⊑≡:]")


def bare_sentence(text: str) -> str:
    """The sentence alone. It is what a model reads; results still show the text as it was given."""
    return _unmarked(_unquoted(_unmarked(text.replace("\u200b", "").strip())))


def bare_statement(text: str) -> str:
    """The same for ATOMIC. A row with tabs is left whole: its first or last cell may be empty or a number."""
    return text if text.count("\t") > 1 else bare_sentence(text)


def _unmarked(text: str) -> str:
    return text[mark.end() :] if (mark := _SENTENCE_MARK.match(text)) else text


def bare_formula(text: str) -> str:
    """The formula alone. Quotation marks stay where they may hold a name."""
    if mark := _FORMULA_MARK.match(text := text.strip()):
        text = text[mark.end() :]
    inner = _unquoted(text)
    return inner if inner != text and _NO_NAME.search(inner) else text


def _unquoted(text: str) -> str:
    quoted = _QUOTED.fullmatch(text)
    return (quoted[2] or quoted[1].replace('""', '"')) if quoted else text


def has_dash(formula: str) -> bool:
    """To read a list's dash as a negation would turn the formula into its opposite."""
    return bool(_DASH.match(formula))
