"""Recorded results beside the published ones, as Markdown tables and as learning curves."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from nl2fol.studies.storage import Result
from nl2fol.studies.thesis import published_scores
from nl2fol.studies.thesis.grid import GRID_CONFIGS, SIZES, Cell

_Z = 1.96
_NOT_RUN = "not run"


def interval(share: float, count: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of `count` rows."""
    spread = _Z * (share * (1 - share) / count + (_Z / count / 2) ** 2) ** 0.5
    centre, scale = share + _Z**2 / count / 2, 1 + _Z**2 / count
    return (centre - spread) / scale, (centre + spread) / scale


def tables(results: Mapping[Cell, Result]) -> str:
    """One table for each config that has a result."""
    return "\n".join(f"### {config}\n\n{_table(config, results)}" for config in _configs(results))


def _configs(results: Mapping[Cell, Result]) -> list[str]:
    return [config for config in GRID_CONFIGS if any(cell.config == config for cell in results)]


def _table(config: str, results: Mapping[Cell, Result]) -> str:
    header = ["size", "train / test rows", "`small` FA (95%)", "ED / TA", "`thesis` FA (95%)"]
    header += ["published FA / ED / TA", *["the RNN's", "`small` FA, open (95%)"] * (config == "dket")]
    rows = [header, ["---"] * len(header), *_rows(config, results)]
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def _rows(config: str, results: Mapping[Cell, Result]) -> Iterator[list[str]]:
    for at, (size, theirs) in enumerate(zip(SIZES, published_scores.TRANSFORMER[config], strict=False)):
        small, thesis = (results.get(Cell(recipe, config, size)) for recipe in ("small", "thesis"))
        either = small or thesis
        row = [size, f"{either['train_rows']:,} / {either['test_rows']:,}" if either else "", _fa(small)]
        row += [f"{small['ed']:.3f} / {100 * small['ta']:.2f}" if small else "", _fa(thesis), _all(theirs)]
        yield row + (
            [_all(published_scores.RNN[at]), _fa(small and small["open"])] if config == "dket" else []
        )


def _fa(result: Result | None) -> str:
    if not result:
        return _NOT_RUN
    low, high = interval(result["fa"], result["test_rows"])
    return f"**{100 * result['fa']:.2f}** ({100 * low:.2f}–{100 * high:.2f})"


def _all(scores: published_scores.Scores) -> str:
    return " / ".join(f"{score:f}".rstrip("0").rstrip(".") for score in scores)


def plot(results: Mapping[Cell, Result], path: Path) -> None:
    """FA against training size, one panel a config. The path's ending chooses the image format."""
    from matplotlib.figure import Figure

    if not (configs := _configs(results)):
        raise ValueError("there is no result to plot")
    columns = min(len(configs), 3)
    lines = -(-len(configs) // columns)
    figure = Figure(figsize=(3.4 * columns, 2.4 * lines), layout="constrained")
    for at, config in enumerate(configs, 1):
        axes = figure.add_subplot(lines, columns, at, title=config, ylim=(-3, 103), ylabel="FA (%)")
        axes.plot(
            *_curve(published_scores.TRANSFORMER[config]), "s--", color="grey", label="published Transformer"
        )
        if config == "dket":
            axes.plot(*_curve(published_scores.RNN), "^:", color="black", label="published RNN")
        for recipe in ("small", "thesis"):
            ours = {c.size: r["fa"] for c, r in results.items() if (c.recipe, c.config) == (recipe, config)}
            if ours:
                axes.plot([*ours], [100 * fa for fa in ours.values()], "o-", label=f"recipe {recipe}")
    lines_by_label = {line.get_label(): line for axes in figure.axes for line in axes.lines}
    figure.legend(handles=[*lines_by_label.values()], loc="outside upper center", ncols=4)
    figure.supxlabel("training rows")
    figure.savefig(path, dpi=80)


def _curve(scores: Sequence[published_scores.Scores]) -> tuple[Sequence[str], list[float]]:
    return SIZES[: len(scores)], [fa for fa, _, _ in scores]
