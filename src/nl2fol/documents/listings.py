"""Formulas as language models list them: between fences, among comments, in TPTP over several lines."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from nl2fol.documents.markup import RawLine

_FENCE = re.compile(r"\s*(`{3,}|~{3,})\s*([\w+-]*)\s*")
_LOGIC_TAGS = ("fol", "logic", "tptp")
_PLAIN_TAGS = ("", "text", "txt", "plaintext", "latex", "tex", "math", "markdown", "prolog")
_SURELY_LOGIC = re.compile(
    r"""[∀∃¬∧∨↔⊕] | \\(?:forall|exists|neg|land|lor|wedge|vee|rightarrow|to)\b | ^\s*(?:fof|cnf)\(
    | \b(?:forall|exists|all)\s[u-z]\b | [!?]\s?\[[A-Z] | \b[A-Z]\s?(?:->|=>|→)\s?[A-Z]\b
    | ^[\W\d]*+(?:\w+(?:\s\d+)?[.:]\s\W*+)?(?:\\\w+\{)?[A-Z]\w*+\}?\([\w\\]""",
    re.VERBOSE,
)
_FRAME = re.compile(
    r"\s*(?:\$\$|\\[\[\]]|\\(?:begin|end)\{[a-z]+\*?\}|\\(?:documentclass|usepackage|setlength|raggedright).*)\s*"
)
_COMMENT = re.compile(r"\s*(?:%|#+(?:\s|$)|//)")
_STATEMENT = re.compile(r"\s*(?:fof|cnf|tff)\(")
_TRAILING = re.compile(r"(?:^|\s)%[^']*$")
_AHEAD = 1000  # lines, in which a fence or a statement shows what it is


def formula_lines(lines: Iterable[RawLine]) -> Iterator[RawLine]:
    """For a file of formulas alone. A line that holds none becomes blank."""
    for number, offset, text in _statements_joined(lines):
        idle = _FENCE.fullmatch(text) or _FRAME.fullmatch(text) or _COMMENT.match(text)
        yield number, offset + len(text) - len(text.lstrip()), "" if idle else text.lstrip()


def with_listings(lines: Iterable[RawLine]) -> Iterator[RawLine]:
    """For a document, whose fences are opened only if they hold logic: others hold code, which is skipped."""
    lines = iter(lines)
    top = list(islice(lines, _AHEAD))
    is_tptp = any(_STATEMENT.match(text) for _, _, text in top)
    lines = _statements_joined(chain(top, lines))
    for number, offset, text in lines:
        if not (fence := _FENCE.fullmatch(text)):
            idle = _FRAME.fullmatch(text) or (is_tptp and text.lstrip().startswith("%"))
            yield number, offset, "" if idle else text
            continue
        block = [(number, offset, text)]
        for line in lines:
            block.append(line)
            if fence[1] in line[2] and not line[2].strip(f" \t\r>{fence[1][0]}"):
                break
        tag = fence[2].lower()
        shows_logic = tag in _PLAIN_TAGS and any(_SURELY_LOGIC.search(each) for _, _, each in block[:_AHEAD])
        yield from formula_lines(block) if tag in _LOGIC_TAGS or shows_logic else block


def _statements_joined(lines: Iterable[RawLine]) -> Iterator[RawLine]:
    """A statement of TPTP moves to its first line."""
    held: list[RawLine] = []
    depth = 0
    for number, offset, text in chain(lines, [(0, 0, "")]):
        opens = _STATEMENT.match(text)
        if held and (depth <= 0 or opens or not number or _FENCE.fullmatch(text) or held[_AHEAD:]):
            yield *held[0][:2], " ".join(each for _, _, each in held)
            held, depth = [], 0
        if held or opens:
            held.append((number, offset, text := _TRAILING.sub("", text).strip()))
            depth += text.count("(") - text.count(")")
        elif number:
            yield number, offset, text
