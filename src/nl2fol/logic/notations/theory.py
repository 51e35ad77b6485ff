"""A file of formulas in the making."""

from abc import ABC, abstractmethod
from typing import Generic, Protocol, TypeVar

from nl2fol.logic.formula import Formula

Draft = TypeVar("Draft")


class Theory(Protocol):
    """Its text is what `add` returns for each formula, then what `close` returns."""

    def add(self, formula: Formula, source: str | None = None) -> str:
        """Raises Inexpressible, and then leaves the theory as it was."""

    def close(self) -> str: ...


class DraftedTheory(ABC, Generic[Draft]):
    """A `Theory` that adds a formula in two steps, so that the costly one can run on every core.

    A draft is text with blanks for what the formulas share, such as symbols. Trees would not do: sending
    one between processes costs as much as parsing it.
    """

    @abstractmethod
    def draft(self, formula: Formula, source: str | None) -> Draft:
        """Neither reads nor changes what the theory holds. Raises Inexpressible."""

    @abstractmethod
    def enter(self, draft: Draft) -> str:
        """The text for a draft that any theory of this format made."""

    def drafts_alone(self, formula: Formula) -> bool:
        """Whether it can be drafted without the others. From the first that cannot, `add` them all."""
        return True

    def add(self, formula: Formula, source: str | None = None) -> str:
        return self.enter(self.draft(formula, source))

    def close(self) -> str:
        return ""
