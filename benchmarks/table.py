"""A measurement beside its baseline, as a row of a Markdown table."""

from dataclasses import dataclass

from benchmarks.timing import Timing

_COLUMNS = "work, interface, items, seconds, a second, peak MB, baseline, its seconds, times as fast, target"


def _line(cells):
    return f"| {' | '.join(cells)} |"


HEADER = _line(_COLUMNS.split(", ")) + "\n" + _line("---" for _ in _COLUMNS.split(", "))


@dataclass(frozen=True)
class Baseline:
    name: str
    seconds: float
    sample: int | None = None
    """How many items those seconds were for, if not for all."""


@dataclass(frozen=True)
class Row:
    work: str
    interface: str
    count: int | None
    ours: Timing
    baseline: Baseline
    least_ratio: float | None = None
    most_megabytes: float | None = None

    def __str__(self):
        name, theirs, sample = self.baseline.name, self.baseline.seconds, self.baseline.sample
        if sample not in (None, self.count):
            name, theirs = f"{name}; scaled from {sample:,}", theirs * self.count / sample
        seconds, megabytes = self.ours.seconds, self.ours.megabytes
        size = (f"{self.count:,}", _figure(self.count / seconds)) if self.count else ("", "")
        ours = size[0], _figure(seconds), size[1], _figure(megabytes) if megabytes else ""
        beside = name, _figure(theirs), _figure(theirs / seconds), self._target(theirs / seconds)
        return _line((self.work, self.interface, *ours, *beside))

    def _target(self, ratio):
        if self.least_ratio:
            return f"{self.least_ratio}×: {'met' if ratio >= self.least_ratio else 'missed'}"
        if self.most_megabytes:
            met = self.ours.megabytes < self.most_megabytes
            return f"under {self.most_megabytes} MB: {'met' if met else 'missed'}"
        return ""


def _figure(value):
    """Three significant digits or a whole number, and never an exponent."""
    exponent = int(f"{value:.2e}".partition("e")[2])
    return f"{value:,.{max(0, 2 - exponent)}f}"
