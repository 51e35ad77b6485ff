"""TPTP's first-order form and clauses, respelt for the parser.

Each variable is written `?X` and each name in quotes, so TPTP's own rules of case and scope hold.
"""

import re

from nl2fol.logic.errors import ParseError
from nl2fol.logic.formula import Formula, for_all, free_variables
from nl2fol.logic.notations.unicode.parser import parse
from nl2fol.logic.notations.unicode.tokens import quoted

_ASSERTED = "axiom|hypothesis|definition|assumption|lemma|theorem|corollary|plain|negated_conjecture"
_QUOTED = r"'(?:[^'\\]|\\.)*+'"
_QUANTIFIER = r"(?P<quantifier>[!?])\s*+\[\s*+(?P<bound>[A-Z]\w*+(?:\s*+,\s*+[A-Z]\w*+)*+)\s*+\]\s*+:"
_OPENING = rf"\s*(?P<form>fof|cnf|tff|thf)\(\s*+(?:\w++|{_QUOTED})\s*+,\s*+"
STATEMENT = re.compile(rf"{_OPENING}(?P<role>{_ASSERTED}|conjecture|question|type)\s*+,")
TPTP = re.compile(rf"^{STATEMENT.pattern}|{_QUANTIFIER}")
_END = re.compile(r"\)\s*+\.?\s*+$")
_PIECE = re.compile(
    rf"""{_QUANTIFIER} | (?P<variable>[A-Z]\w*+(?!\s*+\()) | (?P<name>[^\W\d]\w*+|{_QUOTED})
    | \d[\d.]*+ | <=> | <~> | => | != | ~(?![|&]) | [(),=&|.\s] | (?P<unread>\$\w*+|<=|~.|.)""",
    re.VERBOSE,
)


def parse_tptp(text: str) -> Formula:
    if not (statement := STATEMENT.match(text)):
        return parse(_PIECE.sub(_respelt, text))
    if statement["role"] not in _ASSERTED.split("|"):
        advice = "give it as the conclusion" if statement["role"] == "conjecture" else "leave it out"
        raise ParseError(f"a {statement['role']} asserts nothing; {advice}", text, statement.start("role"))
    if not (end := _END.search(text)):
        raise ParseError("this bracket is never closed", text, statement.end("form"))
    formula = parse(_PIECE.sub(_respelt, text[statement.end() : end.start()].strip()))
    unbound = sorted(free_variables(formula), key=str)
    return for_all(unbound, formula) if statement["form"] == "cnf" else formula


def _respelt(piece: re.Match[str]) -> str:
    if piece["unread"]:
        reason = f"{piece[0][:30]!r} is not read in TPTP; use untyped formulas with ~ & | => <=> <~> = !="
        raise ParseError(reason, piece.string, piece.start())
    if piece["quantifier"]:
        return f"{'∀' if piece['quantifier'] == '!' else '∃'}{piece['bound']}:"
    if name := piece["name"]:
        return quoted(re.sub(r"\\(.)", r"\1", name[1:-1]) if name[0] == "'" else name)
    return f"?{piece[0]}" if piece["variable"] else piece[0]
