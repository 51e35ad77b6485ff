"""What the reader makes of a document: sentences that know their place, and the lists that they lead in."""

from collections.abc import Callable, Iterator, Sequence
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

    @property
    def written(self) -> str:
        """What it adds to its lead-in's line, without its own list."""
        return f" {self.mark}{self.text}{f' {self.closing}' if self.closing else ''}"


def all_items(items: Sequence[Item]) -> Iterator[Item]:
    """Nested ones too, in the order of the text."""
    for item in items:
        yield item
        yield from all_items(item.items)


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
    """The list that completes it. The items are no sentences of their own."""
    completes: bool = False
    """Whether it is one of several choices with no lead-in, and so states nothing alone."""
    fault: str | None = None
    """Why it cannot be read."""
    term: str | None = None
    """What it defines, where that stands apart from it."""

    @property
    def written(self) -> str:
        """What results show: the sentence and its list, on one line."""
        return self.mark + self.text + "".join(item.written for item in all_items(self.items))

    def place(self, with_file: bool = False) -> str:
        if self.term and self.label:  # in an ontology, which has no lines to speak of
            return f"{self.term} <{self.label}>"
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
