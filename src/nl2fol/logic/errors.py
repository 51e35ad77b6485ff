"""What reading and writing formulas can refuse."""

from unicodedata import category, east_asian_width

_CONTEXT = 60


class ParseError(ValueError):
    """Malformed formula text. The message shows the text with a caret under the fault."""

    def __init__(self, reason: str, text: str, position: int) -> None:
        super().__init__(reason, text, position)
        self.reason, self.text, self.position = reason, text, position

    def __str__(self) -> str:
        start = max(0, self.position - _CONTEXT)
        excerpt = "".join(c if c.isprintable() else " " for c in self.text[start : self.position + _CONTEXT])
        indent = " " * sum(map(_width, excerpt[: self.position - start]))
        return f"{self.reason} at column {self.position + 1}\n  {excerpt}\n  {indent}^"


class Inexpressible(ValueError):
    """The format has no exact way to write this formula."""


def _width(character: str) -> int:
    """In a terminal's cells."""
    return 0 if category(character) == "Mn" else 2 if east_asian_width(character) in ("W", "F") else 1
