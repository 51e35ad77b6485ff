"""One time limit, shared by every step of a call."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

DEFAULT_TIMEOUT = 10.0


class OutOfTime(Exception):
    """A step gave up. The public functions turn this into the label `timeout`."""


@dataclass(frozen=True, slots=True)
class Deadline:
    end: float

    @classmethod
    def after(cls, seconds: float) -> "Deadline":
        if not seconds > 0:
            raise ValueError(f"the time limit must be a positive number of seconds, not {seconds}")
        return cls(monotonic() + seconds)

    def left(self) -> float:
        return self.end - monotonic()

    def within(self, seconds: float) -> "Deadline":
        """The limit for one step: this many seconds from now, and never past the whole call's."""
        return Deadline(min(self.end, monotonic() + seconds))

    def enforce(self) -> None:
        if monotonic() >= self.end:
            raise OutOfTime

    def over(self, items: Iterable[T]) -> Iterator[T]:
        """The items, for as long as there is time."""
        for item in items:
            self.enforce()
            yield item
