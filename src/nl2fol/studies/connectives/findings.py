"""Recorded results beside the slides', as Markdown tables and as a plot."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean

from nl2fol.studies.connectives import slides
from nl2fol.studies.connectives.plan import Run, Scale
from nl2fol.studies.storage import Result

Results = Mapping[Run, Result]
Rows = Iterator[list[str]]
_BODIES = {"cbow": "CBOW", "lstm": "LSTM", "transformer": "Transformer", "tree": "tree network"}
_CORPORA = {"none": "", "plain": ", pretrained", "assignments": ", assignments", "false": ", false sentences"}
_SCORES = ("validation", "patterns", "positive", "negative")
_MODELS = [*(("models", *model) for model in slides.MODELS), ("network", "tree", "none")]
_QUESTIONS = [
    *((part, "lstm", corpus) for part in ("models", "zipf") for corpus in ("none", "plain")),
    ("models", "lstm", "assignments"),
    ("false", "lstm", "false"),
]


def tables(results: Results) -> dict[str, str]:
    """By title. A table without a result is left out."""
    makers: dict[str, Callable[[Results], Rows]] = {
        "Models": _models,
        "Open questions": _questions,
        "Samples": _samples,
        "Symbols": _symbols,
        "Long formulas": _long,
        "Evans et al.": _evans,
    }
    found = {}
    for title, maker in makers.items():
        header, *rows = maker(results)
        if rows:
            found[title] = "".join(
                f"| {' | '.join(row)} |\n" for row in (header, ["---"] * len(header), *rows)
            )
    return found


def _seeds(results: Results, part: str, body: str, corpus: str) -> list[Result]:
    return [each for run, each in results.items() if (run.part, run.body, run.corpus) == (part, body, corpus)]


def _name(body: str, corpus: str) -> str:
    return _BODIES[body] + _CORPORA[corpus]


def _label(name: str, seeds: Sequence[Result], expected: int = 3) -> str:
    """A run with less data than the slides', or with seeds missing, says so."""
    notes = []
    for setting in ("sentences", "pairs"):
        full = getattr(Scale, setting)
        if (least := min(each["settings"].get(setting, full) for each in seeds)) < full:
            notes.append(f"only {least:,} {setting}")
    notes += [f"{len(seeds)} of {expected} seeds"] * (len(seeds) < expected)
    return f"{name} ({', '.join(notes)})" if notes else name


def _mean(shares: Sequence[float], spread: bool = True) -> str:
    """With the range over seeds."""
    low, mean, high = (f"{100 * each(shares):.1f}" for each in (min, fmean, max))
    return f"{mean} ({low}–{high})" if spread and low != high else mean


def _figures(seeds: Sequence[Result]) -> list[str]:
    return [_mean([each[score] for each in seeds], spread=score in _SCORES[:2]) for score in _SCORES]


def _models(results: Results) -> Rows:
    yield ["model", *_SCORES, "unmatched", f"slides: {' / '.join(_SCORES)}"]
    for part, body, corpus in _MODELS:
        if seeds := _seeds(results, part, body, corpus):
            unmatched = _mean([each["unmatched"] for each in seeds], spread=False)
            theirs = " / ".join(map(str, slides.MODELS.get((body, corpus), ())))
            yield [_label(_name(body, corpus), seeds), *_figures(seeds), unmatched, theirs]


def _questions(results: Results) -> Rows:
    yield ["model", "symbols", *_SCORES]
    if any(run.part in ("zipf", "false") for run in results):
        for part, body, corpus in _QUESTIONS:
            if seeds := _seeds(results, part, body, corpus):
                symbols = "Zipf" if part == "zipf" else "uniform"
                yield [_label(_name(body, corpus), seeds), symbols, *_figures(seeds)]


def _samples(results: Results) -> Rows:
    yield ["model", *slides.SAMPLES]
    ours = {run: each for run, each in results.items() if run.part == "samples"}
    for run, each in ours.items():
        shares = (_mean([each["shares"].get(kind, 0)]) for kind in slides.SAMPLES)
        yield [_label(_BODIES[run.body], [each], 1), *shares]
    if ours:
        yield ["slides", *map(str, slides.SAMPLES.values())]


def _symbols(results: Results) -> Rows:
    yield ["training pairs", "symbols", "known", "novel", "slides: known / novel"]
    for run, each in results.items():
        if run.row:
            theirs = " / ".join(map(str, slides.SYMBOLS[run.row]))
            yield [*(f"{n:,}" for n in run.row), _mean([each["known"]]), _mean([each["novel"]]), theirs]


def _long(results: Results) -> Rows:
    seeds = _seeds(results, *_MODELS[-1])
    by_kind = seeds[0]["long"] if seeds else {}
    yield ["pairs", *(f"{int(worlds):,} worlds" for worlds in next(iter(by_kind.values()), ()))]
    for kind, counts in by_kind.items():
        yield [_label(kind, seeds), *(_mean([each["long"][kind][n] for each in seeds]) for n in counts)]


def _evans(results: Results) -> Rows:
    yield ["file", "accuracy"]
    seeds = [each for each in _seeds(results, *_MODELS[-1]) if each["evans"]]
    for file in dict.fromkeys(file for each in seeds for file in each["evans"]):
        scored = [each for each in seeds if file in each["evans"]]
        yield [_label(f"`{file}`", scored), _mean([each["evans"][file] for each in scored])]


def plot(results: Results, path: Path) -> None:
    """Each seed of each model, beside the slides. The path's ending chooses the image format."""
    from matplotlib.figure import Figure

    if not (models := [model for model in _MODELS if _seeds(results, *model)]):
        raise ValueError("there is no result to plot")
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    panels = figure.subplots(1, 2, sharey=True)
    for column, (axes, title) in enumerate(
        zip(panels, ("validation pairs", "inference patterns"), strict=True)
    ):
        axes.set(title=title, xlabel="accuracy (%)", xlim=(45, 102))
        axes.grid(axis="y", color="0.9")
        for at, model in enumerate(models):
            ours = [100 * each[_SCORES[column]] for each in _seeds(results, *model)]
            axes.plot(ours, [at] * len(ours), "o", color="C0", alpha=0.6, label="one seed of ours")
            if theirs := slides.MODELS.get(model[1:]):
                axes.plot(theirs[column], at, "x", color="black", label="slides")
    panels[0].set_yticks(range(len(models)), [_name(*model[1:]) for model in models])
    panels[0].invert_yaxis()
    lines_by_label = {line.get_label(): line for line in panels[0].lines}
    figure.legend(handles=[*lines_by_label.values()], loc="outside upper center", ncols=2)
    figure.savefig(path, dpi=90)
