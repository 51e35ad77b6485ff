"""What reading and writing formulas can refuse."""

_CONTEXT = 60


class ParseError(ValueError):
    """Malformed formula text. The message shows the text with a caret under the fault."""

    def __init__(self, reason: str, text: str, position: int) -> None:
        super().__init__(reason, text, position)
        self.reason, self.text, self.position = reason, text, position

    def __str__(self) -> str:
        start = max(0, self.position - _CONTEXT)
        excerpt = "".join(c if c.isprintable() else " " for c in self.text[start : self.position + _CONTEXT])
        return f"{self.reason} at column {self.position + 1}\n  {excerpt}\n  {' ' * (self.position - start)}^"


class Inexpressible(ValueError):
    """The format has no exact way to write this formula."""
