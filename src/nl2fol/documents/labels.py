"""The mark before a sentence: a bullet, a checkbox, and a label such as "Rule 4:", "3.1.2" or "(iv)"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from nl2fol.documents.cues import opens_sentence
from nl2fol.documents.lists import BULLETS

LABEL_WORD = re.compile(
    r"rule|premise|fact|requirement|req|section|article|clause|paragraph|assumption|axiom|statement|"
    r"constraint|clue|step|item|policy|definition|note|given",
    re.I,
)
_CODE = r"(?:REQ|N?FR|[BS]R|SYS|SRS|UC|R)"
_NUMBER = r"\d{1,7}(?:\.\d{1,3}){0,6}[a-z]?(?:\(\w{1,4}\)){0,4}"
_ROMAN = r"[ivx]{2,5}|[IVX]{2,5}"
_CAPITAL = r"""(?=[*_"“]{0,3}[A-Z])"""
_BULLET = re.compile(
    rf"(?:[{BULLETS}☐☑☒]\s*|[-*+–—](?:\s+|$)|[-*](?=[A-Z][a-z]* (?!xor)[a-z]))?(?:\[[ xX]\]\s+)?"
)
_LABEL = re.compile(
    rf"""(?:
      (?P<sure>
        (?: \((?:{_NUMBER}|[A-Za-z]|{_ROMAN}|[A-Z]{{1,4}}-?\d+)\) | \[(?:[A-Z]{{1,6}}[-_]?)?{_NUMBER}\]
          | (?:{_NUMBER}|[A-Za-z]|{_ROMAN})\.?\) | {_NUMBER}[.:]
          | (?:[a-z]|{_ROMAN})\.(?=\s+{_CAPITAL}|\t) | [a-df-z]\.(?=\s+[a-z])
          | (?i:{LABEL_WORD.pattern})(?:\.?[ ]?\#?(?:{_NUMBER}|[A-Z]|{_ROMAN})(?:[.:)]|[ ][-–—])|s?:)
          | (?:§§?[ ]?|{_CODE}[-_.]?(?:[A-Z]+[-_])?){_NUMBER}[.:)]
        ) (?=\s|$)
        | \d{{1,3}}[.)](?=[A-Z][a-z\s]) | \(\w\)(?=[A-Z]) | {_NUMBER}(?=[ ][-–—][ ][A-Z])
        | (?:§§?[ ]?|{_CODE}[-_](?:[A-Z]+[-_])?|(?i:{LABEL_WORD.pattern})[ ]){_NUMBER}
          (?=\s+[A-Z](?:[a-z]|[ ]))
        | \d+(?:\.\d+){{2,6}}(?=\s+{_CAPITAL}) | \d+\.\d+(?=\s+[A-Z](?:[a-z]{{2}}|[fn ]))
        | [A-Za-z§\#-]{{0,10}}[ ]?\d[\w.-]{{0,12}}(?=[ ]*\t) )
    | (?P<term>(?:[A-Z]{{1,8}}(?:[-_][A-Z]+)?[-_.]?|[A-Z][a-z]+[ ]\#?|\#){_NUMBER}:(?=\s|$))
    | (?P<code>(?:[A-Z]{{1,8}}(?:[-_][A-Z]+)?[-_]?|\#){_NUMBER}(?:[.)]|[ ][-–—])(?=\s))
    | (?P<letter>[A-Z][.:](?=\s))
    | (?P<bare>(?:[A-Z]{{1,8}}[-_]?)?\d{{1,7}}(?=\s+{_CAPITAL}))
    )\s*(?:[-–—]\s+)?(?![∧∨→↔⊕&|=]|xor\b|\s)""",
    re.VERBOSE,
)
_MAY_BE_MARKED = re.compile(r"(?![A-Z]?[a-z]+,? [a-z]{2,}\b(?![.:)]))")
_FIRST_OF_SERIES = re.compile(r"(?<![\w])[A-Z-]*(?:0*1|[aAiI])$")
_LETTERED = re.compile(r"(?:^|[.!?] )([AB]|II?)[.:]\s")
_NUMBERED = re.compile(r"(?:[A-Z]{1,8}[-_]?)?(\d{1,7})\s+[A-Z]")
_BEFORE_LETTER = {"i": "h", "v": "u", "x": "w"}


@dataclass(frozen=True, slots=True)
class Mark:
    text: str
    label: str | None

    @property
    def may_open_list(self) -> bool:
        return self.label is None or bool(_FIRST_OF_SERIES.search(self.label.rstrip(")]")))

    def series(self, previous: str = "") -> str:
        """The same for the marks of one list. The previous label tells "(i)" the letter from the numeral."""
        if self.label is None:
            return "-"
        core = self.label.strip("()[]")
        if not core.isalpha():
            return re.sub(r"\d+[a-z]?", "1", self.label)
        numeral = set(core.lower()) <= set("ivx") and _BEFORE_LETTER.get(core) != previous.strip("()[]")
        shape = "i" if numeral else "a"
        return self.label.replace(core, shape.upper() if core.isupper() else shape)


@dataclass(frozen=True, slots=True)
class Marks:
    """Finds marks. "B." may be an initial and "2" a count, unless the document numbers its lines so."""

    glossary: bool = False
    lettered: bool = False
    numbered: bool = False

    @classmethod
    def of(cls, lines: Iterable[str], glossary: bool) -> "Marks":
        letters, numbers = set(), set()
        for line in lines:
            letters.update(_LETTERED.findall(line))
            if number := _NUMBERED.match(line):
                numbers.add(int(number[1]))
        return cls(glossary, {"A", "B"} <= letters or {"I", "II"} <= letters, {1, 2} <= numbers)

    def find(self, text: str, at: int = 0) -> Mark | None:
        if not _MAY_BE_MARKED.match(text, at):
            return None
        end = bullet.end() if (bullet := _BULLET.match(text, at)) else at
        if (found := _LABEL.match(text, end)) and self._holds(found):
            label = found[str(found.lastgroup)].rstrip(".:-–— ")
            return Mark(text[at : found.end()], label if "(" in label else label.rstrip(".)"))
        return Mark(text[at:end], None) if end > at else None

    def _holds(self, found: re.Match[str]) -> bool:
        match found.lastgroup:
            case "term":
                return not self.glossary
            case "letter" if self.lettered or found[0].startswith("A."):
                return True
            case "bare" if self.numbered:
                return True
            case "letter" | "bare":
                return opens_sentence(found.string[found.end() : found.end() + 20])
        return True
