"""Tables and plots, so that a lesson's cells hold the experiment and not its drawing."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from io import BytesIO
from itertools import cycle

from IPython.display import Image, display

COLOURS = "#0072b2", "#d98a00", "#009e73", "#c2619a", "#6f5bd0"
Lines = Mapping[str, Sequence[float]]


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Show `rows` under `head`, with text to the left and numbers to the right."""
    rows = list(rows)
    sides = ["left" if isinstance(cell, str) else "right" for cell in rows[0]]
    lines = [list(head), *([_text(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    plain = "\n".join("  ".join(map(str.rjust, line, widths)) for line in lines)
    body = "".join(_row("td", line, sides) for line in lines[1:])
    html = f"<table><thead>{_row('th', head, sides)}</thead><tbody>{body}</tbody></table>"
    display({"text/plain": plain, "text/html": html}, raw=True)


def plot(
    across: Sequence[float],
    measured: Lines,
    theory: Lines | None = None,
    *,
    x: str,
    y: str,
    log: bool = True,
) -> None:
    """Show what was `measured` as marked lines, and what `theory` says as dashed ones."""
    try:
        from matplotlib.figure import Figure
        from matplotlib.ticker import FuncFormatter, MaxNLocator, NullFormatter
    except ImportError:
        print(f"The plot of {y} against {x} needs matplotlib: %pip install matplotlib")
        return
    figure = Figure(figsize=(7.2, 3.2), dpi=100, layout="constrained")
    axes = figure.subplots()
    for (name, values), colour, marker in zip(measured.items(), cycle(COLOURS), cycle("osD^v")):
        marker = marker if len(values) <= 40 else ""
        axes.plot(across[: len(values)], values, color=colour, marker=marker, ms=5, label=name)
    for (name, values), dashes in zip((theory or {}).items(), cycle(["--", ":", "-."])):
        axes.plot(across[: len(values)], values, color="#4a5260", linestyle=dashes, label=name)
    if log:
        axes.set_yscale("log")
        axes.yaxis.set_major_formatter(FuncFormatter(_power))
        axes.yaxis.set_minor_formatter(NullFormatter())
    else:
        axes.set_ylim(bottom=0)
    if all(isinstance(value, int) for value in across):
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.set(xlabel=x, ylabel=y)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", alpha=0.25)
    figure.legend(loc="outside right upper", frameon=False)
    picture = BytesIO()
    figure.savefig(picture, format="png", metadata={"Software": None})
    display(Image(picture.getvalue(), alt=f"A plot of {y} against {x}"))


def _text(cell: object) -> str:
    if isinstance(cell, int | float) and cell >= 1e9:
        return f"{cell:.0e}"
    if isinstance(cell, float):
        return f"{cell:,.2f}"
    return f"{cell:,}" if isinstance(cell, int) else str(cell)


def _row(tag: str, cells: Sequence[str], sides: Sequence[str]) -> str:
    pairs = zip(map(escape, cells), sides, strict=True)
    inner = "".join(f'<{tag} style="text-align:{side}">{cell}</{tag}>' for cell, side in pairs)
    return f"<tr>{inner}</tr>"


def _power(value: float, _: object) -> str:
    if value >= 1e7:
        return f"$10^{{{len(f'{value * 1.5:.0f}') - 1}}}$"
    return f"{value:,.0f}" if value >= 1 else f"{value:g}"
