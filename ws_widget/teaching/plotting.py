"""The plot of a comparison. The only module that needs matplotlib."""

from __future__ import annotations

from collections.abc import Sequence
from io import BytesIO
from itertools import cycle

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter, StrMethodFormatter

from ws_widget.core.scene import palette
from ws_widget.teaching.results import Row

_MARKERS = "osD^vPX*"
_DASHES = ("-", "--", "-.", ":")


class _Plot(Figure):
    """Shows itself in a notebook without pyplot, whose global state is the user's."""

    def _repr_png_(self) -> bytes:
        picture = BytesIO()
        self.savefig(picture, format="png")
        return picture.getvalue()

    def __repr__(self) -> str:
        return "<Plot of success and steps>"


def plot_comparison(rows: Sequence[Row], max_steps: int) -> Figure:
    figure = _Plot(figsize=(9, 3.6), dpi=100, layout="constrained")
    success, steps = figure.subplots(1, 2)
    names = list(dict.fromkeys(row.algorithm for row in rows))
    (_lines if len(rows) > len(names) else _bars)(success, steps, rows, names)
    success.set_title("Runs solved", loc="left")
    success.set_ylim(-0.03, 1.05)
    success.yaxis.set_major_formatter(PercentFormatter(1))
    steps.set_title("Median steps", loc="left")
    steps.set_yscale("log")
    steps.set_ylim(1, max(10, *(row.steps for row in rows)) * 2.5)
    steps.yaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    if any(row.steps >= max_steps for row in rows):
        steps.axhline(max_steps, color="grey", linewidth=0.8, zorder=0)
        steps.text(1.01, max_steps, "cap", va="center", transform=steps.get_yaxis_transform())
    for axes in (success, steps):
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", alpha=0.25)
        axes.set_axisbelow(True)
    return figure


def _lines(success: Axes, steps: Axes, rows: Sequence[Row], names: Sequence[str]) -> None:
    for name, colour, marker, dash in zip(names, _colours(), cycle(_MARKERS), cycle(_DASHES)):
        own = [row for row in rows if row.algorithm == name]
        across = [row.load or row.words or 0 for row in own]
        for axes, values in (success, [r.success for r in own]), (steps, [r.steps for r in own]):
            axes.plot(across, values, color=colour, marker=marker, linestyle=dash)
            axes.set_xlabel("load (letters ÷ cells)" if own[0].load else "words")
    success.figure.legend(
        success.lines, [*map(_plain, names)], loc="outside upper center", ncols=5, frameon=False
    )


def _bars(success: Axes, steps: Axes, rows: Sequence[Row], names: Sequence[str]) -> None:
    colours = [colour for colour, _ in zip(_colours(), names, strict=False)]
    labels = [_plain(name).replace("-", "-\n") for name in names]
    success.bar(labels, [row.success for row in rows], 0.6, color=colours)
    bars = steps.bar(labels, [row.steps for row in rows], 0.6, color=colours)
    steps.bar_label(bars, [f"{row.steps:,}" for row in rows])


def _colours() -> cycle[str]:
    return cycle(hue["light"] for hue in palette()["hues"])


def _plain(name: str) -> str:
    """A name that matplotlib will not read as mathematics."""
    return name.replace("$", r"\$")
