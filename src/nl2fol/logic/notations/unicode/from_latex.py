"""LaTeX mathematics, respelt for the parser. A command that has no sure reading is refused."""

import re

from nl2fol.logic.errors import ParseError
from nl2fol.logic.notations.unicode.tokens import QUOTED

_SPELLINGS = {
    "∀": "forall",
    "∃": "exists",
    "¬∃": "nexists",
    "¬": "neg lnot sim",
    "∧": "land wedge &",
    "∨": "lor vee",
    "⊕": "oplus veebar",
    "→": "to rightarrow Rightarrow longrightarrow Longrightarrow implies",
    "↔": "leftrightarrow Leftrightarrow longleftrightarrow Longleftrightarrow iff equiv",
    "≠": "neq ne",
    "≤": "leq le",
    "≥": "geq ge",
    "<": "lt",
    ">": "gt",
    "×": "times cdot",
    "/": "div",
    ":": "colon",
    " ": ", ; : ! quad qquad left right big Big bigl bigr Bigl Bigr bigg Bigg displaystyle",
}
_SIGNS = {command: sign for sign, commands in _SPELLINGS.items() for command in commands.split()}
_SIGNS |= {" ": " ", "_": "_"}
_FONT = r"\\(?:text(?:it|rm|sf|tt|bf|sc)?|math(?:it|rm|sf|tt|bf)|operatorname|mbox)\s*"
_AMBIGUOUS = {"~": r"'not' or a space; write \neg or \,", "&": r"'and' or a column; write \land"}
_AMBIGUOUS["^"] = r"'and' or a superscript; write \land, or a name without it"
_PIECE = re.compile(
    rf"""{QUOTED}? | {_FONT}\{{(?P<name>[^{{}}]*+)\}} | _\{{(?P<index>\w++)\}}
    | \\exists\^\{{(?P<count>[^{{}}]*+)\}} | \$(?P<alone>\\[A-Za-z]++)\$
    | (?P<column>^&|&(?=\s*+\\(?:land|lor|wedge|vee|to|\w*rightarrow|Rightarrow|implies|iff)\b))
    | \\(?P<command>[A-Za-z]++|[^/]) | (?P<sign>[~&^])""",
    re.VERBOSE,
)
_WORDS = re.compile(r"[\w.'-]++(?: [\w.'-]++)++")
LATEX = re.compile(r"\\[A-Za-z_&]|_\{")


def from_latex(text: str) -> str:
    return _PIECE.sub(_respelt, text)


def _respelt(piece: re.Match[str]) -> str:
    kind, text, at = piece.lastgroup, piece.string, piece.start()
    if kind is None:
        return piece[0]
    if kind == "name":
        name = from_latex(piece[kind])
        if name.strip().lower() == "not":  # before a bracket, it would pass for a predicate
            raise ParseError(r"write \neg for 'not'", text, at)
        return " " * (text[at - 1 : at] not in "_(") + (f'"{name}"' if _WORDS.fullmatch(name) else name)
    if kind == "sign":
        raise ParseError(f"in LaTeX, {piece[0]} may be {_AMBIGUOUS[piece[0]]}", text, at)
    if kind != "command":
        return {"index": "_", "count": "∃"}.get(kind, "") + from_latex(piece[kind].strip("&"))
    if piece[kind] not in _SIGNS:
        raise ParseError(f"{piece[0][:30]} is not read here; use predicates and connectives", text, at)
    return _SIGNS[piece[kind]]
