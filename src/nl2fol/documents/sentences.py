"""What the reader makes of a document: sentences that know their place, and the lists that they lead in."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

Closing = Literal["and", "or"]


@dataclass(frozen=True, slots=True)
class Item:
    """An entry of a list that completes a lead-in."""

    text: str
    """All its sentences, without its mark and its closing word or comma."""
    line: int
    label: str | None = None
    mark: str = ""
    """Its bullet or label as typed. Empty for an unmarked line, such as a "then ..." after the list."""
    closing: Closing | None = None
    items: tuple["Item", ...] = ()


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    """On one line, without its mark and without markup."""
    file: str | None = None
    line: int = 1
    """The line on which it starts or, among several texts, the number of its text."""
    start: int = 0
    end: int = 0
    """Offsets of `text`, in characters of the file, the text or the cell. A file's CRLF counts as one."""
    label: str | None = None
    mark: str = ""
    """Its bullet and label as typed."""
    heading: str | None = None
    paragraph: int = 0
    """Neighbouring sentences with the same file and number are one paragraph."""
    items: tuple[Item, ...] = ()
    """The list that completes it. The items' own sentences follow it, each with `completes`."""
    completes: bool = False
    """Whether it is part of such a list, or one of several alternatives, and so states nothing alone."""
    fault: str | None = None
    """Why it cannot be read."""

    @property
    def written(self) -> str:
        """What results show."""
        return self.mark + self.text

    def place(self, with_file: bool = False) -> str:
        return f"{self.file}, line {self.line}" if with_file else f"line {self.line}"


@dataclass(frozen=True, slots=True)
class Style:
    """What a caller knows about a text."""

    paragraphs: bool = False
    """A line break never ends a sentence."""
    glossary: bool = False
    """What stands before a colon, as in "B12: A vitamin that ...", is a term and no label."""
    markdown: bool = False
    """It is known to be Markdown, so an indented block is code."""
    is_formula: Callable[[str], bool] | None = None
    """Tells the lines that are to be kept as they are."""
