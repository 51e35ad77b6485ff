"""A formula as language models write it: in LaTeX or TPTP, in a fence, after a label, before a comment.

The text is first read as it stands, so taking these off never changes what a plain formula means.
"""

import re

from nl2fol.logic.errors import ParseError
from nl2fol.logic.formula import Atom, Formula
from nl2fol.logic.limits import check_length
from nl2fol.logic.notations.text import tidy
from nl2fol.logic.notations.unicode import parser
from nl2fol.logic.notations.unicode.from_latex import LATEX, from_latex
from nl2fol.logic.notations.unicode.from_tptp import STATEMENT, TPTP, parse_tptp
from nl2fol.logic.notations.unicode.tokens import QUOTED

_NUMBER = r"(?:[A-Z]|(?i:premise|fact|rule|axiom|formula)[ ]?)?\d{1,7}"
_LABEL = re.compile(
    rf"""(?:[•*]\s+ | \\item\s+ | -\s+(?=[$`]|\\[(\[]|\*\*))?
    (?:(?:\*\*)? (?:{_NUMBER}[.:)] | \({_NUMBER}\) | \[{_NUMBER}\] | (?i:premise|formula|FOL):) (?:\*\*)?\s+
    | \*\*{_NUMBER}\*\*[.:]\s+)?""",
    re.VERBOSE,
)
_CONCLUSION = re.compile(r"\s*(?:\*\*)?(?:(?i:conclusion)(?:\*\*)?:(?:\*\*)?|∴|\\therefore\b)\s*")
_AROUND = re.compile(
    r"""```(?:(?i:fol|logic|latex|tex|math|tptp|text|plaintext)\s | \w++[ ]*+\n(?!\s*+```))? (.+?)```
    | `([^`]+)` | \*\*(.+)\*\* | \$\$(.+)\$\$ | \$([^$]+)\$ | \\\((.+)\\\) | \\\[(.+)\\\] | (.+)\\\\""",
    re.VERBOSE | re.DOTALL,
)
# `%` and `//` also calculate, and a remark in lower case may be a condition: "(if it rains)".
_REMARK = r"""(?!(?:Unless|Except|Provided|But|And|Or)\b)["A-Z][^\\()∀∃¬∧∨→↔⊕&|=<>\n]*+"""
_COMMENT = re.compile(
    rf"""{QUOTED}? | (?<=\()'[^'\n]*+' | (?P<comment>
      (?<=\s)(?:\#|:::|(?:%|//)(?=\s*+[^\W\d]\w*+[:,]?[ ]\w)).*+ | (?<=\)\.)\s*+%.*+
    | (?<=[)$`]) \s++ (?: \((?=[^()]*\w[ ]\w){_REMARK}\)\.? | (?:--|[—–])\s*+{_REMARK} )
    | (?:\\q?quad|&&?) \s*+ \\text\{{\s*+(?:\({_REMARK}\)|[A-Z]\w*+[ ][^{{}}]*+)\}} | \\tag\{{\w++\}}
    | (?P<doubtful>(?<=\s)(?:%|//).*+) )$""",
    re.VERBOSE,
)
_RELATION = re.compile(r"[≤≥≠]|(?<![-=~])>|<(?![-=~]+>)|=(?!>)|\\[lgn][et]q?\b")
_MAY_BE_WRAPPED = re.compile(r"[\\$`∀∃¬∧∨→↔⊕=]|->|\w\((?!e?s\))")
_LAYERS = 4


def parse(text: str) -> Formula:
    try:
        if not STATEMENT.match(text):  # or `fof(a, axiom, p).` would be an atom
            return parser.parse(text)
    except ParseError:
        check_length(text)
        if not (_bare(text) != tidy(text).strip() or LATEX.search(text) or TPTP.search(text)):
            raise
    check_length(text)
    if re.match(r"-\s", bare := _bare(text)):
        raise ParseError("this dash may be a bullet or 'not'; remove it, or write ¬", bare, 0)
    if TPTP.search(bare):
        return parse_tptp(bare)
    return parser.parse(from_latex(bare) if LATEX.search(bare) or _is_mathematics(text, bare) else bare)


def is_wrapped(text: str) -> bool:
    """Whether it is a formula with something around it, and no lone word, as in "Rule #4 is new"."""
    if not _MAY_BE_WRAPPED.search(text):
        return False
    try:
        check_length(text)
        if _bare(text) == text.strip() and not (LATEX.search(text) or TPTP.search(text)):
            return False
        formula = parse(text)
    except ParseError:
        return False
    return not isinstance(formula, Atom) or bool(formula.terms)


def as_conclusion(text: str) -> str:
    """Without the mark of a conclusion, which a premise must not have."""
    if mark := _CONCLUSION.match(text):
        return text[mark.end() :]
    return re.sub(r"(\b(?:fof|tff)\([^,()]++,\s*+)conjecture\b", r"\1axiom", text, count=1)


def _is_mathematics(text: str, bare: str) -> bool:
    return text.partition(bare)[0].rstrip().endswith(("$", "\\(", "\\[")) or text.rstrip().endswith("\\\\")


def _bare(text: str) -> str:
    text = tidy(text).strip()
    for _ in range(_LAYERS):
        inner = _uncommented(text[label.end() :] if (label := _LABEL.match(text)) else text)
        if around := _AROUND.fullmatch(inner.rstrip(".,;")):
            inner = around[around.lastindex or 0].strip()
        if inner == text:
            break
        text = inner
    return text


def _uncommented(text: str) -> str:
    found = next((each for each in _COMMENT.finditer(text) if each["comment"]), None)
    if found is None or (found["doubtful"] and _RELATION.search(text, 0, found.start())):
        return text
    return text[: found.start()].rstrip()
